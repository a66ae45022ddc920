//! From lines of text to moves.

use super::link::Link;
use super::names::Classic;
use super::tokens::{Token, is_separator, tokens, uncommented};
use crate::game::{Cell, Color, Point, Rule};
use crate::message::{Message, message};
use crate::record::draft::move_number;
use crate::record::{Move, Notation, Rows, Setup, Verdict};
use crate::text::quote;
use anyhow::{Context, Result, bail, ensure};

/// A hundred times the largest board, since passes take no point.
const MAX_MOVES: usize = 100_000;
/// What people call a line of moves, before a colon.
const LABELS: [&str; 10] =
    ["opening", "moves", "game", "line", "position", "sequence", "开局", "開局", "棋谱", "棋譜"];

/// Takes a list a line at a time. Its errors name the move, and leave the line to the caller.
pub struct MoveReader {
    notation: Notation,
    /// Whether `--` is known to be a pass.
    pub reads_dashes: bool,
    /// Whether a link makes row 1 the bottom one in the moves after it.
    pub follows_link: bool,
    pub moves: Vec<Move>,
    pub verdict: Option<Verdict>,
    /// What a link says beside its moves.
    pub linked: Option<(Setup, Option<Rule>)>,
    /// A sentence, once the moves' numbers show that one is missing. It is for the caller to take.
    pub gap: Option<Message>,
    /// The last number that a move was given, and how many moves came before it.
    numbered: Option<(usize, usize)>,
    /// Whether the moves so far are only those of an opening's name.
    is_named: bool,
}

impl MoveReader {
    pub fn new(notation: Notation) -> Self {
        Self {
            notation,
            reads_dashes: false,
            follows_link: false,
            moves: Vec::new(),
            verdict: None,
            linked: None,
            gap: None,
            numbered: None,
            is_named: false,
        }
    }

    pub fn read_line(&mut self, line: &str) -> Result<()> {
        let read = self.read_head(without_label(line)).and_then(|rest| self.read_tokens(rest));
        read.with_context(|| move_number(self.moves.len() + 1))
    }

    pub fn lay(&mut self, opening: Classic) {
        self.moves = opening.stones(self.notation).map(Move::Stone).to_vec();
        self.is_named = true;
    }

