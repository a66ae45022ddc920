//! The moves' logits: each from its own square, and the likeliest from their links as well.

use super::architecture::*;
use super::evaluator::Evaluator;
use super::head::Head;
use super::machine::{Kernel, LANES, Lanes, Row};
use super::network::{SQUARE_ROWS, SquareRows, clip, rectify};
use super::view::class_of;
use crate::position::{Position, ShapeTable, Square, SquareSet, bits};

/// A policy logit of one nat.
const POLICY_ONE: i32 = 256;
/// Links are scaled up by this before [`Lanes::scale`] gates them.
const LINK_GAIN: i32 = LINK_ONE * (1 << 15) / (SQUARE_ONE * WEIGHT_ONE);
const _: () = assert!(2 * LINK_REACH as i32 * SQUARE_CEILING as i32 * LINK_GAIN <= i16::MAX as i32);

/// For each content of a cell, the most that can be seen through it. A stone hides what lies behind
/// it from the other colour's channels.
static SIGHT: [SquareRows; 4] = {
    let (mut sight, mut number) = ([[Row([0; _]); _]; _], 0);
    while number < SQUARE {
        sight[0][number / LANES].0[number % LANES] = i16::MAX;
        sight[1 + number / CHANNELS][number / LANES].0[number % LANES] = i16::MAX;
        number += 1;
    }
    sight
};

/// Working space that is too large to set up for every call.
pub struct Scratch {
    /// For each tile, what its squares' rows are multiplied by.
    multipliers: [SquareRows; TILES],
    /// The rows of the squares being rated, and otherwise zero.
    squares: [SquareRows; Square::COUNT],
    logits: [(Square, i32); Square::COUNT],
}

impl Scratch {
    pub fn new() -> Box<Self> {
        let zero = [Row::default(); _];
        Box::new(Self {
            multipliers: [zero; _],
            squares: [zero; _],
            logits: [Default::default(); _],
        })
    }
}

pub struct Policy<'a, 'n, Rate> {
    pub evaluator: &'a mut Evaluator<'n>,
    pub position: &'a Position,
    pub squares: &'a SquareSet,
    pub rate: Rate,
}

impl<Rate: FnMut(Square, i32)> Kernel for Policy<'_, '_, Rate> {
    type Output = ();

    #[inline(always)]
    fn run(self, lanes: impl Lanes) {
        let Self { evaluator, position, squares, mut rate } = self;
        evaluator.summarise(lanes, position);
        let (count, largest) = rate_squares(lanes, evaluator, position, squares);
        let Evaluator { network, scratch, .. } = evaluator;
        let head = &network.heads[position.to_move() as usize];
        let has_links = network.has_links && count >= FEWEST_LINKED_MOVES;
        let floor = if has_links { largest - LINK_MARGIN * POLICY_ONE } else { i32::MAX };
        for &(square, mut logit) in &scratch.logits[..count] {
            if logit > floor {
                logit += rate_links(lanes, head, &scratch.squares, position, square);
            }
            rate(square, logit);
        }
        if network.has_links {
            for &(square, _) in &scratch.logits[..count] {
                scratch.squares[square] = [lanes.store(lanes.zero()); _];
            }
        }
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
    let head = &network.heads[mover];
    let mut common = [lanes.zero(); SQUARE_ROWS];
    for (row, common) in common.iter_mut().enumerate() {
        *common = head.layer(lanes, trunk, TRUNK_POLICY, row);
    }
    let (mut ready, mut count, mut largest) = (0u64, 0, i32::MIN);
    for (first, word) in squares.words() {
        for square in bits(word).map(|bit| Square::from_index(first + bit)) {
            let tile = tile_of(square);
            let multiplier = &mut scratch.multipliers[tile];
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
                if network.has_links {
                    scratch.squares[square][row] = lanes.store(words);
                }
            }
            let logit = lanes.total(sums) >> (SQUARE_ONE * LAYER_ONE / POLICY_ONE).ilog2();
            scratch.logits[count % Square::COUNT] = (square, logit);
            (count, largest) = (count + 1, largest.max(logit));
        }
    }
    (count, largest)
}

/// What the squares in sight along its lines add to a move's logit. The move's own patterns on each
/// line say how much that line's squares matter.
#[inline(always)]
fn rate_links(
    lanes: impl Lanes,
    head: &Head,
    squares: &[SquareRows; Square::COUNT],
    position: &Position,
    square: Square,
) -> i32 {
    let infos = ShapeTable::of(position.rule()).infos();
    let mut gated = [lanes.zero(); SQUARE_ROWS];
    for (direction, shape) in position.star(square).into_iter().enumerate() {
        let class = class_of(&infos[shape.index()], position.to_move());
        let window = position.window(square, direction);
        for (row, gated) in gated.iter_mut().enumerate() {
            let mut line = lanes.zero();
            for sign in [-1, 1] {
                let mut seen = lanes.zero();
                for offset in (1..LINK_REACH + 1).rev().map(|distance| sign * distance) {
                    let link = &squares[square.shifted(offset * Square::STEPS[direction])][row];
                    let sight = &SIGHT[window.code(offset.into())][row];
                    seen = lanes.min(lanes.add(seen, lanes.load(link)), lanes.load(sight));
                }
                line = lanes.add(line, seen);
            }
            for _ in 0..LINK_GAIN.ilog2() {
                line = lanes.add(line, line);
            }
            let index = class * SQUARE_ROWS + row;
            let line = lanes.scale(line, lanes.load(&head.rows(Part::LinkGates)[index]));
            let bias = lanes.load(&head.rows(Part::LinkBiases)[index]);
            *gated = lanes.add_saturating(*gated, lanes.add_saturating(line, bias));
        }
    }
    let mut sums = lanes.no_sums();
    for (&gated, weights) in gated.iter().zip(head.rows(Part::LinkPolicy)) {
        sums = lanes.multiply_add(sums, rectify(lanes, gated), lanes.load(weights));
    }
    lanes.total(sums) >> (LINK_ONE * LAYER_ONE / POLICY_ONE).ilog2()
}
