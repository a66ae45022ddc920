//! Points, rules, notation and a plain referee: the oracle for all faster code.

mod board;
mod geometry;
mod history;
mod notation;
pub(crate) mod referee;
mod rule;
mod symmetry;

pub use board::{Board, Cell, Color};
pub(crate) use geometry::DIRECTIONS;
pub use geometry::{Point, Size};
pub use history::{Game, Outcome};
pub use notation::{format_moves, parse_moves};
pub use referee::Foul;
pub use rule::Rule;
pub(crate) use symmetry::Symmetry;
