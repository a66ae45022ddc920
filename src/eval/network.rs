//! Weights laid out for one rule and for vector code, and the arithmetic on them.

use super::Weights;
use super::architecture::*;
use super::machine::{Lanes, Machine, Row, WIDTH};
use crate::game::{Color, Rule};
use crate::position::{Shape, ShapeInfo, ShapeTable, Star};
use std::array::from_fn;

pub struct Network {
    pub machine: Machine,
    /// Indexed by shape.
    rows: Vec<Row>,
    /// For each side to move.
    pub(super) heads: Box<[Head; 2]>,
}

impl Network {
    pub fn new(weights: &Weights, rule: Rule) -> Self {
        let (layouts, classes) = (weights.numbers.layouts(), weights.numbers.classes());
        let view = |info: &ShapeInfo, color| {
            let View { layout, class, tuple_channel } = View::new(info, color, color);
            let mut channels = match class {
                Some(class) => from_fn(|at| layouts[layout][at].saturating_add(classes[class][at])),
                None => layouts[layout].map(|number| number.min(0)),
            };
            channels[0] = tuple_channel;
            channels
        };
        let row = |info| {
            let views = Color::BOTH.map(|color| view(info, color));
            Row(from_fn(|lane| views.as_flattened()[lane]))
        };
        Self {
            machine: Machine::fastest(),
            rows: ShapeTable::of(rule).infos().iter().map(row).collect(),
            heads: Box::new(Color::BOTH.map(|mover| Head::new(weights, mover))),
        }
    }

    #[inline(always)]
    pub(super) fn row<L: Lanes>(&self, lanes: L, shape: Shape) -> L::Words {
        lanes.load(&self.rows[shape.index()])
    }

    /// A square's row before clipping.
    #[inline(always)]
    pub(super) fn sum<L: Lanes>(&self, lanes: L, [a, b, c, d]: Star) -> L::Words {
        let first = lanes.add(self.row(lanes, a), self.row(lanes, b));
        lanes.add(first, lanes.add(self.row(lanes, c), self.row(lanes, d)))
    }
}

#[inline(always)]
pub(super) fn rectify<L: Lanes>(lanes: L, words: L::Words) -> L::Words {
    lanes.max(words, lanes.repeat(&[0; 2]))
}

#[inline(always)]
pub(super) fn clip<L: Lanes>(lanes: L, words: L::Words) -> L::Words {
    lanes.min(rectify(lanes, words), lanes.repeat(&[SQUARE_CEILING; 2]))
}

/// The layers for one side to move, with Black's view first like the rows they read.
///
/// Each pair of inputs has two rows of weights: for the even outputs and for the odd.
pub(super) struct Head([Row; HEAD_ROWS]);

impl Head {
    fn new(weights: &Weights, mover: Color) -> Self {
        let mut rows = weights.numbers.heads()[mover as usize];
        if mover == Color::White {
            for layer in [TILE, TRUNK] {
                rows[layer.start..][..WIDTH].rotate_left(CHANNELS);
            }
            for row in &mut rows[TRUNK_POLICY.start..=TILE_POLICY.bias()] {
                row.rotate_left(CHANNELS);
            }
        }
        for layer in [TILE, TRUNK, HIDDEN, TRUNK_POLICY, TILE_POLICY] {
            for pair in rows[layer.start..layer.bias()].as_chunks_mut::<2>().0 {
                *pair =
                    [0, 1].map(|parity| from_fn(|lane| pair[lane % 2][lane - lane % 2 + parity]));
            }
        }
        Self(rows.map(Row))
    }

    /// A layer's output before rectifying. Each input row is rounded on its own, which lets the
    /// processor work on them side by side.
    #[inline(always)]
    pub fn apply<L: Lanes, const N: usize>(
        &self,
        lanes: L,
        layer: Layer,
        inputs: [&Row; N],
    ) -> L::Words {
        let mut output = lanes.load(&self.0[layer.bias()]);
        for (index, input) in inputs.into_iter().enumerate() {
            let weights = self.0[layer.start + index * WIDTH..][..WIDTH].as_chunks().0;
            let (mut even, mut odd) = (lanes.no_sums(), lanes.no_sums());
            for (pair, [to_even, to_odd]) in input.0.as_chunks().0.iter().zip(weights) {
                let pair = lanes.repeat(pair);
                even = lanes.multiply_add(even, pair, lanes.load(to_even));
                odd = lanes.multiply_add(odd, pair, lanes.load(to_odd));
            }
            output = lanes.add_saturating(output, lanes.narrow(even, odd));
        }
        output
    }

    /// The value in score points.
    #[inline(always)]
    pub fn value<L: Lanes>(&self, lanes: L, trunk: &Row) -> i32 {
        let hidden = rectify(lanes, self.apply(lanes, HIDDEN, [trunk]));
        let sum = lanes.total(lanes.multiply_add(
            lanes.no_sums(),
            hidden,
            lanes.load(&self.0[VALUE.start]),
        ));
        (sum / WEIGHT_ONE + i32::from(self.0[VALUE.bias()].0[0])) * POINTS_PER_LOGIT / LAYER_ONE
    }
}
