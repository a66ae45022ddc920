//! The files of training in the storage: JSON, as `{"version": 1, "entries": …}`.

use crate::study::document::Storage;
use anyhow::{Result, ensure};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    version: u32,
    entries: T,
}

/// A damaged file is set aside as `NAME.damaged`, so that training can go on.
pub fn read<T: DeserializeOwned + Default>(storage: &mut dyn Storage, name: &str) -> Result<T> {
    let Some(bytes) = storage.read(name)? else { return Ok(T::default()) };
    if let Ok(Stored::<IgnoredAny> { version, .. }) = serde_json::from_slice(&bytes) {
        let file = storage.describe(name);
        ensure!(version == VERSION, "{file} is of version {version}, which needs a newer Pentad");
    }
    match serde_json::from_slice(&bytes) {
        Ok(Stored { entries, .. }) => Ok(entries),
        Err(_) => {
            storage.write(&format!("{name}.damaged"), &bytes)?;
            storage.remove(name).map(|()| T::default())
        }
    }
}

pub fn write(storage: &mut dyn Storage, name: &str, entries: &impl Serialize) -> Result<()> {
    storage.write(name, &serde_json::to_vec(&Stored { version: VERSION, entries })?)
}
