//! The Gomocup rules, and what each calls a winning row.

use super::Color;
use anyhow::{Context, Error, Result};
use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Five or more win.
    #[default]
    Freestyle,
    /// Exactly five win.
    Standard,
    /// Black needs exactly five and has forbidden moves; White wins with five or more.
    Renju,
    /// Six or more win, and so do five that are not blocked at both ends.
    CaroOverline,
    /// Exactly five win, unless blocked at both ends. This is Gomocup's caro.
    Caro,
}

impl Rule {
    pub(crate) const ALL: [Self; 5] =
        [Self::Freestyle, Self::Standard, Self::Renju, Self::CaroOverline, Self::Caro];

    /// The rule's number in `INFO rule`.
    pub fn code(self) -> u8 {
        match self {
            Self::Freestyle => 0,
            Self::Standard => 1,
            Self::Renju => 4,
            Self::CaroOverline => 8,
            Self::Caro => 9,
        }
    }

    pub fn from_code(code: i64) -> Option<Self> {
        Self::ALL.into_iter().find(|rule| i64::from(rule.code()) == code)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
            Self::CaroOverline => "caro-overline",
            Self::Caro => "caro",
        }
    }

    /// The rule of this name, in any case, or of this number.
    pub(crate) fn named(text: &str) -> Option<Self> {
        let by_name = Self::ALL.into_iter().find(|rule| rule.name().eq_ignore_ascii_case(text));
        by_name.or_else(|| Self::from_code(text.parse().ok()?))
    }

    /// Whether an unbroken row of `length` stones wins. A row is `enclosed` when an opposing
    /// stone touches each end; the edge does not count.
    pub(crate) fn row_wins(self, color: Color, length: usize, enclosed: bool) -> bool {
        match (self, color) {
            (Self::Freestyle, _) | (Self::Renju, Color::White) => length >= 5,
            (Self::Standard, _) | (Self::Renju, Color::Black) => length == 5,
            (Self::CaroOverline, _) => length > 5 || (length == 5 && !enclosed),
            (Self::Caro, _) => length == 5 && !enclosed,
        }
    }

    pub(crate) fn is_caro(self) -> bool {
        matches!(self, Self::Caro | Self::CaroOverline)
    }

    pub(crate) fn has_fouls(self, color: Color) -> bool {
        self == Self::Renju && color == Color::Black
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Rule {
    type Err = Error;

    /// Reads a rule's name, in any case, or its number.
    fn from_str(text: &str) -> Result<Self> {
        Self::named(text).with_context(|| {
            let known = Self::ALL.map(|rule| format!("{rule} ({})", rule.code()));
            format!("unknown rule {text:?}: use {}", known.join(", "))
        })
    }
}
