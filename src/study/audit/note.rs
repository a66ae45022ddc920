//! The lines that an audit adds to comments. They are known again by their wording, since a RenLib
//! file has room for nothing else, and they are ASCII, so that they suit any code page.

use crate::game::Color;
use crate::message::{Message, message};

/// Chances are in per cent, of which 0 and 100 are proofs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Note {
    /// Black's chance after the move.
    Value(u8),
    Refuted(Rivals),
    /// On a move that the audit added.
    Missing(Rivals),
}

/// A player's chance after a move, and after the best of the others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rivals {
    pub player: Color,
    pub chance: u8,
    pub other: u8,
}

impl Note {
    pub fn message(self) -> Message {
        match self {
            Self::Value(chance) => {
                message!("audit-value", "Audit: Black's chance is {chance}%.", chance = chance)
            }
            Self::Refuted(Rivals { player, chance, other }) => message!(
                "audit-refuted",
                "Audit: refuted. {color}'s chance is {chance}%, and {other}% with the best move.",
                color = player,
                chance = chance,
                other = other
            ),
            Self::Missing(Rivals { player, chance, other }) => message!(
                "audit-missing",
                "Audit: a missing reply. {color}'s chance is {chance}%, and {other}% with the library's best.",
                color = player,
                chance = chance,
                other = other
            ),
        }
    }

    /// A line counts only if it is just as an audit writes it.
    pub fn read(line: &str) -> Option<Self> {
        let text = line.strip_prefix("Audit: ")?;
        let mut numbers = text.split(|c: char| !c.is_ascii_digit()).filter_map(|n| n.parse().ok());
        let (chance, other) = (numbers.next()?, numbers.next().unwrap_or(0));
        let player = if text.contains("White") { Color::White } else { Color::Black };
        let note = match text.as_bytes()[0] {
            b'r' => Self::Refuted(Rivals { player, chance, other }),
            b'a' => Self::Missing(Rivals { player, chance, other }),
            _ => Self::Value(chance),
        };
        (note.message() == line.trim_end()).then_some(note)
    }
}
