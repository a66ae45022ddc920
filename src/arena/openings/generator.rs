//! New openings that either side may win.

use crate::engine::{Engine, Limits, Line, Stop, random_sequel};
use crate::game::{Game, Rule, Size};
use crate::opening::{CanonicalStones, Opening, OpeningRule};
use crate::random::Random;
use anyhow::{Context, Result};
use std::collections::HashSet;
use std::ops::RangeInclusive;

/// The stones of an opening, unless a number is asked for.
pub const USUAL_STONES: RangeInclusive<usize> = 3..=8;

/// An opening is the most open of this many random ones.
const CANDIDATES: usize = 500;
/// The rounds that weed them out: the fraction of the nodes that each gets, and how many go on.
const ROUNDS: [(u64, usize); 4] = [(u64::MAX, 48), (128, 10), (12, 3), (1, 1)];
/// A further chance of a draw counts against an opening as a lead would. With none allowed, the
/// choice would fall on fights that only a deeper search finds to be won.
const HARMLESS_DRAWS: f64 = 0.3;
const POINTS_PER_DRAW: f64 = 300.0;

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

    /// An opening unlike all before it, which a search of `nodes` finds neither won nor dead.
    pub fn opening(&mut self, stones: &RangeInclusive<usize>, nodes: u64) -> Result<Game> {
        let Self { engine, random, rule, size, seen } = self;
        let candidate = |_| {
            let stones = stones.start() + random.below(stones.clone().count());
            random_sequel(&Game::new(*rule, *size), stones, random)
        };
        let mut games: Vec<Game> = (0..CANDIDATES).map(candidate).collect();
        games.retain(|game| !seen.contains(&identity(game)));
        for (divisor, survivors) in ROUNDS {
            games.sort_by_cached_key(|game| {
                engine.appraise(game, nodes / divisor).map_or(i32::MAX, flaw)
            });
            games.truncate(survivors);
        }
        seen.extend(games.iter().map(identity));
        games.pop().with_context(|| format!("{}: try more --stones", self.shortage()))
    }

    /// Likewise, as the engine plays it against itself under `rule`, with `nodes` for each turn.
    pub fn opening_under(&mut self, rule: OpeningRule, nodes: u64) -> Result<Game> {
        let start = Opening::new(rule, self.rule, self.size)?;
        let Self { engine, random, seen, .. } = self;
        let play = |_| play_both_sides(engine, start.clone(), random.bits(), nodes, &Stop::new());
        let mut games = (0..MAX_REPEATS).map(play).map(|opening| opening.game().clone());
        let unseen = games.find(|game| seen.insert(identity(game)));
        unseen.with_context(|| format!("{} under {rule}", self.shortage()))
    }

    fn shortage(&self) -> String {
        format!("only {} different openings were found", self.seen.len())
    }
}

fn identity(game: &Game) -> CanonicalStones {
    CanonicalStones::of(game.moves(), game.size())
}

/// How far the line is from an even fight, in score points.
fn flaw(line: Line) -> i32 {
    let excess_draws = (line.draw_chance().unwrap_or(0.0) - HARMLESS_DRAWS).max(0.0);
    line.score.0.abs() + (excess_draws * POINTS_PER_DRAW) as i32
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_longer_search_finds_the_openings_far_more_even_than_random_ones() {
        let (rule, size, mut random) = (Rule::Renju, Size::STANDARD, Random::new(1));
        let (mut generator, mut judge) = (Generator::new(rule, size, 1), Engine::new());
        let mut lead = |game: Game| judge.appraise(&game, 4_000).unwrap().score.0.abs().min(1_000);
        let chosen = (0..6).map(|_| generator.opening(&USUAL_STONES, 1_000).unwrap());
        let chosen: i32 = chosen.map(&mut lead).sum();
        let any = (0..6).map(|_| random_sequel(&Game::new(rule, size), 5, &mut random));
        let any: i32 = any.map(lead).sum();
        assert!(4 * chosen < any, "{chosen} against {any}");
    }
}
