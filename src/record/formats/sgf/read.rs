//! From SGF to records.

use super::syntax::{Scanner, Token};
use super::values::{read_color, read_label, read_move, read_points, read_result, read_size};
use super::{OFFERS, OPENING_COMMENT, OPENING_RULE, SWAPS};
use crate::files::{Place, quote};
use crate::game::{Cell, Color, Point, Rule};
use crate::record::draft::{Draft, garbled, rule_called};
use crate::record::{Choices, NodeId, Notes, Setup, Step, Tree, Verdict, encoding_called};
use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs::Encoding;
use std::time::Duration;

/// Reads each tree of a collection. An `encoding` that is certain outranks the trees' own.
pub fn read<'a>(
    bytes: &'a [u8],
    encoding: Option<&'static Encoding>,
    choices: &'a Choices,
) -> impl Iterator<Item = Result<Draft>> {
    let mut scanner = Scanner::new(bytes);
    std::iter::from_fn(move || {
        scanner.find_tree().then_some(())?;
        let mut reader = Reader::new(scanner.place(), choices);
        scanner.encoding =
            encoding.unwrap_or_else(|| reader.encoding(scanner.charset().as_deref()));
        let read = reader.read_tree(&mut scanner);
        let doubt = scanner.is_garbled.then(|| garbled(scanner.encoding));
        Some(match (read, doubt) {
            (Err(error), Some(doubt)) => Err(anyhow!("{error:#} ({doubt})")),
            (read, doubt) => read.map(|()| reader.finish(doubt)),
        })
    })
}

struct Reader<'a> {
    draft: Draft,
    choices: &'a Choices,
    /// The last node that was added to this line.
    node: NodeId,
    /// Where each open variation branches off.
    branches: Vec<NodeId>,
    is_on_main_line: bool,
    /// The moves of the main line so far.
    ply: usize,
    /// How many of the file's nodes have begun, and whether the last has a node of ours yet.
    file_nodes: usize,
    has_own_node: bool,
    /// The notes of the file's node, which may come before its move.
    notes: Notes,
    /// Set-up stones that do not say who is to move, and so leave it to the next move.
    undecided: Option<NodeId>,
    /// A rectangle is many points for a few bytes, so they are counted against the tree's limit.
    listed_points: usize,
}

impl<'a> Reader<'a> {
    fn new(start: Place, choices: &'a Choices) -> Self {
        Self {
            draft: Draft::new(start),
            choices,
            node: Tree::ROOT,
            branches: Vec::new(),
            is_on_main_line: true,
            ply: 0,
            file_nodes: 0,
            has_own_node: true,
            notes: Notes::default(),
            undecided: None,
            listed_points: 0,
        }
    }

