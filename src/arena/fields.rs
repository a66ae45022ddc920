//! How the game's types are spelled in JSON, for `#[serde(with)]`.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// As the value prints and parses.
pub mod text {
    use super::*;
    use std::fmt::Display;
    use std::str::FromStr;

    pub fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(value)
    }

    pub fn deserialize<'a, D: Deserializer<'a>, T: FromStr<Err: Display>>(
        from: D,
    ) -> Result<T, D::Error> {
        String::deserialize(from)?.parse().map_err(D::Error::custom)
    }
}

/// `[width, height]`.
pub mod size {
    use super::*;
    use crate::game::Size;

    pub fn serialize<S: Serializer>(size: &Size, to: S) -> Result<S::Ok, S::Error> {
        [size.width(), size.height()].serialize(to)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Size, D::Error> {
        let [width, height] = Deserialize::deserialize(from)?;
        Size::new(width, height).map_err(D::Error::custom)
    }
}

/// `"h8i9j10"`.
pub mod moves {
    use super::*;
    use crate::game::{Point, format_moves, parse_moves};

    pub fn serialize<S: Serializer>(moves: &[Point], to: S) -> Result<S::Ok, S::Error> {
        format_moves(moves, "").serialize(to)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Vec<Point>, D::Error> {
        parse_moves(&String::deserialize(from)?).map_err(D::Error::custom)
    }
}
