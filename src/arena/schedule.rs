//! Which engines meet in which game.

use super::MatchSpec;
use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

/// A game of the schedule. Games 1 and 2 are a pair, with one opening and colours swapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    pub game: usize,
    pub pair: usize,
    /// How many pairs these two engines play before this one.
    pub round: usize,
    /// An index into [`MatchSpec::pairings`].
    pub pairing: usize,
    /// The engine that has Black, or is an opening rule's first player, then its opponent.
    pub engines: [usize; 2],
    /// An index into [`MatchSpec::openings`].
    pub opening: usize,
}

/// Engines joined a match in which its first `engines` had been set `rounds` pairs a pairing.
/// Those games keep their numbers, and the newcomers' games of the same rounds come next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Addition {
    engines: usize,
    rounds: u32,
}

impl MatchSpec {
    /// The engines that meet, as indices.
    pub fn pairings(&self) -> Vec<[usize; 2]> {
        self.pairings_among(self.engines.len())
    }

    fn pairings_among(&self, count: usize) -> Vec<[usize; 2]> {
        let firsts = 0..if self.gauntlet { 1 } else { count };
        firsts.flat_map(|first| (first + 1..count).map(move |second| [first, second])).collect()
    }

    /// The game of this number, from 1.
    pub fn fixture(&self, game: usize) -> Fixture {
        let pair = (game - 1) / 2;
        let (round, mut engines) = self.meeting(pair);
        let pairing = self.pairings().partition_point(|&other| other < engines);
        if game.is_multiple_of(2) {
            engines.reverse();
        }
        Fixture { game, pair, round, pairing, engines, opening: round % self.openings.len() }
    }

    /// The round and the engines of a pair. Pairings take turns, so a match cut short is still even.
    fn meeting(&self, pair: usize) -> (usize, [usize; 2]) {
        let in_turn = |pair: usize, of: &[[usize; 2]]| (pair / of.len(), of[pair % of.len()]);
        let counts = self.additions.iter().map(|addition| addition.engines);
        for (addition, count) in
            self.additions.iter().zip(counts.skip(1).chain([self.engines.len()]))
        {
            let (old, mut all) =
                (self.pairings_among(addition.engines), self.pairings_among(count));
            let rounds = addition.rounds as usize;
            if pair < old.len() * rounds {
                return in_turn(pair, &old);
            }
            if pair < all.len() * rounds {
                all.retain(|&[_, second]| second >= addition.engines);
                return in_turn(pair - old.len() * rounds, &all);
            }
        }
        in_turn(pair, &self.pairings())
    }

    /// The games of a match in which each pairing plays `rounds` pairs.
    pub fn schedule(&self, rounds: usize) -> impl Iterator<Item = Fixture> + Clone + Send {
        let games = 2 * self.pairings().len() * rounds.max(self.rounds_before_additions());
        (1..=games).map(|game| self.fixture(game)).filter(move |fixture| fixture.round < rounds)
    }

    fn rounds_before_additions(&self) -> usize {
        self.additions.last().map_or(0, |addition| addition.rounds as usize)
    }

    /// Numbers the games so that those of `earlier`, up to its `last_game`, stay as they are.
    /// Shards agree on the numbers, since they all mean to play the same `rounds`.
    pub fn take_over(&mut self, earlier: &Self, last_game: usize, rounds: usize) {
        self.additions.clone_from(&earlier.additions);
        if self.engines.len() > earlier.engines.len() {
            let begun = last_game.div_ceil(2 * earlier.pairings().len());
            let rounds = rounds.max(begun).max(earlier.rounds_before_additions());
            let rounds = rounds.try_into().unwrap_or(u32::MAX);
            self.additions.push(Addition { engines: earlier.engines.len(), rounds });
        }
    }

    /// Forgets added engines whose turn never came, so that a mistyped one has no claim.
    pub fn drop_idle_additions(&mut self, last_game: usize) {
        while let Some(&Addition { engines, rounds }) = self.additions.last()
            && last_game <= 2 * self.pairings_among(engines).len() * rounds as usize
        {
            self.additions.pop();
            self.engines.truncate(engines);
        }
    }

    pub fn check_additions(&self) -> Result<()> {
        let counts = self.additions.iter().map(|addition| addition.engines);
        ensure!(
            [1].into_iter().chain(counts).chain([self.engines.len()]).is_sorted_by(|a, b| a < b)
                && self.additions.is_sorted_by_key(|addition| addition.rounds),
            "the additions do not fit the engines"
        );
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    fn spec(engines: usize, gauntlet: bool) -> MatchSpec {
        let engine = serde_json::json!({"name": "x", "command": ["x"], "info": []});
        serde_json::from_value(serde_json::json!({
            "engines": vec![engine; engines], "gauntlet": gauntlet, "rule": "renju",
            "size": [15, 15], "swap2": false, "openings": ["h8", "h9"],
            "limits": {"turn_ms": 1, "increment_ms": 0, "margin_ms": 0},
        }))
        .unwrap()
    }

    #[test]
    fn added_engines_renumber_no_game_and_miss_none() {
        let what = |fixture: Fixture| (fixture.engines, fixture.round);
        for gauntlet in [true, false] {
            let (mut earlier, mut last_game) = (spec(2, gauntlet), 6);
            for (engines, rounds) in [(3, 2), (5, 4), (6, 7)] {
                let mut later = spec(engines, gauntlet);
                later.take_over(&earlier, last_game, rounds);
                later.check_additions().unwrap();
                assert!(
                    (1..=last_game).all(|n| what(earlier.fixture(n)) == what(later.fixture(n)))
                );
                let games: Vec<_> = later.schedule(rounds).collect();
                let fresh = spec(engines, gauntlet);
                let fresh: HashSet<_> = fresh.schedule(rounds).map(what).collect();
                assert_eq!(games.len(), fresh.len());
                assert_eq!(games.iter().copied().map(what).collect::<HashSet<_>>(), fresh);
                let firsts = || games.iter().step_by(2);
                assert!(firsts().all(|game| later.pairings()[game.pairing] == game.engines));
                (earlier, last_game) = (later, games[games.len() - 1].game);
            }
        }
    }
}
