//! The variations of a record. Nodes lie in one vector and nothing recurses, so a tree may be as
//! large and as deep as any library.

use super::assessment::Assessment;
use super::notation::Move;
use super::step::{NO_NOTES, Notes, Setup, Step};
use crate::game::Color;
use serde::{Deserialize, Serialize};
use std::iter::successors;

/// The board stores these with its edits, so a file's nodes must keep the order of its reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NodeId(u32);

impl NodeId {
    /// Nodes count from 0, in the order in which they were added.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug)]
struct Node {
    step: Step,
    notes: Option<Box<Notes>>,
    /// The root is its own.
    parent: NodeId,
    first_child: Link,
    last_child: Link,
    next_sibling: Link,
}

/// A child or a sibling, if there is one. The root is neither, so its id stands for none, which
/// makes a library a quarter smaller in memory.
#[derive(Clone, Copy, Debug)]
struct Link(NodeId);

impl Link {
    fn to(node: Option<NodeId>) -> Self {
        Self(node.unwrap_or(Tree::ROOT))
    }

    fn get(self) -> Option<NodeId> {
        (self.0 != Tree::ROOT).then_some(self.0)
    }
}

impl Node {
    fn new(step: Step, parent: NodeId) -> Self {
        let none = Link::to(None);
        Self { step, notes: None, parent, first_child: none, last_child: none, next_sibling: none }
    }
}

/// A depth-first walk comes to each node twice: before its children, and after them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    Enter(NodeId),
    Leave(NodeId),
}

/// A node's first child continues its line, and the others start variations.
#[derive(Clone, Debug)]
pub struct Tree {
    nodes: Vec<Node>,
    /// By node, as far as any has one. A database gives each node one, where few have notes.
    assessments: Vec<Option<Assessment>>,
}

impl Default for Tree {
    fn default() -> Self {
        Self::new(Setup::default())
    }
}

impl Tree {
    pub const ROOT: NodeId = NodeId(0);
    /// What readers accept, so that a file within the size limit also fits in memory.
    pub const MAX_NODES: usize = 20_000_000;

    pub fn new(start: Setup) -> Self {
        let nodes = vec![Node::new(Step::SetUp(start.into()), Self::ROOT)];
        Self { nodes, assessments: Vec::new() }
    }

    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// Adds a last child to `parent`.
    pub fn add(&mut self, parent: NodeId, step: Step) -> NodeId {
        let child = NodeId(self.nodes.len() as u32);
        if self.nodes.len() == self.nodes.capacity() && self.nodes.len() > Self::MAX_NODES / 8 {
            // Doubling would ask for far more memory than the largest tree needs.
            self.nodes.reserve_exact(Self::MAX_NODES / 16);
        }
        self.nodes.push(Node::new(step, parent));
        match std::mem::replace(&mut self.nodes[parent.index()].last_child, Link(child)).get() {
            Some(elder) => self.nodes[elder.index()].next_sibling = Link(child),
            None => self.nodes[parent.index()].first_child = Link(child),
        }
        child
    }

    /// The child of `parent` that takes this step, which is added if there is none.
    pub fn child(&mut self, parent: NodeId, step: Step) -> NodeId {
        let existing = self.children(parent).find(|&child| *self.step(child) == step);
        existing.unwrap_or_else(|| self.add(parent, step))
    }

    /// Follows alternating moves from `node`, adding those that are new, and returns the last.
    pub fn add_line(&mut self, mut node: NodeId, mut mover: Color, moves: &[Move]) -> NodeId {
        for &played in moves {
            node = self.child(node, Step::Move(mover, played));
            mover = !mover;
        }
        node
    }

    /// Takes `node` and all below it out of the tree. The other nodes keep their ids.
    pub fn remove(&mut self, node: NodeId) {
        self.reorder_siblings(node, |siblings| siblings.retain(|&sibling| sibling != node));
    }

    /// Makes the line through `node` the main line.
    pub fn promote(&mut self, node: NodeId) {
        self.path(node).into_iter().for_each(|node| self.put_first(node));
    }

    pub(super) fn put_first(&mut self, node: NodeId) {
        self.reorder_siblings(node, |siblings| siblings.sort_by_key(|&other| other != node));
    }

    fn reorder_siblings(&mut self, node: NodeId, reorder: impl FnOnce(&mut Vec<NodeId>)) {
        let Some(parent) = self.parent(node) else { return };
        let mut siblings: Vec<_> = self.children(parent).collect();
        reorder(&mut siblings);
        for (index, sibling) in siblings.iter().enumerate() {
            self.nodes[sibling.index()].next_sibling = Link::to(siblings.get(index + 1).copied());
        }
        let parent = &mut self.nodes[parent.index()];
        (parent.first_child, parent.last_child) =
            (Link::to(siblings.first().copied()), Link::to(siblings.last().copied()));
    }

