//! The best moves in one position.

use super::diagram::diagram;
use super::{abridged, best_lines, count_moves, percent};
use crate::engine::{Engine, Limits, Line};
use crate::game::{Game, Point};
use crate::record::{RuleSource, Verdict};
use anyhow::{Result, bail, ensure};
use serde_json::{Value, json};
use std::fmt;

const JSON_VERSION: u32 = 1;

pub struct Analysis {
    game: Game,
    /// Best first, and never empty.
    lines: Vec<Line>,
}

impl Analysis {
    /// Analyses `game` after its first `ply` moves, or else after all of them.
    pub fn new(game: &Game, ply: Option<usize>, limits: Limits, lines: usize) -> Result<Self> {
        let length = game.moves().len();
        let ply = ply.unwrap_or(length);
        ensure!(ply <= length, "--ply {ply} is past the end: the game has {}", count_moves(length));
        let game = Game::from_moves(game.rule(), game.size(), &game.moves()[..ply])?;
        if let Some(verdict) = game.outcome().map(Verdict::from) {
            bail!(
                "the game is over ({verdict}): choose an earlier position, up to --ply {}",
                ply - 1
            );
        }
        let lines = best_lines(&mut Engine::new(), &game, limits, lines, &[])?;
        Ok(Self { game, lines })
    }

    pub fn to_json(&self, rule_source: RuleSource) -> Value {
        let line = |line: &Line| {
            json!({
                "move": line.moves[0].to_string(),
                "eval": line.score.to_string(),
                "win_chance": (line.score.win_chance() * 1000.0).round() / 1000.0,
                "depth": line.depth,
                "pv": line.moves.iter().map(Point::to_string).collect::<Vec<_>>(),
            })
        };
        json!({
            "version": JSON_VERSION,
            "rule": self.game.rule().name(),
            "rule_source": rule_source,
            "size": self.game.size().to_string(),
            "ply": self.game.moves().len(),
            "to_move": self.game.to_move().to_string().to_lowercase(),
            "best": self.lines[0].moves[0].to_string(),
            "lines": self.lines.iter().map(line).collect::<Vec<_>>(),
        })
    }
}

impl fmt::Display for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ranks: Vec<_> = self.lines.iter().map(|line| line.moves[0]).zip('1'..='9').collect();
        diagram(&self.game, &ranks).iter().try_for_each(|row| writeln!(f, "{}", row.trim_end()))?;
        let (mover, played) = (self.game.to_move(), count_moves(self.game.moves().len()));
        writeln!(f, "\n{mover} to move after {played}. Figures are for {mover}.\n")?;
        writeln!(f, "    Move    Eval   Win  Depth  Line")?;
        for (rank, Line { moves, score, depth, .. }) in (1..).zip(&self.lines) {
            let (first, chance, line) = (moves[0], percent(*score), abridged(moves));
            writeln!(f, "{rank:>2}  {first:<4}  {score:>6}  {chance:>4}  {depth:>5}  {line}")?;
        }
        Ok(())
    }
}
