//! The position as the protocol tells it: by whose each stone is, never by colour.

use super::command::{Coordinates, PASS};
use crate::game::{Board, Cell, Color, Point, Size};
use anyhow::{Context, Result, ensure};
use std::cmp::Ordering;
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
    /// A stone or a pass.
    Move(Side),
    Dead,
}

impl Mark {
    /// Reads the third number of a `BOARD` line.
    pub fn from_field(field: i64) -> Option<Self> {
        match field {
            1 => Some(Self::Move(Side::Engine)),
            2 => Some(Self::Move(Side::Opponent)),
            3 => Some(Self::Dead),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Stones {
    size: Size,
    /// In the order given. A pass has no point.
    marks: Vec<(Option<Point>, Mark)>,
    next: Side,
    /// Whether it is still to be seen which side the engine plays.
    has_open_sides: bool,
}

impl Stones {
    pub fn new(size: Size) -> Self {
        Self { size, marks: Vec::new(), next: Side::Engine, has_open_sides: false }
    }

    /// The position of a `BOARD` block, with the engine to move.
    pub fn from_block(size: Size, block: &[(Coordinates, Mark)]) -> Result<Self> {
        let mut stones = Self::new(size);
        for &(coordinates, mark) in block {
            let point = match mark {
                Mark::Move(_) => stones.vacant_or_pass(coordinates)?,
                Mark::Dead => Some(stones.vacant(coordinates)?),
            };
            stones.marks.push((point, mark));
        }
        Ok(stones)
    }

    /// Yixin-Board calls the side to move the engine's, even when its user moves next.
    pub fn with_open_sides(self) -> Self {
        Self { has_open_sides: true, ..self }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn is_empty(&self) -> bool {
        self.marks.is_empty()
    }

    /// The stones in the order given.
    pub fn in_order(&self) -> Vec<Point> {
        self.marks.iter().filter_map(|&(point, _)| point).collect()
    }

    fn point(&self, [x, y]: Coordinates) -> Result<Point> {
        self.size.point(x, y).with_context(|| format!("{x},{y} is off the {} board", self.size))
    }

    pub fn points(&self, block: &[Coordinates]) -> Result<Vec<Point>> {
        block.iter().map(|&coordinates| self.point(coordinates)).collect()
    }

    pub fn vacant(&self, coordinates @ [x, y]: Coordinates) -> Result<Point> {
        let point = self.point(coordinates)?;
        ensure!(self.find(Some(point)).is_none(), "{x},{y} is already occupied");
        Ok(point)
    }

    pub fn vacant_or_pass(&self, coordinates: Coordinates) -> Result<Option<Point>> {
        (coordinates != PASS).then(|| self.vacant(coordinates)).transpose()
    }

    /// Where in `marks` a point is, or the last pass.
    fn find(&self, point: Option<Point>) -> Option<usize> {
        self.marks.iter().rposition(|&(other, _)| other == point)
    }

    fn count(&self, mark: Mark) -> usize {
        self.marks.iter().filter(|&&(_, other)| other == mark).count()
    }

    pub fn give_move_to_engine(&mut self) {
        self.next = Side::Engine;
    }

    /// While the sides are open, the opponent takes the one whose turn it is.
    pub fn give_move_to_opponent(&mut self) {
        self.next = if self.has_open_sides { self.side_in_turn() } else { Side::Opponent };
        self.seat(Side::Opponent);
    }

    /// The side that is behind in moves, or else the one that did not make the last.
    fn side_in_turn(&self) -> Side {
        let has_just_moved = matches!(self.marks.last(), Some((_, Mark::Move(Side::Engine))));
        match self.count(Mark::Move(Side::Engine)).cmp(&self.count(Mark::Move(Side::Opponent))) {
            Ordering::Greater => Side::Opponent,
            Ordering::Equal if has_just_moved => Side::Opponent,
            Ordering::Equal | Ordering::Less => Side::Engine,
        }
    }

    /// Gives `side` the colour that is to move, by changing sides if need be.
    pub fn seat(&mut self, side: Side) {
        if self.next != side {
            for (_, mark) in &mut self.marks {
                if let Mark::Move(owner) = mark {
                    *owner = !*owner;
                }
            }
            self.next = side;
        }
    }

    /// Plays a stone for the side to move, or passes.
    pub fn play(&mut self, point: Option<Point>) {
        self.marks.push((point, Mark::Move(self.next)));
        self.next = !self.next;
        self.has_open_sides = false;
    }

    /// Turns the stone just played into a dead cell.
    pub fn kill_last(&mut self) {
        if let Some((_, mark)) = self.marks.last_mut() {
            *mark = Mark::Dead;
        }
    }

    pub fn take_back(&mut self, coordinates @ [x, y]: Coordinates) -> Result<()> {
        let index = match coordinates {
            PASS => self.find(None).context("nobody has passed")?,
            _ => self
                .find(Some(self.point(coordinates)?))
                .with_context(|| format!("there is no stone on {x},{y}"))?,
        };
        self.next = match self.marks.remove(index).1 {
            Mark::Move(side) => side,
            Mark::Dead => !self.next,
        };
        Ok(())
    }

    /// The colour of the side to move. It is worked out from counts, so that the order of a
    /// `BOARD` block does not matter: White is the side that is behind in moves. Dead cells hide
    /// their owners, but each was a move, so then the number of moves decides.
    pub fn to_move(&self) -> Color {
        if self.count(Mark::Dead) > 0 {
            Color::to_move_after(self.marks.len())
        } else if self.count(Mark::Move(self.next)) < self.count(Mark::Move(!self.next)) {
            Color::White
        } else {
            Color::Black
        }
    }

    pub fn board(&self) -> Board {
        let to_move = self.to_move();
        let mut board = Board::new(self.size);
        for &(point, mark) in &self.marks {
            let Some(point) = point else { continue };
            board[point] = match mark {
                Mark::Move(side) if side == self.next => Cell::Stone(to_move),
                Mark::Move(_) => Cell::Stone(!to_move),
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
    fn with_open_sides_the_opponent_moves_in_turn_however_the_fields_are_numbered() {
        for (moves, first_field) in (0..6).flat_map(|moves| [(moves, 1), (moves, 2)]) {
            let fields: Vec<_> = (0..moves).map(|ply| 1 + (first_field + 1 + ply) % 2).collect();
            let mut stones = with_fields(&fields).with_open_sides();
            stones.give_move_to_opponent();
            stones.play(Some(Point::new(moves as u8, 0)));
            let colors: Vec<_> = stones.board().occupied().map(|(_, cell)| cell).collect();
            let in_turn = (0..colors.len()).map(|ply| Cell::Stone(Color::to_move_after(ply)));
            assert_eq!(colors, Vec::from_iter(in_turn), "{fields:?}");
            assert_eq!(stones.next, Side::Engine);
        }
    }

    #[test]
    fn stones_keep_their_colours_through_a_move_a_takeback_and_a_change_of_sides() {
        let mut stones = with_fields(&[2, 1, 2]);
        let mut board = stones.board();
        stones.play(Some(Point::new(7, 7)));
        board[Point::new(7, 7)] = Cell::Stone(Color::White);
        assert_eq!((stones.board(), stones.to_move()), (board.clone(), Color::Black));
        stones.seat(Side::Engine);
        assert_eq!((stones.board(), stones.to_move()), (board.clone(), Color::Black));
        stones.take_back([7, 7]).unwrap();
        board[Point::new(7, 7)] = Cell::Empty;
        assert_eq!((stones.board(), stones.to_move()), (board, Color::White));
    }
}
