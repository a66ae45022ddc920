//! A review for scripts.

use super::Review;
use super::judgement::Mistake;
use crate::game::Color;
use crate::record::Verdict;
use crate::study::json::with_game;
use crate::study::{evaluation, fraction, lowercase};
use serde_json::{Value, json};

impl Review {
    /// `number` says which game of its file this is.
    pub fn to_json(&self, number: usize) -> Value {
        let position = |&score| json!({ "eval": evaluation(score), "win_chance": fraction(score) });
        let result = |verdict: &Verdict| json!({ "winner": verdict.winner.map(lowercase), "reason": verdict.reason });
        let review = json!({
            "game": number,
            "black": self.record.player(Color::Black),
            "white": self.record.player(Color::White),
            "result": self.record.verdict.as_ref().map(result),
            "positions": self.scores.iter().map(position).collect::<Vec<_>>(),
            "mistakes": self.mistakes.iter().map(|one| self.mistake_json(one)).collect::<Vec<_>>(),
            "losing_move": self.losing_move().map(|mistake| mistake.ply + 1),
        });
        with_game(review, &self.game, self.record.rule_source)
    }

    fn mistake_json(&self, mistake: &Mistake) -> Value {
        json!({
            "number": mistake.ply + 1,
            "color": lowercase(mistake.player),
            "move": self.played(mistake.ply),
            "verdict": mistake.label(),
            "symbol": mistake.symbol(),
            "comment": mistake.explanation(),
            "better": self.game.notation().names(&mistake.better),
        })
    }
}
