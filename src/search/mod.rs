//! Iterative-deepening alpha-beta. It reports through a callback and knows nothing of text.
//!
//! Start reading at `node.rs`, which lists the steps that each node takes.

mod clock;
mod deepening;
mod limits;
mod line;
mod node;
mod ordering;
mod parameters;
mod score;
mod selectivity;
mod table;
#[cfg(test)]
mod tests;
mod vcf;
mod worker;

pub use clock::Clock;
pub use limits::{Limits, Stop};
pub use line::Line;
pub use parameters::Parameters;
pub use score::Score;
pub use table::Table;

use crate::eval::Network;
use crate::position::{Position, SquareSet};
use worker::{Shared, Worker};

/// How to search a position.
pub struct Job<'a> {
    pub network: &'a Network,
    pub parameters: Parameters,
    pub limits: Limits,
    pub stop: &'a Stop,
    pub threads: usize,
    /// How many best lines to find.
    pub lines: usize,
    /// Root moves to leave out.
    pub excluded: SquareSet,
    /// Search even a forced move.
    pub analysis: bool,
}

/// The best lines, best first; none if no move is permitted.
pub fn search(
    position: Position,
    job: &Job,
    table: &mut Table,
    report: &mut dyn FnMut(&Line),
) -> Vec<Line> {
    table.grow_older();
    let shared = &Shared::new(job, table, &position);
    std::thread::scope(|scope| {
        // Helpers serve only to fill the table. Half of them skip depths, and so run ahead.
        for helper in 1..job.threads as u32 {
            let position = position.clone();
            scope.spawn(move || Worker::new(shared, position).deepen(1 + helper % 2, &mut |_| {}));
        }
        let lines = Worker::new(shared, position).deepen(1, report);
        shared.finished.raise();
        lines
    })
}
