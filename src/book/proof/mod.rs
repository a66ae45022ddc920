//! Playing from the proof that Black wins freestyle on the 15x15 board.
//!
//! The engine is given a board and no history. So this looks for an order of the stones in which
//! Black has followed the proof, under any symmetry. Any such order will do, since the proof
//! beats White's moves in every order.

pub mod packed;

use super::turned;
use crate::game::{Board, Cell, Color, DIRECTIONS, Point, Rule, Symmetry, referee};
use crate::search::Score;
use packed::{Offset, Packed, PackedPlan, SIZE};
use std::collections::HashMap;

#[cfg(not(target_arch = "wasm32"))]
pub static BUILT_IN: &[u8] = include_bytes!("freestyle.proof");
pub const RULE: Rule = Rule::Freestyle;

pub fn built_in() -> Option<Packed<'static>> {
    #[cfg(not(target_arch = "wasm32"))]
    let file = BUILT_IN;
    #[cfg(target_arch = "wasm32")]
    let file = crate::host::file("freestyle.proof")?;
    Packed::new(file)
}

/// Whether Black is to move in a game that may have started in the centre.
pub fn may_cover(board: &Board) -> bool {
    let count = |cell| board.occupied().filter(|stone| stone.1 == cell).count();
    let stones = board.occupied().count();
    board.size() == SIZE
        && Color::BOTH.iter().all(|&color| 2 * count(Cell::Stone(color)) == stones)
        && (stones == 0 || board[SIZE.centre()] == Cell::Stone(Color::Black))
}

impl Packed<'_> {
    /// Every move that the proof has for Black, who is to move. One may come more than once.
    pub fn moves(&self, board: &Board) -> Vec<(Point, Score)> {
        if !may_cover(board) {
            return Vec::new();
        }
        if board.occupied().next().is_none() {
            let plies = self.longest_game();
            return plies.map(|plies| (SIZE.centre(), Score::win_in(plies))).into_iter().collect();
        }
        let mut moves = Vec::new();
        for symmetry in Symmetry::all() {
            let mut replay = Replay::new(self, board, symmetry);
            self.entries.iter().for_each(|entry| replay.enter(&entry.moves, entry.plan));
            let back = |(point, plies)| (replay.image(point), Score::win_in(plies));
            moves.extend(replay.found.iter().copied().map(back));
        }
        moves
    }

    /// White's replies to the centre that are proved lost, each with its plies to the five.
    pub fn beaten_replies(&self) -> Vec<(Point, usize)> {
        let mut beaten: Vec<(Point, usize)> = Vec::new();
        for entry in &self.entries {
            if let ([first, reply], Some(plan)) = (&entry.moves[..], self.plan(entry.plan))
                && *first == SIZE.centre()
            {
                let images = Symmetry::all().filter_map(|symmetry| turned(SIZE, symmetry, *reply));
                beaten.extend(images.map(|image| (image, plan.plies.into())));
            }
        }
        beaten.sort_unstable();
        beaten.dedup_by_key(|beaten| beaten.0);
        beaten
    }

    /// The plies in which Black wins from the empty board, if the proof is complete.
    pub fn longest_game(&self) -> Option<usize> {
        let beaten = self.beaten_replies();
        let longest = beaten.iter().map(|beaten| beaten.1 + 2).max();
        longest.filter(|_| beaten.len() == SIZE.area() - 1)
    }
}

/// A bit for each stone that has been laid.
type Rows = [u16; 15];

/// Lays the stones of a board again, as the proof would have played them.
struct Replay<'a> {
    proof: &'a Packed<'a>,
    symmetry: Symmetry,
    /// The board to arrive at, turned as the proof has it.
    target: Board,
    whites: Vec<Point>,
    board: Board,
    laid: usize,
    rows: Rows,
    /// For each plan and stones that have been met, the shortest game that was promised.
    seen: HashMap<(Offset, Rows), usize>,
    /// Moves, with the plies within which the five comes.
    found: Vec<(Point, usize)>,
}

