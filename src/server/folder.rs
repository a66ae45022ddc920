//! The folder in which the board's work outlives the server.
//!
//! Beside the session's own files it holds the address's `secret`, the `lock` that one server at a
//! time has, and that server's `port`.

use crate::files::{Limit, read_bytes, read_text, replace};
use crate::record::yixin;
use crate::study::document::Storage;
use crate::text::{cannot_read, cannot_write, printable};
use anyhow::{Context, Result, anyhow};
use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::ErrorKind;
use std::path::PathBuf;
use std::time::{Duration, UNIX_EPOCH};

const SECRET_BYTES: usize = 16;

#[derive(Clone)]
pub struct Folder(PathBuf);

impl Folder {
    /// Without a `path`, it takes one among the user's application data.
    pub fn open(path: Option<PathBuf>) -> Result<Self> {
        let usual = || Some(dirs::data_local_dir()?.join("pentad").join("board"));
        let path = path.or_else(usual).context("there is no home folder: give --data")?;
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        let made = builder.recursive(true).create(&path);
        made.with_context(|| format!("{} (--data names another folder)", cannot_write(&path)))?;
        Ok(Self(path))
    }

    /// Makes the folder this process's for as long as it keeps the file, unless another has it.
    pub fn claim(&self) -> Result<Option<File>> {
        let path = self.0.join("lock");
        let file = File::options().write(true).create(true).truncate(false).open(&path);
        let file = file.with_context(|| cannot_write(&path))?;
        match file.try_lock() {
            // Any program may have the last server's port by now.
            Ok(()) => self.clone().remove("port").map(|()| Some(file)),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error).with_context(|| cannot_write(&path)),
        }
    }

    /// Where the database of kept analysis is.
    pub(super) fn analysis(&self) -> PathBuf {
        self.0.join("analysis.redb")
    }

    pub(super) fn announce(&self, port: u16) -> Result<()> {
        replace(&self.0.join("port"), port.to_string())
    }

    /// That of the server which has the folder, once it listens.
    pub fn port(&self) -> Option<u16> {
        read_text(&self.0.join("port"), Limit::kib(1)).ok()?.parse().ok()
    }

    /// It stays the same, so that an open page and a bookmark work after a restart.
    pub(super) fn secret(&self) -> Result<String> {
        let path = self.0.join("secret");
        let kept = read_text(&path, Limit::kib(1)).unwrap_or_default();
        let kept = kept.trim();
        if kept.len() == 2 * SECRET_BYTES && kept.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return Ok(kept.to_owned());
        }
        // The file is closed to others before the secret goes into it.
        replace(&path, "")?;
        #[cfg(unix)]
        fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
        let secret = new_secret()?;
        fs::write(&path, &secret).with_context(|| cannot_write(&path))?;
        Ok(secret)
    }
}

impl Storage for Folder {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        let path = self.0.join(name);
        let read = || read_bytes(&path, Limit::mib(yixin::LIMIT_MIB + 1));
        path.exists().then(read).transpose().with_context(|| cannot_read(&path))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        replace(&self.0.join(name), bytes)
    }

    fn remove(&mut self, name: &str) -> Result<()> {
        let path = self.0.join(name);
        match fs::remove_file(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            removed => removed.with_context(|| cannot_write(&path)),
        }
    }

    fn list(&self) -> Vec<(String, Duration)> {
        let describe = |entry: fs::DirEntry| {
            let time = entry.metadata().ok()?.modified().ok()?.duration_since(UNIX_EPOCH);
            Some((entry.file_name().into_string().ok()?, time.unwrap_or_default()))
        };
        fs::read_dir(&self.0).into_iter().flatten().flatten().filter_map(describe).collect()
    }

    fn describe(&self, name: &str) -> String {
        printable(&self.0.join(name).to_string_lossy())
    }
}

pub fn new_secret() -> Result<String> {
    let mut bytes = [0; SECRET_BYTES];
    getrandom::fill(&mut bytes).map_err(|error| anyhow!("cannot get random numbers: {error}"))?;
    Ok(bytes.iter().map(|byte| format!("{byte:02x}")).collect())
}
