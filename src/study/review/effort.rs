//! How long a review looks at each position.

use crate::engine::Limits;
use std::time::{Duration, Instant};

/// All first looks share this much time, and all second looks as much again.
const ALLOWANCE: Duration = Duration::from_secs(8);
const LONGEST_FIRST_LOOK: Duration = Duration::from_millis(500);
/// A second look takes this fraction of what is left for second looks.
const SECOND_LOOK_DIVISOR: u32 = 7;

pub enum Effort {
    /// One search of each position, within these limits.
    Fixed(Limits),
    /// A bounded total, however long the game. A search that a proof ends early leaves its time
    /// to the rest, and each second look moves the deadline by its own length.
    Shared { deadline: Instant, second_looks: Duration },
}

impl Effort {
    /// The default effort, starting now.
    pub fn shared() -> Self {
        Self::Shared { deadline: Instant::now() + ALLOWANCE, second_looks: ALLOWANCE }
    }

    /// Limits, starting now, for one of the `positions` that remain.
    pub(super) fn first_look(&self, positions: usize) -> Limits {
        let now = Instant::now();
        match *self {
            Self::Fixed(limits) => Limits { started: now, ..limits },
            Self::Shared { deadline, .. } => {
                let share = deadline.saturating_duration_since(now) / positions as u32;
                Limits::turn(share.min(LONGEST_FIRST_LOOK))
            }
        }
    }

    /// Limits for checking a suspected mistake, while enough time is left to be of use.
    pub(super) fn second_look(&mut self) -> Option<Limits> {
        let Self::Shared { deadline, second_looks } = self else { return None };
        let time = *second_looks / SECOND_LOOK_DIVISOR;
        (time >= LONGEST_FIRST_LOOK / 2).then(|| {
            *second_looks -= time;
            *deadline += time;
            Limits::turn(time)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_is_bounded_for_any_game() {
        let mut effort = Effort::shared();
        for positions in [1, 33, 1025] {
            let first_look = effort.first_look(positions).turn.unwrap();
            assert!(first_look * positions as u32 <= Duration::from_secs(8));
        }
        let second_looks = std::iter::from_fn(|| effort.second_look()?.turn);
        assert!((1..8).contains(&second_looks.sum::<Duration>().as_secs()));
    }
}
