//! Where an error is: in which file, and where in it.

use std::fmt;
#[cfg(feature = "study")]
use {super::quote::printable, std::path::Path};

/// Where an error is. As an error's context it gives `line 3: ...`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// Counted from 1, as editors do.
    Line(usize),
    /// Counted from 0, as hex viewers do.
    #[cfg(feature = "study")]
    Byte(u64),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Line(number) => write!(f, "line {number}"),
            #[cfg(feature = "study")]
            Self::Byte(offset) => write!(f, "byte {offset}"),
        }
    }
}

#[cfg(feature = "study")]
pub fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", printable(&path.to_string_lossy()))
}

#[cfg(feature = "study")]
pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", printable(&path.to_string_lossy()))
}
