//! The cells of a line around a square, from which the tables of patterns and shapes are derived.

use super::square::bits;
use crate::game::{Cell, Color};

/// How far a [`Window`] sees each way. Four would do for freestyle, but the fifth cell decides
/// overlines and caro's blocked ends.
pub const REACH: i32 = 5;

/// The low bit of each of a window's cells.
const LOW_BITS: u32 = 0x15_5555;
const CENTRE_BIT: u32 = 1 << (2 * REACH);

/// A cell in two bits. The edge is [`Cell::Dead`].
pub const fn encode(cell: Cell) -> u32 {
    match cell {
        Cell::Empty => 0,
        Cell::Stone(color) => color as u32 + 1,
        Cell::Dead => 3,
    }
}

/// The cell in the low two bits.
pub const fn decode(bits: u32) -> Cell {
    [Cell::Empty, Cell::Stone(Color::Black), Cell::Stone(Color::White), Cell::Dead]
        [bits as usize % 4]
}

/// Eleven consecutive cells of a line, at offsets -5 to 5 from an empty centre.
#[derive(Clone, Copy, Debug)]
pub struct Window(u32);

impl Window {
    /// The number of ways to fill five cells.
    pub const SIDES: usize = 1 << (2 * REACH);

    /// Joins the bits of offsets -5 to -1 and those of offsets 1 to 5.
    pub fn from_sides(before: usize, after: usize) -> Self {
        Self((before | after << (2 * REACH + 2)) as u32)
    }

    pub fn sides(self) -> (usize, usize) {
        (self.0 as usize % Self::SIDES, (self.0 >> (2 * REACH + 2)) as usize % Self::SIDES)
    }

    pub fn get(self, offset: i32) -> Cell {
        decode(self.0 >> (2 * (offset + REACH)))
    }

    /// Fills the empty cell at `offset`.
    pub fn with(self, offset: i32, cell: Cell) -> Self {
        Self(self.0 | encode(cell) << (2 * (offset + REACH)))
    }

    /// The offsets of the empty cells, the centre aside.
    pub fn gaps(self) -> impl Iterator<Item = i32> + Clone {
        let empty = !(self.0 | self.0 >> 1) & LOW_BITS & !CENTRE_BIT;
        bits(empty.into()).map(|bit| bit as i32 / 2 - REACH)
    }
}
