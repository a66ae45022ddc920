//! The searches of a round, shared among threads.

use super::graph::Graph;
use super::log::Look;
use super::values::Effort;
use crate::engine::{Limits, Stop};
use crate::record::position_key::Images;
use crate::record::{Move, Record};
use crate::solve::Solver;
use crate::study::Analyst;
use crate::study::analysis::barred_moves;
use anyhow::Result;
use std::sync::{Mutex, PoisonError};
use std::thread;

pub struct Question {
    pub position: usize,
    pub effort: Effort,
    nodes: u64,
    /// Stands for all that the answer depends on, so an edit costs only the positions it touches.
    pub id: u64,
}

impl Question {
    pub fn new(graph: &Graph, position: usize, effort: Effort, look_nodes: u64) -> Self {
        let own = &graph.positions[position];
        let nodes = (look_nodes.saturating_mul(effort.weight()) / Effort::Look.weight()).max(1);
        let mut facts = own.key.0.to_le_bytes().to_vec();
        facts.extend([own.terms, nodes].into_iter().flat_map(u64::to_le_bytes));
        facts.extend(own.edges.iter().flat_map(|edge| [edge.point.x, edge.point.y]));
        Self { position, effort, nodes, id: crate::checksum(&facts) }
    }

    fn search(&self, records: &[Record], graph: &Graph, analyst: &mut Analyst) -> Result<Look> {
        let own = &graph.positions[self.position];
        let record = &records[own.game];
        let line = record.line_to(own.node).0;
        let orientation = Images::of(line.board()).orientation();
        let mut excluded = barred_moves(&record.opening, &line);
        for edge in &own.edges {
            excluded.extend(orientation.mirror_moves(orientation.to_board(edge.point)));
        }
        analyst.forget();
        let best = analyst.best_lines(&line, Limits::nodes(self.nodes), 1, &excluded)?.remove(0);
        // The engine disregards exclusions that leave it no move.
        Ok(match best.moves[0] {
            Move::Stone(point) if excluded.contains(&point) => None,
            Move::Stone(point) => Some((best.score, orientation.to_standard(point).into())),
            Move::Pass => Some((best.score, Move::Pass)),
        })
    }
}

/// One engine for each thread.
pub struct Crew(Vec<Analyst>);

impl Crew {
    pub fn new(threads: usize, stop: &Stop) -> Self {
        let analyst = |_| {
            let mut analyst = Analyst::new(1);
            analyst.stop = stop.clone();
            analyst
        };
        Self((0..threads.max(1)).map(analyst).collect())
    }

    /// Takes the questions in order, until the stop or a failure. A search that was cut short
    /// gives no answer.
    pub fn answer(
        &mut self,
        records: &[Record],
        graph: &Graph,
        questions: &[Question],
        take: &mut (dyn FnMut(&Question, Look) -> Result<()> + Send),
    ) -> Result<()> {
        let queue = Mutex::new((questions.iter(), take, Ok(())));
        let work = |analyst: &mut Analyst| {
            let mut answered: Option<(&Question, Result<Look>)> = None;
            while !analyst.stop.is_raised() {
                let next = {
                    let (waiting, take, outcome) =
                        &mut *queue.lock().unwrap_or_else(PoisonError::into_inner);
                    if let Some((question, look)) = answered.filter(|_| outcome.is_ok()) {
                        *outcome = look.and_then(|look| take(question, look));
                    }
                    waiting.next().filter(|_| outcome.is_ok())
                };
                let Some(question) = next else { break };
                answered = Some((question, question.search(records, graph, analyst)));
            }
        };
        let (own, helpers) = self.0.split_at_mut(1);
        thread::scope(|scope| {
            for helper in helpers.iter_mut().take(questions.len().saturating_sub(1)) {
                // If the system has no thread to give, the others do its share.
                let builder = thread::Builder::new().stack_size(Solver::STACK_BYTES);
                builder.spawn_scoped(scope, || work(helper)).ok();
            }
            work(&mut own[0]);
        });
        queue.into_inner().unwrap_or_else(PoisonError::into_inner).2
    }
}
