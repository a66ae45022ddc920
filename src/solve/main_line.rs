//! Reading a win back from the table: the attacker's move anywhere in it, and its main line.

use super::budget::Budget;
use super::fours::Tactician;
use super::puzzle::{Finding, Mode, Puzzle};
use super::solver::Solver;
use super::transpositions::key;
use crate::game::Point;
use crate::position::{Position, Square, Threat};

/// Nodes for finding a shorter way to finish than the one that the search came across.
const TIDYING_NODES: u64 = 300;

impl Solver {
    /// The move with which the side to move wins, searching again if the table has lost it.
    pub(super) fn winning_move(
        &mut self,
        position: &mut Position,
        mode: Mode,
        budget: &Budget,
    ) -> Option<Square> {
        self.known_win(position, mode, budget).or_else(|| {
            let puzzle = Puzzle::of(position, mode);
            let finding = self.settle(&puzzle, puzzle.to_move, budget, u64::MAX);
            (finding == Finding::Win).then(|| self.known_win(position, mode, budget))?
        })
    }

    /// The move with which the side to move is already known to win.
    pub(super) fn known_win(
        &mut self,
        position: &mut Position,
        mode: Mode,
        budget: &Budget,
    ) -> Option<Square> {
        self.tactics(position, budget, |tactician| tactician.known_win(mode)).map(|win| win.0)
    }

    /// A win from its first move to the five, against the longest defence.
    pub(super) fn main_line(&mut self, puzzle: &Puzzle) -> Vec<Point> {
        let (position, budget) = (&mut puzzle.position(), &Budget::unlimited());
        let mut line = Vec::new();
        while let Some(attack) = self.winning_move(position, puzzle.mode, budget) {
            line.push(attack.into());
            if position.makes(puzzle.to_move, Threat::Five, attack) {
                break;
            }
            position.play(attack);
            let longest = |tactician: &mut Tactician| tactician.longest_defence(puzzle.mode);
            let Some(reply) = self.tactics(position, budget, longest) else { break };
            line.push(reply.into());
            position.play(reply);
        }
        line
    }
}

impl Tactician<'_> {
    /// A winning move, and roughly how many plies it takes.
    fn known_win(&mut self, mode: Mode) -> Option<(Square, u16)> {
        let shortest = |this: &mut Self, nodes| this.shortest_fours(nodes).ok().map(|(win, _)| win);
        if mode == Mode::Vcf {
            let win = self.noted_fours().or_else(|| shortest(self, u64::MAX))?;
            return Some((win.square, win.plies));
        }
        let fours = shortest(self, TIDYING_NODES).or_else(|| self.noted_fours());
        fours.map(|win| (win.square, win.plies)).or_else(|| {
            let evident = self.position.evident_win().map(|win| (win.square, win.plies as u16));
            let noted = self.table.probe(key(self.position, self.position.to_move(), mode));
            evident.or(noted.and_then(|entry| Some((entry.best?, entry.plies))))
        })
    }

    /// The reply that lasts longest without counter-fours, which only put the loss off.
    fn longest_defence(&mut self, mode: Mode) -> Option<Square> {
        let defender = self.position.to_move();
        let replies = self.replies(|this| this.any_fours(100 * TIDYING_NODES).map(|(win, _)| win));
        let mut squares = replies.map_or(self.position.neighbourhood(), |replies| replies.squares);
        if squares.iter().next().is_none() {
            // Nothing helps, but a player would still stand in the way.
            squares |= self.position.squares(!defender, Threat::Five);
            squares |= self.position.squares(!defender, Threat::WinningFour);
        }
        let permitted: Vec<_> =
            squares.filter(|&reply| !self.position.is_forbidden(reply)).collect();
        let is_forced = self.position.can_make(!defender, Threat::Five);
        let longest = permitted.into_iter().max_by_key(|&reply| {
            let is_delay = !is_forced && self.position.makes(defender, Threat::Four, reply);
            (!is_delay, self.after(reply, |this| this.known_win(mode)).map(|(_, plies)| plies))
        });
        longest.or_else(|| {
            let mut others = self.position.neighbourhood().chain(self.position.empty_squares());
            others.find(|&reply| !self.position.is_forbidden(reply))
        })
    }
}
