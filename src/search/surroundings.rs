//! A key for the stones around each square. A fight is local, so what a search learns about a move
//! holds wherever the move has the same surroundings.

use super::records::Key;
use crate::game::{Cell, Color};
use crate::position::{Position, Square};
use crate::random::Random;

/// How far a square's surroundings go.
#[derive(Clone, Copy)]
pub enum Reach {
    /// The 16 cells that are one or two steps along a line.
    Near,
    /// All 48 cells within three.
    Wide,
}

const RADIUS: usize = 3;
const STRIDE: usize = Square::STEPS[1] as usize;
/// A row of the widest surroundings, padded to fill a vector.
const ROW: usize = 8;
/// The grid has margins, so that a stone at the edge needs no care.
const MARGIN: usize = RADIUS * STRIDE + RADIUS;
const GRID: usize = Square::COUNT + 2 * MARGIN + 1;

/// A square's number has the hash of its near surroundings in these bits, and of its wide ones in the rest.
const NEAR_BITS: u32 = 0xFFFF_0000;

/// What a stone of each colour changes in the numbers around it, row by row.
static IMPRINTS: [[[u32; ROW]; 2 * RADIUS + 1]; 2] = {
    let (mut imprints, mut random, mut index) = ([[[0; _]; _]; _], Random::new(9), 0);
    while index < 2 * (2 * RADIUS + 1) * ROW {
        let (color, x, y) = (index % 2, index / 2 % ROW, index / 2 / ROW);
        let changed_bits = match (x.abs_diff(RADIUS), y.abs_diff(RADIUS)) {
            (0 | 1, 0 | 1) | (0 | 2, 0 | 2) => u32::MAX,
            (..=RADIUS, _) => !NEAR_BITS,
            _ => 0,
        };
        imprints[color][y][x] = random.bits() as u32 & changed_bits;
        index += 1;
    }
    imprints
};

/// The numbers of an empty board.
static BARE: [u32; GRID] = {
    let (mut numbers, mut random, mut index) = ([0; _], Random::new(10), 0);
    while index < GRID {
        numbers[index] = random.bits() as u32;
        index += 1;
    }
    numbers
};

#[derive(Debug, PartialEq, Eq)]
pub struct Surroundings([u32; GRID]);

impl Surroundings {
    pub fn new(position: &Position) -> Self {
        let (mut surroundings, board) = (Self(BARE), position.board());
        for point in board.size().points() {
            if let Cell::Stone(color) = board[point] {
                surroundings.toggle(point.into(), color);
            }
        }
        surroundings
    }

    /// Puts a stone on the board, or takes it off.
    #[inline(always)]
    pub fn toggle(&mut self, square: Square, color: Color) {
        for (y, imprint) in IMPRINTS[color as usize].iter().enumerate() {
            let row = self.0[square.index() + y * STRIDE..].first_chunk_mut();
            let row: &mut [u32; ROW] = row.expect("the grid has margins");
            *row = std::array::from_fn(|x| row[x] ^ imprint[x]);
        }
    }

    #[inline(always)]
    pub fn of(&self, square: Square, reach: Reach) -> Key {
        let (number, index) = (self.0[square.index() + MARGIN], square.index() as u32);
        Key(match reach {
            Reach::Near => number & NEAR_BITS | index ^ index >> 2,
            Reach::Wide => number.rotate_left(NEAR_BITS.count_ones()),
        })
    }

    /// Those of the move made `plies` ago, as they are now. All moves before the root share a key.
    #[inline(always)]
    pub fn of_earlier(&self, position: &Position, plies: usize, reach: Reach) -> Key {
        position.earlier_move(plies).map_or(Key::default(), |square| self.of(square, reach))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Board, Point, Rule, Size};

    fn empty_board() -> Position {
        Position::new(&Board::new(Size::STANDARD), Rule::Freestyle, Color::Black)
    }

    #[test]
    fn a_stone_changes_the_keys_within_each_reach_and_no_others() {
        let (bare, stone) = (Surroundings::new(&empty_board()), Point::new(7, 7));
        let [black, white] = Color::BOTH.map(|color| {
            let mut surroundings = Surroundings::new(&empty_board());
            surroundings.toggle(stone.into(), color);
            surroundings
        });
        let changed = |reach, one: &Surroundings, other: &Surroundings| {
            let squares = Size::STANDARD.points().filter(|&at| at != stone).map(Square::from);
            squares.filter(|&square| one.of(square, reach) != other.of(square, reach)).count()
        };
        for (one, other) in [(&bare, &black), (&bare, &white), (&black, &white)] {
            assert_eq!(
                [Reach::Near, Reach::Wide].map(|reach| changed(reach, one, other)),
                [16, 48]
            );
        }
    }

    #[test]
    fn the_keys_follow_moves_as_if_made_afresh_on_the_largest_board() {
        let size = Size::square(Size::MAX_SIDE as i64).unwrap();
        let mut position = Position::new(&Board::new(size), Rule::Freestyle, Color::Black);
        let (mut surroundings, mut points) =
            (Surroundings::new(&position), size.points().collect::<Vec<_>>());
        Random::new(3).shuffle(&mut points);
        for (number, point) in points.into_iter().enumerate() {
            surroundings.toggle(point.into(), position.to_move());
            position.play(point.into());
            assert!(number % 100 != 23 || surroundings == Surroundings::new(&position));
        }
    }
}
