//! What a search reports.

use super::Score;
use crate::eval::Drawishness;
use crate::game::Point;
use std::time::Duration;

/// A move, its score and the play expected after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// 0 for the best line, 1 for the second best, and so on.
    pub rank: usize,
    pub depth: u32,
    pub score: Score,
    /// Never empty.
    pub moves: Vec<Point>,
    /// Moves made by the whole search so far.
    pub nodes: u64,
    pub elapsed: Duration,
    /// Of the position that the line leads to.
    pub(crate) drawishness: Option<Drawishness>,
}

impl Line {
    pub(crate) fn new(depth: u32, score: Score, moves: Vec<Point>) -> Self {
        Self { rank: 0, depth, score, moves, nodes: 0, elapsed: Duration::ZERO, drawishness: None }
    }

    /// A move that outgrows its window has no line until it is searched again. If there is no time
    /// for that, the play that an earlier iteration expected stands, though it proves nothing.
    pub(super) fn continue_from(&mut self, earlier: &[Self]) {
        let longer = earlier.iter().find(|line| line.moves.starts_with(&self.moves));
        if let Some(line) = longer.filter(|_| !self.score.is_proof()) {
            self.moves.clone_from(&line.moves);
        }
    }

    /// The chance of a draw from 0 to 1, half of which is in the score's win chance. Only analysis
    /// gives it, and only with weights that know draws.
    pub fn draw_chance(&self) -> Option<f64> {
        self.drawishness.map(|drawishness| drawishness.draw_chance(self.score.win_chance()))
    }

    pub fn nodes_per_second(&self) -> u64 {
        (u128::from(self.nodes) * 1_000_000 / self.elapsed.as_micros().max(1)) as u64
    }
}
