//! The one reader of moves as people write them, for every command, page and file: `h8 i9`,
//! `h8i9`, `h8_i9`, `1. h8 i9 2. j8 1-0`, `7,7 8,8`, a link to a board on the web, or the name of a
//! classic opening. `#` starts a comment.

mod link;
mod names;
mod reader;
mod title;
mod tokens;

pub(super) use names::Classic;
pub(super) use reader::{MoveReader, read_points, stones_of};
pub(super) use title::{is_blank, is_title, mentions_move};

use super::{Move, Notation, Setup};
use crate::game::Point;
use anyhow::{Context, Result, bail, ensure};
use link::Link;
use reader::{split_name, without_label};

/// Reads moves from an empty board. They are not refereed.
fn read_moves(text: &str, notation: Notation) -> Result<Vec<Move>> {
    let mut reader = MoveReader::new(notation);
    text.lines().try_for_each(|line| reader.read_line(line))?;
    if let Some(gap) = reader.gap {
        bail!(gap);
    }
    let is_plain = reader.linked.is_none_or(|(setup, _)| setup == Setup::default());
    ensure!(is_plain, "the link sets up a position, and only moves will do here");
    Ok(reader.moves)
}

/// Reads moves of which none may be a pass.
pub fn read_stones(text: &str, notation: Notation) -> Result<Vec<Point>> {
    let stone = |(number, played): (usize, Move)| {
        played.point().with_context(|| format!("move {number}: a pass will not do here"))
    };
    (1..).zip(read_moves(text, notation)?).map(stone).collect()
}

/// As [`read_stones`], but `D4` or `I7` alone is the classic opening, not the point.
pub fn read_opening(text: &str, notation: Notation) -> Result<Vec<Point>> {
    match numbered_opening(text) {
        Some(opening) => Ok(opening.stones(notation).to_vec()),
        None => read_stones(text, notation),
    }
}

/// The opening whose number is all that `text` says, unless it adds the same opening's name.
pub(super) fn numbered_opening(text: &str) -> Option<Classic> {
    let mut words = tokens::uncommented(text).split_whitespace();
    let opening = Classic::numbered(words.next()?)?;
    words.all(|word| Classic::named(word) == Some(opening)).then_some(opening)
}

/// Whether the text is meant as moves, and not as a title or the name of a file.
pub fn is_moves(text: &str) -> bool {
    text.lines().map(without_label).all(|line| {
        let moves = split_name(line).map_or(line, |(_, rest)| rest);
        Link::split(line).is_some() || title::is_all_tokens(moves)
    })
}
