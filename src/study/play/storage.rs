//! Keeping a game for later. The engine's name in the file holds its side and level.

use super::{Session, ask, say};
use crate::engine::Level;
use crate::game::{Color, format_moves};
use crate::record::Record;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};

const ENGINE_NAME: &str = "Pentad level ";

/// The person's colour and the engine's level, in a game that was saved here.
pub fn sides_of(record: &Record) -> Option<(Color, Level)> {
    Color::BOTH.into_iter().find_map(|color| {
        let number = record.player(color).strip_prefix(ENGINE_NAME)?.parse().ok()?;
        Some((!color, Level::new(number).ok()?))
    })
}

impl Session {
    pub(super) fn name(&self, color: Color) -> String {
        let level = self.opponent.settings.level.number();
        if color == self.human { "You".to_owned() } else { format!("{ENGINE_NAME}{level}") }
    }

    pub(super) fn record(&self) -> Record {
        let players = Color::BOTH.map(|color| self.name(color));
        Record { players, ..Record::new(self.game.clone()) }
    }

    pub(super) fn save(&mut self, name: Option<PathBuf>) -> Result<()> {
        let path = name.or_else(|| self.file.clone()).unwrap_or_else(unused_name);
        if path.is_file() && self.file.as_ref() != Some(&path) {
            let answer = ask(&format!("{} exists. Replace it? (yes/no) ", path.display()))?;
            let agreed = matches!(answer.unwrap_or_default().to_lowercase().as_str(), "y" | "yes");
            ensure!(agreed, "the game was not saved");
        }
        let is_psq =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("psq"));
        let text = if is_psq { self.record().to_psq() } else { self.record().to_sgf() };
        fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
        let quoted = shlex::try_quote(&path.to_string_lossy())?.into_owned();
        self.file = Some(path);
        say(&format!("Saved. To resume: pentad play --resume {quoted}"))
    }

    /// The command that brings back an unfinished game, saved or not.
    pub fn resume_command(&self) -> Option<String> {
        let game = &self.game;
        let command = format!(
            "pentad play --rule {} --size {} --color {} --level {} --resume {}",
            game.rule(),
            game.size(),
            self.human.to_string().to_lowercase(),
            self.opponent.settings.level.number(),
            format_moves(game.moves(), "")
        );
        (!game.moves().is_empty() && game.outcome().is_none()).then_some(command)
    }
}

fn unused_name() -> PathBuf {
    let mut names = (1u64..).map(|number| format!("game-{number}.sgf"));
    names.find(|name| !Path::new(name).exists()).unwrap_or_default().into()
}
