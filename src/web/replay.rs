//! A game as the page's script reads it.

use crate::game::Color;
use crate::record::{Move, Record, Rows, RuleSource, Variation, Verdict, forbidden_along};
use serde::Serialize;

/// A colour is 0 for Black and 1 for White.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Replay {
    players: [String; 2],
    /// What links call the game, as in `#game=3&move=12`.
    number: usize,
    rule: &'static str,
    assumed: bool,
    size: [u8; 2],
    rows: Rows,
    /// Black's set-up stones, then White's.
    setup: [Vec<Move>; 2],
    first: usize,
    moves: Vec<Move>,
    /// For each position, the start first.
    #[cfg_attr(test, ts(type = "Point[][]"))]
    forbidden: Vec<Vec<Move>>,
    opening: usize,
    milliseconds: Vec<u128>,
    result: Option<String>,
    winner: Option<usize>,
    notes: Vec<Note>,
}

impl Replay {
    /// The main line of `record`, as it was played out.
    pub fn new(record: &Record, line: &Variation) -> Self {
        let (tree, verdict) = (&record.tree, record.verdict.as_ref());
        let times: Vec<_> = tree.main_moves().map(|(node, _)| tree.notes(node).time).collect();
        let is_timed = times.len() == line.moves().len() && times.iter().any(Option::is_some);
        let times = times.iter().filter(|_| is_timed).map(|time| time.unwrap_or_default());
        let stones = |color| line.start().stones(color).into_iter().map(Move::Stone).collect();
        Self {
            players: record.players.clone(),
            number: 1,
            rule: line.rule().name(),
            assumed: record.rule_source == RuleSource::Default,
            size: [line.size().width(), line.size().height()],
            rows: line.rows(),
            setup: Color::BOTH.map(stones),
            first: line.mover(0) as usize,
            moves: line.moves().to_vec(),
            forbidden: forbidden_along(&line.at(0), line.moves()),
            opening: line.opening,
            milliseconds: times.map(|time| time.as_millis()).collect(),
            result: verdict.map(Verdict::explained),
            winner: verdict.and_then(|verdict| verdict.winner).map(|winner| winner as usize),
            notes: Vec::new(),
        }
    }

    pub fn numbered(self, number: usize) -> Self {
        Self { number, ..self }
    }

    /// Adds an evaluation graph and comments: one note for each position, the empty board first.
    pub fn with_notes(self, notes: Vec<Note>) -> Self {
        Self { notes, ..self }
    }
}

impl From<&Record> for Replay {
    fn from(record: &Record) -> Self {
        Self::new(record, &record.main_line())
    }
}

/// What a review says about a position, and about the move that led to it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Note {
    /// Black's win chance, from 0 to 1.
    pub chance: f64,
    /// The evaluation in words.
    pub assessment: String,
    pub criticism: Option<Criticism>,
}

/// What was wrong with a move.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Criticism {
    /// `?`, `??` or the like.
    pub symbol: &'static str,
    /// The kind of mistake, in a word or two.
    pub label: &'static str,
    pub comment: String,
    /// The line to play instead, from the position before the move.
    pub better: Vec<Move>,
    /// At the end of that line.
    #[cfg_attr(test, ts(type = "Point[]"))]
    pub forbidden: Vec<Move>,
    /// Whether the page opens at this move.
    pub decisive: bool,
}
