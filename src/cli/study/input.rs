//! The options with which every command is given a game or a position.

use crate::cli::{parse_size, warn};
use crate::files::{check_writable, quote};
use crate::game::{Color, Rule, Size};
use crate::opening::OpeningRule;
use crate::record::{Choices, Loaded, Rows, Source, Stones, Variation, encoding_called};
use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use encoding_rs::Encoding;
use std::ffi::{OsStr, OsString};
use std::num::NonZeroUsize;
use std::path::Path;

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
    #[arg(long, ignore_case = true)]
    rows: Option<Rows>,
    /// The code page of a file that states none, such as gbk or cp1251 [default: utf-8]
    #[arg(long, value_name = "NAME", value_parser = parse_encoding)]
    pub encoding: Option<&'static Encoding>,
    /// Which game of a collection
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// Which line of a tree, in which 1 is the main line
    #[arg(long, value_name = "N")]
    variation: Option<NonZeroUsize>,
    /// Set up Black's stones, as in "h8 i9"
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
        Source::from_argument(Path::new(&words.join(OsStr::new(" "))), self.choices())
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
            stones: Stones {
                points: [self.black.clone(), self.white.clone()],
                to_move: self.to_move,
            },
        }
    }

    pub fn sets_up(&self) -> bool {
        self.black.is_some() || self.white.is_some() || self.to_move.is_some()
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
            black: self.black.or(general.black),
            white: self.white.or(general.white),
            to_move: self.to_move.or(general.to_move),
        }
    }
}

/// Plays out the main line. The warnings come even if that fails, since they may be the cause.
pub fn referee(loaded: &mut Loaded) -> Result<Variation> {
    let game = loaded.referee();
    loaded.warnings.iter().for_each(|warning| warn(warning));
    game
}

/// Fails before any work is done if `output` cannot be written, or is the input itself.
pub fn check_output(output: &Path, source: &Source) -> Result<()> {
    let input = source.path().and_then(|path| path.canonicalize().ok());
    let is_input = input.is_some() && output.canonicalize().ok() == input;
    ensure!(!is_input, "writing {} would replace the input: choose another name", output.display());
    check_writable(output)
}

pub fn parse_color(text: &str) -> Result<Color> {
    match text.to_lowercase().as_str() {
        "black" | "b" => Ok(Color::Black),
        "white" | "w" => Ok(Color::White),
        _ => bail!("expected black or white"),
    }
}

fn parse_encoding(name: &str) -> Result<&'static Encoding> {
    encoding_called(name).with_context(|| {
        format!("{} is unknown: try gbk, big5, shift_jis, euc-kr or cp1251", quote(name))
    })
}