    /// A list may start with a link or with an opening's name. Returns what follows.
    fn read_head<'a>(&mut self, line: &'a str) -> Result<&'a str> {
        if !self.moves.is_empty() {
            return Ok(line);
        }
        if let Some((link, rest)) = Link::split(line) {
            return self.read_link(&link).map(|()| rest);
        }
        let Some((opening, rest)) = split_name(line) else { return Ok(line) };
        self.lay(opening);
        Ok(rest)
    }

    fn read_link(&mut self, link: &Link) -> Result<()> {
        ensure!(
            !link.is_empty(),
            message!("link-empty", "the link holds no moves, and nothing is fetched from it")
        );
        let (own, theirs) = (self.notation, Notation::new(Rows::Bottom, self.notation.size()));
        let mut setup = stones_of(link.stones, theirs)?;
        if !setup.cells.is_empty() || link.first_mover != Color::Black {
            setup.to_move = Some(link.first_mover);
        }
        self.linked = Some((setup, link.is_renju.then_some(Rule::Renju)));
        self.notation = theirs;
        self.read_tokens(link.moves).context("only the link's own text is read")?;
        self.notation = if self.follows_link { theirs } else { own };
        Ok(())
    }

    fn read_tokens(&mut self, line: &str) -> Result<()> {
        let mut tokens = tokens(line, self.notation).peekable();
        while let Some(token) = tokens.next() {
            let ply = self.moves.len();
            let comes_before_move = matches!(tokens.peek(), Some(Ok(Token::Move(_))));
            let not_a_move = |word: &str| {
                message!("not-a-move", "{word} is not a move such as h8", word = quote(word))
            };
            match token {
                Ok(Token::Move(played)) => self.push(played)?,
                Ok(Token::Dashes) if self.reads_dashes => self.push(Move::Pass)?,
                // Under a title it is only a rule.
                Ok(Token::Dashes) if ply == 0 && tokens.peek().is_none() => {}
                Ok(Token::Dashes) => bail!("\"--\" may be a pass: write pass, or leave it out"),
                Ok(Token::Result(verdict)) => self.verdict = verdict,
                Ok(Token::Number(number)) => self.check_number(number),
                Ok(Token::BareNumber(number)) => {
                    let is_its_number =
                        comes_before_move && [ply + 1, ply / 2 + 1].contains(&number);
                    ensure!(is_its_number, not_a_move(&number.to_string()));
                }
                Ok(Token::Decoration) => {}
                Err(word) => bail!(not_a_move(word)),
            }
        }
        Ok(())
    }

    fn push(&mut self, played: Move) -> Result<()> {
        ensure!(self.verdict.is_none(), message!("move-after-result", "a move follows the result"));
        ensure!(self.moves.len() < MAX_MOVES, "the list is over the limit of {MAX_MOVES} moves");
        // In `Kagetsu: h8 h9 i9` the name only says what the moves are.
        if std::mem::take(&mut self.is_named) && self.moves.first() == Some(&played) {
            (self.moves, self.numbered) = (Vec::new(), None);
        }
        self.moves.push(played);
        Ok(())
    }

    /// Numbers count moves or pairs of them, so they can run no faster than the moves do.
    fn check_number(&mut self, number: usize) {
        let ply = self.moves.len();
        if let Some((last, last_ply)) = self.numbered.replace((number, ply)) {
            let (counted, found) = (number.saturating_sub(last), ply - last_ply);
            let counts_pairs = last_ply > 0 && last == last_ply / 2 + 1 && last != last_ply + 1;
            let is_short = counted > found || (counts_pairs && number > ply / 2 + 1);
            if is_short && self.gap.is_none() {
                self.gap = Some(message!(
                    "doubt-gap",
                    "a move is missing between the numbers {last} and {number}",
                    last = last,
                    number = number
                ));
            }
        }
    }
}

/// The line after a label such as `Opening:`, or all of it if it has none.
pub fn without_label(line: &str) -> &str {
    let labelled = uncommented(line).find([':', '：']).map(|colon| line.split_at(colon));
    match labelled {
        Some((label, rest)) if LABELS.contains(&label.trim().to_lowercase().as_str()) => {
            rest.trim_start_matches([':', '：']).trim()
        }
        _ => line.trim(),
    }
}

/// The opening whose name starts `line`, and the text after it.
pub fn split_name(line: &str) -> Option<(Classic, &str)> {
    let line = line.trim_start_matches(is_separator);
    let end = line.find(|c: char| is_separator(c) || matches!(c, ':' | '：' | '#'));
    let (word, rest) = line.split_at(end.unwrap_or(line.len()));
    Some((Classic::named(word)?, rest.trim_start_matches([':', '：'])))
}

/// Reads points that are not moves, and so come in no order.
pub fn read_points(text: &str, notation: Notation) -> Result<Vec<Point>> {
    let point = |token| match token {
        Ok(Token::Move(Move::Stone(point))) => Ok(point),
        other => bail!("{} is not a point such as h8", quote(other.err().unwrap_or(text))),
    };
    tokens(text, notation).map(point).collect()
}

/// The set-up of Black's points and White's.
pub fn stones_of(points: [&str; 2], notation: Notation) -> Result<Setup> {
    let mut setup = Setup::default();
    for (color, points) in Color::BOTH.into_iter().zip(points) {
        let points = read_points(points, notation).with_context(|| format!("{color}'s stones"))?;
        setup.cells.extend(points.into_iter().map(|point| (point, Cell::Stone(color))));
    }
    Ok(setup)
}
