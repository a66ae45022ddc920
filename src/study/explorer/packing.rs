//! The explorer's files, of version 1.
//!
//! Each is a line that names the format and its version, the contents, and their CRC-32. A
//! collection's contents are a line of JSON, then its texts, its entries and its codes. Numbers are
//! little-endian. Entries have one size, so that loading is little more than a copy.

use super::collection::{Collection, Entry, GameResult, Variant};
use crate::game::{Color, Size};
use crate::message::{Message, message};
use crate::record::Rows;
use crate::study::filter::Date;
use anyhow::{Context, Result, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const FORMAT: &[u8] = b"pentad explorer ";
const VERSION: &[u8] = b"1\n";
/// With its note, a collection stays below what a storage will read.
pub const LIMIT_MIB: usize = 250;
pub const ENTRY_BYTES: usize = 32;

#[derive(Serialize, Deserialize)]
struct Header<N> {
    /// What the owner of the file knows of the collection.
    note: N,
    rows: Rows,
    /// The width, the height, the rule and the opening rule.
    variants: Vec<(u8, u8, Option<String>, Option<String>)>,
    text_bytes: usize,
    entries: usize,
}

/// A file whose contents `fill` appends.
pub fn sealed(fill: impl FnOnce(&mut Vec<u8>) -> Result<()>) -> Result<Vec<u8>> {
    let mut bytes = [FORMAT, VERSION].concat();
    fill(&mut bytes)?;
    bytes.extend(crc(&bytes));
    Ok(bytes)
}

pub fn unsealed(bytes: &[u8]) -> Result<&[u8]> {
    let (sealed, sum) = bytes.split_last_chunk().with_context(damaged)?;
    let rest = sealed.strip_prefix(FORMAT).with_context(damaged)?;
    let is_whole = crc(sealed) == *sum;
    let is_later = rest.first().is_some_and(u8::is_ascii_digit) && !rest.starts_with(VERSION);
    ensure!(!is_later, message!("explorer-later-version", "a later version of Pentad wrote it"));
    rest.strip_prefix(VERSION).filter(|_| is_whole).with_context(damaged)
}

pub fn damaged() -> Message {
    message!("explorer-file-damaged", "it is damaged")
}

fn crc(bytes: &[u8]) -> [u8; 4] {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum().to_le_bytes()
}

impl Collection {
    pub fn pack(&self, note: &impl Serialize) -> Result<Vec<u8>> {
        let name = |&Variant { size, rule, opening_rule }| {
            let (rule, opening_rule) =
                (rule.map(|it| it.to_string()), opening_rule.map(|it| it.to_string()));
            (size.width(), size.height(), rule, opening_rule)
        };
        let (text_bytes, entries) = (self.texts.len(), self.entries.len());
        let variants = self.variants.iter().map(name).collect();
        sealed(|bytes| {
            let header = Header { note, rows: self.rows, variants, text_bytes, entries };
            serde_json::to_writer(&mut *bytes, &header)?;
            bytes.push(b'\n');
            bytes.reserve_exact(self.bytes() + size_of::<u32>());
            bytes.extend(self.texts.as_bytes());
            self.entries.iter().for_each(|entry| bytes.extend(entry.pack().as_flattened()));
            bytes.extend(&self.codes);
            Ok(())
        })
    }

    pub fn unpack<N: DeserializeOwned>(mut bytes: Vec<u8>) -> Result<(Self, N)> {
        let (mut collection, note, codes) = parse(unsealed(&bytes)?).with_context(damaged)?;
        // The codes are most of the file, and stay in its memory.
        bytes.truncate(bytes.len() - size_of::<u32>());
        bytes.drain(..bytes.len() - codes);
        bytes.shrink_to_fit();
        collection.codes = bytes;
        Ok((collection, note))
    }

    pub(super) fn bytes(&self) -> usize {
        self.codes.len() + self.texts.len() + self.entries.len() * ENTRY_BYTES
    }
}

/// All but the codes, of which it returns the length.
fn parse<N: DeserializeOwned>(bytes: &[u8]) -> Option<(Collection, N, usize)> {
    let (header, rest) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n')? + 1);
    let header: Header<N> = serde_json::from_slice(header).ok()?;
    let (texts, rest) = rest.split_at_checked(header.text_bytes)?;
    let (packed, codes) = rest.split_at_checked(header.entries.checked_mul(ENTRY_BYTES)?)?;

    let variant = |(width, height, rule, opening): (u8, u8, Option<String>, Option<String>)| {
        Some(Variant {
            size: Size::new(width.into(), height.into()).ok()?,
            rule: rule.map(|name| name.parse()).transpose().ok()?,
            opening_rule: opening.map(|name| name.parse()).transpose().ok()?,
        })
    };
    let variants: Vec<_> = header.variants.into_iter().map(variant).collect::<Option<_>>()?;
    let texts = str::from_utf8(texts).ok()?.to_owned();
    let text_ends: Vec<_> = texts.match_indices('\n').map(|(at, _)| at as u32).collect();
    let (mut entries, mut length) = (Vec::with_capacity(header.entries), 0);
    for words in packed.as_chunks().0.as_chunks().0 {
        let entry = Entry::unpack(*words)?;
        let last_text = entry.players[0].max(entry.players[1]).max(entry.event);
        text_ends.get(last_text as usize).and(variants.get(entry.variant as usize))?;
        length += 2 * u64::from(entry.length);
        entries.push(entry);
    }
    let collection =
        Collection { rows: header.rows, variants, texts, text_ends, entries, codes: Vec::new() };
    (length == codes.len() as u64).then_some((collection, header.note, codes.len()))
}

impl Entry {
    fn pack(&self) -> [[u8; 4]; 8] {
        let Self { number, players: [black, white], event, variant, length, .. } = *self;
        let rest =
            u32::from(self.set_up) << 16 | (self.first_mover as u32) << 8 | self.result as u32;
        let date = self.date.map_or(0, Date::digits);
        [number, black, white, event, date, variant, length, rest].map(u32::to_le_bytes)
    }

    fn unpack(words: [[u8; 4]; 8]) -> Option<Self> {
        let [number, black, white, event, date, variant, length, rest] =
            words.map(u32::from_le_bytes);
        let [result, first_mover, ..] = words[7].map(usize::from);
        Some(Self {
            number,
            players: [black, white],
            event,
            date: Date::from_digits(date),
            variant,
            length,
            set_up: (rest >> 16) as u16,
            first_mover: *Color::BOTH.get(first_mover)?,
            result: *GameResult::ALL.get(result)?,
        })
    }
}
