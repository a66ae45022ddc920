//! One embedding's rows for each of a rule's shapes.

use super::architecture::{SQUARE, SQUARE_CEILING};
use crate::machine::{LANES, Lanes, Row};
use crate::position::{Shape, Star};

/// Each row is raised by a quarter of this, so that a sum of four overflows just past the ceiling.
/// A saturating addition then clips it from above at no cost.
const FLOOR: i16 = i16::MAX - SQUARE_CEILING;
/// The furthest that a row's number is from zero, so that a sum of three never overflows. Trained
/// numbers stay below half of this.
const LARGEST: i16 = 2_047;
const _: () = assert!(FLOOR % 4 == 0 && (FLOOR / 4 + LARGEST).checked_mul(3).is_some());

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
            *place = shape.map(|number| number.clamp(-LARGEST, LARGEST) + FLOOR / 4);
        }
        Self { numbers, start }
    }

    #[inline(always)]
    pub fn shapes(&self) -> Shapes<'_> {
        Shapes(self.numbers[self.start..].as_chunks().0.first_chunk().expect("there is room"))
    }
}

impl Shapes<'_> {
    /// One of a square's rows: the clipped sum of its shapes'.
    #[inline(always)]
    pub fn square<L: Lanes>(self, lanes: L, [last, others @ ..]: &Star, row: usize) -> L::Words {
        self.complete(lanes, self.begin(lanes, others, row), *last, row)
    }

    /// The sum of three of a square's shapes.
    #[inline(always)]
    pub fn begin<L: Lanes>(self, lanes: L, &[a, b, c]: &[Shape; 3], row: usize) -> L::Words {
        let pair = lanes.add(self.load(lanes, a, row), self.load(lanes, b, row));
        lanes.add(pair, self.load(lanes, c, row))
    }

    /// The square's row, from that sum and its `last` shape.
    #[inline(always)]
    pub fn complete<L: Lanes>(
        self,
        lanes: L,
        begun: L::Words,
        last: Shape,
        row: usize,
    ) -> L::Words {
        let sum = lanes.add_saturating(begun, self.load(lanes, last, row));
        lanes.sub_to_zero(sum, lanes.repeat(&[FLOOR; 2]))
    }

    #[inline(always)]
    fn load<L: Lanes>(self, lanes: L, shape: Shape, row: usize) -> L::Words {
        lanes.load(&Row(self.0[shape.index()].as_chunks().0[row]))
    }
}
