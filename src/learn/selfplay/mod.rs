//! The engine's games against itself: a `run` has them played, and adds them to a `file`.

mod file;
mod games;
mod play;
mod run;
#[cfg(test)]
pub mod tests;

#[cfg(test)]
pub use file::GameWriter;
pub use file::{GameFile, Header, PackedGame};
#[cfg(feature = "tuning")]
pub use games::pair_of;
pub use games::{HELD_OUT_EVERY, PlayedGame, Search, is_held_out};
pub use play::{Labels, SelfPlay};
pub use run::Run;
