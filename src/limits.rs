//! What may end a search.

use crate::host;
pub use crate::host::Instant;
use std::num::NonZeroU64;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

/// Bounds on one move. The first to be reached ends the search; with none, only [`Stop`] or a
/// proof does.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// When the move was asked for: both clocks run from here.
    pub started: Instant,
    /// The most this move may take. Zero asks for a move at once.
    pub turn: Option<Duration>,
    /// What is left on the match clock.
    pub time_left: Option<Duration>,
    /// What the match clock gains with each move.
    pub increment: Duration,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    /// Runs the clocks on the search's nodes, at this rate, so that a game with a clock is repeatable.
    pub(crate) nodes_per_second: Option<NonZeroU64>,
}

impl Limits {
    /// No bounds, starting now.
    pub fn none() -> Self {
        Self {
            started: Instant::now(),
            turn: None,
            time_left: None,
            increment: Duration::ZERO,
            depth: None,
            nodes: None,
            nodes_per_second: None,
        }
    }

    pub fn turn(turn: Duration) -> Self {
        Self { turn: Some(turn), ..Self::none() }
    }

    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::none() }
    }

    /// What a search that has made `nodes` has taken from its clocks.
    pub(crate) fn time_taken(&self, nodes: u64) -> Duration {
        match self.nodes_per_second {
            Some(rate) => Duration::from_micros(nodes.saturating_mul(1_000_000) / rate),
            None => self.started.elapsed(),
        }
    }

    pub fn depth(depth: u32) -> Self {
        Self { depth: Some(depth), ..Self::none() }
    }
}

/// Lets another thread make a search move now. Clones share one signal.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed) || host::is_stopped()
    }
}
