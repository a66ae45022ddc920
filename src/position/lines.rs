//! The board as rows, columns and diagonals, packed at two bits a cell.

use super::square::{Square, bits};
use crate::game::{Board, Cell, Color, Size};

/// How far a [`Window`] sees each way. Four would do for freestyle, but the fifth cell decides
/// overlines and caro's blocked ends.
pub const REACH: i32 = 5;

/// The low bit of each of a window's cells.
const LOW_BITS: u64 = 0x15_5555;
const CENTRE_BIT: u64 = 1 << (2 * REACH);

/// A cell in two bits. The edge is [`Cell::Dead`].
pub const fn encode(cell: Cell) -> u32 {
    match cell {
        Cell::Empty => 0,
        Cell::Stone(color) => color as u32 + 1,
        Cell::Dead => 3,
    }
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
        const CELLS: [Cell; 4] =
            [Cell::Empty, Cell::Stone(Color::Black), Cell::Stone(Color::White), Cell::Dead];
        CELLS[(self.0 >> (2 * (offset + REACH))) as usize % 4]
    }

    /// Fills the empty cell at `offset`.
    pub fn with(self, offset: i32, cell: Cell) -> Self {
        Self(self.0 | encode(cell) << (2 * (offset + REACH)))
    }

    /// The offsets of the empty cells, the centre aside.
    pub fn gaps(self) -> impl Iterator<Item = i32> + Clone {
        bits(gap_bits(self.0.into())).map(|bit| bit as i32 / 2 - REACH)
    }
}

fn gap_bits(window: u64) -> u64 {
    !(window | window >> 1) & LOW_BITS & !CENTRE_BIT
}

/// The 21 cells of a line around a square: enough for the window of each neighbour.
#[derive(Clone, Copy)]
pub struct Span(u64);

impl Span {
    #[inline(always)]
    pub fn window(self, offset: i32) -> Window {
        Window((self.0 >> (2 * (REACH + offset))) as u32)
    }

    /// The bit `2 * (REACH + offset)` for each empty cell up to `far` steps from the centre.
    #[inline(always)]
    pub fn gaps(self, far: i32) -> u64 {
        gap_bits(self.0 >> (2 * REACH)) & ((1 << (4 * far + 2)) - 1) << (2 * (REACH - far))
    }
}

/// Wall cells before a line's first, so that a neighbour's window never runs off the word.
const PADDING: usize = 2 * REACH as usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lines([[[u8; 16]; 2 * Size::MAX_SIDE]; 4]);

impl Lines {
    pub fn new(board: &Board) -> Self {
        let mut lines = Self([[[u8::MAX; _]; _]; 4]);
        for point in board.size().points() {
            lines.flip(point.into(), encode(Cell::Dead) ^ encode(board[point]));
        }
        lines
    }

    /// Puts a stone on an empty square, or lifts it again, and returns its lines.
    #[inline(always)]
    pub fn toggle(&mut self, square: Square, color: Color) -> [Span; 4] {
        self.flip(square, encode(Cell::Stone(color)))
    }

    #[inline(always)]
    pub fn window(&self, square: Square, direction: usize) -> Window {
        self.span(square, direction).window(0)
    }

    #[cfg(feature = "tools")]
    pub fn board(&self, size: Size) -> Board {
        let mut board = Board::new(size);
        size.points().for_each(|point| board[point] = self.window(point.into(), 0).get(0));
        board
    }

    #[inline(always)]
    fn span(&self, square: Square, direction: usize) -> Span {
        let Address { line, byte, shift } = Self::locate(square)[direction];
        let bytes = self.0[direction][line][byte..].first_chunk().expect("lines are padded");
        Span(u64::from_le_bytes(*bytes) >> shift)
    }

    #[inline(always)]
    fn flip(&mut self, square: Square, code: u32) -> [Span; 4] {
        let mut spans = [Span(0); 4];
        for (direction, Address { line, byte, shift }) in
            Self::locate(square).into_iter().enumerate()
        {
            let bytes =
                self.0[direction][line][byte..].first_chunk_mut().expect("lines are padded");
            let cells = u64::from_le_bytes(*bytes) ^ u64::from(code) << (2 * PADDING) << shift;
            (*bytes, spans[direction]) = (cells.to_le_bytes(), Span(cells >> shift));
        }
        spans
    }

    /// For each direction.
    #[inline(always)]
    fn locate(square: Square) -> [Address; 4] {
        let (x, y) = (square.x(), square.y());
        let at = |line, place: usize| Address { line, byte: place / 4, shift: place % 4 * 2 };
        [at(y, x), at(x, y), at(x + Size::MAX_SIDE - y, x), at(x + y, x)]
    }
}

/// Where a square's [`Span`] starts in a line.
#[derive(Clone, Copy)]
struct Address {
    line: usize,
    byte: usize,
    shift: usize,
}
