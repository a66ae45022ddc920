//! Forced wins: finding them, writing them out as proofs, and checking those.
//!
//! Start reading at `numbers.rs` for the search, and at `strategy.rs` for what a proof is. The
//! checker in `check/` imports nothing but that and the plain referee.

mod budget;
mod builder;
mod check;
mod choices;
mod file;
mod fours;
mod line;
mod numbers;
mod parameters;
mod questions;
mod replies;
mod solver;
mod strategy;
mod table;
#[cfg(test)]
mod tests;

pub use budget::Budget;
pub use builder::{Builder, Guide};
pub use check::Checker;
pub use file::Proof;
pub use questions::{Sifted, Solution};
pub use solver::Solver;
pub use strategy::{Plan, PlanId, Strategy};

use crate::game::{Board, Cell, Color, Point, Rule};
use crate::position::Position;
use serde::Serialize;

/// The moves with which the attacker may win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// Fours alone
    Vcf,
    /// Fours, threes and other moves that threaten a win by fours
    Vct,
    /// Any moves
    Any,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Finding {
    Win,
    /// Proved: there is no win of the kind.
    None,
    /// The budget ran out.
    Unknown,
}

/// A position in which nobody has five, and the kind of win that is sought.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub board: Board,
    pub rule: Rule,
    pub to_move: Color,
    pub mode: Mode,
}

impl Puzzle {
    fn of(position: &Position, mode: Mode) -> Self {
        Self { board: position.board(), rule: position.rule(), to_move: position.to_move(), mode }
    }

    fn position(&self) -> Position {
        Position::new(&self.board, self.rule, self.to_move)
    }

    fn after(&self, point: Point) -> Self {
        let mut next = Self { to_move: !self.to_move, ..self.clone() };
        next.board[point] = Cell::Stone(self.to_move);
        next
    }
}
