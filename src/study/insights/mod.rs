//! What a player's own games show: the scores, the wins and threats that were missed, and puzzles.
//!
//! Each [`OwnGame`] gets a brief review, and then the solver's look at the player's moves. Its
//! [`Findings`] are all that was searched, so a shell can keep them and search only new games.
//! [`Insights`] and the puzzles follow from them without a search.

mod archive;
mod findings;
mod games;
mod puzzles;
mod scores;
mod summary;
mod tactics;
#[cfg(test)]
mod tests;

pub use archive::Archive;
pub use findings::{Findings, NODES, inspect_all};
pub use games::{OwnGame, OwnGames};
pub use puzzles::{Task, puzzles};
pub use scores::{Tally, percent};
pub use summary::{Insights, Inspected, Lapse, Lesson};
