//! The calls of the Python and npm packages.
//!
//! A call takes an [`Input`] and [`Options`], which have the toolbox's names, and answers with the
//! toolbox's JSON. So a binding only carries text and bytes, and knows no option and no field.

mod engine;
mod evaluation;
mod files;
mod game;
mod input;
mod options;
mod questions;
#[cfg(test)]
mod tests;

pub use engine::{Call, Engine, Reply};
pub use evaluation::Evaluations;
pub use files::{read, read_all, write};
pub use game::Game;
pub use input::Input;
pub use options::{Options, UnknownOption};

/// Sentences that the user should hear, though the call succeeds.
pub type Warnings = Vec<String>;
