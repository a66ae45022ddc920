//! A log that only grows, an entry at a time, so that a long run can be resumed.
//!
//! A kill can leave half an entry at the end, and a power cut can leave zero bytes there.
//! Both are dropped. Damage anywhere else is an error, and the file is left as it is.

use crate::text::{cannot_write, printable};
use anyhow::{Context, Result, bail, ensure};
use std::fs::{File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;

/// The writing end of a log. To resume: read its [`Self::entries`], [`Self::keep`] the whole
/// ones, and [`Self::append`] more. The system releases the lock however the run ends.
pub struct Journal {
    file: File,
    _separate_lock: Option<File>,
}

impl Journal {
    /// Opens or creates the log, and keeps other runs out.
    pub fn open(path: &Path) -> Result<Self> {
        Ok(Self { file: lock(open(path)?, path)?, _separate_lock: None })
    }

    /// Locks another file in the log's place, for a log that is read during the run: on Windows
    /// a lock keeps readers out too.
    pub fn open_with_lock(path: &Path, lock_path: &Path) -> Result<Self> {
        let _separate_lock = Some(lock(open(lock_path)?, path)?);
        Ok(Self { file: open(path)?, _separate_lock })
    }

    pub fn entries(&self) -> Result<Entries<File>> {
        let mut entries = Entries::new(self.file.try_clone()?);
        entries.seek(0)?;
        Ok(entries)
    }

    /// Drops all but the first `length` bytes, which is usually [`Entries::whole_bytes`].
    pub fn keep(&mut self, length: u64) -> Result<()> {
        Ok(self.file.set_len(length)?)
    }

    /// Adds an entry in one write.
    pub fn append(&mut self, entry: &[u8]) -> Result<()> {
        self.file.seek(SeekFrom::End(0))?;
        Ok(self.file.write_all(entry)?)
    }
}

fn open(path: &Path) -> Result<File> {
    let file = File::options().read(true).write(true).create(true).truncate(false).open(path);
    file.with_context(|| cannot_write(path))
}

fn lock(file: File, log: &Path) -> Result<File> {
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => {
            bail!("another run is writing {}", printable(&log.to_string_lossy()))
        }
        Err(TryLockError::Error(error)) => Err(error).with_context(|| cannot_write(log)),
    }
}

/// The reading end of a log.
pub struct Entries<R> {
    entry: Entry<R>,
    whole_bytes: u64,
}

impl<R: Read> Entries<R> {
    pub fn new(source: R) -> Self {
        Self { entry: Entry { source: BufReader::new(source), bytes: Vec::new() }, whole_bytes: 0 }
    }

    /// The next entry, or `None` after the last whole one. `decode` reads just one entry, and
    /// returns `None` if that is cut short.
    pub fn next<T>(
        &mut self,
        decode: impl FnOnce(&mut Entry<R>) -> Result<Option<T>>,
    ) -> Result<Option<T>> {
        self.entry.bytes.clear();
        if self.entry.source.fill_buf()?.is_empty() {
            return Ok(None);
        }
        match decode(&mut self.entry) {
            Ok(Some(value)) => {
                self.whole_bytes += self.entry.bytes.len() as u64;
                Ok(Some(value))
            }
            Err(_) if self.entry.runs_into_final_zeros()? => Ok(None),
            cut_or_damaged => cut_or_damaged,
        }
    }

    /// The length of the whole entries read so far, which is where the next one starts.
    pub fn whole_bytes(&self) -> u64 {
        self.whole_bytes
    }
}

impl<R: Read + Seek> Entries<R> {
    /// Goes to the entry that was next when [`Self::whole_bytes`] was `offset`.
    pub fn seek(&mut self, offset: u64) -> Result<()> {
        self.whole_bytes = self.entry.source.seek(SeekFrom::Start(offset))?;
        Ok(())
    }
}

/// The entry being read. It is as long as its decoder has asked for.
pub struct Entry<R> {
    source: BufReader<R>,
    bytes: Vec<u8>,
}

impl<R: Read> Entry<R> {
    /// The entry's first `length` bytes, or `None` if the log ends sooner. A decoder may ask for
    /// a header, and then for the length that the header gives.
    pub fn bytes(&mut self, length: usize) -> Result<Option<&[u8]>> {
        let missing = length.saturating_sub(self.bytes.len()) as u64;
        self.source.by_ref().take(missing).read_to_end(&mut self.bytes)?;
        Ok(self.bytes.get(..length))
    }

    /// The entry as a line with its `\n`, which the log's last line may lack.
    pub fn line(&mut self, max_bytes: usize) -> Result<&[u8]> {
        self.source.by_ref().take(max_bytes as u64).read_until(b'\n', &mut self.bytes)?;
        ensure!(self.bytes.len() < max_bytes, "the line is too long");
        Ok(&self.bytes)
    }

    fn runs_into_final_zeros(&mut self) -> io::Result<bool> {
        if self.bytes.last() != Some(&0) {
            return Ok(false);
        }
        let mut rest = self.source.by_ref().bytes();
        Ok(rest.find(|byte| !matches!(byte, Ok(0))).transpose()?.is_none())
    }
}
