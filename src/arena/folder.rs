//! A match's output folder.

use super::log::{self, Reader};
use super::{MatchSpec, Played, Standings};
use crate::files::{self, Journal};
use crate::text::cannot_write;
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
    /// Creates the folder, or takes up the one that is there.
    pub fn claim(path: &Path, with_sgf: bool) -> Result<Self> {
        let log = lock(path).with_context(|| format!("cannot use {}", path.display()))?;
        Ok(Self { path: path.to_owned(), log, with_sgf })
    }

    /// Adds the folder's games to `standings`, and leaves the log ready for the next.
    pub fn resume(mut self, standings: &mut Standings) -> Result<Self> {
        let spec = standings.spec;
        // A log without games starts again, so that a mistyped command does not claim the folder.
        let Some((so_far, _)) = log::match_so_far(&self.path)? else {
            self.log.keep(0).with_context(|| self.cannot_log())?;
            return self.append(&log::header_line(spec)?).map(|()| self);
        };
        let differences = so_far.differences(spec);
        ensure!(
            differences.is_empty(),
            "{} holds a different match (other {}): choose another --out",
            self.path.display(),
            differences.join(", ")
        );
        let mut reader = Reader::open(&self.path)?;
        let is_current = reader.header()?.as_ref() == Some(spec) && !reader.is_outdated;
        while let Some(played) = reader.game_within(&so_far, spec)? {
            standings.add(&played);
        }
        self.log.keep(reader.offset()).with_context(|| self.cannot_log())?;
        if !reader.ends_in_newline {
            self.append("\n")?;
        }
        if is_current {
            return Ok(self);
        }
        drop(reader);
        log::replace_header(&self.path, spec)?;
        // The open log is the file that has just been replaced.
        let Self { path, log, with_sgf } = self;
        drop(log);
        Self::claim(&path, with_sgf)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Writes the log last, so that every game in it has its files.
    pub fn save(&mut self, spec: &MatchSpec, played: &Played) -> Result<()> {
        let record = played.record(spec)?;
        let file = |extension| game_file(&self.path, played.game, extension);
        files::replace(&file("psq"), record.to_psq())?;
        if self.with_sgf {
            files::replace(&file("sgf"), record.to_sgf())?;
        }
        self.append(&log::line(played)?)
    }

    fn append(&mut self, text: &str) -> Result<()> {
        self.log.append(text.as_bytes()).with_context(|| self.cannot_log())
    }

    fn cannot_log(&self) -> String {
        cannot_write(&self.path.join(log::FILE_NAME))
    }
}

fn game_file(folder: &Path, game: usize, extension: &str) -> PathBuf {
    folder.join(format!("game-{game:05}.{extension}"))
}

/// Where a game's dialogue is kept.
pub fn transcript_path(folder: &Path, game: usize) -> PathBuf {
    game_file(folder, game, "log")
}

fn lock(path: &Path) -> Result<Journal> {
    fs::create_dir_all(path)?;
    let log = path.join(log::FILE_NAME);
    let mut others = fs::read_dir(path)?.flatten().filter(|entry| entry.file_name() != LOCK_NAME);
    ensure!(
        log.exists() || others.next().is_none(),
        "it is not empty and holds no match: choose another --out"
    );
    Journal::open_with_lock(&log, &path.join(LOCK_NAME))
}
