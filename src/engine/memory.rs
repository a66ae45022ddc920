//! How large the hash table is.

use super::Settings;
use crate::search::{Clock, Limits};

const MIB: u64 = 1 << 20;
/// All that the process needs besides the table, with room to spare.
const OVERHEAD: u64 = 24 * MIB;
const OVERHEAD_PER_THREAD: u64 = 2 * MIB;
const SMALLEST: u64 = MIB / 4;
/// The largest table that the engine chooses by itself.
const LARGEST_AUTOMATIC: u64 = 1024 * MIB;
/// The largest table without any word on memory, as in Gomocup's 350 MB.
const LARGEST_UNASKED: u64 = 256 * MIB;
const LARGEST: u64 = 16 * 1024 * MIB;

/// Room for the entries of a move's search: about half of its nodes leave one.
const BYTES_PER_NODE: u64 = 8;
const NODES_PER_MILLISECOND: u64 = 2_000;

/// The bytes that a search within `limits` can put to use. More would only miss the cache.
pub fn wanted_bytes(settings: &Settings, limits: &Limits) -> usize {
    let by_time = Clock::new(limits, 0).deadline().map(|time| {
        let nodes = time.as_millis() * u128::from(NODES_PER_MILLISECOND) * settings.threads as u128;
        nodes.try_into().unwrap_or(u64::MAX)
    });
    let by_depth = limits.depth.map(|depth| 1_000 << depth.min(40));
    let nodes = [by_time, by_depth, limits.nodes].into_iter().flatten().min().unwrap_or(u64::MAX);
    let largest = if settings.max_memory.is_some() { LARGEST_AUTOMATIC } else { LARGEST_UNASKED };
    let automatic = nodes.saturating_mul(BYTES_PER_NODE).min(largest).next_power_of_two();
    (automatic.max(SMALLEST) as usize).max(requested_bytes(settings)).min(allowed_bytes(settings))
}

/// The most bytes that the settings leave for the table.
pub fn allowed_bytes(settings: &Settings) -> usize {
    let overhead = OVERHEAD + OVERHEAD_PER_THREAD * settings.threads as u64;
    let spare = settings.max_memory.map(|memory| memory.saturating_sub(overhead));
    let allowed = spare.into_iter().chain(settings.hash_size).fold(LARGEST, u64::min);
    allowed.max(SMALLEST).try_into().unwrap_or(usize::MAX)
}

fn requested_bytes(settings: &Settings) -> usize {
    settings.hash_size.map_or(0, |_| allowed_bytes(settings))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    #[test]
    fn the_table_follows_the_thinking_time_within_the_memory_limit() {
        let mebibytes = |turn_ms, max_memory, hash_size| {
            let settings = Settings { max_memory, hash_size, ..Settings::default() };
            wanted_bytes(&settings, &Limits::turn(Duration::from_millis(turn_ms))) as u64 / MIB
        };
        assert_eq!(mebibytes(200, None, None), 4);
        assert_eq!(mebibytes(300_000, None, None), 256);
        assert_eq!(mebibytes(300_000, Some(70_000_000), None), 40);
        assert_eq!(mebibytes(200, None, Some(100 * MIB)), 100);
        assert_eq!(mebibytes(200, Some(70_000_000), Some(u64::MAX)), 40);
    }
}
