//! What the search has learned about moves and about its own evaluation. It lasts for a game.

use super::Score;
use super::parameters::{Depth, PLY, Parameters};
use crate::eval::MAX_VALUE;
use crate::game::Color;
use crate::position::{Position, Square};

/// The size of a perfect record.
pub const PERFECT: i32 = 1 << 13;
const CORRECTIONS: usize = 1 << 14;
/// Corrections are kept in these parts of a score point.
const CORRECTION_GRAIN: i32 = 32;

#[derive(Clone)]
pub struct History {
    /// How often each move has lately been best, for each colour.
    moves: [[i16; Square::COUNT]; 2],
    /// The move that last refuted each move, for each colour.
    counters: [[Option<Square>; Square::COUNT]; 2],
    /// How far searches ended above the evaluation, by a hash of something that their positions share.
    corrections: [i16; CORRECTIONS],
}

impl History {
    pub fn new() -> Box<Self> {
        Box::new(Self { moves: [[0; _]; _], counters: [[None; _]; _], corrections: [0; _] })
    }

    pub fn of_moves(&self, color: Color) -> &[i16; Square::COUNT] {
        &self.moves[color as usize]
    }

    pub fn counter(&self, position: &Position) -> Option<Square> {
        self.counters[position.to_move() as usize][position.earlier_move(1)?]
    }

    /// `best` cut off a search of `depth`, after the `failures` did not.
    pub fn note_cut_off(
        &mut self,
        position: &Position,
        depth: Depth,
        best: Square,
        failures: &[Square],
    ) {
        let (color, bonus) = (position.to_move() as usize, (depth * 150 / PLY).min(PERFECT / 4));
        // Changes shrink near the limit, so old lessons fade.
        let mut adjust = |square: Square, change: i32| {
            let record = &mut self.moves[color][square];
            *record += (change - i32::from(*record) * bonus / PERFECT) as i16;
        };
        adjust(best, bonus);
        failures.iter().for_each(|&failure| adjust(failure, -bonus));
        if let Some(last) = position.earlier_move(1) {
            self.counters[color][last] = Some(best);
        }
    }

    /// The network's `value`, moved by how it has erred in like positions.
    pub fn correct(&self, position: &Position, parameters: &Parameters, value: Score) -> Score {
        let weights = [
            parameters.correction_last,
            parameters.correction_pair,
            parameters.correction_own,
            parameters.correction_other,
            parameters.correction_second,
        ];
        let corrections = likenesses(position).map(|slot| i32::from(self.corrections[slot]));
        let sum: i32 = corrections.iter().zip(weights).map(|(one, weight)| one * weight).sum();
        Score((value.0 + sum / (16 * CORRECTION_GRAIN)).clamp(-MAX_VALUE, MAX_VALUE))
    }

    /// A search of `depth` ended `error` points above the corrected evaluation.
    pub fn note_error(
        &mut self,
        position: &Position,
        parameters: &Parameters,
        depth: Depth,
        error: i32,
    ) {
        let error = error.clamp(-parameters.correction_clip, parameters.correction_clip);
        let rate = parameters.correction_rate * (depth + PLY).min(8 * PLY) / PLY;
        let change = (error * CORRECTION_GRAIN * rate / 256).clamp(-PERFECT / 4, PERFECT / 4);
        for slot in likenesses(position) {
            let correction = &mut self.corrections[slot];
            *correction += (change - i32::from(*correction) * change.abs() / PERFECT) as i16;
        }
    }
}

/// The corrections that a position shares with others that have the same side to move.
fn likenesses(position: &Position) -> [usize; 5] {
    let us = position.to_move();
    let [last, second] = [1, 2]
        .map(|back| position.earlier_move(back).map_or(0, |square| square.index() as u64 + 1));
    let features = [
        last,
        last << 12 | second | 1 << 30,
        position.hash_of(us),
        position.hash_of(!us),
        second | 1 << 31,
    ];
    features.map(|feature| {
        let mixed = (feature ^ (us as u64) << 40).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (mixed >> (u64::BITS - CORRECTIONS.ilog2())) as usize
    })
}
