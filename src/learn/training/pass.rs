//! The network in floating point: one sample forwards to its losses, and back to gradients.
//!
//! Every function is inlined, so that the caller's instruction set vectorises it.

use super::embeddings::{Embeddings, SquareFloats};
use super::floats::*;
use super::layers::{Backward, Layers};
use super::losses::Losses;
use super::samples::{Draw, Input, Sample, candidates};
use crate::engine::Score;
use crate::eval::Spread;
use crate::eval::architecture::*;
use crate::game::Color;

/// Tile sums reuse the squares' integers in a finer unit.
const TILE_SCALE: f32 = SQUARE_ONE as f32 / LAYER_ONE as f32;
/// The value is trained as the logit from which the tools show a win chance.
const LOGITS_PER_UNIT: f32 = POINTS_PER_UNIT as f32 / Score::POINTS_PER_LOGIT as f32;

/// The spread's pull on the shared numbers, against the value's 1.
pub const SPREAD_WEIGHT: f32 = 0.05;
/// Likewise the drawishness's.
pub const DRAW_WEIGHT: f32 = 0.05;
/// A search counts as ending no nearer to the value than this, and even a proof no further.
const SMALLEST_ERROR: f32 = 15.0;
const LARGEST_ERROR: f32 = 500.0;
/// Where the spread's loss turns from exponential to straight, so that no one surprise upsets it.
const LARGEST_SURPRISE: f32 = 5.0;

/// The weights as one sample reads them.
#[derive(Clone, Copy)]
pub struct Forward<'a> {
    pub embeddings: &'a Embeddings,
    pub layers: &'a Layers,
}

#[derive(Clone, Copy)]
struct Tile {
    sum: [f32; SQUARE],
    output: [f32; TILE],
    multiplier: [f32; SQUARE],
    sum_gradient: [f32; SQUARE],
    multiplier_gradient: [f32; SQUARE],
}

impl Tile {
    const ZERO: Self = Self {
        sum: [0.0; _],
        output: [0.0; _],
        multiplier: [0.0; _],
        sum_gradient: [0.0; _],
        multiplier_gradient: [0.0; _],
    };
}

/// One sample's activations, kept between the two passes.
pub struct Pass {
    /// The inputs in the value's embedding, and those that are candidates in the policy's.
    squares: Vec<SquareFloats>,
    candidates: Vec<SquareFloats>,
    tiles: Vec<Tile>,
    board: [f32; SQUARE],
    /// The tiles' sum, then their maximum.
    pooled: [f32; 2 * TILE],
    trunk: [f32; TRUNK],
    hidden: [f32; HIDDEN],
    /// The value in units of [`POINTS_PER_UNIT`], the logarithm of its spread, and its drawishness.
    pub outputs: [f32; SIZES.outputs],
    /// For each candidate.
    pub logits: Vec<f32>,
    /// The weighted loss's slope at each output, and at each logit.
    output_errors: [f32; SIZES.outputs],
    logit_errors: Vec<f32>,
}

