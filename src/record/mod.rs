//! Game files: `.psq`, SGF and move lists, and a web page that replays games.

mod draft;
mod load;
mod move_list;
mod psq;
mod sgf;
#[cfg(test)]
mod tests;
pub mod viewer;

pub use draft::excerpt;
pub use load::{Choices, Loaded, RuleSource};
pub use move_list::parse_point;

use crate::game::{Color, Game, Outcome};
use std::fmt;
use std::time::Duration;

/// A game with what is known about how it was played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    /// Black's name, then White's. An unknown name is empty.
    pub players: [String; 2],
    /// How many of the first moves were set up, not chosen by the players.
    pub opening: usize,
    /// The time that each move took, from the first stone on. It may be shorter than the game.
    pub times: Vec<Duration>,
    pub verdict: Option<Verdict>,
}

impl Record {
    /// A game between nameless players, with the referee's verdict if it is over.
    pub fn new(game: Game) -> Self {
        let verdict = game.outcome().map(Verdict::from);
        Self { game, players: Default::default(), opening: 0, times: Vec::new(), verdict }
    }

    pub fn player(&self, color: Color) -> &str {
        &self.players[color as usize]
    }

    /// A chosen move takes at least 1, since 0 marks an opening stone in `.psq`.
    fn milliseconds(&self, ply: usize) -> Option<u128> {
        self.times.get(ply).map(|time| time.as_millis().max(u128::from(ply >= self.opening)))
    }
}

/// How a game ended. It prints as `Black wins: five in a row`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// `None` for a draw.
    pub winner: Option<Color>,
    /// A few words, or none.
    pub reason: String,
}

impl From<Outcome> for Verdict {
    fn from(outcome: Outcome) -> Self {
        let reason = match outcome {
            Outcome::Five(_) => "five in a row".to_owned(),
            Outcome::Foul(foul) => format!("forbidden {foul}"),
            Outcome::FullBoard => "the board is full".to_owned(),
        };
        Self { winner: outcome.winner(), reason }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.winner {
            Some(winner) => write!(f, "{winner} wins")?,
            None => write!(f, "Draw")?,
        }
        if self.reason.is_empty() { Ok(()) } else { write!(f, ": {}", self.reason) }
    }
}
