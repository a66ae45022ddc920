//! How well the engine plays against a person, and how a saved game says so.

use crate::engine::{Level, Settings};
use crate::game::Color;
use crate::record::Record;
use crate::study::portable::Portable;
use anyhow::{Result, ensure};
use std::fmt;

/// It prints as the engine's name in a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Level(Level),
    Strength(u8),
}

impl Opponent {
    /// A `level` outranks the `strength`.
    pub fn new(level: Option<u8>, strength: u8) -> Result<Self> {
        match level {
            Some(number) => Level::new(number.into()).map(Self::Level),
            None => Self::of_strength(strength.into()),
        }
    }

    pub fn of_strength(strength: i64) -> Result<Self> {
        let most = Settings::FULL_STRENGTH;
        ensure!((0..=most.into()).contains(&strength), "the strength runs from 0 to {most}");
        Ok(Self::Strength(strength as u8))
    }

    /// The person's colour and their opponent, in a game that Pentad saved.
    pub fn named_in(record: &Record) -> Option<(Color, Self)> {
        Color::BOTH.into_iter().find_map(|color| {
            let name = record.player(color).strip_prefix("Pentad ")?;
            let opponent = match name.strip_prefix("level ") {
                Some(number) => Level::new(number.parse().ok()?).map(Self::Level),
                None => Self::of_strength(name.parse().ok()?),
            };
            Some((!color, opponent.ok()?))
        })
    }

    /// Its place on the one scale. Level 1 is off it, and counts as the bottom.
    pub fn strength(self) -> u8 {
        match self {
            Self::Level(level) => level.strength(),
            Self::Strength(strength) => strength,
        }
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Level(level) => Some(level),
            Self::Strength(_) => None,
        }
    }

    pub(super) fn configure(self, settings: &mut Settings) {
        (settings.level, settings.strength) = match self {
            Self::Level(level) => (level, Settings::FULL_STRENGTH),
            Self::Strength(strength) => (Level::STRONGEST, strength),
        };
    }
}

impl Portable for Opponent {
    type Data = (Option<u8>, u8);

    fn to_data(&self) -> Self::Data {
        (self.level().map(Level::number), self.strength())
    }

    fn from_data((level, strength): Self::Data) -> Result<Self> {
        Self::new(level, strength)
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Level(level) => write!(f, "Pentad level {}", level.number()),
            Self::Strength(strength) => write!(f, "Pentad {strength}"),
        }
    }
}
