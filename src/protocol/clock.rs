//! The manager's limits, and the match clock between its reports.

use super::info::FOREVER;
use crate::engine::Limits;
use std::time::{Duration, Instant};

/// The thinking time when nothing else limits a search.
const DEFAULT_TURN: Duration = Duration::from_secs(1);

/// Gomocup counts the loading of the program against its first move, and the program cannot see
/// how long that took. The first move gives up a tenth of its time for it, up to this much.
const MAX_LOADING: Duration = Duration::from_millis(250);

#[derive(Debug, Default)]
pub struct Clock {
    pub turn: Option<Duration>,
    pub increment: Duration,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    whole_match: Option<Duration>,
    /// `time_left`, if it was sent since the last move.
    reported: Option<Duration>,
    /// What the last move left, for a manager that does not report before every move.
    reckoned: Option<Duration>,
    last_move: Option<Instant>,
}

impl Clock {
    pub fn set_match(&mut self, whole_match: Option<Duration>) {
        self.whole_match = whole_match;
        self.new_game();
    }

    pub fn set_time_left(&mut self, time_left: Duration) {
        self.reported = Some(time_left);
    }

    /// A fresh report survives, since Yixin-Board sends `START` between it and the position.
    pub fn new_game(&mut self) {
        self.reckoned = None;
    }

    /// The limits of a move asked for at `received`. A request that had to wait for the move
    /// before it is timed from that move.
    pub fn limits(&self, received: Instant) -> Limits {
        let time_left = self.reported.or(self.reckoned).or(self.whole_match);
        let time_left = time_left.filter(|&left| left < FOREVER);
        let unlimited = time_left.is_none() && self.depth.is_none() && self.nodes.is_none();
        let after_loading = |time: Duration| match self.last_move {
            None => time - MAX_LOADING.min(time / 10),
            Some(_) => time,
        };
        Limits {
            started: self.last_move.map_or(received, |last_move| last_move.max(received)),
            turn: self.turn.map(after_loading).or(unlimited.then_some(DEFAULT_TURN)),
            time_left: time_left.map(after_loading),
            increment: self.increment,
            depth: self.depth,
            nodes: self.nodes,
            nodes_per_second: None,
        }
    }

    /// Charges the move made under `limits`, which ended at `now`.
    pub fn charge(&mut self, limits: &Limits, now: Instant) {
        let spent = now - limits.started;
        self.reckoned = limits.time_left.map(|left| left.saturating_sub(spent) + self.increment);
        self.reported = None;
        self.last_move = Some(now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ms(ms: u64) -> Duration {
        Duration::from_millis(ms)
    }

    #[test]
    fn the_default_second_applies_only_without_any_limit() {
        let turn = |clock: Clock| clock.limits(Instant::now()).turn;
        assert_eq!(turn(Clock::default()), Some(ms(1000)));
        assert_eq!(turn(Clock { reported: Some(FOREVER), ..Clock::default() }), Some(ms(1000)));
        assert_eq!(turn(Clock { nodes: Some(1), ..Clock::default() }), None);
        assert_eq!(turn(Clock { depth: Some(1), ..Clock::default() }), None);
        assert_eq!(turn(Clock { whole_match: Some(ms(9000)), ..Clock::default() }), None);
    }

    #[test]
    fn only_the_first_move_pays_for_loading() {
        let now = Instant::now();
        for (turn, first_turn) in [(0, 0), (200, 180), (5000, 4750)] {
            let mut clock = Clock { turn: Some(ms(turn)), ..Clock::default() };
            let first = clock.limits(now);
            assert_eq!(first.turn, Some(ms(first_turn)));
            clock.charge(&first, now);
            assert_eq!(clock.limits(now).turn, Some(ms(turn)));
        }
    }

    #[test]
    fn the_match_clock_runs_down_between_reports() {
        let now = Instant::now();
        let mut clock = Clock { increment: ms(100), last_move: Some(now), ..Clock::default() };
        clock.set_match(Some(ms(9000)));
        clock.charge(&clock.limits(now), now + ms(600));
        let queued = clock.limits(now);
        assert_eq!((queued.started, queued.time_left), (now + ms(600), Some(ms(8500))));

        clock.new_game();
        assert_eq!(clock.limits(now).time_left, Some(ms(9000)));
        clock.set_time_left(ms(700));
        clock.new_game();
        assert_eq!(clock.limits(now).time_left, Some(ms(700)));
    }
}
