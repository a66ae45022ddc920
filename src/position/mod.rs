//! The incremental board: a move updates only the empty squares on its four lines.

mod code;
mod foul;
mod lines;
mod pattern;
mod sequels;
mod shape;
mod square;
mod stars;
mod tactics;
#[cfg(test)]
pub mod tests;
mod threat;
mod threat_map;
mod tuple;
mod window;

pub use pattern::Pattern;
#[cfg(feature = "tools")]
pub use shape::layout_sides;
pub use shape::{LAYOUTS, Shape, ShapeInfo, ShapeTable};
pub use square::{Square, SquareSet, bits};
pub use stars::Star;
pub use threat::Threat;

use crate::game::{Board, Cell, Color, Rule, Size};
use crate::random::Random;
use lines::Lines;
use stars::{Change, Reshaping, Stars};
use threat::Tally;
use threat_map::ThreatMap;
use window::REACH;

/// The most empty squares that one stone can affect.
const MAX_NEIGHBOURS: usize = 8 * REACH as usize;
/// How far along a line from a stone the candidate moves lie. Off the lines it is one less.
const NEAR: usize = 3;

/// A random key for each cell content on each square. The empty cell's first key marks White's turn.
static KEYS: [[u64; Square::COUNT]; 4] = {
    let (mut keys, mut random, mut index) = ([[0; _]; _], Random::new(5), 0);
    while index < 4 * Square::COUNT {
        keys[index % 4][index / 4] = random.bits();
        index += 1;
    }
    keys
};

fn key(cell: Cell, square: Square) -> u64 {
    KEYS[window::encode(cell) as usize][square]
}

fn turn_key() -> u64 {
    key(Cell::Empty, Square::default())
}

/// All that one move changed: for undoing it, and for the evaluation to catch up later.
#[derive(Clone)]
pub struct Step {
    pub square: Square,
    /// The shapes that the square had while it was empty.
    pub star: Star,
    hash_before: u64,
    reshaping: Reshaping,
    /// Squares whose threats changed, each with the mask of those threats.
    flips: [(Square, u16); MAX_NEIGHBOURS + 1],
    flip_count: usize,
}

impl Step {
    #[cold]
    fn blank() -> Self {
        Self {
            square: Square::default(),
            star: Star::default(),
            hash_before: 0,
            reshaping: Reshaping::blank(),
            flips: [Default::default(); _],
            flip_count: 0,
        }
    }

    #[inline(always)]
    pub fn changes(&self) -> impl Iterator<Item = Change<'_>> {
        self.reshaping.changes(self.square)
    }
}

#[derive(Clone)]
pub struct Position {
    rule: Rule,
    size: Size,
    table: &'static ShapeTable,
    to_move: Color,
    hash: u64,
    /// The hash of each colour's stones alone.
    color_hashes: [u64; 2],
    lines: Lines,
    stars: Stars,
    threats: ThreatMap,
    /// A bit for each stone, with blank rows above and below the grid.
    stone_rows: [u32; Size::MAX_SIDE + 2 * NEAR],
    playable_rows: [u32; Size::MAX_SIDE],
    empty_at_start: usize,
    /// The first `ply` are made, and the rest are room for more.
    steps: Vec<Step>,
    ply: usize,
}

impl Position {
    pub fn new(board: &Board, rule: Rule, to_move: Color) -> Self {
        let table = ShapeTable::of(rule);
        let mut position = Self {
            rule,
            size: board.size(),
            table,
            to_move,
            hash: if to_move == Color::White { turn_key() } else { 0 },
            color_hashes: [0; _],
            lines: Lines::new(board, &table.coding),
            stars: Stars::new(),
            threats: ThreatMap::new(),
            stone_rows: [0; _],
            playable_rows: [0; _],
            empty_at_start: board.empty_points().count(),
            steps: Vec::new(),
            ply: 0,
        };
        board.size().points().for_each(|point| position.set_up(point.into(), board[point]));
        position
    }

