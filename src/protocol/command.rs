//! What a manager can say.

use super::info::Info;
use super::stones::Mark;
use crate::game::Size;
use anyhow::{Error, Result};
use std::time::Duration;

/// `x,y` as it came: only the session knows whether it is on the board.
pub type Coordinates = [i64; 2];

#[derive(Debug)]
pub enum Command {
    /// `START` or `RECTSTART`.
    Start(Size),
    Restart,
    Begin,
    Turn(Coordinates),
    Board(Vec<(Coordinates, Mark)>),
    Takeback(Coordinates),
    Play(Coordinates),
    Swap2Board(Vec<Coordinates>),
    Info(Result<Info>),
    About,
    End,
    YxBoard(Vec<(Coordinates, Mark)>),
    YxStop,
    YxShowForbid,
    YxShowInfo,
    YxNBest(usize),
    YxHashClear,
    YxBlock(Vec<Coordinates>),
    YxBlockUndo(Vec<Coordinates>),
    YxBlockReset,
    /// Something that a manager sends unasked, and that needs neither action nor answer.
    Ignored,
    /// A command that the engine does not have, by its name.
    Unknown(String),
    /// A known command that could not be read.
    Malformed(Error),
}

impl Command {
    /// Whether every move asked for before this command is now wanted at once.
    pub fn interrupts(&self) -> bool {
        matches!(self, Self::YxStop | Self::End | Self::Info(Ok(Info::TimeoutTurn(Duration::ZERO))))
    }
}
