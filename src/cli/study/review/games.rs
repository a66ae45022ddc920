//! The games that the command's arguments name: in files, in match folders, or typed.

use crate::arena::recorded_games;
use crate::cli::study::input::{open_argument, referee, warn_of};
use crate::cli::warn;
use crate::record::{Choices, Loaded, Record, Tree, Variation};
use crate::study::review::{Line, LineGame, own_lines};
use anyhow::{Result, ensure};
use std::ops::ControlFlow;
use std::path::Path;

/// How much of each argument is reviewed.
#[derive(Clone, Copy)]
pub struct Extent {
    pub all_games: bool,
    pub side_lines: bool,
}

/// A game or a library, and the lines of it to review.
pub struct Game {
    /// In its file or its match.
    pub number: usize,
    pub record: Record,
    /// As the referee played it out. A library has none.
    main_line: Option<Variation>,
    other_lines: Vec<Line>,
}

/// Hands each game of `argument` to `take`, one in memory at a time, until that has had enough.
pub fn for_each(
    argument: &Path,
    choices: Choices,
    extent: Extent,
    mut take: impl FnMut(Result<Game>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let all = if argument.is_dir() {
        of_match(argument, choices, &mut take)
    } else {
        open_argument(argument, choices).map(|source| {
            let game = |loaded: Result<_>| Game::new(loaded?, source.is_library(), extent);
            match extent.all_games {
                true => source.games().map(game).try_for_each(&mut take),
                false => take(game(source.chosen_game())),
            }
        })
    };
    all.unwrap_or_else(|error| take(Err(error)))
}

fn of_match(
    folder: &Path,
    choices: Choices,
    take: impl FnMut(Result<Game>) -> ControlFlow<()>,
) -> Result<ControlFlow<()>> {
    let Choices { rule, opening_rule, size, rows, game: chosen, variation, stones, .. } = choices;
    let is_overruled = rule.is_some() || opening_rule.is_some() || size.is_some();
    let is_altered = variation.is_some() || stones.points != [None, None];
    ensure!(
        !(is_overruled || is_altered || stones.to_move.is_some()),
        "a match's log states its games: of the options for a game, only --game and --rows apply"
    );
    let is_chosen = |game: &Result<(usize, Record)>| match (game, chosen) {
        (Ok((number, _)), Some(chosen)) => *number == chosen,
        _ => true,
    };
    let mut games = recorded_games(folder)?.filter(is_chosen).peekable();
    let wanted = chosen.map_or("finished game".to_owned(), |number| format!("game {number}"));
    ensure!(games.peek().is_some(), "{} holds no {wanted}", folder.display());
    let game = |(number, record): (usize, Record)| {
        let record = Record { rows: rows.unwrap_or(record.rows), ..record };
        Game { number, main_line: Some(record.main_line()), record, other_lines: Vec::new() }
    };
    Ok(games.map(|played| played.map(game)).try_for_each(take))
}

impl Game {
    fn new(mut loaded: Loaded, is_library: bool, extent: Extent) -> Result<Self> {
        let mut lines = own_lines(&loaded.record.tree);
        let is_whole = extent.side_lines || (is_library && extent.all_games);
        let main_line = if is_library && is_whole && lines.len() > 1 {
            warn_of(&loaded);
            None
        } else {
            lines.remove(0);
            Some(referee(&mut loaded)?)
        };
        if !is_whole && !lines.is_empty() {
            let (number, count) = (loaded.number, lines.len() + 1);
            warn(&format!(
                "game {number} has {count} lines, and only the first is reviewed \
                 (--variations reviews all)"
            ));
            lines.clear();
        }
        Ok(Self { number: loaded.number, record: loaded.record, main_line, other_lines: lines })
    }

    pub fn is_library(&self) -> bool {
        self.main_line.is_none()
    }

    /// Each line with its number, which the main line of a game goes without.
    pub fn lines(&self) -> impl Iterator<Item = (Option<usize>, LineGame)> {
        let main_line = self.main_line.clone().map(|game| {
            let end = self.record.tree.end_of(Tree::ROOT);
            (None, LineGame { record: self.record.clone(), game, end })
        });
        let other = |line: &Line| {
            let (number, game) = (line.number, line.game(&self.record));
            if game.end != line.end {
                let moves = game.game.moves().len();
                warn(&format!(
                    "line {number} is reviewed up to move {moves}: the rules end it there"
                ));
            }
            (Some(number), game)
        };
        main_line.into_iter().chain(self.other_lines.iter().map(other))
    }
}
