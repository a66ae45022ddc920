//! What the user says about a file that the file may not say itself.

use super::Rows;
use crate::game::{Color, Rule, Size};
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
    /// For text that does not state its own.
    pub encoding: Option<&'static Encoding>,
    /// Which game of a collection, counting from 1.
    pub game: Option<usize>,
    /// Which line of a tree to take alone, counting from 1.
    pub variation: Option<usize>,
    pub stones: Stones,
}

impl Choices {
    pub(super) fn encoding(&self) -> &'static Encoding {
        self.encoding.unwrap_or(encoding_rs::UTF_8)
    }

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
    let side = |side: &str| side.trim().parse().ok().context("expected a size such as 15 or 20x15");
    Size::new(side(width)?, side(height)?)
}

/// The encoding of this name, or of this Windows code page, as in `cp936` or `936`.
pub fn encoding_called(name: &str) -> Option<&'static Encoding> {
    let name = name.trim().to_ascii_lowercase();
    let prefixes = ["windows-", "cp-", "cp", "ms"];
    let number = prefixes.iter().find_map(|prefix| name.strip_prefix(prefix)).unwrap_or(&name);
    let label = match number {
        "932" => "shift_jis".to_owned(),
        "936" => "gbk".to_owned(),
        "950" => "big5".to_owned(),
        "866" => "ibm866".to_owned(),
        "65001" => "utf-8".to_owned(),
        _ if number.parse::<u16>().is_ok() => format!("windows-{number}"),
        _ => name.clone(),
    };
    Encoding::for_label_no_replacement(label.as_bytes())
}
