//! The layers for one side to move, laid out for vector code.

use super::architecture::*;
use crate::game::Color;
use crate::machine::{LANES, Lanes, Matrix, Row};
use std::array::from_fn;

/// Like the squares' rows, it has Black's view first.
pub struct Head(Box<[Row; HEAD_NUMBERS / LANES]>);

impl Head {
    pub fn new(numbers: &[i16; HEAD_NUMBERS], mover: Color) -> Self {
        let mut numbers = numbers.to_vec();
        for part in Part::HEAD {
            let (inputs, outputs, _) = part.form(SIZES);
            let reads_views = inputs.groups == 2 && part != Part::TrunkFromTiles;
            let numbers = &mut numbers[part.in_head()];
            if mover == Color::White && reads_views {
                numbers.rotate_left(numbers.len() / 2);
            }
            if mover == Color::White && outputs.groups == 2 {
                numbers.chunks_mut(SQUARE).for_each(|row| row.rotate_left(CHANNELS));
            }
            if Part::MATRICES.contains(&part) {
                numbers.copy_from_slice(&interleave(numbers, outputs.count()));
            }
        }
        let rows = numbers.as_chunks().0;
        Self(Box::new(from_fn(|row| Row(rows[row]))))
    }

    #[inline(always)]
    pub fn rows(&self, part: Part) -> &[Row] {
        let numbers = part.in_head();
        &self.0[numbers.start / LANES..numbers.end / LANES]
    }

    /// Adds row `output` of the product of `inputs` and a matrix to `sum`. Each input row is rounded
    /// on its own, which lets the processor work on them side by side.
    #[inline(always)]
    pub fn add_product<L: Lanes>(
        &self,
        lanes: L,
        mut sum: L::Words,
        inputs: &[Row],
        matrix: Part,
        output: usize,
    ) -> L::Words {
        let blocks: &[Matrix] = self.rows(matrix).as_chunks().0.as_chunks().0;
        for (input, block) in inputs.iter().zip(&blocks[output * inputs.len()..]) {
            sum = lanes.add_saturating(sum, lanes.product(input, block));
        }
        sum
    }

    /// Row `output` of a layer, before rectifying.
    #[inline(always)]
    pub fn layer<L: Lanes>(
        &self,
        lanes: L,
        inputs: &[Row],
        [matrix, bias]: [Part; 2],
        output: usize,
    ) -> L::Words {
        self.add_product(lanes, lanes.load(&self.rows(bias)[output]), inputs, matrix, output)
    }
}

/// For each row of outputs, each pair of inputs gets two rows of weights: for the even outputs and
/// for the odd.
fn interleave(matrix: &[i16], outputs: usize) -> Vec<i16> {
    let mut interleaved = Vec::with_capacity(matrix.len());
    for first in (0..outputs).step_by(LANES) {
        for pair in matrix.chunks(2 * outputs) {
            for parity in 0..2 {
                let weight = |lane| pair[lane % 2 * outputs + first + lane - lane % 2 + parity];
                interleaved.extend((0..LANES).map(weight));
            }
        }
    }
    interleaved
}
