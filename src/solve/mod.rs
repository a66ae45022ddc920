//! Forced wins: finding them, writing them out as proofs, and checking those.
//!
//! Start reading at `proof_numbers.rs` for the search, and at `plan.rs` for what a proof is. The
//! checker in `check/` imports nothing but that and the plain referee.

mod budget;
mod builder;
mod check;
mod choices;
mod defence;
mod fours;
mod main_line;
mod parameters;
mod plan;
mod proof;
mod proof_numbers;
mod puzzle;
mod questions;
mod replies;
mod searcher;
mod solver;
#[cfg(test)]
mod tests;
mod transpositions;

pub use budget::Budget;
pub use builder::{Builder, Guide};
pub use check::Checker;
pub use plan::{PlanId, Strategy, WinningPlan};
pub use proof::Proof;
pub use puzzle::{Finding, Mode, Puzzle};
pub use questions::{FoundMoves, Solution};
pub use solver::Solver;
