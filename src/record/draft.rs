//! What a reader finds in a file, before the user's choices and the referee have had their say.

use super::{Move, NodeId, Record, Rows, Setup, Step, Tree};
use crate::files::Place;
use crate::game::{Color, Rule, Size};
use anyhow::{Result, ensure};
use encoding_rs::Encoding;

pub struct Draft {
    /// Its rule, size and rows mean nothing yet.
    pub record: Record,
    pub rule: Option<Rule>,
    pub size: Option<Size>,
    pub rows: Option<Rows>,
    /// Where in the file each node is.
    pub places: Vec<Place>,
    /// Doubts that the user should hear, though they do not stop the game being read.
    pub warnings: Vec<String>,
    /// Where [`Self::push`] goes on, and with whose move.
    end: (NodeId, Color),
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
            places: vec![start],
            warnings: Vec::new(),
        }
    }

    pub fn add(&mut self, parent: NodeId, step: Step, place: Place) -> Result<NodeId> {
        let limit = Tree::MAX_NODES;
        ensure!(self.places.len() < limit, "{place}: the game is over the limit of {limit} moves");
        self.places.push(place);
        Ok(self.record.tree.add(parent, step))
    }

    /// Adds the next move of a game that has no variations.
    pub fn push(&mut self, played: Move, place: Place) -> Result<NodeId> {
        let (parent, color) = self.end;
        self.end = (self.add(parent, Step::Move(color, played), place)?, !color);
        Ok(self.end.0)
    }

    /// How many moves were pushed.
    pub fn length(&self) -> usize {
        self.places.len() - 1
    }

    /// Where the next move is, for an error: `line 4, move 3`.
    pub fn next_move_at(&self, place: Place) -> String {
        format!("{place}, move {}", self.length() + 1)
    }

    /// Keeps a fact about the game, if it is known, as an SGF property.
    pub fn describe(&mut self, property: &str, value: &str) {
        if !matches!(value, "" | "?" | "-") {
            self.record.tree.notes_mut(Tree::ROOT).add_detail(property, value);
        }
    }
}

/// The warning for bytes that mean nothing in `encoding`.
pub fn garbled(encoding: &'static Encoding) -> String {
    format!(
        "some text is not in {}: --encoding names the code page of a file that states none, such \
         as gbk, shift_jis or windows-1251",
        encoding.name()
    )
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
