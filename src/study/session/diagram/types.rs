//! What passes between a window and the session for diagrams.

use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DiagramAsk {}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DiagramReply {}
