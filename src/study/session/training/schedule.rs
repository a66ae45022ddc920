//! When each puzzle comes back. A failed one returns until it has been solved three times running.

use crate::study::document::MovePath;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::time::Duration;

const DAY: u64 = 24 * 60 * 60;
/// The seconds until a failed puzzle returns, after each number of successes since. A little
/// under whole days suits whoever practises at about the same hour.
const PAUSES: [u64; 3] = [3 * 60, DAY * 5 / 6, DAY * 23 / 6];

/// The puzzles that have been tried, by a name of their game that is the same in any file.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Schedule(BTreeMap<String, Vec<Card>>);

/// It is stored, so its fields keep their names.
#[derive(Clone, Serialize, Deserialize)]
pub struct Card {
    /// Where in its game the puzzle is.
    pub node: MovePath,
    /// Since it was last failed.
    pub successes: usize,
    /// In seconds since 1970. A puzzle that is learnt has none.
    pub due: Option<u64>,
}

impl Card {
    pub fn is_due(&self, now: Duration) -> bool {
        self.due.is_some_and(|due| due <= now.as_secs())
    }
}

impl Schedule {
    pub fn cards(&self, game: &str) -> &[Card] {
        self.0.get(game).map_or(&[], Vec::as_slice)
    }

    pub fn card(&self, game: &str, node: &MovePath) -> Option<&Card> {
        self.cards(game).iter().find(|card| card.node == *node)
    }

    /// A success counts only once the puzzle is due, so not one right after a failure.
    pub fn note(&mut self, game: &str, node: MovePath, is_solved: bool, now: Duration) {
        let successes = match (is_solved, self.card(game, &node)) {
            (false, _) => 0,
            (true, None) => PAUSES.len(),
            (true, Some(card)) if card.is_due(now) => card.successes.saturating_add(1),
            (true, Some(_)) => return,
        };
        let due = PAUSES.get(successes).map(|pause| now.as_secs() + pause);
        self.put(game, Card { node, successes, due });
    }

    pub fn put(&mut self, game: &str, card: Card) {
        let cards = self.0.entry(game.to_owned()).or_default();
        cards.retain(|old| old.node != card.node);
        cards.push(card);
    }
}
