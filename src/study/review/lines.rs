//! The lines of a tree, each as a game to review.

use super::annotation::remove_verdicts;
use crate::record::{NodeId, OpeningNotes, Record, Step, Tree, Variation};
use std::collections::BTreeSet;

#[derive(Clone, Copy)]
pub struct Line {
    /// Among all lines of the tree, the main line being 1.
    pub number: usize,
    pub end: NodeId,
}

/// A line as a game of its own.
pub struct LineGame {
    pub record: Record,
    pub game: Variation,
    /// Its last node in the whole tree. A library may go on past that, which the rules do not.
    pub end: NodeId,
}

/// Every line but those that an earlier review added, the main line first.
pub fn own_lines(tree: &Tree) -> Vec<Line> {
    let mut own = tree.clone();
    remove_verdicts(&mut own);
    let mut ends: BTreeSet<_> = own.leaves().map(NodeId::index).collect();
    let line = |(number, leaf)| {
        let end = tree.path(leaf).into_iter().rfind(|node| ends.remove(&node.index()))?;
        Some(Line { number, end })
    };
    (1..).zip(tree.leaves()).filter_map(line).collect()
}

impl Line {
    /// It has neither the players nor the result of the main line, and its opening decisions only
    /// if it has the same opening.
    pub fn game(self, whole: &Record) -> LineGame {
        let is_move = |node| matches!(whole.tree.step(node), Step::Move(..));
        let (mut game, mut end) = (whole.line_to(Tree::ROOT).0, Tree::ROOT);
        for node in whole.tree.path(self.end) {
            let longer = whole.line_to(node).0;
            if is_move(node) && longer.moves().len() <= game.moves().len() {
                break;
            }
            (game, end) = (longer, node);
        }
        let (notes, main_line) = (&whole.opening, whole.main_line());
        let shared = game.moves().iter().zip(main_line.moves()).take_while(|(a, b)| a == b).count();
        game.opening = game.opening.min(shared);
        let opening = match shared >= notes.ruled_moves() {
            true => OpeningNotes { length: game.opening, ..notes.clone() },
            false => OpeningNotes { rule: notes.rule.clone(), ..OpeningNotes::default() },
        };
        let record = Record { opening, rule_source: whole.rule_source, ..Record::from(&game) };
        LineGame { record, game, end }
    }
}
