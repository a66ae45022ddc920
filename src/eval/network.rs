//! Weights laid out for one rule and for vector code.

use super::Weights;
use super::architecture::*;
use super::head::Head;
use super::numbers::Numbers;
use super::shape_rows::{ShapeRows, Shapes};
use super::view::View;
use crate::game::{Color, Rule};
use crate::machine::{LANES, Lanes, Machine, Row};
use crate::position::{ShapeInfo, ShapeTable};
use std::array::from_fn;

pub const SQUARE_ROWS: usize = SQUARE / LANES;
pub const TILE_ROWS: usize = TILE / LANES;
pub const TRUNK_ROWS: usize = TRUNK / LANES;

/// A square's numbers, or a sum of them. Black's view is first.
pub type SquareRows = [Row; SQUARE_ROWS];

pub struct Network {
    pub machine: Machine,
    embeddings: [ShapeRows; EMBEDDINGS],
    /// For each side to move.
    pub(super) heads: [Head; 2],
    /// Older weights have no output for it.
    pub(super) knows_draws: bool,
}

impl Network {
    pub fn new(weights: &Weights, rule: Rule) -> Self {
        let numbers = Numbers::grow(weights.sizes, &weights.numbers, |_, number| number, |_, _| 0);
        let (layouts, classes) = (numbers.layouts(), numbers.classes());
        let view = |embedding: Embedding, info: &ShapeInfo, color| {
            let View { layout, class, tuple_channel } = View::new(info, color, color);
            let layout = layouts[layout][embedding as usize];
            let mut channels = match class.map(|class| classes[class][embedding as usize]) {
                Some(class) => from_fn(|at| layout[at].saturating_add(class[at])),
                None => layout.map(|number| number.min(0)),
            };
            channels[0] = tuple_channel;
            channels
        };
        let rows = |embedding, info| {
            let views = Color::BOTH.map(|color| view(embedding, info, color));
            views.as_flattened().as_chunks().0[0]
        };
        let infos = ShapeTable::of(rule).infos();
        let embed = |embedding| ShapeRows::new(infos.iter().map(|info| rows(embedding, info)));
        Self {
            machine: Machine::fastest(),
            embeddings: Embedding::BOTH.map(embed),
            heads: Color::BOTH.map(|mover| Head::new(&numbers.heads()[mover as usize], mover)),
            knows_draws: weights.sizes.outputs > DRAWISHNESS,
        }
    }

    #[inline(always)]
    pub(super) fn shapes(&self, embedding: Embedding) -> Shapes<'_> {
        self.embeddings[embedding as usize].shapes()
    }
}

#[inline(always)]
pub(super) fn rectify<L: Lanes>(lanes: L, words: L::Words) -> L::Words {
    lanes.max(words, lanes.zero())
}
