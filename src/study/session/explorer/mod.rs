//! The session's part in the explorer.

pub mod types;

use super::opening_files::Upload;
use super::state::Session;
use super::view::Reply;
use anyhow::Result;
use std::time::Duration;
use types::*;

impl Session {
    pub(super) fn ask_explorer(&mut self, _ask: ExplorerAsk, _now: Duration) -> Result<Reply> {
        let _ = &self.explorer;
        Ok(Reply::Explorer(ExplorerReply {}))
    }

    pub(super) fn add_to_explorer(
        &mut self,
        _upload: Upload,
        _bytes: Vec<u8>,
        now: Duration,
    ) -> Result<Reply> {
        self.ask_explorer(ExplorerAsk {}, now)
    }
}
