//! The weights being trained, and the optimiser that moves them.

use super::gradient::{Head, Losses, Model, Pass, ShapeRow, transpose};
use super::samples::{Input, Sample};
use crate::eval::architecture::*;
use crate::eval::machine::{Machine, WIDTH};
use crate::eval::{Numbers, Weights};
use crate::game::{Color, Rule};
use crate::position::ShapeTable;
use crate::random::Random;

const CLASSES_START: usize = Numbers::<f32>::CLASSES_START;
const HEADS_START: usize = Numbers::<f32>::HEADS_START;
const COUNT: usize = Numbers::<f32>::COUNT;

/// Adam's memory of gradients and of their squares.
const MOMENTUM: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.995;
/// Gradients far below this move a weight little, so a rare layout stays near its class.
const GRADIENT_FLOOR: f32 = 3e-4;
/// How hard layouts and layers are pulled back to where they started, against the learning rate.
const LAYOUT_DECAY: f32 = 0.1;
const LAYER_DECAY: f32 = 0.01;

/// The layouts' numbers, their anchor and their two moments.
pub struct Layouts([Vec<f32>; 4]);

pub struct Student {
    rule: Rule,
    machine: Machine,
    /// Each shape's two views.
    views: Vec<[View; 2]>,
    numbers: Numbers<f32>,
    /// What weight decay pulls towards.
    anchor: Vec<f32>,
    /// Adam's two moments for each number.
    moments: [Vec<f32>; 2],
    steps: i32,
    model: Model,
    gradients: Model,
    pass: Pass,
}

impl Student {
    /// Starts from `weights`, of any rule, or from random numbers.
    pub fn new(rule: Rule, weights: Option<&Weights>, random: &mut Random) -> Self {
        let numbers: Vec<f32> = (0..COUNT)
            .map(|index| match weights {
                Some(weights) => f32::from(weights.numbers.0[index]) / unit(index),
                None => initial_spread(index) * (random.below(2001) as f32 / 1000.0 - 1.0),
            })
            .collect();
        let infos = ShapeTable::of(rule).infos();
        let views = |info| Color::BOTH.map(|color| View::new(info, color, seat(rule, color)));
        let blank = || Model {
            rows: vec![ShapeRow::default(); infos.len()],
            heads: vec![[[0.0; _]; _]; 2],
        };
        let mut student = Self {
            rule,
            machine: Machine::fastest(),
            views: infos.iter().map(views).collect(),
            anchor: if weights.is_some() { numbers.clone() } else { vec![0.0; COUNT] },
            numbers: Numbers(numbers),
            moments: [vec![0.0; COUNT], vec![0.0; COUNT]],
            steps: 0,
            model: blank(),
            gradients: blank(),
            pass: Pass::default(),
        };
        student.rebuild_model();
        student
    }

    /// Takes one step down the batch's gradient, and returns its losses before the step.
    pub fn learn(&mut self, batch: &[Sample], inputs: &[Input], learning_rate: f32) -> Losses {
        let transposed: Vec<Head> = self.model.heads.iter().map(transpose).collect();
        self.machine.vectorise(
            #[inline(always)]
            || {
                let mut losses = Losses::default();
                for sample in batch {
                    let (seat, inputs) =
                        (seat(self.rule, sample.to_move) as usize, &inputs[sample.inputs.clone()]);
                    let head = &self.model.heads[seat];
                    losses += self.pass.forward(&self.model, head, sample, inputs);
                    let gradients = (&mut self.gradients.rows[..], &mut self.gradients.heads[seat]);
                    self.pass.backward((head, &transposed[seat]), sample, inputs, gradients);
                }
                let gradients = self.take_gradients();
                self.descend(&gradients, 1.0 / batch.len() as f32, learning_rate);
                self.rebuild_model();
                losses
            },
        )
    }

    /// A sample's losses and value logit, without learning from it.
    pub fn examine(&mut self, sample: &Sample, inputs: &[Input]) -> (Losses, f32) {
        let head = &self.model.heads[seat(self.rule, sample.to_move) as usize];
        let losses = self.pass.forward(&self.model, head, sample, &inputs[sample.inputs.clone()]);
        (losses, self.pass.value_logit)
    }

    pub fn layouts(&self) -> Layouts {
        let [means, variances] = &self.moments;
        let parts = [&self.numbers.0, &self.anchor, means, variances];
        Layouts(parts.map(|part| part[..CLASSES_START].to_vec()))
    }

    /// Goes on from another student's layouts.
    pub fn adopt(&mut self, layouts: &Layouts) {
        let [means, variances] = &mut self.moments;
        let parts = [&mut self.numbers.0, &mut self.anchor, means, variances];
        for (part, theirs) in parts.into_iter().zip(&layouts.0) {
            part[..CLASSES_START].copy_from_slice(theirs);
        }
        self.rebuild_model();
    }

    /// Rounds to the engine's integers.
    pub fn quantise(&self) -> Weights {
        let round = |(index, number): (usize, &f32)| (number * unit(index)).round() as i16;
        let mut numbers: Vec<i16> = self.numbers.0.iter().enumerate().map(round).collect();
        if seat(self.rule, Color::White) == Color::Black {
            for (start, end) in [(CLASSES_START, HEADS_START), (HEADS_START, COUNT)] {
                numbers.copy_within(start..start.midpoint(end), start.midpoint(end));
            }
        }
        Weights { rule: self.rule, numbers: Numbers(numbers) }
    }

