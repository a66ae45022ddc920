//! What a reader finds in a file, before the user's choices and the referee have had their say.

use super::{Move, NodeId, Record, Rows, Setup, Step, Tree, Warning};
use crate::game::{Color, Rule, Size};
use crate::message::{Message, message};
use crate::text::Place;
use anyhow::{Result, ensure};
use std::fmt::Display;

/// A comment, a label or another property takes about as much memory as this many moves.
pub const NOTE_WEIGHT: usize = 8;
/// A game with more doubts than this is better looked at than listed.
const MAX_WARNINGS: usize = 100;

pub struct Draft {
    /// Its rule, size and rows mean nothing yet.
    pub record: Record,
    pub rule: Option<Rule>,
    pub size: Option<Size>,
    pub rows: Option<Rows>,
    pub places: Places,
    pub warnings: Vec<Warning>,
    /// What SGF's main line says of the whole game, which its other lines may not share.
    pub facts: Vec<Fact>,
    /// Where [`Self::push`] goes on, and with whose move.
    end: (NodeId, Color),
    /// The memory that the game takes, in moves.
    weight: usize,
}

/// An SGF property such as `PB`.
pub struct Fact {
    /// It holds for each line that shares more than this many nodes with the main line.
    pub depth: usize,
    pub name: String,
    pub value: String,
}

/// Where in the file each node is. They are all lines or all bytes, so only numbers are kept.
#[derive(Debug)]
pub struct Places {
    are_bytes: bool,
    numbers: Vec<u32>,
}

impl Places {
    pub fn new(root: Place) -> Self {
        let mut places = Self { are_bytes: matches!(root, Place::Byte(_)), numbers: Vec::new() };
        places.push(root);
        places
    }

    pub fn push(&mut self, place: Place) {
        self.numbers.push(match place {
            Place::Line(number) => number as u32,
            Place::Byte(offset) => offset as u32,
        });
    }

    pub fn of(&self, node: NodeId) -> Place {
        let number = self.numbers[node.index()];
        if self.are_bytes { Place::Byte(number.into()) } else { Place::Line(number as usize) }
    }
}

impl Draft {
    pub fn new(start: Place) -> Self {
        Self::set_up(start, Setup::default())
    }

    pub fn set_up(start: Place, setup: Setup) -> Self {
        Self {
            end: (Tree::ROOT, setup.first_mover()),
            record: Record {
                tree: Tree::new(setup),
                ..Record::new(Rule::default(), Size::STANDARD)
            },
            rule: None,
            size: None,
            rows: None,
            places: Places::new(start),
            warnings: Vec::new(),
            facts: Vec::new(),
            weight: 0,
        }
    }

    pub fn add(&mut self, parent: NodeId, step: Step, place: Place) -> Result<NodeId> {
        self.count(1, place)?;
        self.places.push(place);
        Ok(self.record.tree.add(parent, step))
    }

    /// Counts moves or points against the limit of a game, before they take any memory.
    pub fn count(&mut self, moves: usize, place: Place) -> Result<()> {
        self.weight += moves;
        ensure!(
            self.weight <= Tree::MAX_NODES,
            "{place}: the game is over the limit of {} moves, where a comment, a label or another \
             property counts as {NOTE_WEIGHT}",
            Tree::MAX_NODES
        );
        Ok(())
    }

    pub fn count_note(&mut self, place: Place) -> Result<()> {
        self.count(NOTE_WEIGHT, place)
    }

    /// Adds the next move of a game that has no variations.
    pub fn push(&mut self, played: Move, place: Place) -> Result<NodeId> {
        let (parent, color) = self.end;
        self.end = (self.add(parent, Step::Move(color, played), place)?, !color);
        Ok(self.end.0)
    }

    /// How many moves were pushed.
    pub fn length(&self) -> usize {
        self.record.tree.node_count() - 1
    }

    /// Where the next move is, for an error: `line 4, move 3`.
    pub fn next_move_at(&self, place: Place) -> Message {
        move_at(place, self.length() + 1)
    }

    /// Keeps a fact about the game, if it is known, as an SGF property.
    pub fn describe(&mut self, property: &str, value: &str) {
        if !matches!(value, "" | "?" | "-") {
            self.record.tree.notes_mut(Tree::ROOT).add_detail(property, value);
        }
    }

    pub fn warn(&mut self, warning: Warning) {
        match self.warnings.len() {
            ..MAX_WARNINGS if !self.warnings.contains(&warning) => self.warnings.push(warning),
            MAX_WARNINGS => {
                let last = message!(
                    "warning-last",
                    "{warning} (and there the list of doubts is broken off)",
                    warning = Message::from(&warning)
                );
                self.warnings.push(Warning::Doubt(last));
            }
            _ => {}
        }
    }

    /// Warns of something at `place` that no choice would change.
    pub fn doubt(&mut self, place: Place, what: impl Display) {
        self.warn(Warning::Doubt(Message::at(place, Message::behind(what))));
    }
}

pub fn move_at(place: Place, number: usize) -> Message {
    Message::sequence([place.into(), move_number(number)], ", ")
}

pub fn move_number(number: usize) -> Message {
    message!("place-move", "move {number}", number = number)
}

/// The rule behind a name, a number, a Gomocup league such as `Freestyle15` or `Fastgame`, or an
/// opening rule of renju such as `Soosyrv-8`.
pub fn rule_called(label: &str) -> Option<Rule> {
    let label = label.trim().to_lowercase();
    let by_first_word = match label.split(|c: char| !c.is_alphabetic()).next()? {
        "fastgame" => Some(Rule::Freestyle),
        "rif" | "yamaguchi" | "taraguchi" | "tarannikov" | "sakata" | "jonsson" | "soosyrv"
        | "soosorv" | "soosõrv" => Some(Rule::Renju),
        word => Rule::named(word),
    };
    Rule::named(&label).or(by_first_word)
}
