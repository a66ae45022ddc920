//! What a search knows about the moves that it must choose from.

use super::Score;
use crate::position::{Square, SquareSet};

/// A move's effort is counted in these parts of all nodes.
const EFFORT_PARTS: u64 = 64;

pub struct Root {
    /// Moves that are not to be tried.
    pub barred: SquareSet,
    /// The latest move to raise alpha, with its score and line.
    pub best: Option<(Score, Vec<Square>)>,
    /// The nodes spent on each move.
    pub efforts: [u64; Square::COUNT],
}

impl Root {
    pub fn new() -> Self {
        Self { barred: SquareSet::default(), best: None, efforts: [0; _] }
    }

    /// How hard `square` has been to refute, in doublings of its share of the search's `nodes`.
    pub fn resistance(&self, square: Square, nodes: u64) -> i32 {
        (1 + self.efforts[square] * EFFORT_PARTS / nodes.max(EFFORT_PARTS)).ilog2() as i32
    }
}
