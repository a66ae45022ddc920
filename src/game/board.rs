//! Stones on a grid, with no history and no rule.

use super::{Point, Size};
use std::fmt;
use std::ops::{Index, IndexMut, Not};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    Black,
    White,
}

impl Color {
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    /// Who plays after `stones` alternating moves.
    pub fn to_move_after(stones: usize) -> Self {
        Self::BOTH[stones % 2]
    }
}

impl Not for Color {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Black => "Black",
            Self::White => "White",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    Empty,
    Stone(Color),
    /// Out of play in a continuous game. It acts like the edge.
    Dead,
}

/// A grid of cells, indexed by [`Point`]. Indexing off the board panics.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    cells: Vec<Cell>,
}

impl Board {
    pub fn new(size: Size) -> Self {
        Self { size, cells: vec![Cell::Empty; size.area()] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn empty_points(&self) -> impl Iterator<Item = Point> {
        self.size.points().filter(|&point| self[point] == Cell::Empty)
    }

    /// Every stone and dead cell, row by row.
    pub fn occupied(&self) -> impl Iterator<Item = (Point, Cell)> {
        let cells = self.size.points().map(|point| (point, self[point]));
        cells.filter(|&(_, cell)| cell != Cell::Empty)
    }

    fn index_of(&self, point: Point) -> usize {
        assert!(self.size.contains(point), "{point} is off the {} board", self.size);
        usize::from(point.y) * usize::from(self.size.width()) + usize::from(point.x)
    }
}

impl Index<Point> for Board {
    type Output = Cell;

    fn index(&self, point: Point) -> &Cell {
        &self.cells[self.index_of(point)]
    }
}

impl IndexMut<Point> for Board {
    fn index_mut(&mut self, point: Point) -> &mut Cell {
        let index = self.index_of(point);
        &mut self.cells[index]
    }
}
