//! A whole proof: the solver's win written out as plans, small enough to be shown as a tree.

use super::budget::Budget;
use super::builder::{Builder, Guide};
use super::check::Checker;
use super::plan::{PlanId, Strategy};
use super::puzzle::{Mode, Puzzle};
use super::solver::Solver;
use crate::game::{Board, Color, Point, Rule};
use anyhow::{Context, Result, ensure};
use std::collections::HashMap;

/// Nodes for finding what a quiet move threatens. Without that, every reply is listed.
const THREAT_NODES: u64 = 200_000;

/// The claim that `attacker`, to move, wins by a plan.
pub struct Proof {
    pub board: Board,
    pub rule: Rule,
    pub attacker: Color,
    pub strategy: Strategy,
    pub plan: PlanId,
}

impl Proof {
    /// The most moves in a proof's tree, which repeats a plan wherever it serves.
    pub const MOST_MOVES: u64 = 1_000_000;

    /// The most plies that the win takes, or else an error with a line in which it fails.
    pub fn check(&self, name: impl Fn(Point) -> String) -> Result<u16> {
        let mut checker = Checker::new(&self.board, self.rule, self.attacker);
        checker.check(&self.strategy, self.plan).map_err(|flaw| flaw.explain(self.attacker, name))
    }
}

impl Solver {
    /// The proof of a puzzle that is won, unless it is too large or the budget runs out first.
    pub fn prove(&mut self, puzzle: &Puzzle, budget: &Budget) -> Result<Proof> {
        self.prove_within(puzzle, budget, Proof::MOST_MOVES)
    }

    pub(super) fn prove_within(
        &mut self,
        puzzle: &Puzzle,
        budget: &Budget,
        most_moves: u64,
    ) -> Result<Proof> {
        let mut builder = Builder::new(self, puzzle, budget);
        let mut guide = SolverGuide::new(puzzle.mode, most_moves);
        let plan = guide.win(&mut builder);
        ensure!(!guide.is_too_large, "its tree is over the limit of {most_moves} moves");
        let plan = plan.context("it was stopped")?;
        let Puzzle { board, rule, to_move: attacker, .. } = puzzle.clone();
        Ok(Proof { board, rule, attacker, strategy: builder.strategy, plan })
    }
}

/// A guide that follows what the solver has proved.
pub(super) struct SolverGuide {
    mode: Mode,
    plans: HashMap<u64, PlanId>,
    /// The moves in the tree of each plan so far.
    sizes: HashMap<PlanId, u64>,
    /// The moves in the trees that are finished, and wait for the plans that lead to them.
    moves: u64,
    most_moves: u64,
    is_too_large: bool,
}

impl SolverGuide {
    pub fn new(mode: Mode, most_moves: u64) -> Self {
        let (plans, sizes) = Default::default();
        Self { mode, plans, sizes, moves: 0, most_moves, is_too_large: false }
    }

    fn known_win(&self, builder: &mut Builder) -> Option<Point> {
        builder.winning_move(self.mode, 0).or_else(|| builder.winning_four(THREAT_NODES))
    }

    fn new_plan(&mut self, builder: &mut Builder) -> Option<PlanId> {
        // A reply that the search took for irrelevant loses to fours, of which it made no note.
        let attack =
            self.known_win(builder).or_else(|| builder.winning_move(self.mode, u64::MAX))?;
        let plan = builder.plan(attack, self)?;
        let below: u64 = builder.strategy[plan].sequels().map(|next| 1 + self.sizes[&next]).sum();
        // A line that has no sequel is played out to its five.
        self.sizes.insert(plan, 1 + below.max(2));
        self.plans.insert(builder.position().hash(), plan);
        Some(plan)
    }
}

impl Guide for SolverGuide {
    fn win(&mut self, builder: &mut Builder) -> Option<PlanId> {
        if self.is_too_large {
            return None;
        }
        let (earlier, known) = (self.moves, self.plans.get(&builder.position().hash()).copied());
        let plan = known.or_else(|| self.new_plan(builder));
        self.moves = earlier + plan.map_or(0, |plan| self.sizes[&plan]);
        self.is_too_large |= self.moves > self.most_moves;
        plan
    }

    fn threat(&mut self, builder: &mut Builder) -> Option<PlanId> {
        self.known_win(builder).or_else(|| builder.winning_move(self.mode, THREAT_NODES))?;
        self.win(builder)
    }
}
