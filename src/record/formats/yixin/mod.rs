//! The `.db` of Yixin and Rapfi: a table of positions, each under one of its eight images.
//!
//! A [`Table`] holds the entries, in the order and the form in which Rapfi writes them. `read`
//! makes trees of one, and `write` enters a tree in one.

mod entry;
mod file;
mod key;
mod read;
mod table;
mod write;

pub use entry::Entry;
pub use file::{Contents, LIMIT_MIB, recognises};
pub use key::{Canon, Layout, Turn};
pub use read::read;
pub use table::Table;
pub use write::{enter, misfit};
