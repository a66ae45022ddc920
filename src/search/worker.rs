//! One thread's state: its position, its notes on each ply, and its count of nodes.

use super::clock::Clock;
use super::corrections::{Corrections, Likeness};
use super::history::History;
use super::parameters::{MAX_PLY, Parameters};
use super::root::Root;
use super::surroundings::Surroundings;
use super::table::{Entry, Table};
use super::teamwork::Claims;
use super::{Job, Score, Stop};
use crate::eval::{Evaluation, Evaluator, MAX_VALUE};
use crate::position::{Position, Square};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Nodes between looks at the clock: a fraction of a millisecond.
const POLL_INTERVAL: u64 = 512;

/// What the threads of one search share.
pub struct Shared<'a> {
    pub job: &'a Job<'a>,
    pub table: &'a Table,
    pub corrections: &'a Corrections,
    pub claims: Claims,
    pub clock: Clock,
    pub nodes: AtomicU64,
    /// Raised when the main thread has its answer.
    pub finished: Stop,
}

impl<'a> Shared<'a> {
    pub fn new(
        job: &'a Job<'a>,
        table: &'a Table,
        corrections: &'a Corrections,
        position: &Position,
    ) -> Self {
        let clock = Clock::new(&job.limits, position.empty_count());
        Self {
            job,
            table,
            corrections,
            claims: Claims::new(),
            clock,
            nodes: AtomicU64::new(0),
            finished: Stop::new(),
        }
    }
}

/// Notes on the node being searched at one ply.
#[derive(Clone, Default)]
pub struct Frame {
    /// What the network says.
    pub network: Evaluation,
    /// Its value, corrected by earlier searches.
    pub evaluation: Score,
    pub likeness: Likeness,
    /// The move that last cut off at this ply.
    pub killer: Option<Square>,
    /// The best line found from here.
    pub line: Vec<Square>,
    /// The node's moves, each packed with its rating.
    pub rated: Vec<i32>,
}

pub struct Worker<'a> {
    pub shared: &'a Shared<'a>,
    pub position: Position,
    pub surroundings: Surroundings,
    pub evaluator: Evaluator<'a>,
    pub history: &'a mut History,
    pub frames: Vec<Frame>,
    pub root: Root,
    /// Unset until there is a move to answer with.
    pub may_stop: bool,
    /// Once set, every score on the way back to the root is meaningless.
    pub stopped: bool,
    pub nodes: u64,
    published_nodes: u64,
    next_poll: u64,
}

impl<'a> Worker<'a> {
    pub fn new(shared: &'a Shared<'a>, position: Position, history: &'a mut History) -> Self {
        Self {
            shared,
            evaluator: Evaluator::new(shared.job.network, &position, MAX_PLY)
                .with_contempt(shared.job.contempt),
            history,
            frames: vec![Frame::default(); MAX_PLY + 2],
            surroundings: Surroundings::new(&position),
            position,
            root: Root::new(),
            may_stop: false,
            stopped: false,
            nodes: 0,
            published_nodes: 0,
            next_poll: 0,
        }
    }

    #[inline(always)]
    pub fn parameters(&self) -> &'a Parameters {
        self.shared.job.parameters.in_force()
    }

    pub fn ply(&self) -> usize {
        self.position.ply()
    }

    pub fn frame(&mut self) -> &mut Frame {
        &mut self.frames[self.position.ply()]
    }

    /// Plays `square`, runs `search` there, and takes the move back. Each call is one node.
    #[inline(always)]
    pub fn after<T>(&mut self, square: Square, search: impl FnOnce(&mut Self) -> T) -> T {
        self.nodes += 1;
        self.play(square);
        let result = search(self);
        self.undo(square);
        result
    }

    /// Compiled for the best instruction set, whose bit operations make a move faster.
    fn play(&mut self, square: Square) {
        self.shared.job.network.machine.vectorise(
            #[inline(always)]
            || {
                self.surroundings.toggle(square, self.position.to_move());
                self.position.play(square);
            },
        );
    }

    /// Likewise.
    fn undo(&mut self, square: Square) {
        self.shared.job.network.machine.vectorise(
            #[inline(always)]
            || {
                self.position.undo();
                self.surroundings.toggle(square, self.position.to_move());
            },
        );
    }

    /// Makes `square`, and the line found after it, this ply's best line.
    pub fn extend_line(&mut self, square: Square) {
        if let [here, next, ..] = &mut self.frames[self.position.ply()..] {
            here.line.clear();
            here.line.push(square);
            here.line.extend(&next.line);
        }
    }

    /// Notes the node's evaluation in its frame.
    pub fn evaluate(&mut self, entry: Option<Entry>) {
        let likeness = Likeness::of(&self.position, &self.surroundings);
        let correction = self.shared.corrections.of(likeness, self.parameters());
        let network = match entry {
            Some(entry) => entry.evaluation,
            None => self.evaluator.evaluate(&self.position),
        };
        let corrected = Score((network.value + correction).clamp(-MAX_VALUE, MAX_VALUE));
        let frame = self.frame();
        (frame.network, frame.evaluation, frame.likeness) = (network, corrected, likeness);
    }

    #[inline]
    pub fn should_stop(&mut self) -> bool {
        if self.nodes >= self.next_poll {
            self.poll();
        }
        self.stopped
    }

    #[cold]
    pub fn poll(&mut self) {
        let Shared { job, clock, finished, .. } = self.shared;
        let nodes_left = self.nodes_left();
        self.next_poll = self.nodes + nodes_left.min(POLL_INTERVAL);
        let is_told = job.stop.is_raised() || finished.is_raised();
        let is_due = nodes_left == 0 || is_told || clock.is_out(self.nodes);
        self.stopped |= self.may_stop && is_due;
    }

    pub fn nodes_left(&mut self) -> u64 {
        self.shared.job.limits.nodes.unwrap_or(u64::MAX).saturating_sub(self.total_nodes())
    }

    /// The nodes of all threads.
    pub fn total_nodes(&mut self) -> u64 {
        let fresh = self.nodes - std::mem::replace(&mut self.published_nodes, self.nodes);
        self.shared.nodes.fetch_add(fresh, Relaxed) + fresh
    }
}
