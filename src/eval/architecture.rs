//! The network's shape and number formats, which inference and training share.
//!
//! 1. Each empty square adds up one row for each of its four shapes, and clips the sum.
//! 2. The squares of each 5x5 tile are summed, and pass through the `TILE` layer.
//! 3. The board's sum, the tiles' sum and the tiles' maximum pass through `TRUNK`.
//! 4. The value is `HIDDEN`, then `VALUE`, of the trunk.
//! 5. A move's policy is its square's row times `TRUNK_POLICY` of the trunk plus `TILE_POLICY`
//!    of its tile.

use super::machine::{SHIFT, WIDTH};
use crate::game::{Color, Size};
use crate::position::{Pattern, ShapeInfo, Square};

/// A row is Black's view of a shape, then White's.
pub const CHANNELS: usize = WIDTH / 2;
/// One for each colour's view of each pair of patterns.
pub const CLASSES: usize = 2 * Pattern::COUNT * Pattern::COUNT;

/// 1.0 in a square's row.
pub const SQUARE_ONE: i32 = 128;
/// Where a square's row is clipped.
pub const SQUARE_CEILING: i16 = 255;
/// 1.0 in tile sums, layer outputs and biases.
pub const LAYER_ONE: i32 = 512;
/// 1.0 in a layer's weights.
pub const WEIGHT_ONE: i32 = 1 << SHIFT;
/// Score points for each unit of the value's logit.
pub const POINTS_PER_LOGIT: i32 = 200;

/// A layer's place among a head's rows: a row of weights for each input, then the biases.
#[derive(Clone, Copy)]
pub struct Layer {
    pub start: usize,
    pub inputs: usize,
}

impl Layer {
    const fn then(self, inputs: usize) -> Self {
        Self { start: self.bias() + 1, inputs }
    }

    pub const fn bias(self) -> usize {
        self.start + self.inputs
    }
}

pub const TILE: Layer = Layer { start: 0, inputs: WIDTH };
pub const TRUNK: Layer = TILE.then(3 * WIDTH);
pub const HIDDEN: Layer = TRUNK.then(WIDTH);
pub const TRUNK_POLICY: Layer = HIDDEN.then(WIDTH);
pub const TILE_POLICY: Layer = TRUNK_POLICY.then(WIDTH);
/// The one layer with a single output: its weights lie along one row, and one bias counts.
pub const VALUE: Layer = TILE_POLICY.then(1);
pub const HEAD_ROWS: usize = VALUE.bias() + 1;

const TILE_SIDE: usize = 5;
const TILES_ACROSS: usize = 8;
/// Tiles are numbered on a grid that fits any board, and so fit one word as a set.
pub const TILES: usize = TILES_ACROSS * TILES_ACROSS;
const _: () = assert!(TILE_SIDE * TILES_ACROSS >= Size::MAX_SIDE && TILES <= 64);

#[inline(always)]
pub fn tile_of(square: Square) -> usize {
    static TILE_OF: [u8; Square::COUNT] = {
        let (mut tiles, mut index) = ([0; _], 0);
        while index < Square::COUNT {
            let square = Square::from_index(index);
            tiles[index] = (square.y() / TILE_SIDE * TILES_ACROSS + square.x() / TILE_SIDE) as u8;
            index += 1;
        }
        tiles
    };
    usize::from(TILE_OF[square]) % TILES
}

/// The parts that add up to one colour's view of a shape.
#[derive(Clone, Copy)]
pub struct View {
    pub layout: usize,
    /// None without stones. Such a view is also never positive, so that squares far from the
    /// play count for nothing and the network fits any board size.
    pub class: Option<usize>,
    /// Channel 0 is not learned: it carries the logarithm of the tuple score, which the policy
    /// then refines.
    pub tuple_channel: i16,
}

impl View {
    /// `seat` is whose pattern weights to use; they differ by colour only in renju.
    pub fn new(info: &ShapeInfo, color: Color, seat: Color) -> Self {
        const BLANK_LINE: i32 = 35;
        let [own, other] = [color, !color].map(|color| info.patterns[color as usize] as usize);
        let multiple = i64::from((info.tuple_scores[color as usize] / BLANK_LINE).max(1));
        Self {
            layout: [info.layout, info.swapped_layout][color as usize].into(),
            class: info
                .has_stones
                .then_some((seat as usize * Pattern::COUNT + own) * Pattern::COUNT + other),
            tuple_channel: 2 * multiple.pow(2).ilog2() as i16,
        }
    }
}
