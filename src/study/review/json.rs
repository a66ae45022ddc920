//! A review for scripts.

use super::{DecisionRow, Remark, Review};
use crate::game::Color;
use crate::opening::Action;
use crate::study::json::{result_json, with_game};
use crate::study::lines::Choice;
use crate::study::{fraction, lowercase};
use serde_json::{Value, json};

impl Review {
    /// `number` says which game of its file this is.
    pub fn to_json(&self, number: usize) -> Value {
        let position =
            |(ply, &score)| json!({ "eval": self.evaluation(ply), "win_chance": fraction(score) });
        let moves = |is_mistake| -> Vec<_> {
            let about_moves = self.remarks.iter().filter(|remark| remark.is_about_move());
            let chosen = about_moves.filter(|remark| remark.is_mistake() == is_mistake);
            chosen.map(|remark| self.move_json(remark)).collect()
        };
        let losing_move = self.decisive().filter(|remark| remark.is_about_move());
        let review = json!({
            "game": number,
            "black": self.record.player(Color::Black),
            "white": self.record.player(Color::White),
            "result": self.record.verdict.as_ref().map(result_json),
            "positions": self.scores.iter().enumerate().map(position).collect::<Vec<_>>(),
            "mistakes": moves(true),
            "unproved": moves(false),
            "decisions": self.decisions().map(|row| self.decision_json(&row)).collect::<Vec<_>>(),
            "losing_move": losing_move.map(Remark::position),
        });
        with_game(review, &self.game, self.record.rule_source)
    }

    fn move_json(&self, remark: &Remark) -> Value {
        json!({
            "number": remark.position(),
            "color": lowercase(remark.player),
            "move": self.played(remark.position() - 1),
            "verdict": remark.label,
            "symbol": remark.symbol,
            "comment": remark.comment,
            "better": self.game.notation().names(&remark.better),
        })
    }

    fn decision_json(&self, row: &DecisionRow) -> Value {
        let choice = |Choice { actions, worth, .. }: &Choice| {
            let actions = Action::format_all(actions, |point| self.game.notation().name(point));
            json!({ "actions": actions, "win_chance": fraction(*worth) })
        };
        json!({
            "ply": row.ply,
            "color": lowercase(row.player),
            "taken": choice(&row.weighed.taken),
            "best": choice(&row.weighed.best),
            "verdict": row.remark.map(|remark| remark.label),
            "symbol": row.remark.map(|remark| remark.symbol),
            "comment": row.remark.map(|remark| &remark.comment),
        })
    }
}
