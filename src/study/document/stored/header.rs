//! The fields that every version has, which are enough to list a document and to read its file.

use crate::study::document::chapter::Document;
use crate::study::document::options::Options;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Header {
    pub(super) version: u32,
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub summary: String,
    #[serde(default)]
    pub source: String,
    #[serde(default)]
    options: StoredOptions,
    #[serde(default)]
    game: usize,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredOptions {
    rule: String,
    opening_rule: String,
    size: String,
    rows: String,
    /// For text that states none.
    encoding: String,
    forced_encoding: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    skips_strays: bool,
}

impl Header {
    pub(super) fn new(version: u32, document: &Document) -> Self {
        let Options { rule, opening_rule, size, rows, encoding, default_encoding, skips_strays } =
            document.options.clone();
        let (forced_encoding, encoding) = (encoding, default_encoding);
        Self {
            version,
            name: document.name.clone(),
            summary: document.summary.clone(),
            source: document.source.clone(),
            options: StoredOptions {
                rule,
                opening_rule,
                size,
                rows,
                encoding,
                forced_encoding,
                skips_strays,
            },
            game: document.game,
        }
    }

    fn options(&self) -> Options {
        let StoredOptions {
            rule,
            opening_rule,
            size,
            rows,
            encoding,
            forced_encoding,
            skips_strays,
        } = self.options.clone();
        Options {
            rule,
            opening_rule,
            size,
            rows,
            encoding: forced_encoding,
            default_encoding: encoding,
            skips_strays,
        }
    }
}

impl From<Header> for Document {
    fn from(header: Header) -> Self {
        let options = header.options();
        let Header { name, summary, source, game, .. } = header;
        Self { name, summary, source, options, game: game.max(1), ..Self::default() }
    }
}
