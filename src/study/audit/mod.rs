//! Auditing a library: which of its moves the engine refutes, and which strong replies it lacks.
//!
//! Each position is searched for the best move that the library does *not* have, which at the end
//! of a line is any move. A position is worth the better of that move and the library's own, so the
//! values back up, and a fault is charged to the move that commits it.

mod annotation;
mod graph;
pub mod log;
mod note;
mod search;
#[cfg(test)]
mod tests;
mod values;
mod walk;

pub use annotation::{Mark, marks};
pub use note::Note;

use crate::engine::Stop;
use crate::record::Record;
use anyhow::Result;
use graph::Graph;
use log::Log;
use search::{Crew, Question};
use values::{Seen, Values};

/// For an ordinary look. A glance has a tenth of that, and a second look ten times as much.
pub const DEFAULT_NODES: u64 = 20_000;
/// Planning a round passes over the whole library, so a round must take a fixed share of it.
const ROUND_DIVISOR: usize = 16;
const SMALLEST_ROUND: usize = 64;

pub struct Audit {
    records: Vec<Record>,
    graph: Graph,
    /// The longest search of each position so far.
    seen: Vec<Option<Seen>>,
    nodes: u64,
}

/// Told of each search as it ends: its row for the log, and how much of the audit is done, from 0
/// to 1. A failure ends the audit.
pub type Listener<'a> = &'a mut (dyn FnMut(&str, f64) -> Result<()> + Send);

impl Audit {
    /// The records are one library. What an earlier audit wrote in them is taken out.
    pub fn new(mut records: Vec<Record>, nodes: u64) -> Self {
        records.iter_mut().for_each(|record| annotation::erase(&mut record.tree));
        let graph = Graph::of(&records);
        Self { seen: vec![None; graph.positions.len()], records, graph, nodes }
    }

    /// Transposed and symmetrical ones count once.
    pub fn position_count(&self) -> usize {
        self.graph.positions.len()
    }

    /// Searches whatever the `log` lacks, until `stop` is raised. Returns whether all is done.
    ///
    /// The rounds depend only on what earlier rounds found, and each search starts from empty
    /// tables. So the result is the same on any number of threads, however often it was resumed.
    pub fn run(&mut self, log: &Log, threads: usize, stop: &Stop, hear: Listener) -> Result<bool> {
        let mut crew = Crew::new(threads, stop);
        let round_size = SMALLEST_ROUND.max(self.position_count() / ROUND_DIVISOR);
        let (mut spent, mut shown) = (0, 0f64);
        loop {
            let due = Values::new(&self.graph, &self.seen).most_doubtful();
            if due.is_empty() {
                return Ok(true);
            }
            let whole = spent + due.iter().map(|(_, effort)| effort.outlook()).sum::<u64>();
            let mut unknown = Vec::new();
            for &(position, effort) in due.iter().take(round_size) {
                let question = Question::new(&self.graph, position, effort, self.nodes);
                match log.find(question.id) {
                    Some(look) => {
                        self.seen[position] = Some(Seen { look, effort });
                        spent += effort.weight();
                    }
                    None => unknown.push(question),
                }
            }
            let seen = &mut self.seen;
            crew.answer(&self.records, &self.graph, &unknown, &mut |question, look| {
                seen[question.position] = Some(Seen { look, effort: question.effort });
                spent += question.effort.weight();
                // New doubts add to the work, but a bar that runs backwards tells nobody anything.
                shown = shown.max(spent as f64 / whole as f64);
                hear(&log::row(question.id, look), shown)
            })?;
            if stop.is_raised() && !unknown.is_empty() {
                return Ok(false);
            }
        }
    }

    /// The records with the marks that are confirmed so far, and perhaps with the values.
    pub fn into_records(mut self, with_values: bool) -> Vec<Record> {
        let values = Values::new(&self.graph, &self.seen);
        for (game, record) in self.records.iter_mut().enumerate() {
            annotation::annotate(record, game, &values, with_values);
        }
        self.records
    }
}
