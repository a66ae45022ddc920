//! The board as rows, columns and diagonals, along each of which the squares' codes lie side by side.

use super::code::{Code, Coding, Horizon, SPAN};
use super::square::Square;
use super::window::REACH;
use crate::game::{Board, Cell, Color, DIRECTIONS, Point};

/// Walls between two lines, so that a span never reaches the next.
const GAP: usize = SPAN - REACH as usize;

/// Where each square's span starts, in each direction. A line goes on from one edge of the grid to
/// the opposite one, as [`Square::shifted`] does, so a span's places are always the same squares.
static STARTS: [[u16; 4]; Square::COUNT] = LAYOUT.0;
const SLOTS: usize = LAYOUT.1;
const LAYOUT: ([[u16; 4]; Square::COUNT], usize) = {
    let (mut starts, mut next, mut direction) = ([[0; 4]; _], 0, 0);
    while direction < 4 {
        let step = Square::STEPS[direction];
        let mut line = 0;
        while line < step.abs() {
            let mut index = if step > 0 { line } else { Square::COUNT as i16 - 1 - line };
            while index >= 0 && index < Square::COUNT as i16 {
                starts[index as usize][direction] = next as u16;
                (index, next) = (index + step, next + 1);
            }
            (line, next) = (line + 1, next + GAP);
        }
        direction += 1;
    }
    (starts, next + SPAN)
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lines {
    codes: [Code; SLOTS],
    /// A bit for each of those that has a stone.
    stones: [u8; SLOTS / 8 + 4],
    horizons: [[Horizon; 4]; Square::COUNT],
}

impl Lines {
    pub fn new(board: &Board, coding: &Coding) -> Self {
        let mut lines =
            Self { codes: [Code::WALL; _], stones: [0; _], horizons: [Default::default(); _] };
        let size = board.size();
        let live: Vec<Point> = size.points().filter(|&point| board[point] != Cell::Dead).collect();
        for (direction, (dx, dy)) in DIRECTIONS.into_iter().enumerate() {
            let mut lengths = [[0; 2]; Square::COUNT];
            // Each run is counted from its wall, so one side is done in each order of the points.
            let (earlier, step) = if dy < 0 { (1, (dx, dy)) } else { (0, (-dx, -dy)) };
            let mut count = |point: Point, side: usize, step| {
                if let Some(next) = size.offset(point, step).filter(|&at| board[at] != Cell::Dead) {
                    let length = (lengths[Square::from(next)][side] + 1).min(coding.reach as u8);
                    lengths[Square::from(point)][side] = length;
                }
            };
            live.iter().for_each(|&point| count(point, earlier, step));
            live.iter().rev().for_each(|&point| count(point, 1 - earlier, (-step.0, -step.1)));
            for square in live.iter().map(|&point| Square::from(point)) {
                let horizon = Horizon::new(lengths[square]);
                lines.horizons[square][direction] = horizon;
                lines.codes[centre(square, direction)] = coding.sight(horizon).blank;
            }
        }
        for point in live {
            if let Cell::Stone(color) = board[point] {
                lines.put(point.into(), color, coding);
            }
        }
        lines
    }

    /// Puts a stone on an empty square. Returns the empty places of its spans, direction by
    /// direction.
    #[inline(always)]
    pub fn put(&mut self, square: Square, color: Color, coding: &Coding) -> u64 {
        self.toggle(square, color, coding, |change| change)
    }

    #[inline(always)]
    pub fn lift(&mut self, square: Square, color: Color, coding: &Coding) {
        self.toggle(square, color, coding, u32::wrapping_neg);
    }

    #[inline(always)]
    pub fn code(&self, square: Square, direction: usize) -> Code {
        self.codes[centre(square, direction)]
    }

    #[inline(always)]
    pub fn span(&self, square: Square, direction: usize) -> &[Code; SPAN] {
        self.codes[start(square, direction)..][..SPAN].try_into().expect("it has that length")
    }

    /// A bit for each other place of the span that is empty, and that the square sees.
    #[inline(always)]
    pub fn gaps(&self, square: Square, direction: usize, coding: &Coding) -> u32 {
        let start = start(square, direction);
        let stones = self.stones[start / 8..].first_chunk().expect("the stones are padded");
        let taken = u32::from_le_bytes(*stones) >> (start % 8) | 1 << REACH;
        u32::from(coding.sight(self.horizons[square][direction]).seen) & !taken
    }

    #[inline(always)]
    fn toggle(
        &mut self,
        square: Square,
        color: Color,
        coding: &Coding,
        signed: impl Fn(u32) -> u32,
    ) -> u64 {
        let mut gaps = 0;
        for direction in 0..DIRECTIONS.len() {
            let (start, sight) =
                (start(square, direction), coding.sight(self.horizons[square][direction]));
            let (codes, imprint) =
                (&mut self.codes[start..][..SPAN], sight.imprints[color as usize]);
            for (code, change) in codes.iter_mut().zip(imprint) {
                *code = code.plus(signed(change));
            }
            let bytes = self.stones[start / 8..].first_chunk_mut().expect("the stones are padded");
            let stones = u32::from_le_bytes(*bytes) ^ 1 << REACH << (start % 8);
            *bytes = stones.to_le_bytes();
            gaps |=
                u64::from(u32::from(sight.seen) & !(stones >> (start % 8))) << (direction * SPAN);
        }
        gaps
    }
}

/// The limit changes nothing, but spares the bounds checks of all that follows.
#[inline(always)]
fn start(square: Square, direction: usize) -> usize {
    usize::from(STARTS[square][direction]).min(SLOTS - SPAN)
}

#[inline(always)]
fn centre(square: Square, direction: usize) -> usize {
    start(square, direction) + REACH as usize
}
