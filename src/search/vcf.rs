//! The leaves: the evaluation stands, unless consecutive fours win (VCF).

use super::Score;
use super::node::Node;
use super::parameters::MAX_PLY;
use super::table::Entry;
use super::worker::Worker;
use crate::position::{Pattern, Square, Threat};

/// The attacker's latest fours, and the node count at which to give up.
#[derive(Clone, Copy)]
struct Chain {
    latest: Option<Square>,
    node_limit: u64,
}

impl Worker<'_> {
    /// The score of a node with no depth left, and no four to answer.
    pub fn settle_leaf(&mut self, node: Node, entry: Option<Entry>) -> Score {
        let evaluation = self.frame().evaluation;
        // An entry that did not stop at its evaluation has already looked for the win.
        let has_looked = entry.is_some_and(|entry| entry.is_at_most(Score::LEAST_WIN - 1));
        if has_looked {
            return evaluation;
        }
        let chain =
            Chain { latest: None, node_limit: self.nodes + self.parameters.vcf_nodes as u64 };
        match (evaluation < node.beta).then(|| self.winning_four(chain)) {
            Some(Some((score, four))) => {
                self.remember(Node { beta: score, ..node }, score, Some(four));
                score
            }
            Some(None) => {
                self.remember(Node { alpha: -Score::INFINITE, ..node }, evaluation, None);
                evaluation
            }
            None => {
                if entry.is_none() {
                    self.remember(node, evaluation, None);
                }
                evaluation
            }
        }
    }

    /// A four that wins by force, with its score.
    fn winning_four(&mut self, chain: Chain) -> Option<(Score, Square)> {
        let us = self.position.to_move();
        if !self.position.can_make(us, Threat::Four) || self.ply() + 2 > MAX_PLY {
            return None;
        }
        let must_block = self.position.can_make(!us, Threat::Five);
        let mut fours = self.position.squares(us, Threat::Four).clone();
        if must_block {
            fours &= &self.position.blocks();
        }
        fours.find_map(|four| {
            let worth_trying = must_block || self.builds_on(chain, four);
            if !worth_trying || self.nodes >= chain.node_limit || self.position.is_forbidden(four) {
                return None;
            }
            let chain = Chain { latest: Some(four), ..chain };
            Some((self.after(four, |worker| worker.beat_every_block(chain))?, four))
        })
    }

    /// The attacker's score, if it wins however the defender answers the four.
    fn beat_every_block(&mut self, chain: Chain) -> Option<Score> {
        if self.position.can_make(self.position.to_move(), Threat::Five) {
            return None;
        }
        let mut slowest = Score::win_in(self.ply() + 2);
        for block in self.position.blocks() {
            if !self.position.is_forbidden(block) {
                slowest =
                    slowest.min(self.after(
                        block,
                        |worker| match worker.position.evident_win() {
                            Some(plies) => Some(Score::win_in(worker.ply() + plies)),
                            None => worker.winning_four(chain).map(|(score, _)| score),
                        },
                    )?);
            }
        }
        Some(slowest)
    }

    /// Whether a four follows from the last one and prepares the next. Any four may do where
    /// the block could be a foul.
    fn builds_on(&self, chain: Chain, four: Square) -> bool {
        let us = self.position.to_move();
        let patterns = self.position.patterns(four, us);
        let prepares = patterns.iter().filter(|&&pattern| pattern >= Pattern::OpenTwo).count() >= 2;
        chain.latest.is_none_or(|latest| latest.shares_tuple_with(four))
            && (prepares || self.position.can_make(!us, Threat::Suspect))
    }
}
