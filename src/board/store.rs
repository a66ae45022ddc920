//! The folder in which the board's work outlives the server.
//!
//! `secret` is the address's secret, `ID.json` a document, and `CHECKSUM.source` a file as it was
//! opened. Each is replaced whole, and read anew for each command, so servers can share a folder.

use super::document::{Document, VERSION};
use crate::files::{Limit, cannot_read, cannot_write, read_bytes, read_text, replace};
use crate::record::Source;
use anyhow::{Context, Result, anyhow, ensure};
use serde::Deserialize;
use std::cmp::Reverse;
use std::fs::{self, DirBuilder};
use std::path::PathBuf;
use std::time::SystemTime;

const SECRET_BYTES: usize = 16;
const ID_BYTES: usize = 4;
const DOCUMENT_LIMIT: Limit = Limit::mib(256);

pub struct Store(PathBuf);

impl Store {
    /// Without a `folder`, it takes one among the user's application data.
    pub fn open(folder: Option<PathBuf>) -> Result<Self> {
        let usual = || Some(dirs::data_local_dir()?.join("pentad").join("board"));
        let folder = folder.or_else(usual).context("there is no home folder: give --data")?;
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        let made = builder.recursive(true).create(&folder);
        made.with_context(|| format!("{} (--data names another folder)", cannot_write(&folder)))?;
        Ok(Self(folder))
    }

    /// It stays the same, so that an open page and a bookmark work after a restart.
    pub(super) fn secret(&self) -> Result<String> {
        let path = self.0.join("secret");
        let kept = read_text(&path, Limit::kib(1)).unwrap_or_default();
        if is_hex(kept.trim()) && kept.trim().len() == 2 * SECRET_BYTES {
            return Ok(kept.trim().to_owned());
        }
        let secret = random_hex(SECRET_BYTES)?;
        replace(&path, &secret)?;
        #[cfg(unix)]
        fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
        Ok(secret)
    }

    pub(super) fn unused_id(&self) -> Result<String> {
        let id = random_hex(ID_BYTES)?;
        if self.has(&id) { self.unused_id() } else { Ok(id) }
    }

    pub(super) fn has(&self, id: &str) -> bool {
        self.path(id, "json").is_ok_and(|path| path.exists())
    }

    pub(super) fn document(&self, id: &str) -> Result<Document> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let path = self.path(id, "json")?;
        ensure!(path.exists(), "this work has been deleted");
        let read = read_text(&path, DOCUMENT_LIMIT).and_then(|text| {
            let Versioned { version } = serde_json::from_str(&text)?;
            ensure!(
                version == VERSION,
                "its version is {version}, and this Pentad reads {VERSION}"
            );
            Ok(serde_json::from_str(&text)?)
        });
        read.with_context(|| cannot_read(&path))
    }

    pub(super) fn keep(&self, id: &str, document: &Document) -> Result<()> {
        replace(&self.path(id, "json")?, serde_json::to_vec(document)?)
    }

    /// The documents that can be read, the one used last first.
    pub(super) fn documents(&self) -> impl Iterator<Item = (String, SystemTime, Document)> {
        let readable = |(id, time): (String, _)| Some((id.clone(), time, self.document(&id).ok()?));
        self.ids().into_iter().filter_map(readable)
    }

    fn ids(&self) -> Vec<(String, SystemTime)> {
        let describe = |entry: fs::DirEntry| {
            let id = entry.file_name().to_str()?.strip_suffix(".json")?.to_owned();
            Some((id, entry.metadata().ok()?.modified().ok()?))
        };
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let mut ids: Vec<_> = entries.filter_map(describe).collect();
        ids.sort_by_key(|&(_, time)| Reverse(time));
        ids
    }

    /// Its source goes too, unless another document has it or, being unreadable, may have.
    pub(super) fn delete(&self, id: &str) -> Result<()> {
        let source = self.document(id)?.source;
        fs::remove_file(self.path(id, "json")?)?;
        let has_another = |id: &str| self.document(id).is_ok_and(|other| other.source != source);
        if self.ids().iter().all(|(id, _)| has_another(id)) {
            fs::remove_file(self.path(&source, "source")?)?;
        }
        Ok(())
    }

    pub(super) fn source_name(bytes: &[u8]) -> String {
        format!("{:016x}{:x}", crate::checksum(bytes), bytes.len())
    }

    pub(super) fn source(&self, name: &str) -> Result<Vec<u8>> {
        let path = self.path(name, "source")?;
        read_bytes(&path, Limit::mib(Source::LIMIT_MIB)).with_context(|| cannot_read(&path))
    }

    pub(super) fn keep_source(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = self.path(name, "source")?;
        if path.exists() { Ok(()) } else { replace(&path, bytes) }
    }

    /// Names come from the page, and must not lead out of the folder.
    fn path(&self, name: &str, extension: &str) -> Result<PathBuf> {
        ensure!(is_hex(name), "the address names no saved work");
        Ok(self.0.join(name).with_extension(extension))
    }
}

fn is_hex(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

fn random_hex(count: usize) -> Result<String> {
    let mut bytes = vec![0; count];
    getrandom::fill(&mut bytes).map_err(|error| anyhow!("cannot get random numbers: {error}"))?;
    Ok(bytes.iter().map(|byte| format!("{byte:02x}")).collect())
}
