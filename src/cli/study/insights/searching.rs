//! The findings of each game: from the log, or else from a search, which the log then keeps.

use crate::cli::on_interrupt;
use crate::cli::study::review::RowLog;
use crate::engine::Stop;
use crate::study::insights::{Archive, Findings, OwnGame, inspect_all};
use crate::study::session::lock;
use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::{Deserialize, Serialize};
use std::path::Path;
use std::sync::Mutex;

#[derive(Serialize, Deserialize)]
struct Row {
    game: String,
    #[serde(flatten)]
    findings: Findings,
}

/// Returns the findings in the order of the games, and how many of those had to be searched.
pub fn find(
    games: &[OwnGame],
    nodes: u64,
    threads: usize,
    log_path: Option<&Path>,
) -> Result<(Vec<Findings>, usize)> {
    let stop = Stop::new();
    let interrupted = stop.clone();
    on_interrupt(move || interrupted.raise())?;
    let mut known = Archive::new(nodes);
    let take = |Row { game, findings }| known.insert(game, findings);
    let log = log_path.map(|path| RowLog::open(path, "insights", take)).transpose()?;
    let new = known.new_among(games);

    let style = ProgressStyle::with_template("Reviewing {bar:40} {pos}/{len} games, {eta} left")?;
    let bar = ProgressBar::new(new.len() as u64).with_style(style);
    let (bar, kept) = (bar.with_finish(ProgressFinish::AndClear), Mutex::new((known, log)));
    let searched = inspect_all(&new, nodes, threads, &stop, &|own, findings| {
        let (row, (known, log)) = (Row { game: own.key(nodes), findings }, &mut *lock(&kept));
        // After a failed write, another would leave half a line in the middle of the log.
        if let Some(error) = log.as_mut().and_then(|log| log.add(&row).err()) {
            *log = None;
            return Err(error);
        }
        known.insert(row.game, row.findings);
        bar.inc(1);
        Ok(())
    });
    if let Some(path) = log_path.filter(|_| searched.is_err() && stop.is_raised()) {
        let left = new.len() as u64 - bar.position();
        bail!("stopped. Games left: {left}. The same command goes on from {}", path.display());
    }
    searched?;
    let findings = lock(&kept).0.inspected(games).map(|(_, found)| found.clone()).collect();
    Ok((findings, new.len()))
}
