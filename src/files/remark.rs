//! Standard error.

use crate::text::printable;
use std::io::Write;

/// Writes a line to standard error. The work goes on if nobody reads it.
pub fn remark(text: &str) {
    writeln!(std::io::stderr(), "{}", printable(text)).ok();
}
