//! The threats on the board.

use super::square::{Square, SquareSet, bits};
use super::threat::Threat;

/// Which squares hold which threats, looked up either way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ThreatMap {
    pub masks: [u16; Square::COUNT],
    pub sets: [SquareSet; Threat::SLOTS],
}

impl ThreatMap {
    pub fn new() -> Self {
        Self { masks: [0; _], sets: Default::default() }
    }

    #[inline(always)]
    pub fn flip(&mut self, square: Square, mask: u16) {
        self.masks[square] ^= mask;
        bits(mask.into()).for_each(|slot| self.sets[slot % Threat::SLOTS].toggle(square));
    }
}
