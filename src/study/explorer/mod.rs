//! What was played in a position, across collections of games.
//!
//! A [`Collection`] keeps two bytes for each move, and no table of positions. To [`explore`] is to
//! go through all its games, and drop each at its first stone that no image of the position has.
//! Most go within three moves, so this is quick, exact at any depth, and costs nothing to prepare.

mod collection;
mod counting;
mod gathering;
mod json;
mod names;
mod packing;
mod replay;
mod stored;
mod stretch;
#[cfg(test)]
mod tests;

pub use collection::{Collection, GameResult};
pub use counting::{Exploration, FoundGame, GameCounts, explore};
pub use gathering::{Gathered, Gatherer};
pub use names::similar_names;
pub use replay::turn_to;
pub use stored::{Added, AddedCollections};
