//! What every command does with the disk, written once: reading a file within a limit, replacing
//! one whole, and resuming an appended log.

#[cfg(feature = "tools")]
mod journal;
mod read;
#[cfg(feature = "tools")]
mod remark;
#[cfg(feature = "disk")]
mod replace;
#[cfg(all(test, feature = "tools"))]
mod tests;

pub use read::{Limit, read_bytes, read_utf8};
#[cfg(feature = "disk")]
pub use replace::{check_writable, replace, replace_with};
#[cfg(feature = "tools")]
pub use {
    journal::{Entries, Entry, Journal},
    read::read_text,
    remark::remark,
};
