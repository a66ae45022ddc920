//! An audit's log on the disk.

use crate::files::Journal;
use crate::study::audit::log::{HEADER, Log};
use crate::text::{cannot_write, printable};
use anyhow::{Context, Result, ensure};
use std::path::Path;

/// Far more than a row, so that one which a power cut has run into another is passed over too.
const MAX_LINE_BYTES: usize = 1 << 20;

/// Opens or starts the log, and returns what it holds.
pub fn open(path: &Path) -> Result<(Journal, Log)> {
    let mut journal = Journal::open(path)?;
    let (log, whole_bytes) = read(&journal).with_context(|| {
        let path = printable(&path.to_string_lossy());
        format!("cannot resume from {path} (--log names another file)")
    })?;
    journal.keep(whole_bytes)?;
    if whole_bytes == 0 {
        journal.append(HEADER.as_bytes()).with_context(|| cannot_write(path))?;
    }
    Ok((journal, log))
}

fn read(journal: &Journal) -> Result<(Log, u64)> {
    let (mut entries, mut log) = (journal.entries()?, Log::default());
    loop {
        let is_first = entries.whole_bytes() == 0;
        let line = entries.next(|entry| {
            let line = encoding_rs::UTF_8.decode(entry.line(MAX_LINE_BYTES)?).0;
            let is_header = HEADER.starts_with(&*line) || HEADER.trim_end() == line.trim_end();
            ensure!(is_header || !is_first, "it is no log of an audit that this Pentad reads");
            Ok(line.ends_with('\n').then(|| log.read(&line)))
        })?;
        if line.is_none() {
            return Ok((log, entries.whole_bytes()));
        }
    }
}
