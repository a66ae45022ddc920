//! Each empty square's shapes, and how a move changes them.

use super::lines::{REACH, Span};
use super::shape::{Shape, ShapeTable};
use super::square::{Square, bits};
use crate::game::{DIRECTIONS, Size};
use std::ops::{Index, IndexMut};

/// An empty square's shape in each direction.
pub type Star = [Shape; 4];

/// The grid has margins, so that a move can reshape all its neighbours without asking which exist.
const STRIDE: usize = (Size::MAX_SIDE + REACH as usize).next_multiple_of(8);
const MARGIN: usize = REACH as usize * (STRIDE + 1);
/// The part of the grid that a move can reach, with the move in its middle.
type Patch = [Star; 2 * MARGIN + 1];

/// Right for empty squares only.
#[derive(Clone)]
pub struct Stars([Star; Size::MAX_SIDE * STRIDE + 2 * MARGIN]);

/// A move's neighbours are numbered so that the bits of two lines' gaps interleave in a half word.
const NEIGHBOURS: usize = 64;

/// What a move did to the squares on its lines.
#[derive(Clone)]
pub struct Reshaping {
    /// A bit for each neighbour that is empty.
    empty: u64,
    before: [Star; NEIGHBOURS],
    after: [Shape; NEIGHBOURS],
}

/// One line of an empty square taking a new shape.
pub struct Change<'a> {
    pub square: Square,
    pub before: &'a Star,
    pub direction: usize,
    pub after: Shape,
}

impl Stars {
    pub fn new() -> Self {
        Self([Star::default(); _])
    }

    /// Follows a new stone on `square`, which changes shapes along its `lines`. Returns the
    /// neighbours whose threats may have changed.
    #[inline(always)]
    pub fn reshape(
        &mut self,
        square: Square,
        lines: [Span; 4],
        table: &ShapeTable,
        record: &mut Reshaping,
    ) -> u64 {
        let (patch, mut empty) = (self.patch(square), 0);
        let (finder, mut replaced) = (table.finder(), [Shape::default(); NEIGHBOURS]);
        for (direction, line) in lines.into_iter().enumerate() {
            empty |= line.gaps(table.reach) << number(direction, -REACH);
        }
        for_each_neighbour(
            table,
            #[inline(always)]
            |direction, offset| {
                let (star, number) =
                    (&mut patch[place(direction, offset)], number(direction, offset));
                let after = finder.shape(lines[direction].window(offset));
                (record.before[number], record.after[number]) = (*star, after);
                replaced[number] = std::mem::replace(&mut star[direction], after);
            },
        );
        record.empty = empty;
        empty & table.either_forcing(&replaced, &record.after)
    }

    #[inline(always)]
    pub fn restore(&mut self, square: Square, table: &ShapeTable, record: &Reshaping) {
        let patch = self.patch(square);
        for_each_neighbour(
            table,
            #[inline(always)]
            |direction, offset| {
                patch[place(direction, offset)] = record.before[number(direction, offset)];
            },
        );
    }

    #[inline(always)]
    fn patch(&mut self, square: Square) -> &mut Patch {
        self.0[corner(square)..].first_chunk_mut().expect("the grid has margins")
    }
}

impl Index<Square> for Stars {
    type Output = Star;

    #[inline(always)]
    fn index(&self, square: Square) -> &Star {
        &self.0[corner(square) + MARGIN]
    }
}

impl IndexMut<Square> for Stars {
    fn index_mut(&mut self, square: Square) -> &mut Star {
        &mut self.0[corner(square) + MARGIN]
    }
}

impl Reshaping {
    pub fn blank() -> Self {
        Self { empty: 0, before: [Star::default(); _], after: [Shape::default(); _] }
    }

    /// The changes around a move on `square`.
    #[inline(always)]
    pub fn changes(&self, square: Square) -> impl Iterator<Item = Change<'_>> {
        bits(self.empty).map(move |number| Change {
            square: neighbour(square, number),
            before: &self.before[number % NEIGHBOURS],
            direction: direction_of(number),
            after: self.after[number % NEIGHBOURS],
        })
    }
}

/// The neighbour of `square` that has this number.
#[inline(always)]
pub fn neighbour(square: Square, number: usize) -> Square {
    static STEPS: [i16; NEIGHBOURS] = {
        let (mut steps, mut number) = ([0; _], 0);
        while number < NEIGHBOURS {
            let offset = (number % 32 / 2) as i16 - REACH as i16;
            steps[number] = offset * Square::STEPS[direction_of(number)];
            number += 1;
        }
        steps
    };
    square.shifted(STEPS[number % NEIGHBOURS])
}

/// Calls `visit` with each direction and offset within the `table`'s reach. Written out, so that
/// all of them are constants.
#[inline(always)]
fn for_each_neighbour(table: &ShapeTable, mut visit: impl FnMut(usize, i32)) {
    macro_rules! at {
        ($($distance:expr),*) => {$(
            for direction in 0..DIRECTIONS.len() {
                visit(direction, -$distance);
                visit(direction, $distance);
            }
        )*};
    }
    at!(1, 2, 3, 4);
    if table.reach == REACH {
        at!(REACH);
    }
}

#[inline(always)]
fn number(direction: usize, offset: i32) -> usize {
    direction / 2 * 32 + direction % 2 + 2 * (offset + REACH) as usize
}

#[inline(always)]
const fn direction_of(number: usize) -> usize {
    number / 32 % 2 * 2 + number % 2
}

/// Where a neighbour lies in its move's patch.
#[inline(always)]
fn place(direction: usize, offset: i32) -> usize {
    let (dx, dy) = DIRECTIONS[direction];
    (MARGIN as i32 + offset * (dy * STRIDE as i32 + dx)) as usize
}

/// Where the patch of `square` starts.
#[inline(always)]
fn corner(square: Square) -> usize {
    square.index() + square.y() * (STRIDE - Size::MAX_SIDE)
}
