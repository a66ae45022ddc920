//! Iterative-deepening alpha-beta. It reports through a callback and knows nothing of text.
//!
//! Start reading at `node.rs`, which lists the steps that each node takes.

mod clock;
mod corrections;
mod deepening;
mod fours;
mod history;
mod limits;
mod line;
mod mirrors;
mod node;
mod ordering;
mod parameters;
mod proof;
mod records;
mod root;
mod score;
mod selectivity;
mod table;
mod teamwork;
#[cfg(test)]
mod tests;
mod worker;

pub use clock::Clock;
pub use limits::{Limits, Stop};
pub use line::Line;
pub use mirrors::Mirrors;
pub use parameters::Parameters;
pub use score::Score;
pub use table::Table;

use crate::eval::Network;
use crate::position::{Position, SquareSet};
use corrections::Corrections;
use history::History;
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
    pub mirrors: Mirrors,
    /// Search even a forced move.
    pub analysis: bool,
}

/// What a search leaves for the next.
pub struct Memory {
    pub table: Table,
    history: Box<History>,
    corrections: Box<Corrections>,
}

impl Memory {
    pub fn new(table_bytes: usize) -> Self {
        Self {
            table: Table::new(table_bytes),
            history: History::new(),
            corrections: Corrections::new(),
        }
    }
}

/// The best lines, best first; none if no move is permitted.
pub fn search(
    position: Position,
    job: &Job,
    Memory { table, history, corrections }: &mut Memory,
    report: &mut dyn FnMut(&Line),
) -> Vec<Line> {
    table.grow_older();
    let shared = &Shared::new(job, table, corrections, &position);
    std::thread::scope(|scope| {
        // What the helpers find reaches the main thread through the table.
        for _ in 1..job.threads {
            let (position, mut history) = (position.clone(), history.clone());
            let help = move || Worker::new(shared, position, &mut history).deepen(&mut |_| {});
            // Where memory has no room for another thread, fewer do the work.
            if std::thread::Builder::new().spawn_scoped(scope, help).is_err() {
                break;
            }
        }
        let lines = Worker::new(shared, position, history).deepen(report);
        shared.finished.raise();
        lines
    })
}
