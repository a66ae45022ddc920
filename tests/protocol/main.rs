//! The real `pbrain-pentad`, driven through its pipes as a manager would.

mod brain;
mod config;
mod fixtures;
mod pondering;
mod positions;
mod process;
