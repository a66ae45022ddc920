//! Learning from the engine's own games: self-play, training and the book.

pub mod book;
pub mod game_file;
mod games;
mod gradient;
pub mod plot;
mod samples;
pub mod selfplay;
mod student;
#[cfg(test)]
mod tests;
pub mod train;
#[cfg(any(test, feature = "tuning"))]
pub mod trial;
