//! The network's sizes, parts and number formats. The evaluator, the trainer and the weights file
//! all follow from this.
//!
//! 1. Each empty square adds up one row for each of its four shapes, and clips the sum. The rows
//!    come from an *embedding*: the value has one, and the policy another.
//! 2. The squares of each 5x5 tile are summed, and pass through the tile layer.
//! 3. The board's sum, the tiles' sum and the tiles' maximum pass through the trunk layer.
//! 4. The value is the hidden layer of the trunk, times the value's weights. Other weights give
//!    its *spread*, which is how far from the value a search is likely to end, and its *drawishness*.
//! 5. A move's policy is its square's row in the policy's embedding, times a vector made from the
//!    trunk and from its tile.

use crate::game::Size;
use crate::machine::{LANES, SHIFT};
use crate::position::{LAYOUTS, Pattern, Square};
use std::ops::Range;

/// What can differ from one network to another. A smaller network runs as a larger one whose
/// other numbers are zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sizes {
    /// A square's numbers for each colour.
    pub channels: usize,
    pub tile: usize,
    pub trunk: usize,
    /// The value, its spread and its drawishness. Only a file may have fewer.
    pub outputs: usize,
    /// The value's and the policy's. Only a file may have 1, which then serves as both.
    pub embeddings: usize,
}

/// The network that this build runs and trains.
pub const SIZES: Sizes = Sizes { channels: 16, tile: 32, trunk: 32, outputs: 3, embeddings: 2 };

pub const CHANNELS: usize = SIZES.channels;
/// A square's row is one colour's channels, then the other's.
pub const SQUARE: usize = 2 * CHANNELS;
pub const TILE: usize = SIZES.tile;
pub const TRUNK: usize = SIZES.trunk;
pub const HIDDEN: usize = 32;
pub const EMBEDDINGS: usize = SIZES.embeddings;
const _: () = assert!((SQUARE | TILE | TRUNK | HIDDEN).is_multiple_of(LANES));
const _: () = assert!(SIZES.outputs == [VALUE, SPREAD, DRAWISHNESS].len());
const _: () = assert!(EMBEDDINGS == Embedding::BOTH.len());

/// One for each pair of patterns: one colour's, and the other's.
pub const CLASSES: usize = Pattern::COUNT * Pattern::COUNT;

/// 1.0 in a square's row.
pub const SQUARE_ONE: i32 = 128;
/// Where a square's row is clipped.
pub const SQUARE_CEILING: i16 = 255;
/// 1.0 in tile sums, layer outputs and biases.
pub const LAYER_ONE: i32 = 512;
/// 1.0 in a layer's weights.
pub const WEIGHT_ONE: i32 = 1 << SHIFT;
/// A policy logit of one nat.
pub const POLICY_ONE: i32 = 256;
/// Score points for each unit of the value.
pub const POINTS_PER_UNIT: i32 = 200;
/// The places of the outputs.
pub const VALUE: usize = 0;
pub const SPREAD: usize = 1;
pub const DRAWISHNESS: usize = 2;

/// Whose rows stand for the shapes. The policy adds up its squares afresh anyway, so rows of its own
/// cost it no arithmetic, and leave the value all of its channels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Embedding {
    Value,
    Policy,
}

impl Embedding {
    pub const BOTH: [Self; 2] = [Self::Value, Self::Policy];
}

/// A matrix of the network. Each input has a row of numbers, with one for each output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Layouts,
    Classes,
    Tile,
    TileBias,
    TrunkFromBoard,
    TrunkFromTiles,
    TrunkBias,
    Hidden,
    HiddenBias,
    PolicyFromTrunk,
    PolicyBias,
    PolicyFromTile,
    TilePolicyBias,
    /// A row for each output.
    Outputs,
    /// Only one number counts for each output.
    OutputBiases,
}

// Each layer's matrix and its bias.
pub const TILE_LAYER: [Part; 2] = [Part::Tile, Part::TileBias];
pub const TRUNK_LAYER: [Part; 2] = [Part::TrunkFromBoard, Part::TrunkBias];
pub const HIDDEN_LAYER: [Part; 2] = [Part::Hidden, Part::HiddenBias];
pub const TRUNK_POLICY: [Part; 2] = [Part::PolicyFromTrunk, Part::PolicyBias];
pub const TILE_POLICY: [Part; 2] = [Part::PolicyFromTile, Part::TilePolicyBias];

