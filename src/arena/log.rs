//! The results log: a line of JSON that describes the match, then one for each finished game.

use super::{MatchSpec, Played};
use anyhow::{Context, Result, ensure};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

pub const FILE_NAME: &str = "results.jsonl";
const FORMAT: &str = "pentad-match";
const VERSION: u32 = 1;
/// Room for a header with the largest file of openings.
const MAX_LINE_BYTES: u64 = 64 << 20;

#[derive(Serialize, Deserialize)]
struct Header<S> {
    format: String,
    version: u32,
    #[serde(flatten)]
    spec: S,
}

pub fn write_header(log: &mut File, spec: &MatchSpec) -> Result<()> {
    write_line(log, &Header { format: FORMAT.to_owned(), version: VERSION, spec })
}

/// Appends a line in one write.
pub fn write_line(log: &mut File, value: &impl Serialize) -> Result<()> {
    Ok(log.write_all((serde_json::to_string(value)? + "\n").as_bytes())?)
}

/// Reads a log a game at a time. A last line that was cut short is left out.
pub struct Reader {
    path: PathBuf,
    file: BufReader<File>,
    line_number: usize,
    /// The length of the whole lines read so far.
    pub bytes_read: u64,
    pub ends_in_newline: bool,
}

impl Reader {
    pub fn open(folder: &Path) -> Result<Self> {
        let path = folder.join(FILE_NAME);
        let file = File::open(&path).with_context(|| format!("cannot read {}", path.display()))?;
        Ok(Self {
            path,
            file: BufReader::new(file),
            line_number: 0,
            bytes_read: 0,
            ends_in_newline: true,
        })
    }

    /// Reads the first line, which a match killed at its very start may lack.
    pub fn header(&mut self) -> Result<Option<MatchSpec>> {
        self.read(|line| {
            let Header { format, version, spec: () } =
                serde_json::from_str(line).context("not a results log of pentad match")?;
            ensure!(
                format == FORMAT && version == VERSION,
                "this is {format:?} version {version}, and only {FORMAT:?} {VERSION} is known"
            );
            let spec: MatchSpec = serde_json::from_str(line)?;
            ensure!(spec.engines.len() >= 2, "a match has two engines or more");
            ensure!(!spec.openings.is_empty(), "a match has an opening");
            Ok(spec)
        })
    }

    pub fn game(&mut self, spec: &MatchSpec) -> Result<Option<Played>> {
        self.read(|line| {
            let played: Played = serde_json::from_str(line)?;
            played.check(spec)?;
            Ok(played)
        })
    }

    /// Reads the game that followed when [`Self::bytes_read`] was `offset`.
    pub fn game_at(&mut self, offset: u64, spec: &MatchSpec) -> Result<Played> {
        self.bytes_read = self.file.seek(SeekFrom::Start(offset))?;
        self.game(spec)?.with_context(|| format!("{} has shrunk", self.path.display()))
    }

    fn read<T>(&mut self, parse: impl Fn(&str) -> Result<T>) -> Result<Option<T>> {
        let value = self.line().and_then(|line| line.as_deref().map(parse).transpose());
        value.with_context(|| format!("{}, line {}", self.path.display(), self.line_number))
    }

    /// The next line that is not blank.
    fn line(&mut self) -> Result<Option<String>> {
        loop {
            self.line_number += 1;
            let mut line = Vec::new();
            let length = self.file.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
            ensure!((length as u64) < MAX_LINE_BYTES, "the line is too long");
            let is_cut = || serde_json::from_slice::<IgnoredAny>(&line).is_err_and(|e| e.is_eof());
            if !line.ends_with(b"\n") && is_cut() {
                return Ok(None);
            }
            self.ends_in_newline = line.ends_with(b"\n");
            self.bytes_read += length as u64;
            if !line.trim_ascii().is_empty() {
                return Ok(Some(encoding_rs::UTF_8.decode(&line).0.into_owned()));
            }
        }
    }
}
