//! The entries of a document's list of edits. They exist to be stored, so every name here is part
//! of the format and keeps its meaning. A colour is 0 or 1.

use super::move_path::MovePath;
use crate::record::{Move, OpeningNotes, Turning, Verdict};
use serde::{Deserialize, Serialize};

/// `N` names a node. Version 1 used its number, and had none of the fields that have a default.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "edit", rename_all = "snake_case")]
pub enum Edit<N = MovePath> {
    Line {
        node: N,
        color: usize,
        moves: Vec<Move>,
        /// Whether moves after a game's result are kept out of that game.
        #[serde(default)]
        spares_result: bool,
    },
    Comment {
        node: N,
        text: String,
    },
    /// An empty text removes the label.
    Label {
        node: N,
        point: Move,
        text: String,
    },
    /// Sets a mark, or removes the one that is there.
    Mark {
        node: N,
        point: Move,
    },
    Delete {
        node: N,
        /// The revision that it made.
        #[serde(default)]
        revision: Option<u64>,
    },
    /// Cancels the deletion that made this revision, and leaves the edits since in place.
    Restore {
        revision: u64,
    },
    Promote {
        node: N,
    },
    Turn {
        turning: Turning,
    },
    Rule {
        rule: String,
        #[serde(default)]
        drops_reviews: bool,
    },
    Players {
        names: [String; 2],
    },
    Opening(OpeningEntry),
    /// Of the main line.
    Result(ResultEntry),
    /// The game against the engine went up to `from`. It is taken back to `node`, and goes on with
    /// `moves`.
    Game {
        from: N,
        node: N,
        color: usize,
        moves: Vec<Move>,
        players: [String; 2],
        opening: Option<OpeningEntry>,
        result: Option<ResultEntry>,
    },
    /// A review of the line that ends at `end`, in place of any earlier one.
    Verdicts {
        end: N,
        /// Black's win chance in each position, in thousandths. 0 and 1,000 are proofs.
        chances: Vec<u16>,
        /// Each with the index of its position.
        remarks: Vec<(usize, Remark)>,
    },
    /// A review that only adds to the tree. Later edits of version 1 may rest on all that it added.
    Review {
        positions: Vec<Assessment<N>>,
    },
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct OpeningEntry {
    pub rule: String,
    pub length: usize,
    pub swaps: String,
    pub offers: Vec<Move>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ResultEntry {
    pub winner: Option<usize>,
    pub reason: String,
}

impl From<OpeningNotes> for OpeningEntry {
    fn from(OpeningNotes { length, rule, swaps, offers }: OpeningNotes) -> Self {
        Self { rule, length, swaps, offers: offers.into_iter().map(Move::Stone).collect() }
    }
}

impl From<Verdict> for ResultEntry {
    fn from(Verdict { winner, reason }: Verdict) -> Self {
        Self { winner: winner.map(|winner| winner as usize), reason }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Assessment<N> {
    pub node: N,
    pub chance: u16,
    pub mistake: Option<Remark>,
}

/// What a review says about a move, or about a decision of the opening.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    /// Empty if it is no mistake, but could not be settled.
    pub symbol: String,
    pub label: String,
    pub comment: String,
    pub better: Vec<Move>,
    /// Who took the decision, if it is about one.
    #[serde(default)]
    pub decider: Option<usize>,
}

impl Remark {
    /// As the tree's comment has it.
    pub fn text(&self) -> String {
        format!("{} ({}) {}", self.symbol, self.label, self.comment).trim().to_owned()
    }
}

impl<N> Edit<N> {
    /// The same edit with other names for its nodes, if they all have one.
    pub fn renamed<M>(self, rename: impl Fn(N) -> Option<M>) -> Option<Edit<M>> {
        Some(match self {
            Self::Line { node, color, moves, spares_result } => {
                Edit::Line { node: rename(node)?, color, moves, spares_result }
            }
            Self::Comment { node, text } => Edit::Comment { node: rename(node)?, text },
            Self::Label { node, point, text } => Edit::Label { node: rename(node)?, point, text },
            Self::Mark { node, point } => Edit::Mark { node: rename(node)?, point },
            Self::Delete { node, revision } => Edit::Delete { node: rename(node)?, revision },
            Self::Restore { revision } => Edit::Restore { revision },
            Self::Promote { node } => Edit::Promote { node: rename(node)? },
            Self::Turn { turning } => Edit::Turn { turning },
            Self::Rule { rule, drops_reviews } => Edit::Rule { rule, drops_reviews },
            Self::Players { names } => Edit::Players { names },
            Self::Opening(opening) => Edit::Opening(opening),
            Self::Result(result) => Edit::Result(result),
            Self::Game { from, node, color, moves, players, opening, result } => {
                let (from, node) = (rename(from)?, rename(node)?);
                Edit::Game { from, node, color, moves, players, opening, result }
            }
            Self::Verdicts { end, chances, remarks } => {
                Edit::Verdicts { end: rename(end)?, chances, remarks }
            }
            Self::Review { positions } => {
                let assess = |Assessment { node, chance, mistake }| {
                    Some(Assessment { node: rename(node)?, chance, mistake })
                };
                Edit::Review {
                    positions: positions.into_iter().map(assess).collect::<Option<_>>()?,
                }
            }
        })
    }
}
