//! What a player types. No command is a single letter, since that is how a mistyped move looks.

use crate::engine::Level;
use crate::files::quote;
use crate::record::{Move, Notation};
use anyhow::{Context, Result, bail};
use std::path::PathBuf;

/// Each command with what it does.
pub const HELP: [(&str, &str); 10] = [
    ("h8", "play there (or 7,7, counting from 0)"),
    ("pass", "give up your turn, in renju"),
    ("undo", "take back your last move"),
    ("hint", "show the engine's choice"),
    ("review", "find the mistakes so far"),
    ("level N", "set the strength, from 1 to 5"),
    ("swap", "change sides"),
    ("save [FILE]", "save as SGF, or as FILE.psq, .lib or .pos"),
    ("new", "start again"),
    ("quit", "leave, and see how to resume"),
];

#[derive(Debug, PartialEq, Eq)]
pub enum Command {
    Move(Move),
    Undo,
    Hint,
    Review,
    Level(Level),
    Swap,
    Save(Option<PathBuf>),
    New,
    Help,
    Quit,
}

impl Command {
    pub fn parse(text: &str, notation: Notation) -> Result<Self> {
        let text = text.trim();
        let (word, argument) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        Ok(match (word.to_lowercase().as_str(), argument.trim()) {
            ("undo", "") => Self::Undo,
            ("hint", "") => Self::Hint,
            ("review", "") => Self::Review,
            ("level", number) => {
                let number = number.parse().ok().context("level needs a number from 1 to 5")?;
                Self::Level(Level::new(number)?)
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

/// Reads a name as people write it in a shell: perhaps quoted, perhaps under `~`.
fn file_name(text: &str) -> PathBuf {
    let text = text.trim_matches(['"', '\'']);
    match (text.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => text.into(),
    }
}
