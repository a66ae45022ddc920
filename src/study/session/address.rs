//! A position as the page's address holds it.

use super::command::Address;
use super::editor::Editor;
use crate::game::Color;
use crate::record::{Choices, NodeId, Record, RuleSource, Source, Step, Stones, Tree};
use crate::study::document::Options;
use crate::study::lowercase;
use anyhow::Result;
use std::path::Path;

impl Address {
    pub fn of(editor: &Editor) -> Self {
        let position = editor.record().line_to(editor.game.node).0;
        let (notation, start) = (position.notation(), position.start());
        let [black, white] = Color::BOTH.map(|color| notation.names(&start.stones(color)).concat());
        let is_plain =
            follow(editor.tree(), &Record::from(&position).tree) == Some(editor.game.node);
        Self {
            id: editor.id.clone(),
            game: if editor.catalogue.count() > 1 {
                editor.document.game.to_string()
            } else {
                String::new()
            },
            node: if is_plain { String::new() } else { editor.game.node.index().to_string() },
            rule: position.rule().to_string(),
            size: position.size().to_string(),
            rows: position.rows().to_string(),
            black,
            white,
            turn: start.to_move.map(lowercase).unwrap_or_default(),
            moves: notation.names(position.moves()).concat(),
        }
    }

    pub fn has_position(&self) -> bool {
        *self != Self { id: self.id.clone(), game: self.game.clone(), ..Self::default() }
    }

    pub fn record(&self) -> Result<Record> {
        let (rule, size, rows) = (self.rule.clone(), self.size.clone(), self.rows.clone());
        let stones = Stones {
            points: [&self.black, &self.white].map(|points| Some(points.clone())),
            to_move: Color::BOTH.into_iter().find(|&color| lowercase(color) == self.turn),
        };
        let choices =
            Choices { stones, ..Options { rule, size, rows, ..Options::default() }.choices()? };
        let text = format!("{} # the moves", self.moves).into_bytes();
        let loaded = Source::from_bytes(text, Path::new("the address"), choices)?.chosen_game()?;
        loaded.check_tree()?;
        Ok(Record { rule_source: RuleSource::File, ..loaded.record })
    }

    /// The node of `editor` that has this position, if one does.
    pub fn find(&self, editor: &Editor) -> Result<Option<NodeId>> {
        let (wanted, tree) = (self.record()?, editor.tree());
        let shown = |record: &Record, node| {
            let line = record.line_to(node).0;
            (line.rule(), line.to_move(), line.board().clone())
        };
        let numbered = serde_json::from_str(&self.node).ok().filter(|&node| tree.holds(node));
        let position = shown(&wanted, wanted.tree.end_of(Tree::ROOT));
        let mut candidates = numbered.into_iter().chain(follow(tree, &wanted.tree));
        Ok(candidates.find(|&node| shown(editor.record(), node) == position))
    }
}

/// Where the moves of `line` lead in `tree`.
fn follow(tree: &Tree, line: &Tree) -> Option<NodeId> {
    line.main_moves().try_fold(Tree::ROOT, |node, (_, played)| {
        tree.children(node)
            .find(|&child| matches!(*tree.step(child), Step::Move(_, own) if own == played))
    })
}
