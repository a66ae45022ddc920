//! A review written into its record.

use super::Review;
use super::judgement::Mistake;
use crate::record::{Move, NodeId, Notes, Record, Tree};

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
                annotate(tree, node, mistake);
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

fn annotate(tree: &mut Tree, node: NodeId, mistake: &Mistake) {
    let (symbol, label) = (mistake.symbol(), mistake.label());
    say_once(tree.notes_mut(node), &format!("{symbol} ({label}) {}", mistake.explanation()));
    let before = tree.parent(node).unwrap_or(Tree::ROOT);
    let better = tree.add_line(before, mistake.player, &mistake.better[..1]);
    say_once(tree.notes_mut(better), "Better.");
    tree.add_line(before, mistake.player, &mistake.better);
}

/// A record may have been reviewed before.
fn say_once(notes: &mut Notes, text: &str) {
    if !notes.comment.contains(text) {
        notes.say(text);
    }
}