/// One side of a matrix: `groups` runs of `length` numbers, each of which grows with the network.
#[derive(Clone, Copy)]
pub struct Axis {
    pub groups: usize,
    pub length: usize,
}

impl Axis {
    pub const fn count(self) -> usize {
        self.groups * self.length
    }
}

impl Part {
    /// The parts that each side to move has for itself, in file order.
    pub const HEAD: [Self; 13] = {
        use Part::*;
        [
            Tile,
            TileBias,
            TrunkFromBoard,
            TrunkFromTiles,
            TrunkBias,
            Hidden,
            HiddenBias,
            PolicyFromTrunk,
            PolicyBias,
            PolicyFromTile,
            TilePolicyBias,
            Outputs,
            OutputBiases,
        ]
    };

    /// The parts that a layer multiplies its inputs by.
    pub const MATRICES: [Self; 6] = [
        Self::Tile,
        Self::TrunkFromBoard,
        Self::TrunkFromTiles,
        Self::Hidden,
        Self::PolicyFromTrunk,
        Self::PolicyFromTile,
    ];

    /// Every part in file order: the shapes' parts, Black's head, White's head.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Layouts, Self::Classes].into_iter().chain(Self::HEAD).chain(Self::HEAD)
    }

    /// The inputs, the outputs, and the integer that stands for 1.0.
    pub const fn form(self, sizes: Sizes) -> (Axis, Axis, i32) {
        const fn one(length: usize) -> Axis {
            Axis { groups: 1, length }
        }
        const fn two(length: usize) -> Axis {
            Axis { groups: 2, length }
        }
        let Sizes { channels, tile, trunk, outputs, embeddings } = sizes;
        let embedded = Axis { groups: embeddings, length: channels };
        match self {
            Self::Layouts => (one(LAYOUTS), embedded, SQUARE_ONE),
            Self::Classes => (two(CLASSES), embedded, SQUARE_ONE),
            Self::Tile => (two(channels), one(tile), WEIGHT_ONE),
            Self::TileBias => (one(1), one(tile), LAYER_ONE),
            Self::TrunkFromBoard => (two(channels), one(trunk), WEIGHT_ONE),
            Self::TrunkFromTiles => (two(tile), one(trunk), WEIGHT_ONE),
            Self::TrunkBias => (one(1), one(trunk), LAYER_ONE),
            Self::Hidden => (one(trunk), one(HIDDEN), WEIGHT_ONE),
            Self::HiddenBias | Self::OutputBiases => (one(1), one(HIDDEN), LAYER_ONE),
            Self::PolicyFromTrunk => (one(trunk), two(channels), WEIGHT_ONE),
            Self::PolicyFromTile => (one(tile), two(channels), WEIGHT_ONE),
            Self::PolicyBias | Self::TilePolicyBias => (one(1), two(channels), LAYER_ONE),
            Self::Outputs => (one(outputs), one(HIDDEN), WEIGHT_ONE),
        }
    }

    pub const fn count(self, sizes: Sizes) -> usize {
        let (inputs, outputs, _) = self.form(sizes);
        inputs.count() * outputs.count()
    }

    /// Where a part of the head lies in it.
    #[inline(always)]
    pub const fn in_head(self) -> Range<usize> {
        const STARTS: [usize; Part::HEAD.len() + 1] = {
            let (mut starts, mut index) = ([0; _], 0);
            while index < Part::HEAD.len() {
                assert!(Part::HEAD[index] as usize == Part::Tile as usize + index);
                starts[index + 1] = starts[index] + Part::HEAD[index].count(SIZES);
                index += 1;
            }
            starts
        };
        let index = self as usize - Self::Tile as usize;
        STARTS[index]..STARTS[index + 1]
    }
}

pub const HEAD_NUMBERS: usize = Part::HEAD[Part::HEAD.len() - 1].in_head().end;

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
