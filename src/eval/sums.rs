//! Each tile's sum of its squares, kept for every position on the search's path.

use super::architecture::{Embedding, TILES, tile_of};
use super::network::{Network, SQUARE_ROWS, SquareRows};
use super::shape_rows::Shapes;
use crate::machine::{Lanes, Row};
use crate::position::{Position, Square, Step, bits};

#[derive(Clone)]
struct Sums {
    hash: Option<u64>,
    tiles: [SquareRows; TILES],
}

pub struct Path {
    /// The set of tiles that are on the board.
    pub tiles: u64,
    /// Indexed by ply.
    sums: Vec<Sums>,
}

impl Path {
    /// For positions up to `max_ply` moves on from `root`, which has none made.
    #[inline(always)]
    pub fn new(lanes: impl Lanes, network: &Network, root: &Position, max_ply: usize) -> Self {
        let tiles = root.size().points().fold(0, |tiles, point| tiles | 1 << tile_of(point.into()));
        let mut first = Sums { hash: Some(root.hash()), tiles: [[Row::default(); _]; _] };
        let shapes = network.shapes(Embedding::Value);
        for square in root.empty_squares() {
            for row in 0..SQUARE_ROWS {
                let words = shapes.square(lanes, root.star(square), row);
                first.add(lanes, square, row, words);
            }
        }
        let mut sums = Vec::with_capacity(max_ply + 1);
        sums.push(first);
        Self { tiles, sums }
    }

    /// The sums of `position`, brought up from the last ply that is still on its path.
    #[inline(always)]
    pub fn catch_up(
        &mut self,
        lanes: impl Lanes,
        network: &Network,
        position: &Position,
    ) -> &[SquareRows; TILES] {
        while self.sums.len() <= position.ply() {
            self.sums.push(Sums { hash: None, ..self.sums[0] });
        }
        let mut ply = position.ply();
        while self.sums[ply].hash != Some(position.hash_at(ply)) {
            ply -= 1;
        }
        for step in &position.steps()[ply..] {
            let [.., before, sums] = &mut self.sums[..ply + 2] else { unreachable!() };
            for tile in bits(self.tiles) {
                sums.tiles[tile % TILES] = before.tiles[tile % TILES];
            }
            sums.follow(lanes, network.shapes(Embedding::Value), step);
            ply += 1;
            sums.hash = Some(position.hash_at(ply));
        }
        &self.sums[ply].tiles
    }
}

impl Sums {
    #[inline(always)]
    fn follow(&mut self, lanes: impl Lanes, shapes: Shapes, step: &Step) {
        for row in 0..SQUARE_ROWS {
            let taken = shapes.square(lanes, &step.star, row);
            self.add(lanes, step.square, row, lanes.sub(lanes.zero(), taken));
        }
        for change in step.changes() {
            for row in 0..SQUARE_ROWS {
                let others = shapes.begin(lanes, change.others, row);
                let old = shapes.complete(lanes, others, change.before, row);
                let new = shapes.complete(lanes, others, change.after, row);
                self.add(lanes, change.square, row, lanes.sub(new, old));
            }
        }
    }

    #[inline(always)]
    fn add<L: Lanes>(&mut self, lanes: L, square: Square, row: usize, words: L::Words) {
        let sum = &mut self.tiles[tile_of(square)][row];
        *sum = lanes.store(lanes.add(lanes.load(sum), words));
    }
}
