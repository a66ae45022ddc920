//! Iterative-deepening alpha-beta. It reports through a callback and knows nothing of text.
//!
//! Start reading at `node.rs`, which lists the steps that each node takes.

mod clock;
mod corrections;
mod deepening;
mod doubt;
mod fours;
mod history;
mod lessons;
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
mod solving;
mod surroundings;
mod table;
mod teamwork;
#[cfg(test)]
mod tests;
mod worker;

pub use crate::limits::{Limits, Stop};
pub use clock::Clock;
pub use line::Line;
pub use mirrors::Mirrors;
pub use parameters::Parameters;
pub use score::Score;
pub use table::Table;

use crate::eval::{Contempt, Network};
use crate::position::{Position, SquareSet};
use crate::solve::Solver;
use corrections::Corrections;
use history::History;
use solving::Adviser;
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
    pub contempt: Contempt,
}

/// The solver's notes start small, and grow to this at most.
const SOLVER_BYTES: usize = 6 << 20;

/// What a search leaves for the next.
pub struct Memory {
    pub table: Table,
    history: Box<History>,
    corrections: Corrections,
    solver: Solver,
}

impl Memory {
    pub fn new(table_bytes: usize) -> Self {
        Self {
            table: Table::new(table_bytes),
            history: History::new(),
            corrections: Corrections::new(),
            solver: Solver::new(1, SOLVER_BYTES),
        }
    }
}

/// The best lines, best first; none if no move is permitted.
pub fn search(
    position: Position,
    job: &Job,
    Memory { table, history, corrections, solver }: &mut Memory,
    report: &mut dyn FnMut(&Line),
) -> Vec<Line> {
    table.begin_search(job.contempt.table_key());
    let shared = &Shared::new(job, table, corrections, &position);
    std::thread::scope(|scope| {
        // What the helpers find reaches the main thread through the table.
        for _ in 1..job.threads {
            let (position, mut history) = (position.clone(), history.clone());
            let help =
                move || Worker::new(shared, position, &mut history).deepen(None, &mut |_| {});
            // Where memory has no room for another thread, fewer do the work.
            if std::thread::Builder::new().spawn_scoped(scope, help).is_err() {
                break;
            }
        }
        let lines =
            Worker::new(shared, position, history).deepen(Some(Adviser::new(solver)), report);
        shared.finished.raise();
        lines
    })
}
