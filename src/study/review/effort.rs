//! How long a review looks at each position.

use crate::engine::Limits;
use std::time::Duration;

/// In the standard effort all first looks share so many nodes, and all second looks as many again.
const ALLOWANCE: u64 = 12_000_000;
const LONGEST_FIRST_LOOK: u64 = 400_000;
/// A second look takes this fraction of what is left for second looks.
const SECOND_LOOK_DIVISOR: u64 = 7;
/// Under a limit of the user's, a second look is so many times as long as the first.
const SECOND_LOOK_FACTOR: u32 = 4;
/// With less, the worth of an opening decision is too unsteady to blame anyone for it.
const LEAST_DECISION_NODES: u64 = 100_000;
const LEAST_DECISION_TIME: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// A bounded number of nodes, however long the game.
    Standard,
    /// For each position.
    Nodes(u64),
    /// For each position.
    Time(Duration),
}

/// What is left of an effort. All limits start when they are asked for.
pub struct Allowance {
    effort: Effort,
    first_looks: u64,
    second_looks: u64,
}

impl Allowance {
    pub fn new(effort: Effort) -> Self {
        Self { effort, first_looks: ALLOWANCE, second_looks: ALLOWANCE }
    }

    /// For one of the `positions` that remain.
    pub fn first_look(&self, positions: usize) -> Limits {
        self.limits((self.first_looks / positions as u64).clamp(1, LONGEST_FIRST_LOOK), 1)
    }

    /// A first look that a proof ends early leaves its nodes to the rest.
    pub fn charge(&mut self, nodes: u64) {
        self.first_looks = self.first_looks.saturating_sub(nodes);
    }

    /// For checking a suspected mistake, while enough is left to be of use. A limit of the user's
    /// is exceeded only where a proof is at stake.
    pub fn second_look(&mut self, seeks_proof: bool) -> Option<Limits> {
        let nodes = self.second_looks / SECOND_LOOK_DIVISOR;
        self.second_looks -= nodes;
        let is_due = match self.effort {
            Effort::Standard => nodes >= LONGEST_FIRST_LOOK,
            _ => seeks_proof,
        };
        is_due.then(|| self.limits(nodes, SECOND_LOOK_FACTOR))
    }

    /// For an opening decision, which takes many searches.
    pub fn decision(&self, is_second_look: bool) -> Limits {
        let factor = if is_second_look { SECOND_LOOK_FACTOR } else { 1 };
        let mut limits = self.limits(LONGEST_FIRST_LOOK * u64::from(factor), factor);
        limits.nodes = limits.nodes.map(|nodes| nodes.max(LEAST_DECISION_NODES));
        limits.turn = limits.turn.map(|time| time.max(LEAST_DECISION_TIME));
        limits
    }

    fn limits(&self, standard_nodes: u64, factor: u32) -> Limits {
        match self.effort {
            Effort::Standard => Limits::nodes(standard_nodes),
            Effort::Nodes(nodes) => Limits::nodes(nodes.saturating_mul(factor.into())),
            Effort::Time(time) => Limits::turn(time.saturating_mul(factor)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_standard_effort_is_bounded_for_any_game_and_asks_no_clock() {
        let mut allowance = Allowance::new(Effort::Standard);
        for positions in [1, 33, 1025] {
            let Limits { nodes, turn, .. } = allowance.first_look(positions);
            assert!(nodes.unwrap() * positions as u64 <= ALLOWANCE && turn.is_none());
        }
        let second_looks = std::iter::from_fn(|| allowance.second_look(true)?.nodes);
        assert!((ALLOWANCE / 2..ALLOWANCE).contains(&second_looks.sum()));
    }
}
