//! Where the search spends less than its depth, and where more.
//!
//! None of this may invent a five: a guess never yields a proven score, and never answers a
//! question about one.

use super::Score;
use super::node::{Kind, Node, Step};
use super::ordering::{Candidate, Force, Plan};
use super::parameters::{Depth, FULL_DEFICIT, FULL_LEAD, FULL_SURPRISE, NO_SURPRISE, PLY};
use super::table::Entry;
use super::worker::Worker;
use crate::eval::Spread;
use std::ops::ControlFlow::{Break, Continue};

impl Worker<'_> {
    /// Takes the word of a shallower search that ended far outside the window.
    pub fn trust_shallower_search(&self, node: Node, entry: Option<Entry>) -> Step {
        let Some(entry) = entry.filter(|entry| entry.depth > 0 && self.may_guess(node)) else {
            return Continue(());
        };
        let tuned = self.parameters();
        let lack = (node.depth - entry.depth).max(0);
        let margin = tuned.shallow_margin + tuned.shallow_margin_per_ply * lack / PLY;
        let margin = entry.evaluation.spread.scale(margin);
        let is_clear =
            entry.is_at_least(node.beta + margin) || entry.is_at_most(node.alpha - margin);
        if is_clear { Break(entry.score) } else { Continue(()) }
    }

    /// Gives up on a node whose evaluation is far outside the window.
    pub fn prune_by_evaluation(&mut self, node: Node, entry: Option<Entry>) -> Step {
        if !self.may_guess(node) {
            return Continue(());
        }
        let evaluation = self.frame().evaluation;
        let outlook = entry
            .filter(|entry| entry.is_at_least(evaluation) || entry.is_at_most(evaluation))
            .map(|entry| entry.score)
            .filter(|score| !score.is_proof())
            .unwrap_or(evaluation);

        let tuned = self.parameters();
        let razor_margin =
            tuned.razor_margin + self.spread().scale(tuned.razor_margin_per_ply * node.depth / PLY);
        if outlook + razor_margin < node.alpha {
            let score = self.settle_leaf(Node { depth: 0, ..node }, entry);
            return Break(if score.is_proof() { score } else { outlook });
        }
        let futility_margin = tuned.futility_margin
            + tuned.futility_margin_per_ply * node.depth / PLY
            + tuned.futility_per_lead * node.beta.0.abs().min(FULL_LEAD) / 100
            - i32::from(self.is_improving()) * tuned.futility_improving;
        let threat_margin = i32::from(self.position.is_threatened()) * tuned.futility_threatened;
        if outlook - self.spread().scale(futility_margin.max(0) + threat_margin) >= node.beta {
            if entry.is_none() {
                self.remember_evaluation();
            }
            // No search stands behind the evaluation, so only half of its lead is believed.
            return Break(Score(outlook.0.midpoint(node.beta.0)));
        }
        Continue(())
    }

    /// Moves a score above beta towards it: the lead that a shallow search finds is partly noise.
    pub fn temper_cut_off(&self, node: Node, score: Score) -> Score {
        if score <= node.beta || score.is_proof() || !self.may_guess(node) {
            return score;
        }
        let lead = score.0 - node.beta.0;
        node.beta + lead * node.depth / (node.depth + self.parameters().half_believed_depth)
    }

    /// Decides what depth the node deserves, and what its hash move does.
    pub fn plan_moves(&mut self, node: &mut Node, entry: Option<Entry>) -> Step<Plan> {
        let hash_move = entry.and_then(|entry| entry.best);
        let mut plan = Plan { hash_move, hash_move_extension: 0, without: None };
        if self.parameters().selective {
            if node.kind != Kind::Principal && node.depth > PLY {
                let deficit = self.deficit(*node).clamp(0, FULL_DEFICIT);
                node.depth += deficit * self.parameters().deficit_extension / FULL_DEFICIT;
            }
            if node.depth > self.parameters().calm_depth {
                node.depth += self.spread().steps().min(0) * self.parameters().calm_reduction;
            }
            match entry.filter(|_| hash_move.is_some()) {
                Some(entry) => plan.hash_move_extension = self.singular_extension(*node, entry)?,
                None if node.depth > 3 * PLY => {
                    node.depth -= self.parameters().unexplored_reduction
                }
                None => {}
            }
        }
        Continue(plan)
    }

    /// Extends a hash move that is far better than all others. If another move reaches beta
    /// too, the node is as good as cut.
    fn singular_extension(&mut self, node: Node, entry: Entry) -> Step<Depth> {
        let is_trusted = entry.is_at_least(entry.score) && entry.depth >= node.depth - 3 * PLY;
        if node.depth < self.parameters().singular_depth || !is_trusted || entry.score.is_proof() {
            return Continue(0);
        }
        let beta = entry.score - self.parameters().singular_margin_per_ply * node.depth / PLY;
        let test = Node { alpha: beta - 1, beta, depth: node.depth / 2, kind: Kind::All };
        let others = Plan { hash_move: None, hash_move_extension: 0, without: entry.best };
        match self.try_moves(test, others).0 {
            score if score < beta => Continue(self.parameters().singular_extension),
            _ if beta >= node.beta && self.may_guess(node) => Break(beta),
            _ => Continue(0),
        }
    }

    pub fn forced_extension(&self) -> Depth {
        if self.parameters().selective { self.parameters().forced_extension } else { 0 }
    }

    /// Open threes and their answers leave few choices, so they cost less than a ply.
    pub fn extension(&self, plan: Plan, candidate: Candidate) -> Depth {
        let Candidate { square, force, defends, .. } = candidate;
        let tuned = self.parameters();
        let singular = if plan.hash_move == Some(square) { plan.hash_move_extension } else { 0 };
        let by_threat = match force {
            _ if !tuned.selective => 0,
            Force::Three | Force::Quiet if defends => tuned.defence_extension,
            Force::Three => tuned.three_extension,
            Force::Four if defends => tuned.delaying_extension,
            Force::Four | Force::Quiet => 0,
        };
        // Short of a whole ply, so that every line ends.
        (singular + by_threat).min(PLY - 1)
    }

    /// How much shallower a later move is searched at first.
    pub fn reduction(&self, node: Node, candidate: Candidate) -> Depth {
        let Candidate { earlier, gap, force, defends, .. } = candidate;
        let tuned = self.parameters();
        if !tuned.selective {
            return 0;
        }
        let lateness =
            tuned.late_reduction * log2(1 + earlier as i32) + tuned.gap_reduction * gap / 16;
        let by_order = lateness * log2(1 + node.depth / PLY) / 256;
        let by_kind = match node.kind {
            Kind::Principal if self.ply() == 0 => -tuned.principal_relief - tuned.root_relief,
            Kind::Principal => -tuned.principal_relief,
            Kind::Cut => tuned.cut_node_reduction,
            Kind::All => 0,
        };
        let by_threat = match (defends, force) {
            (true, Force::Four) => tuned.delaying_reduction,
            (true, _) => -tuned.defence_relief,
            (false, Force::Four | Force::Three) => -tuned.forcing_relief,
            (false, Force::Quiet) => 0,
        };
        let deficit = self.deficit(node).clamp(-FULL_DEFICIT, FULL_DEFICIT);
        let by_score = deficit * tuned.deficit_reduction / FULL_DEFICIT;
        let by_spread = self.spread().steps() * tuned.spread_reduction;
        (by_order + by_kind + by_threat + by_score + by_spread).max(0)
    }

    /// The depth at which to search a move again, whose reduced search passed alpha with `score`.
    pub fn second_depth(&self, node: Node, depth: Depth, score: Score) -> Depth {
        let surprise = (score.0 - node.alpha.0).min(FULL_SURPRISE) - NO_SURPRISE;
        let extension =
            self.parameters().surprise_extension * surprise / (FULL_SURPRISE - NO_SURPRISE);
        (depth + extension).min(node.depth - 1)
    }

    /// Whether an estimate may stand for the node's score.
    fn may_guess(&self, node: Node) -> bool {
        self.parameters().selective && node.kind != Kind::Principal && !node.beta.is_proof()
    }

    /// How far the node's evaluation is below alpha.
    pub fn deficit(&self, node: Node) -> i32 {
        node.alpha.0 - self.frames[self.ply()].evaluation.0
    }

    pub fn spread(&self) -> Spread {
        self.frames[self.ply()].network.spread
    }

    fn is_improving(&self) -> bool {
        let ply = self.ply();
        ply >= 2 && self.frames[ply].evaluation > self.frames[ply - 2].evaluation
    }
}

/// The logarithm in 16ths, straight between powers of two.
pub fn log2(number: i32) -> i32 {
    let whole = number.ilog2() as i32;
    16 * whole + ((16 * number) >> whole) - 16
}

const _: () = assert!(Score::LEAST_WIN.0 > crate::eval::MAX_VALUE + 10_000);
