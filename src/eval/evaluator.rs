//! The network following a search. It catches up with the moves only when it is asked.

use super::architecture::*;
use super::machine::{Kernel, Lanes, Row};
use super::network::{Network, clip, rectify};
use crate::position::{Position, Square, SquareSet, Step, bits};

/// The largest value, in score points.
pub const MAX_VALUE: i32 = 3_000;
/// A policy logit of one nat.
const POLICY_ONE: i32 = 256;

/// The tile sums of one position on the search's path.
#[derive(Clone)]
struct Sums {
    hash: Option<u64>,
    /// The tiles that are in use; the rest are stale, and stand for zero.
    active: u64,
    tiles: [Row; TILES],
}

/// What the layers made of the position asked about last.
struct Summary {
    hash: Option<u64>,
    /// For each side to move.
    tiles: [[Tile; TILES]; 2],
    trunk: Row,
}

/// A tile's last pass through its layer. Far from the play, it holds for many positions.
#[derive(Clone, Copy)]
struct Tile {
    input: Row,
    output: Row,
}

impl Tile {
    /// No sum is negative, so this matches none.
    const UNSEEN: Self = Self { input: Row([-1; _]), output: Row([0; _]) };

    /// Written so that it vectorises, where `==` would call `memcmp`.
    #[inline(always)]
    fn has_input(&self, input: &Row) -> bool {
        self.input.0.iter().zip(&input.0).fold(0, |differences, (a, b)| differences | (a ^ b)) == 0
    }
}

pub struct Evaluator<'a> {
    network: &'a Network,
    /// Indexed by ply.
    path: Vec<Sums>,
    summary: Summary,
    /// For each tile, what its squares' rows are multiplied by.
    policies: [Row; TILES],
}

impl<'a> Evaluator<'a> {
    /// For positions up to `max_ply` moves on from `root`, which has none made.
    pub fn new(network: &'a Network, root: &Position, max_ply: usize) -> Self {
        let mut path = Vec::with_capacity(max_ply + 1);
        path.push(network.machine.run(SumAll { network, position: root }));
        Self {
            network,
            path,
            summary: Summary { hash: None, tiles: [[Tile::UNSEEN; _]; _], trunk: Row::default() },
            policies: [Row::default(); _],
        }
    }

    /// The position's worth to the side to move.
    pub fn value(&mut self, position: &Position) -> i32 {
        self.network.machine.run(Value { evaluator: self, position }).clamp(-MAX_VALUE, MAX_VALUE)
    }

    /// Calls `rate` with each square and its policy logit, at 256 to a nat.
    pub fn rate(
        &mut self,
        position: &Position,
        squares: &SquareSet,
        rate: impl FnMut(Square, i32),
    ) {
        self.network.machine.run(Policy { evaluator: self, position, squares, rate });
    }

    /// Brings the tile sums up to `position` from the last ply that is still on its path.
    #[inline(always)]
    fn catch_up(&mut self, lanes: impl Lanes, position: &Position) {
        while self.path.len() <= position.ply() {
            self.path.push(Sums { hash: None, ..self.path[0] });
        }
        let mut ply = position.ply();
        while self.path[ply].hash != Some(position.hash_at(ply)) {
            ply -= 1;
        }
        for step in &position.steps()[ply..] {
            let (done, [sums, ..]) = self.path.split_at_mut(ply + 1) else { unreachable!() };
            sums.follow(lanes, self.network, &done[ply], step);
            ply += 1;
            sums.hash = Some(position.hash_at(ply));
        }
    }

    #[inline(always)]
    fn summarise(&mut self, lanes: impl Lanes, position: &Position) {
        self.catch_up(lanes, position);
        if self.summary.hash.replace(position.hash()) == Some(position.hash()) {
            return;
        }
        let mover = position.to_move() as usize;
        let (head, sums) = (&self.network.heads[mover], &self.path[position.ply()]);
        let [mut board, mut total, mut peak] = [lanes.repeat(&[0; 2]); 3];
        for index in bits(sums.active).map(|index| index % TILES) {
            let (input, tile) = (&sums.tiles[index], &mut self.summary.tiles[mover][index]);
            if !tile.has_input(input) {
                let output = lanes.store(rectify(lanes, head.apply(lanes, TILE, [input])));
                *tile = Tile { input: *input, output };
            }
            let output = lanes.load(&tile.output);
            board = lanes.add_saturating(board, lanes.load(input));
            total = lanes.add_saturating(total, output);
            peak = lanes.max(peak, output);
        }
        let pooled = [&lanes.store(board), &lanes.store(total), &lanes.store(peak)];
        self.summary.trunk = lanes.store(rectify(lanes, head.apply(lanes, TRUNK, pooled)));
    }
}

