//! Principal-variation search, step by step.

use super::Score;
use super::doubt::Fate;
use super::fours::Win;
use super::ordering::{Candidate, MovePicker, Plan};
use super::parameters::{Depth, MAX_PLY, PLY};
use super::table::{Bound, Entry};
use super::worker::Worker;
use crate::eval::MAX_VALUE;
use crate::position::{Square, Threat};
use std::ops::ControlFlow::{self, Break, Continue};

/// What is expected of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// An exact score: the node is on the principal variation.
    Principal,
    /// Some move will reach beta.
    Cut,
    /// No move will pass alpha.
    All,
}

/// The question put to one position: what is its score, if that lies between alpha and beta?
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub alpha: Score,
    pub beta: Score,
    pub depth: Depth,
    pub kind: Kind,
}

impl Node {
    /// The same question, put to the position after a move.
    pub fn child(self, depth: Depth) -> Self {
        let kind = match self.kind {
            Kind::Principal => Kind::Principal,
            Kind::Cut => Kind::All,
            Kind::All => Kind::Cut,
        };
        Self { alpha: -self.beta, beta: -self.alpha, depth, kind }
    }

    /// Only asks whether a move passes alpha, and expects that it does not.
    fn scout(self, depth: Depth) -> Self {
        Self { alpha: -self.alpha - 1, beta: -self.alpha, depth, kind: Kind::Cut }
    }

    pub fn bound_of(self, score: Score) -> Bound {
        match score {
            _ if score >= self.beta => Bound::Lower,
            _ if score <= self.alpha => Bound::Upper,
            _ => Bound::Exact,
        }
    }
}

/// A step either settles the node with a score or lets the search go on.
pub type Step<T = ()> = ControlFlow<Score, T>;

/// How many early failures a cut-off holds against their history.
const REMEMBERED_FAILURES: usize = 8;

