//! The variations of a record. Nodes lie in one vector and nothing recurses, so a tree may be as
//! large and as deep as any library.

use super::Move;
use crate::game::{Cell, Color, Point};
use serde::{Deserialize, Serialize};
use std::iter::successors;
use std::time::Duration;

/// The board stores these with its edits, so a file's nodes must keep the order of its reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NodeId(u32);

impl NodeId {
    /// Nodes count from 0, in the order in which they were added.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// What a node does to the position before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Move(Color, Move),
    /// The root always is one. Further down it is rare, and may be empty but for its notes.
    SetUp(Box<Setup>),
}

/// Changes made by hand.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// Stones to add, and points to clear.
    pub cells: Vec<(Point, Cell)>,
    pub to_move: Option<Color>,
}

impl Setup {
    pub fn stones(&self, color: Color) -> Vec<Point> {
        let own = self.cells.iter().filter(|(_, cell)| *cell == Cell::Stone(color));
        own.map(|&(point, _)| point).collect()
    }

    /// Who is to move if this starts a game: unless it says, Black, or White if Black has more.
    pub fn first_mover(&self) -> Color {
        let [black, white] = Color::BOTH.map(|color| self.stones(color).len());
        self.to_move.unwrap_or(if black > white { Color::White } else { Color::Black })
    }
}

/// What is said about a node's step, and shown on the position after it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub comment: String,
    pub labels: Vec<(Point, String)>,
    pub marks: Vec<Point>,
    /// How long the move took.
    pub time: Option<Duration>,
    /// All else, such as the date and the event, as SGF properties and their values.
    pub details: Vec<(String, String)>,
}

static NO_NOTES: Notes = Notes {
    comment: String::new(),
    labels: Vec::new(),
    marks: Vec::new(),
    time: None,
    details: Vec::new(),
};

impl Notes {
    /// Adds to the comment, on a line of its own.
    pub fn say(&mut self, text: &str) {
        if !self.comment.is_empty() && !text.is_empty() {
            self.comment.push('\n');
        }
        self.comment.push_str(text);
    }

    pub fn add_detail(&mut self, property: &str, value: &str) {
        self.details.push((property.to_owned(), value.to_owned()));
    }

    pub fn is_empty(&self) -> bool {
        *self == NO_NOTES
    }
}

#[derive(Clone, Debug)]
struct Node {
    step: Step,
    notes: Option<Box<Notes>>,
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
}

impl Node {
    fn new(step: Step, parent: Option<NodeId>) -> Self {
        Self { step, notes: None, parent, first_child: None, last_child: None, next_sibling: None }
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
        Self { nodes: vec![Node::new(Step::SetUp(start.into()), None)] }
    }

    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// Adds a last child to `parent`.
    pub fn add(&mut self, parent: NodeId, step: Step) -> NodeId {
        let child = NodeId(self.nodes.len() as u32);
        self.nodes.push(Node::new(step, Some(parent)));
        match self.nodes[parent.index()].last_child.replace(child) {
            Some(elder) => self.nodes[elder.index()].next_sibling = Some(child),
            None => self.nodes[parent.index()].first_child = Some(child),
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
        for step in self.path(node) {
            self.reorder_siblings(step, |siblings| siblings.sort_by_key(|&other| other != step));
        }
    }

    fn reorder_siblings(&mut self, node: NodeId, reorder: impl FnOnce(&mut Vec<NodeId>)) {
        let Some(parent) = self.parent(node) else { return };
        let mut siblings: Vec<_> = self.children(parent).collect();
        reorder(&mut siblings);
        for (index, sibling) in siblings.iter().enumerate() {
            self.nodes[sibling.index()].next_sibling = siblings.get(index + 1).copied();
        }
        let parent = &mut self.nodes[parent.index()];
        (parent.first_child, parent.last_child) =
            (siblings.first().copied(), siblings.last().copied());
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

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.index()].parent
    }

    pub fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.index()].next_sibling
    }

    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.nodes[node.index()].first_child, |&child| self.next_sibling(child))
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
        fn outline(tree: &Tree) -> impl Iterator<Item = (&Step, &Notes, usize)> {
            let describe = |node| (tree.step(node), tree.notes(node), tree.children(node).count());
            tree.nodes().map(describe)
        }
        outline(self).eq(outline(other))
    }
}

impl Eq for Tree {}
