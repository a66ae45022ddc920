//! The best moves in one position.

use super::diagram::diagram;
use super::json::with_game;
use super::{Analyst, Continuation, abridged, count_moves, fraction, lowercase, percent};
use crate::engine::Limits;
use crate::record::{RuleSource, Variation};
use anyhow::{Result, bail, ensure};
use serde_json::{Value, json};
use std::fmt;

/// Which moves to show.
#[derive(Clone, Copy)]
pub struct Selection {
    pub count: usize,
    /// Only one of each set of mirror images.
    pub is_distinct: bool,
    /// The most even moves, in place of the strongest.
    pub is_balancing: bool,
}

pub struct Analysis {
    position: Variation,
    /// Best first, and never empty.
    lines: Vec<Continuation>,
}

impl Analysis {
    /// Analyses `game` after its first `ply` moves, or else after all of them.
    pub fn new(
        analyst: &mut Analyst,
        game: &Variation,
        ply: Option<usize>,
        limits: Limits,
        Selection { count, is_distinct, is_balancing }: Selection,
    ) -> Result<Self> {
        let length = game.moves().len();
        let ply = ply.unwrap_or(length);
        ensure!(ply <= length, "--ply {ply} is past the end: the game has {}", count_moves(length));
        let position = game.at(ply);
        if let Some(verdict) = position.verdict() {
            let advice = |last| format!(": choose an earlier position, up to --ply {last}");
            let advice = ply.checked_sub(1).map(advice).unwrap_or_default();
            bail!("the game is over ({verdict}){advice}");
        }
        analyst.forget();
        let lines = match (is_balancing, is_distinct) {
            (true, _) => analyst.balancing_lines(&position, limits, count, is_distinct),
            (false, true) => analyst.distinct_lines(&position, limits, count),
            (false, false) => analyst.best_lines(&position, limits, count, &[]),
        }?;
        Ok(Self { lines, position })
    }

    pub fn to_json(&self, rule_source: RuleSource) -> Value {
        let notation = self.position.notation();
        let line = |line: &Continuation| {
            json!({
                "move": notation.name(line.moves[0]),
                "eval": line.score.to_string(),
                "win_chance": fraction(line.score),
                "depth": line.depth,
                "pv": notation.names(&line.moves),
            })
        };
        let analysis = json!({
            "ply": self.position.moves().len(),
            "to_move": lowercase(self.position.to_move()),
            "best": notation.name(self.lines[0].moves[0]),
            "lines": self.lines.iter().map(line).collect::<Vec<_>>(),
        });
        with_game(analysis, &self.position, rule_source)
    }
}

impl fmt::Display for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (position, notation) = (&self.position, self.position.notation());
        let points = self.lines.iter().filter_map(|line| line.moves[0].point());
        let ranks: Vec<_> = points.zip("1234567890".chars()).collect();
        diagram(position, &ranks).iter().try_for_each(|row| writeln!(f, "{}", row.trim_end()))?;
        let when = match (position.moves().len(), position.start().to_move) {
            (0, Some(_)) => String::new(),
            (moves, _) => format!(" after {}", count_moves(moves)),
        };
        writeln!(f, "\n{0} to move{when}. Figures are for {0}.\n", position.to_move())?;
        writeln!(f, "    Move    Eval   Win  Depth  Line")?;
        for (rank, Continuation { moves, score, depth }) in (1..).zip(&self.lines) {
            let (first, line) = (notation.name(moves[0]), abridged(moves, notation));
            let chance = percent(*score);
            writeln!(f, "{rank:>2}  {first:<4}  {score:>6}  {chance:>4}  {depth:>5}  {line}")?;
        }
        Ok(())
    }
}