impl Sums {
    #[inline(always)]
    fn follow<L: Lanes>(&mut self, lanes: L, network: &Network, before: &Self, step: &Step) {
        self.active = before.active;
        for tile in bits(before.active) {
            self.tiles[tile % TILES] = before.tiles[tile % TILES];
        }
        let taken = clip(lanes, network.sum(lanes, step.star));
        self.add(lanes, step.square, lanes.sub(lanes.repeat(&[0; 2]), taken));
        for change in step.changes() {
            let old = network.sum(lanes, change.before);
            let replaced = network.row(lanes, change.before[usize::from(change.direction) % 4]);
            let new = lanes.add(lanes.sub(old, replaced), network.row(lanes, change.after));
            self.add(lanes, change.square, lanes.sub(clip(lanes, new), clip(lanes, old)));
        }
    }

    #[inline(always)]
    fn add<L: Lanes>(&mut self, lanes: L, square: Square, words: L::Words) {
        let tile = &mut self.tiles[tile_of(square)];
        *tile = lanes.store(lanes.add(lanes.load(tile), words));
    }
}

struct SumAll<'a> {
    network: &'a Network,
    position: &'a Position,
}

impl Kernel for SumAll<'_> {
    type Output = Sums;

    #[inline(always)]
    fn run(self, lanes: impl Lanes) -> Sums {
        let Self { network, position } = self;
        let active =
            position.size().points().fold(0, |tiles, point| tiles | 1 << tile_of(point.into()));
        let mut sums = Sums { hash: Some(position.hash()), active, tiles: [Row::default(); TILES] };
        for square in position.empty_squares() {
            sums.add(lanes, square, clip(lanes, network.sum(lanes, position.star(square))));
        }
        sums
    }
}

struct Value<'a, 'n> {
    evaluator: &'a mut Evaluator<'n>,
    position: &'a Position,
}

impl Kernel for Value<'_, '_> {
    type Output = i32;

    #[inline(always)]
    fn run(self, lanes: impl Lanes) -> i32 {
        let Self { evaluator, position } = self;
        evaluator.summarise(lanes, position);
        evaluator.network.heads[position.to_move() as usize].value(lanes, &evaluator.summary.trunk)
    }
}

struct Policy<'a, 'n, Rate> {
    evaluator: &'a mut Evaluator<'n>,
    position: &'a Position,
    squares: &'a SquareSet,
    rate: Rate,
}

impl<Rate: FnMut(Square, i32)> Kernel for Policy<'_, '_, Rate> {
    type Output = ();

    #[inline(always)]
    fn run(self, lanes: impl Lanes) {
        let Self { evaluator, position, squares, mut rate } = self;
        evaluator.summarise(lanes, position);
        let Evaluator { network, summary, policies, .. } = evaluator;
        let mover = position.to_move() as usize;
        let (head, tiles) = (&network.heads[mover], &summary.tiles[mover]);
        let common = head.apply(lanes, TRUNK_POLICY, [&summary.trunk]);
        let mut ready = 0u64;
        for (first, word) in squares.words() {
            for square in bits(word).map(|bit| Square::from_index(first + bit)) {
                let tile = tile_of(square);
                if ready >> tile & 1 == 0 {
                    ready |= 1 << tile;
                    let local = head.apply(lanes, TILE_POLICY, [&tiles[tile].output]);
                    policies[tile] = lanes.store(lanes.add_saturating(common, local));
                }
                let row = clip(lanes, network.sum(lanes, position.star(square)));
                let logit = lanes.total(lanes.multiply_add(
                    lanes.no_sums(),
                    row,
                    lanes.load(&policies[tile]),
                ));
                rate(square, logit >> (SQUARE_ONE * LAYER_ONE / POLICY_ONE).ilog2());
            }
        }
    }
}
