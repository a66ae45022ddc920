//! What a match says beside its result.

use crate::files::printable;
use std::io::{self, Write};
use std::path::Path;

/// Writes a line to standard error. The match goes on if nobody reads it.
pub fn remark(text: &str) {
    writeln!(io::stderr(), "{}", printable(text)).ok();
}

/// A path as it is safe to print.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
