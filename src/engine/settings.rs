//! What a user can change about the engine's play.

use crate::machine::Machine;
use anyhow::{Result, ensure};

/// Playing strength, from 1 (the bare tuple score) to 5 (full strength).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    pub const WEAKEST: Self = Self(1);
    pub const STRONGEST: Self = Self(5);

    pub fn new(number: i64) -> Result<Self> {
        ensure!((1..=5).contains(&number), "level {number} does not exist: use 1 to 5");
        Ok(Self(number as u8))
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// The point of [`Settings::strength`] that plays like it. Level 1 is off that scale.
    pub(crate) fn strength(self) -> u8 {
        [0, 22, 55, 82, Settings::FULL_STRENGTH][usize::from(self.0 - 1)]
    }

    /// Level 1 searches only where it is asked for a value, and then one move deep.
    pub(super) fn depth(self) -> Option<u32> {
        (self == Self::WEAKEST).then_some(1)
    }
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    pub level: Level,
    /// The handicap, with errors like a person's: from 0 to [`Settings::FULL_STRENGTH`]. Levels 2
    /// to 4 are points on this scale, and the lower of the two holds. It leaves analysis alone.
    pub strength: u8,
    /// Fixes every choice among equals. Without it, each engine varies its openings.
    pub seed: Option<u64>,
    pub book: bool,
    /// The score points that the engine gives up to avoid a draw, or takes less if negative. It
    /// leaves analysis alone.
    pub contempt: i32,
    /// Search threads, at most [`Settings::MAX_THREADS`].
    pub threads: usize,
    /// Bytes that the whole process may use.
    pub max_memory: Option<u64>,
    /// Bytes of hash table. Without it, the table is sized to the thinking time.
    pub hash_size: Option<u64>,
    /// Take an opening rule's decisions by chance, as a yardstick for those taken by search.
    pub(crate) random_opening: bool,
    /// The vector code. All kinds give the same moves, and differ in speed alone.
    pub(crate) machine: Machine,
}

impl Settings {
    pub const MAX_THREADS: usize = 64;
    pub const FULL_STRENGTH: u8 = 100;

    pub(super) fn playing_strength(&self) -> u8 {
        self.strength.min(self.level.strength())
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            level: Level::STRONGEST,
            strength: Self::FULL_STRENGTH,
            seed: None,
            book: true,
            contempt: 0,
            threads: 1,
            max_memory: None,
            hash_size: None,
            random_opening: false,
            machine: Machine::fastest(),
        }
    }
}
