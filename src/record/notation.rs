//! Moves, and the names that people give them.

use crate::game::{Point, Size};
use serde::{Deserialize, Serialize};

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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Rows {
    #[default]
    Top,
    Bottom,
}

/// `h8` notation on one board.
#[derive(Clone, Copy, Debug)]
pub struct Notation {
    rows: Rows,
    height: u8,
}

impl Notation {
    pub fn new(rows: Rows, size: Size) -> Self {
        Self { rows, height: size.height() }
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
        match (self.rows, (self.height - 1).checked_sub(point.y)) {
            (Rows::Bottom, Some(y)) => Point::new(point.x, y),
            _ => point,
        }
    }
}
