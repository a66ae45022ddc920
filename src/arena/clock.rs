//! How long an engine may think, and in how much memory.

use super::Info;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::time::Duration;

/// What `INFO time_left` says in a game without a match clock.
const UNLIMITED_MS: u128 = i32::MAX as u128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Control {
    pub turn_ms: u32,
    pub match_ms: Option<u32>,
    pub increment_ms: u32,
    /// How far an engine may overrun a turn, and its match clock in all.
    pub margin_ms: u32,
    pub nodes: Option<u64>,
    pub depth: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub memory_mb: Option<u32>,
}

impl Control {
    pub fn memory_bytes(self) -> Option<u64> {
        self.memory_mb.map(|megabytes| u64::from(megabytes) << 20)
    }

    /// The settings that tell an engine these limits.
    pub fn info(self) -> impl Iterator<Item = Info> {
        let increment = (self.increment_ms > 0).then_some(self.increment_ms);
        let settings = [
            Some(Info::new("timeout_turn", self.turn_ms)),
            Some(Info::new("timeout_match", self.match_ms.unwrap_or(0))),
            increment.map(|increment| Info::new("time_increment", increment)),
            self.nodes.map(|nodes| Info::new("max_node", nodes)),
            self.depth.map(|depth| Info::new("max_depth", depth)),
            self.memory_bytes().map(|bytes| Info::new("max_memory", bytes)),
        ];
        settings.into_iter().flatten()
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(nodes) = self.nodes {
            write!(f, "{nodes} nodes, ")?;
        }
        if let Some(depth) = self.depth {
            write!(f, "depth {depth}, ")?;
        }
        if let Some(match_ms) = self.match_ms {
            write!(f, "{match_ms}+{} ms a game, ", self.increment_ms)?;
        }
        write!(f, "up to {} ms a move", self.turn_ms)?;
        self.memory_mb.map_or(Ok(()), |megabytes| write!(f, ", {megabytes} MB"))
    }
}

/// One engine's clock in one game.
pub struct Clock {
    control: Control,
    /// What is left of the match clock and the margin together.
    budget: Option<Duration>,
}

impl Clock {
    pub fn new(control: Control) -> Self {
        let budget = control.match_ms.map(|match_ms| ms(match_ms) + ms(control.margin_ms));
        Self { control, budget }
    }

    /// The `INFO time_left` for the next move. The margin is kept from the engine.
    pub fn info(&self) -> Info {
        let left = |budget: Duration| budget.saturating_sub(ms(self.control.margin_ms)).as_millis();
        Info::new("time_left", self.budget.map_or(UNLIMITED_MS, left).min(UNLIMITED_MS))
    }

    /// The longest that the next move may take without losing the game.
    pub fn allowance(&self) -> Duration {
        let turn = ms(self.control.turn_ms) + ms(self.control.margin_ms);
        self.budget.map_or(turn, |budget| budget.min(turn))
    }

    pub fn charge(&mut self, time: Duration) {
        if let Some(budget) = &mut self.budget {
            *budget = budget.saturating_sub(time) + ms(self.control.increment_ms);
        }
    }
}

fn ms(milliseconds: u32) -> Duration {
    Duration::from_millis(milliseconds.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_margin_extends_every_turn_but_the_match_clock_only_once() {
        let mut clock = Clock::new(Control {
            turn_ms: 600,
            match_ms: Some(1000),
            increment_ms: 10,
            margin_ms: 100,
            nodes: None,
            depth: None,
            memory_mb: None,
        });
        for (left, allowance, used) in [(1000, 700, 650), (360, 460, 440), (0, 30, 0)] {
            assert_eq!(clock.info(), Info::new("time_left", left));
            assert_eq!(clock.allowance(), ms(allowance));
            clock.charge(ms(used));
        }
    }
}
