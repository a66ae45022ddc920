//! A window's place in the work.

use crate::record::NodeId;
use serde::{Deserialize, Serialize};

/// Where a window stands. Each request says so, and several windows can share a session.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Place {
    pub id: String,
    pub game: usize,
    /// The state of the game that the window saw, and in which its nodes have their numbers.
    pub revision: u64,
    /// Tells a window's own changes, which it need not have seen yet, from another's.
    pub window: u32,
    pub node: NodeId,
    pub end: NodeId,
}
