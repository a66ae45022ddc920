//! The moves' logits: each from its own square, and the likeliest from their links as well.

use super::architecture::*;
use super::evaluator::Evaluator;
use super::links::Lines;
use super::machine::{Kernel, Lanes, Row};
use super::network::{SQUARE_ROWS, SquareRows, clip};
use crate::position::{Position, Square, SquareSet, bits};

/// Working space that is too large to set up for every call.
pub struct Scratch {
    /// For each tile, what its squares' rows are multiplied by.
    multipliers: [SquareRows; TILES],
    lines: Lines,
    pub logits: [(Square, i32); Square::COUNT],
    /// The places of the logits that are near the largest.
    likely: [u16; Square::COUNT],
}

impl Scratch {
    pub fn new() -> Box<Self> {
        let zero = [Row::default(); _];
        Box::new(Self {
            multipliers: [zero; _],
            logits: [Default::default(); _],
            likely: [0; _],
            lines: Lines::EMPTY,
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

    #[inline(always)]
    fn run(self, lanes: impl Lanes) -> usize {
        let Self { evaluator, position, squares } = self;
        evaluator.summarise(lanes, position);
        let (count, largest) = rate_squares(lanes, evaluator, position, squares);
        let Evaluator { network, trunk, scratch, .. } = evaluator;
        let logits = &mut scratch.logits[..count];
        if network.has_links {
            // Gathered without a branch, which could not be predicted.
            let (floor, mut likely) = (largest.saturating_sub(LINK_MARGIN * POLICY_ONE), 0);
            for (index, &(_, logit)) in logits.iter().enumerate() {
                scratch.likely[likely % Square::COUNT] = index as u16;
                likely += usize::from(logit > floor);
            }
            let links = scratch.lines.link(lanes, network, position, trunk);
            for &index in &scratch.likely[..likely] {
                let (square, logit) = &mut logits[usize::from(index)];
                *logit += links.rate(lanes, *square);
            }
        }
        count
    }
}

/// Fills the scratch space, and returns the number of logits and the largest.
#[inline(always)]
fn rate_squares(
    lanes: impl Lanes,
    evaluator: &mut Evaluator,
    position: &Position,
    squares: &SquareSet,
) -> (usize, i32) {
    let Evaluator { network, tiles, trunk, scratch, .. } = evaluator;
    let mover = position.to_move() as usize;
    let (network, Scratch { multipliers, logits, .. }) = (*network, &mut **scratch);
    let head = &network.heads[mover];
    let mut common = [lanes.zero(); SQUARE_ROWS];
    for (row, common) in common.iter_mut().enumerate() {
        *common = head.layer(lanes, trunk, TRUNK_POLICY, row);
    }
    let (mut ready, mut count, mut largest) = (0u64, 0, i32::MIN);
    for (first, word) in squares.words() {
        for square in bits(word).map(|bit| Square::from_index(first + bit)) {
            let tile = tile_of(square);
            let multiplier = &mut multipliers[tile];
            if ready >> tile & 1 == 0 {
                ready |= 1 << tile;
                for row in 0..SQUARE_ROWS {
                    let local = head.layer(lanes, &tiles[mover][tile].output, TILE_POLICY, row);
                    multiplier[row] = lanes.store(lanes.add_saturating(common[row], local));
                }
            }
            let mut sums = lanes.no_sums();
            for (row, multiplier) in multiplier.iter().enumerate() {
                let words = clip(lanes, network.sum(lanes, position.star(square), row));
                sums = lanes.multiply_add(sums, words, lanes.load(multiplier));
            }
            let logit = lanes.total(sums) >> (SQUARE_ONE * LAYER_ONE / POLICY_ONE).ilog2();
            logits[count % Square::COUNT] = (square, logit);
            (count, largest) = (count + 1, largest.max(logit));
        }
    }
    (count, largest)
}
