//! The fields that every version has, which are enough to list a document and to read its file.

use crate::message::Message;
use crate::study::document::chapter::Document;
use crate::study::document::options::Options;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Header {
    pub(super) version: u32,
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub summary: Message,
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

impl From<Options> for StoredOptions {
    fn from(options: Options) -> Self {
        Self {
            rule: options.rule,
            opening_rule: options.opening_rule,
            size: options.size,
            rows: options.rows,
            encoding: options.default_encoding,
            forced_encoding: options.encoding,
            skips_strays: options.skips_strays,
        }
    }
}

impl From<StoredOptions> for Options {
    fn from(stored: StoredOptions) -> Self {
        Self {
            rule: stored.rule,
            opening_rule: stored.opening_rule,
            size: stored.size,
            rows: stored.rows,
            encoding: stored.forced_encoding,
            default_encoding: stored.encoding,
            skips_strays: stored.skips_strays,
        }
    }
}

impl Header {
    pub(super) fn new(version: u32, document: &Document) -> Self {
        Self {
            version,
            name: document.name.clone(),
            summary: document.summary.clone(),
            source: document.source.clone(),
            options: document.options.clone().into(),
            game: document.game,
        }
    }
}

impl From<Header> for Document {
    fn from(header: Header) -> Self {
        let Header { name, summary, source, options, game, .. } = header;
        Self {
            name,
            summary,
            source,
            options: options.into(),
            game: game.max(1),
            ..Self::default()
        }
    }
}
