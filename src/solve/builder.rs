//! Writing a win out as a plan. The checker says which replies need an answer, and a guide
//! supplies each one, so a plan that is finished has been checked.

use super::budget::Budget;
use super::check::Checker;
use super::fours::Tactician;
use super::plan::{PlanId, Strategy, WinningPlan};
use super::puzzle::{Finding, Mode, Puzzle};
use super::solver::Solver;
use crate::game::{Color, Point};
use crate::position::{Position, Square, Threat};
use std::cmp::Reverse;

/// Knows how to go on from a position in which the attacker is to move.
pub trait Guide {
    fn win(&mut self, builder: &mut Builder) -> Option<PlanId>;

    /// Likewise after a pass, which need not be answered.
    fn threat(&mut self, builder: &mut Builder) -> Option<PlanId>;

    /// The replies to the attack just made that are likeliest to hold, and so are answered first.
    fn toughest_replies(&mut self, _: &Builder) -> Vec<Point> {
        Vec::new()
    }
}

pub struct Builder<'a> {
    pub strategy: Strategy,
    solver: &'a mut Solver,
    budget: &'a Budget<'a>,
    position: Position,
    checker: Checker,
    attacker: Color,
}

impl<'a> Builder<'a> {
    /// For wins of the side that is to move in `puzzle`.
    pub fn new(solver: &'a mut Solver, puzzle: &Puzzle, budget: &'a Budget) -> Self {
        solver.prepare(puzzle);
        let (position, attacker) = (puzzle.position(), puzzle.to_move);
        let checker = Checker::new(&puzzle.board, puzzle.rule, attacker);
        Self { strategy: Strategy::default(), solver, budget, position, checker, attacker }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn is_out(&self) -> bool {
        self.budget.is_out()
    }

    pub fn checker(&self) -> &Checker {
        &self.checker
    }

    pub fn after<T>(&mut self, point: Point, look: impl FnOnce(&mut Self) -> T) -> T {
        let color = self.position.to_move();
        self.position.play(point.into());
        self.checker.place(point, color);
        let seen = look(self);
        self.checker.lift(point, color);
        self.position.undo();
        seen
    }

    pub fn after_pass<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        self.position.pass();
        let seen = look(self);
        self.position.pass();
        seen
    }

    /// Whether `plan` wins from here.
    pub fn works(&mut self, plan: PlanId) -> bool {
        self.checker.check(&self.strategy, plan).is_ok()
    }

    /// The move of a win that is known already, or that the solver finds within `nodes`.
    pub fn winning_move(&mut self, mode: Mode, nodes: u64) -> Option<Point> {
        let Self { solver, position, budget, attacker, .. } = self;
        let known = solver.known_win(position, mode, budget).or_else(|| {
            let is_won = nodes > 0
                && solver.settle(&Puzzle::of(position, mode), *attacker, budget, nodes)
                    == Finding::Win;
            is_won.then(|| solver.known_win(position, mode, budget))?
        });
        known.map(Point::from)
    }

    /// The first move of a short win by fours, if `nodes` are enough to find one.
    pub fn winning_four(&mut self, nodes: u64) -> Option<Point> {
        let seek = |tactician: &mut Tactician| {
            let shortest = tactician.shortest_fours(nodes).ok().map(|(win, _)| win);
            shortest.or_else(|| tactician.noted_fours())
        };
        self.solver.tactics(&mut self.position, self.budget, seek).map(|win| win.square.into())
    }

    /// A plan that starts with `attack`, if the guide can answer every reply that matters.
    pub fn plan(&mut self, attack: Point, guide: &mut impl Guide) -> Option<PlanId> {
        let mut plan = WinningPlan::new(attack);
        if !self.position.makes(self.attacker, Threat::Five, attack.into()) {
            self.after(attack, |this| this.answer_replies(&mut plan, guide))?;
        }
        // Most counter-fours change nothing once they are blocked. The checker finds the others.
        loop {
            let id = self.strategy.add(plan.clone());
            let Err(flaw) = self.checker.check(&self.strategy, id) else { return Some(id) };
            let reply = (*flaw.line.get(1)?).filter(|&reply| plan.answer_to(reply).is_none())?;
            let answer = self.after(attack, |this| this.after(reply, |this| guide.win(this)))?;
            plan.answer(reply, answer);
        }
    }

    /// Answers each reply that stops the threat, counter-fours aside.
    fn answer_replies(&mut self, plan: &mut WinningPlan, guide: &mut impl Guide) -> Option<()> {
        let (attacker, defender) = (self.attacker, !self.attacker);
        if self.position.can_make(defender, Threat::Five) || self.budget.is_out() {
            return None;
        }
        let is_four = self.position.can_make(attacker, Threat::Five);
        let toughest = guide.toughest_replies(self);
        if !is_four {
            plan.threat = self.after_pass(|this| guide.threat(this));
        }
        let mut replies = self.checker.replies(&self.strategy, plan).ok()?;
        replies.sort_by_cached_key(|&reply| {
            let rank = toughest.iter().position(|&tough| tough == reply).unwrap_or(usize::MAX);
            (rank, Reverse(self.position.tuple_score(reply.into())))
        });
        for reply in replies {
            let square = Square::from(reply);
            let is_counter_four = !is_four && self.position.makes(defender, Threat::Four, square);
            if is_counter_four || self.position.is_forbidden(square) {
                continue;
            }
            let answer = self.after(reply, |this| {
                let is_beaten = this.position.can_make(attacker, Threat::Five)
                    || plan.threat.is_some_and(|threat| this.works(threat));
                if is_beaten { Some(None) } else { guide.win(this).map(Some) }
            })?;
            answer.into_iter().for_each(|answer| plan.answer(reply, answer));
        }
        Some(())
    }
}
