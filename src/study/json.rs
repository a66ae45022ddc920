//! What the JSON of every command for study has in common.

use super::{fraction, lowercase};
use crate::engine::Score;
use crate::game::Color;
use crate::record::{Move, Notation, Rows, RuleSource, Variation, Verdict};
use anyhow::Error;
use serde_json::{Value, json};

pub const VERSION: u32 = 1;

/// Adds to an object what it takes to play `game` again. Rows from the top and the empty board go
/// without saying.
pub fn with_game(mut object: Value, game: &Variation, rule_source: RuleSource) -> Value {
    let notation = game.notation();
    object["version"] = json!(VERSION);
    object["rule"] = json!(game.rule().name());
    object["rule_source"] = json!(rule_source);
    object["size"] = json!(game.size().to_string());
    object["moves"] = json!(notation.names(game.moves()));
    if game.rows() != Rows::Top {
        object["rows"] = json!(game.rows());
    }
    if let Some(first) = game.start().to_move {
        let [black, white] = Color::BOTH.map(|color| notation.names(&game.start().stones(color)));
        object["setup"] = json!({ "black": black, "white": white, "to_move": lowercase(first) });
    }
    object
}

/// How a game ended. A draw has no winner.
pub fn result_json(verdict: &Verdict) -> Value {
    json!({ "winner": verdict.winner.map(lowercase), "reason": verdict.reason })
}

/// A move with its figures.
pub fn scored_move(played: impl Into<Move>, score: Score, notation: Notation) -> Value {
    json!({ "move": notation.name(played), "eval": score.to_string(), "win_chance": fraction(score) })
}

/// Stands in the place of an answer, so that a script's answers stay in step with its questions.
pub fn error_json(error: &Error) -> Value {
    json!({ "version": VERSION, "error": format!("{error:#}") })
}
