//! Files of openings.

use crate::arena::Moves;
use crate::files::{self, Limit, remark};
use crate::game::{Game, Point, Rule, Size};
use crate::record::{Notation, Rows, read_stones};
use crate::text::{Place, quote};
use anyhow::{Context, Result, ensure};
use std::path::Path;

const LIMIT: Limit = Limit::mib(16);

/// Reads one opening a line, as offsets or as moves. `#` starts a comment.
pub fn read(path: &Path, rule: Rule, size: Size) -> Result<Vec<Moves>> {
    let read = || {
        let text = files::read_text(path, LIMIT)?;
        let openings = parse(&text, rule, size)?;
        // It might be a mistyped opening, so it is not dropped in silence.
        for (place, line) in lines(&text).take_while(|(_, line)| is_title(line)) {
            remark(&format!(
                "note: {}, {place}: {} is taken for a title",
                path.display(),
                quote(line)
            ));
        }
        anyhow::Ok(openings)
    };
    read().with_context(|| format!("cannot use the openings in {}", path.display()))
}

pub(super) fn parse(text: &str, rule: Rule, size: Size) -> Result<Vec<Moves>> {
    let opening = |(place, line)| parse_line(line, rule, size).context(place);
    let lines = lines(text).skip_while(|(_, line)| is_title(line));
    let openings: Vec<_> = lines.map(opening).collect::<Result<_>>()?;
    ensure!(!openings.is_empty(), "there are none");
    Ok(openings)
}

/// The lines that hold more than a comment.
fn lines(text: &str) -> impl Iterator<Item = (Place, &str)> {
    let lines = (1..).map(Place::Line).zip(text.lines().map(str::trim));
    lines.filter(|(_, line)| words(line).next().is_some())
}

/// A line's moves or offsets, without the punctuation and the numbering around them.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let content = line.split('#').next().unwrap_or_default();
    let words = content.split(|c: char| c.is_whitespace() || ",;_\"".contains(c));
    words.map(without_numbering).filter(|word| !word.is_empty())
}

/// Drops the `1.`, `1)` or `1:` that stands alone or before a letter.
fn without_numbering(word: &str) -> &str {
    let is_numbering = |&(number, rest): &(&str, &str)| {
        number.parse::<u32>().is_ok() && rest.chars().next().is_none_or(char::is_alphabetic)
    };
    word.split_once(['.', ')', ':']).filter(is_numbering).map_or(word, |(_, rest)| rest)
}

/// A title, or the dashes under one, neither starts nor ends as an opening does.
fn is_title(line: &str) -> bool {
    let words: Vec<_> = words(line).collect();
    // A point or an offset has a digit among its first three characters.
    let is_prose = |word: &&str| !word.chars().take(3).any(char::is_numeric);
    // The year in "2026 Gomocup" is no offset.
    let start = words.iter().take(2).find(|word| word.parse::<i32>().is_err());
    // An opening's name is prose too.
    start.is_some_and(is_prose)
        && words.iter().rev().take(3).any(is_prose)
        && (has_offset(&words) || parse_moves(line, Size::STANDARD).is_err())
}

/// Two numbers in a row are an offset here, though elsewhere `7,7` is a point.
fn has_offset(words: &[&str]) -> bool {
    words.windows(2).any(|pair| pair.iter().all(|word| offset(word).is_some()))
}

fn offset(word: &str) -> Option<i32> {
    word.replace('\u{2212}', "-").parse().ok()
}

fn parse_moves(line: &str, size: Size) -> Result<Vec<Point>> {
    let moves = read_stones(line, Notation::new(Rows::Top, size))?;
    ensure!(!moves.is_empty(), "{} holds no move", quote(line));
    Ok(moves)
}

fn parse_line(line: &str, rule: Rule, size: Size) -> Result<Moves> {
    let words: Vec<_> = words(line).collect();
    let moves =
        if has_offset(&words) { parse_offsets(&words, size)? } else { parse_moves(line, size)? };
    let game = Game::from_moves(rule, size, &moves)?;
    ensure!(game.outcome().is_none(), "the game is already over");
    Ok(Moves(moves))
}

/// Reads `0,0, 1,-1`: offsets from the centre.
fn parse_offsets(words: &[&str], size: Size) -> Result<Vec<Point>> {
    let number =
        |word: &&str| offset(word).with_context(|| format!("{} is no offset", quote(word)));
    let numbers: Vec<i32> = words.iter().map(number).collect::<Result<_>>()?;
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

    fn opening(moves: &str) -> Moves {
        Moves(crate::game::parse_moves(moves).unwrap())
    }

    #[test]
    fn a_line_is_read_as_every_command_reads_moves() {
        let text = "Kagetsu\n花月\n1: h8 h9 i9\n2: 0,0, 0,1, 1,1\nOpening: h8 h9 i9\n\
                    https://www.gomocalc.com/#/h8h7i7";
        assert_eq!(standard(text).unwrap(), vec![opening("h8h9i9"); 6]);
        for bad in ["Opening: 0,0, 1,1", "h8 7,8", "h8 pass i9", "1-0", "1. h8 3. i9"] {
            assert!(standard(&format!("h8\n{bad}")).is_err(), "{bad}");
        }
    }

    #[test]
    fn both_notations_give_the_same_opening() {
        let text = "# A title\n0,0, 1,-1, 3,-1,\n\nh8i7k7 # a remark\n H8, I7, K7\n1. h8 i7 2.k7\n\
                    5) h8_i7_k7\n\"0;0\";1;\u{2212}1;3;-1";
        assert_eq!(standard(text).unwrap(), vec![opening("h8i7k7"); 6]);
    }

    #[test]
    fn a_title_is_passed_over_but_a_bad_first_opening_is_not() {
        for title in ["Openings", "Set 2, renju\n=====", "2026 Gomocup", "gomocup2026", "开局"] {
            assert_eq!(standard(&format!("{title}\nh8")).unwrap(), standard("h8").unwrap());
        }
        for bad in ["h8 ii9", "h88 i9", "hh8 i9", "0,0, x,1", "0,0, 1", "0.0, 1,1", "n/a,0, 1,1"] {
            assert!(standard(&format!("{bad}\nh8")).is_err(), "{bad}");
        }
    }

    #[test]
    fn a_bad_line_is_named_with_its_cause() {
        for (line, cause) in [
            ("0,0, 1", "the last offset has an x but no y"),
            ("0,0, 8,0", "the offset 8,0 is off the 15x15 board"),
            ("0,0, x,1", r#""x" is no offset"#),
            ("0,0, 1.5,1", r#""1.5" is no offset"#),
            ("0,0, \x1B[2J,1", r#""\u{1b}[2J" is no offset"#),
            ("More", r#"move 1: "More" is not a move such as h8"#),
            ("h8h8", "move 2: h8 is already occupied"),
            ("h8p1", "move 2: p1 is off the 15x15 board"),
            ("a1b1a2b2a3b3a4b4a5", "the game is already over"),
        ] {
            let error = standard(&format!("h8\n\n{line}\n")).unwrap_err();
            assert_eq!(format!("{error:#}"), format!("line 3: {cause}"));
        }
    }
}
