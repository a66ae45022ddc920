//! Which moves a node tries, and in what order.

use super::lessons::Scene;
use super::parameters::{Depth, PLY};
use super::worker::{Frame, Worker};
use crate::machine::{keep_rows_whole, largest_offset, sign_bits};
use crate::position::{Position, Square, SquareSet, Threat, bits};
use std::collections::VecDeque;

const MAX_RATING: i32 = 1 << 16;
/// Rated moves are scanned this many at a time, and padded to suit.
const SCAN_WIDTH: usize = 16;
const NO_MOVE: i32 = i32::MIN;

/// What a node knows before it tries its moves.
#[derive(Clone, Copy)]
pub struct Plan {
    pub hash_move: Option<Square>,
    pub hash_move_extension: Depth,
    /// A move to leave out, to see how good the others are.
    pub without: Option<Square>,
}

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
    /// Whether the node has a hash move, which is then its first.
    pub has_hash_move: bool,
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
    Unrated,
    /// The defences if there is a threat, and otherwise the stones' neighbourhood.
    Plausible,
    /// All other squares: needed to prove a loss, and at the root.
    Remote,
}

/// Hands out a node's permitted moves, best first, and rates them only if the hash move fails.
pub struct MovePicker<'a> {
    stage: Stage,
    depth: Depth,
    hash_move: Option<Square>,
    without: Option<Square>,
    defences: Option<&'a SquareSet>,
    handed_out: usize,
    /// The packed move handed out last in this stage. The next is the largest below it.
    last: i32,
    best_rating: Option<i32>,
    /// Moves that were handed out while another thread was searching them.
    pub postponed: VecDeque<Candidate>,
}

impl<'a> MovePicker<'a> {
    pub fn new(worker: &Worker, depth: Depth, plan: Plan, defences: Option<&'a SquareSet>) -> Self {
        let is_playable = |&square: &Square| {
            worker.position.is_empty(square)
                && plan.without != Some(square)
                && (worker.ply() > 0 || !worker.root.barred.contains(square))
        };
        let hash_move = plan.hash_move.filter(is_playable);
        Self {
            stage: if hash_move.is_some() { Stage::HashMove } else { Stage::Unrated },
            depth,
            hash_move,
            without: plan.without,
            defences,
            handed_out: 0,
            last: i32::MIN,
            best_rating: None,
            postponed: VecDeque::new(),
        }
    }

    /// While `all_lose`, it goes on past the plausible moves, unless a threat refutes the others.
    pub fn next(&mut self, worker: &mut Worker, all_lose: bool) -> Option<Candidate> {
        let defends = self.defences.is_some();
        let exhaustive = all_lose && (!defends || worker.ply() == 0);
        loop {
            let (square, gap) = self.next_with_gap(worker, exhaustive)?;
            if !worker.position.is_forbidden(square) {
                let (earlier, force) = (self.handed_out, Force::of(square, &worker.position));
                self.handed_out += 1;
                let has_hash_move = self.hash_move.is_some();
                return Some(Candidate { square, earlier, gap, force, defends, has_hash_move });
            }
        }
    }

    fn next_with_gap(&mut self, worker: &mut Worker, exhaustive: bool) -> Option<(Square, i32)> {
        if self.stage == Stage::HashMove {
            self.stage = Stage::Unrated;
            return self.hash_move.map(|square| (square, 0));
        }
        if self.stage == Stage::Unrated {
            self.stage = Stage::Plausible;
            self.rate(worker);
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
                self.rate(worker);
            } else {
                return None;
            }
        }
    }

    /// The moves of this stage.
    #[inline(always)]
    fn squares(&self, worker: &Worker) -> SquareSet {
        let mut squares = match self.defences {
            Some(defences) => defences.clone(),
            None if worker.ply() == 0 => worker.position.empty_squares(),
            None => worker.position.neighbourhood(),
        };
        if self.stage == Stage::Remote {
            let plausible = std::mem::replace(&mut squares, worker.position.empty_squares());
            squares -= &plausible;
        }
        if worker.ply() == 0 {
            squares -= &worker.root.barred;
        }
        self.without.into_iter().for_each(|square| squares.remove(square));
        // The hash move is rated with the rest, so that gaps do not depend on which move it is.
        squares.extend(self.hash_move);
        squares
    }

    fn rate(&mut self, worker: &mut Worker) {
        self.last = i32::MAX;
        worker.shared.job.network.machine.vectorise(
            #[inline(always)]
            || {
                worker.rate(&self.squares(worker));
                worker.apply_lessons(self.depth, self.defences.is_some());
            },
        );
        if worker.ply() == 0 {
            let resistance_bonus = worker.parameters().resistance_bonus;
            let moves = worker.frames[0].rated.iter_mut().take_while(|packed| **packed != NO_MOVE);
            for packed in moves {
                let (square, rating) = unpack(*packed);
                let bonus = worker.root.resistance(square, worker.nodes) * resistance_bonus;
                *packed = pack(square, rating + bonus);
            }
        }
    }
}

