//! `pentad insights`.

mod searching;
mod text;

use super::filter::WhichGames;
use super::input::{explain, parse_encoding, warn_of};
use super::review::{Kind, check_apart, check_kind};
use crate::cli::{parse_size, warn};
use crate::engine::Settings;
use crate::files::{Limit, check_writable, read_bytes, replace, replace_with};
use crate::game::Size;
use crate::record::{Choices, Format, RuleSource, Source};
use crate::study::insights::{self, Inspected, NODES, OwnGames, puzzles};
use crate::text::{cannot_read, printable, quote};
use crate::web::insights::write_page;
use anyhow::{Context, Result, bail, ensure};
use clap::builder::RangedU64ValueParser;
use clap::{Args, value_parser};
use encoding_rs::Encoding;
use std::io::{Write, stdout};
use std::path::PathBuf;

/// So many of the files' players are named where the wanted one has no game.
const SUGGESTED_NAMES: usize = 5;

#[derive(Args)]
pub struct Insights {
    /// Files of games
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The page to write
    #[arg(long, alias = "out", value_name = "PAGE", default_value = "insights.html")]
    #[arg(num_args = 0..=1, default_missing_value = "insights.html")]
    html: PathBuf,
    /// Also write the missed wins and defences as puzzles, in SGF
    #[arg(long, value_name = "FILE")]
    puzzles: Option<PathBuf>,
    /// Keep the searches in FILE, so that a later run searches only new games [default: PAGE.log]
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// The first look at each position. All longer looks grow with it
    #[arg(long, value_name = "N", default_value_t = NODES, value_parser = value_parser!(u64).range(1..))]
    nodes: u64,
    /// Search N games at a time [default: one for each core]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=Settings::MAX_THREADS as u64))]
    threads: Option<usize>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// The board of games that state none [default: 15]
    #[arg(long, value_parser = parse_size)]
    size: Option<Size>,
    /// The files' code page, such as gbk or cp1251 [default: the one that each states, or utf-8]
    #[arg(long, value_name = "NAME", value_parser = parse_encoding)]
    encoding: Option<&'static Encoding>,
    #[command(flatten)]
    which: WhichGames,
}

impl Insights {
    pub fn run(self) -> Result<()> {
        // A device or a pipe gets no log beside it.
        let is_file = self.html.is_file() || !self.html.exists();
        let log = self.log.clone().or(is_file.then(|| self.html.with_added_extension("log")));
        self.check_outputs(log.as_ref())?;
        let (own, damaged) = self.gather()?;
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let threads = self.threads.unwrap_or_else(cores);
        let (findings, new) = searching::find(own.games(), self.nodes, threads, log.as_deref())?;
        let games: Vec<Inspected> = own.games().iter().zip(&findings).collect();
        let insights = insights::Insights::new(&games);
        let files: Vec<_> = self.files.iter().map(|file| file.to_string_lossy()).collect();

        replace_with(&self.html, |file| write_page(file, &insights, &games, &files))?;
        let puzzle_file = self.puzzles.as_ref().filter(|_| insights.puzzles > 0);
        match (puzzle_file, &self.puzzles) {
            (Some(path), _) => {
                replace(path, puzzles(&games).map(|it| it.to_sgf()).collect::<String>())?
            }
            (None, Some(path)) => {
                warn(&format!("with no puzzle, {} is not written", path.display()))
            }
            (None, None) => {}
        }
        if self.json {
            let json = insights.to_json(&files, new, damaged);
            return Ok(writeln!(stdout(), "{json}")?);
        }
        let mut out = stdout().lock();
        writeln!(out, "{}", text::Text { insights: &insights, files: &files })?;
        writeln!(out, "Games searched: {new}. Known from earlier: {}.", games.len() - new)?;
        writeln!(out, "Wrote {}", printable(&self.html.to_string_lossy()))?;
        if let Some(path) = puzzle_file {
            let (path, count) = (path.to_string_lossy(), insights.puzzles);
            writeln!(
                out,
                "Wrote {0}. Puzzles: {count}. To solve them: pentad board {0}",
                printable(&path)
            )?;
        }
        Ok(())
    }

    fn check_outputs(&self, log: Option<&PathBuf>) -> Result<()> {
        check_kind(&self.html, "html", Kind::Page)?;
        if let Some(path) = &self.puzzles {
            let is_sgf = Format::for_writing(path).is_none_or(|format| format == Format::Sgf);
            ensure!(is_sgf, "only SGF can hold puzzles with their answers: name an .sgf file");
            check_kind(path, "puzzles", Kind::Sgf)?;
        }
        let outputs = || self.puzzles.iter().chain([&self.html]);
        check_apart(&self.files, outputs().chain(log))?;
        outputs().try_for_each(|path| check_writable(path))
    }

    /// The player's games, and how many games were damaged.
    fn gather(&self) -> Result<(OwnGames, usize)> {
        let filter = self.which.clone().filter()?;
        let (mut own, mut damaged) = (OwnGames::new(filter.clone()), 0);
        let choices = Choices { size: self.size, encoding: self.encoding, ..Choices::default() };
        for (index, path) in self.files.iter().enumerate() {
            let bytes = read_bytes(path, Limit::mib(Source::LIMIT_MIB));
            let bytes = bytes.with_context(|| cannot_read(path))?;
            for game in Source::from_bytes(bytes, path, choices.clone())?.games() {
                match game.and_then(|mut game| Ok(own.offer(index, &mut game)?.then_some(game))) {
                    Ok(game) => game.iter().for_each(warn_of),
                    Err(error) => {
                        warn(&explain(&error));
                        damaged += 1;
                    }
                }
            }
        }
        if own.games().is_empty() {
            let names = own.busiest(SUGGESTED_NAMES).into_iter();
            let names: Vec<_> =
                names.map(|(name, games)| format!("{} ({games})", quote(&name))).collect();
            let known = match names.is_empty() {
                true => "The files name no player".to_owned(),
                false => format!("The players with the most games: {}", names.join(", ")),
            };
            match filter.player {
                Some(name) => bail!("no game of {} fits. {known}", quote(&name)),
                None => bail!("--player must say whose games these are. {known}"),
            }
        }
        let mut assumed =
            own.games().iter().filter(|it| it.record.rule_source == RuleSource::Default);
        if let Some(rule) = assumed.next().map(|it| it.record.rule) {
            let count = 1 + assumed.count();
            warn(&format!(
                "games that name no rule: {count}. They are taken for {rule} (--rule sets another)"
            ));
        }
        Ok((own, damaged))
    }
}
