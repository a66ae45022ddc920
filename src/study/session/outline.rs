//! The tree as the page lists it.

use super::editor::Editor;
use super::view::OutlineItem;
use crate::message::{Message, message};
use crate::record::{NodeId, Step, Tree};
use crate::study::review::Comment;

/// The list repeats this many letters of a comment.
const EXCERPT: usize = 160;

impl Editor {
    /// In reading order: a move, the variations that replace it, and then the rest of its line.
    pub fn outline(&self) -> Vec<OutlineItem> {
        let (tree, mut items) = (self.tree(), Vec::new());
        if self.is_large() {
            let mut number = 0;
            for pair in tree.path(self.game.end).windows(2) {
                let others = tree.children(pair[0]).count() - 1;
                items.push(OutlineItem {
                    others,
                    comment: Message::default(),
                    ..self.item(pair[1], &mut number)
                });
            }
        } else if let Some(first) = tree.children(Tree::ROOT).next() {
            self.list_line(first, 0, 0, &mut items);
        }
        items
    }

    fn list_line(
        &self,
        first: NodeId,
        mut number: usize,
        level: usize,
        items: &mut Vec<OutlineItem>,
    ) {
        let (tree, mut starts) = (self.tree(), true);
        for node in tree.line_from(first) {
            let before = number;
            items.push(OutlineItem { level, starts, ..self.item(node, &mut number) });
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
    fn item(&self, node: NodeId, number: &mut usize) -> OutlineItem {
        let (color, name) = match *self.tree().step(node) {
            Step::Move(color, played) => {
                (Some(color as usize), self.record().notation().name(played).into())
            }
            Step::SetUp(_) if self.game.edited.is_stop(node) => {
                (None, message!("outline-end", "end"))
            }
            Step::SetUp(_) => (None, message!("outline-set-up", "set-up")),
        };
        *number += usize::from(color.is_some());
        let symbol = self.symbol(node).to_owned();
        let comment = self.tree().notes(node).comment.trim();
        let comment = match Comment::read(comment) {
            Some(Comment { verdicts, own }) => Message::sequence([excerpt(&own), verdicts], "\n"),
            None => excerpt(comment),
        };
        OutlineItem {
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

    /// `?` or the like, if a review found a mistake at `node`.
    pub fn symbol(&self, node: NodeId) -> &str {
        let remarks = self.game.edited.reviews.at(node).into_iter().flat_map(|at| &at.remarks);
        remarks.map(|(remark, _)| remark.symbol.as_str()).find(|it| !it.is_empty()).unwrap_or("")
    }

    /// How many moves lead to `node`.
    pub fn depth(&self, node: NodeId) -> usize {
        let is_move = |&node: &NodeId| matches!(self.tree().step(node), Step::Move(..));
        self.tree().path(node).into_iter().filter(is_move).count()
    }

    /// As in `11. k4??`.
    pub fn move_name(&self, node: NodeId) -> String {
        let OutlineItem { name, symbol, .. } = self.item(node, &mut 0);
        format!("{}. {name}{symbol}", self.depth(node))
    }
}

fn excerpt(comment: &str) -> Message {
    let mut letters = comment.chars();
    let mut excerpt: String = letters.by_ref().take(EXCERPT).collect();
    excerpt.extend(letters.next().map(|_| '…'));
    excerpt.into()
}
