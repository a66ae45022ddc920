//! A node's name that depends on the moves alone, and not on how its tree was read or grown.

use crate::game::Color;
use crate::record::{Move, NodeId, Step, Tree};
use serde::{Deserialize, Serialize};

const DIGITS: &[u8; 32] = b"0123456789abcdefghijklmnopqrstuv";
/// Follows a step once for each older sibling that takes the same step.
const TWIN: char = '\'';
/// How many moves a wrong encoding may have swallowed in one place.
const MOST_SWALLOWED: usize = 8;

/// The steps from the root, as in `B77W88B--`: the colour, then the column and the row in base 32,
/// with `--` for a pass and `S--` for a set-up. This text is stored, so it keeps its meaning.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct MovePath(String);

impl MovePath {
    pub fn of(tree: &Tree, node: NodeId) -> Self {
        let mut text = String::new();
        for pair in tree.path(node).windows(2) {
            let name = step_name(tree.step(pair[1]));
            let is_older = |twin: &NodeId| twin.index() < pair[1].index();
            text.extend(name.map(char::from));
            text.extend(twins(tree, pair[0], &name).filter(is_older).map(|_| TWIN));
        }
        Self(text)
    }

    pub fn find(&self, tree: &Tree) -> Option<NodeId> {
        self.steps().try_fold(Tree::ROOT, |node, step| child(tree, node, step))
    }

    /// As far along the path as the tree goes.
    pub fn nearest(&self, tree: &Tree) -> NodeId {
        let mut steps = self.steps();
        let nodes = std::iter::successors(Some(Tree::ROOT), |&at| child(tree, at, steps.next()?));
        nodes.last().unwrap_or(Tree::ROOT)
    }

    /// Finds the move in another reading of its file. A wrong encoding can take moves for part of
    /// a comment, so the right one may have some more on the way.
    pub fn find_reread(&self, tree: &Tree) -> Option<NodeId> {
        self.steps().try_fold(Tree::ROOT, |node, step| {
            tree.line_from(node).take(MOST_SWALLOWED).find_map(|at| child(tree, at, step))
        })
    }

    fn steps(&self) -> impl Iterator<Item = &[u8]> {
        self.0.as_bytes().chunk_by(|_, next| !next.is_ascii_uppercase())
    }
}

fn child(tree: &Tree, parent: NodeId, step: &[u8]) -> Option<NodeId> {
    let (name, older) = step.split_first_chunk()?;
    let mut twins: Vec<_> = twins(tree, parent, name).collect();
    twins.sort_by_key(|twin| twin.index());
    twins.get(older.len()).copied()
}

fn twins(tree: &Tree, parent: NodeId, name: &[u8; 3]) -> impl Iterator<Item = NodeId> {
    tree.children(parent).filter(move |&child| step_name(tree.step(child)) == *name)
}

fn step_name(step: &Step) -> [u8; 3] {
    let Step::Move(color, played) = *step else { return *b"S--" };
    let color = if color == Color::Black { b'B' } else { b'W' };
    let digit = |number: u8| DIGITS[usize::from(number) % DIGITS.len()];
    match played {
        Move::Stone(point) => [color, digit(point.x), digit(point.y)],
        Move::Pass => [color, b'-', b'-'],
    }
}