    /// Whether the node was added, and neither it nor one above it removed.
    pub fn holds(&self, node: NodeId) -> bool {
        let is_linked = |pair: &[NodeId]| self.children(pair[0]).any(|child| child == pair[1]);
        node.index() < self.nodes.len() && self.path(node).windows(2).all(is_linked)
    }

    pub(super) fn contents_mut(&mut self) -> impl Iterator<Item = (&mut Step, Option<&mut Notes>)> {
        self.nodes.iter_mut().map(|node| (&mut node.step, node.notes.as_deref_mut()))
    }

    pub fn step(&self, node: NodeId) -> &Step {
        &self.nodes[node.index()].step
    }

    pub fn setup_mut(&mut self, node: NodeId) -> Option<&mut Setup> {
        match &mut self.nodes[node.index()].step {
            Step::SetUp(setup) => Some(setup),
            Step::Move(..) => None,
        }
    }

    pub fn notes(&self, node: NodeId) -> &Notes {
        self.nodes[node.index()].notes.as_deref().unwrap_or(&NO_NOTES)
    }

    pub fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        self.nodes[node.index()].notes.get_or_insert_default()
    }

    pub fn assessment(&self, node: NodeId) -> Option<Assessment> {
        self.assessments.get(node.index()).copied().flatten()
    }

    pub fn assess(&mut self, node: NodeId, assessment: Assessment) {
        self.assessments.resize(self.assessments.len().max(node.index() + 1), None);
        self.assessments[node.index()] = Some(assessment);
    }

    /// Whether a database has given any node a value, a result or a mark.
    pub(super) fn is_assessed(&self) -> bool {
        self.assessments.iter().flatten().any(|&own| own != Assessment::UNDECIDED)
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        (node != Self::ROOT).then(|| self.nodes[node.index()].parent)
    }

    pub fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.index()].next_sibling.get()
    }

    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.nodes[node.index()].first_child.get(), |&child| self.next_sibling(child))
    }

    /// Whether the node is one of several children.
    pub fn starts_variation(&self, node: NodeId) -> bool {
        self.parent(node).is_some_and(|parent| self.children(parent).nth(1).is_some())
    }

    /// The root, its first child, and so on.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        self.line_from(Self::ROOT)
    }

    /// The node, its first child, and so on.
    pub fn line_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.children(node).next())
    }

    /// The last node of the line that `node` is in.
    pub fn end_of(&self, node: NodeId) -> NodeId {
        self.line_from(node).last().unwrap_or(node)
    }

    /// The nodes of the main line that are moves.
    pub fn main_moves(&self) -> impl Iterator<Item = (NodeId, Move)> {
        self.main_line().filter_map(|node| match *self.step(node) {
            Step::Move(_, played) => Some((node, played)),
            Step::SetUp(_) => None,
        })
    }

    /// The nodes from the root to `node`.
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = successors(Some(node), |&node| self.parent(node)).collect();
        path.reverse();
        path
    }

    pub fn walk(&self) -> impl Iterator<Item = Visit> {
        successors(Some(Visit::Enter(Self::ROOT)), |&visit| match visit {
            Visit::Enter(node) => {
                Some(self.children(node).next().map_or(Visit::Leave(node), Visit::Enter))
            }
            Visit::Leave(node) => {
                self.next_sibling(node).map(Visit::Enter).or(self.parent(node).map(Visit::Leave))
            }
        })
    }

    /// Every node, depth first.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.walk().filter_map(|visit| match visit {
            Visit::Enter(node) => Some(node),
            Visit::Leave(_) => None,
        })
    }

    /// The end of each line, the main line's first.
    pub fn leaves(&self) -> impl Iterator<Item = NodeId> {
        self.nodes().filter(|&node| self.children(node).next().is_none())
    }
}

/// Trees are equal whatever the order in which they grew.
impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        fn outline(tree: &Tree) -> impl Iterator<Item = (&Step, &Notes, Assessment, usize)> {
            let describe = |node| {
                let assessment = tree.assessment(node).unwrap_or(Assessment::UNDECIDED);
                (tree.step(node), tree.notes(node), assessment, tree.children(node).count())
            };
            tree.nodes().map(describe)
        }
        outline(self).eq(outline(other))
    }
}

impl Eq for Tree {}
