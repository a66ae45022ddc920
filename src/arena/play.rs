//! Two engines at a board, with the referee between them.

use super::player::{Fault, Player};
use super::reply::{Coordinates, Reply};
use super::{Ending, Fixture, MatchSpec, Moves, Played};
use crate::engine::Stop;
use crate::game::{Color, Game, Outcome};
use anyhow::Result;
use std::time::Duration;

/// Plays one game. It fails if an engine cannot start, and means nothing if `stop` was raised.
pub fn game(spec: &MatchSpec, fixture: Fixture, startup: Duration, stop: &Stop) -> Result<Played> {
    let start = |seat: usize| Player::start(spec, fixture.engines[seat], startup, stop);
    let game = Game::from_moves(spec.rule, spec.size, &spec.openings[fixture.opening].0)?;
    let mut current = GameInProgress { players: [start(0)?, start(1)?], game, times: Vec::new() };
    let (winner, ending, detail) = match current.play_out(spec) {
        Ok((winner, ending)) => (winner, ending, String::new()),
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
        times_us: current.times.iter().map(|time| time.as_micros() as u64).collect(),
    })
}

/// A fault and the side that committed it.
type Forfeit = (Color, Fault);

struct GameInProgress<'a> {
    /// Black, then White. During Swap2 the colours are provisional.
    players: [Player<'a>; 2],
    game: Game,
    times: Vec<Duration>,
}

impl GameInProgress<'_> {
    fn play_out(&mut self, spec: &MatchSpec) -> Result<(Option<Color>, Ending), Forfeit> {
        if spec.swap2 {
            self.swap2()?;
        }
        loop {
            match self.game.outcome() {
                Some(Outcome::Five(winner)) => return Ok((Some(winner), Ending::Five)),
                Some(Outcome::FullBoard) => return Ok((None, Ending::FullBoard)),
                Some(Outcome::Foul(foul)) => {
                    return Err((Color::Black, Fault::new(Ending::Forbidden, foul)));
                }
                None if spec.draw_at.is_some_and(|limit| self.game.moves().len() >= limit) => {
                    return Ok((None, Ending::StoneLimit));
                }
                None if self.has_only_fouls_left() => return Ok((None, Ending::FullBoard)),
                None => {
                    let mover = self.game.to_move();
                    self.next_move().map_err(|fault| (mover, fault))?;
                }
            }
        }
    }

    /// No engine could avoid that foul, so it is no forfeit.
    fn has_only_fouls_left(&self) -> bool {
        self.game.board().empty_points().all(|point| self.game.foul(point).is_some())
    }

    fn next_move(&mut self) -> Result<(), Fault> {
        let (reply, time) = self.players[self.game.to_move() as usize].ask_move(&self.game)?;
        match reply {
            Reply::Stones(stones) if stones.len() == 1 => self.place(stones[0])?,
            _ => return Err(Fault::new(Ending::Illegal, "expected one stone")),
        }
        self.times.push(time);
        Ok(())
    }

    /// Black sets three stones. The side to move, White, then keeps its colour by moving, or
    /// swaps; after three stones it may also add two and leave that choice to its opponent.
    fn swap2(&mut self) -> Result<(), Forfeit> {
        self.swap2_step(Color::Black).map_err(|fault| (Color::Black, fault))?;
        loop {
            let placed = self.swap2_step(Color::White).map_err(|fault| (Color::White, fault))?;
            if placed != 1 {
                self.players.reverse();
            }
            if placed != 2 {
                return Ok(());
            }
        }
    }

    /// Returns how many stones the engine placed: none for a swap.
    fn swap2_step(&mut self, chooser: Color) -> Result<usize, Fault> {
        let (allowed, expected) = match self.game.moves().len() {
            0 => (3..=3, "expected three stones"),
            3 => (0..=2, "expected SWAP, one stone or two"),
            _ => (0..=1, "expected SWAP or one stone"),
        };
        let stones = match self.players[chooser as usize].ask_swap2(&self.game)? {
            Reply::Stones(stones) => stones,
            _ => Vec::new(),
        };
        if !allowed.contains(&stones.len()) {
            return Err(Fault::new(Ending::Illegal, expected));
        }
        stones.iter().try_for_each(|&stone| self.place(stone))?;
        Ok(stones.len())
    }

    fn place(&mut self, (x, y): Coordinates) -> Result<(), Fault> {
        let off_board = || Fault::new(Ending::Illegal, format!("{x},{y} is off the board"));
        let point = self.game.size().point(x, y).ok_or_else(off_board)?;
        self.game.play(point).map_err(|error| Fault::new(Ending::Illegal, error))
    }
}
