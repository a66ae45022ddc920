//! A move's *doubt*: the log-odds, at 256 to a nat, against its raising alpha. A late move with too
//! much of it is pruned, and every move that is searched teaches where the doubt was wrong.

use super::lessons::Scene;
use super::node::{Kind, Node};
use super::ordering::{Candidate, Force};
use super::parameters::{DEFICITS, PLY};
use super::selectivity::log2;
use super::worker::Worker;

/// What becomes of a late move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Searched,
    Pruned,
    /// No later move could escape pruning either.
    PrunedWithTheRest,
}

impl Worker<'_> {
    #[inline(always)]
    pub fn fate(&self, node: Node, candidate: Candidate) -> Fate {
        let tuned = self.parameters();
        if !tuned.selective || candidate.earlier == 0 {
            return Fate::Searched;
        }
        // The root's oversights are played on the board, so it looks wider.
        let depth = if self.ply() == 0 {
            node.depth * tuned.root_width / PLY + tuned.root_head_start
        } else {
            node.depth
        };
        let limit = tuned.doubt_limit
            + tuned.doubt_limit_per_ply * depth / PLY
            + tuned.doubt_limit_per_spread * self.spread().steps();
        let hope = |force| self.hope_of(force, candidate.defends);
        match self.doubt_if_quiet(node, candidate) - limit {
            excess if excess > hope(Force::Four).max(hope(Force::Three)) => Fate::PrunedWithTheRest,
            excess if excess > hope(candidate.force) => Fate::Pruned,
            _ => Fate::Searched,
        }
    }

    /// Notes how a move has turned out.
    #[inline(always)]
    pub fn learn_lesson(&self, node: Node, candidate: Candidate, raised_alpha: bool) {
        let Candidate { square, earlier, force, defends, has_hash_move, .. } = candidate;
        let scene = Scene::new(&self.position, &self.surroundings, defends);
        let (tuned, lesson) = (self.parameters(), self.history.lessons.about(scene, square));
        let hope = if earlier == 0 {
            lesson.hope()
                + tuned.hope_of_first_cut_off * i32::from(node.kind != Kind::All)
                + tuned.hope_of_hash_move * i32::from(has_hash_move)
        } else {
            // The rest of the lesson is in the move's gap already.
            lesson.hope() * tuned.late_lesson_share / 16
        };
        let doubt = self.doubt_if_quiet(node, candidate) - self.hope_of(force, defends) - hope;
        lesson.learn(doubt, raised_alpha, tuned);
    }

    /// The part of the doubt that grows from each of a node's moves to the next.
    #[inline(always)]
    fn doubt_if_quiet(&self, node: Node, candidate: Candidate) -> i32 {
        let Candidate { earlier, gap, defends, .. } = candidate;
        let tuned = self.parameters();
        let deficit = self.deficit(node).clamp(*DEFICITS.start(), *DEFICITS.end());
        let usual_deficit = 100 + tuned.deficit_per_spread * self.spread().steps();
        tuned.least_doubt
            + tuned.doubt_by_number * log2(1 + earlier as i32) / 16
            + tuned.doubt_by_gap * gap / 256
            + tuned.doubt_by_deficit * deficit / usual_deficit
            - tuned.hope_of_cut_off * i32::from(node.kind != Kind::All)
            - tuned.hope_of_defence * i32::from(defends)
    }

    #[inline(always)]
    fn hope_of(&self, force: Force, defends: bool) -> i32 {
        let tuned = self.parameters();
        match (force, defends) {
            (Force::Four, false) => tuned.hope_of_four,
            (Force::Three, false) => tuned.hope_of_three,
            (Force::Four, true) => tuned.hope_of_delaying_four,
            (Force::Three, true) => tuned.hope_of_counter_three,
            (Force::Quiet, _) => 0,
        }
    }
}
