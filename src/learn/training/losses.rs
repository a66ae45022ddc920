//! How far the network is from its targets.

use std::ops::AddAssign;

/// Sums over samples. The cross-entropies are in nats.
#[derive(Clone, Copy, Default)]
pub struct Losses {
    pub value: f64,
    pub spread: f64,
    pub draws: f64,
    pub policy: f64,
    /// How often the policy's first move was the search's.
    pub hits: usize,
    pub samples: usize,
    /// The samples that have a best move.
    pub policy_samples: usize,
}

impl Losses {
    pub fn mean_value(&self) -> f64 {
        self.value / self.samples.max(1) as f64
    }

    pub fn mean_spread(&self) -> f64 {
        self.spread / self.samples.max(1) as f64
    }

    pub fn mean_draws(&self) -> f64 {
        self.draws / self.samples.max(1) as f64
    }

    pub fn mean_policy(&self) -> f64 {
        self.policy / self.policy_samples.max(1) as f64
    }

    pub fn accuracy(&self) -> f64 {
        self.hits as f64 / self.policy_samples.max(1) as f64
    }
}

impl AddAssign for Losses {
    fn add_assign(&mut self, other: Self) {
        self.value += other.value;
        self.spread += other.spread;
        self.draws += other.draws;
        self.policy += other.policy;
        self.hits += other.hits;
        self.samples += other.samples;
        self.policy_samples += other.policy_samples;
    }
}
