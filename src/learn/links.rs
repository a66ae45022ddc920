//! The links' stage in floating point: a likely move's second rating.

use super::floats::*;
use super::layers::{Backward, Layers};
use super::pass::SquareFloats;
use super::samples::{Input, Sample};
use crate::eval::architecture::*;
use crate::eval::machine::AMPLIFICATION;

type Floats = [f32; SQUARE];

/// The move's layer reads the integers of its square and its lines amplified, and in its own unit.
const SQUARE_SCALE: f32 = (SQUARE_ONE << AMPLIFICATION) as f32 / LAYER_ONE as f32;
const RECEIVED_SCALE: f32 = (RECEIVED_ONE << AMPLIFICATION) as f32 / LAYER_ONE as f32;

#[derive(Clone, Copy)]
struct Line {
    sum: Floats,
    gradient: Floats,
    is_used: bool,
}

impl Line {
    const UNUSED: Self = Self { sum: [0.0; _], gradient: [0.0; _], is_used: false };
}

struct LinkedMove {
    /// Its index among the inputs.
    input: usize,
    bearings: [usize; EARLIER_MOVES],
    received: Floats,
    hidden: [f32; HIDDEN],
}

/// What the earlier stages have found.
#[derive(Clone, Copy)]
pub struct Found<'a> {
    pub inputs: &'a [Input],
    pub squares: &'a [SquareFloats],
    pub trunk: &'a [f32; TRUNK],
}

/// One sample's activations, kept between the two passes.
pub struct Links {
    lines: Box<[Line; LINES]>,
    used: Vec<usize>,
    moves: Vec<LinkedMove>,
}

impl Links {
    pub fn new() -> Self {
        Self { lines: Box::new([Line::UNUSED; _]), used: Vec::new(), moves: Vec::new() }
    }

    /// Adds to the likeliest `logits`.
    #[inline(always)]
    pub fn forward(&mut self, layers: &Layers, sample: &Sample, found: Found, logits: &mut [f32]) {
        self.sum_lines(layers, found);
        self.moves.clear();
        let from_trunk: [f32; HIDDEN] = layers.apply(found.trunk, MOVE_LAYER);
        let floor = logits.iter().copied().fold(f32::MIN, larger) - LINK_MARGIN as f32;
        for (input, logit) in logits.iter_mut().enumerate().filter(|(_, logit)| **logit > floor) {
            let (square, mut received) = (&found.squares[input].0, [0.0; SQUARE]);
            for (line, class) in found.inputs[input].lines() {
                add(
                    &mut received,
                    &times(&self.lines[line].sum, &layers.rows(Part::ReceivingGates)[class]),
                );
            }
            let (bearings, mut hidden) =
                (bearings_of(found.inputs[input].square, sample.earlier), from_trunk);
            for bearing in bearings {
                add(&mut hidden, &layers.rows(Part::MoveFromBearings)[bearing]);
            }
            let hidden =
                combine(hidden, layers.rows(Part::MoveFromSquare), &scaled(square, SQUARE_SCALE));
            let hidden = combine(
                hidden,
                layers.rows(Part::MoveFromLines),
                &scaled(&received, RECEIVED_SCALE),
            );
            let hidden = rectify(&hidden);
            *logit += dot(&received, &direct_weights(layers, square))
                + dot(&hidden, &layers.rows(Part::MovePolicy)[0]);
            self.moves.push(LinkedMove { input, bearings, received, hidden });
        }
    }

    #[inline(always)]
    fn sum_lines(&mut self, layers: &Layers, Found { inputs, squares, .. }: Found) {
        self.used.drain(..).for_each(|line| self.lines[line] = Line::UNUSED);
        for (input, square) in inputs.iter().zip(squares).filter(|(input, _)| input.is_forcing) {
            for (number, class) in input.lines() {
                let line = &mut self.lines[number];
                add(&mut line.sum, &times(&square.0, &layers.rows(Part::SendingGates)[class]));
                if !std::mem::replace(&mut line.is_used, true) {
                    self.used.push(number);
                }
            }
        }
    }

    /// Adds the gradients of logits with these `errors`, and returns the trunk's.
    #[inline(always)]
    pub fn backward(
        &mut self,
        head: &mut Backward,
        found: Found,
        errors: &[f32],
        squares: &mut [SquareFloats],
    ) -> [f32; TRUNK] {
        let (layers, mut from_trunk) = (head.layers, [0.0; HIDDEN]);
        for LinkedMove { input, bearings, received, hidden } in &self.moves {
            let (error, square) = (errors[*input], &found.squares[*input].0);
            add_scaled(&mut head.gradients.rows_mut(Part::MovePolicy)[0], hidden, error);
            let sum = gate(&scaled(&layers.rows(Part::MovePolicy)[0], error), hidden);
            add(&mut from_trunk, &sum);
            for &bearing in bearings {
                add(&mut head.gradients.rows_mut(Part::MoveFromBearings)[bearing], &sum);
            }
            let to_square =
                head.through_matrix(square, Part::MoveFromSquare, &scaled(&sum, SQUARE_SCALE));
            let mut to_lines =
                head.through_matrix(received, Part::MoveFromLines, &scaled(&sum, RECEIVED_SCALE));

            let to_weights = scaled(received, error);
            add(&mut head.gradients.rows_mut(Part::LinkPolicy)[0], &to_weights);
            add(&mut head.gradients.rows_mut(Part::LinkPolicyGate)[0], &times(&to_weights, square));
            add(&mut squares[*input].0, &to_square);
            add(&mut squares[*input].0, &times(&to_weights, &layers.rows(Part::LinkPolicyGate)[0]));
            add_scaled(&mut to_lines, &direct_weights(layers, square), error);
            for (line, class) in found.inputs[*input].lines() {
                let Line { sum, gradient, is_used: true } = &mut self.lines[line] else { continue };
                add(gradient, &times(&to_lines, &layers.rows(Part::ReceivingGates)[class]));
                add(
                    &mut head.gradients.rows_mut(Part::ReceivingGates)[class],
                    &times(&to_lines, sum),
                );
            }
        }
        for (index, input) in found.inputs.iter().enumerate().filter(|(_, input)| input.is_forcing)
        {
            for (line, class) in input.lines() {
                let (line, gates) =
                    (&self.lines[line].gradient, &layers.rows(Part::SendingGates)[class]);
                add(&mut squares[index].0, &times(line, gates));
                add(
                    &mut head.gradients.rows_mut(Part::SendingGates)[class],
                    &times(line, &found.squares[index].0),
                );
            }
        }
        head.through(found.trunk, MOVE_LAYER, &from_trunk)
    }
}

/// What a move's lines are multiplied by, to go straight into its logit.
#[inline(always)]
fn direct_weights(layers: &Layers, square: &Floats) -> Floats {
    let mut weights = times(square, &layers.rows(Part::LinkPolicyGate)[0]);
    add(&mut weights, &layers.rows(Part::LinkPolicy)[0]);
    weights
}
