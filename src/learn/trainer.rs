//! A model, and how each of its parts learns from a batch.

use super::families::Families;
use super::losses::Losses;
use super::model::{Model, unit};
use super::optimisers::{Adam, Muon};
use super::samples::{Input, Sample};
use crate::eval::architecture::{Part, SIZES};
use crate::eval::machine::Machine;
use crate::eval::numbers::CLASSES_START;

/// How hard layouts and layers are pulled back to their anchors, against the learning rate.
const LAYOUT_DECAY: f32 = 0.1;
const LAYER_DECAY: f32 = 0.01;
/// Each layout is seen in few games, and at the full rate would learn those games by heart.
const LAYOUT_RATE: f32 = 0.3;
/// The rate for each of a layout's families, whose steps add up.
const FAMILY_RATE: f32 = 0.15;

pub struct Trainer {
    pub model: Model,
    machine: Machine,
    /// In the order of [`Part::all`], which starts with the layouts.
    learners: Vec<Learner>,
    families: Families,
}

/// The layouts' numbers, and all that their learning remembers.
pub struct Layouts(Vec<f32>, Learner, Families);

impl Trainer {
    pub fn new(model: Model) -> Self {
        let mut numbers = model.numbers.0.iter().copied();
        let learner =
            |part: Part| Learner::new(part, numbers.by_ref().take(part.count(SIZES)).collect());
        let learners = Part::all().map(learner).collect();
        Self { model, machine: Machine::fastest(), learners, families: Families::new() }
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
                let mut gradients = self.model.take_gradients();
                gradients.iter_mut().for_each(|sum| *sum /= batch.len() as f32);
                self.descend(&mut gradients, learning_rate);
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
        let numbers = self.model.numbers.0[..CLASSES_START].to_vec();
        Layouts(numbers, self.learners[0].clone(), self.families.clone())
    }

    /// Goes on from another trainer's layouts.
    pub fn adopt(&mut self, Layouts(numbers, learner, families): &Layouts) {
        self.model.numbers.0[..CLASSES_START].copy_from_slice(numbers);
        self.learners[0].clone_from(learner);
        self.families.clone_from(families);
        self.model.refresh();
    }

    #[inline(always)]
    fn descend(&mut self, gradients: &mut [f32], learning_rate: f32) {
        let numbers = &mut self.model.numbers.0;
        // The anchors go along, so that a layout decays towards its families.
        let layouts = numbers[..CLASSES_START].iter_mut().zip(&mut self.learners[0].anchors);
        let steps = self.families.steps(&gradients[..CLASSES_START]);
        for ((number, anchor), step) in layouts.zip(steps) {
            *number -= FAMILY_RATE * learning_rate * step;
            *anchor -= FAMILY_RATE * learning_rate * step;
        }
        let mut start = 0;
        for learner in &mut self.learners {
            let part = start..start + learner.anchors.len();
            start = part.end;
            learner.descend(&mut numbers[part.clone()], &mut gradients[part], learning_rate);
        }
    }
}

/// How one part learns.
#[derive(Clone)]
struct Learner {
    part: Part,
    optimiser: Optimiser,
    /// What weight decay pulls towards: at first, where the numbers started.
    anchors: Vec<f32>,
}

#[derive(Clone)]
enum Optimiser {
    Adam(Adam),
    Muon(Muon),
}

impl Learner {
    fn new(part: Part, anchors: Vec<f32>) -> Self {
        let (inputs, outputs, _) = part.form(SIZES);
        let optimiser = match Part::MATRICES.contains(&part) {
            true => Optimiser::Muon(Muon::new(inputs.count(), outputs.count())),
            false => Optimiser::Adam(Adam::new(anchors.len())),
        };
        Self { part, optimiser, anchors }
    }

    #[inline(always)]
    fn descend(&mut self, numbers: &mut [f32], gradients: &mut [f32], learning_rate: f32) {
        match &mut self.optimiser {
            Optimiser::Adam(adam) => adam.turn_into_steps(gradients),
            Optimiser::Muon(muon) => muon.turn_into_steps(gradients),
        }
        let (learning_rate, decay) = match self.part {
            Part::Layouts => (LAYOUT_RATE * learning_rate, LAYOUT_DECAY),
            _ => (learning_rate, LAYER_DECAY),
        };
        let largest = f32::from(i16::MAX) / unit(self.part);
        for ((number, anchor), step) in numbers.iter_mut().zip(&self.anchors).zip(&*gradients) {
            *number -= learning_rate * (step + decay * (*number - anchor));
            *number = number.clamp(-largest, largest);
        }
    }
}
