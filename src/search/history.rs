//! What the search has learned about moves. It lasts for a game.

use super::lessons::Lessons;
use super::parameters::{Depth, PLY, Parameters};
use super::records::{faded, scramble};
use crate::position::{Position, Square};

/// Each earlier move has its window of records in a list this long. The windows overlap.
const FOLLOW_UPS: usize = 1 << 14;

/// The size of a perfect record.
const PERFECT: i32 = 1 << 13;

type Records = [i16; Square::COUNT];

#[derive(Clone)]
pub struct History {
    /// How often each move has lately been best, for each colour.
    moves: [Records; 2],
    /// Both colours' records of each move, weighed for each side to move. They are read far more
    /// often than they change.
    standings: [[i32; Square::COUNT]; 2],
    /// Like `moves`, after a certain move of the mover's own.
    follow_ups: [i16; FOLLOW_UPS + Square::COUNT],
    pub lessons: Lessons,
}

impl History {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            moves: [[0; _]; _],
            standings: [[0; _]; _],
            follow_ups: [0; _],
            lessons: Lessons::new(),
        })
    }

    /// What the history adds to the rating of each move.
    #[inline(always)]
    pub fn bonus(&self, position: &Position, parameters: &Parameters) -> impl Fn(Square) -> i32 {
        let us = position.to_move() as usize;
        let follow_ups: &Records = self.follow_ups[follow_ups_start(position)..]
            .first_chunk()
            .expect("the list is padded");
        let standings = &self.standings[us];
        move |square| {
            let records =
                standings[square] + i32::from(follow_ups[square]) * parameters.follow_up_weight;
            records >> PERFECT.ilog2()
        }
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
            let record = &mut self.moves[us][square];
            let before = std::mem::replace(record, adjusted(*record, change));
            let rise = i32::from(*record - before);
            self.standings[us][square] += rise * parameters.history_weight;
            self.standings[1 - us][square] += rise * parameters.opponent_history_weight;
            let record = &mut self.follow_ups[start + square.index()];
            *record = adjusted(*record, change * parameters.follow_up_gain);
        }
    }
}

/// Where the records start for the moves that follow the mover's last.
fn follow_ups_start(position: &Position) -> usize {
    let earlier = position.earlier_move(2).map_or(Square::COUNT, Square::index);
    let hash = scramble((2 * earlier + position.to_move() as usize) as u64);
    (hash >> (u64::BITS - FOLLOW_UPS.ilog2())) as usize
}

fn adjusted(record: i16, change: i32) -> i16 {
    faded::<PERFECT>(record.into(), change) as i16
}
