//! Games turned into what the trainer reads: shapes in, value and move out.

use super::floats::sigmoid;
use crate::engine::Score;
use crate::eval::architecture::{TILES, tile_of};
use crate::game::{Board, Color};
use crate::learn::selfplay::{Header, PlayedGame, Search};
use crate::position::{Position, ShapeTable, Square, Star};
use std::ops::Range;

/// How much of a position's value target comes from a ply later rather than from its own search.
/// Later scores know more, but about a game that could have gone otherwise.
const HINDSIGHT: f32 = 0.9;
/// The policy's pull on the shared numbers, against the value's 1.
const POLICY_WEIGHT: f32 = 0.2;
/// In a lost position the best move only resists longest, which teaches less.
const LOST_POLICY_SHARE: f32 = 0.25;

/// An empty square that has a stone in sight, or that the search would consider. The others count
/// for nothing in the network.
#[derive(Clone, Copy)]
pub struct Input {
    pub star: Star,
    pub square: Square,
    /// An index among the sample's tiles.
    pub tile: u8,
    /// Whether the search would consider the move.
    is_candidate: bool,
}

/// The moves that the policy rates, in the order of its logits.
#[inline(always)]
pub fn candidates(inputs: &[Input]) -> impl Iterator<Item = &Input> {
    inputs.iter().filter(|input| input.is_candidate)
}

#[derive(Clone)]
pub struct Sample {
    pub inputs: Range<usize>,
    pub tiles: usize,
    pub to_move: Color,
    /// The mover's expected result, from 0 to 1.
    pub value: f32,
    /// The search's own score, in points of the scale that the value is trained to.
    pub score: f32,
    /// The best move's index among the candidates, if there is one to learn.
    pub best: Option<usize>,
    pub policy_weight: f32,
}

struct Target {
    value: f32,
    score: f32,
    best: Square,
    policy_weight: f32,
}

#[derive(Default)]
pub struct Samples {
    pub samples: Vec<Sample>,
    pub inputs: Vec<Input>,
}

impl Samples {
    pub fn clear(&mut self) {
        self.samples.clear();
        self.inputs.clear();
    }

    /// Adds the labelled positions of `game` that the search would evaluate. A score of
    /// `points_per_logit` stands for odds of e to 1.
    pub fn add_game(&mut self, run: &Header, game: &PlayedGame, points_per_logit: f32) {
        let chance = |score: Score| sigmoid(score.0 as f32 / points_per_logit);
        let mut tiles = [None; TILES];
        run.size.points().for_each(|point| tiles[tile_of(point.into())] = Some(0));
        tiles.iter_mut().flatten().zip(0..).for_each(|(tile, number)| *tile = number);

        let mut position = Position::new(&Board::new(run.size), run.rule, Color::Black);
        game.opening.iter().for_each(|&point| position.play(point.into()));
        for (search, value) in game.searches.iter().zip(value_targets(game, chance)) {
            if let Some(score) = search.score.filter(|_| position.needs_evaluation()) {
                let share = if score.is_loss() { LOST_POLICY_SHARE } else { 1.0 };
                let (best, policy_weight) = (search.best.into(), POLICY_WEIGHT * share);
                let score = score.0 as f32 * Score::POINTS_PER_LOGIT as f32 / points_per_logit;
                self.add(&position, &tiles, Target { value, score, best, policy_weight });
            }
            position.play(search.best.into());
        }
    }

    fn add(&mut self, position: &Position, tiles: &[Option<u8>; TILES], target: Target) {
        let Target { value, score, best, policy_weight } = target;
        let plausible =
            position.defences().map_or_else(|| position.neighbourhood(), |all| all.squares);
        let (infos, start) = (ShapeTable::of(position.rule()).infos(), self.inputs.len());
        position.empty_squares().iter().for_each(|square| {
            let (star, is_candidate) = (*position.star(square), plausible.contains(square));
            if is_candidate || star.iter().any(|shape| infos[shape.index()].has_stones) {
                let tile = tiles[tile_of(square)].unwrap_or(0);
                self.inputs.push(Input { star, square, tile, is_candidate });
            }
        });
        self.samples.push(Sample {
            inputs: start..self.inputs.len(),
            tiles: tiles.iter().flatten().count(),
            to_move: position.to_move(),
            value,
            score,
            best: candidates(&self.inputs[start..]).position(|input| input.square == best),
            policy_weight,
        });
    }
}

/// Each position's score, blended with those after it and, at the end, the result.
fn value_targets(game: &PlayedGame, chance: impl Fn(Score) -> f32) -> Vec<f32> {
    let mut later = game.result_for(Color::to_move_after(game.moves().count()));
    let mut trust = 1.0;
    let blend = |&Search { score, .. }: &Search| {
        (later, trust) = (1.0 - later, trust * HINDSIGHT);
        if let Some(score) = score {
            let own = chance(score);
            later = if score.is_proof() { own } else { own + trust * (later - own) };
            trust = 1.0;
        }
        later
    };
    let mut targets: Vec<f32> = game.searches.iter().rev().map(blend).collect();
    targets.reverse();
    targets
}
