//! Training on the board: a player's insights, and puzzles that come back until they are learnt.

mod own_games;
mod schedule;
mod serving;
mod stored;
pub mod types;

use super::state::Session;
use super::view::Reply;
use anyhow::Result;
use std::time::Duration;
use types::{TrainingAsk, TrainingReply, Want};

impl Session {
    pub(super) fn ask_training(&mut self, ask: TrainingAsk, now: Duration) -> Result<Reply> {
        let TrainingAsk { place, want } = ask;
        self.at(&place)?;
        Ok(Reply::Training(match want {
            Want::Players => TrainingReply::Players(self.players()?),
            Want::Insights { player } => TrainingReply::Insights(self.insights(&player)?.into()),
            Want::Puzzles { player } => return self.open_own_puzzles(&player, now),
            Want::Practice => TrainingReply::Practice(self.practice(now)?),
            Want::Solution => {
                self.note_try(false, now)?;
                TrainingReply::Practice(self.practice(now)?)
            }
        }))
    }
}
