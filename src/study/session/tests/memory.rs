//! A storage in memory, which outlives its session and can be made to fail.

use crate::study::document::Storage;
use crate::study::session::lock;
use anyhow::{Result, ensure};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

#[derive(Clone, Default)]
pub struct Memory(pub Arc<Mutex<Disk>>);

#[derive(Default)]
pub struct Disk {
    pub files: BTreeMap<String, (Vec<u8>, Duration)>,
    pub writes: u64,
    /// The next write is never acknowledged. This says whether it is done all the same.
    pub failure: Option<bool>,
}

impl Storage for Memory {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        Ok(lock(&self.0).files.get(name).map(|file| file.0.clone()))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        let disk = &mut *lock(&self.0);
        disk.writes += 1;
        if disk.failure != Some(false) {
            disk.files.insert(name.to_owned(), (bytes.to_vec(), Duration::from_secs(disk.writes)));
        }
        ensure!(disk.failure.take().is_none(), "the disk has failed");
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<()> {
        lock(&self.0).files.remove(name);
        Ok(())
    }

    fn list(&self) -> Vec<(String, Duration)> {
        lock(&self.0).files.iter().map(|(name, file)| (name.clone(), file.1)).collect()
    }

    fn describe(&self, name: &str) -> String {
        format!("data/{name}")
    }
}
