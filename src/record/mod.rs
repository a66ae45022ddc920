//! Game records: one tree for every format, and the readers and writers of those formats.
//!
//! A [`Source`] yields each game of a file as a [`Record`]. One line of its [`Tree`], played out
//! before the referee, is a [`Variation`]. An [`Export`] writes records in another format.

mod assessment;
mod choices;
mod decoding;
mod draft;
mod export;
mod flatten;
mod formats;
mod fouls;
mod loaded;
mod moves;
mod notation;
mod one_line;
mod opening_notes;
pub mod position_key;
mod source;
mod step;
#[cfg(test)]
mod tests;
mod tree;
mod turning;
mod variation;
mod verdict;
mod warning;

pub use assessment::{Assessment, StatedResult};
pub use choices::{Choices, Stones, parse_size};
pub use decoding::encoding_called;
pub use export::Export;
pub use formats::Format;
pub use formats::sgf::without_strays;
pub use formats::yixin;
pub use fouls::forbidden_along;
pub use loaded::Loaded;
pub use moves::{is_moves, read_opening, read_stones};
pub use notation::{Move, Notation, Rows};
pub use opening_notes::OpeningNotes;
pub use source::Source;
pub use step::{Notes, Setup, Step};
pub use tree::{NodeId, Tree};
pub use turning::Turning;
pub use variation::Variation;
pub use verdict::Verdict;
pub use warning::{Garbled, Hint, Refusal, Warning};

use crate::game::{Color, Game, Rule, Size};
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// A game, a puzzle or a whole library, with what is known about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub rule: Rule,
    pub rule_source: RuleSource,
    pub size: Size,
    /// How its points are named to people. It never changes the picture.
    pub rows: Rows,
    /// Black's name, then White's. An unknown name is empty.
    pub players: [String; 2],
    pub opening: OpeningNotes,
    /// How the main line ended.
    pub verdict: Option<Verdict>,
    pub tree: Tree,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RuleSource {
    Option,
    File,
    Default,
}

impl Record {
    /// An empty board, and nameless players.
    pub fn new(rule: Rule, size: Size) -> Self {
        Self {
            rule,
            rule_source: RuleSource::File,
            size,
            rows: Rows::Top,
            players: Default::default(),
            opening: OpeningNotes::default(),
            verdict: None,
            tree: Tree::default(),
        }
    }

    /// A game in which the first `opening` moves were given, and the rest took `times`.
    pub fn timed(game: &Game, opening: usize, times: impl IntoIterator<Item = Duration>) -> Self {
        let mut record = Self::new(game.rule(), game.size());
        let mut times = std::iter::repeat_n(Duration::ZERO, opening).chain(times);
        let mut node = Tree::ROOT;
        for (ply, &point) in game.moves().iter().enumerate() {
            node = record.tree.add(node, Step::Move(Color::to_move_after(ply), point.into()));
            record.tree.notes_mut(node).time = times.next();
        }
        record.opening.length = opening;
        Self { verdict: game.outcome().map(Verdict::from), ..record }
    }

    pub fn player(&self, color: Color) -> &str {
        &self.players[color as usize]
    }

    pub fn notation(&self) -> Notation {
        Notation::new(self.rows, self.size)
    }

    /// The main line, as far as the rules let it go.
    pub fn main_line(&self) -> Variation {
        let mut line = Variation::new(self.rule, self.size, self.rows);
        for node in self.tree.main_line() {
            if line.follow(self.tree.step(node)).is_err() {
                break;
            }
        }
        line.opening = self.opening.length.min(line.moves().len());
        line
    }

    /// The line that ends at `node`, and the node of each of its positions. Libraries go on past
    /// fouls and fives, so a move that the rules refuse is set up instead.
    pub fn line_to(&self, node: NodeId) -> (Variation, Vec<NodeId>) {
        let (mut line, mut nodes) = (Variation::new(self.rule, self.size, self.rows), Vec::new());
        for node in self.tree.path(node) {
            line.follow_anyway(self.tree.step(node));
            if line.moves().is_empty() {
                nodes.clear();
            }
            nodes.extend((nodes.len() == line.moves().len()).then_some(node));
        }
        if line.start() == self.main_line().start() {
            line.opening = self.opening.length.min(line.moves().len());
        }
        (line, nodes)
    }

    /// The rule, unless it is only what any file without one gets.
    fn known_rule(&self) -> Option<Rule> {
        let is_known = self.rule_source != RuleSource::Default || self.rule != Rule::default();
        is_known.then_some(self.rule)
    }
}

impl From<&Variation> for Record {
    fn from(line: &Variation) -> Self {
        let mut tree = Tree::new(line.start().clone());
        tree.add_line(Tree::ROOT, line.mover(0), line.moves());
        Self {
            rows: line.rows(),
            opening: OpeningNotes { length: line.opening, ..OpeningNotes::default() },
            verdict: line.verdict(),
            tree,
            ..Self::new(line.rule(), line.size())
        }
    }
}