impl Worker<'_> {
    pub fn search(&mut self, node: Node) -> Score {
        let (Break(score) | Continue(score)) = self.take_steps(node);
        score
    }

    fn take_steps(&mut self, mut node: Node) -> Step<Score> {
        self.frame().line.clear();
        self.end_if_decided(&mut node)?;
        self.answer_four(node)?;
        let entry = self.consult_table(node)?;
        self.trust_shallower_search(node, entry)?;
        self.evaluate(entry);
        if node.depth <= 0 {
            let score = self.settle_leaf(node, entry);
            return Break(self.uphold_proof(entry, score));
        }
        let entry = self.seek_fours(node, entry)?;
        self.prune_by_evaluation(node, entry)?;
        self.glance_at_fours(node, entry)?;
        let plan = self.plan_moves(&mut node, entry)?;
        let (score, best) = self.try_moves(node, plan);
        self.learn_from(node, score);
        let score = self.temper_cut_off(node, score);
        self.remember(node, score, best);
        Continue(self.uphold_proof(entry, score))
    }

    /// Ends on a limit, a drawn board or an evident win, or where no five can come soon enough.
    fn end_if_decided(&mut self, node: &mut Node) -> Step {
        let ply = self.ply();
        if self.should_stop() || self.position.is_played_out() || ply >= MAX_PLY {
            return Break(Score(self.shared.job.contempt.draw_value(self.position.to_move())));
        }
        if let Some(win) = self.position.evident_win() {
            return Break(Score::win_in(ply + win.plies));
        }
        node.alpha = node.alpha.max(Score::loss_in(ply + 2));
        node.beta = node.beta.min(Score::win_in(ply + 3));
        if node.alpha >= node.beta { Break(node.alpha) } else { Continue(()) }
    }

    /// A four leaves no choice, so it needs neither the table nor an evaluation.
    fn answer_four(&mut self, mut node: Node) -> Step {
        if !self.position.can_make(!self.position.to_move(), Threat::Five) {
            return Continue(());
        }
        let (ply, alpha) = (self.ply(), node.alpha);
        self.frames[ply].evaluation = -self.frames[ply - 1].evaluation;
        let depth = node.depth - PLY + self.forced_extension();
        let (mut best, mut best_block) = (Score::loss_in(ply + 2), None);
        for block in self.position.blocks().iter() {
            if best < node.beta && !self.position.is_forbidden(block) {
                self.shared.table.prefetch(self.position.hash_after(block));
                let score = -self.after(block, |worker| worker.search(node.child(depth)));
                if score > best {
                    (best, best_block, node.alpha) = (score, Some(block), node.alpha.max(score));
                    self.extend_line(block);
                }
            }
        }
        // Caro has several blocks, and the next search must know which one wins.
        if let Some(square) = best_block.filter(|_| best.is_win() && best > alpha && !self.stopped)
        {
            self.shared.table.store(self.position.hash(), ply, Win { square, score: best }.into());
        }
        Break(best)
    }

    pub fn consult_table(&self, node: Node) -> Step<Option<Entry>> {
        let entry = self.shared.table.probe(self.position.hash(), self.ply());
        match entry {
            Some(entry)
                if node.kind != Kind::Principal
                    && (entry.depth >= node.depth || entry.is_proof())
                    && (entry.is_at_least(node.beta) || entry.is_at_most(node.alpha)) =>
            {
                Break(entry.score)
            }
            _ => Continue(entry),
        }
    }

    /// The stored proof's score and move, if the search fell short of them.
    fn uphold_proof(&mut self, entry: Option<Entry>, score: Score) -> Score {
        let Some(proof) = entry.filter(|entry| entry.overrules(score)) else { return score };
        let line = &mut self.frame().line;
        line.clear();
        line.extend(proof.best);
        proof.score
    }

    /// The best score, and the move that made it if it passed alpha.
    pub fn try_moves(&mut self, mut node: Node, plan: Plan) -> (Score, Option<Square>) {
        let (ply, is_root) = (self.ply(), self.ply() == 0);
        let defences =
            if is_root && self.can_win_at_once() { None } else { self.position.defences() };
        // Moves that are no defence are never tried, so their loss is counted in advance.
        let mut best_score = match &defences {
            _ if is_root => -Score::INFINITE,
            Some(defences) => Score::loss_in(ply + defences.plies_to_loss),
            None => Score::loss_in(ply + 2),
        };
        let mut picker =
            MovePicker::new(self, node.depth, plan, defences.as_ref().map(|all| &all.squares));
        let mut failures = [Square::default(); REMEMBERED_FAILURES];
        let (mut best_move, mut failed) = (None, 0);

        while let Some(candidate) = self.next_move(node, &mut picker, best_score.is_loss()) {
            if failed > 0
                && let Some(score) = self.settled_by_another(node, plan)
            {
                return (score, None);
            }
            let (_claim, nodes_before) = (self.claim(node, candidate), self.nodes);
            let score = self.try_move(node, plan, candidate);
            if self.stopped {
                return (Score::EVEN, None);
            }
            if is_root {
                self.root.efforts[candidate.square] += self.nodes - nodes_before;
            } else {
                self.learn_lesson(node, candidate, score > node.alpha);
            }
            best_score = best_score.max(score);
            if score > node.alpha {
                best_move = Some(candidate.square);
                self.note_best_move(node, candidate.square, score);
                if score >= node.beta {
                    self.note_cut_off(node, candidate.square, &failures[..failed]);
                    break;
                }
                node.alpha = score;
            }
            if let Some(failure) = failures.get_mut(failed) {
                (*failure, failed) = (candidate.square, failed + 1);
            }
        }
        (best_score, best_move)
    }

    /// The next move that is worth a search. Those that other threads are searching come last.
    fn next_move(
        &mut self,
        node: Node,
        picker: &mut MovePicker,
        all_lose: bool,
    ) -> Option<Candidate> {
        // While every move loses, nothing is left out: a skipped move could be the one that holds.
        // Only the root comes here with an evident win or a four to block. The policy has seen neither.
        let may_prune = !all_lose && (self.ply() > 0 || self.position.needs_evaluation());
        while let Some(candidate) = picker.next(self, all_lose) {
            match if may_prune { self.fate(node, candidate) } else { Fate::Searched } {
                Fate::Searched if self.is_claimed(node, candidate) => {
                    picker.postponed.push_back(candidate)
                }
                Fate::Searched => return Some(candidate),
                Fate::Pruned => {}
                Fate::PrunedWithTheRest => break,
            }
        }
        picker.postponed.pop_front()
    }

    /// Searches one move: the first in full, the others cheaply until they show promise.
    fn try_move(&mut self, node: Node, plan: Plan, candidate: Candidate) -> Score {
        let square = candidate.square;
        if self.position.makes(self.position.to_move(), Threat::Five, square) {
            let ply = self.ply();
            self.frames[ply + 1].line.clear();
            return Score::win_in(ply + 1);
        }
        self.shared.table.prefetch(self.position.hash_after(square));
        let depth = node.depth - PLY + self.extension(plan, candidate);
        if candidate.earlier == 0 {
            return -self.after(square, |worker| worker.search(node.child(depth)));
        }
        let reduced = depth - self.reduction(node, candidate);
        self.after(square, |worker| {
            let mut score = -worker.search(node.scout(reduced));
            if score > node.alpha && reduced < depth && !score.is_win() {
                let depth = worker.second_depth(node, depth, score);
                score = -worker.search(Node { kind: Kind::All, ..node.scout(depth) });
            }
            if score > node.alpha && node.kind == Kind::Principal {
                score = worker.exact_score(node.child(depth), square, score);
            }
            score
        })
    }

    /// The score of the move just made on `square`, which has passed alpha with `at_least`. At the
    /// root that is enough to be played, if time runs out here.
    fn exact_score(&mut self, child: Node, square: Square, at_least: Score) -> Score {
        let is_in_time = !self.stopped;
        let score = -self.search(child);
        if self.ply() == 1 && is_in_time && self.stopped {
            self.root.best = Some((at_least, vec![square]));
        }
        score
    }

    fn can_win_at_once(&self) -> bool {
        self.position.can_make(self.position.to_move(), Threat::Five)
    }

    fn note_best_move(&mut self, node: Node, square: Square, score: Score) {
        if node.kind == Kind::Principal {
            self.extend_line(square);
        }
        if self.ply() == 0 {
            let (best_score, line) = self.root.best.get_or_insert_default();
            *best_score = score;
            line.clone_from(&self.frames[0].line);
        }
    }

    fn note_cut_off(&mut self, node: Node, square: Square, failures: &[Square]) {
        self.frame().killer = Some(square);
        self.history.note_cut_off(&self.position, self.parameters(), node.depth, square, failures);
    }

    /// Corrects later evaluations, if the score shows that this one was wrong.
    fn learn_from(&mut self, node: Node, score: Score) {
        let error = score.0 - self.frame().evaluation.0;
        let is_certain = match node.bound_of(score) {
            Bound::Lower => error > 0,
            Bound::Upper => error < 0,
            Bound::Exact => true,
        };
        if is_certain && !self.stopped {
            self.shared.corrections.note_error(
                self.frame().likeness,
                self.parameters(),
                node.depth,
                error,
            );
        }
    }

    /// Spares a later visit the network, with a bound that says nothing.
    pub fn remember_evaluation(&mut self) {
        let (score, evaluation) = (Score(-MAX_VALUE), self.frame().network);
        let entry = Entry { score, bound: Bound::Lower, depth: 0, evaluation, best: None };
        self.shared.table.store(self.position.hash(), self.ply(), entry);
    }

    pub fn remember(&mut self, node: Node, score: Score, best: Option<Square>) {
        if !self.stopped {
            let (bound, evaluation) = (node.bound_of(score), self.frame().network);
            let entry = Entry { score, bound, depth: node.depth.max(0), evaluation, best };
            self.shared.table.store(self.position.hash(), self.ply(), entry);
        }
    }
}
