//! The parts that error messages share.

use std::fmt;
#[cfg(feature = "tools")]
use std::{io::Write, path::Path};

/// Where an error is. As an error's context it gives `line 3: ...`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// Counted from 1, as editors do.
    Line(usize),
    /// Counted from 0, as hex viewers do.
    #[cfg(feature = "tools")]
    Byte(u64),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Line(number) => write!(f, "line {number}"),
            #[cfg(feature = "tools")]
            Self::Byte(offset) => write!(f, "byte {offset}"),
        }
    }
}

#[cfg(feature = "tools")]
pub fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", printable(&path.to_string_lossy()))
}

#[cfg(feature = "tools")]
pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", printable(&path.to_string_lossy()))
}

/// Somebody's text on one line, with whatever would steer a terminal spelled out, as `\u{1b}`.
pub fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || reorders(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// Writes a line to standard error. The work goes on if nobody reads it.
#[cfg(feature = "tools")]
pub fn remark(text: &str) {
    writeln!(std::io::stderr(), "{}", printable(text)).ok();
}

/// The start of somebody's text, in quotes and safe to repeat on one line.
pub fn quote(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}
