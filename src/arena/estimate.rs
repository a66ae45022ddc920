//! What an engine says of its search, which the protocol leaves free.

use crate::engine::Score;
use anyhow::{Context, Error, Result};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// An engine's score for its own side, on its own scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Eval {
    Points(i32),
    /// An announced five, with its distance if the engine gives one.
    Win(Option<u32>),
    Loss(Option<u32>),
}

impl Eval {
    /// As a number, in which an announced result lies beyond all others.
    pub fn rank(self) -> i64 {
        match self {
            Self::Points(points) => points.into(),
            Self::Win(_) => i64::MAX,
            Self::Loss(_) => -i64::MAX,
        }
    }

    /// The chance that Pentad would mean by this score.
    pub fn win_chance(self) -> f64 {
        let most = i64::from(Score::LEAST_WIN.value());
        Score(self.rank().clamp(-most, most) as i32).win_chance()
    }
}

impl FromStr for Eval {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let eval = || match text.split_once(['M', 'm']) {
            None => text.parse().ok().map(Self::Points),
            Some((sign, plies)) => {
                let plies = if plies == "*" { None } else { Some(plies.parse().ok()?) };
                match sign {
                    "" | "+" => Some(Self::Win(plies)),
                    "-" => Some(Self::Loss(plies)),
                    _ => None,
                }
            }
        };
        eval().context("expected a score such as +35 or -M8")
    }
}

impl fmt::Display for Eval {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let distance = |plies: Option<u32>| plies.map_or("*".to_owned(), |plies| plies.to_string());
        match *self {
            Self::Points(points) => write!(f, "{points:+}"),
            Self::Win(plies) => write!(f, "+M{}", distance(plies)),
            Self::Loss(plies) => write!(f, "-M{}", distance(plies)),
        }
    }
}

impl From<Eval> for String {
    fn from(eval: Eval) -> Self {
        eval.to_string()
    }
}

impl TryFrom<String> for Eval {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

/// The last score and the last depth that an engine gave before a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Estimate {
    pub eval: Option<Eval>,
    pub depth: Option<u32>,
}

impl Estimate {
    /// Takes what a line of commentary says of the best move, in Pentad's words or in Rapfi's.
    pub fn update(&mut self, line: &str) {
        let line = line.to_ascii_lowercase();
        let words = line.split(|c: char| c.is_whitespace() || "|=:,;[]".contains(c));
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        let after = |keys: &[&str]| {
            words.windows(2).find(|pair| keys.contains(&pair[0])).map(|pair| pair[1])
        };
        let rank = after(&["line", "multipv"]).and_then(|rank| rank.parse::<u32>().ok());
        if rank.is_some_and(|rank| rank > 1) || words.contains(&"pondering") {
            return;
        }
        let eval = after(&["eval", "ev", "evaluation", "score"]).and_then(|word| word.parse().ok());
        // A second number, as in `12-30`, is the deepest that any line went.
        let depth = after(&["depth"]).and_then(|word| word.split(['-', '/']).next()?.parse().ok());
        *self = Self { eval: eval.or(self.eval), depth: depth.or(self.depth) };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_word_on_the_best_move_counts() {
        let mut estimate = Estimate::default();
        for (line, eval, depth) in [
            ("MESSAGE depth 12 eval +35 nodes 9 nps 9 time 1 plies 12-14 pv h8", "+35", 12),
            ("MESSAGE line 2 depth 13 eval -80 nodes 9 pv h9", "+35", 12),
            ("MESSAGE Depth 14-31 | Eval -M8 | Time 1ms | H8 I9", "-M8", 14),
            ("MESSAGE [Pondering] Depth 2-3 | Eval 7 | Time 1ms | H8", "-M8", 14),
            ("MESSAGE depth 5-8 multipv 1 ev +M* n 1.5M pv h8", "+M*", 5),
            ("MESSAGE the score is unclear at this depth", "+M*", 5),
            ("DEBUG depth=6, score: -20", "-20", 6),
            ("INFO EVAL 0", "+0", 6),
        ] {
            estimate.update(line);
            assert_eq!(estimate.eval.unwrap().to_string(), eval, "{line}");
            assert_eq!(estimate.depth, Some(depth), "{line}");
        }
    }
}
