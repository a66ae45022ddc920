//! What passes between a window and the session for a player's insights, and for puzzles.

use super::schedule::Schedule;
use crate::study::document::Options;
use crate::study::insights::{Archive, Findings, Insights, OwnGame, OwnGames};
use crate::study::session::place::Place;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TrainingAsk {
    pub place: Place,
    #[serde(flatten)]
    pub want: Want,
}

/// The games are those of the open file.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "want", rename_all = "camelCase")]
pub enum Want {
    Players,
    /// Of the games that have been searched so far.
    Insights {
        player: String,
    },
    /// Opens the player's misses as puzzles.
    Puzzles {
        player: String,
    },
    /// How the person stands with this puzzle, and with the others.
    Practice,
    /// Likewise, after noting that the person has looked at the answer.
    Solution,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum TrainingReply {
    /// Those with the most games, and how many each has.
    Players(Vec<(String, usize)>),
    Insights(Box<InsightsView>),
    Practice(Practice),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct InsightsView {
    pub insights: Insights,
    /// The player's games, searched or not.
    pub total: usize,
    /// The numbers of the games that cannot be read.
    pub damaged: Vec<usize>,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Practice {
    /// Whether the open puzzle has been failed, and is not learnt yet.
    pub is_repeat: bool,
    /// Of the file's puzzles, those that are done with,
    pub learnt: usize,
    /// and those that will come back.
    pub repeats: usize,
    pub has_next: bool,
}

/// What is read or worked out when it is first needed.
#[derive(Default)]
pub struct TrainingState {
    pub(super) archive: Option<Archive>,
    pub(super) schedule: Option<Schedule>,
    /// Of one player, and the numbers of the damaged games.
    pub(super) own_games: Option<((Reading, String), OwnGames, Vec<usize>)>,
    /// For each game of a file that can be read: its number, and what the schedule calls it.
    pub(super) puzzles: Option<(Reading, Vec<(usize, String)>)>,
}

/// A stored file, and how it is read.
pub(super) type Reading = (String, Options);

/// Asks for the search of a player's games.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TrainingOrder {
    pub player: String,
}

#[derive(Serialize, Deserialize)]
pub struct TrainingJob {
    pub(super) games: Vec<OwnGame>,
}

#[derive(Serialize, Deserialize)]
pub struct TrainingFound {
    pub(super) key: String,
    pub(super) findings: Findings,
}

/// Another game has been searched.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TrainingNews {}
