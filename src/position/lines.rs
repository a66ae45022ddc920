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

/// Wall cells before a line's first, so that a neighbour's window never runs off the word.
const PADDING: usize = 2 * REACH as usize;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lines([[u128; 2 * Size::MAX_SIDE]; 4]);

impl Lines {
    pub fn new(board: &Board) -> Self {
        let mut lines = Self([[u128::MAX; _]; 4]);
        for point in board.size().points() {
            lines.flip(point.into(), encode(Cell::Dead) ^ encode(board[point]));
        }
        lines
    }

    /// Puts a stone on an empty square, or lifts it again.
    #[inline(always)]
    pub fn toggle(&mut self, square: Square, color: Color) {
        self.flip(square, encode(Cell::Stone(color)));
    }

    #[inline(always)]
    pub fn window(&self, square: Square, direction: usize) -> Window {
        Window((self.span(square, direction) >> (2 * REACH)) as u32)
    }

    #[cfg(feature = "tools")]
    pub fn board(&self, size: Size) -> Board {
        let mut board = Board::new(size);
        size.points().for_each(|point| board[point] = self.window(point.into(), 0).get(0));
        board
    }

    /// Every empty square up to `reach` steps along a line from `square`, with that line's
    /// direction and the window around it there.
    #[inline(always)]
    pub fn neighbours(
        &self,
        square: Square,
        reach: i32,
    ) -> impl Iterator<Item = (Square, usize, Window)> + use<> {
        // All four directions share one word, and so one loop with one hard branch.
        const fn direction_of(bit: usize) -> usize {
            bit & 1 | (bit >> 4) & 2
        }
        static STEPS: [i16; 64] = {
            let (mut steps, mut bit) = ([0; 64], 0);
            while bit < 64 {
                let offset = (bit as i16 & 30) / 2 - REACH as i16;
                steps[bit] = offset * Square::STEPS[direction_of(bit)];
                bit += 1;
            }
            steps
        };
        let spans = [
            self.span(square, 0),
            self.span(square, 1),
            self.span(square, 2),
            self.span(square, 3),
        ];
        let in_reach = ((1 << (4 * reach + 2)) - 1) << (2 * (REACH - reach));
        let [a, b, c, d] = spans.map(|span| gap_bits(span >> (2 * REACH)) & in_reach);
        bits(a | b << 1 | c << 32 | d << 33).map(move |bit| {
            let direction = direction_of(bit);
            let window = Window((spans[direction] >> (bit & 30)) as u32);
            (square.shifted(STEPS[bit % 64]), direction, window)
        })
    }

    /// The 21 cells around `square`: enough for the window of each neighbour.
    #[inline(always)]
    fn span(&self, square: Square, direction: usize) -> u64 {
        let (line, place) = Self::locate(square)[direction];
        (self.0[direction][line] >> (2 * place)) as u64
    }

    #[inline(always)]
    fn flip(&mut self, square: Square, code: u32) {
        for (lines, (line, place)) in self.0.iter_mut().zip(Self::locate(square)) {
            lines[line] ^= u128::from(code) << (2 * (place + PADDING));
        }
    }

    /// For each direction, the line through `square` and the square's place along it.
    #[inline(always)]
    fn locate(square: Square) -> [(usize, usize); 4] {
        let (x, y) = (square.x(), square.y());
        [(y, x), (x, y), (x + Size::MAX_SIDE - y, x), (x + y, x)]
    }
}
