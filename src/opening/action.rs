//! What a player decides in an opening, and the words for it.

use crate::game::Point;
use crate::text::quote;
use anyhow::{Context, Result};
use std::mem::discriminant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Place(Point),
    /// Change colours with the opponent.
    Swap,
    /// Decline to swap.
    Stay,
    /// In Swap2, choose to place two more stones.
    Add,
    Name(usize),
    Offer(Point),
    Keep(Point),
}

impl Action {
    pub fn point(self) -> Option<Point> {
        match self {
            Self::Place(point) | Self::Offer(point) | Self::Keep(point) => Some(point),
            Self::Swap | Self::Stay | Self::Add | Self::Name(_) => None,
        }
    }

    /// Whether both are of one kind, whatever their points or numbers.
    pub fn is_like(self, other: Self) -> bool {
        discriminant(&self) == discriminant(&other)
    }

    /// Writes actions as in `h8 swap i9 5 offer g7 offer g9 keep g7`, with points as `name` has them.
    pub fn format_all(actions: &[Self], name: impl Fn(Point) -> String) -> String {
        let words = actions.iter().map(|&action| match action {
            Self::Place(point) => name(point),
            Self::Swap => "swap".to_owned(),
            Self::Stay => "stay".to_owned(),
            Self::Add => "add".to_owned(),
            Self::Name(number) => number.to_string(),
            Self::Offer(point) => format!("offer {}", name(point)),
            Self::Keep(point) => format!("keep {}", name(point)),
        });
        words.collect::<Vec<_>>().join(" ")
    }

    /// Reads what [`Self::format_all`] writes, in any letter case.
    pub fn parse_all(text: &str, point: impl Fn(&str) -> Option<Point>) -> Result<Vec<Self>> {
        let (mut words, mut actions) = (text.split_whitespace(), Vec::new());
        while let Some(word) = words.next() {
            let mut next_point =
                || words.next().and_then(&point).with_context(|| format!("{word} needs a point"));
            actions.push(match word.to_ascii_lowercase().as_str() {
                "swap" => Self::Swap,
                "stay" => Self::Stay,
                "add" => Self::Add,
                "offer" => Self::Offer(next_point()?),
                "keep" => Self::Keep(next_point()?),
                _ => (word.parse().ok().map(Self::Name))
                    .or_else(|| point(word).map(Self::Place))
                    .with_context(|| format!("{} is no opening decision", quote(word)))?,
            });
        }
        Ok(actions)
    }
}
