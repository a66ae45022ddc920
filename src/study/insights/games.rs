//! A player's games, gathered from files.

use crate::game::Color;
use crate::record::{Loaded, Record, RuleSource, Variation};
use crate::study::document::details;
use crate::study::filter::Filter;
use crate::study::portable;
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

/// A game as one of its players saw it.
#[derive(Clone, Serialize, Deserialize)]
pub struct OwnGame {
    /// Which of the files has it, from 0, and which game it is there, from 1.
    pub file: usize,
    pub number: usize,
    /// The event, the date and the like.
    pub details: String,
    /// The main line alone, without its notes.
    #[serde(with = "portable")]
    pub record: Record,
    #[serde(with = "portable")]
    pub game: Variation,
    #[serde(with = "portable")]
    pub color: Color,
}

impl OwnGame {
    /// Who won, if the game has a result. A draw has no winner.
    pub fn result(&self) -> Option<Option<Color>> {
        self.record.verdict.as_ref().map(|verdict| verdict.winner)
    }

    pub fn is_lost(&self) -> bool {
        self.result() == Some(Some(!self.color))
    }

    /// How many moves were laid down under an opening rule, or to make an even game.
    pub(super) fn opening_length(&self) -> usize {
        self.game.opening.max(self.record.opening.ruled_moves()).min(self.game.moves().len())
    }

    /// Stands for all that its findings depend on, so that a changed game is searched anew.
    pub fn key(&self, nodes: u64) -> String {
        let (game, color, opening) = (&self.game, self.color, self.opening_length());
        let stones = Color::BOTH.map(|color| game.notation().names(&game.start().stones(color)));
        let moves: Vec<Option<[u8; 2]>> = game.moves().iter().map(|&it| it.into()).collect();
        let result = self.result().map(|winner| winner.map_or(2, |color| color as u8));
        let (rule, size, first) = (game.rule().name(), game.size(), game.mover(0));
        let facts = format!("{rule} {size} {first} {color} {opening} {nodes}");
        let text = serde_json::json!([facts, stones, moves, result]).to_string();
        format!("{:016x}", crate::checksum(text.as_bytes()))
    }
}

/// The games that pass a filter, which names the player.
pub struct OwnGames {
    filter: Filter,
    games: Vec<OwnGame>,
    /// By a game's key, players and details.
    copies: HashMap<[String; 4], Copies>,
    /// How many games each name has, whatever the filter says.
    names: HashMap<String, usize>,
}

/// Two people may well play the same game twice in a day.
#[derive(Default)]
struct Copies {
    /// The file that had the game last, and how often that has it.
    file: usize,
    there: usize,
    taken: usize,
}

impl OwnGames {
    pub fn new(filter: Filter) -> Self {
        Self { filter, games: Vec::new(), copies: HashMap::new(), names: HashMap::new() }
    }

    /// Takes the game if it is the player's, and says whether it is. It fails if that breaks the
    /// rules. Exports overlap, so what an earlier file had is not taken again.
    pub fn offer(&mut self, file: usize, loaded: &mut Loaded) -> Result<bool> {
        for name in loaded.record.players.iter().filter(|name| !name.is_empty()) {
            *self.names.entry(name.clone()).or_default() += 1;
        }
        let color = self.filter.color_in(&loaded.record);
        let Some(color) = color.filter(|_| self.filter.admits(&loaded.record)) else {
            return Ok(false);
        };
        if let (RuleSource::Default, Some(rule)) = (loaded.record.rule_source, self.filter.rule) {
            (loaded.record.rule, loaded.record.rule_source) = (rule, RuleSource::Option);
        }
        let game = loaded.referee()?;
        let Record { players, opening, verdict, rule_source, .. } = loaded.record.clone();
        let record = Record { players, opening, verdict, rule_source, ..Record::from(&game) };
        let (number, details) = (loaded.number, details(&loaded.record));
        let own = OwnGame { file, number, details, record, game, color };
        let [black, white] = own.record.players.clone();
        let copies =
            self.copies.entry([own.key(0), black, white, own.details.clone()]).or_default();
        (copies.file, copies.there) =
            (file, if copies.file == file { copies.there + 1 } else { 1 });
        if copies.there > copies.taken {
            copies.taken += 1;
            self.games.push(own);
        }
        Ok(true)
    }

    pub fn games(&self) -> &[OwnGame] {
        &self.games
    }

    /// The names with the most games, and how many each has.
    pub fn busiest(&self, count: usize) -> Vec<(String, usize)> {
        let mut names: Vec<_> = self.names.iter().collect();
        names.sort_by_key(|&(name, games)| (std::cmp::Reverse(games), name));
        names.into_iter().take(count).map(|(name, &games)| (name.clone(), games)).collect()
    }
}
