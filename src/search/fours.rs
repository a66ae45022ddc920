//! Wins by consecutive fours (VCF). A new node glances at the likely ones, and the principal
//! variation goes through them all, so that none stays hidden behind the policy or a margin.

use super::Score;
use super::node::{Kind, Node, Step};
use super::parameters::{Depth, PLY};
use super::table::{Bound, Entry};
use super::worker::Worker;
use crate::eval::{Evaluation, MAX_VALUE, Spread};
use crate::position::{Square, SquareSet, Threat};
use std::ops::ControlFlow::{Break, Continue};

/// How many fours of a line may be unrelated to the four before them.
type Leeway = Depth;
const UNLIMITED: Leeway = 1 << 12;
/// Most wins are found by an early pass, and the last one misses none.
const PASSES: [Leeway; 3] = [0, 2, UNLIMITED];
/// Moves a position's hash to the table entry that holds the leeway with which it has no win.
const FAILURE_KEY: u64 = 0x6A09_E667_F3BC_C908;

/// A move that wins by force.
#[derive(Clone, Copy)]
pub struct Win {
    pub square: Square,
    pub score: Score,
}

/// Why no win was found, the most final reason first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Failure {
    Refuted,
    OutOfLeeway,
    OutOfNodes,
}

/// The line of fours so far, and what is left to spend on it.
#[derive(Clone, Copy)]
struct Chain {
    latest: Option<Square>,
    leeway: Leeway,
    node_limit: u64,
    /// A glance is too short to gain from the table.
    notes_failures: bool,
}

