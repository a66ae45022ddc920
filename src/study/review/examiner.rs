//! The search and the solver, as a judge of moves uses them.

use crate::engine::{Limits, Line, Score, Stop};
use crate::game::Point;
use crate::record::{Move, Variation};
use crate::solve::{Budget, Finding, Mode, Puzzle, Solver};
use crate::study::lines::{Analyst, Continuation, one_move_earlier};
use anyhow::{Result, ensure};

/// One table for all searches, whatever their length, so that proofs carry over.
const HASH_BYTES: u64 = 64 << 20;
const SOLVER_BYTES: usize = 64 << 20;
/// Enough for a brief review, and soon cleared for the next game.
const SMALL_HASH_BYTES: u64 = 8 << 20;

/// A search that is stopped fails, since its result would depend on when that was.
pub struct Examiner {
    pub analyst: Analyst,
    solver: Solver,
}

impl Examiner {
    pub fn new(threads: usize, stop: &Stop) -> Self {
        let mut analyst = Analyst::new(threads).with_hash_bytes(HASH_BYTES);
        analyst.stop = stop.clone();
        Self { analyst, solver: Solver::new(threads, SOLVER_BYTES) }
    }

    /// For brief reviews of many games, on one thread.
    pub fn small(stop: &Stop) -> Self {
        let Self { analyst, solver } = Self::new(1, stop);
        Self { analyst: analyst.with_hash_bytes(SMALL_HASH_BYTES), solver }
    }

    /// Makes the next answer what a new examiner's would be.
    pub fn forget(&mut self) {
        self.analyst.forget();
        self.solver.forget();
    }

    /// Puts a `question` to the solver.
    pub fn ask<T>(
        &mut self,
        limits: Limits,
        question: impl FnOnce(&mut Solver, &Budget) -> T,
    ) -> Result<T> {
        let answer = question(&mut self.solver, &Budget::new(limits, &self.analyst.stop));
        self.check_stop().map(|()| answer)
    }

    /// Whether the side to move wins.
    pub fn wins(&mut self, puzzle: &Puzzle, limits: Limits) -> Result<Finding> {
        self.ask(limits, |solver, budget| solver.settle(puzzle, puzzle.to_move, budget, u64::MAX))
    }

    /// Whether the opponent would win by threes and fours if the side to move passed.
    pub fn threat(&mut self, position: &Variation, limits: Limits) -> Result<Finding> {
        self.wins(&Puzzle { to_move: !position.to_move(), ..puzzle(position) }, limits)
    }

    /// Whether the opponent still wins by threes and fours after the move.
    pub fn outlasts(
        &mut self,
        position: &Variation,
        played: Move,
        limits: Limits,
    ) -> Result<Finding> {
        let Move::Stone(point) = played else { return self.threat(position, limits) };
        self.ask(limits, |solver, budget| solver.outlasts(&puzzle(position), point, budget))
    }

    /// What the last move is worth to its player, and the best reply to it.
    pub fn worth(&mut self, after: &Variation, limits: Limits) -> Result<(Score, Option<Move>)> {
        let (line, _) = self.best_other(after, None, limits)?;
        let score = line.as_ref().map_or(final_score(after), |line| line.score);
        Ok((one_move_earlier(score), line.map(|line| line.moves[0])))
    }

    /// The best line that does not start with `played`, if there is one, and the nodes it took.
    pub fn best_other(
        &mut self,
        position: &Variation,
        played: Option<Move>,
        limits: Limits,
    ) -> Result<(Option<Continuation>, u64)> {
        if position.is_over() {
            return Ok((None, 0));
        }
        let (excluded, mut nodes) = (played.and_then(Move::point), 0);
        let count = &mut |line: &Line| nodes = line.nodes;
        let lines = self.analyst.watch_lines(position, limits, 1, excluded.as_slice(), count)?;
        self.check_stop()?;
        let line = lines.into_iter().find(|line| Some(line.moves[0]) != played);
        let is_early = line.as_ref().is_none_or(|line| line.score.is_proof());
        Ok((line, limits.nodes.filter(|_| !is_early).unwrap_or(nodes)))
    }

    /// Whether the player who has just moved wins by threes and fours, whatever the reply.
    pub fn attack(&mut self, position: &Variation, limits: Limits) -> Result<Finding> {
        if position.is_over() {
            return Ok(Finding::None);
        }
        let (puzzle, attacker) = (&puzzle(position), !position.to_move());
        self.ask(limits, |solver, budget| solver.settle(puzzle, attacker, budget, u64::MAX))
    }

    /// The `favourite` reply, unless it loses to threes and fours where another holds.
    pub fn defence(&mut self, position: &Variation, favourite: Move, limits: Limits) -> Move {
        let budget = &Budget::new(limits, &self.analyst.stop);
        let (attacker, mut answered) = (!position.to_move(), position.clone());
        let loses = answered.play(favourite).is_ok()
            && !answered.is_over()
            && self.solver.settle(&puzzle(&answered), attacker, budget, u64::MAX) == Finding::Win;
        let defences: Vec<Point> =
            if loses { self.solver.defences(&puzzle(position), budget).found } else { Vec::new() };
        defences.first().map_or(favourite, |&point| point.into())
    }

    pub fn check_stop(&self) -> Result<()> {
        ensure!(!self.analyst.stop.is_raised(), "the search was stopped");
        Ok(())
    }
}

/// The question of a win by threes and fours.
pub fn puzzle(position: &Variation) -> Puzzle {
    let (board, rule) = (position.board().clone(), position.rule());
    Puzzle { board, rule, to_move: position.to_move(), mode: Mode::Vct }
}

/// What a finished game is worth to the side that would be to move.
pub fn final_score(game: &Variation) -> Score {
    match game.outcome().and_then(|outcome| outcome.winner()) {
        Some(winner) if winner == game.to_move() => Score::win_in(0),
        Some(_) => Score::loss_in(0),
        None => Score::EVEN,
    }
}
