//! Keeping a game for later. The engine's name in the file holds its side and level.

use super::{Session, ask, say};
use crate::engine::Level;
use crate::files::printable;
use crate::game::Color;
use crate::record::{Export, Format, Move, Record, Rows};
use crate::study::lowercase;
use anyhow::{Result, ensure};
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
        let record = Record::from(&self.game);
        let opening = self.opening.as_ref().map_or(record.opening.clone(), Into::into);
        Record { players, opening, ..record }
    }

    pub(super) fn save(&mut self, name: Option<PathBuf>) -> Result<()> {
        let path = name.or_else(|| self.file.clone()).unwrap_or_else(unused_name);
        if path.is_file() && self.file.as_ref() != Some(&path) {
            let answer =
                ask(&printable(&format!("{} exists. Replace it? (yes/no) ", path.display())))?;
            let agreed = matches!(answer.unwrap_or_default().to_lowercase().as_str(), "y" | "yes");
            ensure!(agreed, "the game was not saved");
        }
        let losses = self.write(&path)?;
        losses.iter().try_for_each(|loss| say(&format!("Note: {loss}.")))?;
        let quoted = shlex::try_quote(&path.to_string_lossy())?.into_owned();
        self.file = Some(path);
        say(&printable(&format!(
            "Saved. To resume: pentad play{} --resume {quoted}",
            self.rows_option()
        )))
    }

    /// Returns what the file's format cannot hold.
    fn write(&self, path: &Path) -> Result<Vec<String>> {
        let format = Format::for_writing(path).filter(|&format| format != Format::MoveList);
        let has_pass = self.game.moves().contains(&Move::Pass);
        ensure!(format != Some(Format::Psq) || !has_pass, ".psq cannot hold a pass: save as SGF");
        let is_sgf = format.is_none_or(|format| format == Format::Sgf);
        ensure!(
            is_sgf || self.pending_opening().is_none(),
            "only SGF can hold an unfinished opening"
        );
        Export::to_file(path, format.unwrap_or(Format::Sgf), None, |file| file.add(&self.record()))
    }

    fn rows_option(&self) -> &'static str {
        if self.game.rows() == Rows::Bottom { " --rows bottom" } else { "" }
    }

    fn opening_options(&self) -> String {
        let Some(opening) = &self.opening else { return String::new() };
        let swaps = opening.swaps().replace(' ', ",");
        let offers = self.game.notation().names(opening.offers()).concat();
        let options =
            [("opening-rule", opening.rule().to_string()), ("swaps", swaps), ("offers", offers)];
        let given = options.into_iter().filter(|(_, value)| !value.is_empty());
        given.map(|(name, value)| format!(" --{name} {value}")).collect()
    }

    /// The command that brings back an unfinished game, saved or not.
    pub fn resume_command(&self) -> Option<String> {
        let (game, notation) = (&self.game, self.game.notation());
        let mut setup = String::new();
        for color in Color::BOTH {
            let stones = notation.names(&game.start().stones(color)).concat();
            setup.extend((!stones.is_empty()).then(|| format!(" --{} {stones}", lowercase(color))));
        }
        setup.extend(game.start().to_move.map(|color| format!(" --to-move {}", lowercase(color))));
        setup += &self.opening_options();
        let command = format!(
            "pentad play --rule {} --size {} --color {} --level {}{}{setup} --resume {}",
            game.rule(),
            game.size(),
            lowercase(self.human),
            self.opponent.settings.level.number(),
            self.rows_option(),
            notation.names(game.moves()).concat()
        );
        (!game.moves().is_empty() && !game.is_over()).then_some(command)
    }
}

fn unused_name() -> PathBuf {
    let mut names = (1u64..).map(|number| format!("game-{number}.sgf"));
    names.find(|name| !Path::new(name).exists()).unwrap_or_default().into()
}
