//! The collections that were added to the board, in its storage.
//!
//! `explorer-ID.index` is a [`Collection`], where `ID` is the fingerprint of its file. Its whole
//! records are in volumes, `explorer-ID-READING-N.games`, of which a click on a game reads one. The
//! index is written last and removed first, so a collection is there whole or not at all.

use super::collection::Collection;
use super::gathering::Gathered;
use super::packing::{damaged, sealed, unsealed};
use crate::message::{Message, message};
use crate::record::{Choices, Record, Source, Warning};
use crate::study::document::Storage;
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::path::Path;

const PREFIX: &str = "explorer-";
const INDEX: &str = ".index";
const VOLUME: &str = ".games";
const VOLUME_GAMES: usize = 8192;
/// The most damaged games, and the most doubts, that a collection lists.
const MOST_REMARKS: usize = 1000;

/// What is known of a collection beside its games.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Provenance {
    /// That of its file.
    pub name: String,
    /// Tells the volumes of one set of choices from those of another.
    reading: String,
    /// How many games were left out, and why the first of them were.
    pub damaged: usize,
    damage: Vec<Message>,
    doubts: Vec<Message>,
    /// Whether another encoding might mend its names.
    pub is_garbled: bool,
}

pub struct Added {
    pub id: String,
    /// Or why it cannot be read.
    pub contents: Result<(Collection, Provenance), Message>,
}

/// In the order in which they were added.
pub struct AddedCollections(Vec<Added>);

impl AddedCollections {
    pub fn load(storage: &dyn Storage) -> Self {
        let mut files = storage.list();
        files.sort_by_key(|file| file.1);
        let ids = files.iter().filter_map(|file| file.0.strip_prefix(PREFIX)?.strip_suffix(INDEX));
        let load = |id: &str| {
            let contents = read(storage, &index_name(id), Collection::unpack);
            Added { id: id.to_owned(), contents: contents.map_err(|error| Message::of(&error)) }
        };
        Self(ids.map(load).collect())
    }

    pub fn all(&self) -> &[Added] {
        &self.0
    }

    /// A file that was added before takes its own place. Returns whether it has.
    pub fn add(
        &mut self,
        storage: &mut dyn Storage,
        name: &str,
        bytes: Vec<u8>,
        choices: Choices,
    ) -> Result<bool> {
        let Choices { rule, opening_rule, size, encoding, .. } = &choices;
        let reading = format!("{rule:?} {opening_rule:?} {size:?} {encoding:?}");
        let reading = format!("{:x}", crate::checksum(reading.as_bytes()));
        let source = Source::collection(bytes, Path::new(name), choices)?;
        let id = format!("{:016x}", source.fingerprint());
        let provenance = Provenance { name: name.to_owned(), reading, ..Provenance::default() };
        self.sweep(storage);
        let outcome = store(storage, &id, source, provenance).map(|contents| {
            let earlier = self.0.extract_if(.., |added| added.id == id).count();
            self.0.push(Added { id, contents: Ok(contents) });
            earlier > 0
        });
        if outcome.is_err() {
            // A write that failed may have been done all the same.
            *self = Self::load(storage);
        }
        self.sweep(storage);
        outcome
    }

    pub fn remove(&mut self, storage: &mut dyn Storage, id: &str) -> Result<()> {
        if let Some(index) = self.0.iter().position(|added| added.id == id) {
            storage.remove(&index_name(id))?;
            self.0.remove(index);
            self.sweep(storage);
        }
        Ok(())
    }

    /// A game with all its notes, and the name of its collection.
    pub fn record(&self, storage: &dyn Storage, id: &str, number: usize) -> Result<(Record, &str)> {
        let found = self.0.iter().find(|added| added.id == id);
        let added = found.context(message!("explorer-gone", "that collection has been removed"))?;
        let (_, provenance) = added.contents.as_ref().map_err(Message::clone)?;
        let name = volume_name(id, provenance, number / VOLUME_GAMES);
        let record = read(storage, &name, |bytes| {
            let games = lz4_flex::block::decompress_size_prepended(unsealed(&bytes)?)?;
            let sgf = game_in(&games, number).with_context(damaged)?.to_vec();
            Ok(Source::from_bytes(sgf, Path::new(&name), Choices::default())?.chosen_game()?.record)
        })?;
        Ok((record, &provenance.name))
    }

