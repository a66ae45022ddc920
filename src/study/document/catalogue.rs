//! The games of a file, for choosing among them.

use crate::message::{Message, message};
use crate::record::{Loaded, Record, Source, Tree, Verdict};
use anyhow::{Context, Result};
use serde::Serialize;

/// How many games the page lists at a time.
const PAGE: usize = 100;

#[derive(Default)]
pub struct Catalogue(Vec<ListedGame>);

/// One page of the games that were found.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameList {
    count: usize,
    games: Vec<ListedGame>,
}

#[derive(Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListedGame {
    number: usize,
    players: [String; 2],
    /// The date, the event and the like.
    details: String,
    moves: usize,
    /// Empty until the game is shown, since it is many times the size of its verdict.
    result: Message,
    #[serde(skip)]
    verdict: Option<Verdict>,
    /// Why the game cannot be read.
    damage: Option<Message>,
}

impl Catalogue {
    /// Lists every game, and returns the `wanted` one, or else the first that is whole.
    pub fn read(source: &Source, wanted: Option<usize>) -> Result<(Self, Loaded)> {
        let (mut entries, mut chosen) = (Vec::new(), None);
        for (number, game) in (1..).zip(source.games()) {
            let game = game.and_then(|game| game.check_tree().map(|()| game));
            entries.push(ListedGame::new(number, &game));
            let is_better = |kept: &Result<Loaded>| kept.is_err() && game.is_ok();
            if wanted.map_or(chosen.as_ref().is_none_or(is_better), |wanted| wanted == number) {
                chosen = Some(game);
            }
        }
        let loaded = chosen.with_context(|| no_game(wanted.unwrap_or(1), entries.len()))??;
        Ok((Self(entries), loaded))
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The next game after this one that can be read.
    pub fn after(&self, number: usize) -> Option<usize> {
        self.0.iter().skip(number).find(|entry| entry.damage.is_none()).map(|entry| entry.number)
    }

    pub fn before(&self, number: usize) -> Option<usize> {
        let mut earlier = self.0.iter().take(number.saturating_sub(1));
        earlier.rfind(|entry| entry.damage.is_none()).map(|entry| entry.number)
    }

    /// A page of the games whose number, names, details or result hold every word of `query`. Of
    /// puzzles, the result and the number of moves are part of the answer, and are left out.
    pub fn search(&self, query: &str, skip: usize, are_puzzles: bool) -> GameList {
        let query = query.to_lowercase();
        let matches = |game: &&ListedGame| {
            if query.is_empty() {
                return true;
            }
            let ListedGame { number, players: [black, white], details, verdict, .. } = game;
            let result = verdict
                .as_ref()
                .filter(|_| !are_puzzles)
                .map(Verdict::explained)
                .unwrap_or_default();
            let text = format!("{number} {black} {white} {details} {result}").to_lowercase();
            query.split_whitespace().all(|word| mentions(&text, word))
        };
        let show = |game: &ListedGame| match are_puzzles {
            true => ListedGame { moves: 0, ..game.clone() },
            false => ListedGame {
                result: game.verdict.as_ref().map(Verdict::message).unwrap_or_default(),
                ..game.clone()
            },
        };
        let found: Vec<_> = self.0.iter().filter(matches).collect();
        let count = found.len();
        GameList { count, games: found.into_iter().skip(skip).take(PAGE).map(show).collect() }
    }
}

impl ListedGame {
    fn new(number: usize, game: &Result<Loaded>) -> Self {
        match game {
            Ok(Loaded { record, .. }) => Self {
                number,
                players: record.players.clone(),
                details: details(record),
                moves: record.tree.main_moves().count(),
                result: Message::default(),
                verdict: record.verdict.clone(),
                damage: None,
            },
            Err(error) => Self { number, damage: Some(Message::of(error)), ..Self::default() },
        }
    }
}

pub fn no_game(number: usize, held: usize) -> Message {
    message!(
        "games-missing",
        "there is no game {number}: the file holds {count}",
        number = number,
        count = held
    )
}

/// Part of a word will do, but not part of a number: `player2` is not `player20`.
fn mentions(text: &str, word: &str) -> bool {
    let is_digit = |letter: char| letter.is_ascii_digit();
    text.match_indices(word).any(|(at, _)| {
        let splits_start = word.starts_with(is_digit) && text[..at].ends_with(is_digit);
        let splits_end = word.ends_with(is_digit) && text[at + word.len()..].starts_with(is_digit);
        !splits_start && !splits_end
    })
}

/// The game's name, event, round, place and date, as far as the file gives them.
pub fn details(record: &Record) -> String {
    let all = &record.tree.notes(Tree::ROOT).details;
    let find = |name: &str| Some(all.iter().find(|detail| detail.0 == name)?.1.trim());
    let given = ["GN", "EV", "RO", "PC", "DT"].into_iter().filter_map(find);
    given.filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" · ")
}
