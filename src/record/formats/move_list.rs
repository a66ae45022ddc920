//! Moves as people type them: `h8 i9`, `h8i9`, `1. h8 i9 2. j8 1-0` or `7,7 8,8`, with `#`
//! comments.

use crate::files::{Place, quote};
use crate::game::{Cell, Color, Point, Size};
use crate::record::draft::Draft;
use crate::record::{Choices, Move, Notation, Record, Rows, Setup, Tree, Verdict};
use anyhow::{Context, Result, bail};

/// The comment with which a list says that its rows are not numbered as usual.
const ROWS_FROM_BOTTOM: &str = "# rows from the bottom";

const LONGEST_RESULT: usize = "1/2–1/2".len();

enum Token {
    Move(Move),
    Result(Option<Verdict>),
    /// Digits that stand alone, as a column of move numbers does.
    BareNumber(usize),
    /// A move's number, or a mark such as `?`.
    Decoration,
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '_' | '|' | '"' | '\'' | '，' | '、')
}

/// The tokens of one line. What is no token gives the word that it is in, and ends the line.
fn tokens(line: &str, notation: Notation) -> impl Iterator<Item = Result<Token, &str>> {
    let mut rest = line.split('#').next().unwrap_or_default();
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
    let after_number = text.trim_start_matches(is_digit);
    let Ok(number) = text[..length(after_number)].parse() else {
        let rest = text.trim_start_matches(['?', '!', '-', '–', '.']);
        let is_mark = length(rest) > 0 && !rest.starts_with(is_digit);
        return is_mark.then_some((Token::Decoration, length(rest)));
    };
    match after_number.trim_start().strip_prefix(',').map(str::trim_start) {
        Some(row) if row.starts_with(is_digit) => played(row.trim_start_matches(is_digit)),
        _ if after_number.starts_with(['.', ')', ':']) => {
            Some((Token::Decoration, length(after_number[1..].trim_start_matches('.'))))
        }
        _ => Some((Token::BareNumber(number), length(after_number))),
    }
}

pub fn is_moves(text: &str) -> bool {
    let notation = Notation::new(Rows::Top, Size::STANDARD);
    text.lines().flat_map(|line| tokens(line, notation)).all(|token| token.is_ok())
}

/// Adds the moves of one line.
pub fn push_moves(draft: &mut Draft, line: &str, notation: Notation, place: Place) -> Result<()> {
    let mut tokens = tokens(line, notation).peekable();
    while let Some(token) = tokens.next() {
        let ply = draft.length();
        let numbers_next_move = |number| [ply + 1, ply / 2 + 1].contains(&number);
        let bad_word = match token {
            Ok(Token::Move(played)) if draft.record.verdict.is_none() => {
                draft.push(played, place)?;
                continue;
            }
            Ok(Token::Move(_)) => bail!("{}: a move follows the result", draft.next_move_at(place)),
            Ok(Token::Result(verdict)) => {
                draft.record.verdict = verdict;
                continue;
            }
            Ok(Token::Decoration) => continue,
            Ok(Token::BareNumber(number)) => match tokens.peek() {
                Some(Ok(Token::Move(_))) if numbers_next_move(number) => continue,
                _ => number.to_string(),
            },
            Err(word) => word.to_owned(),
        };
        bail!("{}: {} is not a move such as h8", draft.next_move_at(place), quote(&bad_word));
    }
    Ok(())
}

/// Reads points that are not moves, and so come in no order.
pub fn read_points(text: &str, notation: Notation) -> Result<Vec<Point>> {
    let point = |token| match token {
        Ok(Token::Move(Move::Stone(point))) => Ok(point),
        other => bail!("{} is not a point such as h8", quote(other.err().unwrap_or(text))),
    };
    tokens(text, notation).map(point).collect()
}

pub fn read_typed(text: &str, choices: &Choices) -> Result<Draft> {
    let (mut draft, notation) = start(text, choices)?;
    for (place, line) in (1..).map(Place::Line).zip(text.lines()) {
        push_moves(&mut draft, line, notation, place)
            .context("no such file, and no list of moves either")?;
    }
    Ok(draft)
}

/// Unlike typed moves, a file may have lines of title above them.
pub fn read_file(text: &str, choices: &Choices) -> Result<Draft> {
    let (mut draft, notation) = start(text, choices)?;
    let is_heading = |line: &&str| tokens(line, notation).next().is_none() || is_title(line);
    let headings = text.lines().take_while(is_heading).count();
    let headings = if text.lines().nth(headings).is_some() { headings } else { 0 };
    for (number, line) in (1..).zip(text.lines()) {
        let place = Place::Line(number);
        if number > headings {
            push_moves(&mut draft, line, notation, place)?;
        } else if is_title(line) {
            if words(line).any(resembles_move) {
                draft.warnings.push(format!("{place} is taken for a title: {}", quote(line)));
            }
            draft.record.tree.notes_mut(Tree::ROOT).say(line.trim());
        }
    }
    Ok(draft)
}

/// A draft of the position that the user set up, and the list's notation.
fn start(text: &str, choices: &Choices) -> Result<(Draft, Notation)> {
    let says_bottom = text.lines().any(|line| line.trim().eq_ignore_ascii_case(ROWS_FROM_BOTTOM));
    let rows = says_bottom.then_some(Rows::Bottom);
    let typed = Notation::new(choices.rows.or(rows).unwrap_or_default(), choices.size());
    let mut setup = Setup { cells: Vec::new(), to_move: choices.stones.to_move };
    for (color, points) in Color::BOTH.into_iter().zip(&choices.stones.points) {
        let points = read_points(points.as_deref().unwrap_or_default(), typed)
            .with_context(|| format!("{color}'s stones"))?;
        setup.cells.extend(points.into_iter().map(|point| (point, Cell::Stone(color))));
    }
    setup.to_move = (setup != Setup::default()).then(|| setup.first_mover());
    let mut draft = Draft::set_up(Place::Line(1), setup);
    draft.rows = rows;
    Ok((draft, rows.map_or(typed, |rows| Notation::new(rows, choices.size()))))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    let uncommented = line.split('#').next().unwrap_or_default();
    uncommented.split(is_separator).filter(|word| !word.is_empty())
}

/// A mistyped move must not pass for a title, so real words have to outweigh the moves.
fn is_title(line: &str) -> bool {
    let is_word = |word: &&str| {
        let letters = word.chars().filter(|c| c.is_alphabetic()).count();
        (letters > 2 || (letters > 0 && !word.is_ascii()))
            && !resembles_move(word)
            && !is_moves(word)
    };
    let (real, moves) = (words(line).filter(is_word), words(line).filter(|w| resembles_move(w)));
    real.count() >= moves.count().max(1)
}

/// Whether a word is runs of a letter or two, each before a number: a move, if perhaps a bad one.
fn resembles_move(word: &str) -> bool {
    let mut columns = word.split(|c: char| !c.is_alphabetic());
    word.contains(|c: char| c.is_ascii_digit())
        && word.contains(char::is_alphabetic)
        && columns.all(|column| column.len() <= 2)
}

pub fn write(moves: &[Move], record: &Record) -> String {
    let list = record.notation().names(moves).join(" ");
    match record.rows {
        // A file with nothing in it would be refused as empty.
        Rows::Top if moves.is_empty() => "# no moves\n".to_owned(),
        Rows::Top => format!("{list}\n"),
        Rows::Bottom => format!("{list}\n{ROWS_FROM_BOTTOM}\n"),
    }
}
