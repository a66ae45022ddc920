//! A model, and how each of its parts learns from a batch.

use super::families::Families;
use super::losses::Losses;
use super::model::{Model, unit};
use super::optimisers::{Adam, Muon};
use super::samples::{Input, Sample};
use crate::eval::architecture::{Part, SIZES};
use crate::eval::numbers::CLASSES_START;
use crate::machine::Machine;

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
    /// For the parts that follow the layouts, in the order of [`Part::all`].
    learners: Vec<Learner>,
    outputs_only: bool,
}

impl Trainer {
    pub fn new(model: Model, outputs_only: bool) -> Self {
        let mut numbers = model.numbers.0[CLASSES_START..].iter().copied();
        let learner =
            |part: Part| Learner::new(part, numbers.by_ref().take(part.count(SIZES)).collect());
        let learners = Part::all().filter(|&part| part != Part::Layouts).map(learner).collect();
        Self { model, machine: Machine::fastest(), learners, outputs_only }
    }

    /// Moves down the batch's gradient, and returns its losses from before.
    pub fn learn(
        &mut self,
        batch: &[Sample],
        inputs: &[Input],
        layouts: &mut Layouts,
        learning_rate: f32,
    ) -> Losses {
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
                let (shared, own) = gradients.split_at_mut(CLASSES_START);
                if !self.outputs_only {
                    layouts.descend(shared, learning_rate);
                }
                self.descend(own, learning_rate);
                self.adopt(layouts);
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

    /// Brings the model up to date, also with what other trainers have taught the layouts.
    #[inline(always)]
    pub fn adopt(&mut self, layouts: &Layouts) {
        self.model.numbers.0[..CLASSES_START].copy_from_slice(&layouts.numbers);
        self.model.refresh();
    }

    #[inline(always)]
    fn descend(&mut self, gradients: &mut [f32], learning_rate: f32) {
        let numbers = &mut self.model.numbers.0[CLASSES_START..];
        let mut start = 0;
        for learner in &mut self.learners {
            let part = start..start + learner.anchors.len();
            start = part.end;
            if !self.outputs_only || matches!(learner.part, Part::Outputs | Part::OutputBiases) {
                learner.descend(&mut numbers[part.clone()], &mut gradients[part], learning_rate);
            }
        }
    }
}

/// The part that the trainers of all rules share, and how it learns.
pub struct Layouts {
    numbers: Vec<f32>,
    learner: Learner,
    families: Families,
}

impl Layouts {
    pub fn of(model: &Model) -> Self {
        let numbers = model.numbers.0[..CLASSES_START].to_vec();
        let learner = Learner::new(Part::Layouts, numbers.clone());
        Self { numbers, learner, families: Families::new() }
    }

    #[inline(always)]
    fn descend(&mut self, gradients: &mut [f32], learning_rate: f32) {
        // The anchors go along, so that a layout decays towards its families.
        let numbers = self.numbers.iter_mut().zip(&mut self.learner.anchors);
        for ((number, anchor), step) in numbers.zip(self.families.steps(gradients)) {
            *number -= FAMILY_RATE * learning_rate * step;
            *anchor -= FAMILY_RATE * learning_rate * step;
        }
        self.learner.descend(&mut self.numbers, gradients, learning_rate);
    }
}

/// How one part learns.
struct Learner {
    part: Part,
    optimiser: Optimiser,
    /// What weight decay pulls towards: at first, where the numbers started.
    anchors: Vec<f32>,
}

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
