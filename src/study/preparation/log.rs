//! The log of a preparation: a line of JSON that describes it, then one for each fourth move.

use super::Fourth;
use crate::engine::Score;
use crate::files::{Entries, Journal, Place};
use crate::opening::OpeningRule;
use crate::record::{Move, Notation, Rows, Variation};
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::fs::File;
use std::path::Path;

const MAX_LINE_BYTES: usize = 64 << 10;

#[derive(Serialize, Deserialize)]
struct Row {
    fourth: String,
    fifths: Vec<(String, i16)>,
}

pub struct Log(Journal);

impl Log {
    /// Opens or starts the log, and returns the fourth moves that it holds.
    pub fn open(
        path: &Path,
        rule: OpeningRule,
        start: &Variation,
        effort: &str,
    ) -> Result<(Self, Vec<Fourth>)> {
        let header = json!({
            "format": "pentad-preparation",
            "version": 1,
            "opening_rule": rule.to_string(),
            "rule": start.rule().name(),
            "size": start.size().to_string(),
            "moves": Notation::new(Rows::Top, start.size()).names(start.moves()),
            "effort": effort,
        });
        let mut log = Self(Journal::open(path)?);
        let (mut entries, mut fourths) = (log.0.entries()?, Vec::new());
        for number in 1.. {
            let place = || format!("{}, {}", path.display(), Place::Line(number));
            match next_line(&mut entries, number == 1).with_context(place)? {
                None => break,
                Some(first) if number == 1 => ensure!(
                    first == header,
                    "{} is not the log of this opening, rule and effort: give another --log",
                    path.display()
                ),
                Some(Value::Null) => {}
                Some(row) => fourths.push(read_fourth(row, start).with_context(place)?),
            }
        }
        log.0.keep(entries.whole_bytes())?;
        if entries.whole_bytes() == 0 {
            log.write(&header)?;
        }
        Ok((log, fourths))
    }

    pub fn add(&mut self, fourth: &Fourth) -> Result<()> {
        let fifths = fourth.fifths.iter().map(|(point, score)| (point.to_string(), score.0 as i16));
        self.write(&Row { fourth: fourth.point.to_string(), fifths: fifths.collect() })
    }

    fn write(&mut self, line: &impl Serialize) -> Result<()> {
        self.0.append((serde_json::to_string(line)? + "\n").as_bytes())
    }
}

/// A blank line is `null`. A last line without its end is dropped, and so searched again, unless
/// it is the first and shows that the file is something else.
fn next_line(entries: &mut Entries<File>, is_first: bool) -> Result<Option<Value>> {
    entries.next(|entry| {
        let line = encoding_rs::UTF_8.decode(entry.line(MAX_LINE_BYTES)?).0;
        let is_ours = !is_first || line.starts_with(r#"{"effort""#);
        if !line.ends_with('\n') {
            ensure!(is_ours, "not a log of pentad prepare");
            return Ok(None);
        }
        let text = if line.trim().is_empty() { "null" } else { &line };
        serde_json::from_str(text).ok().context("not a line of pentad prepare's log").map(Some)
    })
}

fn read_fourth(row: Value, start: &Variation) -> Result<Fourth> {
    let Row { fourth, fifths } = serde_json::from_value(row)?;
    let (point, mut position) = (fourth.parse()?, start.clone());
    position.play(Move::Stone(point))?;
    let fifth = |(name, score): (String, i16)| {
        let point = name.parse()?;
        position.clone().play(Move::Stone(point))?;
        anyhow::Ok((point, Score(score.into())))
    };
    let fifths: Vec<_> = fifths.into_iter().map(fifth).collect::<Result<_>>()?;
    ensure!(!fifths.is_empty(), "{fourth} has no fifth move");
    Ok(Fourth { point, fifths })
}
