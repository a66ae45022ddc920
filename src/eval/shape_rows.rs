//! One embedding's rows for each of a rule's shapes.

use super::architecture::SQUARE;
use super::machine::{LANES, Lanes, Row};
use crate::position::{Shape, Star};

/// Has room for any shape, which spares the bounds checks. The pages past the rule's own shapes are
/// never touched. It aligns itself, since the allocator would touch them all to clear an aligned block.
pub struct ShapeRows {
    numbers: Box<[i16]>,
    /// The first number that starts a cache line.
    start: usize,
}

/// The rows as a reference that a loop can keep in a register.
#[derive(Clone, Copy)]
pub struct Shapes<'a>(&'a [[i16; SQUARE]; Shape::LIMIT]);

impl ShapeRows {
    /// From each shape's numbers, in the order of [`Shape::index`].
    pub fn new(shapes: impl Iterator<Item = [i16; SQUARE]>) -> Self {
        let mut numbers = vec![0; Shape::LIMIT * SQUARE + LANES].into_boxed_slice();
        let start = numbers.as_ptr().align_offset(align_of::<Row>());
        for (place, shape) in numbers[start..].as_chunks_mut().0.iter_mut().zip(shapes) {
            *place = shape;
        }
        Self { numbers, start }
    }

    #[inline(always)]
    pub fn shapes(&self) -> Shapes<'_> {
        Shapes(self.numbers[self.start..].as_chunks().0.first_chunk().expect("there is room"))
    }
}

impl Shapes<'_> {
    #[inline(always)]
    pub fn load<L: Lanes>(self, lanes: L, shape: Shape, row: usize) -> L::Words {
        lanes.load(&Row(self.0[shape.index()].as_chunks().0[row]))
    }

    /// One of a square's rows before clipping.
    #[inline(always)]
    pub fn sum<L: Lanes>(self, lanes: L, [a, b, c, d]: &Star, row: usize) -> L::Words {
        let first = lanes.add(self.load(lanes, *a, row), self.load(lanes, *b, row));
        lanes.add(first, lanes.add(self.load(lanes, *c, row), self.load(lanes, *d, row)))
    }
}
