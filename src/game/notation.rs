//! `h8` notation: the letter is x (`a` is 0, `i` included, `aa` after `z`), the number is y + 1.

use super::{Point, Size};
use anyhow::{Context, Error, Result};
use std::fmt;
use std::str::FromStr;

const LETTERS: u8 = 26;

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = |index: u8| char::from(b'a' + index);
        let prefix = (self.x / LETTERS).checked_sub(1).map(letter);
        let column: String = prefix.into_iter().chain([letter(self.x % LETTERS)]).collect();
        f.pad(&format!("{column}{}", u32::from(self.y) + 1))
    }
}

impl FromStr for Point {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::named(text).with_context(|| {
            let shown: String = text.chars().take(20).collect();
            format!("{shown:?} is not a point such as h8")
        })
    }
}

impl Point {
    /// For readers that try many words: an error costs far more than the reading does.
    pub(crate) fn named(text: &str) -> Option<Self> {
        let (column, row) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
        let index =
            |letter: u8| letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() - b'a');
        let x = match *column.as_bytes() {
            [letter] => index(letter)?,
            [b'a' | b'A', letter] => LETTERS + index(letter)?,
            _ => return None,
        };
        let y = row.parse::<u8>().ok()?.checked_sub(1)?;
        (usize::from(x.max(y)) < Size::MAX_SIDE).then_some(Self::new(x, y))
    }
}

/// Reads moves such as `h8i9j10`, in any case, with or without spaces or commas between them.
pub fn parse_moves(text: &str) -> Result<Vec<Point>> {
    let mut moves = Vec::new();
    for mut word in text.split(|c: char| c.is_whitespace() || c == ',') {
        while !word.is_empty() {
            let row = word.trim_start_matches(|c: char| !c.is_ascii_digit());
            let rest = row.trim_start_matches(|c: char| c.is_ascii_digit());
            let point = word[..word.len() - rest.len()].parse();
            moves.push(point.with_context(|| format!("move {}", moves.len() + 1))?);
            word = rest;
        }
    }
    Ok(moves)
}

/// Writes moves in `h8` notation with `separator` between them.
pub fn format_moves(moves: &[Point], separator: &str) -> String {
    moves.iter().map(Point::to_string).collect::<Vec<_>>().join(separator)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_point_survives_a_round_trip() {
        let points: Vec<_> = Size::square(32).unwrap().points().collect();
        for separator in ["", " ", ", ", "\r\n"] {
            let text = format_moves(&points, separator).to_uppercase();
            assert_eq!(parse_moves(&text).unwrap(), points);
        }
    }

    #[test]
    fn letters_are_columns_and_numbers_are_rows() {
        let points = [Point::new(8, 0), Point::new(25, 7), Point::new(26, 31)];
        assert_eq!(format_moves(&points, " "), "i1 z8 aa32");
    }

    #[test]
    fn a_bad_move_is_named_with_its_number() {
        for bad in ["h0", "h33", "ag1", "8", "h", "é8", "h-1", "h999"] {
            let error = format!("{:#}", parse_moves(&format!("h8 {bad}")).unwrap_err());
            assert_eq!(error, format!("move 2: {bad:?} is not a point such as h8"));
        }
    }
}
