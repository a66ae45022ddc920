//! Stretches of play in two bytes a stone, and the search for a position in one.

use crate::game::{Board, Cell, Color, Point, Size};
use crate::record::Move;
use crate::record::position_key::{image, symmetries};

/// A stone or a pass: the colour, above the index of its move.
pub type Code = [u8; 2];

const SIDE: usize = Size::MAX_SIDE;
/// Moves have the indices below this, the pass last.
pub const MOVES: usize = SIDE * SIDE + 1;
const PASS: usize = MOVES - 1;
const COLOR_SHIFT: u32 = 11;

pub fn index_of(played: Move) -> usize {
    played.point().map_or(PASS, |Point { x, y }| usize::from(y) * SIDE + usize::from(x))
}

pub fn move_at(index: usize) -> Move {
    if index < PASS {
        Point::new((index % SIDE) as u8, (index / SIDE) as u8).into()
    } else {
        Move::Pass
    }
}

pub fn code_of(cell: Cell, played: Move) -> Code {
    let kind = if let Cell::Stone(color) = cell { color as u16 } else { 2 };
    (kind << COLOR_SHIFT | index_of(played) as u16).to_le_bytes()
}

fn index_in(code: Code) -> usize {
    usize::from(u16::from_le_bytes(code) % (1 << COLOR_SHIFT))
}

/// Set-up stones, and the moves that follow them in turn. A game is one stretch, and another after
/// each change by hand.
#[derive(Clone, Copy)]
pub struct Stretch<'a> {
    pub codes: &'a [Code],
    /// How many of the codes are set-up stones.
    pub set_up: usize,
    pub first_mover: Color,
}

/// A position as stretches are searched for it.
pub struct Sought {
    size: Size,
    stones: usize,
    to_move: Color,
    /// For each code, a bit for each symmetry that takes its stone onto one of the position's.
    fitting: Vec<u8>,
}

impl Sought {
    pub fn new(board: &Board, to_move: Color) -> Self {
        let (size, mut fitting) = (board.size(), vec![0; 1 << u16::BITS]);
        for (bit, symmetry) in symmetries(size).enumerate() {
            for point in size.points() {
                let cell = board[image(symmetry, size, point)];
                let code = u16::from_le_bytes(code_of(cell, point.into()));
                fitting[usize::from(code)] |= u8::from(cell != Cell::Empty) << bit;
            }
        }
        Self { size, stones: board.occupied().count(), to_move, fitting }
    }

    /// Whether the stretch comes to the position, and then its next move there, if it has one. That
    /// is turned by the first symmetry that fits, so not at all if the stretch needs none.
    pub fn find(&self, Stretch { codes, set_up, first_mover }: Stretch) -> Option<Option<Move>> {
        let (mut fitting, mut stones) = (u8::MAX, 0);
        for at in 0..=codes.len() {
            let is_turn = || (at - set_up).is_multiple_of(2) == (first_mover == self.to_move);
            if stones == self.stones && at >= set_up && is_turn() {
                return Some(codes.get(at).map(|&code| self.turned(code, fitting)));
            }
            let code = *codes.get(at)?;
            if index_in(code) != PASS {
                fitting &= self.fitting[usize::from(u16::from_le_bytes(code))];
                stones += 1;
            }
            if fitting == 0 {
                break;
            }
        }
        None
    }

    fn turned(&self, code: Code, fitting: u8) -> Move {
        match (move_at(index_in(code)), fitting.trailing_zeros() as usize) {
            (Move::Stone(point), bit @ 1..) => {
                let symmetry = symmetries(self.size).nth(bit);
                symmetry.map_or(point, |symmetry| image(symmetry, self.size, point)).into()
            }
            (played, _) => played,
        }
    }
}
