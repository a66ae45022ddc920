//! Whether a move stops the opponent's win.
//!
//! A block threatens nothing, so to the search any four ends a win by threats. But it defends only
//! if, once it is blocked, the threat is gone or can be met.

use super::budget::Budget;
use super::puzzle::{Finding, Mode, Puzzle};
use super::solver::Solver;
use crate::position::Threat;
use std::collections::HashMap;

/// All its findings are the attacker's.
pub struct Defence<'a> {
    solver: &'a mut Solver,
    budget: &'a Budget<'a>,
    /// The work pauses when the budget has spent this much.
    until: u64,
    /// What is settled of positions after a block.
    known: HashMap<u64, Finding>,
}

impl<'a> Defence<'a> {
    pub fn new(solver: &'a mut Solver, budget: &'a Budget) -> Self {
        Self { solver, budget, until: 0, known: HashMap::new() }
    }

    /// Whether the attacker, to move after the defender's try, wins as far as `nodes` can tell.
    pub fn judge(&mut self, puzzle: &Puzzle, nodes: u64) -> Finding {
        self.until = self.budget.spent().saturating_add(nodes);
        self.after(puzzle)
    }

    fn after(&mut self, puzzle: &Puzzle) -> Finding {
        let finding = self.settle(puzzle);
        if finding != Finding::None || puzzle.mode == Mode::Any {
            return finding;
        }
        let mut position = puzzle.position();
        if !position.can_make(!puzzle.to_move, Threat::Five) {
            return finding;
        }
        let blocks = position.blocks().filter(|&block| !position.is_forbidden(block));
        let mut findings = blocks.map(|block| self.after_block(&puzzle.after(block.into())));
        findings.find(|&finding| finding != Finding::None).unwrap_or(Finding::None)
    }

    fn after_block(&mut self, puzzle: &Puzzle) -> Finding {
        let (position, defender) = (puzzle.position(), puzzle.to_move);
        if let Some(&finding) = self.known.get(&position.hash()) {
            return finding;
        }
        let mut moves = puzzle.permitted_moves();
        if position.can_make(defender, Threat::Five) || moves.is_empty() {
            return Finding::None;
        }
        let mut finding = self.settle(&Puzzle { to_move: !defender, ..puzzle.clone() });
        if finding == Finding::Win {
            moves.sort_by_key(|&point| position.makes(defender, Threat::Four, point.into()));
            let mut findings = moves.into_iter().map(|point| {
                self.budget.count();
                self.after(&puzzle.after(point))
            });
            finding = findings.find(|&finding| finding != Finding::Win).unwrap_or(Finding::Win);
        }
        if finding != Finding::Unknown {
            self.known.insert(position.hash(), finding);
        }
        finding
    }

    fn settle(&mut self, puzzle: &Puzzle) -> Finding {
        match self.until.saturating_sub(self.budget.spent()) {
            nodes if nodes == 0 || self.budget.is_out() => Finding::Unknown,
            nodes => self.solver.settle(puzzle, puzzle.to_move, self.budget, nodes),
        }
    }
}
