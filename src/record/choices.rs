//! What the user says about a file that the file may not say itself.

use super::Rows;
use crate::game::{Color, Rule, Size};
use crate::message::message;
use crate::opening::OpeningRule;
use anyhow::{Context, Result};
use encoding_rs::Encoding;

#[derive(Clone, Debug, Default)]
pub struct Choices {
    /// Outranks the file's rule.
    pub rule: Option<Rule>,
    /// Outranks the file's opening rule, and may imply a rule.
    pub opening_rule: Option<OpeningRule>,
    /// For formats that hold no size.
    pub size: Option<Size>,
    pub rows: Option<Rows>,
    /// Outranks what the file states, unless it does so with a byte-order mark.
    pub encoding: Option<&'static Encoding>,
    /// For text that does not state its own.
    pub default_encoding: Option<&'static Encoding>,
    /// Which game of a collection, counting from 1.
    pub game: Option<usize>,
    /// Which line of a tree to take alone, counting from 1.
    pub variation: Option<usize>,
    pub stones: Stones,
    /// Whether `D4` or `I7`, typed alone, is the classic opening and not the point.
    pub expects_opening: bool,
}

impl Choices {
    pub(super) fn size(&self) -> Size {
        self.size.unwrap_or(Size::STANDARD)
    }
}

/// A position to start from, as it was typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stones {
    /// Black's points, then White's.
    pub points: [Option<String>; 2],
    pub to_move: Option<Color>,
}

/// Reads a size such as `15` or `20x15`.
pub fn parse_size(text: &str) -> Result<Size> {
    let (width, height) = text.split_once(['x', 'X']).unwrap_or((text, text));
    let side = |side: &str| {
        side.trim()
            .parse()
            .ok()
            .with_context(|| message!("size-unreadable", "expected a size such as 15 or 20x15"))
    };
    Size::new(side(width)?, side(height)?).map_err(|error| {
        message!("size-unsupported", "{error}", least = Size::MIN_SIDE, most = Size::MAX_SIDE)
            .into()
    })
}
