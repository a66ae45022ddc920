//! What an opening rule can ask of a player.

use crate::game::{Point, Size};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Place the next stone, whatever its colour.
    Place(Zone),
    MaySwap,
    /// Swap2: swap, stay, or add two stones and leave the choice to the opponent.
    SwapOrAdd,
    /// Taraguchi: swap, stay, or start to offer fifth moves.
    SwapOrOffer,
    /// Name how many fifth moves Black must offer.
    Name,
    /// Offer one more fifth move.
    Offer,
    /// Keep one of the offers as the fifth move.
    Keep,
}

impl Task {
    pub fn allows_swap(self) -> bool {
        matches!(self, Self::MaySwap | Self::SwapOrAdd | Self::SwapOrOffer)
    }
}

/// Where a stone may go. The number is the side of a square around the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    Anywhere,
    Within(u8),
    Outside(u8),
}

impl Zone {
    pub const CENTRE: Self = Self::Within(1);

    pub fn contains(self, point: Point, size: Size) -> bool {
        let centre = size.centre();
        let distance = point.x.abs_diff(centre.x).max(point.y.abs_diff(centre.y));
        match self {
            Self::Anywhere => true,
            Self::Within(side) => distance <= side / 2,
            Self::Outside(side) => distance > side / 2,
        }
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Anywhere => write!(f, "anywhere"),
            Self::CENTRE => write!(f, "in the centre"),
            Self::Within(side) => write!(f, "within the central {side}x{side}"),
            Self::Outside(side) => write!(f, "outside the central {side}x{side}"),
        }
    }
}
