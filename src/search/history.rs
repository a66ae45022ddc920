//! What the search has learned about moves and about its own evaluation. It lasts for a game.

use super::Score;
use super::parameters::{Depth, PLY, Parameters};
use crate::eval::MAX_VALUE;
use crate::position::{Position, Square, Threat};

/// The size of a perfect record.
const PERFECT: i32 = 1 << 13;
/// Each earlier move has its window of records in a list this long. The windows overlap.
const FOLLOW_UPS: usize = 1 << 14;
const CORRECTIONS: usize = 1 << 14;
/// Corrections are kept in these parts of a score point.
const CORRECTION_GRAIN: i32 = 32;

type Records = [i16; Square::COUNT];

#[derive(Clone)]
pub struct History {
    /// How often each move has lately been best, for each colour.
    moves: [Records; 2],
    /// The same, after a certain move of the mover's own.
    follow_ups: [i16; FOLLOW_UPS + Square::COUNT],
    /// The move that last refuted each move, for each colour.
    counters: [[Option<Square>; Square::COUNT]; 2],
    /// How far searches ended above the evaluation, by a hash of something that their positions share.
    corrections: [i16; CORRECTIONS],
}

impl History {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            moves: [[0; _]; _],
            follow_ups: [0; _],
            counters: [[None; _]; _],
            corrections: [0; _],
        })
    }

    /// What the history adds to the rating of each move.
    #[inline(always)]
    pub fn bonus(&self, position: &Position, parameters: &Parameters) -> impl Fn(Square) -> i32 {
        let us = position.to_move() as usize;
        let follow_ups: &Records = self.follow_ups[follow_ups_start(position)..]
            .first_chunk()
            .expect("the list is padded");
        let (ours, theirs) = (&self.moves[us], &self.moves[1 - us]);
        move |square| {
            let records = i32::from(ours[square]) * parameters.history_weight
                + i32::from(theirs[square]) * parameters.opponent_history_weight
                + i32::from(follow_ups[square]) * parameters.follow_up_weight;
            records >> PERFECT.ilog2()
        }
    }

    /// The move that last refuted the opponent's last.
    pub fn counter(&self, position: &Position) -> Option<Square> {
        self.counters[position.to_move() as usize][position.earlier_move(1)?]
    }

    /// `best` cut off a search of `depth`, after the `failures` did not.
    pub fn note_cut_off(
        &mut self,
        position: &Position,
        parameters: &Parameters,
        depth: Depth,
        best: Square,
        failures: &[Square],
    ) {
        let step = parameters.history_step + depth * parameters.history_step_per_ply / PLY;
        let step = if failures.is_empty() { step * parameters.first_move_share / 16 } else { step };
        self.reward(position, parameters, step.min(PERFECT / 2), best, failures);
    }

    /// `four` begins a win.
    pub fn note_win(&mut self, position: &Position, parameters: &Parameters, four: Square) {
        self.reward(position, parameters, parameters.winning_step, four, &[]);
    }

    fn reward(
        &mut self,
        position: &Position,
        parameters: &Parameters,
        step: i32,
        best: Square,
        failures: &[Square],
    ) {
        let us = position.to_move() as usize;
        let start = follow_ups_start(position);
        let changes = failures.iter().map(|&failure| (failure, -step)).chain([(best, step)]);
        for (square, change) in changes {
            adjust(&mut self.moves[us][square], change);
            adjust(
                &mut self.follow_ups[start + square.index()],
                change * parameters.follow_up_gain,
            );
        }
        if let Some(last) = position.earlier_move(1) {
            self.counters[us][last] = Some(best);
        }
    }

    /// The network's `value`, moved by how it has erred in like positions.
    pub fn correct(&self, position: &Position, parameters: &Parameters, value: Score) -> Score {
        let weights =
            [parameters.correction_last, parameters.correction_pair, parameters.correction_fours];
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
        let rate =
            parameters.correction_rate * (depth.min(parameters.correction_depth) + PLY) / PLY;
        let change = (error * CORRECTION_GRAIN * rate / 256).clamp(-PERFECT / 4, PERFECT / 4);
        likenesses(position)
            .into_iter()
            .for_each(|slot| adjust(&mut self.corrections[slot], change));
    }
}

/// The corrections that a position shares with others: by its last move, by its last two, and by
/// the fours that the opponent has in hand.
fn likenesses(position: &Position) -> [usize; 3] {
    let us = position.to_move();
    let [last, second] = [1, 2]
        .map(|back| position.earlier_move(back).map_or(0, |square| square.index() as u64 + 1));
    let fours = position.squares(!us, Threat::Four).words();
    let fours = fours.fold(1, |hash, (first, word)| scramble(hash ^ first as u64) ^ word);
    let features = [last, last << 12 | second | 1 << 30, scramble(fours)];
    features.map(|feature| slot(feature ^ (us as u64) << 40, CORRECTIONS))
}

/// Where the records start for the moves that follow the mover's last.
fn follow_ups_start(position: &Position) -> usize {
    let earlier = position.earlier_move(2).map_or(Square::COUNT, Square::index);
    slot((2 * earlier + position.to_move() as usize) as u64, FOLLOW_UPS)
}

fn slot(feature: u64, slots: usize) -> usize {
    (scramble(feature) >> (u64::BITS - slots.ilog2())) as usize
}

fn scramble(bits: u64) -> u64 {
    (bits ^ bits >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

/// Changes shrink near the limit, so old lessons fade.
fn adjust(record: &mut i16, change: i32) {
    let change = change.clamp(-PERFECT, PERFECT);
    *record += (change - i32::from(*record) * change.abs() / PERFECT) as i16;
}
