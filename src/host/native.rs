//! A program with an operating system.

use std::hash::{BuildHasher, RandomState};
pub use std::time::Instant;

pub fn entropy() -> u64 {
    RandomState::new().hash_one(0)
}

/// Here another thread raises the search's own signal.
pub const fn is_stopped() -> bool {
    false
}
