//! Learning from the engine's own games: self-play, training, trials and the book.
//!
//! A `run` writes the `games` of `selfplay` to a `game_file`. `train` unpacks them into `samples`
//! and feeds batches of those to a `trainer`, which takes each through a `pass` of its `model`, and
//! then steps the numbers by its `optimisers`.

pub mod book;
pub mod calibration;
mod embeddings;
mod families;
mod floats;
pub mod game_file;
mod games;
mod layers;
mod losses;
mod model;
mod optimisers;
mod pass;
pub mod plot;
pub mod run;
mod samples;
pub mod selfplay;
#[cfg(test)]
mod tests;
pub mod train;
mod trainer;
#[cfg(feature = "tuning")]
pub mod trial;
