//! The position as the protocol tells it: by whose each stone is, never by colour.

use super::command::Coordinates;
use crate::game::{Board, Cell, Color, Point, Size};
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::ops::Not;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Engine,
    Opponent,
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Engine => Self::Opponent,
            Self::Opponent => Self::Engine,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Stone(Side),
    Dead,
}

impl Mark {
    /// Reads the third number of a `BOARD` line.
    pub fn from_field(field: i64) -> Option<Self> {
        match field {
            1 => Some(Self::Stone(Side::Engine)),
            2 => Some(Self::Stone(Side::Opponent)),
            3 => Some(Self::Dead),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Stones {
    size: Size,
    marks: BTreeMap<Point, Mark>,
    next: Side,
}

impl Stones {
    pub fn new(size: Size) -> Self {
        Self { size, marks: BTreeMap::new(), next: Side::Engine }
    }

    /// The position of a `BOARD` block, with the engine to move.
    pub fn from_block(size: Size, block: &[(Coordinates, Mark)]) -> Result<Self> {
        let mut stones = Self::new(size);
        for &(coordinates, mark) in block {
            stones.marks.insert(stones.vacant(coordinates)?, mark);
        }
        Ok(stones)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn is_empty(&self) -> bool {
        self.marks.is_empty()
    }

    fn point(&self, [x, y]: Coordinates) -> Result<Point> {
        self.size.point(x, y).with_context(|| format!("{x},{y} is off the {} board", self.size))
    }

    pub fn points(&self, block: &[Coordinates]) -> Result<Vec<Point>> {
        block.iter().map(|&coordinates| self.point(coordinates)).collect()
    }

    pub fn vacant(&self, coordinates @ [x, y]: Coordinates) -> Result<Point> {
        let point = self.point(coordinates)?;
        ensure!(!self.marks.contains_key(&point), "{x},{y} is already occupied");
        Ok(point)
    }

    /// Declares whose move it is, whatever came before.
    pub fn give_move_to(&mut self, side: Side) {
        self.next = side;
    }

    /// Gives `side` the colour that is to move, by changing sides if need be.
    pub fn seat(&mut self, side: Side) {
        if self.next != side {
            for mark in self.marks.values_mut() {
                if let Mark::Stone(owner) = mark {
                    *owner = !*owner;
                }
            }
            self.next = side;
        }
    }

    /// Plays a stone for the side to move.
    pub fn play(&mut self, point: Point) {
        self.marks.insert(point, Mark::Stone(self.next));
        self.next = !self.next;
    }

    pub fn kill(&mut self, point: Point) {
        self.marks.insert(point, Mark::Dead);
    }

    pub fn take_back(&mut self, coordinates @ [x, y]: Coordinates) -> Result<()> {
        let mark = self.marks.remove(&self.point(coordinates)?);
        self.next = match mark.with_context(|| format!("there is no stone on {x},{y}"))? {
            Mark::Stone(side) => side,
            Mark::Dead => !self.next,
        };
        Ok(())
    }

    /// The colour of the side to move. It is worked out from counts, so that the order of a
    /// `BOARD` block does not matter: White is the side that is behind in stones. Dead cells hide
    /// their owners, but each was a move, so then the number of moves decides.
    pub fn to_move(&self) -> Color {
        let count = |mark| self.marks.values().filter(|&&other| other == mark).count();
        if count(Mark::Dead) > 0 {
            Color::to_move_after(self.marks.len())
        } else if count(Mark::Stone(self.next)) < count(Mark::Stone(!self.next)) {
            Color::White
        } else {
            Color::Black
        }
    }

    pub fn board(&self) -> Board {
        let to_move = self.to_move();
        let mut board = Board::new(self.size);
        for (&point, &mark) in &self.marks {
            board[point] = match mark {
                Mark::Stone(side) if side == self.next => Cell::Stone(to_move),
                Mark::Stone(_) => Cell::Stone(!to_move),
                Mark::Dead => Cell::Dead,
            };
        }
        board
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_fields(fields: &[i64]) -> Stones {
        let entry = |(x, &field)| ([x, 0], Mark::from_field(field).unwrap());
        let block: Vec<_> = (0..).zip(fields).map(entry).collect();
        Stones::from_block(Size::STANDARD, &block).unwrap()
    }

    #[test]
    fn the_engines_colour_follows_from_the_counts() {
        let cases: [(&[i64], Color); 9] = [
            (&[], Color::Black),
            (&[2], Color::White),
            (&[1, 2], Color::Black),
            (&[2, 2, 1, 1], Color::Black),
            (&[1, 2, 2], Color::White),
            (&[1, 1, 1, 2], Color::Black),
            (&[1, 2, 2, 2], Color::White),
            // Black's five has died, and White's four stones have not.
            (&[3, 1, 3, 1, 3, 1, 3, 1, 3], Color::White),
            (&[3, 2, 3, 2, 3, 2, 3, 2, 3, 2], Color::Black),
        ];
        for (fields, color) in cases {
            assert_eq!(with_fields(fields).to_move(), color, "{fields:?}");
        }
    }

    #[test]
    fn stones_keep_their_colours_through_a_move_a_takeback_and_a_change_of_sides() {
        let mut stones = with_fields(&[2, 1, 2]);
        let mut board = stones.board();
        stones.play(Point::new(7, 7));
        board[Point::new(7, 7)] = Cell::Stone(Color::White);
        assert_eq!((stones.board(), stones.to_move()), (board.clone(), Color::Black));
        stones.seat(Side::Engine);
        assert_eq!((stones.board(), stones.to_move()), (board.clone(), Color::Black));
        stones.take_back([7, 7]).unwrap();
        board[Point::new(7, 7)] = Cell::Empty;
        assert_eq!((stones.board(), stones.to_move()), (board, Color::White));
    }
}
