//! What `pentad audit` prints.

use crate::record::Record;
use crate::study::audit::{Mark, marks};
use crate::study::lowercase;
use serde_json::{Value, json};
use std::fmt;

const SHOWN_MARKS: usize = 10;

pub struct Report<'a> {
    positions: usize,
    is_complete: bool,
    is_collection: bool,
    /// Each with its game's number in the file.
    marks: Vec<(usize, &'a Record, Mark)>,
}

impl<'a> Report<'a> {
    pub fn new(
        records: &'a [Record],
        numbers: &[usize],
        positions: usize,
        is_complete: bool,
    ) -> Self {
        let own = |(record, &number): (&'a Record, &usize)| {
            marks(&record.tree).into_iter().map(move |mark| (number, record, mark))
        };
        let marks = records.iter().zip(numbers).flat_map(own).collect();
        Self { positions, is_complete, is_collection: records.len() > 1, marks }
    }

    pub fn to_json(&self) -> Value {
        let list = |is_missing: bool| -> Vec<Value> {
            let own = self.marks.iter().filter(|(_, _, mark)| mark.is_missing == is_missing);
            own.map(|(number, record, mark)| {
                json!({
                    "game": number,
                    "moves": mark.line(record),
                    "color": lowercase(mark.rivals.player),
                    "win_chance": f64::from(mark.rivals.chance) / 100.0,
                    "other_win_chance": f64::from(mark.rivals.other) / 100.0,
                })
            })
            .collect()
        };
        json!({
            "version": 1,
            "complete": self.is_complete,
            "positions": self.positions,
            "refuted": list(false),
            "missing": list(true),
        })
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let missing = self.marks.iter().filter(|(_, _, mark)| mark.is_missing).count();
        let (positions, refuted) = (self.positions, self.marks.len() - missing);
        let so_far = if self.is_complete { "" } else { " so far" };
        writeln!(
            f,
            "Positions: {positions}. Refuted moves{so_far}: {refuted}. Missing replies{so_far}: {missing}."
        )?;
        if !self.marks.is_empty() {
            writeln!(f, "\n         Player  Chance  Best other  Line")?;
        }
        for (number, record, mark) in self.marks.iter().take(SHOWN_MARKS) {
            let kind = if mark.is_missing { "missing" } else { "refuted" };
            let (player, chance, other) =
                (mark.rivals.player.to_string(), mark.rivals.chance, mark.rivals.other);
            let game = if self.is_collection { format!("game {number}: ") } else { String::new() };
            let line = mark.line(record).join(" ");
            writeln!(f, "{kind}  {player:<6}  {chance:>5}%  {other:>9}%  {game}{line}")?;
        }
        match self.marks.len().checked_sub(SHOWN_MARKS) {
            Some(more @ 1..) => writeln!(f, "and {more} more, which --json lists\n"),
            _ => writeln!(f),
        }
    }
}
