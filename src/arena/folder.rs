//! A match's output folder.

use super::log::{self, Reader};
use super::{MatchSpec, Played, Standings};
use anyhow::{Context, Result, bail, ensure};
use std::fs::{self, File, TryLockError};
use std::io::{Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

const LOCK_NAME: &str = ".lock";

pub struct Folder {
    path: PathBuf,
    log: File,
    with_sgf: bool,
    /// Keeps a second runner out. The system releases it however this one ends.
    _lock: File,
}

impl Folder {
    /// Creates the folder, or resumes it and adds its games to `standings`.
    pub fn open(path: &Path, with_sgf: bool, standings: &mut Standings) -> Result<Self> {
        let lock = claim(path).with_context(|| format!("cannot use {}", path.display()))?;
        let log = resume(path, standings)?;
        Ok(Self { path: path.to_owned(), log, with_sgf, _lock: lock })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Writes the log last, so that every game in it has its files.
    pub fn save(&mut self, spec: &MatchSpec, played: &Played) -> Result<()> {
        let record = played.record(spec)?;
        let file = self.path.join(format!("game-{:05}", played.game));
        let mut save = || {
            fs::write(file.with_extension("psq"), record.to_psq())?;
            if self.with_sgf {
                fs::write(file.with_extension("sgf"), record.to_sgf())?;
            }
            log::write_line(&mut self.log, played)
        };
        save()
            .with_context(|| format!("cannot save game {} in {}", played.game, self.path.display()))
    }
}

fn claim(path: &Path) -> Result<File> {
    fs::create_dir_all(path)?;
    let mut others = fs::read_dir(path)?.flatten().filter(|entry| entry.file_name() != LOCK_NAME);
    ensure!(
        path.join(log::FILE_NAME).exists() || others.next().is_none(),
        "it is not empty and holds no match: choose another --out"
    );
    let lock = File::create(path.join(LOCK_NAME))?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => bail!("another match is running there"),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// Counts the logged games, and leaves the log ready for the next one.
fn resume(path: &Path, standings: &mut Standings) -> Result<File> {
    let mut options = File::options();
    let mut log = options.create(true).write(true).open(path.join(log::FILE_NAME))?;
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
    // A log without games starts again, so that a mistyped command does not claim the folder.
    if standings.games().is_empty() {
        log.set_len(0)?;
        log::write_header(&mut log, standings.spec)?;
    } else {
        log.set_len(reader.bytes_read)?;
        log.seek(SeekFrom::End(0))?;
        if !reader.ends_in_newline {
            writeln!(log)?;
        }
    }
    Ok(log)
}
