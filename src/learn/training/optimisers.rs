//! Two ways to turn a batch's gradients into steps, whose size does not depend on the gradients'.
//! The learning rate scales them.

use ndarray::{Array2, ArrayView2};

/// Adam, which steps each number by the history of its own gradient.
pub struct Adam {
    /// For each number: the fading means of its gradient, and of that squared.
    moments: [Vec<f32>; 2],
    updates: i32,
}

impl Adam {
    const MEMORIES: [f32; 2] = [0.9, 0.995];
    /// Gradients far below this move a number little, so a rare layout stays near its class.
    const GRADIENT_FLOOR: f32 = 3e-4;

    pub fn new(count: usize) -> Self {
        Self { moments: [vec![0.0; count], vec![0.0; count]], updates: 0 }
    }

    #[inline(always)]
    pub fn turn_into_steps(&mut self, gradients: &mut [f32]) {
        self.updates += 1;
        let unbias = Self::MEMORIES.map(|memory| 1.0 / (1.0 - memory.powi(self.updates)));
        let [means, squares] = &mut self.moments;
        for ((step, mean), square) in gradients.iter_mut().zip(means).zip(squares) {
            // The tiny term keeps unused numbers' moments from decaying into slow denormals.
            let gradient = *step + 1e-15;
            *mean += (1.0 - Self::MEMORIES[0]) * (gradient - *mean);
            *square += (1.0 - Self::MEMORIES[1]) * (gradient * gradient - *square);
            *step = *mean * unbias[0] / ((*square * unbias[1]).sqrt() + Self::GRADIENT_FLOOR);
        }
    }
}

/// Muon (Jordan and others, 2024), which steps a matrix equally far in all directions of its
/// gradient. A layer's inputs are sums that rise and fall together, and under Adam that one
/// direction drowns the others.
pub struct Muon {
    momentum: Array2<f32>,
}

impl Muon {
    const MEMORY: f32 = 0.95;
    /// The root mean square of a step, which is about Adam's on noisy gradients.
    const STEP: f32 = 0.2;

    pub fn new(inputs: usize, outputs: usize) -> Self {
        Self { momentum: Array2::zeros((inputs, outputs)) }
    }

    pub fn turn_into_steps(&mut self, gradients: &mut [f32]) {
        // Only renju uses White's head.
        if gradients.iter().all(|&gradient| gradient == 0.0) {
            return;
        }
        let (inputs, outputs) = self.momentum.dim();
        let matrix = ArrayView2::from_shape((inputs, outputs), gradients).expect("they fit it");
        self.momentum = &self.momentum * Self::MEMORY + matrix;
        let steps = orthogonalise(&self.momentum * Self::MEMORY + matrix);
        let scale = Self::STEP * (inputs.max(outputs) as f32).sqrt();
        gradients.iter_mut().zip(steps).for_each(|(place, step)| *place = scale * step);
    }
}

/// Brings the singular values near 1 by Newton-Schulz iteration, with Muon's coefficients.
fn orthogonalise(mut matrix: Array2<f32>) -> Array2<f32> {
    const ITERATIONS: usize = 5;
    const POLYNOMIAL: [f32; 3] = [3.4445, -4.775, 2.0315];
    let [linear, cubic, quintic] = POLYNOMIAL;
    matrix /= matrix.pow2().sum().sqrt() + 1e-12;
    for _ in 0..ITERATIONS {
        let gram = matrix.t().dot(&matrix);
        matrix = matrix.dot(&(gram.dot(&gram) * quintic + gram * cubic)) + matrix * linear;
    }
    matrix
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn muon_steps_about_as_far_along_a_faint_direction_as_along_a_strong_one() {
        let (strong, faint) = ([0.6, 0.8, 0.0], [-0.8, 0.6, 0.0]);
        let mut steps: Vec<f32> = (0..3).flat_map(|at| [50.0 * strong[at], faint[at]]).collect();
        Muon::new(3, 2).turn_into_steps(&mut steps);
        let along = |direction: [f32; 3], output: usize| -> f32 {
            (0..3).map(|input| direction[input] * steps[2 * input + output]).sum()
        };
        let ratio = along(strong, 0) / along(faint, 1);
        assert!(along(strong, 0) > 0.0 && (0.5..2.0).contains(&ratio), "{steps:?}");
        assert!(along(strong, 1).abs() + along(faint, 0).abs() < 1e-3, "{steps:?}");
    }

    #[test]
    fn adam_steps_by_one_against_any_steady_gradient_and_hardly_against_none() {
        let mut adam = Adam::new(3);
        for _ in 0..3 {
            let mut steps = [0.1, -500.0, 0.0];
            adam.turn_into_steps(&mut steps);
            assert_eq!(steps.map(|step| (100.0 * step).round()), [100.0, -100.0, 0.0]);
        }
    }
}
