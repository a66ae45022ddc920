//! The position shown, as a diagram.

pub mod types;

use super::state::Session;
use super::view::Reply;
use crate::study::diagram::Diagram;
use anyhow::Result;
use std::time::Duration;
use types::{DiagramAsk, DiagramReply};

impl Session {
    pub(super) fn ask_diagram(&mut self, ask: DiagramAsk, _now: Duration) -> Result<Reply> {
        let (editor, _) = self.at(&ask.place)?;
        let (node, exercise) = (editor.game.node, editor.chapter().exercise.as_ref());
        let ply = editor.depth(node) + exercise.map_or(0, |exercise| exercise.moves.len());
        let mut diagram = Diagram::new(&editor.position(), ply);
        // The notes might give an exercise's answer away.
        if exercise.is_none() {
            diagram.annotate(editor.tree().notes(node));
        }
        diagram.number_from(ask.first);
        Ok(Reply::Diagram(DiagramReply { svg: diagram.to_string() }))
    }
}
