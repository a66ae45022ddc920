//! The options with which every command is given a game or a position: the files that they name,
//! and the advice about them that goes with a warning or an error.

#![allow(dead_code)]

use crate::cli::{parse_size, warn};
use crate::files::{Limit, check_writable, read_bytes, replace_with};
use crate::game::{Color, Rule, Size};
use crate::opening::OpeningRule;
use crate::record::{Choices, Export, Format, Garbled, Hint, Loaded, Record, Refusal, Rows};
use crate::record::{RuleSource, Source, Stones, Variation, Warning, encoding_called, is_moves};
use crate::text::{cannot_read, quote};
use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use clap::Args;
use encoding_rs::Encoding;
use std::ffi::{OsStr, OsString};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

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
        open_one(words, self.choices())
    }

    /// As [`Self::open`], but `D4` or `I7` alone is the classic opening, not the point.
    pub fn open_opening(&self, words: &[OsString]) -> Result<Source> {
        open_one(words, Choices { expects_opening: true, ..self.choices() })
    }

    /// Opens each of the files that `words` name, or takes them all for the moves of one game.
    pub fn open_all(&self, words: &[OsString]) -> Result<Vec<Source>> {
        arguments(words).iter().map(|argument| open_argument(argument, self.choices())).collect()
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
            ..Choices::default()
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

/// Each file that `words` name. Or else all the words as one argument: moves, or a name with
/// spaces in it.
pub fn arguments(words: &[OsString]) -> Vec<PathBuf> {
    let joined = PathBuf::from(words.join(OsStr::new(" ")));
    let files: Vec<_> = words.iter().map(PathBuf::from).collect();
    let is_whole = joined.exists() || is_moves(&joined.to_string_lossy());
    let are_files = files.iter().all(|file| names_file(file)) || files.iter().any(|f| f.is_file());
    if are_files && !is_whole { files } else { vec![joined] }
}

fn open_one(words: &[OsString], choices: Choices) -> Result<Source> {
    match &arguments(words)[..] {
        [argument] => open_argument(argument, choices),
        several => bail!("name one file, or moves alone: this is {} files", several.len()),
    }
}

/// Opens the file of this name or, if there is none, takes the text itself for moves.
pub fn open_argument(argument: &Path, choices: Choices) -> Result<Source> {
    match file_named(argument)? {
        Some(bytes) => Source::from_bytes(bytes, argument, choices),
        None => Ok(Source::typed(&argument.to_string_lossy(), choices)),
    }
}

/// The contents of the file of this name, or `None` if the argument is meant as moves.
pub fn file_named(argument: &Path) -> Result<Option<Vec<u8>>> {
    let read = || read_bytes(argument, Limit::mib(Source::LIMIT_MIB));
    names_file(argument).then(read).transpose().with_context(|| cannot_read(argument))
}

fn names_file(argument: &Path) -> bool {
    let extension = argument.extension().and_then(|extension| extension.to_str());
    let is_word = |text: &str| !text.is_empty() && text.chars().all(|c| c.is_ascii_alphabetic());
    let looks_like_name = argument.components().count() > 1 || extension.is_some_and(is_word);
    argument.exists() || (looks_like_name && !is_moves(&argument.to_string_lossy()))
}

/// Replaces the file at `path` with the records that `fill` adds, unless it fails. Returns a
/// sentence for each kind of thing that was left out or changed.
pub fn write_records(
    path: &Path,
    format: Format,
    encoding: Option<&'static Encoding>,
    fill: impl FnOnce(&mut Export) -> Result<()>,
) -> Result<Vec<String>> {
    let mut remarks = Vec::new();
    replace_with(path, |out| {
        let mut export = Export::new(out, format, encoding);
        fill(&mut export)?;
        export.finish().map(|said| remarks = said)
    })?;
    Ok(remarks)
}

/// Plays out the main line. The warnings come even if that fails, since they may be the cause.
pub fn referee(loaded: &mut Loaded) -> Result<Variation> {
    let game = loaded.referee();
    warn_of(loaded);
    game.map_err(|error| anyhow!(explain(&error)))
}

pub fn warn_of(loaded: &Loaded) {
    loaded.warnings().iter().for_each(|warning| warn(&worded(warning)));
}

/// The warning, with the option that would answer it.
pub fn worded(warning: &Warning) -> String {
    match warning {
        Warning::Garbled(garbled) => encoding_advice(garbled, "--encoding"),
        Warning::SeveralGames => format!("{warning} (--game chooses another)"),
        Warning::UnknownRule(_) => format!("{warning} (--rule sets one)"),
        Warning::Doubt(_) => warning.to_string(),
    }
}

/// What to say of garbled text, where `option` outranks the encoding that a file states.
pub fn encoding_advice(garbled: &Garbled, option: &str) -> String {
    let advice = match garbled {
        Garbled { is_chosen: true, .. } => return garbled.to_string(),
        Garbled { is_stated: true, .. } => {
            format!(", as the file says: {option} names its real code page")
        }
        _ => ": --encoding names the code page of a file that states none".to_owned(),
    };
    let name = garbled.encoding.name();
    format!("some text is not in {name}{advice}, such as gbk, shift_jis or windows-1251")
}

/// The error and its causes, with the option that might mend it.
pub fn explain(error: &Error) -> String {
    let mut causes: Vec<_> = error.chain().map(|cause| cause.to_string()).collect();
    if let Some((Refusal { cause, hint }, last)) = Refusal::within(error).zip(causes.last_mut()) {
        *last = match hint {
            Hint::Garbled(garbled) => {
                format!("{cause} ({})", encoding_advice(garbled, "--encoding"))
            }
            Hint::GameOver { rule, verdict } => {
                format!("{cause} (under {rule}, {verdict}; --rule sets the rule)")
            }
            Hint::SizeAssumed => format!("{cause} (--size sets the board)"),
            Hint::TurnWithMoves => {
                "--to-move goes with a list of moves, or stands alone".to_owned()
            }
        };
    }
    causes.join(": ")
}

/// A sentence that names the rule and where it came from.
pub fn rule_notice(record: &Record) -> String {
    let source = match record.rule_source {
        RuleSource::Option => "from --rule",
        RuleSource::File => "named in the file",
        RuleSource::Default => "assumed; --rule sets another",
    };
    let rows = if record.rows == Rows::Bottom { ", with row 1 at the bottom" } else { "" };
    format!("Rule: {} ({source}). Board: {}{rows}.", record.rule, record.size)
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

pub fn parse_encoding(name: &str) -> Result<&'static Encoding> {
    encoding_called(name).with_context(|| {
        format!("{} is unknown: try gbk, big5, shift_jis, euc-kr or cp1251", quote(name))
    })
}
