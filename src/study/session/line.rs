//! Points and the engine's lines, as a window gets them.

use crate::engine::Score;
use crate::game::{Color, Point};
use crate::record::{Move, Variation, forbidden_along};
use crate::study::{Continuation, fraction, percent};
use serde::Serialize;

/// A point's column and row, from 0 at the top left.
pub type Pair = [u8; 2];

pub fn pair(Point { x, y }: Point) -> Pair {
    [x, y]
}

pub fn pairs(moves: &[Move]) -> Vec<Pair> {
    moves.iter().filter_map(|played| played.point()).map(pair).collect()
}

/// The figures are for the side to move.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Line {
    first: usize,
    moves: Vec<Move>,
    /// Before the first move, and after each.
    forbidden: Vec<Vec<Pair>>,
    chance: String,
    /// Black's chance. Only a proof gives 0 or 1.
    black: f64,
    /// The chance of a draw, half of which is inside the win chance.
    draw: Option<f64>,
    /// Negative for a loss.
    win_in: Option<i64>,
    depth: u32,
}

impl Line {
    pub fn new(
        position: &Variation,
        Continuation { moves, score, depth, draw_chance }: &Continuation,
    ) -> Self {
        Self {
            first: position.to_move() as usize,
            moves: moves.clone(),
            forbidden: forbidden_along(position, moves).iter().map(|all| pairs(all)).collect(),
            chance: percent(*score),
            black: fraction(if position.to_move() == Color::Black { *score } else { -*score }),
            draw: *draw_chance,
            win_in: moves_to_win(*score),
            depth: *depth,
        }
    }
}

/// Negative for a loss.
pub fn moves_to_win(score: Score) -> Option<i64> {
    let moves = i64::from(score.plies_to_five()?.div_ceil(2));
    Some(if score.is_win() { moves } else { -moves })
}
