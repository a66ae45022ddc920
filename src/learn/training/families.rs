//! Layouts that have some cells in common learn together, so a rare one gains from the others'
//! games. Only the trainer knows of this: a family's step is added to each member's numbers.

use super::floats::add;
use super::optimisers::Adam;
use crate::eval::architecture::{CHANNELS, EMBEDDINGS};
use crate::game::{Cell, Color};
use crate::position::layout_sides;
use std::collections::HashMap;

/// The numbers of one layout.
const WIDTH: usize = EMBEDDINGS * CHANNELS;

/// How far from the centre the members of a family are alike, on one side.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Extent {
    Cells(usize),
    UpTo(Color),
}

/// A layout is in one family for each: the five tuples through its centre, its inner seven cells,
/// and the room that each colour has.
const LIKENESSES: [[Extent; 2]; 8] = {
    use Extent::*;
    [
        [Cells(0), Cells(4)],
        [Cells(1), Cells(3)],
        [Cells(2), Cells(2)],
        [Cells(3), Cells(1)],
        [Cells(4), Cells(0)],
        [Cells(3), Cells(3)],
        [UpTo(Color::Black); 2],
        [UpTo(Color::White); 2],
    ]
};

impl Extent {
    fn of(self, side: &[Cell]) -> (Self, Vec<Cell>) {
        let cells = side.iter().copied();
        let within = match self {
            Self::Cells(count) => cells.take(count).collect(),
            Self::UpTo(color) => cells.take_while(|&cell| cell != Cell::Stone(color)).collect(),
        };
        (self, within)
    }
}

pub struct Families {
    /// The numbers of each layout's families.
    memberships: Vec<[u32; LIKENESSES.len()]>,
    count: usize,
    adam: Adam,
}

impl Families {
    pub fn new() -> Self {
        let (mut numbers, mut count) = (HashMap::new(), 0);
        let families_of = |[one, other]: [Vec<Cell>; 2]| {
            LIKENESSES.map(|[near, far]| {
                let (near, far) = (near.of(&one), far.of(&other));
                let number = *numbers.entry([near.clone(), far.clone()]).or_insert(count);
                // A mirror image is of the same family.
                numbers.insert([far, near], number);
                count += u32::from(number == count);
                number
            })
        };
        let memberships = layout_sides().map(families_of).collect();
        Self { memberships, count: count as usize, adam: Adam::new(count as usize * WIDTH) }
    }

    /// For each of the layouts' numbers, the sum of its families' steps.
    #[inline(always)]
    pub fn steps(&mut self, gradients: &[f32]) -> Vec<f32> {
        let mut shared = vec![[0.0; WIDTH]; self.count];
        for (families, gradient) in self.memberships.iter().zip(gradients.as_chunks().0) {
            for &family in families {
                add(&mut shared[family as usize], gradient);
            }
        }
        self.adam.turn_into_steps(shared.as_flattened_mut());
        let mut steps = vec![[0.0; WIDTH]; self.memberships.len()];
        for (families, step) in self.memberships.iter().zip(&mut steps) {
            for &family in families {
                add(step, &shared[family as usize]);
            }
        }
        steps.into_flattened()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The layout that is drawn as nine cells around a `+`, either way round.
    fn layout(picture: &str) -> usize {
        let cell = |symbol| match symbol {
            'x' => Cell::Stone(Color::Black),
            'o' => Cell::Stone(Color::White),
            _ => Cell::Empty,
        };
        let (left, right) = picture.split_once('+').unwrap();
        let left: Vec<Cell> = left.chars().rev().map(cell).collect();
        let right: Vec<Cell> = right.chars().map(cell).collect();
        layout_sides().position(|sides| sides.contains(&left) && sides.contains(&right)).unwrap()
    }

    #[test]
    fn a_layout_learns_from_another_once_for_each_likeness() {
        let mut gradients = vec![0.0; layout_sides().count() * WIDTH];
        gradients[layout("xo.x+x..o") * WIDTH] = 1.0;
        let steps = Families::new().steps(&gradients);
        for (picture, likenesses) in
            [("xo.x+x..o", 8.0), ("o..x+x.ox", 8.0), (".o.x+x..o", 7.0), ("oooo+oo.o", 0.0)]
        {
            assert_eq!(steps[layout(picture) * WIDTH].round(), likenesses, "{picture}");
        }
    }
}
