//! What Pentad itself has found about a position.

use crate::engine::Score;
use crate::game::Point;
use crate::record::Move;
use crate::study::Continuation;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Method {
    /// With the network whose file has this checksum.
    Search {
        weights: u64,
    },
    Solver,
    /// From the proofs of the positions next to it.
    Carried,
}

#[derive(Clone)]
pub struct Finding {
    pub method: Method,
    /// Best first, and never empty. A proof of depth 0 rests on the solver's main line, which
    /// leaves out the fours that only put the loss off, so its length is no bound.
    pub lines: Vec<Continuation>,
}

/// As it is stored: each line's moves, score, depth and chance of a draw.
#[derive(Serialize, Deserialize)]
struct Stored {
    method: Method,
    lines: Vec<(Vec<Move>, i32, u32, Option<f64>)>,
}

impl Finding {
    pub fn carried(line: Continuation) -> Self {
        Self { method: Method::Carried, lines: vec![line] }
    }

    pub fn best(&self) -> &Continuation {
        &self.lines[0]
    }

    pub fn is_proof(&self) -> bool {
        self.best().score.is_proof()
    }

    /// A proof outranks any evaluation, a shorter proof a longer one, and then the deeper search.
    pub fn outranks(&self, other: &Self) -> bool {
        let rank = |Self { lines, .. }: &Self| {
            (lines[0].score.plies_to_five().map(Reverse), lines[0].depth, lines.len())
        };
        rank(self) > rank(other)
    }

    pub(super) fn turned(mut self, turn: impl Fn(Point) -> Point) -> Self {
        for played in self.lines.iter_mut().flat_map(|line| &mut line.moves) {
            *played = played.point().map_or(Move::Pass, |point| turn(point).into());
        }
        self
    }

    pub(super) fn encode(self) -> Vec<u8> {
        let store =
            |line: Continuation| (line.moves, line.score.value(), line.depth, line.draw_chance);
        let lines = self.lines.into_iter().map(store).collect();
        serde_json::to_vec(&Stored { method: self.method, lines }).unwrap_or_default()
    }

    pub(super) fn decode(bytes: &[u8]) -> Option<Self> {
        let Stored { method, lines } = serde_json::from_slice(bytes).ok()?;
        let is_whole = !lines.is_empty() && lines.iter().all(|line| !line.0.is_empty());
        let line = |(moves, score, depth, draw_chance)| Continuation {
            moves,
            score: Score(score),
            depth,
            draw_chance,
        };
        is_whole.then(|| Self { method, lines: lines.into_iter().map(line).collect() })
    }
}
