//! Moves as people type them: `h8 i9`, `h8i9`, `1. h8 2. i9` or `7,7 8,8`, with `#` comments.

use super::draft::{Draft, Entry, excerpt};
use crate::game::{Point, Size, parse_moves};
use anyhow::{Context, Result};

pub fn read(text: &str) -> Result<Draft> {
    let mut moves = Vec::new();
    for (line, text) in (1..).zip(text.lines()) {
        let uncommented = text.split('#').next().unwrap_or_default();
        for word in uncommented.split(|c: char| c.is_whitespace() || c == ';') {
            let points = read_word(without_move_number(word)).with_context(|| {
                let number = moves.len() + 1;
                format!("line {line}, move {number}: {} is not a move such as h8", excerpt(word))
            })?;
            moves.extend(points.into_iter().map(|point| Entry { point, line }));
        }
    }
    Ok(Draft { moves, ..Draft::default() })
}

fn without_move_number(word: &str) -> &str {
    match word.split_once('.') {
        Some((number, rest)) if number.parse::<u32>().is_ok() => rest,
        _ => word,
    }
}

fn read_word(word: &str) -> Option<Vec<Point>> {
    parse_moves(word).ok().or_else(|| Some(vec![parse_point(word)?]))
}

/// Reads one point as `h8`, or as the protocol's `7,7`, which counts from 0.
pub fn parse_point(text: &str) -> Option<Point> {
    match text.split_once(',') {
        Some((x, y)) => {
            let index = |text: &str| {
                text.trim().parse().ok().filter(|&index| usize::from(index) < Size::MAX_SIDE)
            };
            Some(Point::new(index(x)?, index(y)?))
        }
        None => text.parse().ok(),
    }
}
