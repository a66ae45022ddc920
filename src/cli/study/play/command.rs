//! What a player types. No command is a single letter, since that is how a mistyped move looks.

use crate::engine::Level;
use crate::game::{Color, Point};
use crate::opening::Action;
use crate::record::{Move, Notation};
use crate::study::play::Opponent;
use crate::text::quote;
use anyhow::{Context, Result, bail};
use std::path::PathBuf;

/// Each command with what it does.
pub const HELP: [(&str, &str); 11] = [
    ("h8", "play there (or 7,7, counting from 0)"),
    ("pass", "give up your turn, in renju"),
    ("undo", "take back your last move"),
    ("hint", "show the engine's choice"),
    ("review", "find the mistakes so far"),
    ("level N", "set the level, from 1 to 5"),
    ("strength N", "or, more finely, the strength, from 0 to 100"),
    ("swap", "change sides"),
    ("save [FILE]", "save as SGF, or as FILE.psq, .lib or .pos"),
    ("new", "start again"),
    ("quit", "leave, and see how to resume"),
];

/// What takes the place of `h8` and `swap` while an opening rule governs the game.
pub const OPENING_HELP: [(&str, &str); 7] = [
    ("h8 h9", "place, offer or keep these points, as the rule asks"),
    ("swap", "change colours, where the rule allows it"),
    ("stay", "keep your colour"),
    ("black, white", "swap or stay, whichever gives you that colour"),
    ("add", "place two more stones, in Swap2"),
    ("offer g7 g9", "start to offer fifth moves, in Taraguchi"),
    ("5", "name the number of fifth moves"),
];

#[derive(Debug, PartialEq, Eq)]
pub enum Command {
    Move(Move),
    /// Decisions of an opening rule.
    Decide(Vec<Word>),
    Undo,
    Hint,
    Review,
    Opponent(Opponent),
    Swap,
    Save(Option<PathBuf>),
    New,
    Help,
    Quit,
}

impl Command {
    pub fn parse(text: &str, notation: Notation, is_in_opening: bool) -> Result<Self> {
        let words = text.split_whitespace().map(|word| Word::parse(word, notation));
        if is_in_opening && let Some(words) = words.collect() {
            return Ok(Self::Decide(words));
        }
        let text = text.trim();
        let (word, argument) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        Ok(match (word.to_lowercase().as_str(), argument.trim()) {
            ("undo", "") => Self::Undo,
            ("hint", "") => Self::Hint,
            ("review", "") => Self::Review,
            ("level", number) => {
                let number = number.parse().ok().context("level needs a number from 1 to 5")?;
                Self::Opponent(Opponent::Level(Level::new(number)?))
            }
            ("strength", number) => {
                let number =
                    number.parse().ok().context("strength needs a number from 0 to 100")?;
                Self::Opponent(Opponent::of_strength(number)?)
            }
            ("swap", "") => Self::Swap,
            ("save", "") => Self::Save(None),
            ("save", name) => Self::Save(Some(file_name(name))),
            ("new", "") => Self::New,
            ("help" | "?", "") => Self::Help,
            ("quit" | "exit", "") => Self::Quit,
            _ => match notation.parse(text) {
                Some(played) => Self::Move(played),
                None => bail!("{} is no point or command: type h8, say, or help", quote(text)),
            },
        })
    }
}

/// Part of a line typed during an opening. What a point means depends on the task.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Point(Point),
    Plain(Action),
    /// Swap or stay, whichever gives this colour.
    Take(Color),
    Offer,
    Keep,
}

impl Word {
    fn parse(word: &str, notation: Notation) -> Option<Self> {
        Some(match word.to_lowercase().as_str() {
            "swap" => Self::Plain(Action::Swap),
            "stay" => Self::Plain(Action::Stay),
            "add" => Self::Plain(Action::Add),
            "black" => Self::Take(Color::Black),
            "white" => Self::Take(Color::White),
            "offer" => Self::Offer,
            "keep" => Self::Keep,
            _ if word.bytes().all(|byte| byte.is_ascii_digit()) => {
                Self::Plain(Action::Name(word.parse().ok()?))
            }
            // A comma may follow each point of a list, as in `g7, g9`.
            _ => Self::Point(notation.parse(word.trim_end_matches(','))?.point()?),
        })
    }
}

/// Reads a name as people write it in a shell: perhaps quoted, perhaps under `~`.
fn file_name(text: &str) -> PathBuf {
    let text = text.trim_matches(['"', '\'']);
    match (text.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => text.into(),
    }
}
