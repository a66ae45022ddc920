//! `report.html`: a match's tables and running Elo, around the board that replays its games.

mod chart;
mod scores;

use super::log::Reader;
use super::standings::Results;
use super::summary::{EngineSummary, percent};
use super::{Standings, Summary};
use crate::files;
use crate::web::{Replay, Viewer};
use anyhow::Result;
use askama::Template;
use chart::Chart;
use std::collections::BTreeMap;
use std::path::Path;

pub const REPORT_NAME: &str = "report.html";

#[derive(Template)]
#[template(path = "arena/report/page.html")]
struct Page<'a> {
    title: String,
    standings: &'a Standings<'a>,
    summary: &'a Summary,
    charts: Vec<Chart<'a>>,
    forfeits: &'a [Forfeit<'a>],
    viewer: Viewer<'a>,
}

struct Forfeit<'a> {
    game: usize,
    engine: &'a str,
    reason: String,
}

/// Writes the report of the games at these `offsets` of the log, whose totals are `standings`.
pub fn write(
    folder: &Path,
    reader: &mut Reader,
    offsets: &BTreeMap<usize, u64>,
    standings: &Standings,
    summary: &Summary,
) -> Result<()> {
    let spec = standings.spec;
    let mut forfeits = Vec::new();
    for &offset in offsets.values() {
        let played = reader.game_at(offset, spec)?;
        forfeits.extend(played.forfeiter().map(|loser| Forfeit {
            game: played.game,
            engine: spec.name(loser),
            reason: played.reason(),
        }));
    }
    files::replace_with(&folder.join(REPORT_NAME), |file| {
        let mut failure = Ok(());
        let mut replays = offsets.iter().map_while(|(&number, &offset)| {
            let replay = reader.game_at(offset, spec).and_then(|played| {
                Ok(Replay::from(&played.record(spec)?).with_notes(scores::notes(spec, &played)))
            });
            Some(replay.map_err(|error| failure = Err(error)).ok()?.numbered(number))
        });
        let charts = standings.pairings.iter().filter_map(|one| Chart::new(spec, one)).collect();
        let (title, viewer) = (title(standings), Viewer::new(&mut replays));
        Page { title, standings, summary, charts, forfeits: &forfeits, viewer }.write_into(file)?;
        failure
    })
}

fn title(standings: &Standings) -> String {
    match &standings.spec.engines[..] {
        [first, second] => format!("{} vs {}", first.name, second.name),
        [first, ..] if standings.spec.gauntlet => format!("Gauntlet of {}", first.name),
        engines => format!("Round robin of {} engines", engines.len()),
    }
}

impl Page<'_> {
    /// For a column of [`EngineSummary::HEADINGS`] that counts games: their colour, as the page's
    /// filter calls it, and their results.
    fn counted(&self, engine: usize, column: usize) -> Option<(&'static str, Results)> {
        let totals = &self.standings.engines[engine];
        match EngineSummary::HEADINGS[column] {
            "Games" => Some(("", totals.results)),
            "As Black" => Some(("black", totals.by_color[0])),
            "As White" => Some(("white", totals.by_color[1])),
            _ => None,
        }
    }

    /// A cell of the cross table.
    fn score_against(&self, engine: usize, opponent: usize) -> Option<String> {
        self.standings.pairings.iter().find_map(|pairing| {
            let results = match pairing.engines {
                met if met == [engine, opponent] => pairing.results,
                met if met == [opponent, engine] => pairing.results.reversed(),
                _ => return None,
            };
            Some(format!("{} ({results})", percent(results.score())))
        })
    }
}
