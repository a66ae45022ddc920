//! New openings that the engine finds even.

use crate::engine::{Engine, Limits, Stop};
use crate::game::{Game, Rule, Size};
use crate::opening::{CanonicalStones, Opening, OpeningRule};
use crate::random::Random;
use anyhow::{Context, Result};
use std::collections::HashSet;
use std::ops::RangeInclusive;

/// After this many repeats in a row, there is taken to be nothing new to find.
const MAX_REPEATS: usize = 100;

/// The nodes of each turn of an opening that is generated during a match.
const NODES_IN_A_MATCH: u64 = 50_000;

pub struct Generator {
    engine: Engine,
    random: Random,
    rule: Rule,
    size: Size,
    seen: HashSet<CanonicalStones>,
}

impl Generator {
    pub fn new(rule: Rule, size: Size, seed: u64) -> Self {
        let mut engine = Engine::new();
        engine.settings.seed = Some(seed);
        Self { engine, random: Random::new(seed), rule, size, seen: HashSet::new() }
    }

    /// An opening unlike all before it, which a search of `nodes` finds even.
    pub fn opening(&mut self, stones: &RangeInclusive<usize>, nodes: u64) -> Result<Game> {
        let (rule, size) = (self.rule, self.size);
        let unseen = self.unseen(|engine, random| {
            let stones = stones.start() + random.below(stones.clone().count());
            engine.balanced_opening(rule, size, stones, nodes, random)
        });
        unseen.with_context(|| format!("{}: try more --stones", self.shortage()))
    }

    /// Likewise, as the engine plays it against itself under `rule`, with `nodes` for each turn.
    pub fn opening_under(&mut self, rule: OpeningRule, nodes: u64) -> Result<Game> {
        let start = Opening::new(rule, self.rule, self.size)?;
        let unseen = self.unseen(|engine, random| {
            play_both_sides(engine, start.clone(), random.bits(), nodes, &Stop::new())
                .game()
                .clone()
        });
        unseen.with_context(|| format!("{} under {rule}", self.shortage()))
    }

    fn unseen(&mut self, mut make: impl FnMut(&mut Engine, &mut Random) -> Game) -> Option<Game> {
        let mut games = (0..MAX_REPEATS).map(|_| make(&mut self.engine, &mut self.random));
        games.find(|game| self.seen.insert(CanonicalStones::of(game.moves(), game.size())))
    }

    fn shortage(&self) -> String {
        format!("only {} different openings were found", self.seen.len())
    }
}

/// The opening of a match's `round`, which is the same on every run.
pub fn self_played(start: &Opening, round: usize, stop: &Stop) -> Opening {
    play_both_sides(&mut Engine::new(), start.clone(), round as u64, NODES_IN_A_MATCH, stop)
}

fn play_both_sides(
    engine: &mut Engine,
    mut opening: Opening,
    seed: u64,
    nodes: u64,
    stop: &Stop,
) -> Opening {
    engine.settings.seed = Some(seed);
    while opening.task().is_some() {
        let turn = engine.decide(&opening, Limits::nodes(nodes), stop);
        opening.act_all(&turn).expect("the engine's decisions are legal");
    }
    opening
}
