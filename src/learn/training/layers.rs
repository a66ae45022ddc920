//! One side's layers in floating point, forwards and backwards.

use super::floats::{Aligned, add, add_scaled, combine};
use crate::eval::architecture::{HEAD_NUMBERS, Part, SIZES};
use crate::machine::keep_rows_whole;

/// The numbers of a head, or their gradients.
#[derive(Clone)]
pub struct Layers(Box<Aligned<[f32; HEAD_NUMBERS]>>);

impl Layers {
    pub fn zero() -> Self {
        Self(Box::new(Aligned([0.0; _])))
    }

    pub fn numbers_mut(&mut self) -> &mut [f32] {
        &mut self.0.0
    }

    #[inline(always)]
    pub fn rows<const N: usize>(&self, part: Part) -> &[[f32; N]] {
        self.0.0[part.in_head()].as_chunks().0
    }

    #[inline(always)]
    pub fn rows_mut<const N: usize>(&mut self, part: Part) -> &mut [[f32; N]] {
        self.0.0[part.in_head()].as_chunks_mut().0
    }

    /// A layer's output before rectifying.
    #[inline(always)]
    pub fn apply<const N: usize>(&self, inputs: &[f32], [matrix, bias]: [Part; 2]) -> [f32; N] {
        combine(self.rows(bias)[0], self.rows(matrix), inputs)
    }

    /// Takes the transposed matrices of `layers`, with which going back is a sum of rows as well.
    pub fn transpose(&mut self, layers: &Self) {
        for part in Part::MATRICES {
            let (inputs, outputs, _) = part.form(SIZES);
            let (from, to) = (&layers.0.0[part.in_head()], &mut self.0.0[part.in_head()]);
            for (input, row) in from.chunks(outputs.count()).enumerate() {
                for (output, &number) in row.iter().enumerate() {
                    to[output * inputs.count() + input] = number;
                }
            }
        }
    }
}

/// What the backward pass reads of a head, and what it adds to.
pub struct Backward<'a> {
    pub layers: &'a Layers,
    pub transposed: &'a Layers,
    pub gradients: &'a mut Layers,
}

impl Backward<'_> {
    /// Adds a matrix's gradients, and returns those of its inputs.
    #[inline(always)]
    pub fn through_matrix<const INPUTS: usize, const OUTPUTS: usize>(
        &mut self,
        inputs: &[f32; INPUTS],
        matrix: Part,
        output: &[f32; OUTPUTS],
    ) -> [f32; INPUTS] {
        for (row, &input) in self.gradients.rows_mut(matrix).iter_mut().zip(inputs) {
            add_scaled(row, output, input);
            keep_rows_whole();
        }
        combine([0.0; _], self.transposed.rows(matrix), output)
    }

    /// Likewise for a matrix with its bias.
    #[inline(always)]
    pub fn through<const INPUTS: usize, const OUTPUTS: usize>(
        &mut self,
        inputs: &[f32; INPUTS],
        [matrix, bias]: [Part; 2],
        output: &[f32; OUTPUTS],
    ) -> [f32; INPUTS] {
        add(&mut self.gradients.rows_mut(bias)[0], output);
        self.through_matrix(inputs, matrix, output)
    }
}
