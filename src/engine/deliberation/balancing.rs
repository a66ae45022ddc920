//! The moves that bring a position nearest to a given score.

use super::Deliberation;
use super::comparison::Comparison;
use crate::engine::{Engine, Line, Request, Score, Stop};
use crate::game::{Board, Cell, Point, referee};
use anyhow::{Result, ensure};

const FIRST_NODES: u64 = 100;
/// Two moves are drawn from this many points, those nearest to the stones.
const POINTS_FOR_PAIRS: usize = 40;
const MOST_PAIRS: usize = 300;

/// What a balancing search looks for.
#[derive(Clone, Copy, Debug)]
pub struct Balance {
    /// The score to aim at, for the side to move.
    pub target: Score,
    /// Whether to choose the reply as well.
    pub with_reply: bool,
}

impl Engine {
    /// Up to `request.lines` lines that start with the balancing moves, the nearest first.
    /// `report` hears of each line that is searched deeper than all before it.
    pub(crate) fn balance(
        &mut self,
        request: &Request,
        balance: Balance,
        stop: &Stop,
        report: &mut dyn FnMut(&Line),
    ) -> Result<Vec<Line>> {
        let mut deliberation = Deliberation::new(self, request, stop);
        let starts = deliberation.starts(request, balance.with_reply);
        ensure!(!starts.is_empty(), "there is no move that leaves a game to balance");
        let (start_length, elapsed) = (starts[0].len(), || request.limits.started.elapsed());
        let (depth, score) = (0, Score::EVEN);
        let unrated = |moves| Line { elapsed: elapsed(), ..Line::new(depth, score, moves) };
        let candidates = starts.into_iter().map(unrated).collect();
        let wanted = request.lines.max(1);
        let comparison = Comparison { candidates, first_nodes: FIRST_NODES, variety: 0, wanted };
        let (mut nodes, mut deepest) = (0, 0);
        let distance = |line: &Line| (line.score.0 - balance.target.0).abs();
        let mut lines = deliberation.compare(comparison, |deliberation, line, effort| {
            line.moves.truncate(start_length);
            nodes += deliberation.extend(request, line, effort);
            (line.nodes, line.elapsed) = (nodes, elapsed());
            if line.depth > deepest && line.score.plies_to_five().is_none() {
                deepest = line.depth;
                report(line);
            }
            distance(line)
        });
        lines.sort_by_key(distance);
        let ranked = |(rank, line)| Line { rank, nodes, elapsed: elapsed(), ..line };
        Ok(lines.into_iter().enumerate().map(ranked).collect())
    }
}

impl Deliberation<'_> {
    /// The moves, or pairs of moves, to choose from.
    fn starts(&mut self, request: &Request, with_reply: bool) -> Vec<Vec<Point>> {
        let allowed = request.board.empty_points().filter(|at| !request.excluded.contains(at));
        let mut points = self.nearest_first(&request.board, allowed.collect());
        let mut starts: Vec<Vec<Point>> = points.iter().map(|&point| vec![point]).collect();
        if with_reply {
            points.truncate(POINTS_FOR_PAIRS);
            let pairs_from = |&first| points.iter().map(move |&second| vec![first, second]);
            starts = points.iter().flat_map(pairs_from).collect();
            self.random.shuffle(&mut starts);
            starts.truncate(MOST_PAIRS);
        }
        starts.retain(|moves| after(request, moves).is_some());
        starts
    }

    /// Searches the position after `line`, and adds what it finds. Returns the nodes used.
    fn extend(&mut self, request: &Request, line: &mut Line, nodes: u64) -> u64 {
        let next = after(request, &line.moves).expect("only playable lines are candidates");
        let (limits, to_move) = (self.budget.nodes(nodes), next.to_move);
        let Some(found) = self.search(Request { limits, ..next }).pop() else { return 0 };
        let score = found.score.delayed_by(line.moves.len() as i32);
        line.score = if to_move == request.to_move { score } else { -score };
        line.depth = found.depth + line.moves.len() as u32;
        line.moves.extend(found.moves);
        found.nodes
    }

    /// `points` by their distance from the nearest stone, and at random where that is equal.
    pub(super) fn nearest_first(&mut self, board: &Board, mut points: Vec<Point>) -> Vec<Point> {
        let mut stones: Vec<Point> = board.occupied().map(|(point, _)| point).collect();
        if stones.is_empty() {
            stones.push(board.size().centre());
        }
        self.random.shuffle(&mut points);
        points.sort_by_cached_key(|point| {
            stones
                .iter()
                .map(|stone| point.x.abs_diff(stone.x).max(point.y.abs_diff(stone.y)))
                .min()
        });
        points
    }
}

/// The position after `moves`, unless one of them is impossible or ends the game.
fn after(request: &Request, moves: &[Point]) -> Option<Request> {
    let (mut board, rule, mut mover) = (request.board.clone(), request.rule, request.to_move);
    for &point in moves {
        let is_quiet = board[point] == Cell::Empty
            && !referee::wins(&board, rule, mover, point)
            && referee::foul(&board, rule, mover, point).is_none();
        if !is_quiet {
            return None;
        }
        board[point] = Cell::Stone(mover);
        mover = !mover;
    }
    Some(Request::on_board(board, rule, mover, request.limits))
}
