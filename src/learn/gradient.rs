//! The network in floating point: one sample forwards to its losses, and back to gradients.
//!
//! Every function is inlined, so that the caller's instruction set vectorises it.

use super::samples::{Input, Sample, sigmoid};
use crate::eval::architecture::*;
use crate::eval::machine::{WIDTH, keep_rows_whole};
use crate::game::Color;
use std::ops::AddAssign;

pub type Floats = [f32; WIDTH];
pub type Head = [Floats; HEAD_ROWS];

/// A row that fills whole cache lines.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct ShapeRow(pub Floats);

const ZERO: Floats = [0.0; WIDTH];
const CEILING: f32 = SQUARE_CEILING as f32 / SQUARE_ONE as f32;
/// Tile sums reuse the squares' integers in a finer unit.
const TILE_SCALE: f32 = SQUARE_ONE as f32 / LAYER_ONE as f32;
/// The policy's pull on the shared rows, against the value's 1.
const POLICY_SHARE: f32 = 0.12;

/// Summed cross-entropies, in nats.
#[derive(Clone, Copy, Default)]
pub struct Losses {
    pub value: f64,
    pub policy: f64,
    pub samples: usize,
}

impl Losses {
    pub fn mean_value(&self) -> f64 {
        self.value / self.samples.max(1) as f64
    }

    pub fn mean_policy(&self) -> f64 {
        self.policy / self.samples.max(1) as f64
    }
}

impl AddAssign for Losses {
    fn add_assign(&mut self, other: Self) {
        self.value += other.value;
        self.policy += other.policy;
        self.samples += other.samples;
    }
}

/// The weights as one sample reads them, or their gradients.
pub struct Model {
    pub rows: Vec<ShapeRow>,
    pub heads: Vec<Head>,
}

#[derive(Clone, Copy, Default)]
struct Tile {
    sum: Floats,
    output: Floats,
    /// With Black's view first, like the squares' rows.
    policy: Floats,
    sum_gradient: Floats,
    policy_gradient: Floats,
}

/// One sample's activations, kept between the two passes.
#[derive(Default)]
pub struct Pass {
    squares: Vec<ShapeRow>,
    /// The loss's slope at each square's policy logit.
    policy_errors: Vec<f32>,
    tiles: Vec<Tile>,
    pooled: [Floats; 3],
    trunk: Floats,
    hidden: Floats,
    pub value_logit: f32,
}

impl Pass {
    #[inline(always)]
    pub fn forward(
        &mut self,
        model: &Model,
        head: &Head,
        sample: &Sample,
        inputs: &[Input],
    ) -> Losses {
        self.tiles.clear();
        self.tiles.resize(sample.tiles, Tile::default());
        self.squares.resize(inputs.len(), ShapeRow::default());
        for (input, square) in inputs.iter().zip(&mut self.squares) {
            let mut sum = ZERO;
            for shape in input.star {
                add_scaled(&mut sum, &model.rows[shape.index()].0, 1.0);
            }
            square.0 = zip(
                &sum,
                &ZERO,
                |sum, zero| if sum > CEILING { CEILING } else { larger(sum, zero) },
            );
            add_scaled(&mut self.tiles[usize::from(input.tile)].sum, &square.0, TILE_SCALE);
        }

        self.pooled = [ZERO; 3];
        for tile in &mut self.tiles {
            tile.sum = mover_first(tile.sum, sample.to_move);
            tile.output = rectify(&apply(head, TILE, &tile.sum));
            add_scaled(&mut self.pooled[0], &tile.sum, 1.0);
            add_scaled(&mut self.pooled[1], &tile.output, 1.0);
            self.pooled[2] = zip(&self.pooled[2], &tile.output, larger);
        }
        self.trunk = rectify(&apply(head, TRUNK, self.pooled.as_flattened()));
        self.hidden = rectify(&apply(head, HIDDEN, &self.trunk));
        self.value_logit = dot(&self.hidden, &head[VALUE.start]) + head[VALUE.bias()][0];

        let value = self.value_logit.max(0.0) + (-self.value_logit.abs()).exp().ln_1p()
            - sample.value * self.value_logit;
        let policy = self.forward_policy(head, sample, inputs);
        Losses { value: value.into(), policy: policy.into(), samples: 1 }
    }

