//! Results.

use crate::game::{Color, Foul, Outcome};
use crate::message::{Message, message};
use std::fmt;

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
        self.message().to_string()
    }

    /// [`Self::explained`], for a page.
    pub fn message(&self) -> Message {
        let (result, blame) = match self.winner {
            Some(winner) => {
                (message!("verdict-win", "{winner} wins", winner = winner), self.blame(!winner))
            }
            None => (message!("verdict-draw", "Draw"), None),
        };
        let known = || known_reasons().into_iter().find(|known| *known == self.reason.as_str());
        let reason = blame.or_else(known).unwrap_or_else(|| Message::plain(&self.reason));
        Message::sequence([result, reason], ": ")
    }

    /// What the `loser` did, if the reason is such a thing. A detail in brackets may follow it.
    fn blame(&self, loser: Color) -> Option<Message> {
        let (reason, detail) =
            self.reason.split_at(self.reason.find(" (").unwrap_or(self.reason.len()));
        let deed = match reason {
            "crash" => message!("verdict-crash", "{loser} crashed", loser = loser),
            "hang" => message!("verdict-hang", "{loser} stopped answering", loser = loser),
            "late reply" => message!("verdict-late", "{loser} answered late", loser = loser),
            "illegal move" => {
                message!("verdict-illegal", "{loser} made an illegal move", loser = loser)
            }
            "forbidden move" => {
                message!("verdict-foul", "{loser} made a forbidden move", loser = loser)
            }
            "refusal" => message!("verdict-refusal", "{loser} refused to play", loser = loser),
            "resignation" => message!("verdict-resigned", "{loser} resigned", loser = loser),
            "time" => message!("verdict-time", "{loser} ran out of time", loser = loser),
            "forfeit" => message!("verdict-forfeit", "{loser} forfeited", loser = loser),
            _ => return None,
        };
        Some(Message::sequence([deed, detail.into()], ""))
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

/// Records keep a reason as text, so these are known by their English.
fn known_reasons() -> Vec<Message> {
    let forbidden =
        |foul| message!("verdict-forbidden", "forbidden {foul}", foul = Message::from(foul));
    let endings = [
        message!("verdict-five", "five in a row"),
        message!("verdict-full", "the board is full"),
        message!("verdict-passed", "both players passed"),
        message!("verdict-dead", "no five is possible"),
    ];
    [Foul::DoubleThree, Foul::DoubleFour, Foul::Overline]
        .map(forbidden)
        .into_iter()
        .chain(endings)
        .collect()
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
