//! One game of a document, in memory.

use super::catalogue::Catalogue;
use super::document::{Document, Sheet};
use super::edit::{Edit, Edited};
use super::number_of;
use crate::record::{Loaded, Move, NodeId, Record, Step, Tree, Variation};
use crate::study::count_moves;
use anyhow::Result;

/// A summary tells games apart by this many of their first moves.
const QUOTED_MOVES: usize = 5;

pub struct Work {
    pub id: String,
    /// As it is stored, but for `sheet`.
    pub document: Document,
    pub sheet: Sheet,
    pub catalogue: Catalogue,
    pub warnings: Vec<String>,
    /// As the file has it.
    base: Record,
    pub edited: Edited,
    /// The node shown.
    pub node: NodeId,
    /// The end of the line that stepping forward follows.
    pub end: NodeId,
}

impl Work {
    pub fn new(
        id: String,
        mut document: Document,
        catalogue: Catalogue,
        mut game: Loaded,
    ) -> Result<Self> {
        // The board can show a line that breaks the rule, and the rule can then be put right.
        let breach = game.referee().err().map(|error| format!("{error:#}"));
        let Loaded { record: base, warnings, number, .. } = game;
        let warnings = warnings.into_iter().chain(breach).collect();
        document.game = number;
        let sheet = document.sheets.get(&number).cloned().unwrap_or_default();
        let (edited, node) = (Edited::replay(&base, &sheet.edits)?, Tree::ROOT);
        let mut work =
            Self { id, document, sheet, catalogue, warnings, base, edited, node, end: node };
        work.settle();
        work.go(work.sheet.node.filter(|&node| work.tree().holds(node)).unwrap_or(work.landing()));
        Ok(work)
    }

    /// Catches up with the store, which another server may have changed, and so forgets whatever a
    /// failed command left half done.
    pub fn refresh(&mut self, stored: Document) -> Result<()> {
        let sheet = stored.sheets.get(&self.document.game).cloned().unwrap_or_default();
        if sheet.edits != self.sheet.edits {
            self.edited = Edited::replay(&self.base, &sheet.edits)?;
        }
        (self.document, self.sheet) = (Document { game: self.document.game, ..stored }, sheet);
        self.settle();
        Ok(())
    }

    /// Brings the rows and the node shown into line with the sheet.
    pub fn settle(&mut self) {
        self.edited.record.rows = self.sheet.rows.unwrap_or(self.base.rows);
        let drilled = self.sheet.drill.as_ref().map(|drill| drill.node);
        let mut nodes = [drilled, Some(self.node), self.sheet.node].into_iter().flatten();
        let standing = nodes.find(|&node| self.tree().holds(node));
        self.go(standing.unwrap_or(self.landing()));
    }

    /// The document as it should now be stored.
    pub fn snapshot(&self) -> Document {
        let Record { rule, size, tree, verdict, .. } = self.record();
        let extent = match (self.catalogue.count(), tree.leaves().count()) {
            (1, 1) if tree.main_moves().next().is_none() => count_moves(0),
            (1, 1) => {
                let moves: Vec<_> = tree.main_moves().map(|(_, played)| played).collect();
                let first = self.record().notation().names(&moves[..moves.len().min(QUOTED_MOVES)]);
                format!("{} ({})", count_moves(moves.len()), first.join(" "))
            }
            (1, lines) => format!("{lines} lines"),
            (games, _) => format!("{games} games"),
        };
        let result = verdict.as_ref().filter(|_| self.catalogue.count() == 1);
        let result =
            result.map(|verdict| format!(" · {}", verdict.explained())).unwrap_or_default();
        let mut document = self.document.clone();
        document.summary = format!("{rule} {size} · {extent}{result}");
        document
            .sheets
            .insert(document.game, Sheet { node: Some(self.node), ..self.sheet.clone() });
        document
    }

    pub fn record(&self) -> &Record {
        &self.edited.record
    }

    pub fn tree(&self) -> &Tree {
        &self.edited.record.tree
    }

    /// Where a game opens: at its set-up stones, or else at its first fork or its end.
    pub fn landing(&self) -> NodeId {
        let tree = self.tree();
        let is_set_up =
            |node| matches!(tree.step(node), Step::SetUp(setup) if !setup.cells.is_empty());
        let is_stop = |&node: &NodeId| is_set_up(node) || tree.children(node).count() != 1;
        tree.main_line().find(is_stop).unwrap_or(Tree::ROOT)
    }

    /// The position shown.
    pub fn position(&self) -> Variation {
        let mut position = self.record().line_to(self.node).0;
        for &played in self.sheet.drill.iter().flat_map(|drill| &drill.moves) {
            position.play(played).ok();
        }
        position
    }

    pub fn go(&mut self, node: NodeId) {
        let tree = self.tree();
        // A large tree shows one line at a time, which must not change under the pointer.
        let stays = super::outline::is_large(tree)
            && tree.holds(self.end)
            && tree.path(self.end).contains(&node);
        (self.node, self.end) = (node, tree.end_of(if stays { self.end } else { node }));
    }

    pub fn edit(&mut self, edit: impl Into<Edit>) -> Result<()> {
        let edit = edit.into();
        // Typing a comment is one edit, however many keys it takes.
        self.sheet.edits.pop_if(|last| {
            matches!((&*last, &edit), (Edit::Comment { node: a, .. }, Edit::Comment { node: b, .. }) if a == b)
        });
        self.sheet.undone.clear();
        self.sheet.edits.push(edit.clone());
        self.edited.apply(&edit)
    }

    /// Plays from the node shown, adding the moves that are new.
    pub fn play(&mut self, moves: &[Move]) -> Result<()> {
        let mut position = self.position();
        for (index, &played) in moves.iter().enumerate() {
            let color = position.to_move();
            let known = |work: &Self| {
                let step = Step::Move(color, played);
                work.tree().children(work.node).find(|&child| *work.tree().step(child) == step)
            };
            if known(self).is_none() {
                let (mut checked, moves) = (position.clone(), moves[index..].to_vec());
                moves.iter().try_for_each(|&played| checked.play(played))?;
                self.edit(Edit::Line { node: self.node, color: number_of(color), moves })?;
            }
            self.go(known(self).unwrap_or(self.node));
            position = self.position();
        }
        Ok(())
    }

    /// Takes back all edits but the first `kept`.
    pub fn undo_to(&mut self, kept: usize) -> Result<()> {
        let path = self.tree().path(self.node);
        let undone = self.sheet.edits.split_off(kept.min(self.sheet.edits.len()));
        self.edited = Edited::replay(&self.base, &self.sheet.edits)?;
        self.node = match undone.first() {
            Some(
                &(Edit::Delete { node }
                | Edit::Comment { node, .. }
                | Edit::Label { node, .. }
                | Edit::Mark { node, .. }),
            ) => node,
            _ => path.into_iter().rfind(|&node| self.tree().holds(node)).unwrap_or(Tree::ROOT),
        };
        self.sheet.undone.extend(undone.into_iter().rev());
        self.settle();
        Ok(())
    }

    pub fn redo(&mut self) -> Result<()> {
        let Some(edit) = self.sheet.undone.pop() else { return Ok(()) };
        self.sheet.edits.push(edit.clone());
        self.edited.apply(&edit)?;
        match edit {
            Edit::Line { node, moves, .. } => {
                self.go(node);
                self.play(&moves)?;
            }
            Edit::Delete { node } => self.go(self.tree().parent(node).unwrap_or(node)),
            _ => {}
        }
        Ok(())
    }
}
