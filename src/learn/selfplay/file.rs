//! The self-play file: a header, then whole games. `docs/learning.md` gives the layout.

use super::games::PlayedGame;
use crate::files::{Entries, Entry, Journal};
use crate::game::{Rule, Size};
use crate::text::{Place, cannot_read, cannot_write};
use anyhow::{Context, Result, bail, ensure};
use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

const MAGIC: &[u8; 8] = b"PENTADSP";
const HEADER_BYTES: usize = 36;
const CHECKSUM_BYTES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Version {
    /// Every move has a score. In all else it is the next version.
    AllLabelled = 1,
    SomeLabelled = 2,
}

/// What decides a run's games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Header {
    pub rule: Rule,
    pub size: Size,
    pub seed: u64,
    pub nodes: u64,
    /// The checksum of the weights that play.
    pub weights: u64,
}

impl Header {
    fn encode(self) -> Vec<u8> {
        let small =
            [Version::SomeLabelled as u8, self.rule.code(), self.size.width(), self.size.height()];
        let large = [self.seed, self.nodes, self.weights].map(u64::to_le_bytes);
        [MAGIC, &small[..], large.as_flattened()].concat()
    }

    fn decode(bytes: &[u8]) -> Result<(Self, Version)> {
        let Some([version, rule, width, height, large @ ..]) = bytes.strip_prefix(MAGIC) else {
            bail!("not a Pentad self-play file");
        };
        let version = match version {
            1 => Version::AllLabelled,
            2 => Version::SomeLabelled,
            _ => bail!("self-play format {version} needs a newer Pentad"),
        };
        let large = |index: usize| u64::from_le_bytes(large.as_chunks().0[index]);
        let header = Self {
            rule: Rule::from_code((*rule).into()).context("the header names an unknown rule")?,
            size: Size::new((*width).into(), (*height).into())?,
            seed: large(0),
            nodes: large(1),
            weights: large(2),
        };
        Ok((header, version))
    }
}

/// A game as the file holds it, which takes a fifth of the memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackedGame {
    pub number: u32,
    bytes: Box<[u8]>,
}

impl PackedGame {
    pub fn unpack(&self) -> PlayedGame {
        PlayedGame::decode(&self.bytes).expect("it was checked when it was read")
    }

    /// The next game of a file, or nothing if it is cut short.
    fn read(entry: &mut Entry<impl Read>, size: Size) -> Result<Option<Self>> {
        let head = entry.bytes(CHECKSUM_BYTES + PlayedGame::HEAD_BYTES)?;
        let Some(head) = head else { return Ok(None) };
        let length = CHECKSUM_BYTES + PlayedGame::length(&head[CHECKSUM_BYTES..], size)?;
        let Some(record) = entry.bytes(length)? else { return Ok(None) };
        let (stated, rest) = record.split_at(CHECKSUM_BYTES);
        ensure!(stated == checksum(rest), "its checksum is wrong");
        let game = PlayedGame::decode(rest)?;
        game.check_points(size)?;
        Ok(Some(Self { number: game.number, bytes: rest.into() }))
    }
}

fn checksum(bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    (crate::checksum(bytes) as u32).to_le_bytes()
}

/// A self-play file's contents. A last game that a kill cut short is left out.
pub struct GameFile {
    pub header: Header,
    pub games: Vec<PackedGame>,
    version: Version,
}

impl GameFile {
    pub fn read(path: &Path) -> Result<Self> {
        let read = || Self::decode(&mut Entries::new(File::open(path)?));
        read().with_context(|| cannot_read(path))
    }

    fn decode(entries: &mut Entries<File>) -> Result<Self> {
        let header =
            entries.next(|entry| entry.bytes(HEADER_BYTES)?.map(Header::decode).transpose());
        let (header, version) = header?.context("not a Pentad self-play file: it has no header")?;
        let mut games = Vec::new();
        loop {
            let place = Place::Byte(entries.whole_bytes());
            let game = entries.next(|entry| PackedGame::read(entry, header.size));
            match game.with_context(|| format!("the game at {place} is damaged"))? {
                Some(game) => games.push(game),
                None => return Ok(Self { header, games, version }),
            }
        }
    }
}

pub struct GameWriter {
    journal: Journal,
}

impl GameWriter {
    /// Opens a run's file to add to it, and returns the games that it already holds.
    pub fn open(path: &Path, header: Header) -> Result<(Self, Vec<PackedGame>)> {
        let mut journal = Journal::open(path)?;
        if path.metadata()?.len() == 0 {
            journal.append(&header.encode())?;
            return Ok((Self { journal }, Vec::new()));
        }
        let mut entries = journal.entries()?;
        let existing = GameFile::decode(&mut entries)
            .with_context(|| format!("cannot resume {}", path.display()))?;
        ensure!(
            existing.header == header,
            "{} is from a run with another rule, size, seed, node limit or weights",
            path.display()
        );
        if existing.version == Version::AllLabelled {
            // On Windows, the lock would keep out the write.
            drop((entries, journal));
            let migrate = || File::options().write(true).open(path)?.write_all(&header.encode());
            migrate().with_context(|| cannot_write(path))?;
            return Self::open(path, header);
        }
        journal.keep(entries.whole_bytes())?;
        Ok((Self { journal }, existing.games))
    }

    pub fn append(&mut self, game: &PlayedGame) -> Result<()> {
        let record = game.encode();
        let checked = [&checksum(&record)[..], &record].concat();
        self.journal.append(&checked).context("cannot write a game")
    }
}