    fn encoding(&mut self, charset: Option<&str>) -> &'static Encoding {
        let charset = charset.filter(|name| !name.trim().is_empty());
        let stated = charset.and_then(encoding_called);
        if let (Some(name), None) = (charset, stated) {
            self.draft.warnings.push(format!("the encoding {} in CA is unknown", quote(name)));
        }
        // A `CA` that can be read as ASCII is not in UTF-16, whatever it says.
        stated.map_or(self.choices.encoding(), Encoding::output_encoding)
    }

    /// Reads on past a bad value, so that the next game can be found.
    fn read_tree(&mut self, scanner: &mut Scanner) -> Result<()> {
        let mut result = Ok(());
        loop {
            match scanner.token() {
                Ok(Some((place, token))) => {
                    result = result.and_then(|()| self.accept(token, place))
                }
                Ok(None) => return result.and_then(|()| self.end_node(scanner.place())),
                Err(error) => return result.and(Err(error)),
            }
        }
    }

    fn accept(&mut self, token: Token, place: Place) -> Result<()> {
        if let Token::Value(name, value) = token {
            let is_fact = self.is_on_main_line && self.read_fact(&name, &value).context(place)?;
            return if is_fact {
                Ok(())
            } else {
                self.read_property(&name, value, place).context(place)
            };
        }
        self.end_node(place)?;
        match token {
            Token::Open => self.branches.push(self.node),
            Token::Close => {
                self.node = self.branches.pop().unwrap_or(Tree::ROOT);
                (self.is_on_main_line, self.undecided) = (false, None);
            }
            _ => self.file_nodes += 1,
        }
        self.has_own_node = self.file_nodes == 1 && self.node == Tree::ROOT;
        Ok(())
    }

    /// Reads a property of the whole game. Returns whether it is one.
    fn read_fact(&mut self, name: &str, value: &str) -> Result<bool> {
        let record = &mut self.draft.record;
        match name {
            "SZ" => self.draft.size = Some(read_size(value)?),
            "RU" => self.read_rule(value),
            "PB" => record.players[0] = value.to_owned(),
            "PW" => record.players[1] = value.to_owned(),
            "RE" => {
                record.verdict = read_result(value);
                return Ok(record.verdict.is_some());
            }
            "GC" => {
                let Some(verdict) = &mut record.verdict else { return Ok(false) };
                let bare = Verdict::new(verdict.winner, "").to_string();
                match value.strip_prefix(&bare).map(|rest| (rest, rest.strip_prefix(": "))) {
                    Some((_, Some(reason))) => verdict.reason = reason.to_owned(),
                    Some(("", None)) => {}
                    _ => return Ok(false),
                }
            }
            OPENING_RULE => record.opening.rule = value.to_owned(),
            SWAPS => record.opening.swaps = value.to_owned(),
            OFFERS => {
                let Ok(offers) = self.points(value) else { return Ok(false) };
                self.draft.record.opening.offers.extend(offers);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn read_rule(&mut self, value: &str) {
        self.draft.rule = rule_called(value);
        if Rule::named(value).is_none() {
            self.draft.record.opening.rule = value.to_owned();
        }
        if self.draft.rule.is_none() && self.choices.rule.is_none() && !value.is_empty() {
            let warning = format!("the rule {} in RU is unknown (--rule sets one)", quote(value));
            self.draft.warnings.push(warning);
        }
    }

    fn read_property(&mut self, name: &str, value: String, place: Place) -> Result<()> {
        match name {
            "B" => self.play(Color::Black, &value, place)?,
            "W" => self.play(Color::White, &value, place)?,
            "AB" => self.set_cells(Cell::Stone(Color::Black), &value, place)?,
            "AW" => self.set_cells(Cell::Stone(Color::White), &value, place)?,
            "AE" => self.set_cells(Cell::Empty, &value, place)?,
            "PL" => self.setup(place)?.to_move = read_color(&value),
            "C" => self.notes.say(&value),
            // These describe the file, and we write our own.
            "FF" | "GM" | "CA" | "AP" | "SZ" => {}
            "LB" => match read_label(&value) {
                Some(label) => self.notes.labels.push(label),
                None => self.notes.add_detail(name, &value),
            },
            "MA" => match self.points(&value) {
                Ok(points) => self.notes.marks.extend(points),
                Err(_) => self.notes.add_detail(name, &value),
            },
            _ => self.notes.add_detail(name, &value),
        }
        Ok(())
    }

    fn points(&mut self, value: &str) -> Result<Vec<Point>> {
        let (points, limit) = (read_points(value)?, Tree::MAX_NODES);
        self.listed_points += points.len();
        ensure!(self.listed_points <= limit, "the game is over the limit of {limit} points");
        Ok(points)
    }

    fn play(&mut self, color: Color, value: &str, place: Place) -> Result<()> {
        let played = read_move(value, self.draft.size.unwrap_or(self.choices.size()))?;
        if let Some(setup) =
            self.undecided.take().and_then(|node| self.draft.record.tree.setup_mut(node))
        {
            setup.to_move.get_or_insert(color);
        }
        self.ply += 1;
        self.add(Step::Move(color, played), place)
    }

    fn set_cells(&mut self, cell: Cell, value: &str, place: Place) -> Result<()> {
        if !value.is_empty() {
            let points = self.points(value)?;
            self.setup(place)?.cells.extend(points.into_iter().map(|point| (point, cell)));
            self.undecided = Some(self.node);
        }
        Ok(())
    }

    /// The changes by hand that the file's node makes.
    fn setup(&mut self, place: Place) -> Result<&mut Setup> {
        if !self.has_own_node || self.draft.record.tree.setup_mut(self.node).is_none() {
            self.add(Step::SetUp(Box::default()), place)?;
        }
        self.draft.record.tree.setup_mut(self.node).context("the node is a move")
    }

    fn add(&mut self, step: Step, place: Place) -> Result<()> {
        (self.node, self.has_own_node) = (self.draft.add(self.node, step, place)?, true);
        Ok(())
    }

    fn end_node(&mut self, place: Place) -> Result<()> {
        if self.notes.is_empty() {
            return Ok(());
        }
        if !self.has_own_node {
            self.add(Step::SetUp(Box::default()), place)?;
        }
        let mut notes = std::mem::take(&mut self.notes);
        if matches!(self.draft.record.tree.step(self.node), Step::Move(..)) {
            self.read_runners_comment(&mut notes);
        }
        *self.draft.record.tree.notes_mut(self.node) = notes;
        Ok(())
    }

    /// Match runners start a comment with a move's time, or call it an opening stone.
    fn read_runners_comment(&mut self, notes: &mut Notes) {
        let (first, rest) = notes.comment.split_once('\n').unwrap_or((&notes.comment, ""));
        let milliseconds = first.strip_suffix("ms").and_then(|number| number.parse().ok());
        let is_opening = first == OPENING_COMMENT && self.is_on_main_line;
        if is_opening {
            self.draft.record.opening.length = self.ply;
        }
        notes.time = milliseconds.map(Duration::from_millis);
        if is_opening || notes.time.is_some() {
            notes.comment = rest.to_owned();
        }
    }

    fn finish(mut self, doubt: Option<String>) -> Draft {
        self.draft.warnings.extend(doubt);
        self.draft
    }
}
