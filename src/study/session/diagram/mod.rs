//! The session's part in diagrams.

pub mod types;

use super::state::Session;
use super::view::Reply;
use anyhow::Result;
use std::time::Duration;
use types::*;

impl Session {
    pub(super) fn ask_diagram(&mut self, _ask: DiagramAsk, _now: Duration) -> Result<Reply> {
        Ok(Reply::Diagram(DiagramReply {}))
    }
}
