//! How much of its time a move may use.

use super::{Limits, Line, Parameters};
use std::time::Duration;

/// Left unused of any limit, for writing the reply and for a late wake-up.
const SAFETY_MARGIN: Duration = Duration::from_millis(12);
/// A further share of the turn limit that is left unused, and its cap.
const SAFETY_DIVISOR: u32 = 20;
const MAX_SAFETY_MARGIN: Duration = Duration::from_millis(300);
/// Kept on the match clock for each move that the game could still take.
const RESERVE_PER_MOVE: Duration = Duration::from_millis(3);
/// A move's even share of the match clock is this fraction of what is left.
const MOVES_TO_PLAN_FOR: u32 = 16;
/// An unsettled search may take this many shares.
const MOST_SHARES: u32 = 4;

#[derive(Clone, Copy, Debug)]
pub struct Clock {
    limits: Limits,
    /// The search stops here, wherever it is.
    deadline: Option<Duration>,
    /// This move's share of the match clock.
    share: Option<Duration>,
}

impl Clock {
    pub fn new(limits: &Limits, empty_squares: usize) -> Self {
        let turn = limits.turn.map(|turn| {
            let margin = (SAFETY_MARGIN + turn / SAFETY_DIVISOR).min(MAX_SAFETY_MARGIN);
            turn - margin.min(turn / 2)
        });
        let reserve_per_move = RESERVE_PER_MOVE.saturating_sub(limits.increment);
        let reserve = SAFETY_MARGIN + reserve_per_move * (empty_squares as u32 / 2);
        let usable = limits.time_left.map(|left| left.saturating_sub(reserve));
        let share = usable.map(|usable| {
            (usable / MOVES_TO_PLAN_FOR).saturating_add(limits.increment / 4 * 3).min(usable / 2)
        });
        let most =
            usable.zip(share).map(|(all, share)| share.saturating_mul(MOST_SHARES).min(all / 2));
        Self { limits: *limits, deadline: turn.into_iter().chain(most).min(), share }
    }

    /// The longest the search may run.
    pub fn deadline(&self) -> Option<Duration> {
        self.deadline
    }

    /// Whether a search that has made `nodes` must stop.
    pub fn is_out(&self, nodes: u64) -> bool {
        self.deadline.is_some_and(|deadline| self.limits.time_taken(nodes) >= deadline)
    }

    /// Whether to save the match clock rather than start another iteration. A binding turn
    /// limit is used to the end, since that time cannot be saved.
    pub fn has_had(&self, percent_of_share: u32, nodes: u64) -> bool {
        let due = self.share.map(|share| (share / 100).saturating_mul(percent_of_share));
        due.is_some_and(|due| self.limits.time_taken(nodes) >= due)
    }
}

/// How settled the best move and its score are.
#[derive(Default)]
pub struct Trend {
    stable_iterations: i32,
    /// A fading sum of the score's recent falls.
    fall: i32,
}

impl Trend {
    pub fn record(&mut self, previous: &Line, latest: &Line) {
        let same_move = previous.moves[0] == latest.moves[0];
        self.stable_iterations = if same_move { self.stable_iterations + 1 } else { 0 };
        self.fall = self.fall / 2 + (previous.score.0 - latest.score.0).clamp(0, 100);
    }

    pub fn percent_of_share(&self, tuned: &Parameters) -> u32 {
        let percent = tuned.unsettled_share
            - tuned.share_per_stable_iteration * self.stable_iterations.min(8)
            + tuned.share_per_fall * self.fall / 100;
        percent.max(0) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn deadline(turn_ms: Option<u64>, left_ms: Option<u64>, empty_squares: usize) -> Duration {
        let mut limits = Limits::none();
        limits.turn = turn_ms.map(Duration::from_millis);
        limits.time_left = left_ms.map(Duration::from_millis);
        Clock::new(&limits, empty_squares).deadline().unwrap()
    }

    #[test]
    fn most_of_a_binding_turn_limit_is_used() {
        for turn in [100, 200, 5_000, 300_000] {
            let used = deadline(Some(turn), Some(i32::MAX as u64), 200).as_millis() as u64;
            assert!(used < turn && used >= turn * 8 / 10, "{used} of {turn}");
        }
        assert_eq!(deadline(Some(0), None, 200), Duration::ZERO);
    }

    #[test]
    fn a_match_clock_lasts_until_the_board_is_full_even_at_the_deadline_every_move() {
        for start in [2_000, 10_000, 120_000] {
            let mut left: u64 = start;
            for empty_squares in (1..=400).rev().step_by(2) {
                let used = deadline(Some(5_000), Some(left), empty_squares).as_millis() as u64;
                left = left.checked_sub(used + 2).expect("the clock holds");
            }
        }
    }

    #[test]
    fn the_largest_limits_do_not_overflow() {
        let most = Some(Duration::MAX);
        let limits =
            Limits { turn: most, time_left: most, increment: Duration::MAX, ..Limits::none() };
        let clock = Clock::new(&limits, 225);
        assert!(!clock.is_out(0) && !clock.has_had(1_000, 0));
    }

    #[test]
    fn a_clock_that_runs_on_nodes_ignores_the_time() {
        let nodes_per_second = 1_000.try_into().ok();
        let limits = Limits { nodes_per_second, ..Limits::turn(Duration::from_secs(10)) };
        let clock = Clock::new(&limits, 225);
        assert!(!clock.is_out(9_699) && clock.is_out(9_700));
    }
}
