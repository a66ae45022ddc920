//! A job as a value: what it needs, what it tells on the way, and what it finds.

use super::command::Place;
use super::view::{Pair, pairs};
use crate::engine::Score;
use crate::game::{Color, Point};
use crate::opening::Opening;
use crate::record::{Move, Record, Variation, forbidden_along};
use crate::study::document::{Edit, Goal, MovePath};
use crate::study::play::{Clock, EngineGame, Turn};
use crate::study::review::Trial;
use crate::study::{Continuation, fraction, percent};
use serde::Serialize;
use std::time::Duration;

/// It holds copies of all that it needs, so the work can go on while it runs.
pub struct Job {
    pub(super) place: Place,
    pub(super) kind: JobKind,
}

pub(super) enum JobKind {
    Analyse(Watch),
    Turn {
        game: EngineGame,
        clock: Clock,
    },
    /// The goal at the `start` may have yet to be checked, and a try to be judged.
    Exercise {
        start: Variation,
        goal: Goal,
        attempt: Option<Attempt>,
    },
    Hint {
        position: Variation,
        is_exercise: bool,
    },
    OpeningHint {
        position: Variation,
        opening: Opening,
    },
    /// The review has the answer already.
    KnownHint {
        position: Variation,
        moves: Vec<Move>,
    },
    Review {
        record: Record,
        line: Variation,
        end: MovePath,
    },
    Solve(Variation),
    Prove(Variation),
}

pub(super) struct Attempt {
    pub before: Variation,
    pub tried: Move,
    /// In a second try, the game's move and the review's.
    pub rivals: Option<[Move; 2]>,
}

/// What a job found that belongs in the work.
pub struct JobResult {
    pub(super) place: Place,
    pub(super) found: Found,
}

pub(super) enum Found {
    Turn { turn: Turn, spent: Duration },
    Exercise { goal: Goal, trial: Option<Trial> },
    Review { line: Variation, end: MovePath, verdicts: Edit },
    Proof { record: Record, ply: usize },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "news", rename_all = "camelCase")]
pub enum News {
    Threat {
        threat: Line,
    },
    /// The last of them has no speed, which is in nodes a second.
    Lines {
        lines: Vec<Line>,
        speed: Option<u64>,
    },
    Hint(Hint),
    Solution(Solution),
    /// From 0 to 1.
    Progress {
        progress: f64,
    },
    /// The job has made a new document.
    Opened {
        id: String,
    },
    /// The job was not started, since another window has changed the game.
    Stale,
    Error {
        error: String,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hint {
    pub text: String,
    pub points: Vec<Move>,
    pub line: Option<Line>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Solution {
    pub text: String,
    pub line: Option<Line>,
}

/// The figures are for the side to move.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Line {
    first: usize,
    moves: Vec<Move>,
    /// Before the first move, and after each.
    forbidden: Vec<Vec<Pair>>,
    chance: String,
    /// Black's chance. Only a proof gives 0 or 1.
    black: f64,
    /// Negative for a loss.
    win_in: Option<i64>,
    depth: u32,
}

impl Line {
    pub fn new(position: &Variation, Continuation { moves, score, depth }: &Continuation) -> Self {
        Self {
            first: position.to_move() as usize,
            moves: moves.clone(),
            forbidden: forbidden_along(position, moves).iter().map(|all| pairs(all)).collect(),
            chance: percent(*score),
            black: fraction(if position.to_move() == Color::Black { *score } else { -*score }),
            win_in: moves_to_win(*score),
            depth: *depth,
        }
    }
}

/// Negative for a loss.
pub fn moves_to_win(score: Score) -> Option<i64> {
    let moves = i64::from(score.plies_to_five()?.div_ceil(2));
    Some(if score.is_win() { moves } else { -moves })
}

/// An analysis whose lines are shown as they come.
pub struct Watch {
    pub position: Variation,
    pub count: usize,
    pub barred: Vec<Point>,
    /// Whether to show the opponent's threat first.
    pub threat: bool,
    pub time: Option<Duration>,
}
