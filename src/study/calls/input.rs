//! What a call is asked about.

use super::{Game, Warnings};
use crate::record::{Choices, Loaded, Source, Stones, is_moves};
use anyhow::{Result, bail};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub enum Input {
    /// Never a file's name, so that a program may pass on whatever a stranger typed.
    Moves(String),
    File {
        name: PathBuf,
        bytes: Vec<u8>,
    },
    Game(Box<Game>),
}

impl Input {
    pub const LIMIT_MIB: u64 = Source::LIMIT_MIB;

    pub(super) fn source(self, choices: Choices) -> Result<Source> {
        match self {
            Self::Moves(moves) => Ok(Source::typed(&moves, choices)),
            Self::File { name, bytes } => Source::from_bytes(bytes, &name, choices),
            Self::Game(game) => {
                let record = game.record();
                let rows = choices.rows.or(Some(record.rows));
                let choices = Choices { rows, encoding: None, ..choices };
                Source::from_bytes(record.to_sgf().into_bytes(), Path::new("the game"), choices)
            }
        }
    }

    /// The game that `choices` name, played out before the referee.
    pub(super) fn game(self, choices: Choices, warnings: &mut Warnings) -> Result<Game> {
        match self {
            Self::Game(game) if is_silent(&choices, &game) => Ok(*game),
            other => {
                let is_other_text = matches!(&other, Self::Moves(text) if !is_moves(text));
                let mut loaded = match other.source(choices)?.chosen_game() {
                    // The reader would say that there is no such file, and none was sought.
                    Err(error) if is_other_text => bail!(
                        "{} (text is taken for moves: open a file with read)",
                        error.root_cause()
                    ),
                    loaded => loaded?,
                };
                let line = loaded.referee()?;
                warnings.extend(worded(&loaded));
                Ok(Game::new(loaded, line))
            }
        }
    }
}

/// Whether the choices would change nothing about `game`.
fn is_silent(choices: &Choices, game: &Game) -> bool {
    let Choices { rule, opening_rule, size, rows, game: number, variation, stones, .. } = choices;
    let line = game.line();
    rule.is_none_or(|rule| rule == line.rule())
        && size.is_none_or(|size| size == line.size())
        && rows.is_none_or(|rows| rows == line.rows())
        && (opening_rule, number, variation, stones) == (&None, &None, &None, &Stones::default())
}

pub(super) fn worded(loaded: &Loaded) -> impl Iterator<Item = String> {
    loaded.warnings().iter().map(ToString::to_string)
}
