//! The results log: a line of JSON that describes the match, then one for each finished game.

use super::{MatchSpec, Played};
use crate::files::{self, Entries, Entry};
use crate::text::{Place, cannot_read, quote};
use anyhow::{Context, Result, anyhow, ensure};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Seek, SeekFrom};
use std::path::{Path, PathBuf};

pub const FILE_NAME: &str = "results.jsonl";
const FORMAT: &str = "pentad-match";
/// Version 1 lacks only fields that have a default.
const VERSION: u32 = 2;
/// Room for a header with the largest file of openings.
const MAX_LINE_BYTES: usize = 64 << 20;

#[derive(Serialize, Deserialize)]
struct Header<S> {
    format: String,
    version: u32,
    #[serde(flatten)]
    spec: S,
}

pub fn header_line(spec: &MatchSpec) -> Result<String> {
    line(&Header { format: FORMAT.to_owned(), version: VERSION, spec })
}

pub fn line(value: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(value)? + "\n")
}

/// Gives the log in `folder` today's header for `spec`. Its games stay as they are.
pub fn replace_header(folder: &Path, spec: &MatchSpec) -> Result<()> {
    let mut reader = Reader::open(folder)?;
    reader.header()?;
    files::replace_with(&reader.path, |file| {
        let mut games = File::open(&reader.path)?;
        games.seek(SeekFrom::Start(reader.offset()))?;
        file.write_all(header_line(spec)?.as_bytes())?;
        anyhow::Ok(io::copy(&mut games, file).map(drop)?)
    })
}

/// Reads a log a game at a time. What a kill or a power cut left at its end is passed over.
pub struct Reader {
    path: PathBuf,
    entries: Entries<File>,
    line_number: usize,
    /// An editor may have saved the last line without one.
    pub ends_in_newline: bool,
    /// Whether the header is of an earlier version.
    pub is_outdated: bool,
}

impl Reader {
    pub fn open(folder: &Path) -> Result<Self> {
        let path = folder.join(FILE_NAME);
        let entries = Entries::new(File::open(&path).with_context(|| cannot_read(&path))?);
        Ok(Self { path, entries, line_number: 0, ends_in_newline: true, is_outdated: false })
    }

    /// The length of the whole lines read so far.
    pub fn offset(&self) -> u64 {
        self.entries.whole_bytes()
    }

    /// Reads the first line, which a match killed at its very start may lack.
    pub fn header(&mut self) -> Result<Option<MatchSpec>> {
        let header = self.read(|line| {
            let Header { format, version, spec: () } =
                from_json(line).context("not a results log of pentad match")?;
            ensure!(
                format == FORMAT && (1..=VERSION).contains(&version),
                "this is {} version {version}, and only {FORMAT:?} 1 to {VERSION} are known",
                quote(&format)
            );
            let spec: MatchSpec = from_json(line)?;
            ensure!(spec.engines.len() >= 2, "a match has two engines or more");
            ensure!(!spec.openings.is_empty(), "a match has an opening");
            spec.check_additions()?;
            Ok((spec, version))
        })?;
        self.is_outdated = header.as_ref().is_some_and(|&(_, version)| version < VERSION);
        Ok(header.map(|(spec, _)| spec))
    }

    pub fn game(&mut self, spec: &MatchSpec) -> Result<Option<Played>> {
        self.read(|line| {
            let played: Played = from_json(line)?;
            played.check(spec)?;
            Ok(played)
        })
    }

    /// The next game of the `logged` match, which must have the same place in the match of `spec`.
    pub fn game_within(&mut self, logged: &MatchSpec, spec: &MatchSpec) -> Result<Option<Played>> {
        let Some(played) = self.game(logged)? else { return Ok(None) };
        let [was, is] = [logged, spec].map(|spec| spec.fixture(played.game));
        ensure!(
            (was.engines, was.round) == (is.engines, is.round),
            "{} numbers its games in another way, since engines were added at another point",
            self.path.display()
        );
        Ok(Some(played))
    }

    /// Reads to the end, and tells where each game is: the log has them in the order of finishing.
    pub fn locate_games(&mut self, spec: &MatchSpec) -> Result<BTreeMap<usize, u64>> {
        let (mut offsets, mut offset) = (BTreeMap::new(), self.offset());
        while let Some(played) = self.game(spec)? {
            offsets.entry(played.game).or_insert(offset);
            offset = self.offset();
        }
        Ok(offsets)
    }

    /// Reads the game that was next when [`Self::offset`] was `offset`.
    pub fn game_at(&mut self, offset: u64, spec: &MatchSpec) -> Result<Played> {
        self.entries.seek(offset)?;
        self.game(spec)?.with_context(|| format!("{} has shrunk", self.path.display()))
    }

    /// Parses the next line that is not blank.
    fn read<T>(&mut self, parse: impl Fn(&str) -> Result<T>) -> Result<Option<T>> {
        loop {
            self.line_number += 1;
            let entry = self.entries.next(|entry| {
                let Some(line) = whole_line(entry)? else { return Ok(None) };
                let value = (!line.trim().is_empty()).then(|| parse(&line)).transpose()?;
                Ok(Some((value, line.ends_with('\n'))))
            });
            let place = || format!("{}, {}", self.path.display(), Place::Line(self.line_number));
            let Some((value, has_newline)) = entry.with_context(place)? else { return Ok(None) };
            self.ends_in_newline = has_newline;
            if value.is_some() {
                return Ok(value);
            }
        }
    }
}

/// The match of which `folder` has games, and the highest number among them.
pub fn match_so_far(folder: &Path) -> Result<Option<(MatchSpec, usize)>> {
    let mut reader = Reader::open(folder)?;
    let Some(mut spec) = reader.header()? else { return Ok(None) };
    let Some((last_game, _)) = reader.locate_games(&spec)?.pop_last() else { return Ok(None) };
    spec.drop_idle_additions(last_game);
    Ok(Some((spec, last_game)))
}

fn from_json<T: DeserializeOwned>(line: &str) -> Result<T> {
    // The parser sees one line at a time, so its own count of lines would mislead.
    let cause =
        |error: serde_json::Error| error.to_string().replace(" at line 1 column", " at column");
    serde_json::from_str(line.trim_end()).map_err(|error| anyhow!(cause(error)))
}

/// The entry's text, unless the log ends in the middle of its JSON.
fn whole_line(entry: &mut Entry<File>) -> Result<Option<String>> {
    let line = entry.line(MAX_LINE_BYTES)?;
    let is_cut = !line.ends_with(b"\n")
        && serde_json::from_slice::<IgnoredAny>(line).is_err_and(|error| error.is_eof());
    Ok((!is_cut).then(|| encoding_rs::UTF_8.decode(line).0.into_owned()))
}
