//! What a reader has to say beside the game, as values. They print without a word of how to
//! choose otherwise, which each shell adds in its own terms.

use super::verdict::Verdict;
use crate::game::Rule;
use crate::message::{Message, message};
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
    Doubt(Message),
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
    pub cause: Message,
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
    pub(super) fn error(cause: Message, hint: Hint) -> anyhow::Error {
        Self { cause, hint }.into()
    }

    pub fn within(error: &anyhow::Error) -> Option<&Self> {
        error.root_cause().downcast_ref()
    }
}

impl std::error::Error for Refusal {}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let hint = match &self.hint {
            Hint::Garbled(Garbled { encoding, .. }) => message!(
                "hint-garbled",
                "(some text is not in {encoding})",
                encoding = encoding.name()
            ),
            Hint::GameOver { rule, verdict } => message!(
                "hint-game-over",
                "(under {rule}, {verdict})",
                rule = rule.name(),
                result = verdict.message()
            ),
            Hint::SizeAssumed => message!("hint-size", "(that size is only assumed)"),
            Hint::TurnWithMoves => Message::default(),
        };
        Message::sequence([self.cause.clone(), hint], " ").fmt(f)
    }
}

impl fmt::Display for Garbled {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Warning::Garbled(*self).fmt(f)
    }
}

impl From<&Warning> for Message {
    fn from(warning: &Warning) -> Self {
        match warning {
            Warning::Garbled(Garbled { encoding, place, .. }) => Self::at(
                place.map(Self::from).unwrap_or_default(),
                message!(
                    "warning-garbled",
                    "some text is not in {encoding}, and its letters are lost",
                    encoding = encoding.name()
                ),
            ),
            Warning::SeveralGames => {
                message!("warning-several", "this is the first of several games")
            }
            Warning::UnknownRule(name) => {
                message!("warning-rule", "the rule {name} in RU is unknown", name = quote(name))
            }
            Warning::Doubt(sentence) => sentence.clone(),
        }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Message::from(self).fmt(f)
    }
}
