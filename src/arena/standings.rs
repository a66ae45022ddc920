//! Running totals. They keep a byte for each pair, and no games.

use super::statistics::Pentanomial;
use super::{Ending, MatchSpec, Played};
use crate::game::Color;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt;
use std::time::Duration;

/// Games from one side's point of view.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Results {
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

impl Results {
    fn add(&mut self, half_points: u8) {
        *[&mut self.losses, &mut self.draws, &mut self.wins][usize::from(half_points)] += 1;
    }

    pub fn games(self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// The share of the points. `None` before the first game.
    pub fn score(self) -> Option<f64> {
        let points = self.wins as f64 + self.draws as f64 / 2.0;
        (self.games() > 0).then(|| points / self.games() as f64)
    }

    /// The same games, seen by the opponent.
    pub fn reversed(self) -> Self {
        Self { wins: self.losses, draws: self.draws, losses: self.wins }
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "+{} ={} -{}", self.wins, self.draws, self.losses)
    }
}

/// One engine against all its opponents.
#[derive(Clone, Debug, Default)]
pub struct EngineTotals {
    pub results: Results,
    /// As Black, then as White.
    pub by_color: [Results; 2],
    pub pairs: Pentanomial,
    pub moves: u64,
    pub time: Duration,
    pub longest_move: Duration,
    pub peak_bytes: Option<u64>,
    pub forfeits: BTreeMap<Ending, u64>,
}

/// Two engines against each other, seen by the first.
#[derive(Clone, Debug, Default)]
pub struct PairingTotals {
    pub engines: [usize; 2],
    pub results: Results,
    pub pairs: Pentanomial,
    /// The half points of each pair, in the order of finishing.
    pub history: Vec<u8>,
}

pub struct Standings<'a> {
    pub spec: &'a MatchSpec,
    pub engines: Vec<EngineTotals>,
    pub pairings: Vec<PairingTotals>,
    /// All games, seen by Black.
    pub black: Results,
    pub adjudicated: usize,
    games: BTreeSet<usize>,
    /// For each pair with one game finished, the first engine's half points.
    half_pairs: HashMap<usize, u8>,
}

impl<'a> Standings<'a> {
    pub fn new(spec: &'a MatchSpec) -> Self {
        let pairing = |engines| PairingTotals { engines, ..PairingTotals::default() };
        Self {
            spec,
            engines: vec![EngineTotals::default(); spec.engines.len()],
            pairings: spec.pairings().into_iter().map(pairing).collect(),
            black: Results::default(),
            adjudicated: 0,
            games: BTreeSet::new(),
            half_pairs: HashMap::new(),
        }
    }

    /// The numbers of the games counted.
    pub fn games(&self) -> &BTreeSet<usize> {
        &self.games
    }

    /// Counts a game, unless one of its number has been counted. Tells whether it was new.
    pub fn add(&mut self, played: &Played) -> bool {
        let new = self.games.insert(played.game);
        if new {
            Color::BOTH.into_iter().for_each(|color| self.add_side(played, color));
            self.black.add(half_points(played, played.black));
            self.adjudicated += usize::from(played.ending == Ending::Adjudicated);
            self.add_to_pairing(played);
        }
        new
    }

    fn add_side(&mut self, played: &Played, color: Color) {
        let engine = played.engine(color);
        let totals = &mut self.engines[engine];
        totals.results.add(half_points(played, engine));
        totals.by_color[color as usize].add(half_points(played, engine));
        for time in played.times(color) {
            totals.moves += 1;
            totals.time += time;
            totals.longest_move = totals.longest_move.max(time);
        }
        totals.peak_bytes = totals.peak_bytes.max(played.peak_bytes[color as usize]);
        if played.forfeiter() == Some(engine) {
            *totals.forfeits.entry(played.ending).or_default() += 1;
        }
    }

    fn add_to_pairing(&mut self, played: &Played) {
        let fixture = self.spec.fixture(played.game);
        let totals = &mut self.pairings[fixture.pairing];
        let [first, second] = totals.engines;
        let this_game = half_points(played, first);
        totals.results.add(this_game);
        let Some(other_game) = self.half_pairs.remove(&fixture.pair) else {
            self.half_pairs.insert(fixture.pair, this_game);
            return;
        };
        let pair = this_game + other_game;
        totals.pairs.add(pair);
        totals.history.push(pair);
        self.engines[first].pairs.add(pair);
        self.engines[second].pairs.add(4 - pair);
    }
}

fn half_points(played: &Played, engine: usize) -> u8 {
    played.winner.map_or(1, |winner| if winner == engine { 2 } else { 0 })
}
