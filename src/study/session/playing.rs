//! A game against the engine, as a line of the tree with a clock beside it.

use super::command::Terms;
use super::editor::Editor;
use super::line::pair;
use super::view::{Choice, KeptGame, PlayView};
use crate::game::Color;
use crate::message::{Message, message};
use crate::opening::{Action, Opening, Seat};
use crate::record::{OpeningNotes, Record, Verdict};
use crate::study::document::{Edit, Options, Origin, Play, opening_of};
use crate::study::play::{Clock, EngineGame, Opponent, Turn, ending, instruction, no_turn};
use anyhow::{Context, Result, ensure};
use std::time::Duration;

/// A longer silence means that the board was out of sight, or that the session was stopped.
const LONGEST_SILENCE: Duration = Duration::from_secs(3);
const ON_TIME: &str = "time";

/// A game's document: from a position, with its opening if that is not over, or else from the start.
pub fn new_game(terms: &Terms, from: Option<&Editor>) -> Result<(Play, Origin)> {
    let Terms { rule, opening_rule, size, rows, .. } = terms.clone();
    let choices = Options { rule, opening_rule, size, rows, ..Options::default() }.choices()?;
    let (line, opening) = match from {
        Some(editor) => (editor.position(), editor.pending_opening()),
        None => {
            let size = choices.size.context(message!("play-no-size", "choose a board size"))?;
            let record = Record::new(choices.rule.unwrap_or_default(), size);
            let opening = choices.opening_rule.map(|rule| {
                Opening::new(rule, record.rule, size).map_err(|error| {
                    message!(
                        "opening-no-room",
                        "{error}",
                        rule = rule.to_string(),
                        size = size.to_string()
                    )
                })
            });
            let record = Record { rows: choices.rows.unwrap_or_default(), ..record };
            (record.main_line(), opening.transpose()?)
        }
    };
    ensure!(
        ending(&line).is_none(),
        message!("play-ended", "this position has ended: go back a move")
    );
    let opponent = Opponent::new(terms.level, terms.strength)?;
    let game = EngineGame::new(line, opening, Color::to_move_after(terms.color), opponent);
    let [allowance, increment] =
        [terms.seconds, terms.increment].map(|seconds| Duration::from_secs(seconds.into()));
    let play = play_of(&game, game.line().moves().len(), Clock::new(allowance, increment));
    Ok((play, Origin::of_record("Game against Pentad", &game.record())))
}

fn play_of(game: &EngineGame, start: usize, clock: Clock) -> Play {
    let color = match game.opening().map(|opening| opening.seat_of(game.person)) {
        Some(Seat::First) => Color::Black,
        Some(Seat::Second) => Color::White,
        None => game.person,
    };
    Play { opponent: game.opponent, color, start, clock, news: Message::default(), is_aside: false }
}

impl Editor {
    /// A game that Pentad saved, here or in the terminal, can be taken up.
    pub fn recognise_game(&mut self) {
        let record = self.record();
        let saved = Opponent::named_in(record).filter(|_| self.chapter().play.is_none());
        let Some((person, opponent)) = saved else { return };
        let (line, start) = (record.main_line(), record.tree.main_line().count() - 1);
        let game = EngineGame::new(line.clone(), opening_of(record, &line), person, opponent);
        let play = play_of(&game, start, Clock::new(Duration::ZERO, Duration::ZERO));
        self.chapter_mut().play = Some(Play { is_aside: true, ..play });
    }

    /// The opening of the position shown, until it is over.
    pub fn pending_opening(&self) -> Option<Opening> {
        opening_of(self.record(), &self.position()).filter(|opening| opening.task().is_some())
    }

    /// Unless it is set aside.
    pub fn engine_game(&self) -> Option<(&Play, EngineGame)> {
        let play = self.chapter().play.as_ref().filter(|play| !play.is_aside)?;
        Some((play, play.game(&self.game.edited)))
    }

    fn playing(&mut self) -> Result<(&mut Play, EngineGame)> {
        let game = self.engine_game().map(|(_, game)| game);
        self.chapter_mut().play.as_mut().zip(game).with_context(no_play)
    }

