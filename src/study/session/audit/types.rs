//! What passes between a window and the session for an audit.

use crate::record::{NodeId, Record};
use crate::study::portable;
use crate::study::session::place::Place;
use serde::{Deserialize, Serialize};

/// Asks for the marks that an audit left in the tree.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AuditAsk {
    pub place: Place,
    pub most: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AuditReply {
    pub refuted: usize,
    pub missing: usize,
    /// The weightiest first.
    pub marks: Vec<AuditMark>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct AuditMark {
    pub node: NodeId,
    pub is_missing: bool,
    pub color: usize,
    /// The names of the moves up to the marked one.
    pub line: Vec<String>,
    /// The player's, in per cent, after this move and after the best other.
    pub chances: [u8; 2],
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AuditOrder {
    /// For a look at one position.
    pub nodes: u32,
    /// Otherwise the copy gets what has been found so far.
    pub searches: bool,
}

#[derive(Serialize, Deserialize)]
pub struct AuditJob {
    pub order: AuditOrder,
    /// Of the copy.
    pub name: String,
    #[serde(with = "portable")]
    pub record: Record,
    /// The searches of earlier audits.
    pub rows: String,
}

#[derive(Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "they pass one at a time")]
pub enum AuditFound {
    /// For the log.
    Rows(String),
    Copy {
        name: String,
        #[serde(with = "portable")]
        record: Record,
    },
}
