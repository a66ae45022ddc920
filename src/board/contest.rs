//! A game between the person and the engine. It is the record's main line, and grows by edits.

use super::document::{Options, Origin};
use super::edit::Edit;
use super::number_of;
use super::work::Work;
use crate::engine::{Limits, Settings};
use crate::game::{Color, Point};
use crate::opening::{Action, Opening, Seat, Task};
use crate::record::{Move, OpeningNotes, Record, Tree, Variation, Verdict};
use crate::study::{check_move, describe_turn};
use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::time::Duration;

/// The most that the engine thinks about a move, without a clock and with one.
const UNTIMED_TURN: Duration = Duration::from_secs(1);
const TIMED_TURN: Duration = Duration::from_secs(5);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    #[serde(flatten)]
    options: Options,
    /// The person's colour before any swap.
    color: usize,
    pub strength: u8,
    /// Each player's time, or 0 for no clock.
    seconds: u32,
    increment: u32,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Contest {
    pub terms: Terms,
    /// The milliseconds left to the person, then to the engine.
    clocks: [u64; 2],
    /// For each of the person's turns, the number of edits and the clocks before it.
    turns: Vec<(usize, [u64; 2])>,
    /// What the engine did last.
    news: String,
}

/// How a contest stands.
pub struct Table {
    pub game: Variation,
    /// Until it is over.
    pub opening: Option<Opening>,
    pub person: Color,
    pub verdict: Option<Verdict>,
}

impl Table {
    fn acting(&self) -> Color {
        self.opening.as_ref().map_or(self.game.to_move(), Opening::acting_color)
    }

    pub fn is_engines_turn(&self) -> bool {
        self.verdict.is_none() && self.acting() != self.person
    }
}

/// What a player does with a turn.
#[derive(Clone)]
pub enum Turn {
    Move(Move),
    Decisions(Vec<Action>),
}

impl Contest {
    /// A contest and its empty document: from `position`, or else from the start.
    pub fn begin(terms: Terms, position: Option<Variation>) -> Result<(Self, Origin)> {
        let most = Settings::FULL_STRENGTH;
        ensure!(terms.strength <= most, "the strength runs from 0 to {most}");
        let choices = terms.options.choices()?;
        let mut record = match position {
            Some(position) => {
                ensure!(!position.is_over(), "this position has ended: go back a move");
                Record::from(&position)
            }
            None => {
                let size = choices.size.context("choose a board size")?;
                let mut record = Record::new(choices.rule.unwrap_or_default(), size);
                if let Some(rule) = choices.opening_rule {
                    record.opening = (&Opening::new(rule, record.rule, size)?).into();
                }
                Record { rows: choices.rows.unwrap_or_default(), ..record }
            }
        };
        let clocks = [u64::from(terms.seconds) * 1000; 2];
        let contest = Self { terms, clocks, turns: Vec::new(), news: String::new() };
        record.players = contest.names(Color::to_move_after(contest.terms.color));
        Ok((contest, Origin::of_record("Game against Pentad", &record)))
    }

    fn names(&self, person: Color) -> [String; 2] {
        let engine = format!("Pentad {}", self.terms.strength);
        Color::BOTH.map(|color| if color == person { "You".to_owned() } else { engine.clone() })
    }

    fn seat(&self) -> Seat {
        if self.terms.color.is_multiple_of(2) { Seat::First } else { Seat::Second }
    }

    pub fn table(&self, record: &Record) -> Result<Table> {
        let game = record.line_to(record.tree.end_of(Tree::ROOT)).0;
        let replay = |rule| record.opening.replay(rule, &game);
        let opening = record.opening.known_rule().map(replay).transpose()?;
        let unswapped = Color::to_move_after(self.terms.color);
        let person = opening.as_ref().map_or(unswapped, |opening| opening.color_of(self.seat()));
        let opening = opening.filter(|opening| opening.task().is_some());
        Ok(Table { game, opening, person, verdict: record.verdict.clone() })
    }

