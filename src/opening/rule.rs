//! The opening rules: their names, and their tasks in order.

use super::Task::{self, Keep, MaySwap, Name, Offer, Place, SwapOrAdd, SwapOrOffer};
use super::Zone::{self, Anywhere, Outside, Within};
use crate::game::Color::{self, Black, White};
use crate::game::Size;
use crate::text::quote;
use anyhow::{Error, Result, bail, ensure};
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// Tasks in order, each with the colour that its player holds at that time.
pub(super) type Tasks = &'static [(Color, Task)];

const TARAGUCHI: Tasks = &[
    (Black, Place(Zone::CENTRE)),
    (White, MaySwap),
    (White, Place(Within(3))),
    (Black, MaySwap),
    (Black, Place(Within(5))),
    (White, MaySwap),
    (White, Place(Within(7))),
    (Black, SwapOrOffer),
    (Black, Place(Within(9))),
    (White, MaySwap),
];
const SOOSORV: Tasks = &[
    (Black, Place(Zone::CENTRE)),
    (Black, Place(Within(3))),
    (Black, Place(Within(5))),
    (White, MaySwap),
    (White, Place(Anywhere)),
    (White, Name),
    (Black, MaySwap),
    (Black, Offer),
    (White, Keep),
];
const YAMAGUCHI: Tasks = &[
    (Black, Place(Zone::CENTRE)),
    (Black, Place(Within(3))),
    (Black, Place(Within(5))),
    (Black, Name),
    (White, MaySwap),
    (White, Place(Anywhere)),
    (Black, Offer),
    (White, Keep),
];
const RIF: Tasks = &[
    (Black, Place(Zone::CENTRE)),
    (Black, Place(Within(3))),
    (Black, Place(Within(5))),
    (White, MaySwap),
    (White, Place(Anywhere)),
    (Black, Offer),
    (White, Keep),
];
const ANY_STONE: Task = Place(Anywhere);
const SWAP2: Tasks =
    &[(Black, ANY_STONE), (Black, ANY_STONE), (Black, ANY_STONE), (White, SwapOrAdd)];
const SWAP: Tasks = &[(Black, ANY_STONE), (Black, ANY_STONE), (Black, ANY_STONE), (White, MaySwap)];
const PRO: Tasks = &[(Black, Place(Zone::CENTRE)), (White, ANY_STONE), (Black, Place(Outside(5)))];
const LONG_PRO: Tasks =
    &[(Black, Place(Zone::CENTRE)), (White, ANY_STONE), (Black, Place(Outside(7)))];

/// What is left of Taraguchi once Black starts to offer.
pub(super) const OFFERING: Tasks = &[(Black, Offer), (White, Keep)];
/// What is left of Swap2 once the second player chooses to add stones.
pub(super) const ADDING: Tasks = &[(White, ANY_STONE), (White, ANY_STONE), (Black, MaySwap)];

/// The smallest board with room for every zone.
const MIN_SIDE: u8 = 9;
/// Even that board has this many distinct fifth moves.
const MAX_OFFERS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpeningRule {
    /// With the number of fifth moves that Black may choose to offer.
    Taraguchi(usize),
    /// With the highest number that White may name.
    Soosorv(usize),
    Yamaguchi,
    Rif,
    Swap2,
    Swap,
    Pro,
    LongPro,
}

impl OpeningRule {
    /// Each rule as tournaments play it today.
    pub const USUAL: [Self; 8] = [
        Self::Taraguchi(10),
        Self::Soosorv(8),
        Self::Yamaguchi,
        Self::Rif,
        Self::Swap2,
        Self::Swap,
        Self::Pro,
        Self::LongPro,
    ];

    pub(super) fn tasks(self) -> Tasks {
        match self {
            Self::Taraguchi(_) => TARAGUCHI,
            Self::Soosorv(_) => SOOSORV,
            Self::Yamaguchi => YAMAGUCHI,
            Self::Rif => RIF,
            Self::Swap2 => SWAP2,
            Self::Swap => SWAP,
            Self::Pro => PRO,
            Self::LongPro => LONG_PRO,
        }
    }

    /// How many fifth moves may come to be offered.
    pub fn offer_counts(self) -> RangeInclusive<usize> {
        match self {
            Self::Taraguchi(count) => count..=count,
            Self::Soosorv(most) => 1..=most,
            Self::Yamaguchi => 1..=MAX_OFFERS,
            Self::Rif => 2..=2,
            Self::Swap2 | Self::Swap | Self::Pro | Self::LongPro => 0..=0,
        }
    }

    /// The renju rules are the ones with offers.
    pub fn is_for_renju(self) -> bool {
        *self.offer_counts().end() > 0
    }

    /// The rule that the rest of the game has unless another is asked for.
    #[cfg(feature = "study")]
    pub fn game_rule(self) -> Option<crate::game::Rule> {
        self.is_for_renju().then_some(crate::game::Rule::Renju)
    }

    pub fn check_board(self, size: Size) -> Result<()> {
        let has_room = size.width().min(size.height()) >= MIN_SIDE;
        ensure!(
            has_room || matches!(self, Self::Swap2 | Self::Swap),
            "{self} needs a board of {MIN_SIDE}x{MIN_SIDE} or more, not {size}"
        );
        Ok(())
    }
}

impl fmt::Display for OpeningRule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Taraguchi(count) => write!(f, "taraguchi-{count}"),
            Self::Soosorv(most) => write!(f, "soosorv-{most}"),
            Self::Yamaguchi => write!(f, "yamaguchi"),
            Self::Rif => write!(f, "rif"),
            Self::Swap2 => write!(f, "swap2"),
            Self::Swap => write!(f, "swap"),
            Self::Pro => write!(f, "pro"),
            Self::LongPro => write!(f, "long-pro"),
        }
    }
}

impl FromStr for OpeningRule {
    type Err = Error;

    /// Reads a name as people and files spell it, such as `Soosõrv-8`, `soosyrv 8` or `LongPro`.
    fn from_str(text: &str) -> Result<Self> {
        let name = text.to_lowercase().replace(['-', '_', ' '], "");
        let (word, digits) = name.split_at(name.trim_end_matches(char::is_numeric).len());
        let number = |usual: usize| {
            let number = if digits.is_empty() { usual } else { digits.parse().unwrap_or(0) };
            ensure!(
                (1..=MAX_OFFERS).contains(&number),
                "the number in {} must be from 1 to {MAX_OFFERS}",
                quote(text)
            );
            Ok(number)
        };
        Ok(match (word, digits) {
            ("taraguchi", _) => Self::Taraguchi(number(10)?),
            ("soosorv" | "soosõrv" | "soosyrv", _) => Self::Soosorv(number(8)?),
            ("yamaguchi", "") => Self::Yamaguchi,
            ("rif", "") => Self::Rif,
            ("swap", "2") => Self::Swap2,
            ("swap", "") => Self::Swap,
            ("pro", "") => Self::Pro,
            ("longpro", "") => Self::LongPro,
            _ => {
                let known = Self::USUAL.map(|rule| rule.to_string()).join(", ");
                bail!("unknown opening rule {}: use {known}", quote(text))
            }
        })
    }
}

/// In JSON a rule is its name.
#[cfg(feature = "study")]
impl serde::Serialize for OpeningRule {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

#[cfg(feature = "study")]
impl<'a> serde::Deserialize<'a> for OpeningRule {
    fn deserialize<D: serde::Deserializer<'a>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
    }
}
