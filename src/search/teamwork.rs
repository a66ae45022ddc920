//! How threads divide a search. All walk the same tree, and each puts off the moves that another is
//! searching, so that it finds their scores in the table. The method is known as ABDADA.

use super::Score;
use super::node::{Kind, Node};
use super::ordering::{Candidate, Plan};
use super::worker::Worker;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const SLOTS: usize = 1 << 10;

/// The hashes of the positions that are being searched. A claim that is overwritten only lets a
/// second thread do the same work.
pub struct Claims([AtomicU64; SLOTS]);

impl Claims {
    pub fn new() -> Self {
        Self([const { AtomicU64::new(0) }; _])
    }

    fn slot(&self, hash: u64) -> &AtomicU64 {
        &self.0[hash as usize % SLOTS]
    }
}

/// Tells the other threads of a move, until it is dropped.
pub struct Claim<'a>(&'a AtomicU64);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

impl<'a> Worker<'a> {
    pub fn claim(&self, node: Node, candidate: Candidate) -> Option<Claim<'a>> {
        let hash = self.hash_to_claim(node, candidate)?;
        let slot = self.shared.claims.slot(hash);
        slot.store(hash, Relaxed);
        Some(Claim(slot))
    }

    pub fn is_claimed(&self, node: Node, candidate: Candidate) -> bool {
        let hash = self.hash_to_claim(node, candidate);
        hash.is_some_and(|hash| self.shared.claims.slot(hash).load(Relaxed) == hash)
    }

    /// The node's score, if another thread has settled it while this one was in an earlier move.
    pub fn settled_by_another(&self, node: Node, plan: Plan) -> Option<Score> {
        // The table knows nothing of a search that leaves a move out.
        let may_be_settled = self.divides(node) && plan.without.is_none();
        may_be_settled.then(|| self.consult_table(node).break_value())?
    }

    /// All threads search a first move together, if it may well make the others needless.
    fn hash_to_claim(&self, node: Node, candidate: Candidate) -> Option<u64> {
        let is_divided = self.divides(node) && (candidate.earlier > 0 || node.kind == Kind::All);
        is_divided.then(|| self.position.hash_after(candidate.square))
    }

    fn divides(&self, node: Node) -> bool {
        self.shared.job.threads > 1 && node.depth >= self.parameters().divided_depth
    }
}
