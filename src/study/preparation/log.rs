//! The text of a preparation's log: a line of JSON that describes it, then one for each search.

use super::{Found, Preparation};
use crate::engine::Score;
use crate::game::Point;
use crate::record::{Notation, Rows};
use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub const VERSION: u64 = 2;
const FORMAT: &str = "pentad-preparation";
/// How every log starts, since keys are written in order.
pub const START: &str = r#"{"effort""#;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    after: Vec<String>,
    moves: Vec<(String, i32)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RowOfVersion1 {
    fourth: String,
    fifths: Vec<(String, i32)>,
}

/// The first line. `effort` says in words what each fourth move gets, so that a log holds searches
/// of one length.
pub fn header(preparation: &Preparation, effort: &str) -> Value {
    let start = &preparation.start;
    json!({
        "format": FORMAT,
        "version": VERSION,
        "opening_rule": preparation.rule,
        "rule": start.rule().name(),
        "size": start.size().to_string(),
        "moves": Notation::new(Rows::Top, start.size()).names(start.moves()),
        "effort": effort,
    })
}

/// The version of a log whose first line is `line`, if it describes the same work as `header`.
pub fn read_header(line: &str, header: &Value) -> Result<u64> {
    let found = serde_json::from_str::<Value>(line).ok().filter(|found| found["format"] == FORMAT);
    let mut found = found.context("it is not the log of a preparation")?;
    let Some(version @ 1..=VERSION) = found["version"].as_u64() else {
        bail!("it is not of version 1 or {VERSION}, the only ones that this Pentad reads");
    };
    found["version"] = json!(VERSION);
    ensure!(found == *header, "it is not the log of this opening, rule and effort");
    Ok(version)
}

pub fn row(found: &Found) -> Value {
    let after = found.after.iter().map(Point::to_string).collect();
    let moves =
        found.moves.iter().map(|(point, score)| (point.to_string(), score.value())).collect();
    json!(Row { after, moves })
}

pub fn read_row(line: &str, version: u64, preparation: &Preparation) -> Result<Found> {
    let row = match version {
        1 => serde_json::from_str(line)
            .map(|RowOfVersion1 { fourth, fifths }| Row { after: vec![fourth], moves: fifths }),
        _ => serde_json::from_str(line),
    };
    let Row { after, moves } = row.ok().context("it is not a line of a preparation's log")?;
    ensure!((1..=2).contains(&after.len()), "it follows neither a fourth nor a fifth move");
    ensure!(!moves.is_empty(), "it lists no move");
    let after: Vec<Point> = after.iter().map(|name| name.parse()).collect::<Result<_>>()?;
    let mut position = preparation.start.clone();
    after.iter().try_for_each(|&point| position.play(point.into()))?;
    let mut scored = Vec::new();
    for (name, value) in moves {
        let point: Point = name.parse()?;
        position.clone().play(point.into())?;
        ensure!(scored.iter().all(|&(other, _)| other != point), "{point} is listed twice");
        ensure!(
            value.unsigned_abs() < Score::INFINITE.value().unsigned_abs(),
            "{value} is no score"
        );
        scored.push((point, Score(value)));
    }
    Ok(Found::new(after, scored))
}
