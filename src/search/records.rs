//! Fading records of how the search's guesses have turned out, each for the key of a situation.

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicI16, Ordering::Relaxed};

/// The hash of a situation. Its high bits pick a slot, and its low bits are its tag there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Key(pub u32);

const SLOT_BITS: u32 = 15;
const SLOTS: usize = 1 << SLOT_BITS;
const TAG_BITS: u32 = 6;
const TAG: i32 = (1 << TAG_BITS) - 1;
/// The furthest that a record gets from zero.
const LARGEST: i32 = i16::MAX as i32 >> TAG_BITS;
/// A smaller change is not worth the slot of another situation.
const NEWSWORTHY: i32 = 4;

impl Key {
    /// An unrelated key for each `case` of the situation.
    #[inline(always)]
    pub fn with(self, case: u64) -> Self {
        Self(self.0 ^ (scramble(case) >> u32::BITS) as u32)
    }

    /// The key whose slot is so many further on, and so likely in the cache with its neighbours.
    #[inline(always)]
    pub fn shifted(self, slots: usize) -> Self {
        Self(self.0.wrapping_add((slots as u32) << (u32::BITS - SLOT_BITS)))
    }

    #[inline(always)]
    fn slot(self) -> usize {
        (self.0 >> (u32::BITS - SLOT_BITS)) as usize
    }

    #[inline(always)]
    fn tag(self) -> i32 {
        self.0 as i32 & TAG
    }
}

/// Each slot has a record above its tag. Without tags, a long search would fill the slots with
/// records that mislead every new situation.
pub struct Records(Box<[AtomicI16; SLOTS]>);

impl Records {
    pub fn new() -> Self {
        Self::from_fn(|_| 0)
    }

    fn from_fn(entry: impl Fn(usize) -> i16) -> Self {
        let slots: Box<[_]> = (0..SLOTS).map(entry).map(AtomicI16::new).collect();
        Self(slots.try_into().expect("it has that length"))
    }

    #[inline(always)]
    pub fn find(&self, key: Key) -> Record<'_> {
        let slot = &self.0[key.slot()];
        Record { slot, entry: slot.load(Relaxed).into(), tag: key.tag() }
    }
}

/// A situation's slot, and what was in it.
pub struct Record<'a> {
    slot: &'a AtomicI16,
    entry: i32,
    tag: i32,
}

impl Record<'_> {
    /// Zero for a situation that is new, or forgotten.
    #[inline(always)]
    pub fn value(&self) -> i32 {
        select_unpredictable(self.is_known(), self.entry, 0) >> TAG_BITS
    }

    /// Of two threads' changes at once one is lost, which costs less than a lock.
    #[inline(always)]
    pub fn adjust(&self, change: i32) {
        let new = faded::<LARGEST>(self.value(), change) << TAG_BITS | self.tag;
        let takes_slot = self.is_known() | (change.abs() >= NEWSWORTHY);
        self.slot.store(select_unpredictable(takes_slot, new, self.entry) as i16, Relaxed);
    }

    #[inline(always)]
    fn is_known(&self) -> bool {
        (self.entry ^ self.tag) & TAG == 0
    }
}

impl Clone for Records {
    fn clone(&self) -> Self {
        Self::from_fn(|slot| self.0[slot].load(Relaxed))
    }
}

/// The `record` after a `change`. Changes shrink near the limit, so old lessons fade.
#[inline(always)]
pub fn faded<const LIMIT: i32>(record: i32, change: i32) -> i32 {
    let change = change.clamp(-LIMIT, LIMIT);
    record + change - record * change.abs() / LIMIT
}

#[inline(always)]
pub fn scramble(bits: u64) -> u64 {
    (bits ^ bits >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

#[cfg(test)]
mod tests {
    use super::*;

    const KEY: Key = Key(0xDEAD_BEEF);
    /// Has the same slot.
    const RIVAL: Key = Key(KEY.0 ^ 1);

    #[test]
    fn a_record_adds_up_its_changes_and_stays_within_its_bits() {
        let records = Records::new();
        let after = |change| {
            records.find(KEY).adjust(change);
            records.find(KEY).value()
        };
        assert_eq!(
            [10, -1, -30, 9_999, 400, -9_999, -1].map(after),
            [10, 9, -21, 511, 511, -511, -511]
        );
    }

    #[test]
    fn a_slot_answers_only_its_own_key_and_goes_to_a_rival_with_news() {
        let records = Records::new();
        records.find(KEY).adjust(-100);
        let after = |change| {
            records.find(RIVAL).adjust(change);
            [KEY, RIVAL].map(|key| records.clone().find(key).value())
        };
        assert_eq!([3, 20].map(after), [[-100, 0], [0, 20]]);
    }
}
