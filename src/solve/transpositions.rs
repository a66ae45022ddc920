//! What the solver's threads know about positions. Any of it may be forgotten, and found again.

use super::puzzle::Mode;
use crate::game::Color;
use crate::machine;
use crate::position::{Position, Square};
use crate::random::Random;
use std::sync::atomic::{AtomicU16, AtomicU64, Ordering::Relaxed};

/// A proof number: a guess at the work that it would still take to prove the attacker's win.
pub type Cost = f32;

/// Where the table holds what is known of `attacker`'s win. Wins by fours are under the bare hash.
pub fn key(position: &Position, attacker: Color, mode: Mode) -> u64 {
    position.hash() ^ Random::stream(mode as u64, attacker as u64).bits()
}

/// What is known about a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    pub cost: Cost,
    /// The attacker's winning move.
    pub best: Option<Square>,
    /// The length of a proof's main line, or the length within which fours are known to fail.
    pub plies: u16,
}

impl Entry {
    pub const REFUTED: Self = Self { cost: Cost::INFINITY, best: None, plies: 0 };
    /// An open position's cost stays below this, so that it never overflows into a refutation.
    const HIGHEST_COST: Cost = 1e30;

    pub fn proved(best: Option<Square>, plies: u16) -> Self {
        Self { cost: 0.0, best, plies }
    }

    pub fn open(cost: Cost) -> Self {
        Self { cost: cost.clamp(Cost::MIN_POSITIVE, Self::HIGHEST_COST), best: None, plies: 0 }
    }

    pub fn is_proved(self) -> bool {
        self.cost == 0.0
    }

    pub fn is_refuted(self) -> bool {
        self.cost == Cost::INFINITY
    }

    pub fn is_settled(self) -> bool {
        self.is_proved() || self.is_refuted()
    }

    /// From the low end: cost 32 bits, move 11, plies 11, worth 10.
    fn pack(self, worth: u64) -> u64 {
        u64::from(self.cost.to_bits())
            | u64::from(pack_move(self.best)) << 32
            | u64::from(self.plies.min(MAX_PLIES)) << 43
            | worth << WORTH_SHIFT
    }

    fn unpack(data: u64) -> Self {
        Self {
            cost: Cost::from_bits(data as u32),
            best: unpack_move((data >> 32) as u16),
            plies: (data >> 43) as u16 & MAX_PLIES,
        }
    }
}

/// More than any board has room for.
pub const MAX_PLIES: u16 = (1 << 11) - 1;
const WORTH_SHIFT: u32 = 54;
/// A proof is read back when the search is over, so it outlasts a failure of equal work.
const PROOF_WORTH: u64 = 4;
const HINTS: usize = 1 << 14;

fn pack_move(square: Option<Square>) -> u16 {
    square.map_or(0, |square| (Square::COUNT + square.index()) as u16)
}

fn unpack_move(bits: u16) -> Option<Square> {
    (usize::from(bits) & Square::COUNT != 0).then_some(Square::from_index(bits.into()))
}

/// The key xor the data, then the data. A slot torn between two threads matches no key.
type Slot = [AtomicU64; 2];

#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub struct Transpositions {
    buckets: Vec<Bucket>,
    /// Moves that have won in like positions.
    hints: Vec<AtomicU16>,
}

impl Transpositions {
    pub fn new(bytes: usize) -> Self {
        let buckets = (0..(bytes / size_of::<Bucket>()).max(1)).map(|_| Bucket::default());
        Self { buckets: buckets.collect(), hints: (0..HINTS).map(|_| AtomicU16::new(0)).collect() }
    }

    pub fn bytes(&self) -> usize {
        self.buckets.len() * size_of::<Bucket>()
    }

    /// Moves every entry to a table of another size.
    pub fn resize(&mut self, bytes: usize) {
        let old = std::mem::replace(self, Self::new(bytes));
        for (key, data) in old.buckets.iter().flat_map(|bucket| &bucket.0).map(read) {
            if data != 0 {
                self.write(key, data);
            }
        }
        self.hints = old.hints;
    }

    pub fn prefetch(&self, key: u64) {
        machine::prefetch(self.bucket(key));
    }

    #[inline]
    pub fn probe(&self, key: u64) -> Option<Entry> {
        let found = self.bucket(key).iter().map(read).find(|slot| slot.0 == key && slot.1 != 0);
        found.map(|(_, data)| Entry::unpack(data))
    }

    /// Notes an entry that took `nodes` to find. The cheapest entries are the first to go.
    pub fn store(&self, key: u64, entry: Entry, nodes: u64) {
        let worth = u64::from((nodes + 2).ilog2()) + PROOF_WORTH * u64::from(entry.is_proved());
        self.write(key, entry.pack(worth));
    }

    pub fn hint(&self, likeness: u64) -> Option<Square> {
        unpack_move(self.hints[likeness as usize % HINTS].load(Relaxed))
    }

    pub fn note_hint(&self, likeness: u64, square: Square) {
        self.hints[likeness as usize % HINTS].store(pack_move(Some(square)), Relaxed);
    }

    fn write(&self, key: u64, data: u64) {
        let claim = |slot: &&Slot| {
            let (held_key, held) = read(slot);
            (held_key != key, held >> WORTH_SHIFT)
        };
        let slot = self.bucket(key).iter().min_by_key(claim).expect("a bucket has slots");
        let (held_key, held) = read(slot);
        // A position keeps the worth of its longest visit, and a proof gives way only to another.
        let worth = if held_key == key { held.max(data) } else { data } >> WORTH_SHIFT;
        let is_proof = |data| data != 0 && Entry::unpack(data).is_proved();
        if held_key != key || !is_proof(held) || is_proof(data) {
            let data = Entry::unpack(data).pack(worth);
            slot[0].store(key ^ data, Relaxed);
            slot[1].store(data, Relaxed);
        }
    }

    #[inline]
    fn bucket(&self, key: u64) -> &[Slot; 4] {
        &self.buckets[crate::machine::spread(key, self.buckets.len())].0
    }
}

#[inline]
fn read([check, data]: &Slot) -> (u64, u64) {
    let data = data.load(Relaxed);
    (check.load(Relaxed) ^ data, data)
}
