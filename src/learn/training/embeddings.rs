//! Each shape's rows in floating point, and the way of their gradients back to the numbers that they
//! are made of.

use super::floats::{Aligned, add, rectify, zip};
use super::samples::Input;
use crate::eval::architecture::*;
use crate::eval::numbers::{CLASSES_START, Numbers};
use crate::eval::view::View;
use crate::game::Color;

/// A square's numbers, with the mover's view first.
pub type SquareFloats = Aligned<[f32; SQUARE]>;
/// A shape's two views, Black's first.
type Views = [Aligned<[f32; CHANNELS]>; 2];

const CEILING: f32 = SQUARE_CEILING as f32 / SQUARE_ONE as f32;

pub struct Embeddings {
    /// What each shape's two views are made of.
    views: Vec<[View; 2]>,
    /// Indexed by embedding, then by shape.
    rows: [Vec<Views>; EMBEDDINGS],
    gradients: [Vec<Views>; EMBEDDINGS],
}

impl Embeddings {
    pub fn new(views: Vec<[View; 2]>) -> Self {
        let rows = Embedding::BOTH.map(|_| vec![[Aligned([0.0; _]); 2]; views.len()]);
        Self { views, gradients: rows.clone(), rows }
    }

    /// Adds up each shape's views from its layouts and classes, as the engine does.
    #[inline(always)]
    pub fn refresh(&mut self, numbers: &Numbers<f32>) {
        let (layouts, classes) = (numbers.layouts(), numbers.classes());
        for (embedding, rows) in self.rows.iter_mut().enumerate() {
            let rows = rows.as_flattened_mut();
            for (Aligned(channels), view) in rows.iter_mut().zip(self.views.as_flattened()) {
                *channels = layouts[view.layout][embedding];
                match view.class {
                    Some(class) => add(channels, &classes[class][embedding]),
                    None => *channels = channels.map(|number| number.min(0.0)),
                }
                channels[0] = f32::from(view.tuple_channel) / SQUARE_ONE as f32;
            }
        }
    }

    /// The clipped sum of the square's four shapes.
    #[inline(always)]
    pub fn square(&self, embedding: Embedding, input: &Input, mover: Color) -> SquareFloats {
        let mut square = [0.0; SQUARE];
        for (channels, color) in square.as_chunks_mut().0.iter_mut().zip([mover, !mover]) {
            let mut sum = [0.0; CHANNELS];
            for shape in input.star {
                add(&mut sum, &self.rows[embedding as usize][shape.index()][color as usize].0);
            }
            let cap = |sum, ceiling| if sum > ceiling { ceiling } else { sum };
            *channels = zip(&rectify(&sum), &[CEILING; _], cap);
        }
        Aligned(square)
    }

    /// Passes on to its shapes the `gradient` of a square that came out as `square`.
    #[inline(always)]
    pub fn back_from_square(
        &mut self,
        embedding: Embedding,
        input: &Input,
        mover: Color,
        square: &SquareFloats,
        gradient: &[f32; SQUARE],
    ) {
        let unclipped = |gradient, value: f32| {
            if (value > 0.0) & (value < CEILING) { gradient } else { 0.0 }
        };
        let (gradient, shapes) =
            (zip(gradient, &square.0, unclipped), &mut self.gradients[embedding as usize]);
        for (channels, color) in gradient.as_chunks().0.iter().zip([mover, !mover]) {
            for shape in input.star {
                add(&mut shapes[shape.index()][color as usize].0, channels);
            }
        }
    }

    /// Moves the shapes' gradients to `sums`: those of the layouts, then those of the classes.
    #[inline(always)]
    pub fn take_gradients(&mut self, numbers: &Numbers<f32>, sums: &mut [f32]) {
        let (layouts, classes) = sums.split_at_mut(CLASSES_START);
        let [layouts, classes] =
            [layouts, classes].map(|part| part.as_chunks_mut().0.as_chunks_mut::<EMBEDDINGS>().0);
        for (embedding, shapes) in self.gradients.iter_mut().enumerate() {
            let shapes = shapes.as_flattened_mut();
            for (Aligned(channels), view) in shapes.iter_mut().zip(self.views.as_flattened()) {
                let mut channels = std::mem::replace(channels, [0.0; _]);
                channels[0] = 0.0;
                match view.class {
                    Some(class) => add(&mut classes[class][embedding], &channels),
                    // Held at zero from above, a number may still come down.
                    None => {
                        let numbers = numbers.layouts()[view.layout][embedding];
                        let held =
                            channels.iter_mut().zip(numbers).filter(|&(_, number)| number >= 0.0);
                        held.for_each(|(gradient, _)| *gradient = gradient.max(0.0));
                    }
                }
                add(&mut layouts[view.layout][embedding], &channels);
            }
        }
    }
}
