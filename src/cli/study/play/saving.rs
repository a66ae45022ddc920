//! Keeping a game for later: in a file, or in the command that resumes it.

use crate::cli::study::input::write_records;
use crate::game::Color;
use crate::record::{Format, Move, Rows};
use crate::study::lowercase;
use crate::study::play::{EngineGame, Opponent};
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};

/// Returns what the file's format cannot hold.
pub fn write(game: &EngineGame, path: &Path) -> Result<Vec<String>> {
    let format = Format::for_writing(path).filter(|&format| format != Format::MoveList);
    let has_pass = game.line().moves().contains(&Move::Pass);
    ensure!(format != Some(Format::Psq) || !has_pass, ".psq cannot hold a pass: save as SGF");
    let is_sgf = format.is_none_or(|format| format == Format::Sgf);
    ensure!(is_sgf || game.pending_opening().is_none(), "only SGF can hold an unfinished opening");
    write_records(path, format.unwrap_or(Format::Sgf), None, |file| file.add(&game.record()))
}

pub fn unused_name() -> PathBuf {
    let mut names = (1u64..).map(|number| format!("game-{number}.sgf"));
    names.find(|name| !Path::new(name).exists()).unwrap_or_default().into()
}

pub fn rows_option(game: &EngineGame) -> &'static str {
    if game.line().rows() == Rows::Bottom { " --rows bottom" } else { "" }
}

fn opening_options(game: &EngineGame) -> String {
    let Some(opening) = game.opening() else { return String::new() };
    let swaps = opening.swaps().replace(' ', ",");
    let offers = game.line().notation().names(opening.offers()).concat();
    let options =
        [("opening-rule", opening.rule().to_string()), ("swaps", swaps), ("offers", offers)];
    let given = options.into_iter().filter(|(_, value)| !value.is_empty());
    given.map(|(name, value)| format!(" --{name} {value}")).collect()
}

/// The command that brings back an unfinished game, saved or not.
pub fn resume_command(game: &EngineGame) -> Option<String> {
    let (line, notation) = (game.line(), game.line().notation());
    let mut setup = String::new();
    for color in Color::BOTH {
        let stones = notation.names(&line.start().stones(color)).concat();
        setup.extend((!stones.is_empty()).then(|| format!(" --{} {stones}", lowercase(color))));
    }
    setup.extend(line.start().to_move.map(|color| format!(" --to-move {}", lowercase(color))));
    let opponent = match game.opponent {
        Opponent::Level(level) => format!("--level {}", level.number()),
        Opponent::Strength(strength) => format!("--strength {strength}"),
    };
    let command = format!(
        "pentad play --rule {} --size {} --color {} {opponent}{}{setup}{} --resume {}",
        line.rule(),
        line.size(),
        lowercase(game.person),
        rows_option(game),
        opening_options(game),
        notation.names(line.moves()).concat()
    );
    (!line.moves().is_empty() && game.verdict().is_none()).then_some(command)
}