impl Worker<'_> {
    /// The score of a node with no depth left, and no four to answer.
    pub fn settle_leaf(&mut self, node: Node, entry: Option<Entry>) -> Score {
        let evaluation = self.frame().evaluation;
        // An entry that did not stop at its evaluation has already looked for the win.
        if entry.is_some_and(|entry| entry.is_at_most(Score::LEAST_WIN - 1)) {
            return evaluation;
        }
        if evaluation >= node.beta {
            if entry.is_none() {
                self.remember(node, evaluation, None);
            }
            return evaluation;
        }
        self.glance_and_learn().unwrap_or_else(|| {
            self.remember(Node { alpha: -Score::INFINITE, ..node }, evaluation, None);
            evaluation
        })
    }

    /// Looks for a quick win before any move is rated, since fours need no network.
    pub fn glance_at_fours(&mut self, node: Node, entry: Option<Entry>) -> Step {
        // Only a node that stopped at its evaluation leaves an entry without having looked.
        let is_new = entry.is_none_or(|entry| entry.bound == Bound::Lower && entry.best.is_none());
        match is_new.then(|| self.glance_and_learn()).flatten() {
            Some(win) if win >= node.beta => Break(win),
            _ => Continue(()),
        }
    }

    /// A glance at a node that has been evaluated. A win shows that the evaluation was too low.
    fn glance_and_learn(&mut self) -> Option<Score> {
        let (win, tuned) = (self.glance()?, self.parameters());
        self.shared.corrections.note_error(self.frame().likeness, tuned, 0, tuned.correction_win);
        Some(win)
    }

    /// The score of a win by fours that each follow from the last.
    pub fn glance(&mut self) -> Option<Score> {
        let node_limit = self.nodes + self.parameters().glance_nodes as u64;
        let chain = Chain { latest: None, leeway: 0, node_limit, notes_failures: false };
        let win = self.attack(chain).ok()?;
        self.history.note_win(&self.position, self.parameters(), win.square);
        Some(win.score)
    }

    /// Looks for any win by fours, for longer the more depth is left.
    pub fn seek_fours(&mut self, node: Node, entry: Option<Entry>) -> Step<Option<Entry>> {
        let parameters = self.parameters();
        let is_due = node.kind == Kind::Principal && node.depth >= parameters.four_depth;
        if !is_due || entry.is_some_and(|entry| entry.is_proof()) {
            return Continue(entry);
        }
        let doublings = (node.depth - parameters.four_depth) / (2 * PLY);
        let Some(win) = self.win_by_fours((parameters.four_nodes as u64) << doublings.min(32))
        else {
            return Continue(entry);
        };
        // Below beta, a faster win is still worth looking for.
        if win.score >= node.beta { Break(win.score) } else { Continue(Some(win.into())) }
    }

    /// A win by fours, if `nodes` are enough to find one. Another call goes on where this one ended.
    pub fn win_by_fours(&mut self, nodes: u64) -> Option<Win> {
        let node_limit = self.nodes + nodes;
        for leeway in PASSES {
            match self.attack(Chain { latest: None, leeway, node_limit, notes_failures: true }) {
                Err(Failure::OutOfLeeway) => {}
                result => return result.ok(),
            }
        }
        None
    }

    fn attack(&mut self, chain: Chain) -> Result<Win, Failure> {
        if !self.position.can_make(self.position.to_move(), Threat::Four) {
            return Err(Failure::Refuted);
        }
        // With root moves barred, a failure says nothing about the position.
        let notes_failure = chain.notes_failures && (self.ply() > 0 || self.root.barred.is_empty());
        let (table, hash) = (self.shared.table, self.position.hash());
        match notes_failure.then(|| table.probe(hash ^ FAILURE_KEY, 0)).flatten() {
            Some(failed) if failed.bound == Bound::Exact => return Err(Failure::Refuted),
            Some(failed) if failed.score.0 >= chain.leeway => return Err(Failure::OutOfLeeway),
            _ => {}
        }
        let started = self.nodes;
        let result = self.try_fours(chain);
        match result {
            // Every step is kept, so that later moves can follow the proof without a search.
            Ok(win) => table.store(hash, self.ply(), win.into()),
            Err(failure) if notes_failure && failure != Failure::OutOfNodes => {
                let entry = failure_entry(failure, chain.leeway, self.nodes - started);
                table.store(hash ^ FAILURE_KEY, 0, entry);
            }
            Err(_) => {}
        }
        result
    }

    /// Tries the fours that follow from the last one, and then the others.
    fn try_fours(&mut self, chain: Chain) -> Result<Win, Failure> {
        let us = self.position.to_move();
        let must_block = self.position.can_make(!us, Threat::Five);
        let mut fours = self.position.squares(us, Threat::Four).clone();
        if must_block {
            fours &= &self.position.blocks();
        }
        if self.ply() == 0 {
            fours -= &self.root.barred;
        }
        let (mut failure, mut unrelated) = (Failure::Refuted, SquareSet::default());
        for four in fours.iter() {
            if must_block || (four.follows(chain.latest) && self.position.has_sequel(four)) {
                match self.try_four(four, chain) {
                    Err(reason) if reason != Failure::OutOfNodes => failure = failure.max(reason),
                    result => return result,
                }
            } else {
                unrelated.insert(four);
            }
        }
        if chain.leeway == 0 {
            return Err(if unrelated.is_empty() { failure } else { Failure::OutOfLeeway });
        }
        let leeway = chain.leeway - Leeway::from(chain.leeway != UNLIMITED);
        for four in unrelated.iter() {
            match self.try_four(four, Chain { leeway, ..chain }) {
                Err(reason) if reason != Failure::OutOfNodes => failure = failure.max(reason),
                result => return result,
            }
        }
        Err(failure)
    }

    fn try_four(&mut self, four: Square, chain: Chain) -> Result<Win, Failure> {
        if self.nodes >= chain.node_limit || self.should_stop() {
            return Err(Failure::OutOfNodes);
        }
        if self.position.is_forbidden(four) {
            return Err(Failure::Refuted);
        }
        let chain = Chain { latest: Some(four), ..chain };
        self.after(four, |worker| worker.beat_every_block(chain))
            .map(|score| Win { square: four, score })
    }

    /// The attacker's score, if it wins however the defender answers the four.
    fn beat_every_block(&mut self, chain: Chain) -> Result<Score, Failure> {
        if self.position.can_make(self.position.to_move(), Threat::Five)
            || self.position.is_played_out()
        {
            return Err(Failure::Refuted);
        }
        let mut slowest = Score::win_in(self.ply() + 2);
        for block in self.position.blocks().iter() {
            if !self.position.is_forbidden(block) {
                let score = self.after(block, |worker| match worker.position.evident_win() {
                    Some(win) => Ok(Score::win_in(worker.ply() + win.plies)),
                    None => worker.attack(chain).map(|win| win.score),
                })?;
                slowest = slowest.min(score);
            }
        }
        Ok(slowest)
    }
}

impl From<Win> for Entry {
    fn from(Win { square, score }: Win) -> Self {
        Self {
            score,
            bound: Bound::Lower,
            depth: 0,
            evaluation: Evaluation { value: MAX_VALUE, spread: Spread::default() },
            best: Some(square),
        }
    }
}

/// The table gives up its shallowest entries first, so the depth stands for the nodes spent.
fn failure_entry(failure: Failure, leeway: Leeway, nodes: u64) -> Entry {
    Entry {
        score: Score(leeway.min(UNLIMITED - 1)),
        bound: if failure == Failure::Refuted { Bound::Exact } else { Bound::Upper },
        depth: (nodes + 1).ilog2().min(6) as Depth * PLY / 2,
        evaluation: Evaluation::default(),
        best: None,
    }
}
