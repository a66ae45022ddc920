//! Which moves a node tries, and in what order.

use super::worker::{Frame, Worker};
use crate::eval::machine::keep_rows_whole;
use crate::position::{Position, Square, SquareSet, Threat};
use std::collections::VecDeque;

const MAX_RATING: i32 = 1 << 16;
/// Rated moves are scanned this many at a time, and padded to suit.
const SCAN_WIDTH: usize = 16;

/// A move, with all that decides how deep to search it.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub square: Square,
    /// How many of the node's moves came before it.
    pub earlier: usize,
    /// How far it is rated below the node's best.
    pub gap: i32,
    pub force: Force,
    /// Whether it is a reply to a threat.
    pub defends: bool,
}

/// What a move makes for its own side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Force {
    Quiet,
    Three,
    Four,
}

impl Force {
    fn of(square: Square, position: &Position) -> Self {
        match position.makes(position.to_move(), Threat::Four, square) {
            true => Self::Four,
            false if position.is_forcing(square) => Self::Three,
            false => Self::Quiet,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    HashMove,
    /// The defences if there is a threat, and otherwise the stones' neighbourhood.
    Plausible,
    /// All other squares: needed to prove a loss, and at the root.
    Remote,
}

/// Hands out a node's permitted moves, best first, and rates them only if the hash move fails.
pub struct MovePicker {
    stage: Stage,
    hash_move: Option<Square>,
    /// Until they are rated.
    defences: Option<SquareSet>,
    defends: bool,
    handed_out: usize,
    /// Squares already rated, or not to be tried.
    seen: SquareSet,
    /// The packed move handed out last in this stage. The next is the largest below it.
    last: i32,
    best_rating: Option<i32>,
    /// Moves that were handed out while another thread was searching them.
    pub postponed: VecDeque<Candidate>,
}

impl MovePicker {
    pub fn new(hash_move: Option<Square>, defences: Option<SquareSet>, skip: SquareSet) -> Self {
        let hash_move = hash_move.filter(|&square| !skip.contains(square));
        Self {
            stage: Stage::HashMove,
            hash_move,
            defends: defences.is_some(),
            defences,
            handed_out: 0,
            seen: skip,
            last: i32::MIN,
            best_rating: None,
            postponed: VecDeque::new(),
        }
    }

    /// While `all_lose`, it goes on past the plausible moves, unless a threat refutes the others.
    pub fn next(&mut self, worker: &mut Worker, all_lose: bool) -> Option<Candidate> {
        let exhaustive = all_lose && (!self.defends || worker.ply() == 0);
        loop {
            let (square, gap) = self.next_with_gap(worker, exhaustive)?;
            if !worker.position.is_forbidden(square) {
                let (earlier, force) = (self.handed_out, Force::of(square, &worker.position));
                self.handed_out += 1;
                return Some(Candidate { square, earlier, gap, force, defends: self.defends });
            }
        }
    }

    fn next_with_gap(&mut self, worker: &mut Worker, exhaustive: bool) -> Option<(Square, i32)> {
        if self.stage == Stage::HashMove {
            let is_fresh =
                |&square: &Square| worker.position.is_empty(square) && !self.seen.contains(square);
            if let Some(square) = self.hash_move.filter(is_fresh) {
                self.seen.insert(square);
                return Some((square, 0));
            }
            self.stage = Stage::Plausible;
            let plausible = self.defences.take().unwrap_or_else(|| match worker.ply() {
                0 => worker.position.empty_squares(),
                _ => worker.position.neighbourhood(),
            });
            self.rate(worker, plausible);
        }
        loop {
            if let Some(packed) = largest_below(worker, self.last) {
                self.last = packed;
                let (square, rating) = unpack(packed);
                let gap = (*self.best_rating.get_or_insert(rating) - rating).max(0);
                if Some(square) != self.hash_move {
                    return Some((square, gap));
                }
            } else if self.stage == Stage::Plausible && exhaustive {
                self.stage = Stage::Remote;
                self.rate(worker, worker.position.empty_squares());
            } else {
                return None;
            }
        }
    }

    fn rate(&mut self, worker: &mut Worker, mut squares: SquareSet) {
        squares -= &self.seen;
        self.seen |= &squares;
        // The hash move is rated with the rest, so that gaps do not depend on which move it is.
        squares.extend(self.hash_move.filter(|&square| worker.position.is_empty(square)));
        self.last = i32::MAX;

        let parameters = worker.parameters();
        let Worker { shared, position, evaluator, history, frames, root, nodes, .. } = worker;
        let Frame { killer, rated, .. } = &mut frames[position.ply()];
        let (squares, logits) = evaluator.logits(position, &squares);
        let bonus = history.bonus(position, parameters);
        rated.clear();
        rated.extend(squares.iter().zip(logits).map(|(&square, logit)| logit + bonus(square)));
        let refutations = [
            Refutation::new(*killer, parameters.killer_bonus),
            Refutation::new(history.counter(position), parameters.counter_bonus),
        ];
        shared.job.network.machine.vectorise(
            #[inline(always)]
            || pack_all(rated, squares, refutations),
        );
        if position.ply() == 0 {
            for packed in rated.iter_mut() {
                let (square, rating) = unpack(*packed);
                let bonus = root.resistance(square, *nodes) * parameters.resistance_bonus;
                *packed = pack(square, rating + bonus);
            }
        }
        rated.extend([i32::MIN; SCAN_WIDTH - 1]);
    }
}

/// A move that has refuted another, and the rating that it gets for that.
#[derive(Clone, Copy, Default)]
struct Refutation {
    square: Square,
    bonus: i32,
}

impl Refutation {
    fn new(square: Option<Square>, bonus: i32) -> Self {
        square.map_or_else(Self::default, |square| Self { square, bonus })
    }
}

/// Adds the bonuses of the `refutations`, and packs each rating with its square. This is a pass of
/// its own because the history's look-ups do not vectorise.
#[inline(always)]
fn pack_all(ratings: &mut [i32], squares: &[Square], refutations: [Refutation; 2]) {
    for (rating, &square) in ratings.iter_mut().zip(squares) {
        let [killer, counter] = refutations.map(|it| i32::from(it.square == square) * it.bonus);
        *rating = pack(square, *rating + killer + counter);
    }
}

/// Most nodes try few moves, so a vectorised scan for each is cheaper than sorting them all.
fn largest_below(worker: &Worker, ceiling: i32) -> Option<i32> {
    let (rows, _padding) = worker.frames[worker.ply()].rated.as_chunks::<SCAN_WIDTH>();
    let largest = worker.shared.job.network.machine.vectorise(
        #[inline(always)]
        || {
            let mut largest = [i32::MIN; SCAN_WIDTH];
            for row in rows {
                for (largest, &packed) in largest.iter_mut().zip(row) {
                    *largest = (*largest).max(if packed < ceiling { packed } else { i32::MIN });
                }
                keep_rows_whole();
            }
            largest.into_iter().fold(i32::MIN, i32::max)
        },
    );
    (largest != i32::MIN).then_some(largest)
}

/// Orders by rating, and among equals by square.
fn pack(square: Square, rating: i32) -> i32 {
    rating.clamp(-MAX_RATING, MAX_RATING) * Square::COUNT as i32 + square.index() as i32
}

fn unpack(packed: i32) -> (Square, i32) {
    (Square::from_index(packed as usize), packed >> Square::COUNT.ilog2())
}
