//! Forced wins: finding them, writing them out as proofs, and checking those.
//!
//! Start reading at `proof_numbers.rs` for the search, and at `plan.rs` for what a proof is. The
//! checker in `check/` imports nothing but that and the plain referee.

#![cfg_attr(
    not(feature = "study"),
    expect(dead_code, unused_imports, reason = "the engine asks only for a winning move")
)]

mod budget;
#[cfg(feature = "study")]
mod builder;
#[cfg(feature = "study")]
mod check;
mod choices;
#[cfg(feature = "study")]
mod defence;
mod fours;
#[cfg(feature = "study")]
mod main_line;
mod parameters;
#[cfg(feature = "study")]
mod plan;
#[cfg(feature = "study")]
mod proof;
mod proof_numbers;
mod puzzle;
#[cfg(feature = "study")]
mod questions;
mod replies;
mod searcher;
mod solver;
#[cfg(all(test, feature = "study"))]
mod tests;
mod transpositions;

pub use budget::Budget;
#[cfg(feature = "study")]
pub use builder::{Builder, Guide};
#[cfg(feature = "study")]
pub use check::Checker;
#[cfg(feature = "study")]
pub use plan::{PlanId, Strategy, WinningPlan};
#[cfg(feature = "study")]
pub use proof::Proof;
pub use puzzle::{Finding, Mode, Puzzle};
#[cfg(feature = "study")]
pub use questions::{FoundMoves, Solution};
pub use solver::Solver;
