//! The words of a list of moves.

use crate::game::Color;
use crate::record::{Move, Notation, Verdict};

const LONGEST_RESULT: usize = "1/2–1/2".len();

pub enum Token {
    Move(Move),
    Result(Option<Verdict>),
    /// A move's number, as in `3.`, `3)` or `3:`.
    Number(usize),
    /// Digits that stand alone, as a column of move numbers does.
    BareNumber(usize),
    /// `--` by itself, which some write for a pass.
    Dashes,
    /// A mark such as `?`.
    Decoration,
}

pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '_' | '|' | '"' | '\'' | '`' | '，' | '、')
}

/// The line without its `#` comment.
pub fn uncommented(line: &str) -> &str {
    line.split('#').next().unwrap_or_default()
}

/// The tokens of one line. What is no token gives the word that it is in, and ends the line.
pub fn tokens(line: &str, notation: Notation) -> impl Iterator<Item = Result<Token, &str>> {
    let mut rest = uncommented(line);
    std::iter::from_fn(move || {
        let text = Some(rest.trim_start_matches(is_separator)).filter(|text| !text.is_empty())?;
        let token = first_token(text, notation);
        rest = token.as_ref().map_or("", |(_, length)| &text[*length..]);
        Some(token.map(|(token, _)| token).ok_or_else(|| first_word(text)))
    })
}

fn first_word(text: &str) -> &str {
    text.split(|c: char| c.is_whitespace() || c == ';').next().unwrap_or(text)
}

/// The token that starts `text`, and its length.
fn first_token(text: &str, notation: Notation) -> Option<(Token, usize)> {
    let length = |rest: &str| text.len() - rest.len();
    let played = |rest| Some((Token::Move(notation.parse(&text[..length(rest)])?), length(rest)));
    let is_digit = |c: char| c.is_ascii_digit();
    if text
        .get(..Move::PASS_NAME.len())
        .is_some_and(|word| word.eq_ignore_ascii_case(Move::PASS_NAME))
    {
        return played(&text[Move::PASS_NAME.len()..]);
    }
    if text.starts_with(|c: char| c.is_ascii_alphabetic()) {
        let row = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        return played(row.trim_start_matches(is_digit));
    }
    // Looking no further than a result can reach keeps a long line without spaces linear.
    let word = text[..text.floor_char_boundary(LONGEST_RESULT + 1)].split(is_separator).next()?;
    let verdict = Verdict::from_scores(word, Color::Black);
    if verdict.is_some() || word == "*" {
        return Some((Token::Result(verdict), word.len()));
    }
    if word == "--" {
        return Some((Token::Dashes, word.len()));
    }
    let after_number = text.trim_start_matches(is_digit);
    let Ok(number) = text[..length(after_number)].parse() else {
        let rest = text.trim_start_matches(['?', '!', '-', '–', '.']);
        let is_mark = length(rest) > 0 && !rest.starts_with(is_digit);
        return is_mark.then_some((Token::Decoration, length(rest)));
    };
    match after_number.trim_start().strip_prefix(',').map(str::trim_start) {
        Some(row) if row.starts_with(is_digit) => {
            // In `9, 1,5` the first point has lost its row, and must not take the next one's column.
            let rest = row.trim_start_matches(is_digit);
            let is_bound_closer = text[..length(row)].ends_with(char::is_whitespace)
                && rest.strip_prefix(',').is_some_and(|next| next.starts_with(is_digit));
            played(rest).filter(|_| !is_bound_closer)
        }
        _ if after_number.starts_with(['.', ')', ':']) => {
            Some((Token::Number(number), length(after_number[1..].trim_start_matches('.'))))
        }
        _ => Some((Token::BareNumber(number), length(after_number))),
    }
}
