//! Documents and their files in a storage: `ID.json` is a document, and `CHECKSUM.source` a file as
//! it was opened.

use super::chapter::Document;
use super::stored::{Header, Stored, encode};
use crate::message::{Message, message};
use crate::record::Source;
use anyhow::{Context, Result, ensure};
use std::cmp::Reverse;
use std::time::Duration;

/// Named bytes that outlive the program. One session at a time may use it.
pub trait Storage: Send {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>>;
    /// Whole or not at all.
    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<()>;
    fn remove(&mut self, name: &str) -> Result<()>;
    /// Every name, with the time since 1970 of its last writing.
    fn list(&self) -> Vec<(String, Duration)>;
    /// What to call it, so that a person can find it.
    fn describe(&self, name: &str) -> String;
}

/// A name and its bytes.
type Entry = (String, Vec<u8>);

pub struct Store {
    storage: Box<dyn Storage>,
    /// What deleting took out of the storage, by id, so that it can be put back.
    deleted: Vec<(String, Vec<Entry>)>,
}

pub struct Listed {
    pub id: String,
    pub time: Duration,
    /// Unless too little of the document is left.
    pub header: Option<Header>,
    pub damage: Option<Message>,
}

/// So many deletions can be undone.
const MOST_DELETED: usize = 16;

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, deleted: Vec::new() }
    }

    /// For what is kept beside the documents, under names that no document can have.
    pub fn storage_mut(&mut self) -> &mut dyn Storage {
        &mut *self.storage
    }

    pub fn has(&self, id: &str) -> bool {
        let name = name_of(id, "json").unwrap_or_default();
        self.storage.list().iter().any(|entry| entry.0 == name)
    }

    /// The document, its file, and a sentence about any damage that was mended.
    pub fn load(&mut self, id: &str) -> Result<(Document, Source, Option<Message>)> {
        let stored = self.stored(id)?;
        let Header { name, source, .. } = &stored.header;
        let opened = stored.open(self.source(source, name)?);
        let (document, source) = opened.with_context(|| self.unreadable(id))?;
        if stored.is_cut {
            let bytes = self.storage.read(&name_of(id, "json")?)?.unwrap_or_default();
            self.storage.write(&name_of(id, "damaged")?, &bytes)?;
        }
        Ok((document, source, stored.is_cut.then(|| self.cut(id))))
    }

    fn stored(&self, id: &str) -> Result<Stored> {
        let bytes = self.storage.read(&name_of(id, "json")?)?;
        Stored::new(&bytes.context(message!("work-deleted", "this work has been deleted"))?)
            .with_context(|| self.unreadable(id))
    }

    pub fn unreadable(&self, id: &str) -> Message {
        let copy = self.storage.describe(&format!("{id}.json"));
        message!("work-unreadable", "cannot read Pentad's list of edits, {copy}", copy = copy)
    }

    fn cut(&self, id: &str) -> Message {
        message!(
            "work-cut",
            "Pentad's list of edits, {copy}, was damaged: the edits before the damage are kept",
            copy = self.storage.describe(&format!("{id}.json"))
        )
    }

    pub fn keep(&mut self, id: &str, document: &Document) -> Result<()> {
        self.storage.write(&name_of(id, "json")?, &encode(document)?)
    }

    /// Every document, the one used last first.
    pub fn list(&self) -> impl Iterator<Item = Listed> {
        let id = |(name, time): (String, _)| Some((name.strip_suffix(".json")?.to_owned(), time));
        let mut ids: Vec<_> = self.storage.list().into_iter().filter_map(id).collect();
        ids.retain(|(id, _)| is_hex(id));
        ids.sort_by_key(|&(_, time)| Reverse(time));
        ids.into_iter().map(|(id, time)| {
            let (header, damage) = match self.stored(&id) {
                Ok(stored) => (Some(stored.header), stored.is_cut.then(|| self.cut(&id))),
                Err(error) => (None, Some(Message::of(&error))),
            };
            Listed { id, time, header, damage }
        })
    }

    /// Its file goes too, unless another document has it or, being unreadable, may have.
    pub fn delete(&mut self, id: &str) -> Result<()> {
        let source = self.stored(id).map(|stored| stored.header.source).unwrap_or_default();
        let may_need = |other: Listed| {
            other.id != id && other.header.is_none_or(|header| header.source == source)
        };
        let is_shared = self.list().any(may_need);
        let mut own = Vec::new();
        let names = [name_of(id, "json")?, name_of(id, "damaged")?];
        for name in names.into_iter().chain(name_of(&source, "source")) {
            let Some(bytes) = self.storage.read(&name)? else { continue };
            if !(is_shared && name.ends_with(".source")) {
                self.storage.remove(&name)?;
            }
            own.push((name, bytes));
        }
        self.deleted.push((id.to_owned(), own));
        self.deleted.drain(..self.deleted.len().saturating_sub(MOST_DELETED));
        Ok(())
    }

    pub fn recover(&mut self, id: &str) -> Result<()> {
        let found =
            self.deleted.iter().position(|deleted| deleted.0 == id && !deleted.1.is_empty());
        let index = found
            .context(message!("work-beyond-recall", "that work can no longer be brought back"))?;
        for (name, bytes) in self.deleted[index].1.iter().rev() {
            self.storage.write(name, bytes)?;
        }
        self.deleted.remove(index);
        Ok(())
    }

    pub fn source_name(bytes: &[u8]) -> String {
        format!("{:016x}{:x}", crate::checksum(bytes), bytes.len())
    }

    /// The copy of the file that the user knows as `title`.
    pub fn source(&self, source: &str, title: &str) -> Result<Vec<u8>> {
        let name = name_of(source, "source")?;
        let copy = self.storage.read(&name)?;
        let fault = match copy {
            Some(_) => message!("work-copy-altered", "has been altered"),
            None => message!("work-copy-missing", "is missing"),
        };
        copy.filter(|bytes| Self::source_name(bytes) == source).with_context(|| {
            message!(
                "work-copy",
                "Pentad's copy of {title}, {copy}, {fault}: open the original again, and your \
                 edits come back",
                title = title,
                copy = self.storage.describe(&name),
                fault = fault
            )
        })
    }

    /// Also mends a copy that has been damaged.
    pub fn keep_source(&mut self, bytes: &[u8]) -> Result<()> {
        let name = name_of(&Self::source_name(bytes), "source")?;
        let is_kept = self.storage.read(&name).is_ok_and(|copy| copy.as_deref() == Some(bytes));
        if is_kept { Ok(()) } else { self.storage.write(&name, bytes) }
    }
}

/// Ids come from the page, and must not lead out of the storage.
fn name_of(id: &str, extension: &str) -> Result<String> {
    ensure!(is_hex(id), message!("work-unknown", "the address names no saved work"));
    Ok(format!("{id}.{extension}"))
}

fn is_hex(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}
