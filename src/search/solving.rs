//! The solver in play. It finds wins that the search prunes because the network misjudges them: our
//! own, and the opponent's after the move that is to be played.
//!
//! The solver only suggests the attacker's moves. Each win is played out here against every reply,
//! so that its length is exact and the table holds each step, as for any other announced win.

use super::fours::Win;
use super::table::{Bound, Entry};
use super::worker::Worker;
use super::{Limits, Line, Score};
use crate::eval::{Evaluation, MAX_VALUE, Spread};
use crate::position::{Square, Threat};
use crate::solve::{Budget, Solver};

/// The solver, and the nodes that this search has given it for our win and for the opponent's.
pub struct Adviser<'a> {
    solver: &'a mut Solver,
    nodes: [u64; 2],
}

impl<'a> Adviser<'a> {
    pub fn new(solver: &'a mut Solver) -> Self {
        Self { solver, nodes: [0; 2] }
    }
}

impl Worker<'_> {
    /// Gives the solver its share of the nodes so far, and puts what it proves into the table. Returns
    /// a win of ours, which scores as no proof if time ran out while it was played out.
    pub fn consult_solver(&mut self, adviser: &mut Adviser, best: &Line) -> Option<Line> {
        if best.score.is_proof() {
            return None;
        }
        let Adviser { solver, nodes: [ours, theirs] } = adviser;
        let tuned = self.parameters();
        let nodes = self.take_share(ours, tuned.solver_attack_share, best.score);
        let win = nodes.and_then(|nodes| self.ask(solver, nodes));
        if let Some(square) = win.filter(|&square| !self.root.barred.contains(square)) {
            let score =
                self.prove_move(solver, square).or(self.stopped.then_some(Score(MAX_VALUE)));
            return Some(Line::new(best.depth, score?, vec![square.into()]));
        }
        let nodes = self.take_share(theirs, tuned.solver_defence_share, -best.score)?;
        self.after(best.moves[0].into(), |worker| {
            let square = worker.ask(solver, nodes)?;
            worker.prove_move(solver, square)
        });
        None
    }

    /// What has not been `given` of the `share` of a side with this `score`, if that is worth a start.
    fn take_share(&self, given: &mut u64, share: i32, score: Score) -> Option<u64> {
        let tuned = self.parameters();
        let lead = (score.0 - tuned.solver_lead).max(0);
        let share = (share + lead * tuned.solver_share_per_lead / 100).min(tuned.most_solver_share);
        let due = (self.nodes * share as u64 / 256).saturating_sub(*given);
        if self.stopped || due < tuned.least_solver_nodes as u64 {
            return None;
        }
        *given += due;
        Some(due)
    }

    /// The solver's winning move for the side to move, if `nodes` are enough to find one.
    fn ask(&mut self, solver: &mut Solver, nodes: u64) -> Option<Square> {
        let (job, nodes) = (self.shared.job, Some(nodes.min(self.nodes_left())));
        let limits = Limits { nodes, turn: self.shared.clock.deadline(), ..job.limits };
        let budget = Budget::new(limits, job.stop);
        let square = solver.advise(&mut self.position, &mut self.evaluator, &budget);
        self.nodes += budget.spent();
        self.poll();
        square
    }

    /// The score of the side to move, which should have a win.
    fn prove_win(&mut self, solver: &mut Solver) -> Option<Score> {
        if let Some(score) = self.proofs().map(|(score, _)| score).max().or_else(|| self.glance()) {
            return Some(score);
        }
        let square = self.ask(solver, self.parameters().solver_step_nodes as u64)?;
        self.prove_move(solver, square)
    }

    fn prove_move(&mut self, solver: &mut Solver, square: Square) -> Option<Score> {
        if self.position.is_forbidden(square) {
            return None;
        }
        let score = self.after(square, |worker| worker.beat_every_reply(solver))?;
        self.shared.table.store(self.position.hash(), self.ply(), Win { square, score }.into());
        Some(score)
    }

    /// The attacker's score, if it wins whatever the side to move does.
    fn beat_every_reply(&mut self, solver: &mut Solver) -> Option<Score> {
        let (ply, us) = (self.ply(), self.position.to_move());
        if self.should_stop()
            || self.position.can_make(us, Threat::Five)
            || self.position.is_played_out()
        {
            return None;
        }
        let (replies, mut slowest) = match self.position.defences() {
            Some(defences) => (defences.squares, Score::win_in(ply + defences.plies_to_loss)),
            None => (self.position.empty_squares(), Score::win_in(ply + 2)),
        };
        for reply in replies.iter() {
            if !self.position.is_forbidden(reply) {
                slowest = slowest.min(self.after(reply, |worker| worker.prove_win(solver))?);
            }
        }
        let evaluation = Evaluation { value: -MAX_VALUE, spread: Spread::default() };
        let loss = Entry { score: -slowest, bound: Bound::Upper, depth: 0, evaluation, best: None };
        self.shared.table.store(self.position.hash(), ply, loss);
        Some(slowest)
    }
}
