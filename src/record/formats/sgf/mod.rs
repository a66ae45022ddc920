//! The Smart Game Format, as gomoku and renju programs use it.

mod read;
mod syntax;
mod values;
mod write;

pub use read::read;
pub use syntax::recognises;
pub use values::move_markup;

/// How c-gomoku-cli marks the stones that it set up.
const OPENING_COMMENT: &str = "opening move";

/// Renju programs' property for the fifth moves that were offered.
const OFFERS: &str = "5A";
/// Our own properties: the opening rule where `RU` is needed for the game's, and the swaps.
const OPENING_RULE: &str = "OPENING";
const SWAPS: &str = "SWAP";
