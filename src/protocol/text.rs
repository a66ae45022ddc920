//! Lines of untrusted text, and the words and numbers in them.

use anyhow::{Context, Result, anyhow};
use std::io::{BufRead, Read};

const MAX_LINE_BYTES: usize = 64 * 1024;

/// The trimmed lines of `input`. An overlong line is skipped unstored and yields an error. A
/// failed read ends the input: on Windows that is one way for a pipe to close.
pub fn lines(mut input: impl BufRead) -> impl Iterator<Item = Result<String>> {
    std::iter::from_fn(move || {
        let mut bytes = Vec::new();
        let room = (MAX_LINE_BYTES + "\r\n".len()) as u64;
        input.by_ref().take(room).read_until(b'\n', &mut bytes).ok().filter(|&read| read > 0)?;
        let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
        if line.strip_suffix(b"\r").unwrap_or(line).len() > MAX_LINE_BYTES {
            if !bytes.ends_with(b"\n") {
                input.skip_until(b'\n').ok()?;
            }
            return Some(Err(anyhow!("the line is longer than {} KiB", MAX_LINE_BYTES / 1024)));
        }
        Some(Ok(String::from_utf8_lossy(line).trim_start_matches('\u{feff}').trim().to_owned()))
    })
}

/// A trimmed line's first word, and the rest.
pub fn split_word(line: &str) -> (&str, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word, rest.trim_start())
}

/// Reads exactly `N` integers separated by commas. An error says that `shape` was expected.
pub fn integers<const N: usize>(text: &str, shape: &str) -> Result<[i64; N]> {
    let numbers: Option<Vec<i64>> = text.split(',').map(|part| part.trim().parse().ok()).collect();
    let numbers = numbers.and_then(|numbers| numbers.try_into().ok());
    numbers.with_context(|| format!("expected {shape}, got {}", quote(text)))
}

/// The start of somebody's text, made safe to repeat on one line.
pub fn quote(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_length_limit_is_the_same_for_every_line_ending() {
        for ending in ["\n", "\r\n"] {
            for excess in 0..4 {
                let long = "x".repeat(MAX_LINE_BYTES + excess);
                let text = [&long, "next", &long].join(ending);
                let lengths: Vec<_> =
                    lines(text.as_bytes()).map(|line| line.ok().map(|line| line.len())).collect();
                let kept = (excess == 0).then_some(MAX_LINE_BYTES);
                assert_eq!(lengths, [kept, Some(4), kept], "{ending:?} {excess}");
            }
        }
    }
}
