//! Swap2 as Gomocup asks for it: the stones alone say how far the opening is.

use super::{Engine, Limits, Stop};
use crate::game::{Game, Point};
use crate::opening::{Action, Opening, OpeningRule};
use anyhow::{Result, bail, ensure};

/// An answer in the Swap2 opening.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Swap2 {
    /// Take Black.
    Swap,
    /// Three stones to open, two to pass the choice back, or one to play on as White.
    Place(Vec<Point>),
}

impl Engine {
    /// Decides a Swap2 opening in which `game` holds 0, 3 or 5 stones.
    pub fn swap2(&mut self, game: &Game, limits: Limits, stop: &Stop) -> Result<Swap2> {
        ensure!(game.outcome().is_none(), "the game is already over");
        let actions = self.decide_and_move(&swap2_opening(game)?, limits, stop);
        let stones: Vec<Point> = actions.into_iter().filter_map(Action::point).collect();
        Ok(if stones.is_empty() { Swap2::Swap } else { Swap2::Place(stones) })
    }
}

/// The Swap2 opening that has the stones of `game`, and waits for a player's turn.
pub(crate) fn swap2_opening(game: &Game) -> Result<Opening> {
    let swaps: &[Action] = match game.moves().len() {
        0 | 3 => &[],
        5 => &[Action::Add],
        stones => bail!("Swap2 takes 0, 3 or 5 stones, not {stones}"),
    };
    let mut opening = Opening::new(OpeningRule::Swap2, game.rule(), game.size())?;
    opening.replay(game.moves(), swaps, &[])?;
    Ok(opening)
}
