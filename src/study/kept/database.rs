//! What kept analysis needs of a database.

use crate::message::{Message, message};
use anyhow::{Result, ensure};

/// Of the keys and the values, in any database.
pub const VERSION: u8 = 1;

/// Keys in rising order, each with its value.
pub type Rows<'a> = &'a mut dyn Iterator<Item = (Vec<u8>, Vec<u8>)>;
/// Makes one value of a new one and the old one.
pub type Merge = fn(&[u8], &[u8]) -> Vec<u8>;

/// A database that finds itself damaged sets the damaged part aside, says so in the error of that
/// call, and goes on without it.
pub trait Database: Send {
    /// The value of each key that has one.
    fn get(&mut self, keys: &[Vec<u8>]) -> Result<Vec<Option<Vec<u8>>>>;
    /// Stores the rows for good, or else none of them.
    fn put(&mut self, rows: Rows, merge: Merge) -> Result<()>;
    /// Removes every key that starts with this byte.
    fn remove(&mut self, kind: u8) -> Result<()>;
    /// Visits every key and its value, in order.
    fn scan(&mut self, visit: &mut dyn FnMut(&[u8], &[u8])) -> Result<()>;
}

pub fn check_version(version: u8) -> Result<()> {
    ensure!(version == VERSION, message!("kept-newer", "the kept analysis needs a newer Pentad"));
    Ok(())
}

/// Tells of damage that has been moved to `file`.
pub fn set_aside(file: String) -> Message {
    message!(
        "kept-damaged",
        "kept analysis was damaged, and has been set aside as {file}: new analysis is kept as usual",
        file = file
    )
}
