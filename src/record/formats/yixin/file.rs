//! A table as a file: a count, then keys and entries with their lengths, usually packed with LZ4.

use super::entry::{Entry, NUMBER_BYTES};
use super::key::{Canon, HEAD_BYTES, Layout, MAX_SIDE, RULES};
use super::table::Table;
use crate::game::Size;
use crate::message::{Message, message};
use crate::record::decoding::Decoding;
use crate::record::{Choices, Garbled, Tree};
use crate::text::Place;
use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use encoding_rs::UTF_8;
use lz4_flex::frame::{BlockMode, BlockSize, FrameDecoder, FrameEncoder, FrameInfo};
use rustc_hash::FxHashMap;
use std::io::{self, BufReader, ErrorKind, Read, Write};

const LZ4_MAGIC: &[u8] = b"\x04\x22\x4D\x18";
/// The first entry, which says that the texts are in UTF-8 and not in a code page.
const METADATA: &[u8] = b"\x03\0\0\0\0\x14\0\0\0\0\0\0charset=\"UTF-8\"";
const METADATA_KEY: [u8; 3] = [0; 3];
/// Packed or not. Ten million positions are more than other files may have.
pub const LIMIT_MIB: u64 = 1024;

/// An old file that is not packed has no mark but its name.
pub fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(LZ4_MAGIC) || bytes.get(4..).is_some_and(|rest| rest.starts_with(METADATA))
}

/// What a file holds.
#[derive(Default)]
pub struct Contents {
    /// Sorted.
    pub table: Table,
    pub garbled: Option<Garbled>,
    /// Why some entries are left out. Its bytes are counted in the unpacked file.
    pub damage: Option<Error>,
}

impl Contents {
    pub fn read(bytes: &[u8], choices: &Choices) -> Result<Self> {
        let unpacked: Box<dyn Read> = match bytes.starts_with(LZ4_MAGIC) {
            true => Box::new(FrameDecoder::new(bytes)),
            false => Box::new(bytes),
        };
        let mut reader = Reader {
            input: BufReader::new(unpacked),
            offset: 0,
            decoding: Decoding::new(choices, None),
            canons: FxHashMap::default(),
            layout: Layout::default(),
            key: Vec::new(),
            is_marked: false,
            faults: 0,
            contents: Self::default(),
        };
        let ended = reader.read_all();
        let Reader { mut contents, faults, is_marked, .. } = reader;
        let mut causes = Vec::from_iter(contents.damage.take().map(|first| match faults {
            1 => format!("{first:#}, so its entry is left out"),
            _ => format!("{first:#}, and {faults} entries like it are left out"),
        }));
        match ended {
            Err(Stop::Refused(error)) => return Err(error),
            Err(Stop::Damaged(cause)) => causes.push(cause),
            Ok(()) => {}
        }
        contents.damage = (!causes.is_empty()).then(|| anyhow!(causes.join("; ")));
        if contents.table.count() == 0 && contents.damage.is_some() {
            ensure!(
                is_marked || recognises(bytes),
                message!("db-foreign", "it is not a database of Yixin or Rapfi")
            );
            bail!(causes.join("; "));
        }
        contents.table.sort();
        Ok(contents)
    }
}

enum Stop {
    /// The entries so far are good.
    Damaged(String),
    Refused(Error),
}

struct Reader<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    offset: u64,
    decoding: Decoding,
    canons: FxHashMap<Size, Canon>,
    layout: Layout,
    key: Vec<u8>,
    /// Whether the metadata has come.
    is_marked: bool,
    faults: usize,
    contents: Contents,
}