    /// Removes the volumes that no index has. Any that it cannot will go the next time.
    fn sweep(&self, storage: &mut dyn Storage) {
        let prefix = |Added { id, contents }: &Added| match contents {
            Ok((_, provenance)) => format!("{PREFIX}{id}-{}-", provenance.reading),
            Err(_) => format!("{PREFIX}{id}-"),
        };
        let needed: Vec<_> = self.0.iter().map(prefix).collect();
        for (name, _) in storage.list() {
            let is_volume = name.starts_with(PREFIX) && name.ends_with(VOLUME);
            if is_volume && !needed.iter().any(|prefix| name.starts_with(prefix)) {
                storage.remove(&name).ok();
            }
        }
    }
}

fn index_name(id: &str) -> String {
    format!("{PREFIX}{id}{INDEX}")
}

fn volume_name(id: &str, provenance: &Provenance, volume: usize) -> String {
    format!("{PREFIX}{id}-{}-{volume}{VOLUME}", provenance.reading)
}

fn read<T>(
    storage: &dyn Storage,
    name: &str,
    unpack: impl FnOnce(Vec<u8>) -> Result<T>,
) -> Result<T> {
    let bytes = storage.read(name)?.context(message!("explorer-file-missing", "it is missing"));
    bytes.and_then(unpack).with_context(|| {
        let file = storage.describe(name);
        message!(
            "explorer-unreadable",
            "add the collection again, since {file} cannot be read",
            file = file
        )
    })
}

fn store(
    storage: &mut dyn Storage,
    id: &str,
    source: Source,
    mut provenance: Provenance,
) -> Result<(Collection, Provenance)> {
    let mut volume = Volume::default();
    let collection = Collection::gather(&source, |gathered| {
        match gathered {
            Gathered::Game(number, record) => {
                if number / VOLUME_GAMES != volume.number {
                    volume.write(storage, id, &provenance)?;
                }
                volume.add(number, record);
            }
            Gathered::Warning(number, warning) => provenance.warn(number, warning),
            Gathered::Damage(error) => {
                provenance.damaged += 1;
                provenance
                    .damage
                    .extend((provenance.damaged <= MOST_REMARKS).then(|| Message::of(&error)));
            }
        }
        Ok(())
    })?;
    drop(source);
    if collection.count() == 0 {
        return Err(provenance.damage.into_iter().next().unwrap_or_else(damaged).into());
    }
    volume.write(storage, id, &provenance)?;
    storage.write(&index_name(id), &collection.pack(&provenance)?)?;
    Ok((collection, provenance))
}

impl Provenance {
    fn warn(&mut self, number: usize, warning: &Warning) {
        match warning {
            Warning::Garbled(_) => self.is_garbled = true,
            _ if self.doubts.len() < MOST_REMARKS => {
                let game = message!("place-game", "game {number}", number = number);
                self.doubts.push(Message::at(game, Message::from(warning)));
            }
            _ => {}
        }
    }

    /// Why games were left out, and then what is doubtful in the others.
    pub fn remarks(&self) -> impl Iterator<Item = &Message> {
        self.damage.iter().chain(&self.doubts)
    }
}

/// For each game its number, the length of its SGF, and that. It is stored in one block of LZ4.
#[derive(Default)]
struct Volume {
    number: usize,
    games: Vec<u8>,
}

impl Volume {
    fn add(&mut self, number: usize, record: &Record) {
        let sgf = record.to_sgf();
        self.number = number / VOLUME_GAMES;
        self.games.extend([number, sgf.len()].into_iter().flat_map(|it| (it as u32).to_le_bytes()));
        self.games.extend(sgf.as_bytes());
    }

    fn write(
        &mut self,
        storage: &mut dyn Storage,
        id: &str,
        provenance: &Provenance,
    ) -> Result<()> {
        let packed = lz4_flex::block::compress_prepend_size(&std::mem::take(&mut self.games));
        let file = sealed(|bytes| {
            bytes.extend(packed);
            Ok(())
        })?;
        storage.write(&volume_name(id, provenance, self.number), &file)
    }
}

fn game_in(mut games: &[u8], wanted: usize) -> Option<&[u8]> {
    loop {
        let (&number, rest) = games.split_first_chunk()?;
        let (&length, rest) = rest.split_first_chunk()?;
        let sgf;
        (sgf, games) = rest.split_at_checked(u32::from_le_bytes(length) as usize)?;
        if u32::from_le_bytes(number) as usize == wanted {
            return Some(sgf);
        }
    }
}
