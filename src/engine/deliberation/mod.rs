//! Answers that take many searches: the decisions of an opening rule, and balancing moves.
//!
//! A [`Deliberation`] spreads one move's `budget` over its searches. A `comparison` finds the best
//! of many candidates, both for `balancing` any position and for an opening's `stones`.
//! `decisions` answers each task of an opening rule, and `fifth_moves` values those of renju.
//! From the same parts, `valuation` says what each choice is worth, for advice and for verdicts.

mod balancing;
mod budget;
mod comparison;
mod decisions;
mod fifth_moves;
mod stones;
#[cfg(test)]
mod tests;
#[cfg(feature = "study")]
mod valuation;

pub use balancing::Balance;
#[cfg(feature = "study")]
pub use {
    budget::part_of,
    valuation::{Choice, Weighed},
};

use super::{Engine, Limits, Line, Request, Score, Stop};
use crate::game::{Color, Game};
use crate::position::Position;
use crate::random::Random;
use budget::Budget;

struct Deliberation<'a> {
    engine: &'a mut Engine,
    stop: &'a Stop,
    budget: Budget,
    random: Random,
}

impl<'a> Deliberation<'a> {
    fn new(engine: &'a mut Engine, request: &Request, stop: &'a Stop) -> Self {
        let position = Position::new(&request.board, request.rule, request.to_move);
        let budget = Budget::new(request.limits, request.board.size());
        // Sized search by search, the table would be emptied each time that they grow.
        engine.fit_table(&position, &budget.rest());
        let random = engine.random_for(&position);
        Self { engine, stop, budget, random }
    }

    fn must_stop(&self) -> bool {
        self.budget.is_spent() || self.stop.is_raised()
    }

    fn search(&mut self, request: Request) -> Vec<Line> {
        let lines = self.engine.analyse(request, self.stop);
        self.budget.charge(lines.first().map_or(1, |line| line.nodes.max(1)));
        lines
    }

    /// What `game` is worth to `color` if play is free from here on.
    fn value(&mut self, game: &Game, color: Color, limits: Limits) -> Score {
        let lines = self.search(Request::new(game, limits));
        let score = lines.first().map_or(Score::EVEN, |line| line.score);
        if color == game.to_move() { score } else { -score }
    }
}
