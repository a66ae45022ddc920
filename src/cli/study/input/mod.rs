//! The options with which every command is given a game or a position.

mod advice;
mod paths;

pub use advice::{encoding_advice, explain, referee, rule_notice, warn_of, worded};
pub use paths::{arguments, check_output, file_named, open_argument, tree_format, write_records};

use crate::cli::parse_size;
use crate::game::{Color, Rule, Size};
use crate::opening::OpeningRule;
use crate::record::{Choices, Rows, Source, Stones, encoding_called};
use crate::text::quote;
use anyhow::{Context, Result, bail};
use clap::Args;
use encoding_rs::Encoding;
use paths::open_one;
use std::ffi::OsString;
use std::num::NonZeroUsize;

#[derive(Args, Clone)]
#[command(next_help_heading = "The game or position")]
pub struct Input {
    /// freestyle, standard, renju, caro or caro-overline [default: the file's, or freestyle]
    #[arg(long)]
    rule: Option<Rule>,
    /// taraguchi-10, soosorv-8, yamaguchi, rif, swap2, swap, pro or long-pro; the first four imply
    /// renju [default: the file's, or none]
    #[arg(long, value_name = "NAME")]
    pub opening_rule: Option<OpeningRule>,
    /// Board size, such as 19 or 20x15 [default: the file's, or 15]
    #[arg(long, value_parser = parse_size)]
    pub size: Option<Size>,
    /// Where row 1 is [default: bottom for RenLib, Yixin, renju.net and PlayOK files, else top]
    #[arg(long, value_name = "top|bottom")]
    rows: Option<Rows>,
    /// The file's code page, such as gbk or cp1251 [default: the one that it states, or utf-8]
    #[arg(long, value_name = "NAME", value_parser = parse_encoding)]
    pub encoding: Option<&'static Encoding>,
    /// Which game of a collection
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// Which line of a tree, in which 1 is the main line
    #[arg(long, value_name = "N")]
    variation: Option<NonZeroUsize>,
    #[command(flatten)]
    setup: Setup,
}

#[derive(Args, Clone)]
pub struct Setup {
    /// Set up Black's stones before the moves, as in "h8 i9"
    #[arg(long, value_name = "POINTS")]
    black: Option<String>,
    /// Set up White's stones
    #[arg(long, value_name = "POINTS")]
    white: Option<String>,
    /// Who moves first after the set-up [default: white if Black has more stones, else black]
    #[arg(long, value_name = "black|white", value_parser = parse_color)]
    to_move: Option<Color>,
}

/// The options that stand in for a file or moves.
pub const SETUP_OPTIONS: [&str; 3] = ["black", "white", "to_move"];

impl Input {
    /// Opens the file that `words` name, or takes them for moves.
    pub fn open(&self, words: &[OsString]) -> Result<Source> {
        open_one(words, self.choices())
    }

    /// As [`Self::open`], but `D4` or `I7` alone is the classic opening, not the point.
    pub fn open_opening(&self, words: &[OsString]) -> Result<Source> {
        open_one(words, Choices { expects_opening: true, ..self.choices() })
    }

    pub fn choices(&self) -> Choices {
        Choices {
            rule: self.rule,
            opening_rule: self.opening_rule,
            size: self.size,
            rows: self.rows,
            encoding: self.encoding,
            game: self.game.map(NonZeroUsize::get),
            variation: self.variation.map(NonZeroUsize::get),
            stones: self.setup.clone().into(),
            ..Choices::default()
        }
    }

    pub fn sets_up(&self) -> bool {
        let Setup { black, white, to_move } = &self.setup;
        black.is_some() || white.is_some() || to_move.is_some()
    }

    /// These options, and the `general` ones where these are silent.
    pub fn or(self, general: Self) -> Self {
        Self {
            rule: self.rule.or(general.rule),
            opening_rule: self.opening_rule.or(general.opening_rule),
            size: self.size.or(general.size),
            rows: self.rows.or(general.rows),
            encoding: self.encoding.or(general.encoding),
            game: self.game.or(general.game),
            variation: self.variation.or(general.variation),
            setup: Setup {
                black: self.setup.black.or(general.setup.black),
                white: self.setup.white.or(general.setup.white),
                to_move: self.setup.to_move.or(general.setup.to_move),
            },
        }
    }
}

impl From<Setup> for Stones {
    fn from(Setup { black, white, to_move }: Setup) -> Self {
        Self { points: [black, white], to_move }
    }
}

pub fn parse_color(text: &str) -> Result<Color> {
    match text.to_lowercase().as_str() {
        "black" | "b" => Ok(Color::Black),
        "white" | "w" => Ok(Color::White),
        _ => bail!("expected black or white"),
    }
}

pub fn parse_encoding(name: &str) -> Result<&'static Encoding> {
    encoding_called(name).with_context(|| {
        format!("{} is unknown: try gbk, big5, shift_jis, euc-kr or cp1251", quote(name))
    })
}
