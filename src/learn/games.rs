//! The self-play file: a header, then whole games. `docs/learning.md` gives the layout.

use crate::engine::Score;
use crate::game::{Color, Point, Rule, Size};
use anyhow::{Context, Result, bail, ensure};
use std::fs::{File, OpenOptions};
use std::io::{BufReader, Read, Write};
use std::path::Path;

const MAGIC: &[u8; 8] = b"PENTADSP";
const VERSION: u8 = 1;
const HEADER_BYTES: usize = 36;
const GAME_HEADER_BYTES: usize = 12;

/// What decides a run's games, the weights aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    pub rule: Rule,
    pub size: Size,
    pub seed: u64,
    pub nodes: u64,
    /// The checksum of the weights that play.
    pub weights: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedGame {
    pub number: u32,
    pub winner: Option<Color>,
    pub opening: Vec<Point>,
    /// After the opening, each search's best move, which was played, and its score for the mover.
    pub searched: Vec<(Point, Score)>,
}

impl Header {
    fn encode(self) -> Vec<u8> {
        let small = [VERSION, self.rule.code(), self.size.width(), self.size.height()];
        let large = [self.seed, self.nodes, self.weights].map(u64::to_le_bytes);
        [MAGIC, &small[..], large.as_flattened()].concat()
    }

    fn decode(bytes: &[u8; HEADER_BYTES]) -> Result<Self> {
        let Some([version, rule, width, height, large @ ..]) = bytes.strip_prefix(MAGIC) else {
            bail!("not a Pentad self-play file");
        };
        ensure!(*version == VERSION, "self-play format {version} needs a newer Pentad");
        let large = |index: usize| u64::from_le_bytes(large.as_chunks().0[index]);
        Ok(Self {
            rule: Rule::from_code((*rule).into()).context("the header names an unknown rule")?,
            size: Size::new((*width).into(), (*height).into())?,
            seed: large(0),
            nodes: large(1),
            weights: large(2),
        })
    }
}

impl PlayedGame {
    pub fn moves(&self) -> impl Iterator<Item = Point> {
        self.opening.iter().copied().chain(self.searched.iter().map(|&(point, _)| point))
    }

    fn encode(&self) -> Vec<u8> {
        let mut body = self.number.to_le_bytes().to_vec();
        body.extend([self.winner.map_or(0, |color| color as u8 + 1), self.opening.len() as u8]);
        body.extend((self.searched.len() as u16).to_le_bytes());
        body.extend(self.opening.iter().flat_map(|point| [point.x, point.y]));
        for (point, score) in &self.searched {
            body.extend([point.x, point.y].into_iter().chain((score.0 as i16).to_le_bytes()));
        }
        [&(crate::checksum(&body) as u32).to_le_bytes()[..], &body].concat()
    }

    /// The game at the start of `bytes` and its length, or nothing if it is cut short.
    fn decode(bytes: &[u8], size: Size) -> Result<Option<(Self, usize)>> {
        let Some(&[c0, c1, c2, c3, n0, n1, n2, n3, winner, opening, s0, s1]) = bytes.first_chunk()
        else {
            return Ok(None);
        };
        let (opening, searched) = (usize::from(opening), usize::from(u16::from_le_bytes([s0, s1])));
        ensure!(opening + searched <= size.area(), "it has more moves than the board has points");
        let Some(record) = bytes.get(..GAME_HEADER_BYTES + 2 * opening + 4 * searched) else {
            return Ok(None);
        };
        let checksum = u32::from_le_bytes([c0, c1, c2, c3]);
        ensure!(crate::checksum(&record[4..]) as u32 == checksum, "its checksum is wrong");
        let (opening, searched) = record[GAME_HEADER_BYTES..].split_at(2 * opening);
        let scored = |&[x, y, low, high]: &[u8; 4]| {
            (Point::new(x, y), Score(i16::from_le_bytes([low, high]).into()))
        };
        let game = Self {
            number: u32::from_le_bytes([n0, n1, n2, n3]),
            winner: Color::BOTH.get(usize::from(winner).wrapping_sub(1)).copied(),
            opening: opening.as_chunks().0.iter().map(|&[x, y]| Point::new(x, y)).collect(),
            searched: searched.as_chunks().0.iter().map(scored).collect(),
        };
        ensure!(game.moves().all(|point| size.contains(point)), "it has a move off the board");
        Ok(Some((game, record.len())))
    }
}

/// A self-play file's contents. A last game that a kill cut short is left out.
pub struct GameFile {
    pub header: Header,
    pub games: Vec<PlayedGame>,
    whole_bytes: usize,
}

impl GameFile {
    pub fn read(path: &Path) -> Result<Self> {
        let contents = File::open(path)
            .map_err(Into::into)
            .and_then(|file| Self::decode(BufReader::new(file)));
        contents.with_context(|| format!("cannot read {}", path.display()))
    }

    fn decode(mut reader: impl Read) -> Result<Self> {
        let (mut header, mut bytes) = ([0; HEADER_BYTES], Vec::new());
        reader.read_exact(&mut header).context("too short for a Pentad self-play file")?;
        let mut file =
            Self { header: Header::decode(&header)?, games: Vec::new(), whole_bytes: HEADER_BYTES };
        reader.read_to_end(&mut bytes)?;
        while let Some((game, length)) =
            PlayedGame::decode(&bytes[file.whole_bytes - HEADER_BYTES..], file.header.size)
                .with_context(|| format!("the game at byte {} is damaged", file.whole_bytes))?
        {
            file.games.push(game);
            file.whole_bytes += length;
        }
        Ok(file)
    }
}

pub struct GameWriter(File);

impl GameWriter {
    /// Opens a run's file to add to it, and returns the games that it already holds.
    pub fn open(path: &Path, header: Header) -> Result<(Self, Vec<PlayedGame>)> {
        let opened =
            OpenOptions::new().read(true).write(true).create(true).truncate(false).open(path);
        let mut file = opened.with_context(|| format!("cannot write {}", path.display()))?;
        file.try_lock().with_context(|| format!("another run is writing {}", path.display()))?;
        if file.metadata()?.len() == 0 {
            file.write_all(&header.encode())?;
            return Ok((Self(file), Vec::new()));
        }
        let existing =
            GameFile::decode(&file).with_context(|| format!("cannot resume {}", path.display()))?;
        ensure!(
            existing.header == header,
            "{} is from a run with another rule, size, seed, node limit or weights",
            path.display()
        );
        file.set_len(existing.whole_bytes as u64)?;
        std::io::Seek::seek(&mut file, std::io::SeekFrom::End(0))?;
        Ok((Self(file), existing.games))
    }

    pub fn append(&mut self, game: &PlayedGame) -> Result<()> {
        self.0.write_all(&game.encode()).context("cannot write a game")
    }
}
