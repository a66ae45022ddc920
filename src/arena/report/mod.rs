//! `report.html`: a match's tables and running Elo, around the board that replays its games.

mod chart;
mod tables;

use super::log::Reader;
use super::{Standings, Summary};
use crate::files;
use crate::record::viewer::{Page, Replay, escape};
use anyhow::Result;
use std::collections::BTreeMap;
use std::path::Path;

pub const REPORT_NAME: &str = "report.html";
/// The page names this many forfeits at most, and counts them all.
const LISTED_FORFEITS: usize = 200;

/// Writes the report of the log in `folder`, whose totals are `standings`.
pub fn write(folder: &Path, standings: &Standings, summary: &Summary) -> Result<()> {
    let spec = standings.spec;
    let mut reader = Reader::open(folder)?;
    let offsets = locate_games(&mut reader, standings)?;
    let mut forfeits = Vec::new();
    for (position, &offset) in (1..).zip(offsets.values()) {
        let played = reader.game_at(offset, spec)?;
        if let Some(loser) = played.forfeiter().filter(|_| forfeits.len() < LISTED_FORFEITS) {
            let (game, reason) =
                (played.game, format!("{}: {}", spec.name(loser), played.reason()));
            let link = format!("<a href=\"#game={position}\">Game {game}</a>");
            forfeits.push(format!("<li>{link}, {}</li>", escape(&reason)));
        }
    }
    let page = Page {
        title: &title(standings),
        style: include_str!("report.css"),
        above: &overview(standings, summary),
        below: &section("Forfeits", "ul", &forfeits.concat()),
    };

    files::replace_with(&folder.join(REPORT_NAME), |mut file| {
        let mut failure = Ok(());
        let replays = offsets.values().map_while(|&offset| {
            let record = reader.game_at(offset, spec).and_then(|played| played.record(spec));
            record.map(|record| Replay::from(&record)).map_err(|error| failure = Err(error)).ok()
        });
        page.write(&mut file, replays)?;
        failure
    })
}

/// Where each game is in the log, which has them in the order of finishing.
fn locate_games(reader: &mut Reader, standings: &Standings) -> Result<BTreeMap<usize, u64>> {
    reader.header()?;
    let mut offsets = BTreeMap::new();
    let mut offset = reader.offset();
    while let Some(played) = reader.game(standings.spec)? {
        offsets.entry(played.game).or_insert(offset);
        offset = reader.offset();
    }
    Ok(offsets)
}

fn title(standings: &Standings) -> String {
    match &standings.spec.engines[..] {
        [first, second] => format!("{} vs {}", first.name, second.name),
        [first, ..] if standings.spec.gauntlet => format!("Gauntlet of {}", first.name),
        engines => format!("Round robin of {} engines", engines.len()),
    }
}

fn overview(standings: &Standings, summary: &Summary) -> String {
    let charts = standings.pairings.iter().map(|pairing| chart::figure(standings.spec, pairing));
    [
        format!("<p class=\"muted\">{} games: {}</p>", summary.games, escape(&summary.conditions)),
        summary.sprt.map(|evidence| format!("<p>{evidence}</p>")).unwrap_or_default(),
        tables::engines(summary),
        section("Cross table", "div", &tables::cross(standings)),
        section("Running Elo", "section", &charts.collect::<String>()),
        "<h2>Games</h2>".to_owned(),
    ]
    .join("\n")
}

/// A heading and an element, or nothing if there is no content.
fn section(heading: &str, tag: &str, content: &str) -> String {
    match content {
        "" => String::new(),
        _ => format!("<h2>{heading}</h2><{tag} class=\"report\">{content}</{tag}>"),
    }
}