    fn set_up(&mut self, square: Square, cell: Cell) {
        self.playable_rows[square.y()] |= u32::from(cell != Cell::Dead) << square.x();
        if cell == Cell::Empty {
            self.stars[square] = self.read_star(square);
            self.threats
                .flip(square, self.table.threats.of(tally(self.table, &self.stars[square])));
        } else {
            self.hash ^= key(cell, square);
            if let Cell::Stone(color) = cell {
                self.color_hashes[color as usize] ^= key(cell, square);
            }
            self.stone_rows[square.y() + NEAR] |= u32::from(cell != Cell::Dead) << square.x();
        }
    }

    /// Plays on an empty square. Fouls and fives are the caller's concern.
    #[inline(always)]
    pub fn play(&mut self, square: Square) {
        debug_assert!(self.is_empty(square));
        let (table, hash_after) = (self.table, self.hash_after(square));
        self.toggle_stone(square, self.to_move);
        let empty = self.lines.put(square, self.to_move, &table.coding);

        if self.ply == self.steps.len() {
            self.steps.push(Step::blank());
        }
        let step = &mut self.steps[self.ply];
        let suspects = self.stars.reshape(square, (&self.lines, empty), table, &mut step.reshaping);
        step.flips[0] = (square, self.threats.masks[square]);
        let mut flips = usize::from(step.flips[0].1 != 0);
        for neighbour in bits(suspects).map(|number| stars::neighbour(square, number)) {
            let threats = table.threats.of(tally(table, &self.stars[neighbour]));
            let mask = threats ^ self.threats.masks[neighbour];
            // Always written and not always kept, which is faster than a branch.
            step.flips[flips] = (neighbour, mask);
            flips += usize::from(mask != 0);
        }
        for &(square, mask) in &step.flips[..flips] {
            self.threats.flip(square, mask);
        }

        (step.square, step.star, step.hash_before) = (square, self.stars[square], self.hash);
        step.flip_count = flips;
        self.hash = hash_after;
        self.to_move = !self.to_move;
        self.ply += 1;
    }

    #[inline(always)]
    pub fn undo(&mut self) {
        self.ply -= 1;
        self.to_move = !self.to_move;
        let step = &self.steps[self.ply];
        self.stars.restore(step.square, self.table, &step.reshaping);
        for &(square, mask) in &step.flips[..step.flip_count] {
            self.threats.flip(square, mask);
        }
        self.hash = step.hash_before;
        self.lines.lift(step.square, self.to_move, &self.table.coding);
        self.toggle_stone(step.square, self.to_move);
    }

    /// Gives the turn away. A second pass takes that back, and must come before any [`Self::undo`]
    /// of an earlier move. The network cannot follow a pass.
    pub fn pass(&mut self) {
        self.hash ^= turn_key();
        self.to_move = !self.to_move;
    }

    #[inline(always)]
    fn toggle_stone(&mut self, square: Square, color: Color) {
        self.color_hashes[color as usize] ^= key(Cell::Stone(color), square);
        self.stone_rows[square.y() + NEAR] ^= 1 << square.x();
    }

