//! The lines that come down a pipe, from a manager or from an engine.

use std::io::{BufRead, Read};

pub struct Line {
    /// Without the spaces around it or a byte order mark.
    pub text: String,
    /// Whether the line was longer than allowed, so that `text` is only its start.
    pub is_cut: bool,
}

/// The lines of `pipe` that are not blank. CR and LF each end one, so none waits for the byte
/// after it. A failed read ends them: on Windows that is one way for a pipe to close.
pub fn read(pipe: impl BufRead, max_bytes: usize) -> impl Iterator<Item = Line> {
    let mut bytes = Read::bytes(pipe).map_while(Result::ok).fuse().peekable();
    let lines = std::iter::from_fn(move || {
        bytes.peek()?;
        let mut line = bytes.by_ref().take_while(|byte| !matches!(byte, b'\r' | b'\n'));
        let kept: Vec<u8> = line.by_ref().take(max_bytes).collect();
        let text = String::from_utf8_lossy(&kept).trim_start_matches('\u{feff}').trim().to_owned();
        Some(Line { text, is_cut: line.count() > 0 })
    });
    lines.filter(|line| line.is_cut || !line.text.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_length_limit_is_the_same_for_every_line_ending() {
        for ending in ["\n", "\r\n", "\r"] {
            for excess in 0..4 {
                let long = "x".repeat(8 + excess);
                let text = [&long, "next", " ", &long].join(ending);
                let lines: Vec<_> =
                    read(text.as_bytes(), 8).map(|line| (line.text.len(), line.is_cut)).collect();
                let long = (8, excess > 0);
                assert_eq!(lines, [long, (4, false), long], "{ending:?} {excess}");
            }
        }
    }
}
