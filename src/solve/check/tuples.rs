//! A board that counts the stones in every five consecutive points. The counts only say where to
//! ask the referee, and where a stone cannot matter.

use super::zone::Points;
use crate::game::{Board, Cell, Color, DIRECTIONS, Point, Rule, referee};
use crate::random::Random;
use std::ops::RangeInclusive;

pub struct Tuples {
    board: Board,
    rule: Rule,
    empty_count: usize,
    /// Tells boards apart, but for one chance in 2¹²⁸.
    fingerprint: u128,
    points: Vec<[Point; 5]>,
    /// The tuples through each point, row by row.
    through: Vec<Vec<u16>>,
    /// Each tuple's stones of each colour.
    counts: Vec<[u8; 2]>,
    /// By colour and count, the tuples that have reached it without an opposing stone.
    reached: [[Vec<u16>; 3]; 2],
    /// For each stone, how long its colour's lists were before it.
    earlier: Vec<[usize; 3]>,
}

impl Tuples {
    const TRACKED: RangeInclusive<u8> = 2..=4;

    pub fn new(board: &Board, rule: Rule) -> Self {
        let size = board.size();
        let mut tuples = Self {
            board: Board::new(size),
            rule,
            empty_count: size.area(),
            fingerprint: 0,
            points: Vec::new(),
            through: vec![Vec::new(); size.area()],
            counts: Vec::new(),
            reached: Default::default(),
            earlier: Vec::new(),
        };
        for (start, (dx, dy)) in size.points().flat_map(|at| DIRECTIONS.map(|line| (at, line))) {
            let row = (0..5).filter_map(|step| size.offset(start, (dx * step, dy * step)));
            let row: Vec<_> = row.filter(|&point| board[point] != Cell::Dead).collect();
            if let Ok(points) = <[Point; 5]>::try_from(row) {
                for index in points.map(|point| tuples.index_of(point)) {
                    tuples.through[index].push(tuples.points.len() as u16);
                }
                tuples.points.push(points);
                tuples.counts.push([0, 0]);
            }
        }
        for (point, cell) in board.occupied() {
            match cell {
                Cell::Stone(color) => tuples.place(point, color),
                _ => (tuples.board[point], tuples.empty_count) = (cell, tuples.empty_count - 1),
            }
        }
        tuples
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn empty_count(&self) -> usize {
        self.empty_count
    }

    pub fn fingerprint(&self) -> u128 {
        self.fingerprint
    }

    pub fn place(&mut self, point: Point, color: Color) {
        self.board[point] = Cell::Stone(color);
        self.empty_count -= 1;
        let (index, own) = (self.toggle(point, color), color as usize);
        self.earlier.push(self.reached[own].each_ref().map(Vec::len));
        for &tuple in &self.through[index] {
            let counts = &mut self.counts[usize::from(tuple)];
            let (stones, opposing) = (counts[own] + 1, counts[1 - own]);
            counts[own] = stones;
            if (opposing == 0) & Self::TRACKED.contains(&stones) {
                self.reached[own][usize::from(stones - Self::TRACKED.start())].push(tuple);
            }
        }
    }

    /// Lifts the stone that was placed last.
    pub fn lift(&mut self, point: Point, color: Color) {
        self.board[point] = Cell::Empty;
        self.empty_count += 1;
        let (index, own) = (self.toggle(point, color), color as usize);
        self.through[index].iter().for_each(|&tuple| self.counts[usize::from(tuple)][own] -= 1);
        let lengths = self.earlier.pop().expect("a stone has been placed");
        self.reached[own].iter_mut().zip(lengths).for_each(|(list, length)| list.truncate(length));
    }

    /// Marks the empty points of each tuple that holds at least `stones` of `color`'s, and no others.
    pub fn mark_gaps(&self, color: Color, stones: u8, marks: &mut Points) {
        for points in self.open(color, stones) {
            points
                .iter()
                .for_each(|&point| marks.insert_if(point, self.board[point] == Cell::Empty));
        }
    }

    /// A point on which `color` would win, other than the one that is `known`.
    pub fn five(&self, color: Color, known: Option<Point>) -> Option<Point> {
        let wins =
            |&gap: &Point| Some(gap) != known && referee::wins(&self.board, self.rule, color, gap);
        let gap =
            |points: &[Point; 5]| points.iter().copied().find(|&at| self.board[at] == Cell::Empty);
        self.open(color, 4).filter_map(gap).find(wins)
    }

    fn open(&self, color: Color, stones: u8) -> impl Iterator<Item = &[Point; 5]> {
        let reached = &self.reached[color as usize][usize::from(stones - Self::TRACKED.start())];
        let open = reached
            .iter()
            .filter(move |&&tuple| self.counts[usize::from(tuple)][!color as usize] == 0);
        open.map(|&tuple| &self.points[usize::from(tuple)])
    }

    fn toggle(&mut self, point: Point, color: Color) -> usize {
        let index = self.index_of(point);
        let mut random = Random::new((2 * index + color as usize) as u64);
        self.fingerprint ^= u128::from(random.bits()) << 64 | u128::from(random.bits());
        index
    }

    fn index_of(&self, point: Point) -> usize {
        usize::from(point.y) * usize::from(self.board.size().width()) + usize::from(point.x)
    }
}
