//! The network following a search. It catches up with the moves only when it is asked.

use super::architecture::*;
use super::draws::{Contempt, Drawishness};
use super::evaluation::{Evaluation, MAX_VALUE, Spread};
use super::network::*;
use super::policy::{Policy, Scratch};
use super::sums::Path;
use crate::machine::{Kernel, LANES, Lanes, Row, TOTALS};
use crate::position::{Position, Square, SquareSet, bits};

/// A tile's last pass through its layer. Far from the play, it holds for many positions.
#[derive(Clone, Copy)]
pub struct Tile {
    input: SquareRows,
    pub output: [Row; TILE_ROWS],
}

impl Tile {
    /// No sum is negative, so this matches none.
    const UNSEEN: Self = Self { input: [Row([-1; _]); _], output: [Row([0; _]); _] };

    #[inline(always)]
    fn has_input(&self, lanes: impl Lanes, input: &SquareRows) -> bool {
        let mut is_same = true;
        for (ours, theirs) in self.input.iter().zip(input) {
            is_same &= lanes.are_equal(lanes.load(ours), lanes.load(theirs));
        }
        is_same
    }
}

pub struct Evaluator<'a> {
    pub(super) network: &'a Network,
    contempt: Contempt,
    path: Path,
    /// The position that `tiles` and `trunk` are for.
    summarised: Option<u64>,
    /// For each side to move.
    pub(super) tiles: [[Tile; TILES]; 2],
    pub(super) trunk: [Row; TRUNK_ROWS],
    pub(super) scratch: Box<Scratch>,
}

impl<'a> Evaluator<'a> {
    /// For positions up to `max_ply` moves on from `root`, which has none made.
    pub fn new(network: &'a Network, root: &Position, max_ply: usize) -> Self {
        Self {
            network,
            contempt: Contempt::default(),
            path: network.machine.run(Start { network, root, max_ply }),
            summarised: None,
            tiles: [[Tile::UNSEEN; _]; _],
            trunk: [Row::default(); _],
            scratch: Scratch::new(),
        }
    }

    pub fn with_contempt(self, contempt: Contempt) -> Self {
        Self { contempt, ..self }
    }

    pub fn evaluate(&mut self, position: &Position) -> Evaluation {
        let outputs = self.outputs(position);
        let value = (outputs[VALUE] * POINTS_PER_UNIT / LAYER_ONE).clamp(-MAX_VALUE, MAX_VALUE);
        Evaluation {
            value: self.contempt.adjust(
                position.to_move(),
                value,
                Drawishness(outputs[DRAWISHNESS]),
            ),
            spread: Spread::from_output(outputs[SPREAD]),
        }
    }

    /// Unless the weights know nothing of draws.
    pub fn drawishness(&mut self, position: &Position) -> Option<Drawishness> {
        self.network.knows_draws.then(|| Drawishness(self.outputs(position)[DRAWISHNESS]))
    }

    #[inline(always)]
    fn outputs(&mut self, position: &Position) -> [i32; SIZES.outputs] {
        self.summarise(position);
        self.network.machine.run(Outputs { evaluator: self, position })
    }

    /// The squares in order, and their policy logits at 256 to a nat.
    pub fn logits(&mut self, position: &Position, squares: &SquareSet) -> (&[Square], &[i32]) {
        self.summarise(position);
        let count = self.network.machine.run(Policy { evaluator: self, position, squares });
        (&self.scratch.squares[..count], &self.scratch.logits[..count])
    }

    /// Brings the tiles and the trunk up to `position`.
    #[inline(always)]
    fn summarise(&mut self, position: &Position) {
        if self.summarised.replace(position.hash()) != Some(position.hash()) {
            self.network.machine.run(Summary { evaluator: self, position });
        }
    }

    #[inline(always)]
    fn pass_to_trunk(&mut self, lanes: impl Lanes, position: &Position) {
        let mover = position.to_move() as usize;
        let (head, on_board) = (&self.network.heads[mover], self.path.tiles);
        let sums = self.path.catch_up(lanes, self.network, position);
        let mut board = [lanes.zero(); SQUARE_ROWS];
        let [mut total, mut peak] = [[lanes.zero(); TILE_ROWS]; 2];
        for index in bits(on_board).map(|index| index % TILES) {
            let (input, tile) = (&sums[index], &mut self.tiles[mover][index]);
            if !tile.has_input(lanes, input) {
                tile.input = *input;
                for row in 0..TILE_ROWS {
                    let output = head.layer(lanes, input, TILE_LAYER, row);
                    tile.output[row] = lanes.store(rectify(lanes, output));
                }
            }
            for row in 0..SQUARE_ROWS {
                board[row] = lanes.add_saturating(board[row], lanes.load(&input[row]));
            }
            for row in 0..TILE_ROWS {
                total[row] = lanes.add_saturating(total[row], lanes.load(&tile.output[row]));
                peak[row] = lanes.max(peak[row], lanes.load(&tile.output[row]));
            }
        }
        let (board, tiles) =
            (lanes.store_all(board), [lanes.store_all(total), lanes.store_all(peak)]);
        for row in 0..TRUNK_ROWS {
            let sum = head.layer(lanes, &board, TRUNK_LAYER, row);
            let sum = head.add_product(lanes, sum, tiles.as_flattened(), Part::TrunkFromTiles, row);
            self.trunk[row] = lanes.store(rectify(lanes, sum));
        }
    }
}

struct Start<'a> {
    network: &'a Network,
    root: &'a Position,
    max_ply: usize,
}

impl Kernel for Start<'_> {
    type Output = Path;

    #[inline(always)]
    fn run(self, lanes: impl Lanes) -> Path {
        Path::new(lanes, self.network, self.root, self.max_ply)
    }
}

struct Summary<'a, 'n> {
    evaluator: &'a mut Evaluator<'n>,
    position: &'a Position,
}

impl Kernel for Summary<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run(self, lanes: impl Lanes) {
        self.evaluator.pass_to_trunk(lanes, self.position);
    }
}

struct Outputs<'a, 'n> {
    evaluator: &'a mut Evaluator<'n>,
    position: &'a Position,
}

impl Kernel for Outputs<'_, '_> {
    type Output = [i32; SIZES.outputs];

    #[inline(always)]
    fn run(self, lanes: impl Lanes) -> Self::Output {
        let Self { evaluator, position } = self;
        let head = &evaluator.network.heads[position.to_move() as usize];
        let weights = head.rows(Part::Outputs).as_chunks::<{ HIDDEN / LANES }>().0;
        let mut sums = [lanes.no_sums(); TOTALS];
        for row in 0..HIDDEN / LANES {
            let hidden = rectify(lanes, head.layer(lanes, &evaluator.trunk, HIDDEN_LAYER, row));
            for (sums, weights) in sums.iter_mut().zip(weights) {
                *sums = lanes.multiply_add(*sums, hidden, lanes.load(&weights[row]));
            }
        }
        let (mut outputs, Row(biases)) = ([0; _], &head.rows(Part::OutputBiases)[0]);
        for ((output, total), &bias) in outputs.iter_mut().zip(lanes.totals(sums)).zip(biases) {
            *output = total / WEIGHT_ONE + i32::from(bias);
        }
        outputs
    }
}
