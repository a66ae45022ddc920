//! Two engines at a board, with the referee between them.

use super::estimate::Estimate;
use super::opening_phase::{self, illegal};
use super::player::{Fault, Player};
use super::reply::Reply;
use super::transcript::Transcript;
use super::{Ending, Fixture, MatchSpec, Moves, Played, openings};
use crate::engine::Stop;
use crate::game::{Color, Game, Outcome};
use crate::opening::{Opening, Seat};
use anyhow::Result;
use std::time::Duration;

/// Plays one game. It fails if an engine cannot start, and means nothing if `stop` was raised.
pub fn game(
    spec: &MatchSpec,
    fixture: Fixture,
    startup: Duration,
    transcript: &Transcript,
    stop: &Stop,
) -> Result<Played> {
    let start = |seat: usize| Player::start(spec, fixture.engines[seat], startup, transcript, stop);
    let game = Game::from_moves(spec.rule, spec.size, &spec.openings[fixture.opening].0)?;
    let rule = spec.rule_of_openings();
    let mut opening = rule.map(|rule| Opening::new(rule, spec.rule, spec.size)).transpose()?;
    if let Some(opening) = opening.as_mut().filter(|_| spec.generates_openings) {
        *opening = openings::self_played(opening, fixture.round, stop);
    }
    let players = [start(0)?, start(1)?];
    let mut current = GameInProgress { players, game, times: Vec::new(), estimates: Vec::new() };
    let opened = opening.as_mut().map_or(Ok(()), |opening| current.open(spec, opening));
    let (winner, ending, detail) = match opened.and_then(|()| current.play_out(spec)) {
        Ok(end) => end,
        Err((loser, fault)) => (Some(!loser), fault.ending, fault.detail),
    };
    current.players.iter_mut().for_each(Player::dismiss);
    let engine = |color: Color| current.players[color as usize].engine;
    Ok(Played {
        game: fixture.game,
        black: engine(Color::Black),
        white: engine(Color::White),
        winner: winner.map(engine),
        ending,
        detail,
        moves: Moves(current.game.moves().to_vec()),
        swaps: opening.as_ref().map(Opening::swaps).unwrap_or_default(),
        offers: Moves(opening.map(|opening| opening.offers().to_vec()).unwrap_or_default()),
        times_us: current.times.iter().map(|time| time.as_micros() as u64).collect(),
        scores: unless_unknown(current.estimates.iter().map(|estimate| estimate.eval).collect()),
        depths: unless_unknown(current.estimates.iter().map(|estimate| estimate.depth).collect()),
        peak_bytes: current.players.each_ref().map(|player| player.peak_bytes),
    })
}

/// The log is spared a list of nothing but gaps.
fn unless_unknown<T>(values: Vec<Option<T>>) -> Vec<Option<T>> {
    if values.iter().any(Option::is_some) { values } else { Vec::new() }
}

/// The winner, how the game ended, and the details.
type End = (Option<Color>, Ending, String);

/// A fault and the side that committed it.
type Forfeit = (Color, Fault);

struct GameInProgress<'a> {
    /// Black, then White. During an opening, the first player, then the second.
    players: [Player<'a>; 2],
    game: Game,
    times: Vec<Duration>,
    estimates: Vec<Estimate>,
}

impl GameInProgress<'_> {
    /// Plays what is left of `opening`, and gives the players the colours that it ends with.
    fn open(&mut self, spec: &MatchSpec, opening: &mut Opening) -> Result<(), Forfeit> {
        let result = if spec.swap2 {
            opening_phase::by_swap2_board(opening, &mut self.players)
        } else {
            opening_phase::by_extension(opening, &mut self.players).map(|()| None)
        };
        self.game = opening.game().clone();
        if opening.seat_of(Color::Black) == Seat::Second {
            self.players.reverse();
        }
        match result.map_err(|(seat, fault)| (opening.color_of(seat), fault))? {
            Some(point) => self.game.play(point).map_err(|error| (Color::White, illegal(error))),
            None => Ok(()),
        }
    }

    fn play_out(&mut self, spec: &MatchSpec) -> Result<End, Forfeit> {
        let by_rule = |winner, ending| Ok((winner, ending, String::new()));
        loop {
            match self.game.outcome() {
                Some(Outcome::Five(winner)) => return by_rule(Some(winner), Ending::Five),
                Some(Outcome::FullBoard) => return by_rule(None, Ending::FullBoard),
                Some(Outcome::Foul(foul)) => {
                    return Err((Color::Black, Fault::new(Ending::Forbidden, foul)));
                }
                None if spec.draw_at.is_some_and(|limit| self.game.moves().len() >= limit) => {
                    return by_rule(None, Ending::StoneLimit);
                }
                None if self.has_only_fouls_left() => return by_rule(None, Ending::FullBoard),
                None => {}
            }
            if let Some((winner, grounds)) = spec.adjudication.call(&self.game, &self.estimates) {
                return Ok((winner, Ending::Adjudicated, grounds));
            }
            let mover = self.game.to_move();
            self.next_move().map_err(|fault| (mover, fault))?;
        }
    }

    /// No engine could avoid that foul, so it is no forfeit.
    fn has_only_fouls_left(&self) -> bool {
        self.game.board().empty_points().all(|point| self.game.foul(point).is_some())
    }

    fn next_move(&mut self) -> Result<(), Fault> {
        let (answer, time) = self.players[self.game.to_move() as usize].ask_move(&self.game)?;
        let point = match answer.reply {
            Reply::Stones(all) if all.len() == 1 => opening_phase::point(all[0], self.game.size())?,
            _ => return Err(illegal("expected one stone")),
        };
        self.game.play(point).map_err(illegal)?;
        self.times.push(time);
        self.estimates.push(answer.estimate);
        Ok(())
    }
}