    /// The limits of the engine's turn, starting now.
    pub fn limits(&self) -> Limits {
        let mut limits = Limits::turn(UNTIMED_TURN);
        if self.terms.seconds > 0 {
            limits.turn = Some(TIMED_TURN);
            limits.time_left = Some(Duration::from_millis(self.clocks[1]));
            limits.increment = Duration::from_secs(self.terms.increment.into());
        }
        limits
    }

    pub fn view(&self, record: &Record) -> Result<Value> {
        let table = self.table(record)?;
        let is_own_turn = table.verdict.is_none() && !table.is_engines_turn();
        let own_opening = table.opening.as_ref().filter(|_| is_own_turn);
        let legal = own_opening.map(Opening::legal_actions).unwrap_or_default();
        let words = legal.iter().filter(|action| action.point().is_none());
        let choice = |&action: &Action| {
            let text = match action {
                Action::Swap => format!("Swap: take {}", !table.person),
                Action::Stay => format!("Keep {}", table.person),
                Action::Name(number) => number.to_string(),
                _ => "Add two stones".to_owned(),
            };
            json!({ "word": Action::format_all(&[action], |point| point.to_string()), "text": text })
        };
        let points: Vec<_> =
            legal.iter().filter_map(|action| action.point()).map(Move::Stone).collect();
        let offers =
            table.opening.iter().flat_map(Opening::offers).map(|&point| Move::Stone(point));
        Ok(json!({
            "terms": self.terms,
            "person": number_of(table.person),
            "acting": number_of(table.acting()),
            "clocks": (self.terms.seconds > 0).then_some(self.clocks),
            "over": table.verdict.is_some(),
            "winner": table.verdict.as_ref().and_then(|verdict| verdict.winner).map(number_of),
            "news": self.news,
            "instruction": own_opening.and_then(instruction),
            "choices": words.map(choice).collect::<Vec<_>>(),
            "allowed": own_opening.map(|_| points),
            "offers": offers.collect::<Vec<_>>(),
            "canTakeBack": !self.turns.is_empty(),
        }))
    }
}

fn instruction(opening: &Opening) -> Option<String> {
    let (game, count) = (opening.game(), opening.offer_count());
    Some(match opening.task()? {
        Task::Place(zone) => {
            format!(
                "Place move {}, a stone for {}, {zone}.",
                game.moves().len() + 1,
                game.to_move()
            )
        }
        Task::MaySwap => "Choose your colour.".to_owned(),
        Task::SwapOrAdd => {
            "Choose your colour, or add two stones and let Pentad choose.".to_owned()
        }
        Task::SwapOrOffer => {
            format!("Choose your colour, or keep Black and offer {count} fifth moves on the board.")
        }
        Task::Name => "How many fifth moves must Black offer?".to_owned(),
        Task::Offer => {
            let missing = count - opening.offers().len();
            format!("Offer fifth moves for White to choose from: {missing} of {count} to go.")
        }
        Task::Keep => "Choose the offer to keep as move 5.".to_owned(),
    })
}

impl Work {
    fn contest(&mut self) -> Result<(&mut Contest, Table)> {
        let contest = self.sheet.contest.as_mut().context("no game is being played")?;
        let table = contest.table(&self.edited.record)?;
        Ok((contest, table))
    }

    pub fn is_playing(&self) -> bool {
        self.sheet.contest.is_some() && self.record().verdict.is_none()
    }

    /// The person's click on a point, which during an opening may place, offer or keep.
    pub fn contest_move(&mut self, played: Move) -> Result<()> {
        let (_, table) = self.contest()?;
        let turn = match table.opening.as_ref().and_then(Opening::task) {
            None => check_move(&table.game, played).map(|()| Turn::Move(played))?,
            Some(task) => {
                let action: fn(Point) -> Action = match task {
                    Task::Offer | Task::SwapOrOffer => Action::Offer,
                    Task::Keep => Action::Keep,
                    _ => Action::Place,
                };
                Turn::Decisions(vec![action(
                    played.point().context("nobody may pass during the opening")?,
                )])
            }
        };
        self.persons_turn(turn)
    }

