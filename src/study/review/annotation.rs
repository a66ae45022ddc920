//! A review written into its record.

use super::Review;
use crate::record::{Move, NodeId, Notes, Record, Step, Tree};

impl Review {
    /// The record with all that it had, each verdict as a comment, and each better line as a
    /// variation.
    pub fn annotated(&self) -> Record {
        let mut record = self.record.clone();
        let tree = &mut record.tree;
        let mut nodes: Vec<_> = tree.main_moves().map(|(node, _)| node).collect();
        nodes.truncate(nodes.len() - self.closing_passes());
        // Matched from the end, since the game may start at, or with, stones that were set up.
        for (ply, &node) in (0..self.game.moves().len()).rev().zip(nodes.iter().rev()) {
            if let Some(mistake) = self.mistake_at(ply) {
                let (symbol, label, why) =
                    (mistake.symbol(), mistake.label(), mistake.explanation());
                annotate(tree, node, &format!("{symbol} ({label}) {why}"), &mistake.better);
            }
        }
        say_once(tree.notes_mut(nodes.last().copied().unwrap_or(Tree::ROOT)), &self.ending());
        record
    }

    /// How many passes the record has after the end of the game.
    fn closing_passes(&self) -> usize {
        let recorded: Vec<_> = self.record.tree.main_moves().map(|(_, played)| played).collect();
        let passes = |moves: &[Move]| {
            moves.iter().rev().take_while(|played| played.point().is_none()).count()
        };
        passes(&recorded).saturating_sub(passes(self.game.moves()))
    }
}

/// Says what was wrong with the move of `node`, and adds the `better` line beside it, whose first
/// node is returned.
pub fn annotate(tree: &mut Tree, node: NodeId, remark: &str, better: &[Move]) -> Option<NodeId> {
    let (&Step::Move(player, _), Some(before)) = (tree.step(node), tree.parent(node)) else {
        return None;
    };
    say_once(tree.notes_mut(node), remark);
    let first = tree.add_line(before, player, better.get(..1)?);
    say_once(tree.notes_mut(first), "Better.");
    tree.add_line(before, player, better);
    Some(first)
}

/// A record may have been reviewed before.
fn say_once(notes: &mut Notes, text: &str) {
    if !notes.comment.contains(text) {
        notes.say(text);
    }
}
