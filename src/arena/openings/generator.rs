//! New openings that the engine finds even.

use crate::engine::Engine;
use crate::game::{Game, Rule, Size, Symmetry};
use crate::random::Random;
use anyhow::{Result, bail};
use std::collections::HashSet;
use std::ops::RangeInclusive;

/// After this many repeats in a row, there is taken to be nothing new to find.
const MAX_REPEATS: usize = 100;

/// A position's stones in a form that its mirror images and other move orders share.
type CanonicalStones = Vec<((i32, i32), usize)>;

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
        let Self { engine, random, rule, size, seen } = self;
        for _ in 0..MAX_REPEATS {
            let stones = stones.start() + random.below(stones.clone().count());
            let game = engine.balanced_opening(*rule, *size, stones, nodes, random);
            if seen.insert(canonical_stones(&game)) {
                return Ok(game);
            }
        }
        bail!("only {} different openings were found: try more --stones", seen.len())
    }
}

fn canonical_stones(game: &Game) -> CanonicalStones {
    // Doubled coordinates put the middle of an even board on the grid too.
    let from_middle = |coordinate: u8, side: u8| 2 * i32::from(coordinate) + 1 - i32::from(side);
    let (width, height) = (game.size().width(), game.size().height());
    let image = |symmetry: Symmetry| {
        let stones = game.moves().iter().enumerate().map(|(ply, stone)| {
            (symmetry.apply((from_middle(stone.x, width), from_middle(stone.y, height))), ply % 2)
        });
        let mut stones: CanonicalStones = stones.collect();
        stones.sort_unstable();
        stones
    };
    Symmetry::all().map(image).min().unwrap_or_default()
}
