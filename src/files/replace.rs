//! Writing a file whole or not at all.

use super::cannot_write;
use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

pub fn replace(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    replace_with(path, |file| file.write_all(contents.as_ref()))
}

/// Writes beside the file, and takes its place only once `write` has succeeded.
pub fn replace_with<E: Into<anyhow::Error>>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<()> {
    let fill = |file: &mut dyn Write| {
        let mut file = BufWriter::new(file);
        write(&mut file).map_err(Into::into)?;
        anyhow::Ok(file.flush()?)
    };
    let written = stand_in(path).and_then(|stand_in| match stand_in {
        Some(mut file) => fill(&mut file).and_then(|()| Ok(file.commit()?)),
        None => fill(&mut File::create(path)?),
    });
    written.with_context(|| cannot_write(path))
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
