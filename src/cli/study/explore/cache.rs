//! The indexes of large files, kept so that the next question need not read those again.
//!
//! Nothing here is the user's work. An index that is stale, damaged or cannot be written costs only
//! the time to read its file.

use crate::files::{Limit, read_bytes, replace};
use crate::record::{Choices, Source};
use crate::study::explorer::Collection;
use crate::text::printable;
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};

/// A smaller file is read in a few milliseconds.
const LEAST_FILE_BYTES: u64 = 256 << 10;
/// Beyond this the indexes that were made first go.
const MOST_BYTES: u64 = 1 << 30;
const EXTENSION: &str = "pentad-index";

pub struct Cache(PathBuf);

/// What reading a file tells beside its games.
#[derive(Serialize, Deserialize)]
pub struct Reading {
    pub fingerprint: u64,
    pub warnings: Vec<String>,
}

impl Cache {
    /// Without a `folder`, it takes one among the user's caches.
    pub fn at(folder: Option<PathBuf>) -> Option<Self> {
        folder.or_else(|| Some(dirs::cache_dir()?.join("pentad").join("explorer"))).map(Self)
    }

    pub fn get_or(
        &self,
        path: &Path,
        choices: &Choices,
        read: impl FnOnce() -> Result<(Collection, Reading)>,
    ) -> Result<(Collection, Reading)> {
        let (Some(stamp), Ok(whole)) = (stamp_of(path, choices), path.canonicalize()) else {
            return read();
        };
        let name = crate::checksum(whole.as_os_str().as_encoded_bytes());
        let index = self.0.join(format!("{name:016x}.{EXTENSION}"));
        let kept = read_bytes(&index, Limit::mib(Source::COLLECTION_LIMIT_MIB));
        if let Ok((collection, (made_of, reading))) =
            kept.and_then(Collection::unpack::<(String, Reading)>)
            && made_of == stamp
            && reading.is_about(path)
        {
            return Ok((collection, reading));
        }
        let (collection, reading) = read()?;
        if stamp_of(path, choices).as_ref() == Some(&stamp) {
            collection.pack(&(stamp, &reading)).and_then(|bytes| self.keep(&index, &bytes)).ok();
        }
        Ok((collection, reading))
    }

    fn keep(&self, index: &Path, bytes: &[u8]) -> Result<()> {
        fs::create_dir_all(&self.0)?;
        replace(index, bytes)?;
        let paths = self.0.read_dir()?.flatten().map(|entry| entry.path());
        let own = paths.filter(|path| path.extension().is_some_and(|end| end == EXTENSION));
        let mut indexes: Vec<_> =
            own.filter_map(|path| Some((path.metadata().ok()?, path))).collect();
        indexes.sort_by_key(|(facts, _)| Reverse(facts.modified().ok()));
        let mut total = 0;
        for (facts, path) in indexes {
            total += facts.len();
            if total > MOST_BYTES {
                fs::remove_file(path)?;
            }
        }
        Ok(())
    }
}

impl Reading {
    /// Warnings call a file as the user did, which may have been from another folder.
    fn is_about(&self, path: &Path) -> bool {
        let name = format!("{}: ", printable(&path.to_string_lossy()));
        self.warnings.iter().all(|warning| warning.contains(&name))
    }
}

/// All that an index depends on, if the file is worth one.
fn stamp_of(path: &Path, choices: &Choices) -> Option<String> {
    let facts = path.metadata().ok().filter(|it| it.is_file() && it.len() >= LEAST_FILE_BYTES)?;
    let file = (facts.len(), facts.modified().ok()?, last_change(&facts));
    Some(format!(
        "{} {file:?} {:?} {:?}",
        env!("CARGO_PKG_VERSION"),
        choices.encoding,
        choices.size
    ))
}

/// Unlike the time of modification, no program can set it back.
#[cfg(unix)]
fn last_change(facts: &Metadata) -> impl std::fmt::Debug + use<> {
    use std::os::unix::fs::MetadataExt;
    (facts.ino(), facts.ctime(), facts.ctime_nsec())
}

#[cfg(not(unix))]
fn last_change(facts: &Metadata) -> impl std::fmt::Debug + use<> {
    facts.created().ok()
}
