//! A finished game.

use super::estimate::{Estimate, Eval};
use super::{MatchSpec, Moves};
use crate::game::{Color, Game};
use crate::record::{Record, Verdict};
use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Five,
    FullBoard,
    StoneLimit,
    Adjudicated,
    Crash,
    Hang,
    Late,
    Illegal,
    Forbidden,
    Refusal,
    Memory,
}

impl Ending {
    /// Whether the loser broke a rule or the protocol.
    pub fn is_forfeit(self) -> bool {
        !matches!(self, Self::Five | Self::FullBoard | Self::StoneLimit | Self::Adjudicated)
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Five => "five in a row",
            Self::FullBoard => "full board",
            Self::StoneLimit => "stone limit",
            Self::Adjudicated => "adjudication",
            Self::Crash => "crash",
            Self::Hang => "hang",
            Self::Late => "late reply",
            Self::Illegal => "illegal move",
            Self::Forbidden => "forbidden move",
            Self::Refusal => "refusal",
            Self::Memory => "too much memory",
        })
    }
}

/// One line of the results log. Engines are indices into [`MatchSpec::engines`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Played {
    pub game: usize,
    pub black: usize,
    pub white: usize,
    pub winner: Option<usize>,
    pub ending: Ending,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub detail: String,
    pub moves: Moves,
    /// Under an opening rule, its decisions that name no point, and the fifth moves offered.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub swaps: String,
    #[serde(default, skip_serializing_if = "Moves::is_empty")]
    pub offers: Moves,
    /// The microseconds that each move after the opening took.
    pub times_us: Vec<u64>,
    /// What the engines reported with those moves, if they reported anything.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub scores: Vec<Option<Eval>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub depths: Vec<Option<u32>>,
    /// The most memory that Black's engine held, then White's.
    #[serde(default)]
    pub peak_bytes: [Option<u64>; 2],
}

impl Played {
    pub fn engine(&self, color: Color) -> usize {
        [self.black, self.white][color as usize]
    }

    pub fn forfeiter(&self) -> Option<usize> {
        let loser = if self.winner? == self.black { self.white } else { self.black };
        self.ending.is_forfeit().then_some(loser)
    }

    /// How many stones stood before ordinary play began.
    fn opening(&self) -> usize {
        self.moves.0.len() - self.times_us.len()
    }

    /// The time of each move that `color` chose.
    pub fn times(&self, color: Color) -> impl Iterator<Item = Duration> {
        let timed = (self.opening()..).zip(&self.times_us);
        timed
            .filter(move |&(ply, _)| Color::to_move_after(ply) == color)
            .map(|(_, &time)| Duration::from_micros(time))
    }

    /// What was reported with the move that followed `ply` stones.
    pub fn estimate(&self, ply: usize) -> Estimate {
        let Some(index) = ply.checked_sub(self.opening()) else { return Estimate::default() };
        Estimate {
            eval: self.scores.get(index).copied().flatten(),
            depth: self.depths.get(index).copied().flatten(),
        }
    }

    pub fn reason(&self) -> String {
        match self.detail.as_str() {
            "" => self.ending.to_string(),
            detail => format!("{} ({detail})", self.ending),
        }
    }

    /// Refuses a game that the match of `spec` cannot have produced.
    pub fn check(&self, spec: &MatchSpec) -> Result<()> {
        ensure!(self.game > 0, "games count from 1");
        let mut seated = [self.black, self.white];
        seated.sort_unstable();
        let scheduled = spec.pairings()[spec.fixture(self.game).pairing];
        ensure!(seated == scheduled, "game {} has the wrong engines", self.game);
        ensure!(self.winner.is_none_or(|winner| seated.contains(&winner)), "an outsider won");
        ensure!(self.times_us.len() <= self.moves.0.len(), "there are more times than moves");
        let fits = |length| length == 0 || length == self.times_us.len();
        ensure!(fits(self.scores.len()), "there are not as many scores as times");
        ensure!(fits(self.depths.len()), "there are not as many depths as times");
        Game::from_moves(spec.rule, spec.size, &self.moves.0).map(drop)
    }

    pub fn record(&self, spec: &MatchSpec) -> Result<Record> {
        let winner = Color::BOTH.into_iter().find(|&color| self.winner == Some(self.engine(color)));
        let game = Game::from_moves(spec.rule, spec.size, &self.moves.0)?;
        let times = self.times_us.iter().map(|&time| Duration::from_micros(time));
        let mut record = Record::timed(&game, self.opening(), times);
        if let Some(rule) = spec.rule_of_openings() {
            record.opening.rule = rule.to_string();
            (record.opening.swaps, record.opening.offers) =
                (self.swaps.clone(), self.offers.0.clone());
        }
        Ok(Record {
            players: Color::BOTH.map(|color| spec.name(self.engine(color)).to_owned()),
            verdict: Some(Verdict { winner, reason: self.reason() }),
            ..record
        })
    }
}