impl<'a> Replay<'a> {
    fn new(proof: &'a Packed, board: &Board, symmetry: Symmetry) -> Self {
        let (target, whites, seen, found) = (Board::new(SIZE), vec![], HashMap::new(), vec![]);
        let mut replay = Self {
            proof,
            symmetry,
            board: target.clone(),
            target,
            whites,
            laid: 0,
            rows: [0; _],
            seen,
            found,
        };
        for point in SIZE.points() {
            replay.target[point] = board[replay.image(point)];
            replay.whites.extend(replay.has(point, Color::White).then_some(point));
        }
        replay
    }

    /// Where a point of the proof lies on the real board.
    fn image(&self, point: Point) -> Point {
        turned(SIZE, self.symmetry, point).expect("the board is square")
    }

    fn enter(&mut self, moves: &[Point], plan: Offset) {
        match moves.split_first() {
            Some((&point, rest)) => self.lay(point, |this| this.enter(rest, plan)),
            None => self.follow(plan, usize::MAX),
        }
    }

    /// Black starts on a plan. The game will have at most `length` stones, by an earlier promise.
    fn follow(&mut self, offset: Offset, length: usize) {
        let is_played = self.proof.attack(offset).is_some_and(|at| self.has(at, Color::Black));
        if (is_played || self.is_done())
            && let Some(plan) = self.proof.plan(offset)
        {
            let length = length.min(self.laid + usize::from(plan.plies));
            // Most wrong orders end here: by them, the game would be over already.
            if length > 2 * self.whites.len() {
                self.attack(plan.attack, (offset, &plan), length);
            }
        }
    }

    fn attack(&mut self, point: Point, (offset, plan): (Offset, &PackedPlan), length: usize) {
        if self.is_done() {
            self.found.push((point, length - self.laid));
            return;
        }
        self.lay(point, |this| {
            let shortest = this.seen.entry((offset, this.rows)).or_insert(usize::MAX);
            if length < *shortest {
                *shortest = length;
                let fives = this.fives(point, Color::Black);
                for reply in this.whites.clone() {
                    this.lay(reply, |this| this.answer(reply, &fives, (offset, plan), length));
                }
            }
        });
    }

    /// Goes on by the rules of `solve/strategy.rs`.
    fn answer(&mut self, reply: Point, fives: &[Point], at: (Offset, &PackedPlan), length: usize) {
        let listed = at.1.answers.iter().find(|answer| answer.0 == reply);
        if let Some(&point) = fives.iter().find(|&&five| five != reply) {
            // With more stones to lay, Black has missed a five, and the proof says no more.
            self.found.extend(self.is_done().then_some((point, 1)));
        } else if let Some(&(_, answer)) = listed {
            self.follow(answer, length);
        } else if let Some(&block) = self.fives(reply, Color::White).first() {
            self.attack(block, at, length);
        } else if let Some(threat) = at.1.threat {
            self.follow(threat, length);
        }
    }

    /// Goes on with the next stone on `point`, if the target has it there.
    fn lay(&mut self, point: Point, go_on: impl FnOnce(&mut Self)) {
        let color = Color::to_move_after(self.laid);
        if self.has(point, color) && self.board[point] == Cell::Empty {
            (self.board[point], self.laid) = (Cell::Stone(color), self.laid + 1);
            self.rows[usize::from(point.y)] ^= 1 << point.x;
            go_on(self);
            self.rows[usize::from(point.y)] ^= 1 << point.x;
            (self.board[point], self.laid) = (Cell::Empty, self.laid - 1);
        }
    }

    /// The points in line with the stone on `point` where `color` would make five.
    fn fives(&self, point: Point, color: Color) -> Vec<Point> {
        let steps = DIRECTIONS.into_iter().flat_map(|(dx, dy)| [(dx, dy), (-dx, -dy)]);
        let end = |step| {
            let row = std::iter::successors(Some(point), |&at| SIZE.offset(at, step));
            row.into_iter().find(|&at| self.board[at] != Cell::Stone(color))
        };
        let ends = steps.filter_map(end).filter(|&end| self.board[end] == Cell::Empty);
        ends.filter(|&end| referee::wins(&self.board, RULE, color, end)).collect()
    }

    fn has(&self, point: Point, color: Color) -> bool {
        self.target[point] == Cell::Stone(color)
    }

    fn is_done(&self) -> bool {
        self.laid == 2 * self.whites.len()
    }
}
