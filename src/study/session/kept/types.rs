//! What passes between a window and the session for kept analysis.

use crate::eval::Weights;
use crate::message::Message;
use crate::record::Variation;
use crate::study::kept::{Database, Method};
use crate::study::session::line::{Line, Pair};
use crate::study::session::place::Place;
use crate::study::{Continuation, portable};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "want", rename_all = "camelCase")]
pub enum KeptAsk {
    /// What is kept about the position there.
    Position {
        place: Place,
    },
    RemoveImports,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct KeptReply {
    /// Pentad's own, best first.
    pub lines: Vec<Line>,
    pub method: Option<KeptMethod>,
    /// What a `.db` says of the position.
    pub claim: Option<KeptClaim>,
    /// The best first.
    pub moves: Vec<KeptMove>,
    /// The texts that were imported.
    pub comment: String,
    pub labels: Vec<(Pair, String)>,
    /// What an import has done, or why nothing could be looked up.
    pub notices: Vec<Message>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "by", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum KeptMethod {
    /// The weights are named by the start of their checksum.
    Search {
        weights: String,
        is_current: bool,
    },
    Solver,
    Carried,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct KeptClaim {
    pub worth: KeptWorth,
    pub depth: u32,
    /// Whether Pentad has proved it right or wrong, or `null` while it is only a claim.
    pub holds: Option<bool>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct KeptMove {
    pub point: Pair,
    pub worth: Option<KeptWorth>,
    /// Whether the worth is only a `.db`'s word.
    pub is_claim: bool,
    /// A `.db`'s mark, such as `!`.
    pub mark: Option<char>,
}

/// For the side to move.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "is", rename_all = "camelCase")]
pub enum KeptWorth {
    Win { moves: Option<u32> },
    Loss { moves: Option<u32> },
    Draw,
    Open { chance: String },
}

#[derive(Default)]
pub struct KeptState {
    /// Without one, analysis is kept in the session's storage.
    pub database: Option<Box<dyn Database>>,
}

#[derive(Serialize, Deserialize)]
pub struct KeptFound {
    #[serde(with = "portable")]
    pub position: Variation,
    #[serde(with = "portable")]
    pub lines: Vec<Continuation>,
    pub method: Method,
}

/// More is kept about the position now, unless there was `trouble`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct KeptNews {
    pub trouble: Option<Message>,
}

impl KeptFound {
    /// What to keep of an analysis. Unless it `is_whole`, with no move barred, its lines are not
    /// the position's.
    pub fn of_lines(position: &Variation, lines: &[Continuation], is_whole: bool) -> Option<Self> {
        let method = Method::Search { weights: Weights::built_in_checksum(position.rule()) };
        let mut lines = lines.to_vec();
        lines.sort_by_key(|line| Reverse(line.score));
        let is_searched = lines.first().is_some_and(|best| best.depth > 0 || best.score.is_proof());
        (is_whole && is_searched).then(|| Self { position: position.clone(), lines, method })
    }

    /// What to keep of the solver's win.
    pub fn of_win(position: &Variation, line: &Continuation) -> Option<Self> {
        Some(Self { position: position.clone(), lines: vec![line.clone()], method: Method::Solver })
    }
}
