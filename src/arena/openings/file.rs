//! Files of openings.

use crate::arena::Moves;
use crate::game::{Game, Point, Rule, Size, parse_moves};
use anyhow::{Context, Result, ensure};
use std::fs::File;
use std::io::Read;
use std::path::Path;

const MAX_FILE_BYTES: u64 = 16 << 20;

/// Reads one opening a line, in offset or `h8` notation. `#` starts a comment.
pub fn read(path: &Path, rule: Rule, size: Size) -> Result<Vec<Moves>> {
    let read = || {
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 <= MAX_FILE_BYTES, "the limit is {} MiB", MAX_FILE_BYTES >> 20);
        parse(&encoding_rs::UTF_8.decode(&bytes).0, rule, size)
    };
    read().with_context(|| format!("cannot use the openings in {}", path.display()))
}

pub(super) fn parse(text: &str, rule: Rule, size: Size) -> Result<Vec<Moves>> {
    let opening =
        |(number, line)| parse_line(line, rule, size).with_context(|| format!("line {number}"));
    let text = text.replace("\r\n", "\n");
    let openings: Vec<_> = lines(&text).map(opening).collect::<Result<_>>()?;
    ensure!(!openings.is_empty(), "there are none");
    Ok(openings)
}

/// The lines that hold an opening, with their numbers.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.split(['\n', '\r']);
    let contents = lines.map(|line| line.split('#').next().unwrap_or_default());
    (1..)
        .zip(contents.map(|line| line.trim_matches(is_separator)))
        .filter(|(_, line)| !line.is_empty())
}

fn is_separator(character: char) -> bool {
    character == ',' || character.is_whitespace()
}

fn parse_line(line: &str, rule: Rule, size: Size) -> Result<Moves> {
    let in_h8 = line.starts_with(char::is_alphabetic);
    let moves = if in_h8 { parse_moves(line)? } else { parse_offsets(line, size)? };
    let game = Game::from_moves(rule, size, &moves)?;
    ensure!(game.outcome().is_none(), "the game is already over");
    Ok(Moves(moves))
}

/// Reads `0,0, 1,-1`: offsets from the centre.
fn parse_offsets(line: &str, size: Size) -> Result<Vec<Point>> {
    let words = line.split(is_separator).filter(|word| !word.is_empty());
    let number = |word: &str| word.parse().ok().with_context(|| format!("{word:.20} is no offset"));
    let numbers: Vec<i32> = words.map(number).collect::<Result<_>>()?;
    let (offsets, odd) = numbers.as_chunks();
    ensure!(odd.is_empty(), "the last offset has an x but no y");
    let point = |&[dx, dy]: &[i32; 2]| {
        let point = size.offset(size.centre(), (dx, dy));
        point.with_context(|| format!("the offset {dx},{dy} is off the {size} board"))
    };
    offsets.iter().map(point).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn standard(text: &str) -> Result<Vec<Moves>> {
        parse(text, Rule::Renju, Size::STANDARD)
    }

    #[test]
    fn both_notations_give_the_same_opening() {
        let text = "# A title\r\n0,0, 1,-1, 3,-1,\r\n\r\nh8i7k7 # a remark\r H8, I7, K7";
        assert_eq!(standard(text).unwrap(), vec![Moves(parse_moves("h8i7k7").unwrap()); 3]);
    }

    #[test]
    fn a_bad_line_is_named_with_its_cause() {
        for (line, cause) in [
            ("0,0, 1", "the last offset has an x but no y"),
            ("0,0, 8,0", "the offset 8,0 is off the 15x15 board"),
            ("0,0, x,1", "x is no offset"),
            ("h8h8", "move 2: h8 is already occupied"),
            ("h8p1", "move 2: p1 is off the 15x15 board"),
            ("a1b1a2b2a3b3a4b4a5", "the game is already over"),
        ] {
            let error = standard(&format!("h8\r\n\r\n{line}\r\n")).unwrap_err();
            assert_eq!(format!("{error:#}"), format!("line 3: {cause}"));
        }
    }
}
