//! What passes between a window and the session for the puzzles from a player's own games.

use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TrainingAsk {}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TrainingReply {}

#[derive(Default)]
pub struct TrainingState {}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TrainingOrder {}

#[derive(Serialize, Deserialize)]
pub struct TrainingJob {}

#[derive(Serialize, Deserialize)]
pub struct TrainingFound {}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TrainingNews {}
