//! Each empty square's shapes, and how a move changes them.

use super::code::SPAN;
use super::lines::Lines;
use super::shape::{Shape, ShapeTable};
use super::square::{Square, bits};
use super::window::REACH;
use crate::game::DIRECTIONS;
use crate::machine::sign_bits;
use std::ops::{Index, IndexMut};

/// An empty square's shape in each direction.
pub type Star = [Shape; 4];

/// The grid has margins, so that a move can reshape all its neighbours without asking which exist.
/// One that lies across the edge gets the shape that it had.
const MARGIN: usize = REACH as usize * Square::STEPS[2] as usize;
/// The part of the grid that a move can reach, with the move in its middle.
type Patch = [Star; 2 * MARGIN + 1];

#[derive(Clone)]
pub struct Stars([Star; Square::COUNT + 2 * MARGIN]);

/// A move's neighbours are numbered by their direction, and then by their place in the span.
const NEIGHBOURS: usize = DIRECTIONS.len() * SPAN;
/// A list this long needs no bounds check.
const NUMBERS: usize = NEIGHBOURS.next_power_of_two();

/// What a move did to the squares on its lines.
#[derive(Clone)]
pub struct Reshaping {
    /// A bit for each neighbour that is empty, and has a new shape.
    changed: u64,
    /// Each is turned so that the line through the move is first.
    before: [Star; NUMBERS],
    after: [Shape; NUMBERS],
}

/// One line of an empty square taking a new shape.
pub struct Change<'a> {
    pub square: Square,
    pub before: Shape,
    pub after: Shape,
    /// The shapes of its other lines.
    pub others: &'a [Shape; 3],
}

impl Stars {
    pub fn new() -> Self {
        Self([Star::default(); _])
    }

    /// Follows a new stone on `square`, which the `lines` already have. Returns those of its `empty`
    /// neighbours whose threats may have changed.
    #[inline(always)]
    pub fn reshape(
        &mut self,
        square: Square,
        (lines, empty): (&Lines, u64),
        table: &ShapeTable,
        record: &mut Reshaping,
    ) -> u64 {
        let (patch, finder) = (self.patch(square), table.finder());
        let spans = [0, 1, 2, 3].map(
            #[inline(always)]
            |direction| lines.span(square, direction),
        );
        let mut replaced = [Shape::default(); NEIGHBOURS];
        for_each_neighbour(
            table,
            #[inline(always)]
            |direction, offset| {
                let (star, number) =
                    (&mut patch[place(direction, offset)], number(direction, offset));
                let after = finder.shape(spans[direction][number % SPAN]);
                let before = Shape::turned(*star, direction);
                (record.before[number], record.after[number]) = (before, after);
                (replaced[number], star[direction]) = (before[0], after);
            },
        );
        // Kept in memory, from where the comparisons below read whole vectors.
        let replaced = std::hint::black_box(&replaced);
        let (mut differ, mut forcing) = ([0; NEIGHBOURS], [0; NEIGHBOURS]);
        for (number, (&before, &after)) in replaced.iter().zip(&record.after).enumerate() {
            differ[number] = -i16::from(before != after);
            forcing[number] = table.either_forcing(before, after);
        }
        record.changed = empty & sign_bits(&differ);
        record.changed & sign_bits(&forcing)
    }

    #[inline(always)]
    pub fn restore(&mut self, square: Square, table: &ShapeTable, record: &Reshaping) {
        let patch = self.patch(square);
        for_each_neighbour(
            table,
            #[inline(always)]
            |direction, offset| {
                let before = record.before[number(direction, offset)];
                patch[place(direction, offset)] = Shape::turned(before, (4 - direction) % 4);
            },
        );
    }

    #[inline(always)]
    fn patch(&mut self, square: Square) -> &mut Patch {
        self.0[square.index()..].first_chunk_mut().expect("the grid has margins")
    }
}

impl Index<Square> for Stars {
    type Output = Star;

    #[inline(always)]
    fn index(&self, square: Square) -> &Star {
        &self.0[square.index() + MARGIN]
    }
}

impl IndexMut<Square> for Stars {
    fn index_mut(&mut self, square: Square) -> &mut Star {
        &mut self.0[square.index() + MARGIN]
    }
}

impl Reshaping {
    pub fn blank() -> Self {
        Self { changed: 0, before: [Star::default(); _], after: [Shape::default(); _] }
    }

    /// The changes around a move on `square`.
    #[inline(always)]
    pub fn changes(&self, square: Square) -> impl Iterator<Item = Change<'_>> {
        bits(self.changed).map(move |number| {
            let [before, others @ ..] = &self.before[number % NUMBERS];
            let after = self.after[number % NUMBERS];
            Change { square: neighbour(square, number), before: *before, after, others }
        })
    }
}

/// The neighbour of `square` that has this number.
#[inline(always)]
pub fn neighbour(square: Square, number: usize) -> Square {
    static STEPS: [i16; NUMBERS] = {
        let (mut steps, mut number) = ([0; _], 0);
        while number < NEIGHBOURS {
            steps[number] = ((number % SPAN) as i16 - REACH as i16) * Square::STEPS[number / SPAN];
            number += 1;
        }
        steps
    };
    square.shifted(STEPS[number % NUMBERS])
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
    if table.coding.reach == REACH {
        at!(REACH);
    }
}

#[inline(always)]
fn number(direction: usize, offset: i32) -> usize {
    direction * SPAN + (offset + REACH) as usize
}

/// Where a neighbour lies in its move's patch.
#[inline(always)]
fn place(direction: usize, offset: i32) -> usize {
    (MARGIN as i32 + offset * i32::from(Square::STEPS[direction])) as usize
}
