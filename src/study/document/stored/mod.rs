//! A document as JSON. Version 3 is written, version 2 is a part of it, and version 1 is migrated.

mod header;
mod salvage;
mod version_1;
mod version_2;

pub use header::Header;
pub use version_2::encode;

use super::chapter::Document;
use crate::message::message;
use crate::record::Source;
use crate::text::Text;
use anyhow::{Result, bail};
use serde::de::DeserializeOwned;

/// Its bytes may be cut short, as by a full disk or a bad copy.
pub struct Stored {
    pub header: Header,
    /// Whole JSON.
    json: Vec<u8>,
    pub is_cut: bool,
}

impl Stored {
    pub fn new(bytes: &[u8]) -> Result<Self> {
        let bytes = Text::decode(bytes, encoding_rs::UTF_8).text.into_bytes();
        let read = |json: Vec<u8>, is_cut| {
            serde_json::from_slice(&json).map(|header| Self { header, json, is_cut })
        };
        let salvaged = |error| {
            let readable = |json| read(json, true).ok().filter(Self::is_readable);
            salvage::beginnings(&bytes).find_map(readable).ok_or(error)
        };
        let stored = read(bytes.clone(), false).or_else(salvaged)?;
        match stored.header.version {
            1..=3 if stored.header.source.is_empty() => {
                bail!(message!("work-no-file", "it names no file"))
            }
            1..=3 => Ok(stored),
            version => bail!(message!(
                "work-too-new",
                "its version is {version}, and this Pentad reads 1 to 3",
                version = version
            )),
        }
    }

    fn is_readable(&self) -> bool {
        match self.header.version {
            1 => self.body::<version_1::Body>().is_ok(),
            _ => self.body::<version_2::Body>().is_ok(),
        }
    }

    /// The document and its games, given the `bytes` of its file.
    pub fn open(&self, bytes: Vec<u8>) -> Result<(Document, Source)> {
        let document = Document::from(self.header.clone());
        if self.header.version == 1 {
            return self.body::<version_1::Body>()?.open(document, bytes);
        }
        let source = document.options.read(&document.name, bytes)?;
        Ok((self.body::<version_2::Body>()?.fill(document)?, source))
    }

    fn body<T: DeserializeOwned>(&self) -> Result<T> {
        Ok(serde_json::from_slice(&self.json)?)
    }
}
