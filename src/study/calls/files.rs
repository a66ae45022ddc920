//! Games from the bytes of a file, and bytes from games.

use super::input::worded;
use super::{Game, Input, Options, Warnings};
use crate::engine::Stop;
use crate::record::{Export, Format, Loaded, Record, Source};
use crate::text::cannot_write;
use anyhow::{Context, Result, ensure};
use encoding_rs::Encoding;
use std::path::Path;

/// The game that the options choose, or else the first.
pub fn read(input: Input, mut options: Options) -> Result<(Game, Warnings)> {
    let (choices, mut warnings) = (options.choices()?, Vec::new());
    options.finish()?;
    let game = match input {
        Input::File { .. } => {
            let source = input.source(choices)?;
            whole_game(&source, source.chosen_game()?, |warning| warnings.push(warning))?
        }
        _ => {
            let opening_rule = choices.opening_rule;
            let game = input.game(choices, &mut warnings)?;
            opening_rule.map(|rule| game.opening().replay(rule, game.line())).transpose()?;
            game
        }
    };
    Ok((game, warnings))
}

/// Every game of a collection.
pub fn read_all(input: Input, mut options: Options, stop: &Stop) -> Result<(Vec<Game>, Warnings)> {
    let (choices, skips_damaged) =
        (options.choices()?, options.flag("skip_damaged")? == Some(true));
    options.finish()?;
    let (source, mut games, mut warnings) = (input.source(choices)?, Vec::new(), Vec::new());
    for loaded in source.games().take_while(|_| !stop.is_raised()) {
        let game = loaded.and_then(|loaded| {
            let number = loaded.number;
            whole_game(&source, loaded, |said| warnings.push(format!("game {number}: {said}")))
        });
        match game {
            Ok(game) => games.push(game),
            Err(error) if skips_damaged => warnings.push(format!("{error:#}")),
            Err(error) => return Err(error),
        }
    }
    Ok((games, warnings))
}

/// A game that is fit to be written again, with all its variations.
fn whole_game(source: &Source, mut loaded: Loaded, mut warn: impl FnMut(String)) -> Result<Game> {
    loaded.check_tree()?;
    let line = match loaded.referee() {
        // Libraries go on past fouls and fives.
        Err(_) if source.is_library() => {
            let line = loaded.record.main_line();
            let length = line.moves().len();
            warn(format!("the first line is followed to move {length}: the rules end it there"));
            line
        }
        line => line?,
    };
    worded(&loaded).for_each(warn);
    Ok(Game::new(loaded, line))
}

/// The contents of a file called `name`, and what its format could not hold.
pub fn write(name: &Path, games: &[Game], mut options: Options) -> Result<(Vec<u8>, Warnings)> {
    let encoding = options.encoding()?;
    options.finish()?;
    let written = || {
        let format = Format::for_writing(name);
        let format =
            format.with_context(|| format!("the name must end in {}", Format::WRITABLE))?;
        ensure!(!games.is_empty(), "there is no game to write");
        if games.len() > 1 {
            format.check_takes_many_games()?;
        }
        export(games.iter().map(Game::record), format, encoding)
    };
    written().with_context(|| cannot_write(name))
}

pub(super) fn export(
    records: impl IntoIterator<Item = Record>,
    format: Format,
    encoding: Option<&'static Encoding>,
) -> Result<(Vec<u8>, Warnings)> {
    let mut bytes = Vec::new();
    let mut file = Export::new(&mut bytes, format, encoding);
    records.into_iter().try_for_each(|record| file.add(&record))?;
    let losses = file.finish()?.iter().map(ToString::to_string).collect();
    Ok((bytes, losses))
}