    #[inline(always)]
    fn forward_policy(&mut self, head: &Head, sample: &Sample, inputs: &[Input]) -> f32 {
        let common = apply(head, TRUNK_POLICY, &self.trunk);
        for tile in &mut self.tiles {
            let mut policy = apply(head, TILE_POLICY, &tile.output);
            add_scaled(&mut policy, &common, 1.0);
            tile.policy = mover_first(policy, sample.to_move);
        }
        let errors = &mut self.policy_errors;
        errors.clear();
        let mut peak = if sample.blank_candidates > 0 { 0.0 } else { f32::MIN };
        for (input, square) in inputs.iter().zip(&self.squares) {
            let policy = &self.tiles[usize::from(input.tile)].policy;
            let logit = if input.is_candidate { dot(&square.0, policy) } else { f32::NEG_INFINITY };
            errors.push(logit);
            peak = larger(peak, logit);
        }
        let best_logit = sample.best.map_or(0.0, |best| errors[best]);
        let mut total = sample.blank_candidates as f32 * (-peak).min(0.0).exp();
        for error in errors.iter_mut() {
            // Vanishing shares are dropped before they become slow, denormal numbers.
            *error = if *error - peak > -16.0 { (*error - peak).exp() } else { 0.0 };
            total += *error;
        }
        let weight = POLICY_SHARE * sample.policy_weight;
        for error in errors.iter_mut() {
            *error *= weight / total;
        }
        if let Some(best) = sample.best {
            errors[best] -= weight;
        }
        total.ln() + peak - best_logit
    }

    /// Adds the last forward pass's gradients. `transposed` is [`transpose`] of `head`.
    #[inline(always)]
    pub fn backward(
        &mut self,
        (head, transposed): (&Head, &Head),
        sample: &Sample,
        inputs: &[Input],
        (row_gradients, head_gradient): (&mut [ShapeRow], &mut Head),
    ) {
        let mut layers = Backward { transposed, gradient: head_gradient };
        for ((input, square), &error) in inputs.iter().zip(&self.squares).zip(&self.policy_errors) {
            add_scaled(&mut self.tiles[usize::from(input.tile)].policy_gradient, &square.0, error);
        }
        let mut common = ZERO;
        for tile in &mut self.tiles {
            tile.policy_gradient = mover_first(tile.policy_gradient, sample.to_move);
            add_scaled(&mut common, &tile.policy_gradient, 1.0);
        }

        let error = sigmoid(self.value_logit.clamp(-20.0, 20.0)) - sample.value;
        add_scaled(&mut layers.gradient[VALUE.start], &self.hidden, error);
        layers.gradient[VALUE.bias()][0] += error;
        let mut hidden = ZERO;
        add_scaled(&mut hidden, &head[VALUE.start], error);
        let [mut trunk] = layers.through(HIDDEN, &[self.trunk], &gate(&hidden, &self.hidden));
        add_scaled(&mut trunk, &layers.through(TRUNK_POLICY, &[self.trunk], &common)[0], 1.0);
        let [board, total, peak] = layers.through(TRUNK, &self.pooled, &gate(&trunk, &self.trunk));

        for tile in &mut self.tiles {
            let [mut output] = layers.through(TILE_POLICY, &[tile.output], &tile.policy_gradient);
            let is_peak =
                zip(&tile.output, &self.pooled[2], |output, peak| f32::from(output == peak));
            add_scaled(&mut output, &gate(&peak, &is_peak), 1.0);
            add_scaled(&mut output, &total, 1.0);
            let [sum] = layers.through(TILE, &[tile.sum], &gate(&output, &tile.output));
            let sum = zip(&sum, &board, |sum, board| TILE_SCALE * (sum + board));
            tile.sum_gradient = mover_first(sum, sample.to_move);
        }

        for ((input, square), &error) in inputs.iter().zip(&self.squares).zip(&self.policy_errors) {
            let tile = &self.tiles[usize::from(input.tile)];
            let mut gradient = tile.sum_gradient;
            add_scaled(&mut gradient, &tile.policy, error);
            let unclipped = |gradient, value: f32| {
                if (value > 0.0) & (value < CEILING) { gradient } else { 0.0 }
            };
            let gradient = zip(&gradient, &square.0, unclipped);
            for shape in input.star {
                add_scaled(&mut row_gradients[shape.index()].0, &gradient, 1.0);
            }
        }
    }
}