impl Pass {
    pub fn new() -> Self {
        Self {
            squares: Vec::new(),
            candidates: Vec::new(),
            tiles: Vec::new(),
            board: [0.0; _],
            pooled: [0.0; _],
            trunk: [0.0; _],
            hidden: [0.0; _],
            outputs: [0.0; _],
            logits: Vec::new(),
            output_errors: [0.0; _],
            logit_errors: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn forward(&mut self, network: Forward, sample: &Sample, inputs: &[Input]) -> Losses {
        self.sum_squares(network, sample, inputs);
        self.find_outputs(network.layers);
        let (value, spread) = (self.value_loss(sample), self.spread_loss(sample));
        let draws = self.draw_loss(sample);
        let mut losses = Losses { value, spread, draws, samples: 1, ..Losses::default() };
        if let Some(best) = sample.best {
            self.find_logits(network, sample, inputs);
            losses += policy_loss(&self.logits, best, sample.policy_weight, &mut self.logit_errors);
        }
        losses
    }

    #[inline(always)]
    fn sum_squares(&mut self, network: Forward, sample: &Sample, inputs: &[Input]) {
        self.tiles.clear();
        self.tiles.resize(sample.tiles, Tile::ZERO);
        self.squares.resize(inputs.len(), Aligned([0.0; _]));
        for (input, square) in inputs.iter().zip(&mut self.squares) {
            *square = network.embeddings.square(Embedding::Value, input, sample.to_move);
            add_scaled(&mut self.tiles[usize::from(input.tile)].sum, &square.0, TILE_SCALE);
        }
    }

    #[inline(always)]
    fn find_outputs(&mut self, layers: &Layers) {
        let (mut board, mut total, mut peak) = ([0.0; SQUARE], [0.0; TILE], [0.0; TILE]);
        for tile in &mut self.tiles {
            tile.output = rectify(&layers.apply(&tile.sum, TILE_LAYER));
            add(&mut board, &tile.sum);
            add(&mut total, &tile.output);
            peak = zip(&peak, &tile.output, larger);
        }
        self.board = board;
        self.pooled.copy_from_slice([total, peak].as_flattened());
        let trunk = layers.apply(&board, TRUNK_LAYER);
        self.trunk = rectify(&combine(trunk, layers.rows(Part::TrunkFromTiles), &self.pooled));
        self.hidden = rectify(&layers.apply(&self.trunk, HIDDEN_LAYER));
        for (index, output) in self.outputs.iter_mut().enumerate() {
            let bias = layers.rows::<HIDDEN>(Part::OutputBiases)[0][index];
            *output = dot(&self.hidden, &layers.rows(Part::Outputs)[index]) + bias;
        }
    }

    #[inline(always)]
    fn value_loss(&mut self, sample: &Sample) -> f64 {
        let chance = sigmoid((self.outputs[VALUE] * LOGITS_PER_UNIT).clamp(-15.0, 15.0));
        self.output_errors[VALUE] = LOGITS_PER_UNIT * (chance - sample.value);
        let (chance, target) = (f64::from(chance).clamp(1e-9, 1.0 - 1e-9), f64::from(sample.value));
        -(target * chance.ln() + (1.0 - target) * (1.0 - chance).ln())
    }

    /// How unlikely the value's error is, if errors fall off exponentially at the spread's rate. The
    /// value is taken as given, and learns nothing from this.
    #[inline(always)]
    fn spread_loss(&mut self, sample: &Sample) -> f64 {
        let error = (sample.score - self.outputs[VALUE] * POINTS_PER_UNIT as f32).abs();
        let log_surprise = (error.clamp(SMALLEST_ERROR, LARGEST_ERROR) / Spread::USUAL_POINTS).ln()
            - self.outputs[SPREAD];
        let surprise = log_surprise.exp().min(LARGEST_SURPRISE);
        self.output_errors[SPREAD] = SPREAD_WEIGHT * (1.0 - surprise);
        let beyond = (log_surprise - LARGEST_SURPRISE.ln()).max(0.0);
        (self.outputs[SPREAD] + surprise * (1.0 + beyond)).into()
    }

    /// The cross-entropy with whether the game was drawn.
    #[inline(always)]
    fn draw_loss(&mut self, sample: &Sample) -> f64 {
        let Draw { happened, room, offset } = sample.draw;
        let share = sigmoid((self.outputs[DRAWISHNESS] + offset).clamp(-12.0, 12.0));
        let (likelihood, slope) = match happened {
            true => (room * share, share - 1.0),
            false => (1.0 - room * share, room * share * (1.0 - share) / (1.0 - room * share)),
        };
        self.output_errors[DRAWISHNESS] = DRAW_WEIGHT * slope;
        -f64::from(likelihood).ln()
    }

    #[inline(always)]
    fn find_logits(&mut self, network: Forward, sample: &Sample, inputs: &[Input]) {
        let Forward { embeddings, layers } = network;
        let common: [f32; SQUARE] = layers.apply(&self.trunk, TRUNK_POLICY);
        for tile in &mut self.tiles {
            tile.multiplier = layers.apply(&tile.output, TILE_POLICY);
            add(&mut tile.multiplier, &common);
        }
        self.candidates.clear();
        self.logits.clear();
        for input in candidates(inputs) {
            let square = embeddings.square(Embedding::Policy, input, sample.to_move);
            self.logits.push(dot(&square.0, &self.tiles[usize::from(input.tile)].multiplier));
            self.candidates.push(square);
        }
    }

    /// Adds the gradients of the last forward pass.
    #[inline(always)]
    pub fn backward(
        &mut self,
        head: &mut Backward,
        embeddings: &mut Embeddings,
        sample: &Sample,
        inputs: &[Input],
    ) {
        let (mover, has_policy) = (sample.to_move, sample.best.is_some());
        let from_policy = match has_policy {
            true => self.back_from_logits(head, embeddings, mover, inputs),
            false => [0.0; _],
        };
        let trunk = self.back_from_outputs(head, from_policy);
        self.back_to_tiles(head, &trunk, has_policy);
        for (input, square) in inputs.iter().zip(&self.squares) {
            let gradient = &self.tiles[usize::from(input.tile)].sum_gradient;
            embeddings.back_from_square(Embedding::Value, input, mover, square, gradient);
        }
    }

    /// Returns the trunk's gradient.
    #[inline(always)]
    fn back_from_logits(
        &mut self,
        head: &mut Backward,
        embeddings: &mut Embeddings,
        mover: Color,
        inputs: &[Input],
    ) -> [f32; TRUNK] {
        let squares = candidates(inputs).zip(&self.candidates);
        for ((input, square), &error) in squares.zip(&self.logit_errors) {
            let tile = &mut self.tiles[usize::from(input.tile)];
            add_scaled(&mut tile.multiplier_gradient, &square.0, error);
            let gradient = times(&tile.multiplier, &[error; _]);
            embeddings.back_from_square(Embedding::Policy, input, mover, square, &gradient);
        }
        let mut common = [0.0; SQUARE];
        for tile in &self.tiles {
            add(&mut common, &tile.multiplier_gradient);
        }
        head.through(&self.trunk, TRUNK_POLICY, &common)
    }

    /// Adds to the `trunk`'s gradient, and returns it from before the trunk was rectified.
    #[inline(always)]
    fn back_from_outputs(&mut self, head: &mut Backward, mut trunk: [f32; TRUNK]) -> [f32; TRUNK] {
        let mut hidden = [0.0; HIDDEN];
        for (index, error) in self.output_errors.into_iter().enumerate() {
            add_scaled(&mut head.gradients.rows_mut(Part::Outputs)[index], &self.hidden, error);
            head.gradients.rows_mut::<HIDDEN>(Part::OutputBiases)[0][index] += error;
            add_scaled(&mut hidden, &head.layers.rows(Part::Outputs)[index], error);
        }
        add(&mut trunk, &head.through(&self.trunk, HIDDEN_LAYER, &gate(&hidden, &self.hidden)));
        gate(&trunk, &self.trunk)
    }

    #[inline(always)]
    fn back_to_tiles(&mut self, head: &mut Backward, trunk: &[f32; TRUNK], has_policy: bool) {
        let board = head.through(&self.board, TRUNK_LAYER, trunk);
        let pooled = head.through_matrix(&self.pooled, Part::TrunkFromTiles, trunk);
        let (total, mut peak) = (pooled.as_chunks::<TILE>().0[0], pooled.as_chunks().0[1]);

        for tile in &mut self.tiles {
            let mut output =
                take_where_peak(&mut peak, &tile.output, &self.pooled.as_chunks().0[1]);
            add(&mut output, &total);
            if has_policy {
                add(
                    &mut output,
                    &head.through(&tile.output, TILE_POLICY, &tile.multiplier_gradient),
                );
            }
            let sum = head.through(&tile.sum, TILE_LAYER, &gate(&output, &tile.output));
            tile.sum_gradient = zip(&sum, &board, |sum, board| TILE_SCALE * (sum + board));
        }
    }
}

/// The cross-entropy with the `best` move. `errors` gets its slope at each logit, times `weight`.
#[inline(always)]
fn policy_loss(logits: &[f32], best: usize, weight: f32, errors: &mut Vec<f32>) -> Losses {
    let largest = logits.iter().copied().fold(f32::MIN, larger);
    // Vanishing shares are dropped before they become slow, denormal numbers.
    let share = |logit: &f32| if logit - largest > -12.0 { (logit - largest).exp() } else { 0.0 };
    errors.clear();
    errors.extend(logits.iter().map(share));
    let total: f32 = errors.iter().sum();
    errors.iter_mut().for_each(|error| *error *= weight / total);
    errors[best] -= weight;
    Losses {
        policy: (total.ln() + largest - logits[best]).into(),
        hits: usize::from(logits[best] == largest),
        policy_samples: 1,
        ..Losses::default()
    }
}
