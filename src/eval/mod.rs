//! A position's value, as a sum over line patterns, and its moves' ratings, by tuple score.

pub mod machine;

use crate::game::Rule;
use crate::position::{Position, Shape, ShapeTable, Square, SquareSet};

pub const MAX_VALUE: i32 = 4_000;

/// Each pattern's worth on an empty square, to the side that moves and to the side that waits.
const MOVER: [i32; 12] = [0, 0, 0, 2, 3, 9, 12, 30, 28, 0, 60, 0];
const WAITER: [i32; 12] = [0, 0, 0, 2, 3, 8, 10, 22, 22, 0, 30, 0];
const TEMPO: i32 = 40;

/// Each shape's worth to each side to move.
pub struct Network(Vec<[i32; 2]>);

impl Network {
    pub fn built_in(rule: Rule, _: crate::game::Size) -> Self {
        let worth = ShapeTable::of(rule).infos().iter().map(|info| {
            let [black, white] = info.patterns.map(|pattern| pattern as usize);
            [MOVER[black] - WAITER[white], MOVER[white] - WAITER[black]]
        });
        Self(worth.collect())
    }

    fn add(&self, sums: &mut [i32; 2], shape: Shape, sign: i32) {
        (0..2).for_each(|side| sums[side] += sign * self.0[shape.index()][side]);
    }
}

pub struct Evaluator<'a> {
    network: &'a Network,
    /// For each ply, a hash and that position's sums.
    plies: Vec<(u64, [i32; 2])>,
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network, position: &Position, max_ply: usize) -> Self {
        let mut sums = [0; 2];
        let shapes = position.empty_squares().flat_map(|square| position.star(square));
        shapes.for_each(|shape| network.add(&mut sums, shape, 1));
        Self { network, plies: vec![(position.hash(), sums); max_ply + 1] }
    }

    pub fn value(&mut self, position: &Position) -> i32 {
        let known = (0..=position.ply()).rfind(|&ply| self.plies[ply].0 == position.hash_at(ply));
        for (ply, step) in position.steps().iter().enumerate().skip(known.unwrap_or(0)) {
            let mut sums = self.plies[ply].1;
            step.star.iter().for_each(|&shape| self.network.add(&mut sums, shape, -1));
            for change in step.changes() {
                self.network.add(&mut sums, change.before[usize::from(change.direction)], -1);
                self.network.add(&mut sums, change.after, 1);
            }
            self.plies[ply + 1] = (position.hash_at(ply + 1), sums);
        }
        let sum = self.plies[position.ply()].1[position.to_move() as usize];
        (sum / 2 + TEMPO).clamp(-MAX_VALUE, MAX_VALUE)
    }

    pub fn rate(
        &mut self,
        position: &Position,
        squares: &SquareSet,
        rated: &mut Vec<i32>,
        finish: impl Fn(Square, i32) -> i32,
    ) {
        rated.extend(squares.iter().map(|square| {
            let score = position.tuple_score(square) + 1;
            let whole = score.ilog2() as i32;
            finish(square, 256 * whole + ((256 * i64::from(score)) >> whole) as i32)
        }));
    }
}
