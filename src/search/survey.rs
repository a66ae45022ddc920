//! What a finished search knows beyond its best move, read back from the table for training.

use super::parameters::{Depth, PLY};
use super::table::{Bound, Entry};
use super::{Score, Table};
use crate::game::Point;
use crate::position::{Position, Square, Threat};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

/// Below this, a score is little more than the evaluation.
const LEAST_DEPTH: Depth = 2 * PLY;

/// A position inside the search tree, and what the search made of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TreeNode {
    /// The moves from the root.
    pub path: Vec<Point>,
    pub score: Score,
    pub bound: Bound,
    pub plies_searched: u8,
    /// None where no move passed alpha.
    pub best: Option<Point>,
}

impl Table {
    /// Up to `most` of the deepest searched positions below `root`. Those whose hash is in
    /// `surveyed` are left out, and the others are added to it.
    pub fn survey(
        &self,
        root: &mut Position,
        most: usize,
        surveyed: &mut HashSet<u64>,
    ) -> Vec<TreeNode> {
        let (mut nodes, mut reached) = (Vec::new(), HashSet::new());
        let mut frontier = BinaryHeap::from([(Depth::MAX, Reverse(Vec::<Square>::new()))]);
        while let Some((_, Reverse(path))) = frontier.pop().filter(|_| nodes.len() < most) {
            path.iter().for_each(|&square| root.play(square));
            if let Some(entry) = self.probe(root.hash(), 0)
                && surveyed.insert(root.hash())
                && !path.is_empty()
            {
                nodes.push(TreeNode::new(&path, entry));
            }
            for (moves, hash, entry) in self.children(root) {
                if entry.depth >= LEAST_DEPTH && reached.insert(hash) {
                    frontier.push((entry.depth, Reverse([&path[..], &moves].concat())));
                }
            }
            path.iter().for_each(|_| root.undo());
        }
        nodes
    }

    /// The stored positions that follow a move, or a four and its block.
    fn children(&self, position: &mut Position) -> Vec<(Vec<Square>, u64, Entry)> {
        let mut children = Vec::new();
        let mut look_up = |moves: &[Square], hash| {
            children.extend(self.probe(hash, 0).map(|entry| (moves.to_vec(), hash, entry)));
        };
        for square in position.neighbourhood() {
            if position.makes(position.to_move(), Threat::Four, square) {
                position.play(square);
                position
                    .blocks()
                    .for_each(|block| look_up(&[square, block], position.hash_after(block)));
                position.undo();
            } else {
                look_up(&[square], position.hash_after(square));
            }
        }
        children
    }
}

impl TreeNode {
    fn new(path: &[Square], entry: Entry) -> Self {
        Self {
            path: path.iter().map(|&square| square.into()).collect(),
            score: entry.score,
            bound: entry.bound,
            plies_searched: (entry.depth / PLY) as u8,
            best: entry.best.filter(|_| entry.bound != Bound::Upper).map(Into::into),
        }
    }
}
