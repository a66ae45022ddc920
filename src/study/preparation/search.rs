//! One search of a preparation, which can be run anywhere, and what it finds.

use crate::engine::deliberation::part_of;
use crate::engine::{Limits, Score};
use crate::game::Point;
use crate::record::Variation;
use crate::study::lines::{Analyst, Continuation, with_repeats};
use anyhow::Result;
use std::cmp::Reverse;

/// A move, and its score for the side that plays it.
pub type Scored = (Point, Score);

/// The percentage of the effort that goes to the best move, where even ones are sought as well.
const BEST_BESIDE_EVEN: u32 = 30;

pub struct Search {
    pub(super) position: Variation,
    pub(super) count: usize,
    /// Whether to seek the best move and `count` even ones, in place of the `count` best.
    pub(super) is_balancing: bool,
    /// Its percentage of a fourth move's effort.
    pub(super) share: u32,
}

pub struct Found {
    /// The moves from the fourth on.
    pub(super) after: Vec<Point>,
    /// Distinct, best first, and never empty.
    pub(super) moves: Vec<Scored>,
}

impl Search {
    /// `limits` are those of a fourth move.
    pub fn run(&self, analyst: &mut Analyst, limits: Limits) -> Result<Found> {
        let Self { ref position, count, is_balancing, share } = *self;
        let limits = if share < 100 { part_of(limits, share) } else { limits };
        let repeats = with_repeats(position, Vec::new(), &[]);
        // A resumed run must give what an unbroken one would.
        analyst.forget();
        let lines = if is_balancing {
            let for_best = part_of(limits, BEST_BESIDE_EVEN);
            let mut lines = analyst.best_lines(position, for_best, 1, &repeats)?;
            let nodes = limits.nodes.zip(for_best.nodes).map(|(all, spent)| all - spent);
            let others: Vec<_> = repeats.into_iter().chain(lines[0].moves[0].point()).collect();
            lines.extend(analyst.balancing_lines(
                position,
                Limits { nodes, ..limits },
                count,
                &others,
            )?);
            lines
        } else {
            analyst.best_lines(position, limits, count, &repeats)?
        };
        let scored = |line: &Continuation| Some((line.moves[0].point()?, line.score));
        let after = position.moves()[3..].iter().filter_map(|played| played.point()).collect();
        Ok(Found::new(after, lines.iter().filter_map(scored).collect()))
    }
}

impl Found {
    pub(super) fn new(after: Vec<Point>, mut moves: Vec<Scored>) -> Self {
        moves.sort_by_key(|&(_, score)| Reverse(score));
        Self { after, moves }
    }
}
