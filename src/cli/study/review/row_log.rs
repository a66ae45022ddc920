//! A command's log of finished games: a line of JSON that names the format, and then one for each.

use crate::files::{Entries, Journal};
use crate::text::{Place, cannot_read, cannot_write};
use anyhow::{Context, Result, ensure};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fs::File;
use std::path::{Path, PathBuf};

const MAX_LINE_BYTES: usize = 16 << 20;

pub struct RowLog {
    path: PathBuf,
    journal: Journal,
}

impl RowLog {
    /// Opens or starts the log of `command`, and hands its rows to `take`. Any other file is
    /// refused, and left as it is.
    pub fn open<Row: DeserializeOwned>(
        path: &Path,
        command: &str,
        mut take: impl FnMut(Row),
    ) -> Result<Self> {
        let mut journal = Journal::open(path)?;
        let mut entries = journal.entries()?;
        let has_header = read_header(&mut entries, command).with_context(|| cannot_read(path))?;
        for number in (2..).take_while(|_| has_header) {
            let place = || format!("{}, {}", cannot_read(path), Place::Line(number));
            let Some(row) = read_row(&mut entries).with_context(place)? else { break };
            row.into_iter().for_each(&mut take);
        }
        journal.keep(entries.whole_bytes())?;
        if !has_header {
            journal.append(header(command).as_bytes()).with_context(|| cannot_write(path))?;
        }
        Ok(Self { path: path.to_owned(), journal })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn add(&mut self, row: &impl Serialize) -> Result<()> {
        let line = serde_json::to_string(row)? + "\n";
        self.journal.append(line.as_bytes()).with_context(|| cannot_write(&self.path))
    }

    pub fn delete(self) -> Result<()> {
        drop(self.journal);
        std::fs::remove_file(&self.path).with_context(|| cannot_write(&self.path))
    }
}

fn header(command: &str) -> String {
    format!("{{\"format\":\"pentad-{command}\",\"version\":1}}\n")
}

/// False if the file is empty, or if a kill cut the header short.
fn read_header(entries: &mut Entries<File>, command: &str) -> Result<bool> {
    let header = entries.next(|entry| {
        let (line, ours) = (entry.line(MAX_LINE_BYTES)?, header(command).into_bytes());
        let json = |text: &[u8]| serde_json::from_slice::<serde_json::Value>(text).ok();
        let is_ours = ours.starts_with(line) || json(line) == json(&ours);
        ensure!(is_ours, "it is no version 1 log of pentad {command}: give another --log");
        Ok(line.ends_with(b"\n").then_some(()))
    });
    Ok(header?.is_some())
}

/// None at the end of the log, and no row for a blank line.
fn read_row<Row: DeserializeOwned>(entries: &mut Entries<File>) -> Result<Option<Option<Row>>> {
    entries.next(|entry| {
        let line = entry.line(MAX_LINE_BYTES)?;
        let text = if line.trim_ascii().is_empty() { b"null" } else { line };
        let row = line.ends_with(b"\n").then(|| serde_json::from_slice(text)).transpose();
        row.ok().context("this is no review")
    })
}
