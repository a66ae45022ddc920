//! One rule's network in floating point, and the gradients of its numbers.

use super::embeddings::Embeddings;
use super::layers::{Backward, Layers};
use super::losses::Losses;
use super::pass::{Forward, Pass};
use super::samples::{Input, Sample};
use crate::eval::Weights;
use crate::eval::architecture::*;
use crate::eval::numbers::{CLASSES_START, HEADS_START, Numbers};
use crate::eval::view::View;
use crate::game::{Color, Rule};
use crate::position::ShapeTable;
use crate::random::Random;

pub struct Model {
    rule: Rule,
    /// After a change to these, [`Self::refresh`] is due.
    pub numbers: Numbers<f32>,
    embeddings: Embeddings,
    /// For each seat.
    heads: [Head; 2],
    pub pass: Pass,
}

struct Head {
    layers: Layers,
    transposed: Layers,
    gradients: Layers,
}

impl Model {
    /// Starts from `weights`, of any rule, or from random numbers. What smaller weights lack starts
    /// so that it can learn, but changes no output yet.
    pub fn new(rule: Rule, weights: Option<&Weights>, random: &mut Random) -> Self {
        let mut draw = |part| {
            let (centre, spread) = first_range(part);
            centre + spread * (random.below(2001) as f32 / 1000.0 - 1.0)
        };
        let numbers = match weights {
            None => Numbers(parts().map(draw).collect()),
            Some(Weights { sizes, numbers, .. }) => Numbers::grow(
                *sizes,
                numbers,
                |part, number| f32::from(number) / unit(part),
                |part, feeds_new_output| match part {
                    Part::PolicyFromTrunk | Part::PolicyFromTile => 0.0,
                    _ => f32::from(feeds_new_output) * draw(part),
                },
            ),
        };
        let infos = ShapeTable::of(rule).infos();
        let views = |info| Color::BOTH.map(|color| View::new(info, color, seat(rule, color)));
        let head = |_| Head {
            layers: Layers::zero(),
            transposed: Layers::zero(),
            gradients: Layers::zero(),
        };
        let mut model = Self {
            rule,
            numbers,
            embeddings: Embeddings::new(infos.iter().map(views).collect()),
            heads: Color::BOTH.map(head),
            pass: Pass::new(),
        };
        model.refresh();
        model
    }

    /// `inputs` are those of all samples.
    #[inline(always)]
    pub fn forward(&mut self, sample: &Sample, inputs: &[Input]) -> Losses {
        let network = Forward {
            embeddings: &self.embeddings,
            layers: &self.heads[seat(self.rule, sample.to_move) as usize].layers,
        };
        self.pass.forward(network, sample, &inputs[sample.inputs.clone()])
    }

    /// Adds up the gradients of the sample that went forward last.
    #[inline(always)]
    pub fn backward(&mut self, sample: &Sample, inputs: &[Input]) {
        let Head { layers, transposed, gradients } =
            &mut self.heads[seat(self.rule, sample.to_move) as usize];
        let (head, inputs) =
            (&mut Backward { layers, transposed, gradients }, &inputs[sample.inputs.clone()]);
        self.pass.backward(head, &mut self.embeddings, sample, inputs);
    }

    #[inline(always)]
    pub fn refresh(&mut self) {
        self.embeddings.refresh(&self.numbers);
        for (head, numbers) in self.heads.iter_mut().zip(self.numbers.heads()) {
            head.layers.numbers_mut().copy_from_slice(numbers);
            head.transposed.transpose(&head.layers);
        }
    }

    /// The gradient of each number since the last call.
    #[inline(always)]
    pub fn take_gradients(&mut self) -> Vec<f32> {
        let mut all = vec![0.0; self.numbers.0.len()];
        let (views, heads) = all.split_at_mut(HEADS_START);
        self.embeddings.take_gradients(&self.numbers, views);
        for (head, gradients) in self.heads.iter_mut().zip(heads.chunks_mut(HEAD_NUMBERS)) {
            gradients.swap_with_slice(head.gradients.numbers_mut());
        }
        all
    }

    /// Rounds to the engine's integers.
    pub fn quantise(&self) -> Weights {
        let round = |(number, part): (&f32, Part)| (number * unit(part)).round() as i16;
        let mut numbers: Vec<i16> = self.numbers.0.iter().zip(parts()).map(round).collect();
        if seat(self.rule, Color::White) == Color::Black {
            for (start, end) in [(CLASSES_START, HEADS_START), (HEADS_START, numbers.len())] {
                numbers.copy_within(start..start.midpoint(end), start.midpoint(end));
            }
        }
        Weights::new(self.rule, numbers)
    }
}

/// Whose classes and head a colour uses. They are shared unless the rule tells colours apart.
fn seat(rule: Rule, color: Color) -> Color {
    if rule.has_fouls(Color::Black) { color } else { Color::Black }
}

/// The part that each number belongs to.
pub fn parts() -> impl Iterator<Item = Part> {
    Part::all().flat_map(|part| std::iter::repeat_n(part, part.count(SIZES)))
}

pub fn unit(part: Part) -> f32 {
    let (_, _, unit) = part.form(SIZES);
    unit as f32
}

/// The middle of the range in which a part's numbers start, and how far it reaches.
fn first_range(part: Part) -> (f32, f32) {
    let (inputs, outputs, _) = part.form(SIZES);
    match part {
        Part::Classes => (0.0, 0.15),
        Part::Outputs => (0.0, (outputs.count() as f32).sqrt().recip()),
        _ if Part::MATRICES.contains(&part) => (0.0, (inputs.count() as f32).sqrt().recip()),
        _ => (0.0, 0.0),
    }
}
