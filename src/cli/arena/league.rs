//! `--gomocup`: the conditions of Gomocup's leagues, as announced for 2024.

use crate::game::{Rule, Size};
use clap::ValueEnum;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum League {
    Freestyle20,
    Freestyle15,
    Standard,
    Freestyle20Group2,
    Freestyle15Group2,
    StandardGroup2,
    Fastgame,
    Renju,
    Caro,
    Unlimited,
}

impl League {
    pub fn rule(self) -> Rule {
        match self {
            Self::Standard | Self::StandardGroup2 | Self::Unlimited => Rule::Standard,
            Self::Renju => Rule::Renju,
            Self::Caro => Rule::Caro,
            _ => Rule::Freestyle,
        }
    }

    pub fn size(self) -> Size {
        match self {
            Self::Freestyle20 | Self::Freestyle20Group2 | Self::Fastgame => {
                Size::square(20).expect("20 is a legal side")
            }
            _ => Size::STANDARD,
        }
    }

    pub fn turn_ms(self) -> Option<u32> {
        self.seconds().0.map(|seconds| seconds * 1000)
    }

    pub fn match_ms(self) -> u32 {
        self.seconds().1 * 1000
    }

    /// For a turn, and for a match.
    fn seconds(self) -> (Option<u32>, u32) {
        match self {
            Self::Fastgame => (Some(5), 120),
            Self::Freestyle20Group2 | Self::Freestyle15Group2 | Self::StandardGroup2 => {
                (Some(30), 180)
            }
            Self::Unlimited => (None, 7200),
            _ => (Some(300), 1000),
        }
    }

    pub fn memory_mb(self) -> Option<u32> {
        (self != Self::Unlimited).then_some(350)
    }

    pub fn draw_at(self) -> Option<usize> {
        (self == Self::Renju).then_some(200)
    }

    pub fn opens_by_swap2(self) -> bool {
        self == Self::Unlimited
    }
}
