//! The Smart Game Format, as gomoku programs use it.

mod read;
mod syntax;
mod write;

pub use read::{charset, read, recognises};

/// SGF counts columns and rows with these.
const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// How c-gomoku-cli marks the stones that it set up.
const OPENING_COMMENT: &str = "opening move";
