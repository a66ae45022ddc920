//! What the search has learned about its own evaluation. It lasts for a game, and all threads add
//! to it.

use super::Score;
use super::parameters::{Depth, PLY, Parameters};
use super::records::{PERFECT, adjusted, scramble, slot};
use crate::eval::MAX_VALUE;
use crate::position::{Position, Threat};
use std::sync::atomic::{AtomicI16, Ordering::Relaxed};

const CORRECTIONS: usize = 1 << 14;
/// Corrections are kept in these parts of a score point.
const CORRECTION_GRAIN: i32 = 32;

/// How far searches ended above the evaluation, by a hash of something that their positions share.
pub struct Corrections([AtomicI16; CORRECTIONS]);

impl Corrections {
    pub fn new() -> Box<Self> {
        Box::new(Self([const { AtomicI16::new(0) }; _]))
    }

    /// The network's `value`, moved by how it has erred in like positions.
    pub fn correct(&self, likeness: Likeness, parameters: &Parameters, value: Score) -> Score {
        let weights =
            [parameters.correction_last, parameters.correction_pair, parameters.correction_fours];
        let corrections = self.records(likeness).map(|record| i32::from(record.load(Relaxed)));
        let sum: i32 = corrections.iter().zip(weights).map(|(one, weight)| one * weight).sum();
        Score((value.0 + sum / (16 * CORRECTION_GRAIN)).clamp(-MAX_VALUE, MAX_VALUE))
    }

    /// A search of `depth` ended `error` points above the corrected evaluation.
    pub fn note_error(
        &self,
        likeness: Likeness,
        parameters: &Parameters,
        depth: Depth,
        error: i32,
    ) {
        let error = error.clamp(-parameters.correction_clip, parameters.correction_clip);
        let rate =
            parameters.correction_rate * (depth.min(parameters.correction_depth) + PLY) / PLY;
        let change = (error * CORRECTION_GRAIN * rate / 256).clamp(-PERFECT / 4, PERFECT / 4);
        for record in self.records(likeness) {
            // Of two changes at once one is lost, which costs less than a lock.
            record.store(adjusted(record.load(Relaxed), change), Relaxed);
        }
    }

    #[inline(always)]
    fn records(&self, Likeness(slots): Likeness) -> [&AtomicI16; 3] {
        slots.map(|slot| &self.0[usize::from(slot) % CORRECTIONS])
    }
}

/// The corrections that a position shares with others: by its last move, by its last two, and by
/// the fours that the opponent has in hand.
#[derive(Clone, Copy, Default)]
pub struct Likeness([u16; 3]);

impl Likeness {
    pub fn of(position: &Position) -> Self {
        let us = position.to_move();
        let [last, second] = [1, 2]
            .map(|back| position.earlier_move(back).map_or(0, |square| square.index() as u64 + 1));
        let fours = position.squares(!us, Threat::Four).words();
        let fours = fours.fold(1, |hash, (first, word)| scramble(hash ^ first as u64) ^ word);
        let features = [last, last << 12 | second | 1 << 30, scramble(fours)];
        Self(features.map(|feature| slot(feature ^ (us as u64) << 40, CORRECTIONS) as u16))
    }
}