impl Worker<'_> {
    /// Leaves the `squares` in the frame, each packed with its rating.
    #[inline(always)]
    fn rate(&mut self, squares: &SquareSet) {
        let parameters = self.parameters();
        let Self { position, evaluator, history, frames, .. } = self;
        let Frame { killer, rated, .. } = &mut frames[position.ply()];
        let (squares, logits) = evaluator.logits(position, squares);
        let bonus = history.bonus(position, parameters);
        let (killer, killer_bonus) =
            killer.map_or_else(Default::default, |killer| (killer, parameters.killer_bonus));
        rated.clear();
        rated.extend(squares.iter().map(|&square| {
            keep_rows_whole();
            bonus(square)
        }));
        // A pass of its own, because the history's look-ups do not vectorise.
        for ((rating, &square), logit) in rated.iter_mut().zip(squares).zip(logits) {
            *rating = pack(square, *rating + logit + i32::from(square == killer) * killer_bonus);
        }
        rated.extend([NO_MOVE; SCAN_WIDTH - 1]);
    }

    /// Adds the lessons to the ratings. Each takes a look into a large table, so the moves that are
    /// too far behind to be searched at this `depth` go without.
    #[inline(always)]
    fn apply_lessons(&mut self, depth: Depth, defends: bool) {
        let tuned = self.parameters();
        let Self { position, surroundings, history, frames, .. } = self;
        let scene = Scene::new(position, surroundings, defends);
        let (rows, _padding) = frames[position.ply()].rated.as_chunks_mut::<SCAN_WIDTH>();
        let (_, best) = unpack(NO_MOVE.wrapping_add_unsigned(largest_offset(rows, NO_MOVE)));
        let reach = tuned.lesson_gap + tuned.lesson_gap_per_ply * depth / PLY;
        let floor = pack(Square::default(), best - reach);
        for rows in rows.chunks_mut(u64::BITS as usize / SCAN_WIDTH) {
            let mut contenders = 0;
            for row in rows.iter().rev() {
                let signs: [i16; SCAN_WIDTH] =
                    std::array::from_fn(|at| -i16::from(row[at] >= floor));
                contenders = contenders << SCAN_WIDTH | sign_bits(&signs);
            }
            for index in bits(contenders) {
                let packed = &mut rows.as_flattened_mut()[index];
                let (square, rating) = unpack(*packed);
                let lesson = history.lessons.about(scene, square).hope();
                *packed = pack(square, rating + lesson * tuned.lesson_weight / 16);
            }
        }
    }
}

/// Most nodes try few moves, so a vectorised scan for each is cheaper than sorting them all.
fn largest_below(worker: &Worker, ceiling: i32) -> Option<i32> {
    let (rows, _padding) = worker.frames[worker.ply()].rated.as_chunks::<SCAN_WIDTH>();
    let largest = worker.shared.job.network.machine.vectorise(
        #[inline(always)]
        || {
            // Less the ceiling, the moves below it wrap round to the top, and keep their order.
            let offset = largest_offset(rows, ceiling).max(NO_MOVE.wrapping_sub(ceiling) as u32);
            ceiling.wrapping_add_unsigned(offset)
        },
    );
    (largest != NO_MOVE).then_some(largest)
}

/// Orders by rating, and among equals by square.
fn pack(square: Square, rating: i32) -> i32 {
    rating.clamp(-MAX_RATING, MAX_RATING) * Square::COUNT as i32 + square.index() as i32
}

fn unpack(packed: i32) -> (Square, i32) {
    (Square::from_index(packed as usize), packed >> Square::COUNT.ilog2())
}
