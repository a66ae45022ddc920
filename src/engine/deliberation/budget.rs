//! One move's time and nodes, to be divided among several searches.

use crate::game::Size;
use crate::search::{Clock, Limits};

/// A decision gets this fraction of the match clock, which is about what a move gets. The clock's
/// own deadline is several times that: it is for a move that turns out to be hard.
const CLOCK_DIVISOR: u32 = 20;
/// The effort of a decision that has no limit on time or nodes.
const DEFAULT_NODES: u64 = 2_000_000;
/// Under a depth limit alone, that effort is this many nodes, doubled for each ply.
const NODES_AT_NO_DEPTH: u64 = 2_000;

/// Limits without a match clock, whose nodes count down.
pub struct Budget(Limits);

impl Budget {
    pub fn new(limits: Limits, size: Size) -> Self {
        let share = limits.time_left.and_then(|left| {
            let most = Clock::new(&Limits { turn: None, ..limits }, size.area()).deadline()?;
            Some((left / CLOCK_DIVISOR).saturating_add(limits.increment / 2).min(most))
        });
        let turn = limits.turn.into_iter().chain(share).min();
        let by_depth = limits.depth.map(|depth| NODES_AT_NO_DEPTH << depth.min(20));
        let untimed = turn.is_none().then(|| by_depth.unwrap_or(u64::MAX).min(DEFAULT_NODES));
        Self(Limits { turn, time_left: None, nodes: limits.nodes.or(untimed), ..limits })
    }

    pub fn is_spent(&self) -> bool {
        self.0.nodes == Some(0) || Clock::new(&self.0, 0).is_out(0)
    }

    pub fn charge(&mut self, nodes: u64) {
        self.0.nodes = self.0.nodes.map(|left| left.saturating_sub(nodes));
    }

    /// The limits of a search that may use all that is left.
    pub fn rest(&self) -> Limits {
        self.0
    }

    /// The limits of a search of `nodes`, or of what is left.
    pub fn nodes(&self, nodes: u64) -> Limits {
        Limits { nodes: Some(self.0.nodes.map_or(nodes, |left| left.min(nodes))), ..self.0 }
    }

    /// Splits off `percent` of what is left.
    pub fn split(&mut self, percent: u32) -> Self {
        self.split_off(part_of(self.0, percent))
    }

    /// Splits off `part` of what is left.
    pub fn split_off(&mut self, part: Limits) -> Self {
        self.charge(part.nodes.unwrap_or(0));
        Self(part)
    }
}

/// The limits of a search that may use `percent` of what `limits` have left.
pub fn part_of(limits: Limits, percent: u32) -> Limits {
    let elapsed = limits.started.elapsed();
    let turn = limits
        .turn
        .map(|turn| elapsed.min(turn).saturating_add(turn.saturating_sub(elapsed) / 100 * percent));
    let nodes = limits.nodes.map(|nodes| nodes / 100 * u64::from(percent));
    Limits { turn, nodes, ..limits }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    #[test]
    fn a_decision_gets_a_moves_share_of_the_match_clock() {
        let seconds = |turn: Option<u64>| {
            let (turn, time_left) = (turn.map(Duration::from_secs), Some(Duration::from_secs(40)));
            let limits = Limits { turn, time_left, ..Limits::none() };
            Budget::new(limits, Size::STANDARD).rest().turn.unwrap().as_secs()
        };
        assert_eq!([None, Some(40), Some(1)].map(seconds), [2, 2, 1]);
    }
}
