//! Games turned into what the trainer reads: shapes in, value and move out.

use super::calibration::Fit;
use super::floats::sigmoid;
use crate::engine::Score;
use crate::eval::architecture::{TILES, tile_of};
use crate::eval::draws::most_draws;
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
/// Games with quick moves have more blunders, and the logit of their draws is about this much lower.
const FEWER_DRAWS_IF_QUICK: f32 = 1.0;
/// Keeps the loss finite where a game ends against all odds.
const ROOM_FOR_DRAWS: (f32, f32) = (0.01, 0.99);

/// What the drawishness learns from.
#[derive(Clone, Copy)]
pub struct Draw {
    pub happened: bool,
    /// The largest chance of a draw that goes with the search's score.
    pub room: f32,
    /// Added to the drawishness, which is that of careful play, to suit how this game was played.
    pub offset: f32,
}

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
    pub draw: Draw,
    /// The best move's index among the candidates, if there is one to learn.
    pub best: Option<usize>,
    pub policy_weight: f32,
}

struct Target {
    value: f32,
    score: f32,
    draw: Draw,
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

    /// Adds the labelled positions of `game` that the search would evaluate, reading its scores by `fit`.
    pub fn add_game(&mut self, run: &Header, game: &PlayedGame, fit: &Fit) {
        let offset = -f32::from(game.has_quick_moves()) * FEWER_DRAWS_IF_QUICK;
        let mut tiles = [None; TILES];
        run.size.points().for_each(|point| tiles[tile_of(point.into())] = Some(0));
        tiles.iter_mut().flatten().zip(0..).for_each(|(tile, number)| *tile = number);

        let mut position = Position::new(&Board::new(run.size), run.rule, Color::Black);
        game.opening.iter().for_each(|&point| position.play(point.into()));
        for (search, value) in game.searches.iter().zip(value_targets(game, fit)) {
            if let Some(score) = search.score.filter(|_| position.needs_evaluation()) {
                let share = if score.is_loss() { LOST_POLICY_SHARE } else { 1.0 };
                let (best, policy_weight) = (search.best.into(), POLICY_WEIGHT * share);
                let logit = fit.logit(position.to_move(), score);
                let room = (most_draws(sigmoid(logit).into()) as f32)
                    .clamp(ROOM_FOR_DRAWS.0, ROOM_FOR_DRAWS.1);
                let draw = Draw { happened: game.winner.is_none(), room, offset };
                let score = logit * Score::POINTS_PER_LOGIT as f32;
                self.add(&position, &tiles, Target { value, score, draw, best, policy_weight });
            }
            position.play(search.best.into());
        }
    }

    fn add(&mut self, position: &Position, tiles: &[Option<u8>; TILES], target: Target) {
        let Target { value, score, draw, best, policy_weight } = target;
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
            draw,
            best: candidates(&self.inputs[start..]).position(|input| input.square == best),
            policy_weight,
        });
    }
}

/// Each position's score, blended with those after it and, at the end, the result.
fn value_targets(game: &PlayedGame, fit: &Fit) -> Vec<f32> {
    let mut mover = Color::to_move_after(game.moves().count());
    let (mut later, mut trust) = (game.result_for(mover), 1.0);
    let blend = |&Search { score, .. }: &Search| {
        (mover, later, trust) = (!mover, 1.0 - later, trust * HINDSIGHT);
        if let Some(score) = score {
            let own = sigmoid(fit.logit(mover, score));
            later = if score.is_proof() { own } else { own + trust * (later - own) };
            trust = 1.0;
        }
        later
    };
    let mut targets: Vec<f32> = game.searches.iter().rev().map(blend).collect();
    targets.reverse();
    targets
}
