//! The session's part in kept analysis.

pub mod types;

use super::command::Saving;
use super::engines::Engines;
use super::job::{Found, News, Outlet};
use super::opening_files::Upload;
use super::state::Session;
use super::view::Reply;
use crate::message::Message;
use anyhow::Result;
use std::time::Duration;
use types::*;

impl Session {
    pub(super) fn ask_kept(&mut self, _ask: KeptAsk, _now: Duration) -> Result<Reply> {
        let _ = &self.kept;
        Ok(Reply::Kept(KeptReply {}))
    }

    pub(super) fn add_to_kept(
        &mut self,
        _upload: Upload,
        _bytes: Vec<u8>,
        now: Duration,
    ) -> Result<Reply> {
        self.ask_kept(KeptAsk {}, now)
    }

    pub(super) fn export_kept(&mut self, _saving: &Saving) -> Result<(Vec<u8>, Vec<Message>)> {
        Ok(Default::default())
    }

    pub(super) fn plan_kept(&mut self, _order: KeptOrder) -> Result<KeptJob> {
        Ok(KeptJob {})
    }

    pub(super) fn apply_kept(&mut self, _found: KeptFound, _now: Duration) -> Result<Option<News>> {
        Ok(Some(News::Kept(KeptNews {})))
    }
}

impl KeptJob {
    pub(super) fn run(self, _engines: &Engines, outlet: &Outlet) -> Result<()> {
        outlet.keep(Found::Kept(KeptFound {}));
        Ok(())
    }
}
