//! The Smart Game Format, as gomoku and renju programs use it.

mod collection;
mod facts;
mod landmarks;
mod read;
mod syntax;
mod values;
mod write;

pub use collection::{read, without_strays};
pub use facts::restate_facts;
pub use landmarks::{first_tree_is_game, opens_game, recognises};
pub use values::move_markup;
