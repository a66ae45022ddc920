//! Counting the games that came to a position, by their next move and their result.

use super::collection::{Collection, Entry, GameResult, Variant};
use super::stretch::{MOVES, Sought, index_of, move_at};
use crate::game::{Color, Rule};
use crate::record::position_key::Images;
use crate::record::{Move, Variation};
use crate::study::filter::{Conditions, Date, Filter};
use serde::Serialize;
use std::cmp::Reverse;

/// All points are those of the position that was asked for.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Exploration {
    /// How many games on a board of this size pass the filter.
    pub chosen: usize,
    /// Those of them that came to the position. Some may have ended there.
    pub tally: GameCounts,
    /// The most played first.
    pub moves: Vec<PlayedMove>,
    /// The first of the games: the latest, and then in the order of their files.
    pub games: Vec<FoundGame>,
}

/// Results, for the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameCounts {
    pub games: usize,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    pub unknown: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayedMove {
    pub point: Move,
    /// The other points that are the same move, since the position is symmetrical.
    pub mirrors: Vec<Move>,
    pub tally: GameCounts,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FoundGame {
    /// Which of the collections it is in, from 0, and its number there, from 1.
    pub collection: usize,
    pub number: usize,
    pub players: [String; 2],
    pub event: String,
    pub date: Option<String>,
    #[serde(skip)]
    #[cfg_attr(test, ts(skip))]
    pub rule: Option<Rule>,
    pub result: GameResult,
    /// Its move in the position, unless it ended there.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub next: Option<Move>,
}

/// A game that came to the position.
struct Visit<'a> {
    collection: usize,
    entry: &'a Entry,
    next: Option<Move>,
}

/// Lists at most `listed` games. One that comes to the position twice counts with its first visit.
pub fn explore(
    collections: &[&Collection],
    position: &Variation,
    filter: &Filter,
    listed: usize,
) -> Exploration {
    let (sought, mover) = (Sought::new(position.board(), position.to_move()), position.to_move());
    let (mut chosen, mut tally, mut by_move) =
        (0, GameCounts::default(), vec![GameCounts::default(); MOVES]);
    let mut latest = Latest { most: listed, visits: Vec::new(), cut: None };
    for (index, collection) in collections.iter().enumerate() {
        let admits = admission(collection, position, filter);
        let (mut last_chosen, mut last_found) = (0, 0);
        for (entry, stretch) in collection.stretches().filter(|(entry, _)| admits(entry)) {
            chosen +=
                usize::from(std::mem::replace(&mut last_chosen, entry.number) != entry.number);
            let Some(next) = sought.find(stretch).filter(|_| last_found != entry.number) else {
                continue;
            };
            last_found = entry.number;
            tally.count(entry.result, mover);
            next.into_iter().for_each(|next| by_move[index_of(next)].count(entry.result, mover));
            latest.offer(Visit { collection: index, entry, next });
        }
    }
    let games = latest.finish().map(|visit| visit.describe(collections)).collect();
    Exploration { chosen, tally, moves: merge_mirrors(by_move, position), games }
}

/// Whether an entry is of the position's board and passes the filter. Each name is compared once.
fn admission(
    collection: &Collection,
    position: &Variation,
    filter: &Filter,
) -> impl Fn(&Entry) -> bool {
    let names = filter.player.iter().flat_map(|_| collection.texts.split_terminator('\n'));
    let is_player: Vec<_> = names.map(|name| filter.names(name)).collect();
    move |entry| {
        let Variant { size, rule, opening_rule } = collection.variants[entry.variant as usize];
        size == position.size()
            && filter.admits_players(|color| is_player[entry.players[color as usize] as usize])
            && filter.admits_conditions(Conditions { date: entry.date, rule, opening_rule })
    }
}

/// Mirror moves are one move, which goes by the point that most of its games have.
fn merge_mirrors(mut by_move: Vec<GameCounts>, position: &Variation) -> Vec<PlayedMove> {
    let orientation = Images::of(position.board()).orientation();
    let mut played: Vec<_> = (0..MOVES).filter(|&index| by_move[index].games > 0).collect();
    played.sort_by_key(|&index| Reverse(by_move[index].games));
    let merge = |point: Move| {
        let all = point.point().into_iter().flat_map(|point| orientation.mirror_moves(point));
        let mirrors: Vec<_> = all.map(Move::from).filter(|&mirror| mirror != point).collect();
        let take = |&same: &Move| std::mem::take(&mut by_move[index_of(same)]);
        let tally =
            mirrors.iter().chain([&point]).map(take).fold(GameCounts::default(), GameCounts::plus);
        (tally.games > 0).then_some(PlayedMove { point, mirrors, tally })
    };
    let mut moves: Vec<_> = played.into_iter().map(move_at).filter_map(merge).collect();
    moves.sort_by_key(|played| Reverse((played.tally.games, played.tally.wins)));
    moves
}

impl GameCounts {
    fn count(&mut self, result: GameResult, mover: Color) {
        self.games += 1;
        self.wins += usize::from(result == GameResult::won_by(Some(mover)));
        self.draws += usize::from(result == GameResult::Draw);
        self.losses += usize::from(result == GameResult::won_by(Some(!mover)));
        self.unknown += usize::from(result == GameResult::Unknown);
    }

    fn plus(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            wins: self.wins + other.wins,
            draws: self.draws + other.draws,
            losses: self.losses + other.losses,
            unknown: self.unknown + other.unknown,
        }
    }

    /// The mover's share of the points, where a draw is half a win.
    pub fn score(&self) -> Option<f64> {
        let known = self.games - self.unknown;
        (known > 0).then(|| (2 * self.wins + self.draws) as f64 / (2 * known) as f64)
    }
}

/// Keeps the latest of the visits, which are offered in the order of their files.
struct Latest<'a> {
    most: usize,
    visits: Vec<Visit<'a>>,
    /// A visit that is no later than this has enough before it.
    cut: Option<Option<Date>>,
}

impl<'a> Latest<'a> {
    fn offer(&mut self, visit: Visit<'a>) {
        if self.most > 0 && Some(visit.entry.date) > self.cut {
            self.visits.push(visit);
            if self.visits.len() / 2 >= self.most {
                self.trim();
            }
        }
    }

    fn trim(&mut self) {
        self.visits.sort_by_key(|visit| Reverse(visit.entry.date));
        self.visits.truncate(self.most);
        self.cut = self.visits.last().map(|visit| visit.entry.date);
    }

    fn finish(mut self) -> impl Iterator<Item = Visit<'a>> {
        self.trim();
        self.visits.into_iter()
    }
}

impl Visit<'_> {
    fn describe(&self, collections: &[&Collection]) -> FoundGame {
        let (Self { collection, entry, next }, owner) = (self, collections[self.collection]);
        FoundGame {
            collection: *collection,
            number: entry.number as usize,
            players: entry.players.map(|name| owner.text(name).to_owned()),
            event: owner.text(entry.event).to_owned(),
            date: entry.date.map(|date| date.to_string()),
            rule: owner.variants[entry.variant as usize].rule,
            result: entry.result,
            next: *next,
        }
    }
}
