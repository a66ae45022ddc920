//! What passes between a window and the session for the explorer.

use crate::message::Message;
use crate::study::explorer::{AddedCollections, Exploration};
use crate::study::session::place::Place;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "want", rename_all = "camelCase")]
pub enum ExplorerAsk {
    /// What was played at `place`, with the first `listed` games.
    Moves {
        place: Place,
        filter: Box<FilterForm>,
        listed: usize,
    },
    /// Opens a game at the position of `place`.
    Game {
        place: Place,
        id: String,
        number: usize,
    },
    Collections,
    Remove {
        id: String,
    },
}

/// An empty text leaves no game out.
#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
pub struct FilterForm {
    pub player: String,
    /// `black` or `white`.
    pub color: String,
    pub since: String,
    pub until: String,
    pub rule: String,
    pub opening_rule: String,
    /// The ids of the collections that do not count.
    pub without: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum ExplorerReply {
    Moves(Explored),
    Collections(CollectionList),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Explored {
    #[serde(flatten)]
    pub exploration: Exploration,
    /// The ids of the collections that count, by their index in a game.
    pub ids: Vec<String>,
    /// How many collections there are, and how many of them cannot be read.
    pub collections: usize,
    pub unreadable: usize,
    /// Players whom the filter may have meant, if it lets no game pass.
    pub similar_names: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct CollectionList {
    /// The one added last comes last.
    pub collections: Vec<ListedCollection>,
    /// Whether the file that has just been added was there already.
    pub is_repeat: bool,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ListedCollection {
    pub id: String,
    pub name: String,
    pub games: usize,
    /// How many games are left out.
    pub damaged: usize,
    /// Why they are, and what is doubtful in others.
    pub remarks: Vec<Message>,
    pub is_garbled: bool,
    /// Why Pentad's own copy cannot be read.
    pub failure: Option<Message>,
}

/// Read from the storage when it is first needed.
pub type ExplorerState = Option<AddedCollections>;
