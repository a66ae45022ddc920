//! The moves' logits: each square's row, times a vector from the trunk and from its tile.

use super::architecture::*;
use super::evaluator::Evaluator;
use super::network::{SQUARE_ROWS, SquareRows};
use crate::machine::{Kernel, Lanes, Row, TOTALS};
use crate::position::{Position, Square, SquareSet, bits};

/// Working space that is too large to set up for every call.
pub struct Scratch {
    /// For each tile, what its squares' rows are multiplied by.
    multipliers: [SquareRows; TILES],
    pub squares: [Square; Square::COUNT],
    pub logits: [i32; Square::COUNT],
}

impl Scratch {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            multipliers: [[Row::default(); _]; _],
            squares: [Square::default(); _],
            logits: [0; _],
        })
    }
}

pub struct Policy<'a, 'n> {
    pub evaluator: &'a mut Evaluator<'n>,
    pub position: &'a Position,
    pub squares: &'a SquareSet,
}

impl Kernel for Policy<'_, '_> {
    /// The number of logits left in the scratch space.
    type Output = usize;

    /// The squares are listed first, so that the loop that rates them has no branch.
    #[inline(always)]
    fn run(self, lanes: impl Lanes) -> usize {
        let Self { evaluator, position, squares } = self;
        let Evaluator { network, tiles, trunk, scratch, .. } = evaluator;
        let (mover, Scratch { multipliers, squares: listed, logits }) =
            (position.to_move() as usize, &mut **scratch);
        let (head, shapes) = (&network.heads[mover], network.shapes(Embedding::Policy));

        let (mut tiles_in_use, mut count) = (0u64, 0);
        for (first, word) in squares.words() {
            for square in bits(word).map(|bit| Square::from_index(first + bit)) {
                tiles_in_use |= 1 << tile_of(square);
                listed[count % Square::COUNT] = square;
                count += 1;
            }
        }
        let mut common = [lanes.zero(); SQUARE_ROWS];
        for (row, common) in common.iter_mut().enumerate() {
            *common = head.layer(lanes, trunk, TRUNK_POLICY, row);
        }
        for tile in bits(tiles_in_use).map(|tile| tile % TILES) {
            for (row, multiplier) in multipliers[tile].iter_mut().enumerate() {
                let local = head.layer(lanes, &tiles[mover][tile].output, TILE_POLICY, row);
                *multiplier = lanes.store(lanes.add_saturating(common[row], local));
            }
        }
        // The last group is filled up with whatever squares were listed before.
        let groups = listed.as_chunks::<TOTALS>().0.iter().zip(logits.as_chunks_mut::<TOTALS>().0);
        for (squares, logits) in groups.take(count.div_ceil(TOTALS)) {
            let mut sums = [lanes.no_sums(); TOTALS];
            for (sums, &square) in sums.iter_mut().zip(squares) {
                for (row, multiplier) in multipliers[tile_of(square)].iter().enumerate() {
                    let words = shapes.square(lanes, position.star(square), row);
                    *sums = lanes.multiply_add(*sums, words, lanes.load(multiplier));
                }
            }
            for (logit, total) in logits.iter_mut().zip(lanes.totals(sums)) {
                *logit = total >> (SQUARE_ONE * LAYER_ONE / POLICY_ONE).ilog2();
            }
        }
        count
    }
}
