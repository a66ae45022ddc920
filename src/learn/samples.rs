//! Games turned into what the trainer reads: shapes in, value and move out.

use super::game_file::Header;
use super::games::{PlayedGame, Search};
use crate::engine::Score;
use crate::eval::architecture::{POINTS_PER_LOGIT, tile_of};
use crate::game::{Board, Color};
use crate::position::{Position, ShapeTable, Square, Star, Threat};
use std::ops::Range;

/// How much of a position's value target comes from later in the game rather than from its own
/// search. Later scores know more, but about a game that could have gone otherwise.
const HINDSIGHT: f32 = 0.8;
/// In a lost position the best move only resists longest, which teaches less.
const LOST_POLICY_WEIGHT: f32 = 0.25;

/// An empty square that has a stone in sight. The others count for nothing in the network.
#[derive(Clone, Copy)]
pub struct Input {
    pub star: Star,
    /// An index among the sample's tiles.
    pub tile: u8,
    /// Whether the search would consider the move.
    pub is_candidate: bool,
}

#[derive(Clone)]
pub struct Sample {
    pub inputs: Range<usize>,
    pub tiles: usize,
    pub to_move: Color,
    /// The mover's expected result, from 0 to 1.
    pub value: f32,
    /// The best move's index among the inputs, if it is one of them.
    pub best: Option<usize>,
    /// Candidates that are not among the inputs.
    pub blank_candidates: usize,
    pub policy_weight: f32,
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

    /// Adds each position of `game` that the search would evaluate.
    pub fn add_game(&mut self, run: &Header, game: &PlayedGame) {
        let mut position = Position::new(&Board::new(run.size), run.rule, Color::Black);
        let mut tiles: Vec<usize> = run.size.points().map(|point| tile_of(point.into())).collect();
        tiles.sort_unstable();
        tiles.dedup();
        game.opening.iter().for_each(|&point| position.play(point.into()));
        for (&Search { best, score, .. }, value) in game.searches.iter().zip(value_targets(game)) {
            if position.evident_win().is_none()
                && !position.can_make(!position.to_move(), Threat::Five)
            {
                self.add(&position, &tiles, best.into(), score, value);
            }
            position.play(best.into());
        }
    }

    fn add(
        &mut self,
        position: &Position,
        tiles: &[usize],
        best: Square,
        score: Score,
        value: f32,
    ) {
        let infos = ShapeTable::of(position.rule()).infos();
        let defences = position
            .defences()
            .map(|defences| defences.squares)
            .filter(|squares| squares.contains(best));
        let mut tile_numbers = [0; crate::eval::architecture::TILES];
        tiles.iter().zip(0..).for_each(|(&tile, number)| tile_numbers[tile] = number);
        let (start, mut best_index, mut blank_candidates) = (self.inputs.len(), None, 0);
        position.empty_squares().iter().for_each(|square| {
            let star = position.star(square);
            let is_candidate = defences.as_ref().is_none_or(|squares| squares.contains(square));
            if star.iter().fold(false, |seen, shape| seen | infos[shape.index()].has_stones) {
                best_index = best_index.or((square == best).then_some(self.inputs.len() - start));
                self.inputs.push(Input { star, tile: tile_numbers[tile_of(square)], is_candidate });
            } else {
                blank_candidates += usize::from(is_candidate);
            }
        });
        self.samples.push(Sample {
            inputs: start..self.inputs.len(),
            tiles: tiles.len(),
            to_move: position.to_move(),
            value,
            best: best_index,
            blank_candidates,
            policy_weight: if score.is_loss() { LOST_POLICY_WEIGHT } else { 1.0 },
        });
    }
}

/// The result for the side to move after `stones` stones, from 0 to 1.
pub fn result_for_mover(game: &PlayedGame, stones: usize) -> f32 {
    game.winner.map_or(0.5, |winner| f32::from(winner == Color::to_move_after(stones)))
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// Each searched position's score, blended with those after it and, at the end, the result.
fn value_targets(game: &PlayedGame) -> Vec<f32> {
    let mut later = result_for_mover(game, game.moves().count());
    let blend = |&Search { score, .. }: &Search| {
        let own = sigmoid(score.0 as f32 / POINTS_PER_LOGIT as f32);
        later = if score.is_proof() { own } else { own + HINDSIGHT * (1.0 - later - own) };
        later
    };
    let mut targets: Vec<f32> = game.searches.iter().rev().map(blend).collect();
    targets.reverse();
    targets
}
