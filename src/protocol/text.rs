//! The words and numbers in a line.

use crate::game::Point;
use crate::text::quote;
use anyhow::{Context, Result};

/// A trimmed line's first word, and the rest.
pub fn split_word(line: &str) -> (&str, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word, rest.trim_start())
}

/// What follows the first quote that no backslash escapes.
pub fn after_closing_quote(text: &str) -> Option<&str> {
    let mut rest = text.chars();
    loop {
        match rest.next()? {
            '"' => return Some(rest.as_str()),
            '\\' => _ = rest.next(),
            _ => {}
        }
    }
}

/// Reads exactly `N` integers separated by commas or by spaces. An error says that `expected` was.
pub fn integers<const N: usize>(text: &str, expected: &str) -> Result<[i64; N]> {
    let numbers: Option<Vec<i64>> = if text.contains(',') {
        text.split(',').map(|part| part.trim().parse().ok()).collect()
    } else {
        text.split_whitespace().map(|part| part.parse().ok()).collect()
    };
    let numbers = numbers.and_then(|numbers| numbers.try_into().ok());
    numbers.with_context(|| format!("expected {expected}, got {}", quote(text)))
}

pub fn wire_name(point: Point) -> String {
    format!("{},{}", point.x, point.y)
}

/// Reads `x,y`, which may be off the board.
pub fn wire_point(word: &str) -> Option<Point> {
    let (x, y) = word.split_once(',')?;
    Some(Point::new(x.parse().ok()?, y.parse().ok()?))
}
