//! Piskvork's `.psq`: a header, one `x,y,milliseconds` line for each move, then names and a status.
//!
//! Gomocup's judge adds a last line, `result,league`, which Piskvork ignores. There 1 means that
//! whoever moved first after the opening won, 2 that the other did, and 0 a draw.

mod read;
mod write;

pub use read::{read, recognises};
pub use write::longest_in_piskvork;

const MAGIC: &str = "Piskvorky";

/// Piskvork takes any name that does not start so for an engine's file.
const PERSON: &str = "homo-";

/// Whether a line starts as a move does.
fn starts_like_move(line: &str) -> bool {
    line.split_once(',').is_some_and(|(field, _)| field.trim().parse::<i64>().is_ok())
}