    pub fn board(&self) -> Board {
        let mut board = Board::new(self.size);
        self.size.points().for_each(|at| board[at] = self.lines.code(at.into(), 0).centre());
        board
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn to_move(&self) -> Color {
        self.to_move
    }

    /// The number of moves made since the position was set up.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// Those moves, oldest first.
    pub fn steps(&self) -> &[Step] {
        &self.steps[..self.ply]
    }

    /// The move made `plies` ago, if that was since the position was set up.
    pub fn earlier_move(&self, plies: usize) -> Option<Square> {
        Some(self.steps[self.ply.checked_sub(plies)?].square)
    }

    pub fn empty_count(&self) -> usize {
        self.empty_at_start - self.ply
    }

    pub fn is_empty(&self, square: Square) -> bool {
        self.empty_row(square.y()) >> square.x() & 1 != 0
    }

    pub fn hash(&self) -> u64 {
        self.hash
    }

    pub fn hash_of(&self, color: Color) -> u64 {
        self.color_hashes[color as usize]
    }

    pub fn hash_after(&self, square: Square) -> u64 {
        self.hash ^ key(Cell::Stone(self.to_move), square) ^ turn_key()
    }

    /// The hash as it was after `ply` of the moves made.
    pub fn hash_at(&self, ply: usize) -> u64 {
        self.steps().get(ply).map_or(self.hash, |step| step.hash_before)
    }

    pub fn star(&self, square: Square) -> &Star {
        &self.stars[square]
    }

    /// What a `color` stone on the empty `square` would make in each direction.
    pub fn patterns(&self, square: Square, color: Color) -> [Pattern; 4] {
        self.stars[square].map(|shape| self.table.pattern(shape, color))
    }

    /// The empty square's tuple score for the side to move.
    pub fn tuple_score(&self, square: Square) -> i32 {
        let line = |shape: Shape| self.table.infos()[shape.index()].tuple_scores;
        self.stars[square].into_iter().map(|shape| line(shape)[self.to_move as usize]).sum()
    }

    /// The squares where a `color` stone would make `threat`.
    pub fn squares(&self, color: Color, threat: Threat) -> &SquareSet {
        &self.threats.sets[threat.slot(color)]
    }

    /// Whether a stone of the side to move on the empty `square` would make an open three or more.
    #[inline]
    pub fn is_forcing(&self, square: Square) -> bool {
        tally(self.table, &self.stars[square]).is_forcing(self.to_move)
    }

    pub fn can_make(&self, color: Color, threat: Threat) -> bool {
        !self.squares(color, threat).is_empty()
    }

    pub fn makes(&self, color: Color, threat: Threat, square: Square) -> bool {
        self.threats.masks[square] >> threat.slot(color) & 1 != 0
    }

    pub fn empty_squares(&self) -> SquareSet {
        SquareSet::from_rows(&std::array::from_fn(|y| self.empty_row(y)))
    }

    /// The empty squares within two of a stone, or three along a line.
    #[inline(always)]
    pub fn neighbourhood(&self) -> SquareSet {
        let stones = &self.stone_rows;
        let within_two = stones.map(|row| row | row << 1 | row >> 1 | row << 2 | row >> 2);
        SquareSet::from_rows(&std::array::from_fn(|y| {
            let block = within_two[y + 1..y + 2 * NEAR].iter().fold(0, |all, row| all | row);
            let outer = stones[y] | stones[y + NEAR] | stones[y + 2 * NEAR];
            (block | outer | outer << NEAR | outer >> NEAR) & self.empty_row(y)
        }))
    }

    fn empty_row(&self, y: usize) -> u32 {
        self.playable_rows[y] & !self.stone_rows[y + NEAR]
    }

    /// An empty square's shapes, read from the lines rather than from `stars`.
    fn read_star(&self, square: Square) -> Star {
        [0, 1, 2, 3].map(|direction| self.table.shape(self.lines.code(square, direction)))
    }

    /// The empty squares along `direction` where a `stone` would leave `color` a pattern on
    /// `square` that passes `test`.
    #[inline(always)]
    fn probe_line<Test: Fn(Pattern) -> bool>(
        &self,
        (square, direction): (Square, usize),
        stone: Color,
        color: Color,
        test: Test,
    ) -> impl Iterator<Item = Square> + Clone + use<Test> {
        let (code, coding) = (self.lines.code(square, direction), &self.table.coding);
        let gaps = bits(self.lines.gaps(square, direction, coding).into());
        let passing = gaps.fold(0, |passing, gap| {
            let shape = self.table.shape(coding.with(code, gap, stone));
            passing | u64::from(test(self.table.pattern(shape, color))) << gap
        });
        let offset = |bit: usize| bit as i16 - REACH as i16;
        bits(passing).map(move |bit| square.shifted(offset(bit) * Square::STEPS[direction]))
    }
}

#[inline(always)]
fn tally(table: &ShapeTable, &[a, b, c, d]: &Star) -> Tally {
    table.tally(a) + table.tally(b) + table.tally(c) + table.tally(d)
}
