//! The tree as the page lists it.

use super::number_of;
use super::work::Work;
use crate::record::{NodeId, Step, Tree};
use serde::Serialize;

/// A tree of more nodes is listed one line at a time.
const MOST_LISTED: usize = 1000;
/// The list repeats this many letters of a comment.
const EXCERPT: usize = 160;

pub fn is_large(tree: &Tree) -> bool {
    tree.node_count() > MOST_LISTED
}

#[derive(Serialize)]
pub struct Item<'a> {
    node: NodeId,
    number: usize,
    /// `None` for a set-up.
    color: Option<usize>,
    name: String,
    symbol: &'a str,
    comment: String,
    /// How many variations deep it lies.
    level: usize,
    /// Whether it starts a row.
    starts: bool,
    /// How many moves beside it are left out.
    others: usize,
}

impl Work {
    /// In reading order: a move, the variations that replace it, and then the rest of its line.
    pub fn outline(&self) -> Vec<Item<'_>> {
        let (tree, mut items) = (self.tree(), Vec::new());
        if is_large(tree) {
            let mut number = 0;
            for pair in tree.path(self.end).windows(2) {
                let others = tree.children(pair[0]).count() - 1;
                items.push(Item {
                    others,
                    comment: String::new(),
                    ..self.item(pair[1], &mut number)
                });
            }
        } else if let Some(first) = tree.children(Tree::ROOT).next() {
            self.list_line(first, 0, 0, &mut items);
        }
        items
    }

    fn list_line<'a>(
        &'a self,
        first: NodeId,
        mut number: usize,
        level: usize,
        items: &mut Vec<Item<'a>>,
    ) {
        let (tree, mut starts) = (self.tree(), true);
        for node in tree.line_from(first) {
            let before = number;
            items.push(Item { level, starts, ..self.item(node, &mut number) });
            starts = false;
            // A variation's first move has its siblings listed by the line that it left.
            let siblings =
                std::iter::successors(tree.next_sibling(node), |&one| tree.next_sibling(one));
            for sibling in siblings.filter(|_| node != first || level == 0) {
                self.list_line(sibling, before, level + 1, items);
                starts = true;
            }
        }
    }

    /// Counts the node in `number` if it is a move.
    fn item(&self, node: NodeId, number: &mut usize) -> Item<'_> {
        let (color, name) = match *self.tree().step(node) {
            Step::Move(color, played) => {
                (Some(number_of(color)), self.record().notation().name(played))
            }
            Step::SetUp(_) => (None, "set-up".to_owned()),
        };
        *number += usize::from(color.is_some());
        let assessment = self.edited.review.iter().find(|(assessment, _)| assessment.node == node);
        let symbol = assessment
            .and_then(|(assessment, _)| assessment.mistake.as_ref())
            .map_or("", |one| &one.symbol);
        let mut letters = self.tree().notes(node).comment.trim().chars();
        let mut comment: String = letters.by_ref().take(EXCERPT).collect();
        comment.extend(letters.next().map(|_| '…'));
        Item {
            node,
            number: *number,
            color,
            name,
            symbol,
            comment,
            level: 0,
            starts: false,
            others: 0,
        }
    }

    /// How many moves lead to `node`.
    pub fn depth(&self, node: NodeId) -> usize {
        let is_move = |&node: &NodeId| matches!(self.tree().step(node), Step::Move(..));
        self.tree().path(node).into_iter().filter(is_move).count()
    }

    /// As in `11. k4??`.
    pub fn move_name(&self, node: NodeId) -> String {
        let Item { name, symbol, .. } = self.item(node, &mut 0);
        format!("{}. {name}{symbol}", self.depth(node))
    }
}
