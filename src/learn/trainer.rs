//! A model, and the optimiser that moves its numbers: Adam with weight decay.

use super::losses::Losses;
use super::model::{Model, unit};
use super::samples::{Input, Sample};
use crate::eval::architecture::{Part, SIZES};
use crate::eval::machine::Machine;
use crate::eval::numbers::CLASSES_START;

/// Adam's memory of gradients and of their squares.
const MOMENTUM: f32 = 0.9;
const VARIANCE_MEMORY: f32 = 0.995;
/// Gradients far below this move a weight little, so a rare layout stays near its class.
const GRADIENT_FLOOR: f32 = 3e-4;
/// How hard layouts and layers are pulled back to where they started, against the learning rate.
const LAYOUT_DECAY: f32 = 0.1;
const LAYER_DECAY: f32 = 0.01;
/// Each layout is seen in few games, and at the full rate would learn those games by heart.
const LAYOUT_RATE: f32 = 0.3;

/// The layouts' numbers, their anchor and their two moments.
pub struct Layouts([Vec<f32>; 4]);

pub struct Trainer {
    pub model: Model,
    machine: Machine,
    /// What weight decay pulls towards.
    anchor: Vec<f32>,
    /// Adam's two moments for each number.
    moments: [Vec<f32>; 2],
    updates: i32,
}

impl Trainer {
    pub fn new(model: Model) -> Self {
        let anchor = model.numbers.0.clone();
        let moments = [vec![0.0; anchor.len()], vec![0.0; anchor.len()]];
        Self { model, machine: Machine::fastest(), anchor, moments, updates: 0 }
    }

    /// Moves down the batch's gradient, and returns its losses from before.
    pub fn learn(&mut self, batch: &[Sample], inputs: &[Input], learning_rate: f32) -> Losses {
        self.machine.vectorise(
            #[inline(always)]
            || {
                let mut losses = Losses::default();
                for sample in batch {
                    losses += self.model.forward(sample, inputs);
                    self.model.backward(sample, inputs);
                }
                let gradients = self.model.take_gradients();
                self.descend(&gradients, 1.0 / batch.len() as f32, learning_rate);
                self.model.refresh();
                losses
            },
        )
    }

    /// The samples' losses, without learning from them.
    pub fn measure(&mut self, samples: &[Sample], inputs: &[Input]) -> Losses {
        self.machine.vectorise(
            #[inline(always)]
            || {
                let mut losses = Losses::default();
                for sample in samples {
                    losses += self.model.forward(sample, inputs);
                }
                losses
            },
        )
    }

    pub fn layouts(&self) -> Layouts {
        let [means, variances] = &self.moments;
        let lists = [&self.model.numbers.0, &self.anchor, means, variances];
        Layouts(lists.map(|list| list[..CLASSES_START].to_vec()))
    }

    /// Goes on from another trainer's layouts.
    pub fn adopt(&mut self, layouts: &Layouts) {
        let [means, variances] = &mut self.moments;
        let lists = [&mut self.model.numbers.0, &mut self.anchor, means, variances];
        for (list, theirs) in lists.into_iter().zip(&layouts.0) {
            list[..CLASSES_START].copy_from_slice(theirs);
        }
        self.model.refresh();
    }

    #[inline(always)]
    fn descend(&mut self, gradients: &[f32], gradient_scale: f32, learning_rate: f32) {
        self.updates += 1;
        let unbias =
            [MOMENTUM, VARIANCE_MEMORY].map(|memory| 1.0 / (1.0 - memory.powi(self.updates)));
        let mut start = 0;
        for part in Part::all() {
            let range = start..start + part.count(SIZES);
            start = range.end;
            let (learning_rate, decay) = match part {
                Part::Layouts => (LAYOUT_RATE * learning_rate, LAYOUT_DECAY),
                _ => (learning_rate, LAYER_DECAY),
            };
            let largest = f32::from(i16::MAX) / unit(part);
            let [means, variances] =
                self.moments.each_mut().map(|moment| &mut moment[range.clone()]);
            let numbers =
                self.model.numbers.0[range.clone()].iter_mut().zip(&self.anchor[range.clone()]);
            let moments = means.iter_mut().zip(variances).zip(&gradients[range]);
            for ((number, anchor), ((mean, variance), gradient)) in numbers.zip(moments) {
                // The tiny term keeps unused numbers' moments from decaying into slow denormals.
                let gradient = gradient * gradient_scale + 1e-15;
                *mean += (1.0 - MOMENTUM) * (gradient - *mean);
                *variance += (1.0 - VARIANCE_MEMORY) * (gradient * gradient - *variance);
                let change = *mean * unbias[0] / ((*variance * unbias[1]).sqrt() + GRADIENT_FLOOR);
                *number -= learning_rate * (change + decay * (*number - anchor));
                *number = number.clamp(-largest, largest);
            }
        }
    }
}