    pub fn is_playing(&self) -> bool {
        self.engine_game().is_some_and(|(_, game)| game.verdict().is_none())
    }

    pub fn ensure_not_playing(&self) -> Result<()> {
        ensure!(
            !self.is_playing(),
            message!("play-unfinished", "finish the game first, or leave it")
        );
        Ok(())
    }

    pub fn set_game_aside(&mut self) {
        self.chapter_mut().play.iter_mut().for_each(|play| play.is_aside = true);
    }

    pub fn resume_game(&mut self) -> Result<()> {
        self.chapter_mut()
            .play
            .as_mut()
            .context(message!("play-none-kept", "there is no game to take up"))?
            .is_aside = false;
        let (play, game) = self.playing()?;
        // Turns may have been undone meanwhile.
        play.clock.rewind(game.progress());
        self.game_end().into_iter().for_each(|end| self.go(end));
        Ok(())
    }

    /// Charges the person for the time since their clock was last seen to run. All windows wind
    /// this one clock. Returns whether it is time to store it, as it is with each second.
    pub fn run_clock(&mut self, now: Duration, is_running: Option<bool>) -> bool {
        let seen = self.game.clock_seen.take();
        let Ok((Play { clock, .. }, game)) = self.playing() else { return false };
        if !clock.is_timed() || !game.is_persons_turn() {
            return false;
        }
        let gap = seen.and_then(|seen| now.checked_sub(seen)).filter(|&gap| gap <= LONGEST_SILENCE);
        let before = clock.spent.as_secs();
        clock.spent += gap.unwrap_or_default();
        let is_due =
            clock.spent.as_secs() != before || (is_running == Some(false) && gap.is_some());
        self.game.clock_seen = is_running.unwrap_or(gap.is_some()).then_some(now);
        is_due
    }

    /// Ends the game if the person's time has run out, and says whether it has.
    pub fn call_time(&mut self) -> Result<bool> {
        let Ok((play, game)) = self.playing() else { return Ok(false) };
        if !game.is_persons_turn() || !play.clock.has_person_run_out() {
            return Ok(false);
        }
        // Taking the loss back gives the turn its time again.
        play.clock.spent = Duration::ZERO;
        self.declare_loser(game.person, ON_TIME).map(|()| true)
    }

    pub fn resign(&mut self) -> Result<()> {
        let person = self.playing()?.1.person;
        self.declare_loser(person, "resignation")
    }

    fn declare_loser(&mut self, loser: Color, reason: &str) -> Result<()> {
        let (_, mut game) = self.playing()?;
        game.ensure_unfinished()?;
        game.declared = Some(Verdict::new(Some(!loser), reason));
        self.write_game(&game)
    }

    pub fn persons_turn(&mut self, turn: impl FnOnce(&EngineGame) -> Result<Turn>) -> Result<()> {
        let (play, mut game) = self.playing()?;
        let (progress, color) = (game.progress(), game.person);
        game.persons_turn(&turn(&game)?)?;
        play.clock.end_persons_turn(progress, game.is_engines_turn());
        play.news = news_of_colors(color, &game);
        self.write_game(&game)
    }

    pub fn engines_turn(&mut self, turn: &Turn, spent: Duration) -> Result<()> {
        let (play, mut game) = self.playing()?;
        let color = game.person;
        if play.clock.would_engine_run_out(spent) {
            return self.declare_loser(!color, ON_TIME);
        }
        game.take(turn)?;
        play.clock.end_engines_turn(spent, game.is_persons_turn());
        let deed = turn.describe(game.line().notation(), str::to_owned);
        let deed = message!("play-engine-did", "Pentad {deed}.", deed = deed);
        play.news = Message::sequence([play.news.clone(), deed, news_of_colors(color, &game)], " ");
        self.write_game(&game)
    }

    pub fn take_back(&mut self) -> Result<()> {
        let (play, mut game) = self.playing()?;
        ensure!(can_take_back(play, &game), no_turn());
        let progress = game.progress();
        game.take_back()?;
        if game.progress() < progress {
            play.clock.rewind(game.progress());
            play.news = Message::default();
        }
        self.write_game(&game)
    }

