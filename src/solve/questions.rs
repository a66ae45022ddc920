//! What a player asks: is there a win, which moves win, and which moves stop one.

use super::budget::Budget;
use super::defence::Defence;
use super::puzzle::{Finding, Mode, Puzzle};
use super::solver::Solver;
use crate::game::Point;
use crate::position::Threat;

/// Each move gets so many nodes in the first round, and four times as many in the next.
const FIRST_ROUND_NODES: u64 = 2_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub finding: Finding,
    /// A win's main line, from the winner's move to the five.
    pub line: Vec<Point>,
    /// Whether the line is a win by fours that is proved to be a shortest one.
    pub is_shortest: bool,
}

/// The moves that do what was asked, and those that the budget left open. Both go row by row.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FoundMoves {
    pub found: Vec<Point>,
    pub undecided: Vec<Point>,
}

impl FoundMoves {
    /// Takes a move for found that the budget may have left open.
    pub fn confirm(&mut self, point: Point) {
        self.found.extend(self.undecided.extract_if(.., |open| *open == point));
        self.found.sort_by_key(|point| (point.y, point.x));
    }
}

impl Solver {
    /// Whether the side to move wins. The game must not be over.
    pub fn solve(&mut self, puzzle: &Puzzle, budget: &Budget) -> Solution {
        let finding = self.settle(puzzle, puzzle.to_move, budget, u64::MAX);
        if finding != Finding::Win {
            return Solution { finding, line: Vec::new(), is_shortest: false };
        }
        let is_shortest = puzzle.mode == Mode::Vcf && self.shorten(puzzle, budget);
        Solution { finding, line: self.main_line(puzzle), is_shortest }
    }

    /// Every first move with which the side to move wins.
    pub fn winning_moves(&mut self, puzzle: &Puzzle, budget: &Budget) -> FoundMoves {
        sift(puzzle, Finding::Win, budget, |point, nodes| {
            self.settle(&puzzle.after(point), puzzle.to_move, budget, nodes)
        })
    }

    /// Every move after which the opponent has no win.
    pub fn defences(&mut self, puzzle: &Puzzle, budget: &Budget) -> FoundMoves {
        let mut defence = Defence::new(self, budget);
        sift(puzzle, Finding::None, budget, |point, nodes| {
            defence.judge(&puzzle.after(point), nodes)
        })
    }

    /// Whether the opponent still wins after the side to move has played `point`, which must not
    /// end the game.
    pub fn outlasts(&mut self, puzzle: &Puzzle, point: Point, budget: &Budget) -> Finding {
        Defence::new(self, budget).judge(&puzzle.after(point), u64::MAX)
    }

    /// Leaves the shortest win by fours in the table, and says whether the budget was enough.
    fn shorten(&mut self, puzzle: &Puzzle, budget: &Budget) -> bool {
        let (position, mut nodes) = (&mut puzzle.position(), FIRST_ROUND_NODES);
        // The table can grow only between rounds.
        while !budget.is_out() {
            if self.tactics(position, budget, |it| it.shorten_noted_fours(nodes)) {
                return true;
            }
            nodes = nodes.saturating_mul(4);
        }
        false
    }
}

/// The moves of which `settle` finds what is `wanted`, and those that make five. It goes round them
/// with ever more nodes, so that a hard one does not starve the others.
fn sift(
    puzzle: &Puzzle,
    wanted: Finding,
    budget: &Budget,
    mut settle: impl FnMut(Point, u64) -> Finding,
) -> FoundMoves {
    let position = puzzle.position();
    let permitted = puzzle.permitted_moves().into_iter();
    let (mut found, mut undecided): (Vec<_>, Vec<_>) =
        permitted.partition(|&point| position.makes(puzzle.to_move, Threat::Five, point.into()));
    let mut nodes = FIRST_ROUND_NODES;
    while !undecided.is_empty() && !budget.is_out() {
        undecided.retain(|&point| {
            let finding = if budget.is_out() { Finding::Unknown } else { settle(point, nodes) };
            found.extend((finding == wanted).then_some(point));
            finding == Finding::Unknown
        });
        nodes = nodes.saturating_mul(4);
    }
    found.sort_by_key(|point| (point.y, point.x));
    FoundMoves { found, undecided }
}
