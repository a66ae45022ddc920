//! What a reader has to say beside the game, as values. They print without a word of how to
//! choose otherwise, which each shell adds in its own terms.

use super::verdict::Verdict;
use crate::game::Rule;
use crate::text::{Place, quote};
use encoding_rs::Encoding;
use std::fmt;

/// Something that the user should hear, though it does not stop the game being read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    Garbled(Garbled),
    /// No game was chosen, and this is the first of several.
    SeveralGames,
    /// What the file calls its rule.
    UnknownRule(String),
    /// A sentence about the file that no choice would change.
    Doubt(String),
}

/// Bytes that mean nothing in the encoding that they were read in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Garbled {
    pub encoding: &'static Encoding,
    /// Where the first are.
    pub place: Option<Place>,
    /// Whether the user named the encoding, or a byte-order mark did: asking again is no help.
    pub is_chosen: bool,
    /// Whether the file named it, in `CA` or an XML declaration.
    pub is_stated: bool,
}

/// An error that another choice might mend.
#[derive(Debug)]
pub struct Refusal {
    /// What is wrong, and where.
    pub cause: String,
    pub hint: Hint,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// A letter's second byte may have passed for a bracket.
    Garbled(Garbled),
    /// Play goes on after the end that this rule gives the game.
    GameOver { rule: Rule, verdict: Verdict },
    /// A point is off a board whose size the file does not state.
    SizeAssumed,
    /// The side to move was chosen for a file whose moves say it.
    TurnWithMoves,
}

impl Refusal {
    pub(super) fn error(cause: impl fmt::Display, hint: Hint) -> anyhow::Error {
        Self { cause: format!("{cause:#}"), hint }.into()
    }

    pub fn within(error: &anyhow::Error) -> Option<&Self> {
        error.root_cause().downcast_ref()
    }
}

impl std::error::Error for Refusal {}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { cause, hint } = self;
        match hint {
            Hint::Garbled(Garbled { encoding, .. }) => {
                write!(f, "{cause} (some text is not in {})", encoding.name())
            }
            Hint::GameOver { rule, verdict } => write!(f, "{cause} (under {rule}, {verdict})"),
            Hint::SizeAssumed => write!(f, "{cause} (that size is only assumed)"),
            Hint::TurnWithMoves => f.write_str(cause),
        }
    }
}

impl fmt::Display for Garbled {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.place.iter().try_for_each(|place| write!(f, "{place}: "))?;
        write!(f, "some text is not in {}, and its letters are lost", self.encoding.name())
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Garbled(garbled) => garbled.fmt(f),
            Self::SeveralGames => f.write_str("this is the first of several games"),
            Self::UnknownRule(name) => write!(f, "the rule {} in RU is unknown", quote(name)),
            Self::Doubt(sentence) => f.write_str(sentence),
        }
    }
}
