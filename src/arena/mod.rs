//! Matches between Gomocup engines, and their statistics.
//!
//! A [`MatchSpec`] fixes every game by its number. The `runner` has each `play`ed, with two
//! `player`s to speak for their engines' processes. Each finished game, a [`Played`], goes to the
//! output `folder` and into the [`Standings`], from which the [`Summary`] and the `report` are made.

mod adjudication;
mod clock;
mod entrant;
mod estimate;
mod fields;
mod folder;
mod log;
mod memory;
mod opening_phase;
pub mod openings;
mod output;
mod pgn;
mod play;
mod played;
mod player;
mod process;
mod reply;
mod report;
mod runner;
mod schedule;
mod spec;
mod standings;
mod statistics;
mod summary;
mod transcript;

pub use adjudication::{Adjudication, DrawCall, WinCall};
pub use clock::Control;
pub use entrant::{Entrant, Info};
pub use output::recorded_games;
pub use output::{Output, merge};
pub use player::knows_opening_rule;
pub use report::REPORT_NAME;
pub use runner::{Plan, run};
pub use spec::{MatchSpec, Moves};
pub use statistics::Sprt;
pub use summary::Summary;

use played::{Ending, Played};
use schedule::Fixture;
use standings::Standings;
