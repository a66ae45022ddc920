//! A preparation's log on the disk.

use crate::files::{Entries, Journal, replace};
use crate::study::preparation::{Found, Preparation, log};
use crate::text::Place;
use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use std::fs::{self, File};
use std::path::Path;

const MAX_LINE_BYTES: usize = 64 << 10;

pub struct Log(Journal);

impl Log {
    /// Opens or starts the log, and gives the preparation what it holds. `tree` is the file that
    /// is to be written at the end.
    pub fn open(
        path: &Path,
        tree: Option<&Path>,
        preparation: &mut Preparation,
        effort: &str,
    ) -> Result<Self> {
        let is_new = !path.exists();
        let mut journal = Journal::open(path)?;
        // Only a file that exists can be told from another name of it.
        if tree.is_some_and(|tree| tree.canonicalize().ok() == path.canonicalize().ok()) {
            drop(journal);
            is_new.then(|| fs::remove_file(path));
            bail!("--out would replace the log {}: choose another name", path.display());
        }
        let header = log::header(preparation, effort);
        let mut entries = journal.entries()?;
        let (version, rows) = read(&mut entries, &header, preparation).with_context(|| {
            format!("cannot resume from {} (--log names another file)", path.display())
        })?;
        let whole_bytes = entries.whole_bytes();
        drop(entries);
        match version {
            Some(log::VERSION) => journal.keep(whole_bytes)?,
            Some(_) => {
                // Windows replaces no file that is open.
                drop(journal);
                let lines = [header].into_iter().chain(rows.iter().map(log::row));
                replace(path, lines.map(|line| format!("{line}\n")).collect::<String>())?;
                journal = Journal::open(path)?;
            }
            None => {
                journal.keep(0)?;
                journal.append(format!("{header}\n").as_bytes())?;
            }
        }
        rows.into_iter().for_each(|found| preparation.add(found));
        Ok(Self(journal))
    }

    pub fn add(&mut self, found: &Found) -> Result<()> {
        self.0.append(format!("{}\n", log::row(found)).as_bytes())
    }
}

/// The log's version, unless it is empty, and its searches.
fn read(
    entries: &mut Entries<File>,
    header: &Value,
    preparation: &Preparation,
) -> Result<(Option<u64>, Vec<Found>)> {
    let (mut version, mut rows) = (None, Vec::new());
    for number in 1.. {
        let place = || Place::Line(number).to_string();
        let Some(line) = next_line(entries, version.is_none()).with_context(place)? else { break };
        match version {
            _ if line.trim().is_empty() => {}
            None => version = Some(log::read_header(&line, header)?),
            Some(version) => {
                rows.push(log::read_row(&line, version, preparation).with_context(place)?)
            }
        }
    }
    Ok((version, rows))
}

/// A last line without its end is dropped, and so searched again, unless it is the first and shows
/// that the file is something else.
fn next_line(entries: &mut Entries<File>, is_first: bool) -> Result<Option<String>> {
    entries.next(|entry| {
        let line = encoding_rs::UTF_8.decode(entry.line(MAX_LINE_BYTES)?).0;
        let is_whole = line.ends_with('\n');
        // Lines that end in a carriage return alone would pass for one that was cut short.
        let is_ours =
            (!is_first || line.starts_with(log::START)) && !line.trim_end().contains('\r');
        ensure!(is_whole || is_ours, "it is not the log of a preparation");
        Ok(is_whole.then(|| line.into_owned()))
    })
}
