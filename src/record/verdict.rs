//! Results.

use crate::game::{Color, Outcome};
use std::fmt;

/// Reasons that are the loser's doing, and what the loser did.
const FAILINGS: [(&str, &str); 9] = [
    ("crash", "crashed"),
    ("hang", "stopped answering"),
    ("late reply", "answered late"),
    ("illegal move", "made an illegal move"),
    ("forbidden move", "made a forbidden move"),
    ("refusal", "refused to play"),
    ("resignation", "resigned"),
    ("time", "ran out of time"),
    ("forfeit", "forfeited"),
];

/// How a game ended. It prints as `Black wins: five in a row`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// `None` for a draw.
    pub winner: Option<Color>,
    /// A few words, or none.
    pub reason: String,
}

impl Verdict {
    pub fn new(winner: Option<Color>, reason: &str) -> Self {
        Self { winner, reason: reason.to_owned() }
    }

    /// As it prints, but naming whose fault it was: `Black wins: White crashed`.
    pub fn explained(&self) -> String {
        let blamed = FAILINGS.iter().find_map(|(reason, deed)| {
            let detail = self.reason.strip_prefix(reason)?;
            let (winner, is_whole) = (self.winner?, detail.is_empty() || detail.starts_with(" ("));
            is_whole.then(|| format!("{winner} wins: {} {deed}{detail}", !winner))
        });
        blamed.unwrap_or_else(|| self.to_string())
    }

    /// Reads `1-0`, `0-1` or `1/2-1/2`, in which `first` has the first score.
    pub(super) fn from_scores(text: &str, first: Color) -> Option<Self> {
        let winner = match text.split_once(['-', '–', ':'])? {
            ("1", "0") => Some(first),
            ("0", "1") => Some(!first),
            ("1/2", "1/2") | ("½", "½") | ("0.5", "0.5") => None,
            _ => return None,
        };
        Some(Self::new(winner, ""))
    }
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