    /// Adds up each shape's row from its layouts and classes, as the engine does.
    #[inline(always)]
    fn rebuild_model(&mut self) {
        let (layouts, classes) = (self.numbers.layouts(), self.numbers.classes());
        for (row, views) in self.model.rows.iter_mut().zip(&self.views) {
            for (channels, view) in row.0.as_chunks_mut::<CHANNELS>().0.iter_mut().zip(views) {
                *channels = layouts[view.layout];
                match view.class {
                    Some(class) => add(channels, &classes[class]),
                    None => *channels = channels.map(|number| number.min(0.0)),
                }
                channels[0] = f32::from(view.tuple_channel) / SQUARE_ONE as f32;
            }
        }
        self.model.heads.copy_from_slice(self.numbers.heads());
    }

    /// Passes the rows' gradients on to their layouts and classes, and clears them.
    #[inline(always)]
    fn take_gradients(&mut self) -> Vec<f32> {
        let mut all = vec![0.0; COUNT];
        let (embeddings, heads) = all.split_at_mut(HEADS_START);
        let (layouts, classes) =
            embeddings.as_chunks_mut().0.split_at_mut(CLASSES_START / CHANNELS);
        for (row, views) in self.gradients.rows.iter_mut().zip(&self.views) {
            for (channels, view) in
                std::mem::take(row).0.as_chunks_mut::<CHANNELS>().0.iter_mut().zip(views)
            {
                channels[0] = 0.0;
                match view.class {
                    Some(class) => add(&mut classes[class], channels),
                    // Held at zero from above, a number may still come down.
                    None => {
                        let numbers = self.numbers.layouts()[view.layout];
                        let held =
                            channels.iter_mut().zip(numbers).filter(|&(_, number)| number >= 0.0);
                        held.for_each(|(gradient, _)| *gradient = gradient.max(0.0));
                    }
                }
                add(&mut layouts[view.layout], channels);
            }
        }
        let head_gradients = self.gradients.heads.as_flattened_mut().as_flattened_mut();
        heads.swap_with_slice(head_gradients);
        all
    }

    /// One step of Adam, with weight decay.
    #[inline(always)]
    fn descend(&mut self, gradients: &[f32], gradient_scale: f32, learning_rate: f32) {
        self.steps += 1;
        let unbias =
            [MOMENTUM, VARIANCE_MEMORY].map(|memory| 1.0 / (1.0 - memory.powi(self.steps)));
        let parts = [(0..CLASSES_START, LAYOUT_DECAY), (CLASSES_START..COUNT, LAYER_DECAY)];
        for (part, decay) in parts {
            let [means, variances] =
                self.moments.each_mut().map(|moment| &mut moment[part.clone()]);
            let numbers = self.numbers.0[part.clone()].iter_mut().zip(&self.anchor[part.clone()]);
            let moments = means.iter_mut().zip(variances).zip(&gradients[part]);
            for ((number, anchor), ((mean, variance), gradient)) in numbers.zip(moments) {
                // The tiny term keeps unused numbers' moments from decaying into slow denormals.
                let gradient = gradient * gradient_scale + 1e-15;
                *mean += (1.0 - MOMENTUM) * (gradient - *mean);
                *variance += (1.0 - VARIANCE_MEMORY) * (gradient * gradient - *variance);
                let step = *mean * unbias[0] / ((*variance * unbias[1]).sqrt() + GRADIENT_FLOOR);
                *number -= learning_rate * (step + decay * (*number - anchor));
            }
        }
    }
}

/// Whose classes and head a colour uses. They are shared unless the rule tells colours apart.
fn seat(rule: Rule, color: Color) -> Color {
    if rule.has_fouls(Color::Black) { color } else { Color::Black }
}

/// The layer that a number belongs to, and whether it is a bias.
fn place_in_head(index: usize) -> Option<(Layer, bool)> {
    let row = index.checked_sub(HEADS_START)? / WIDTH % HEAD_ROWS;
    let layers = [TILE, TRUNK, HIDDEN, TRUNK_POLICY, TILE_POLICY, VALUE];
    layers.into_iter().find(|layer| row <= layer.bias()).map(|layer| (layer, row == layer.bias()))
}

/// The integer that stands for 1.0 at this index.
fn unit(index: usize) -> f32 {
    match place_in_head(index) {
        None => SQUARE_ONE as f32,
        Some((_, true)) => LAYER_ONE as f32,
        Some((_, false)) => WEIGHT_ONE as f32,
    }
}

fn initial_spread(index: usize) -> f32 {
    match place_in_head(index) {
        None if index < CLASSES_START => 0.0,
        None => 0.15,
        Some((_, true)) => 0.0,
        Some((layer, false)) => (1.0 / layer.inputs.max(WIDTH) as f32).sqrt(),
    }
}

#[inline(always)]
fn add(sum: &mut [f32; CHANNELS], channels: &[f32; CHANNELS]) {
    for (sum, channel) in sum.iter_mut().zip(channels) {
        *sum += channel;
    }
}
