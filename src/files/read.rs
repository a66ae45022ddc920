//! Reading a file whole. Errors leave the file's name to the caller, who has its own to add.

#[cfg(feature = "tools")]
use crate::text::Text;
use crate::text::with_newlines;
use anyhow::{Result, ensure};
use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// The most that a file of some kind may hold.
#[derive(Clone, Copy, Debug)]
pub struct Limit(u64);

impl Limit {
    pub const fn kib(count: u64) -> Self {
        Self(count << 10)
    }

    pub const fn mib(count: u64) -> Self {
        Self(count << 20)
    }

    fn check(self, length: u64) -> Result<()> {
        ensure!(length <= self.0, "the file is over the limit of {self}");
        Ok(())
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 >> 20 {
            0 => write!(f, "{} KiB", self.0 >> 10),
            count => write!(f, "{count} MiB"),
        }
    }
}

/// A file past the limit is refused unread. A pipe has no length, so the reading is bounded too.
pub fn read_bytes(path: &Path, limit: Limit) -> Result<Vec<u8>> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    limit.check(length)?;
    let mut bytes = Vec::with_capacity(length as usize);
    file.take(limit.0 + 1).read_to_end(&mut bytes)?;
    limit.check(bytes.len() as u64)?;
    Ok(bytes)
}

/// Reads UTF-8 for the engine, which carries no other encodings. Every line end becomes `\n`, and
/// a stray byte, as in a comment in some code page, becomes U+FFFD.
pub fn read_utf8(path: &Path, limit: Limit) -> Result<String> {
    let bytes = read_bytes(path, limit)?;
    ensure!(!bytes.contains(&0), "it is not plain text: save it as UTF-8");
    let text = String::from_utf8_lossy(&bytes);
    Ok(with_newlines(text.trim_start_matches('\u{feff}').to_owned()))
}

/// Reads UTF-8, or what the file's byte order mark says. Every line end becomes `\n`.
#[cfg(feature = "tools")]
pub fn read_text(path: &Path, limit: Limit) -> Result<String> {
    Ok(Text::decode(&read_bytes(path, limit)?, encoding_rs::UTF_8).text)
}
