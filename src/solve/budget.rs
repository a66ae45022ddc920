//! What a question may cost, and how each thread counts against that.

use crate::limits::{Instant, Limits, Stop};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A thread looks at the clock after so many nodes.
const POLL_NODES: u64 = 256;

/// The nodes and the time for one question, however many searches it takes.
pub struct Budget<'a> {
    deadline: Option<Instant>,
    nodes: u64,
    spent: AtomicU64,
    stop: Stop,
    progress: &'a (dyn Fn(u64) + Sync),
}

impl<'a> Budget<'a> {
    /// Heeds the `turn` and the `nodes` of `limits`.
    pub fn new(limits: Limits, stop: &Stop) -> Self {
        Self {
            deadline: limits.turn.and_then(|turn| limits.started.checked_add(turn)),
            nodes: limits.nodes.unwrap_or(u64::MAX),
            spent: AtomicU64::new(0),
            stop: stop.clone(),
            progress: &|_| {},
        }
    }

    pub fn unlimited() -> Self {
        Self::new(Limits::none(), &Stop::new())
    }

    /// `progress` is told the nodes so far, many times a second.
    pub fn reporting(self, progress: &'a (dyn Fn(u64) + Sync)) -> Self {
        Self { progress, ..self }
    }

    pub fn spent(&self) -> u64 {
        self.spent.load(Relaxed)
    }

    /// Counts a move that was made outside any search.
    pub(super) fn count(&self) {
        self.spent.fetch_add(1, Relaxed);
    }

    pub fn is_out(&self) -> bool {
        self.spent() >= self.nodes
            || self.stop.is_raised()
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// One thread's count of the moves that it makes.
pub struct Meter<'a> {
    budget: &'a Budget<'a>,
    /// The search pauses when the budget has spent this much,
    until: u64,
    /// or when another thread has the answer.
    answered: Stop,
    pub nodes: u64,
    booked: u64,
    next_poll: u64,
    pub is_out: bool,
}

impl<'a> Meter<'a> {
    pub fn new(budget: &'a Budget, until: u64, answered: Stop) -> Self {
        let until = until.min(budget.nodes);
        Self { budget, until, answered, nodes: 0, booked: 0, next_poll: 0, is_out: false }
    }

    #[inline]
    pub fn count(&mut self) {
        self.nodes += 1;
        if self.nodes >= self.next_poll {
            self.poll();
        }
    }

    fn poll(&mut self) {
        let spent = self.book();
        (self.budget.progress)(spent);
        self.next_poll = self.nodes + self.until.saturating_sub(spent).min(POLL_NODES);
        self.is_out = spent >= self.until || self.answered.is_raised() || self.budget.is_out();
    }

    fn book(&mut self) -> u64 {
        let fresh = self.nodes - std::mem::replace(&mut self.booked, self.nodes);
        self.budget.spent.fetch_add(fresh, Relaxed) + fresh
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.book();
    }
}