struct Backward<'a> {
    transposed: &'a Head,
    gradient: &'a mut Head,
}

impl Backward<'_> {
    /// Adds a layer's gradients, and returns those of its inputs.
    #[inline(always)]
    fn through<const N: usize>(
        &mut self,
        layer: Layer,
        inputs: &[Floats; N],
        output: &Floats,
    ) -> [Floats; N] {
        add_scaled(&mut self.gradient[layer.bias()], output, 1.0);
        for (row, &input) in self.gradient[layer.start..].iter_mut().zip(inputs.as_flattened()) {
            add_scaled(row, output, input);
            keep_rows_whole();
        }
        let mut gradients = [ZERO; N];
        for (gradient, block) in
            gradients.iter_mut().zip(self.transposed[layer.start..].chunks(WIDTH))
        {
            *gradient = combine(block, output);
        }
        gradients
    }
}

/// Transposes each square block of weights, so that going back is a sum of rows as well.
pub fn transpose(head: &Head) -> Head {
    let mut transposed = *head;
    for layer in [TILE, TRUNK, HIDDEN, TRUNK_POLICY, TILE_POLICY] {
        for start in (layer.start..layer.bias()).step_by(WIDTH) {
            for output in 0..WIDTH {
                transposed[start + output] =
                    std::array::from_fn(|input| head[start + input][output]);
            }
        }
    }
    transposed
}

#[inline(always)]
fn apply(head: &Head, layer: Layer, inputs: &[f32]) -> Floats {
    zip(&combine(&head[layer.start..layer.bias()], inputs), &head[layer.bias()], |sum, bias| {
        sum + bias
    })
}

/// The sum of the rows, each times its factor.
#[inline(always)]
fn combine(rows: &[Floats], factors: &[f32]) -> Floats {
    let mut sum = ZERO;
    for (row, &factor) in rows.iter().zip(factors) {
        add_scaled(&mut sum, row, factor);
    }
    sum
}

/// Exchanges the views if White moves. Doing it twice restores the row.
#[inline(always)]
fn mover_first(mut row: Floats, mover: Color) -> Floats {
    if mover == Color::White {
        let (black, white) = row.split_at_mut(CHANNELS);
        black.swap_with_slice(white);
    }
    row
}

#[inline(always)]
fn zip(a: &Floats, b: &Floats, operation: impl Fn(f32, f32) -> f32) -> Floats {
    let mut result = ZERO;
    for lane in 0..WIDTH {
        result[lane] = operation(a[lane], b[lane]);
    }
    result
}

#[inline(always)]
fn add_scaled(sum: &mut Floats, row: &Floats, factor: f32) {
    *sum = zip(sum, row, |sum, number| sum + number * factor);
}

/// `f32::max` without its care for NaN, which costs vector instructions.
#[inline(always)]
fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

#[inline(always)]
fn rectify(row: &Floats) -> Floats {
    zip(row, &ZERO, larger)
}

/// A gradient passes back only where the output was positive.
#[inline(always)]
fn gate(gradient: &Floats, output: &Floats) -> Floats {
    zip(gradient, output, |gradient, output| if output > 0.0 { gradient } else { 0.0 })
}

/// Summed by halves, which vectorises where a running sum cannot.
#[inline(always)]
fn dot(a: &Floats, b: &Floats) -> f32 {
    let mut products = zip(a, b, |a, b| a * b);
    for half in [16, 8, 4, 2, 1] {
        for lane in 0..half {
            products[lane] += products[lane + half];
        }
    }
    products[0]
}
