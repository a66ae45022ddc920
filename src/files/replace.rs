//! Writing a file whole or not at all.

use crate::text::cannot_write;
use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

/// Writes beside the file, and then takes its place.
pub fn replace(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let written = stand_in(path).and_then(|stand_in| match stand_in {
        Some(mut file) => Ok(file.write_all(contents.as_ref()).and_then(|()| file.commit())?),
        None => Ok(File::create(path)?.write_all(contents.as_ref())?),
    });
    written.with_context(|| cannot_write(path))
}

/// Replaces the file once `write` has succeeded. Nothing is on the disk until then, so a signal
/// that ends the program during the work leaves nothing behind.
pub fn replace_with<E: Into<anyhow::Error>>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<()> {
    check_writable(path)?;
    let mut contents = Vec::new();
    write(&mut contents).map_err(Into::into).with_context(|| cannot_write(path))?;
    replace(path, contents)
}

/// Fails now if [`replace`] would fail after the work is done. It leaves nothing behind.
pub fn check_writable(path: &Path) -> Result<()> {
    stand_in(path).map(drop).with_context(|| cannot_write(path))
}

/// The file that will take the place of `path`. A device or a pipe has none, and is written to.
fn stand_in(path: &Path) -> Result<Option<AtomicWriteFile>> {
    let existing = match path.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            return Ok(Some(AtomicWriteFile::open(path)?));
        }
        existing => existing?,
    };
    ensure!(!existing.is_dir(), "it is a folder");
    if !existing.is_file() {
        return Ok(None);
    }
    // A rename would get round the file's write protection, and would replace a link itself.
    File::options().append(true).open(path)?;
    Ok(Some(AtomicWriteFile::open(path.canonicalize()?)?))
}