    /// Makes the tree's game what `game` is, in one edit.
    fn write_game(&mut self, game: &EngineGame) -> Result<()> {
        let end = self.game_end().with_context(no_play)?;
        let ((before, nodes), after) = (self.record().line_to(end), game.line());
        let shared = before.moves().iter().zip(after.moves()).take_while(|(a, b)| a == b).count();
        self.edit(Edit::Game {
            from: self.path(end),
            node: self.path(if shared == before.moves().len() { end } else { nodes[shared] }),
            color: after.mover(shared) as usize,
            moves: after.moves()[shared..].to_vec(),
            players: game.players(),
            opening: game.opening().map(|opening| OpeningNotes::from(opening).into()),
            result: game.verdict().map(Into::into),
        })?;
        self.game_end().into_iter().for_each(|end| self.go(end));
        Ok(())
    }

    pub fn kept_game(&self) -> Option<KeptGame> {
        let play = self.chapter().play.as_ref().filter(|play| play.is_aside)?;
        let game = play.game(&self.game.edited);
        Some(KeptGame { terms: terms_of(play, &game), over: game.verdict().is_some() })
    }
}

fn no_play() -> Message {
    message!("play-none", "no game is being played")
}

fn news_of_colors(before: Color, game: &EngineGame) -> Message {
    match game.person == before {
        true => Message::default(),
        false => message!("play-new-color", "You are now {color}.", color = game.person),
    }
}

fn can_take_back(play: &Play, game: &EngineGame) -> bool {
    !play.clock.earlier.is_empty() || (game.declared.is_some() && ending(game.line()).is_none())
}

fn terms_of(play: &Play, game: &EngineGame) -> Terms {
    Terms {
        rule: game.line().rule().to_string(),
        opening_rule: game.opening().map(|opening| opening.rule().to_string()).unwrap_or_default(),
        size: game.line().size().to_string(),
        rows: game.line().rows().to_string(),
        color: play.color as usize,
        strength: play.opponent.strength(),
        level: play.opponent.level().map(|level| level.number()),
        seconds: play.clock.allowance.as_secs() as u32,
        increment: play.clock.increment.as_secs() as u32,
    }
}

pub fn play_view(play: &Play, game: &EngineGame) -> PlayView {
    let own_opening = game.pending_opening().filter(|_| game.is_persons_turn());
    let legal = own_opening.map(Opening::legal_actions).unwrap_or_default();
    let choice = |&action: &Action| Choice {
        word: Action::format_all(&[action], |point| point.to_string()),
        text: match action {
            Action::Swap => message!("choice-swap", "Swap: take {color}", color = !game.person),
            Action::Stay => message!("choice-stay", "Keep {color}", color = game.person),
            Action::Name(number) => number.to_string().into(),
            _ => message!("choice-add", "Add two stones"),
        },
    };
    let points = || legal.iter().filter_map(|action| action.point()).map(pair).collect();
    let verdict = game.verdict();
    let winner = verdict.as_ref().and_then(|verdict| verdict.winner);
    let mut clocks = play.clock.reading().map(|left| left.as_millis() as u64);
    if verdict.as_ref().is_some_and(|verdict| verdict.reason == ON_TIME) {
        clocks[usize::from(winner == Some(game.person))] = 0;
    }
    PlayView {
        terms: terms_of(play, game),
        person: game.person as usize,
        acting: game.acting() as usize,
        clocks: play.clock.is_timed().then_some(clocks),
        over: verdict.is_some(),
        winner: winner.map(|winner| winner as usize),
        news: play.news.clone(),
        instruction: own_opening.and_then(instruction),
        choices: legal.iter().filter(|action| action.point().is_none()).map(choice).collect(),
        allowed: own_opening.map(|_| points()),
        offers: game
            .pending_opening()
            .iter()
            .flat_map(|it| it.offers())
            .copied()
            .map(pair)
            .collect(),
        can_take_back: can_take_back(play, game),
    }
}
