//! How long a review looks at each position.

use crate::engine::Limits;
use std::time::{Duration, Instant};

/// All first looks share this much time, and all second looks as much again.
const ALLOWANCE: Duration = Duration::from_secs(8);
const LONGEST_FIRST_LOOK: Duration = Duration::from_millis(400);
/// A second look takes this fraction of what is left for second looks.
const SECOND_LOOK_DIVISOR: u32 = 7;

pub enum Effort {
    /// One search of each position, within these limits.
    Fixed(Limits),
    /// A bounded total, however long the game. Holds the time left for each kind of look.
    Shared { first_looks: Duration, second_looks: Duration },
}

impl Default for Effort {
    fn default() -> Self {
        Self::Shared { first_looks: ALLOWANCE, second_looks: ALLOWANCE }
    }
}

impl Effort {
    /// Limits, starting now, for one of the `positions` that remain.
    pub(super) fn first_look(&mut self, positions: usize) -> Limits {
        match self {
            Self::Fixed(limits) => Limits { started: Instant::now(), ..*limits },
            Self::Shared { first_looks, .. } => {
                let time = (*first_looks / positions as u32).min(LONGEST_FIRST_LOOK);
                *first_looks -= time;
                Limits::turn(time)
            }
        }
    }

    /// Limits for checking a suspected mistake, while they would outdo a first look.
    pub(super) fn second_look(&mut self) -> Option<Limits> {
        let Self::Shared { second_looks, .. } = self else { return None };
        let time = *second_looks / SECOND_LOOK_DIVISOR;
        *second_looks -= time;
        (time > LONGEST_FIRST_LOOK / 2).then(|| Limits::turn(time))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_is_bounded_for_any_game() {
        for positions in [1, 33, 225, 1025] {
            let mut effort = Effort::default();
            let looks = (1..=positions).rev().flat_map(|left| {
                [Some(effort.first_look(left)), effort.second_look(), effort.second_look()]
            });
            let total: Duration = looks.flatten().map(|limits| limits.turn.unwrap()).sum();
            assert!(total <= Duration::from_secs(16), "{total:?} for {positions} positions");
        }
    }
}
