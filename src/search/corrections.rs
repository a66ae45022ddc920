//! What the search has learned about its own evaluation. It lasts for a game, and all threads add
//! to it.

use super::parameters::{Depth, PLY, Parameters};
use super::records::{Key, Records};
use super::surroundings::{Reach, Surroundings};
use crate::position::Position;

/// Corrections are kept in these parts of a score point.
const GRAIN: i32 = 2;

/// How far searches ended above the evaluation, by the key of something that their positions share.
pub struct Corrections(Records);

impl Corrections {
    pub fn new() -> Self {
        Self(Records::new())
    }

    /// How far the network has fallen short in like positions.
    #[inline(always)]
    pub fn of(&self, Likeness(keys): Likeness, tuned: &Parameters) -> i32 {
        let weights = [
            tuned.correction_last,
            tuned.correction_last_wide,
            tuned.correction_second,
            tuned.correction_third,
            tuned.correction_fourth,
        ];
        let sum: i32 =
            keys.iter().zip(weights).map(|(&key, weight)| self.0.find(key).value() * weight).sum();
        sum / (16 * GRAIN)
    }

    /// A search of `depth` ended `error` points above the corrected evaluation.
    pub fn note_error(
        &self,
        Likeness(keys): Likeness,
        tuned: &Parameters,
        depth: Depth,
        error: i32,
    ) {
        let error = error.clamp(-tuned.correction_clip, tuned.correction_clip);
        let rate = tuned.correction_rate * (depth.min(tuned.correction_depth) + PLY) / PLY;
        let change = (error * GRAIN * rate + 128).div_euclid(256);
        keys.into_iter().for_each(|key| self.0.find(key).adjust(change));
    }
}

/// The corrections that a position shares with others: by the surroundings of its last four moves.
#[derive(Clone, Copy, Default)]
pub struct Likeness([Key; 5]);

impl Likeness {
    #[inline(always)]
    pub fn of(position: &Position, surroundings: &Surroundings) -> Self {
        let us = position.to_move();
        let around = |plies: usize, reach, is_threatened: bool| {
            let case = 4 * plies as u64 + 2 * u64::from(is_threatened) + us as u64;
            surroundings.of_earlier(position, plies, reach).with(case)
        };
        Self([
            around(1, Reach::Near, position.is_threatened()),
            around(1, Reach::Wide, position.is_threatened()),
            around(2, Reach::Near, false),
            around(3, Reach::Near, false),
            around(4, Reach::Near, false),
        ])
    }
}
