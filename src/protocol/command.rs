//! What a manager can say.

use super::info::Info;
use super::interruption::Interruption;
use super::stones::Mark;
use super::variant::Dialect;
use super::yixin_openings::Step;
use crate::engine::Balance;
use crate::game::Size;
use crate::opening::{Action, OpeningRule};
use anyhow::{Error, Result};
use std::time::Duration;

/// `x,y` as it came: only the session knows whether it is on the board.
pub type Coordinates = [i64; 2];

/// What stands for a pass where a move is expected.
pub const PASS: Coordinates = [-1, -1];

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
    /// Asks whether the engine knows an opening rule.
    OpeningRule(OpeningRule),
    /// Asks for the engine's turn after these actions.
    Opening(OpeningRule, Vec<Action>),
    Info(Result<Info>),
    About,
    End,
    /// `STOP` or `YXSTOP`.
    Stop,
    YxBoard(Vec<(Coordinates, Mark)>),
    YxShowForbid,
    YxShowInfo,
    YxNBest(usize),
    YxBalance(Balance),
    YxSearchDefend,
    YxOpening(Step, Vec<Coordinates>),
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
    /// What this command means for the searches that were asked for before it.
    pub fn interruption(&self, dialect: Dialect) -> Interruption {
        match self {
            Self::Stop | Self::Info(Ok(Info::TimeoutTurn(Duration::ZERO))) => Interruption::MoveNow,
            Self::End => Interruption::Exit,
            // Yixin-Board counts on the move of a search that it has left, and drops it.
            Self::Start(_) | Self::Restart if dialect == Dialect::Yixin => {
                Interruption::NewPosition
            }
            _ => Interruption::Line,
        }
    }

    /// Whether Yixin-Board sends this by itself around the engine's move, while its user thinks.
    pub fn follows_yixin_moves(&self) -> bool {
        matches!(
            self,
            Self::Ignored
                | Self::YxShowForbid
                | Self::YxBlockReset
                | Self::Info(Ok(Info::TimeLeft(_)))
        )
    }
}
