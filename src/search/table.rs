//! The transposition table, shared between threads and kept between moves.

use super::Score;
use super::parameters::{Depth, PLY};
use crate::eval::Evaluation;
use crate::machine;
use crate::position::Square;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Lower,
    Upper,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub score: Score,
    pub bound: Bound,
    pub depth: Depth,
    pub evaluation: Evaluation,
    pub best: Option<Square>,
}

impl Entry {
    pub fn is_at_least(&self, score: Score) -> bool {
        self.bound != Bound::Upper && self.score >= score
    }

    pub fn is_at_most(&self, score: Score) -> bool {
        self.bound != Bound::Lower && self.score <= score
    }

    /// A proof holds at any depth.
    pub fn is_proof(&self) -> bool {
        self.is_at_least(Score::LEAST_WIN) || self.is_at_most(-Score::LEAST_WIN)
    }

    /// Whether this proves more than a search that came to `score`: pruning can lose sight of a
    /// five, or of the fastest way to it.
    pub fn overrules(&self, score: Score) -> bool {
        self.is_at_least(Score::LEAST_WIN.max(score + 1))
            || self.is_at_most((-Score::LEAST_WIN).min(score - 1))
    }

    /// Whether to keep this rather than a newer entry for the same position.
    fn outranks(&self, newer: &Self) -> bool {
        if self.is_proof() || newer.is_proof() {
            return !newer.is_proof() || self.overrules(newer.score);
        }
        self.depth > newer.depth + 3 * PLY && (newer.bound != Bound::Exact || newer.depth == 0)
    }

    /// How much search it would take to find again. A long proof has served a deep search, whatever
    /// depth was left where it was found.
    fn cost(&self) -> Depth {
        let plies = self.score.plies_to_five().filter(|_| self.is_proof()).unwrap_or(0);
        self.depth.max(plies as Depth * PLY / 2)
    }

    /// From the low end: score 16 bits, evaluation 16, move 11, bound 2, depth 13, age 6.
    fn pack(self, age: u8) -> u64 {
        u64::from(self.score.0 as u16)
            | u64::from(self.evaluation.pack() as u16) << 16
            | self.best.map_or(0, |best| (Square::COUNT + best.index()) as u64) << 32
            | (self.bound as u64) << 43
            | (self.depth.clamp(0, MAX_STORED_DEPTH) as u64) << 45
            | u64::from(age) << AGE_SHIFT
    }

    fn unpack(data: u64) -> Self {
        let best = (data >> 32) as usize;
        Self {
            score: Score((data as i16).into()),
            evaluation: Evaluation::unpack((data >> 16) as i16),
            best: (best & Square::COUNT != 0).then_some(Square::from_index(best)),
            bound: [Bound::Lower, Bound::Upper, Bound::Exact, Bound::Exact]
                [(data >> 43) as usize % 4],
            depth: (data >> 45) as Depth & MAX_STORED_DEPTH,
        }
    }
}

const MAX_STORED_DEPTH: Depth = (1 << 13) - 1;
const AGE_SHIFT: u32 = 58;
const AGES: u8 = 64;

/// The hash xor the data, then the data. A slot torn between two threads matches no hash.
type Slot = [AtomicU64; 2];
const SLOTS_PER_BUCKET: usize = 4;
const BUCKET_BYTES: usize = SLOTS_PER_BUCKET * size_of::<Slot>();

const ALWAYS_AVAILABLE: usize = 1 << 20;
/// Bytes to leave for the stacks and positions of a search.
const HEADROOM: usize = 16 << 20;

pub struct Table {
    words: Box<[AtomicU64]>,
    /// The first word that starts a cache line.
    first_word: usize,
    buckets: usize,
    age: u8,
    /// Mixed into every hash, so that a search sees only the entries of those with its key.
    key: u64,
}

impl Table {
    /// An empty table. Its pages cost nothing until they are used. It is halved until the
    /// allocator has room for it, and for the rest of a search.
    pub fn new(bytes: usize) -> Self {
        let mut buckets = (bytes / BUCKET_BYTES).max(1);
        while buckets * BUCKET_BYTES > ALWAYS_AVAILABLE
            && !machine::has_room_for(buckets * BUCKET_BYTES + HEADROOM)
        {
            buckets /= 2;
        }
        let words = machine::zeroed_words((buckets + 1) * 2 * SLOTS_PER_BUCKET);
        Self {
            first_word: words.as_ptr().align_offset(BUCKET_BYTES),
            words,
            buckets,
            age: 0,
            key: 0,
        }
    }

    pub fn bytes(&self) -> usize {
        self.buckets * BUCKET_BYTES
    }

    /// Marks all entries as older than those of the coming search.
    pub fn begin_search(&mut self, key: u64) {
        (self.age, self.key) = ((self.age + 1) % AGES, key);
    }

    pub fn prefetch(&self, hash: u64) {
        machine::prefetch(&self.bucket(hash ^ self.key)[0]);
    }

