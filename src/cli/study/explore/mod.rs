//! `pentad explore`.

mod cache;
mod files;
mod report;

use super::filter::WhichGames;
use super::input::{Setup, parse_encoding, warn_of};
use crate::cli::{parse_size, warn};
use crate::game::{Rule, Size};
use crate::record::{Choices, Rows, Source, Tree, Variation};
use crate::study::explorer::{Collection, explore, similar_names};
use crate::text::{printable, quote};
use anyhow::{Error, Result, anyhow};
use cache::Cache;
use clap::Args;
use encoding_rs::Encoding;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

#[derive(Args)]
pub struct Explore {
    /// Files of games, folders of such files, or the folders of matches
    #[arg(value_name = "FILES", required = true)]
    files: Vec<PathBuf>,
    /// List at most N games, the latest first
    #[arg(long, value_name = "N", default_value_t = 20)]
    list: usize,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// The files' code page, such as gbk or cp1251 [default: the one that each states, or utf-8]
    #[arg(long, value_name = "NAME", value_parser = parse_encoding)]
    encoding: Option<&'static Encoding>,
    /// Where the indexes of large files are kept [default: pentad/explorer in your cache folder]
    #[arg(long, value_name = "FOLDER")]
    cache: Option<PathBuf>,
    /// Read every file afresh, and keep no index
    #[arg(long, conflicts_with = "cache")]
    no_cache: bool,
    #[command(flatten)]
    position: Position,
    #[command(flatten)]
    which: WhichGames,
}

#[derive(Args)]
#[command(next_help_heading = "The position")]
struct Position {
    /// The moves that lead to it, as in "h8 i9" [default: the empty board]
    #[arg(long)]
    moves: Option<String>,
    /// Board size, such as 19 or 20x15, also of games that state none [default: that of most games]
    #[arg(long, value_parser = parse_size)]
    size: Option<Size>,
    /// Where row 1 is [default: as in the first file]
    #[arg(long, value_name = "top|bottom")]
    rows: Option<Rows>,
    #[command(flatten)]
    setup: Setup,
}

impl Explore {
    pub fn run(self) -> Result<()> {
        let filter = self.which.filter()?;
        let choices =
            Choices { encoding: self.encoding, size: self.position.size, ..Choices::default() };
        let cache = if self.no_cache { None } else { Cache::at(self.cache) };
        let (names, collections) = files::read_all(&self.files, &choices, cache.as_ref())?;
        let collections: Vec<_> = collections.iter().collect();
        let position = self.position.among(&collections, filter.rule)?;
        let found = explore(&collections, &position, &filter, self.list);

        if let Some(player) = filter.player.as_deref().filter(|_| found.chosen == 0) {
            let similar = printable(&similar_names(&collections, &filter).join(", "));
            if !similar.is_empty() {
                warn(&format!(
                    "--player takes a whole name, and these are like {}: {similar}",
                    quote(player)
                ));
            }
        }
        let mut out = BufWriter::new(io::stdout().lock());
        match self.json {
            true => writeln!(out, "{}", found.to_json(&position, &names))?,
            false => write!(
                out,
                "{}",
                report::Text { found: &found, position: &position, names: &names }
            )?,
        }
        Ok(out.flush()?)
    }
}

impl Position {
    /// Games go on past fouls, so the referee is not asked whether the moves could be played.
    fn among(self, collections: &[&Collection], rule: Option<Rule>) -> Result<Variation> {
        let (usual_size, usual_rule) = Collection::usual(collections.iter().copied());
        let choices = Choices {
            rule: rule.or(usual_rule),
            size: self.size.or(Some(usual_size)),
            rows: self.rows.or(collections.first().map(|first| first.rows())),
            stones: self.setup.into(),
            ..Choices::default()
        };
        let loaded = Source::typed(&self.moves.unwrap_or_default(), choices).chosen_game();
        // The reader would add that the moves are no file's name either, which they cannot be here.
        let refuse = |error: Error| anyhow!("cannot read the position: {}", error.root_cause());
        let loaded = loaded.and_then(|it| it.check_tree().map(|()| it)).map_err(refuse)?;
        warn_of(&loaded);
        Ok(loaded.record.line_to(loaded.record.tree.end_of(Tree::ROOT)).0)
    }
}
