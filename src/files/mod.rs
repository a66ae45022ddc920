//! What every command does with files, written once: reading text, replacing a file whole,
//! resuming an appended log, saying where an error is, and repeating a user's text safely.

#[cfg(feature = "tools")]
mod journal;
mod message;
mod read;
#[cfg(feature = "tools")]
mod replace;
#[cfg(all(test, feature = "tools"))]
mod tests;

pub use message::{Place, printable, quote};
pub use read::{Limit, read_bytes, read_utf8};
#[cfg(feature = "tools")]
pub use {
    journal::{Entries, Entry, Journal},
    message::{cannot_read, cannot_write, remark},
    read::{Text, read_text},
    replace::{check_writable, replace, replace_with},
};