    pub fn persons_turn(&mut self, turn: Turn) -> Result<()> {
        let edits = self.sheet.edits.len();
        let (contest, table) = self.contest()?;
        ensure!(table.verdict.is_none(), "the game is over");
        ensure!(!table.is_engines_turn(), "it is Pentad's turn");
        contest.turns.push((edits, contest.clocks));
        contest.news.clear();
        self.take_turn(table, turn)
    }

    pub fn engines_turn(&mut self, turn: Turn, spent: Duration) -> Result<()> {
        let (contest, table) = self.contest()?;
        let notation = table.game.notation();
        contest.clocks[1] = contest.clocks[1].saturating_sub(spent.as_millis() as u64);
        contest.news = match turn {
            Turn::Move(Move::Pass) => "Pentad passes.".to_owned(),
            Turn::Move(played) => format!("Pentad plays {}.", notation.name(played)),
            Turn::Decisions(ref turn) => {
                format!("Pentad {}.", describe_turn(turn, notation, str::to_owned))
            }
        };
        self.take_turn(table, turn)
    }

    fn take_turn(&mut self, before: Table, turn: Turn) -> Result<()> {
        let was_engines = before.is_engines_turn();
        self.go(self.tree().end_of(Tree::ROOT));
        match (turn, before.opening) {
            (Turn::Move(played), _) => self.play(&[played])?,
            (Turn::Decisions(actions), Some(mut opening)) => {
                let name = |point| before.game.notation().name(point);
                opening.act_all(&actions).map_err(|refusal| anyhow!(refusal.cause(name)))?;
                let placed = &opening.game().moves()[before.game.moves().len()..];
                self.play(&placed.iter().copied().map(Move::Stone).collect::<Vec<_>>())?;
                self.edit(OpeningNotes::from(&opening))?;
            }
            (Turn::Decisions(_), None) => bail!("the opening is over"),
        }
        let (contest, after) = self.contest()?;
        if after.is_engines_turn() != was_engines {
            contest.clocks[usize::from(was_engines)] += u64::from(contest.terms.increment) * 1000;
        }
        if after.person != before.person {
            contest.news += &format!(" You are now {}.", after.person);
            let names = contest.names(after.person);
            self.edit(Edit::Players { names })?;
        }
        let dead_draw =
            || after.game.is_dead_draw().then(|| Verdict::new(None, "no five is possible"));
        after.game.verdict().or_else(dead_draw).map_or(Ok(()), |verdict| self.edit(verdict))
    }

    /// The page measures the person's time, so that the clock stops while the page is closed.
    pub fn wind_down(&mut self, milliseconds: u64) -> Result<()> {
        let Ok((contest, table)) = self.contest() else { return Ok(()) };
        if contest.terms.seconds == 0 || table.verdict.is_some() || table.is_engines_turn() {
            return Ok(());
        }
        contest.clocks[0] = contest.clocks[0].min(milliseconds);
        if contest.clocks[0] == 0 { self.lose("time") } else { Ok(()) }
    }

    pub fn lose(&mut self, reason: &str) -> Result<()> {
        let (_, table) = self.contest()?;
        ensure!(table.verdict.is_none(), "the game is over");
        self.edit(Verdict::new(Some(!table.person), reason))
    }

    /// Goes back to before the person's last turn.
    pub fn take_back(&mut self) -> Result<()> {
        let (contest, _) = self.contest()?;
        let (edits, clocks) = contest.turns.pop().context("you have no move to take back")?;
        (contest.clocks, contest.news) = (clocks, String::new());
        self.undo_to(edits)?;
        self.sheet.undone.clear();
        self.go(self.tree().end_of(Tree::ROOT));
        Ok(())
    }
}
