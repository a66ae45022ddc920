//! An exploration for programs.

use super::counting::{Exploration, FoundGame, PlayedMove};
use crate::game::Rule;
use crate::record::Variation;
use crate::study::json::VERSION;
use crate::study::lowercase;
use serde_json::{Value, json};

impl Exploration {
    /// `files` are the names of the collections.
    pub fn to_json(&self, position: &Variation, files: &[String]) -> Value {
        let notation = position.notation();
        let played = |PlayedMove { point, mirrors, tally }: &PlayedMove| {
            let mut object = json!(tally);
            object["move"] = json!(notation.name(*point));
            object["mirrors"] = json!(notation.names(mirrors));
            object
        };
        let game = |game: &FoundGame| {
            json!({
                "file": files[game.collection],
                "game": game.number,
                "black": game.players[0],
                "white": game.players[1],
                "event": game.event,
                "date": game.date,
                "rule": game.rule.map(Rule::name),
                "result": game.result,
                "next": game.next.map(|next| notation.name(next)),
            })
        };
        let mut object = json!(self.tally);
        object["version"] = json!(VERSION);
        object["size"] = json!(position.size().to_string());
        object["rows"] = json!(position.rows());
        object["to_move"] = json!(lowercase(position.to_move()));
        object["chosen"] = json!(self.chosen);
        object["moves"] = self.moves.iter().map(played).collect();
        object["list"] = self.games.iter().map(game).collect();
        object
    }
}
