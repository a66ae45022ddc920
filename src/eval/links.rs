//! A likely move's second rating, by its links. The forcing squares on its lines tell which threats
//! it can build on, and the last two moves where the fight is.

use super::architecture::*;
use super::head::Head;
use super::machine::{AMPLIFICATION, LANES, Lanes, Row, SCALE_ONE};
use super::network::{Network, SQUARE_ROWS, SquareRows, TRUNK_ROWS, clip, rectify};
use crate::position::{Position, Shape, Square, Star, bits};

const _: () = assert!((SQUARE_ONE << AMPLIFICATION) * SENDING_ONE / SCALE_ONE == LINE_ONE);
const _: () = assert!((SQUARE_ONE << AMPLIFICATION) * GATE_ONE / SCALE_ONE == LAYER_ONE);

const HIDDEN_ROWS: usize = HIDDEN / LANES;

/// Each line's sum of its forcing squares. There are few of those, so the sums are made afresh.
pub struct Lines {
    /// Zero for each line that is not in use.
    sums: [SquareRows; LINES],
    /// A bit for each line that has a forcing square.
    in_use: [u64; LINES / 64],
}

/// What the moves of one position share.
pub struct Links<'a> {
    network: &'a Network,
    head: &'a Head,
    position: &'a Position,
    lines: &'a [SquareRows; LINES],
    earlier: [Option<Square>; EARLIER_MOVES],
    from_trunk: [Row; HIDDEN_ROWS],
}

impl Lines {
    pub const EMPTY: Self = Self { sums: [[Row([0; _]); _]; _], in_use: [0; _] };

    #[inline(always)]
    pub fn link<'a>(
        &'a mut self,
        lanes: impl Lanes,
        network: &'a Network,
        position: &'a Position,
        trunk: &[Row; TRUNK_ROWS],
    ) -> Links<'a> {
        for (first, word) in (0..).step_by(64).zip(self.in_use) {
            for line in bits(word) {
                self.sums[first + line] = [lanes.store(lanes.zero()); _];
            }
        }
        let (mut straight, mut falling, mut rising) = (0, 0, 0);
        for square in position.forcing_squares().iter() {
            let (star, lines) = (position.star(square), lines_of(square));
            let gates = gates(network, position, Part::SendingGates, star);
            for row in 0..SQUARE_ROWS {
                let words = lanes.amplify(clip(lanes, network.sum(lanes, star, row)));
                for (line, gates) in lines.into_iter().zip(gates) {
                    let (sum, sent) =
                        (&mut self.sums[line][row], lanes.scale(words, lanes.load(&gates[row])));
                    *sum = lanes.store(lanes.add_saturating(lanes.load(sum), sent));
                }
            }
            straight |= 1 << (lines[0] % 64) | 1 << (lines[1] % 64);
            falling |= 1 << (lines[2] % 64);
            rising |= 1 << (lines[3] % 64);
        }
        self.in_use = [straight, falling, rising];

        let head = &network.heads[position.to_move() as usize];
        let mut from_trunk = [Row::default(); _];
        for (row, sum) in from_trunk.iter_mut().enumerate() {
            *sum = lanes.store(head.layer(lanes, trunk, MOVE_LAYER, row));
        }
        Links {
            network,
            head,
            position,
            lines: &self.sums,
            earlier: earlier_moves(position),
            from_trunk,
        }
    }
}

impl Links<'_> {
    /// What its links add to a move's logit.
    #[inline(always)]
    pub fn rate(&self, lanes: impl Lanes, square: Square) -> i32 {
        let &Self { network, head, position, .. } = self;
        let star = position.star(square);
        let gates = gates(network, position, Part::ReceivingGates, star);
        let [mut own, mut from_lines] = [[Row::default(); SQUARE_ROWS]; 2];
        let mut direct = lanes.no_sums();
        for row in 0..SQUARE_ROWS {
            let mut received = lanes.zero();
            for (line, gates) in lines_of(square).into_iter().zip(gates) {
                let gated =
                    lanes.scale(lanes.load(&self.lines[line][row]), lanes.load(&gates[row]));
                received = lanes.add_saturating(received, gated);
            }
            let words = lanes.amplify(clip(lanes, network.sum(lanes, star, row)));
            let gated = lanes.scale(words, lanes.load(&head.rows(Part::LinkPolicyGate)[row]));
            let weights =
                lanes.add_saturating(gated, lanes.load(&head.rows(Part::LinkPolicy)[row]));
            direct = lanes.multiply_add(direct, received, weights);
            (own[row], from_lines[row]) =
                (lanes.store(words), lanes.store(lanes.amplify(received)));
        }
        let mut hidden = lanes.no_sums();
        for (row, weights) in head.rows(Part::MovePolicy).iter().enumerate() {
            let mut sum = lanes.load(&self.from_trunk[row]);
            for bearing in bearings_of(square, self.earlier) {
                let rows = head.rows(Part::MoveFromBearings);
                sum = lanes.add_saturating(sum, lanes.load(&rows[bearing * HIDDEN_ROWS + row]));
            }
            sum = head.add_product(lanes, sum, &own, Part::MoveFromSquare, row);
            sum = head.add_product(lanes, sum, &from_lines, Part::MoveFromLines, row);
            hidden = lanes.multiply_add(hidden, rectify(lanes, sum), lanes.load(weights));
        }
        lanes.total(direct) / (RECEIVED_ONE * LAYER_ONE / POLICY_ONE)
            + lanes.total(hidden) / (LAYER_ONE * WEIGHT_ONE / POLICY_ONE)
    }
}

/// The rows of `part` for each of a square's shapes.
#[inline(always)]
fn gates<'a>(
    network: &'a Network,
    position: &Position,
    part: Part,
    [a, b, c, d]: Star,
) -> [&'a SquareRows; 4] {
    let mover = position.to_move() as usize;
    let gates = network.heads[mover].rows(part).as_chunks().0;
    let of = |shape: Shape| &gates[usize::from(network.classes[shape.index()][mover])];
    [of(a), of(b), of(c), of(d)]
}