    /// The entry for a position `ply` moves from the root.
    #[inline]
    pub fn probe(&self, hash: u64, ply: usize) -> Option<Entry> {
        let hash = hash ^ self.key;
        let mut slots = self.bucket(hash).iter().map(read);
        let (_, data) = slots.find(|&(key, data)| key == hash && data != 0)?;
        let entry = Entry::unpack(data);
        Some(Entry { score: entry.score.delayed_by(ply as i32), ..entry })
    }

    #[inline]
    pub fn store(&self, hash: u64, ply: usize, mut entry: Entry) {
        let hash = hash ^ self.key;
        let bucket = self.bucket(hash);
        let age_of = |data: u64| self.age.wrapping_sub((data >> AGE_SHIFT) as u8) % AGES;
        let worth = |slot: &&Slot| {
            let (_, data) = read(slot);
            Entry::unpack(data).cost() - 4 * PLY * Depth::from(age_of(data))
        };
        // Slots fill up in order, so none after an empty one has the position.
        let is_own_or_empty =
            |slot: &&Slot| matches!(read(slot), (key, data) if key == hash || data == 0);
        let slot = bucket.iter().find(is_own_or_empty).or_else(|| bucket.iter().min_by_key(worth));
        let slot = slot.expect("a bucket has slots");

        entry.score = entry.score.delayed_by(-(ply as i32));
        let (key, old_data) = read(slot);
        if key == hash {
            let old = Entry::unpack(old_data);
            if old.outranks(&entry) {
                return;
            }
            entry.best = entry.best.or(old.best);
        }
        let data = entry.pack(self.age);
        slot[0].store(hash ^ data, Relaxed);
        slot[1].store(data, Relaxed);
    }

    #[inline]
    fn bucket(&self, hash: u64) -> &[Slot; SLOTS_PER_BUCKET] {
        let index = machine::spread(hash, self.buckets);
        let start = self.first_word + index * 2 * SLOTS_PER_BUCKET;
        self.words[start..].as_chunks().0.first_chunk().expect("the bucket is in the table")
    }
}

/// A slot's hash and data.
fn read([check, data]: &Slot) -> (u64, u64) {
    let data = data.load(Relaxed);
    (check.load(Relaxed) ^ data, data)
}

#[cfg(test)]
mod tests {
    use super::*;

    const ENTRY: Entry = Entry {
        score: Score(-77),
        bound: Bound::Upper,
        depth: 9 * PLY,
        evaluation: Evaluation::unpack(-23_997),
        best: Some(Square::from_index(1023)),
    };

    #[test]
    fn an_entry_comes_back_whole_and_only_for_its_own_hash() {
        let table = Table::new(0);
        table.store(42, 3, ENTRY);
        assert_eq!(table.probe(42, 7), Some(ENTRY));
        assert_eq!(table.probe(43, 7), None);
        assert_eq!(table.probe(0, 0), None);
    }

    #[test]
    fn an_entry_is_seen_only_under_the_key_that_it_was_stored_with() {
        let mut table = Table::new(0);
        table.store(42, 3, ENTRY);
        let seen = [7, 0].map(|key| {
            table.begin_search(key);
            table.probe(42, 3)
        });
        assert_eq!(seen, [None, Some(ENTRY)]);
    }

    #[test]
    fn a_win_is_counted_from_the_position_it_was_found_in() {
        let table = Table::new(0);
        table.store(42, 4, Entry { score: Score::win_in(9), bound: Bound::Lower, ..ENTRY });
        assert_eq!(table.probe(42, 2).unwrap().score, Score::win_in(7));
    }

    #[test]
    fn a_proof_gives_way_only_to_a_faster_one() {
        for (bound, sign) in [(Bound::Lower, 1), (Bound::Upper, -1)] {
            let five_in = |plies| Score(sign * Score::win_in(plies).0);
            let table = Table::new(0);
            let score_after = |score, bound| {
                table.store(42, 2, Entry { score, bound, ..ENTRY });
                table.probe(42, 2).unwrap().score
            };
            assert_eq!(score_after(five_in(15), bound), five_in(15));
            assert_eq!(score_after(five_in(17), Bound::Exact), five_in(15));
            assert_eq!(score_after(Score(500), Bound::Exact), five_in(15));
            assert_eq!(score_after(five_in(13), bound), five_in(13));
        }
    }

    #[test]
    fn a_full_bucket_gives_up_its_shallowest_entry() {
        let table = Table::new(0);
        for (hash, plies) in [(1, 5), (2, 1), (3, 7), (4, 6), (5, 2)] {
            table.store(hash, 0, Entry { depth: plies * PLY, ..ENTRY });
        }
        let kept: Vec<u64> = (1..=5).filter(|&hash| table.probe(hash, 0).is_some()).collect();
        assert_eq!(kept, [1, 3, 4, 5]);
    }
}
