//! The fading records that the history and the corrections keep, in slots that a hash picks.

/// The size of a perfect record.
pub const PERFECT: i32 = 1 << 13;

/// Changes shrink near the limit, so old lessons fade.
pub fn adjusted(record: i16, change: i32) -> i16 {
    let change = change.clamp(-PERFECT, PERFECT);
    record + (change - i32::from(record) * change.abs() / PERFECT) as i16
}

pub fn slot(feature: u64, slots: usize) -> usize {
    (scramble(feature) >> (u64::BITS - slots.ilog2())) as usize
}

pub fn scramble(bits: u64) -> u64 {
    (bits ^ bits >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}
