//! Tuning the search's parameters from pairs of games, by simultaneous perturbation (SPSA).

use crate::random::Random;
use crate::search::Parameters;

/// How far one won game moves a parameter, in its own steps.
const LEARNING_RATE: f64 = 0.004;

/// Which way each parameter is nudged for one side of a pair. The other side gets the reverse.
pub struct Nudge(Vec<f64>);

/// The current estimate of each of [`Parameters::TUNABLE`].
pub struct Tuner(Vec<f64>);

impl Tuner {
    pub fn new(mut start: Parameters) -> Self {
        Self(
            Parameters::TUNABLE
                .iter()
                .map(|tunable| (*(tunable.field)(&mut start)).into())
                .collect(),
        )
    }

    /// A random nudge, with the parameters that follow it and those that go against it.
    pub fn propose(&self, random: &mut Random) -> (Nudge, [Parameters; 2]) {
        let signed_step = |step: i32| f64::from([step, -step][random.below(2)]);
        let nudge = Nudge(
            Parameters::TUNABLE.iter().map(|tunable| tunable.step).map(signed_step).collect(),
        );
        let rivals = [1.0, -1.0].map(|sign| {
            let mut parameters = Parameters::DEFAULT;
            for ((tunable, value), step) in Parameters::TUNABLE.iter().zip(&self.0).zip(&nudge.0) {
                *(tunable.field)(&mut parameters) = (value + sign * step).round().max(0.0) as i32;
            }
            parameters
        });
        (nudge, rivals)
    }

    /// `lead` is the wins less the losses of the side that followed the nudge.
    pub fn learn(&mut self, nudge: &Nudge, lead: i32) {
        for (value, step) in self.0.iter_mut().zip(&nudge.0) {
            *value = (*value + LEARNING_RATE * f64::from(lead) * step).max(0.0);
        }
    }

    pub fn estimates(&self) -> impl Iterator<Item = (&'static str, f64)> {
        Parameters::TUNABLE.iter().map(|tunable| tunable.name).zip(self.0.iter().copied())
    }
}
