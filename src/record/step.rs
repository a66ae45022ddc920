//! What one node of a tree holds: a step, and the notes on it.

use super::notation::Move;
use crate::game::{Cell, Color, Point};
use std::time::Duration;

/// What a node does to the position before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Move(Color, Move),
    /// The root always is one. Further down it is rare, and may be empty but for its notes.
    SetUp(Box<Setup>),
}

/// Changes made by hand.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// Stones to add, and points to clear.
    pub cells: Vec<(Point, Cell)>,
    pub to_move: Option<Color>,
}

impl Setup {
    pub fn stones(&self, color: Color) -> Vec<Point> {
        let own = self.cells.iter().filter(|(_, cell)| *cell == Cell::Stone(color));
        own.map(|&(point, _)| point).collect()
    }

    /// Who is to move if this starts a game: unless it says, Black, or White if Black has more.
    pub fn first_mover(&self) -> Color {
        let [black, white] = Color::BOTH.map(|color| self.stones(color).len());
        self.to_move.unwrap_or(if black > white { Color::White } else { Color::Black })
    }
}

/// What is said about a node's step, and shown on the position after it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub comment: String,
    pub labels: Vec<(Point, String)>,
    pub marks: Vec<Point>,
    /// How long the move took.
    pub time: Option<Duration>,
    /// All else, such as the date and the event, as SGF properties and their values.
    pub details: Vec<(String, String)>,
}

pub(super) static NO_NOTES: Notes = Notes {
    comment: String::new(),
    labels: Vec::new(),
    marks: Vec::new(),
    time: None,
    details: Vec::new(),
};

impl Notes {
    /// The detail that marks the position at which RenLib opens a library.
    pub(super) const START: &str = "START";

    /// Adds to the comment, on a line of its own.
    pub fn say(&mut self, text: &str) {
        if !self.comment.is_empty() && !text.is_empty() {
            self.comment.push('\n');
        }
        self.comment.push_str(text);
    }

    pub fn add_detail(&mut self, property: &str, value: &str) {
        self.details.push((property.to_owned(), value.to_owned()));
    }

    pub fn is_empty(&self) -> bool {
        *self == NO_NOTES
    }
}
