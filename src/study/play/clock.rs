//! The two players' time. It is told what they spend, and never looks at the time itself.

use crate::engine::Limits;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// The most that the engine thinks about a move, without a clock and with one.
const UNTIMED_TURN: Duration = Duration::from_secs(1);
const TIMED_TURN: Duration = Duration::from_secs(5);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Clock {
    /// Each player's time at the start. With none, the game has no clock.
    pub allowance: Duration,
    pub increment: Duration,
    /// What the person had when this turn began, then the engine.
    pub left: [Duration; 2],
    /// What the person has used of this turn.
    pub spent: Duration,
    /// For each of the person's earlier turns, the game's progress and `left` as it began.
    pub earlier: Vec<(usize, [Duration; 2])>,
}

impl Clock {
    pub fn new(allowance: Duration, increment: Duration) -> Self {
        let (left, spent, earlier) = ([allowance; 2], Duration::ZERO, Vec::new());
        Self { allowance, increment, left, spent, earlier }
    }

    pub fn is_timed(&self) -> bool {
        !self.allowance.is_zero()
    }

    /// The person's time now, then the engine's.
    pub fn reading(&self) -> [Duration; 2] {
        [self.left[0].saturating_sub(self.spent), self.left[1]]
    }

    pub fn has_person_run_out(&self) -> bool {
        self.is_timed() && self.spent >= self.left[0]
    }

    pub fn would_engine_run_out(&self, spent: Duration) -> bool {
        self.is_timed() && spent >= self.left[1]
    }

    /// Books what the person did at `progress`. Only a turn that `is_handed_over` gains time.
    pub fn end_persons_turn(&mut self, progress: usize, is_handed_over: bool) {
        self.earlier.push((progress, self.left));
        let spent = std::mem::take(&mut self.spent);
        self.left[0] = self.after(self.left[0], spent, is_handed_over);
    }

    pub fn end_engines_turn(&mut self, spent: Duration, is_handed_over: bool) {
        self.left[1] = self.after(self.left[1], spent, is_handed_over);
    }

    fn after(&self, left: Duration, spent: Duration, is_handed_over: bool) -> Duration {
        left.saturating_sub(spent) + if is_handed_over { self.increment } else { Duration::ZERO }
    }

    /// Gives back the time of all turns from `progress` on.
    pub fn rewind(&mut self, progress: usize) {
        while let Some((_, left)) = self.earlier.pop_if(|turn| turn.0 >= progress) {
            (self.left, self.spent) = (left, Duration::ZERO);
        }
    }

    /// The limits of the engine's turn, starting now.
    pub fn engines_limits(&self) -> Limits {
        let mut limits = Limits::turn(UNTIMED_TURN);
        if self.is_timed() {
            limits.turn = Some(TIMED_TURN);
            (limits.time_left, limits.increment) = (Some(self.left[1]), self.increment);
        }
        limits
    }
}
