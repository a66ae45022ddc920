//! Moves, and the names that people give them.

use crate::game::{Point, Size};
use crate::text::quote;
use anyhow::{Context, Error, Result};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// In JSON it is `[x, y]`, or `null` for a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Option<[u8; 2]>", into = "Option<[u8; 2]>")]
pub enum Move {
    Stone(Point),
    Pass,
}

impl Move {
    pub const PASS_NAME: &str = "pass";

    pub fn point(self) -> Option<Point> {
        match self {
            Self::Stone(point) => Some(point),
            Self::Pass => None,
        }
    }
}

impl From<Point> for Move {
    fn from(point: Point) -> Self {
        Self::Stone(point)
    }
}

impl From<Option<[u8; 2]>> for Move {
    fn from(pair: Option<[u8; 2]>) -> Self {
        pair.map_or(Self::Pass, |[x, y]| Point::new(x, y).into())
    }
}

impl From<Move> for Option<[u8; 2]> {
    fn from(played: Move) -> Self {
        played.point().map(|Point { x, y }| [x, y])
    }
}

/// The edge at which row 1 lies. A [`Point`] always counts from the top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rows {
    #[default]
    Top,
    Bottom,
}

impl Rows {
    pub const BOTH: [Self; 2] = [Self::Top, Self::Bottom];

    pub fn name(self) -> &'static str {
        match self {
            Self::Top => "top",
            Self::Bottom => "bottom",
        }
    }
}

impl fmt::Display for Rows {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Rows {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let named = Self::BOTH.into_iter().find(|rows| rows.name().eq_ignore_ascii_case(text));
        named.with_context(|| format!("row 1 is at the top or the bottom, not {}", quote(text)))
    }
}

/// `h8` notation on one board.
#[derive(Clone, Copy, Debug)]
pub struct Notation {
    rows: Rows,
    size: Size,
}

impl Notation {
    pub fn new(rows: Rows, size: Size) -> Self {
        Self { rows, size }
    }

    pub(super) fn rows(self) -> Rows {
        self.rows
    }

    pub(super) fn size(self) -> Size {
        self.size
    }

    pub fn name(self, played: impl Into<Move>) -> String {
        match played.into() {
            Move::Stone(point) => self.renumbered(point).to_string(),
            Move::Pass => Move::PASS_NAME.to_owned(),
        }
    }

    pub fn names(self, moves: &[impl Into<Move> + Copy]) -> Vec<String> {
        moves.iter().map(|&played| self.name(played)).collect()
    }

    /// The number that stands beside the row `y` down from the top.
    pub fn row_number(self, y: u8) -> u8 {
        self.renumbered(Point::new(0, y)).y + 1
    }

    /// Reads `h8`, `pass`, or the protocol's `7,7`, which always counts from 0 at the top left.
    pub fn parse(self, text: &str) -> Option<Move> {
        let index = |text: &str| {
            text.trim().parse().ok().filter(|&index| usize::from(index) < Size::MAX_SIDE)
        };
        Some(match text.split_once(',') {
            Some((x, y)) => Point::new(index(x)?, index(y)?).into(),
            None if text.eq_ignore_ascii_case(Move::PASS_NAME) => Move::Pass,
            None => self.renumbered(Point::named(text)?).into(),
        })
    }

    /// Its own inverse. A row off the board keeps its number, so that an error can repeat it.
    fn renumbered(self, point: Point) -> Point {
        match (self.rows, (self.size.height() - 1).checked_sub(point.y)) {
            (Rows::Bottom, Some(y)) => Point::new(point.x, y),
            _ => point,
        }
    }
}
