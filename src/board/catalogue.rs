//! The games of a file, for choosing among them.

use crate::record::{Loaded, Record, Source, Tree, Verdict};
use anyhow::{Context, Result};
use serde::Serialize;
use serde_json::{Value, json};

/// How many games the page lists at a time.
const PAGE: usize = 100;

#[derive(Default)]
pub struct Catalogue(Vec<Entry>);

#[derive(Default, Serialize)]
struct Entry {
    number: usize,
    players: [String; 2],
    /// The date, the event and the like.
    details: String,
    moves: usize,
    result: String,
    /// Why the game cannot be read.
    damage: Option<String>,
}

impl Catalogue {
    /// Lists every game, and returns the `wanted` one, or else the first that is whole.
    pub fn read(source: &Source, wanted: Option<usize>) -> Result<(Self, Loaded)> {
        let (mut entries, mut chosen) = (Vec::new(), None);
        for (number, game) in (1..).zip(source.games()) {
            let game = game.and_then(|game| game.check_tree().map(|()| game));
            entries.push(Entry::new(number, &game));
            let is_better = |kept: &Result<Loaded>| kept.is_err() && game.is_ok();
            if wanted.map_or(chosen.as_ref().is_none_or(is_better), |wanted| wanted == number) {
                chosen = Some(game);
            }
        }
        let (number, held) = (wanted.unwrap_or(1), entries.len());
        let missing = || format!("there is no game {number}: the file holds {held}");
        Ok((Self(entries), chosen.with_context(missing)??))
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The next game after this one that can be read.
    pub fn after(&self, number: usize) -> Option<usize> {
        self.0.iter().skip(number).find(|entry| entry.damage.is_none()).map(|entry| entry.number)
    }

    /// A page of the games whose number, names, details or result hold every word of `query`.
    pub fn search(&self, query: &str, skip: usize) -> Value {
        let query = query.to_lowercase();
        let matches = |Entry { number, players: [black, white], details, result, .. }: &&Entry| {
            let text = format!("{number} {black} {white} {details} {result}").to_lowercase();
            query.split_whitespace().all(|word| text.contains(word))
        };
        let found: Vec<_> = self.0.iter().filter(matches).collect();
        json!({ "count": found.len(), "games": found.iter().skip(skip).take(PAGE).collect::<Vec<_>>() })
    }
}

impl Entry {
    fn new(number: usize, game: &Result<Loaded>) -> Self {
        match game {
            Ok(Loaded { record, .. }) => Self {
                number,
                players: record.players.clone(),
                details: details(record),
                moves: record.tree.main_moves().count(),
                result: record.verdict.as_ref().map(Verdict::explained).unwrap_or_default(),
                damage: None,
            },
            Err(error) => Self { number, damage: Some(format!("{error:#}")), ..Self::default() },
        }
    }
}

/// The game's name, event, round, place and date, as far as the file gives them.
pub fn details(record: &Record) -> String {
    let all = &record.tree.notes(Tree::ROOT).details;
    let find = |name: &str| Some(all.iter().find(|detail| detail.0 == name)?.1.trim());
    let given = ["GN", "EV", "RO", "PC", "DT"].into_iter().filter_map(find);
    given.filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" · ")
}
