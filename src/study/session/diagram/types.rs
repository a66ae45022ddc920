//! What passes between a window and the session for diagrams.

use crate::study::session::place::Place;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DiagramAsk {
    pub place: Place,
    /// The first move whose stone has its number. Without one, no stone has.
    pub first: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DiagramReply {
    pub svg: String,
}