impl Reader<'_> {
    fn read_all(&mut self) -> Result<(), Stop> {
        let (mut key, mut entry) = (Vec::new(), Vec::new());
        let mut count = [0; 4];
        self.fill(&mut count).map_err(|error| self.stop(error, "in its first bytes"))?;
        let count = u32::from_le_bytes(count);
        for done in 0..count {
            let place = Place::Byte(self.offset);
            let read = self.field(&mut key);
            let read =
                read.and_then(|()| if key.is_empty() { Ok(()) } else { self.field(&mut entry) });
            read.map_err(|error| self.stop(error, &format!("after {done} of {count} entries")))?;
            if let Err(fault) = self.enter(&key, &entry, place) {
                self.contents.damage.get_or_insert_with(|| fault.context(place));
                self.faults += 1;
            }
            self.check_limits(count).map_err(Stop::Refused)?;
        }
        // Only the end of a packed file has the checksum of it all.
        let mut rest = Vec::new();
        let read = (&mut self.input).take(LIMIT_MIB << 10).read_to_end(&mut rest);
        read.map_err(|error| self.stop(error, "before its checksum"))?;
        let goes_on = format!("byte {}: the entries have ended, but the file goes on", self.offset);
        if rest.trim_ascii().is_empty() { Ok(()) } else { Err(Stop::Damaged(goes_on)) }
    }

    /// The count is believed once the file has shown itself to be a database.
    fn check_limits(&self, count: u32) -> Result<()> {
        let (most, mib) = (Tree::MAX_NODES, LIMIT_MIB);
        let is_database = self.is_marked || self.contents.table.count() > 0;
        ensure!(count as usize <= most || !is_database, "it is over the limit of {most} positions");
        ensure!(self.offset <= mib << 20, "unpacked, the file is over the limit of {mib} MiB");
        Ok(())
    }

    fn stop(&self, error: io::Error, when: &str) -> Stop {
        match error.kind() {
            ErrorKind::UnexpectedEof => {
                Stop::Damaged(format!("byte {}: the database is cut off {when}", self.offset))
            }
            _ => Stop::Refused(anyhow!("the packed data is damaged ({error})")),
        }
    }

    fn fill(&mut self, bytes: &mut [u8]) -> io::Result<()> {
        self.input.read_exact(bytes)?;
        self.offset += bytes.len() as u64;
        Ok(())
    }

    fn field(&mut self, bytes: &mut Vec<u8>) -> io::Result<()> {
        let mut length = [0; 2];
        self.fill(&mut length)?;
        bytes.resize(u16::from_le_bytes(length).into(), 0);
        self.fill(bytes)
    }

    fn enter(&mut self, key: &[u8], entry: &[u8], place: Place) -> Result<()> {
        if key.is_empty() {
            return Ok(());
        }
        if key == METADATA_KEY {
            self.is_marked = true;
            if entry.starts_with(&METADATA[METADATA_KEY.len() + 4..]) {
                self.decoding = Decoding::certain(UTF_8);
            }
            return Ok(());
        }
        let (&[rule, width, height], points) = key.split_first_chunk().context("a key is short")?;
        let rule =
            *RULES.get(usize::from(rule)).with_context(|| format!("rule {rule} is unknown"))?;
        let size = Size::new(width.into(), height.into())?;
        ensure!(width.max(height) <= MAX_SIDE, "a database has no {size} board");
        ensure!(points.len().is_multiple_of(2), "a key ends in half a point");
        self.layout.read_points(points);
        let mut taken = [0u32; MAX_SIDE as usize];
        for point in self.layout.stones.iter().flatten() {
            ensure!(size.contains(*point), "a stone is off the {size} board");
            ensure!(taken[usize::from(point.y)] >> point.x & 1 == 0, "a point has two stones");
            taken[usize::from(point.y)] |= 1 << point.x;
        }

        let (mut entry, is_garbled) = Entry::decode(entry, self.decoding.encoding);
        if is_garbled {
            self.contents.garbled.get_or_insert(self.decoding.garbled_at(place));
        }
        // Another writer may not have turned the position as Rapfi does.
        let canon = self.canons.entry(size).or_insert_with(|| Canon::new(size));
        let turn = canon.settle(&self.layout);
        entry.labels.retain(|label| size.contains(label.0));
        if canon.layout != self.layout {
            entry.labels.iter_mut().for_each(|label| label.0 = canon.text_point(turn, label.0));
        }
        canon.layout.write_key(rule, size, &mut self.key).context("a key has two passes")?;
        self.contents.table.add(&self.key, &entry);
        Ok(())
    }
}

impl Table {
    /// Returns a remark if some text was too long for an entry.
    pub fn write(mut self, out: &mut dyn Write) -> Result<Option<Message>> {
        self.sort();
        let frame = FrameInfo::new().block_mode(BlockMode::Linked).block_size(BlockSize::Max256KB);
        let mut packed = FrameEncoder::with_frame_info(frame.content_checksum(true), out);
        packed.write_all(&u32::try_from(self.count() + 1)?.to_le_bytes())?;
        packed.write_all(METADATA)?;
        let (mut bytes, mut is_cut) = (Vec::new(), false);
        for (key, whole) in self.rows() {
            let entry = fitting(whole);
            is_cut |= entry.len() < whole.len();
            bytes.clear();
            bytes.extend((key.len() as u16 - 2).to_le_bytes());
            bytes.extend_from_slice(&key[..HEAD_BYTES - 2]);
            bytes.extend_from_slice(&key[HEAD_BYTES..]);
            bytes.extend((entry.len() as u16).to_le_bytes());
            bytes.extend_from_slice(entry);
            packed.write_all(&bytes)?;
        }
        packed.finish().map_err(io::Error::from)?;
        Ok(is_cut.then(|| message!("db-text-cut", ".db cuts a position's texts off at 64 KiB")))
    }
}

/// As much of an entry as its length can count, in whole letters.
fn fitting(entry: &[u8]) -> &[u8] {
    let Some(text) = entry.get(NUMBER_BYTES..u16::MAX.into()) else { return entry };
    let whole = text.utf8_chunks().next().map_or(0, |chunk| chunk.valid().len());
    &entry[..NUMBER_BYTES + whole]
}
