//! What passes between a window and the session for kept analysis.

use crate::record::Variation;
use crate::study::Continuation;
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct KeptAsk {}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct KeptReply {}

#[derive(Default)]
pub struct KeptState {}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct KeptOrder {}

#[derive(Serialize, Deserialize)]
pub struct KeptJob {}

#[derive(Serialize, Deserialize)]
pub struct KeptFound {}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct KeptNews {}

impl KeptFound {
    /// What to keep of an analysis. It `is_whole` if no move was barred.
    pub fn of_lines(
        _position: &Variation,
        _lines: &[Continuation],
        _is_whole: bool,
    ) -> Option<Self> {
        None
    }

    /// What to keep of the solver's win.
    pub fn of_win(_position: &Variation, _line: &Continuation) -> Option<Self> {
        None
    }
}
