//! A match's output folder.

use super::log::{self, Reader};
use super::{MatchSpec, Played, Standings};
use crate::files::{self, Journal, cannot_write};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};

/// The log is not locked itself, so that a running match can be reported.
const LOCK_NAME: &str = ".lock";

pub struct Folder {
    path: PathBuf,
    log: Journal,
    with_sgf: bool,
}

impl Folder {
    /// Creates the folder, or resumes it and adds its games to `standings`.
    pub fn open(path: &Path, with_sgf: bool, standings: &mut Standings) -> Result<Self> {
        let log = claim(path).with_context(|| format!("cannot use {}", path.display()))?;
        let mut folder = Self { path: path.to_owned(), log, with_sgf };
        let reader = count_games(path, standings)?;
        let ready = folder.prepare_log(&reader, standings);
        ready.with_context(|| cannot_write(&path.join(log::FILE_NAME)))?;
        Ok(folder)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Writes the log last, so that every game in it has its files.
    pub fn save(&mut self, spec: &MatchSpec, played: &Played) -> Result<()> {
        let record = played.record(spec)?;
        let file = self.path.join(format!("game-{:05}", played.game));
        files::replace(&file.with_extension("psq"), record.to_psq())?;
        if self.with_sgf {
            files::replace(&file.with_extension("sgf"), record.to_sgf())?;
        }
        log::write_line(&mut self.log, played)
            .with_context(|| cannot_write(&self.path.join(log::FILE_NAME)))
    }

    /// Leaves the log ready for the next game, once `reader` has read all that it holds.
    fn prepare_log(&mut self, reader: &Reader, standings: &Standings) -> Result<()> {
        // A log without games starts again, so that a mistyped command does not claim the folder.
        if standings.games().is_empty() {
            self.log.keep(0)?;
            return log::write_header(&mut self.log, standings.spec);
        }
        self.log.keep(reader.offset())?;
        if !reader.ends_in_newline {
            self.log.append(b"\n")?;
        }
        Ok(())
    }
}

fn claim(path: &Path) -> Result<Journal> {
    fs::create_dir_all(path)?;
    let log = path.join(log::FILE_NAME);
    let mut others = fs::read_dir(path)?.flatten().filter(|entry| entry.file_name() != LOCK_NAME);
    ensure!(
        log.exists() || others.next().is_none(),
        "it is not empty and holds no match: choose another --out"
    );
    Journal::open_with_lock(&log, &path.join(LOCK_NAME))
}

/// Adds the logged games to `standings`, and returns the reader that has reached their end.
fn count_games(path: &Path, standings: &mut Standings) -> Result<Reader> {
    let mut reader = Reader::open(path)?;
    if let Some(logged) = reader.header()? {
        let differences = logged.differences(standings.spec);
        while let Some(played) = reader.game(&logged)? {
            ensure!(
                differences.is_empty(),
                "{} holds a different match (other {}): choose another --out",
                path.display(),
                differences.join(", ")
            );
            standings.add(&played);
        }
    }
    Ok(reader)
}
