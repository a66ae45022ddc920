//! What passes between a window and the session for the explorer.

use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExplorerAsk {}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExplorerReply {}

#[derive(Default)]
pub struct ExplorerState {}
