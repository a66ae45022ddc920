//! Telling a line of title from a line of moves.

use super::link::Link;
use super::reader::without_label;
use super::tokens::{Token, is_separator, tokens, uncommented};
use crate::game::Size;
use crate::record::{Notation, Rows};

/// Words are moves or not whatever the board.
fn any_notation() -> Notation {
    Notation::new(Rows::Top, Size::STANDARD)
}

/// Whether the line holds nothing but moves, their numbers and marks, and a result.
pub fn is_all_tokens(line: &str) -> bool {
    tokens(line, any_notation()).all(|token| token.is_ok())
}

/// Whether the line holds nothing, or only a comment.
pub fn is_blank(line: &str) -> bool {
    words(line).next().is_none()
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    uncommented(line).split(is_separator).filter(|word| !word.is_empty())
}

fn move_count(text: &str) -> usize {
    tokens(text, any_notation()).filter(|token| matches!(token, Ok(Token::Move(_)))).count()
}

/// A mistyped move must not pass for a title, so real words have to outweigh the moves.
pub fn is_title(line: &str) -> bool {
    let content = without_label(line);
    let holds_moves = match Link::split(content) {
        Some((link, _)) => !link.is_empty() && is_all_tokens(link.moves),
        // `Opening: D4` names an opening, but two moves or more are moves.
        None => is_all_tokens(content) && move_count(content) > 1,
    };
    let is_word = |word: &&str| {
        let letters = word.chars().filter(|c| c.is_alphabetic()).count();
        (letters > 2 || (letters > 0 && !word.is_ascii()))
            && !resembles_move(word)
            && !is_all_tokens(word)
    };
    let (real, moves) = (words(line).filter(is_word), words(line).filter(|w| resembles_move(w)));
    !holds_moves && real.count() >= moves.count().max(1)
}

/// Whether a line that is not read as moves may hold one, in any notation, or in a link.
pub fn mentions_move(line: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let has_pair = line.match_indices(',').any(|(comma, _)| {
        let (before, after) = (line[..comma].trim_end(), line[comma + 1..].trim_start());
        let is_short = |digits: usize| (1..=2).contains(&digits);
        let has_x = is_short(before.len() - before.trim_end_matches(is_digit).len());
        let has_y = is_short(after.len() - after.trim_start_matches(is_digit).len());
        // Half a point will do where no sentence would have it, as in `NaN,7` or `7,NaN`.
        let is_tight = before.len() + 1 + after.len() == line.len() && !after.is_empty();
        (has_x && has_y) || (is_tight && (has_x || has_y))
    });
    // A letter that stands alone before a number, as in `h8`, `xyz1h8` or `#/h8`.
    let has_point = line.split(is_separator).any(|word| {
        let mut pieces = word.split_inclusive(|c: char| !c.is_alphabetic());
        resembles_move(word) || pieces.any(|piece| piece.len() == 2 && move_count(piece) == 1)
    });
    has_pair || has_point
}

/// Whether a word is runs of a letter or two, each before a number: a move, if perhaps a bad one.
fn resembles_move(word: &str) -> bool {
    let mut columns = word.split(|c: char| !c.is_alphabetic());
    word.contains(|c: char| c.is_ascii_digit())
        && word.contains(char::is_alphabetic)
        && columns.all(|column| column.len() <= 2)
}
