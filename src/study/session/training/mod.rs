//! The session's part in the puzzles from a player's own games.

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
    pub(super) fn ask_training(&mut self, _ask: TrainingAsk, _now: Duration) -> Result<Reply> {
        let _ = &self.training;
        Ok(Reply::Training(TrainingReply {}))
    }

    pub(super) fn add_to_training(
        &mut self,
        _upload: Upload,
        _bytes: Vec<u8>,
        now: Duration,
    ) -> Result<Reply> {
        self.ask_training(TrainingAsk {}, now)
    }

    pub(super) fn export_training(&mut self, _saving: &Saving) -> Result<(Vec<u8>, Vec<Message>)> {
        Ok(Default::default())
    }

    pub(super) fn plan_training(&mut self, _order: TrainingOrder) -> Result<TrainingJob> {
        Ok(TrainingJob {})
    }

    pub(super) fn apply_training(
        &mut self,
        _found: TrainingFound,
        _now: Duration,
    ) -> Result<Option<News>> {
        Ok(Some(News::Training(TrainingNews {})))
    }

    /// The current game's exercise has come to another stage.
    pub(super) fn after_try(&mut self, _now: Duration) -> Result<()> {
        Ok(())
    }
}

impl TrainingJob {
    pub(super) fn run(self, _engines: &Engines, outlet: &Outlet) -> Result<()> {
        outlet.keep(Found::Training(TrainingFound {}));
        Ok(())
    }
}
