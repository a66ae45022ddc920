//! A file as it was handed over, and what the user said about reading it.

use crate::message::message;
use crate::record::{Choices, Record, Source, encoding_called, parse_size, without_strays};
use crate::text::quote;
use anyhow::{Context, Result};
use std::path::Path;

/// [`Choices`] as a form gives them, in which an empty text leaves the choice to the file.
#[derive(Clone, Default, PartialEq)]
pub struct Options {
    pub rule: String,
    pub opening_rule: String,
    pub size: String,
    pub rows: String,
    pub encoding: String,
    /// Unlike `encoding`, it yields to one that the file states.
    pub default_encoding: String,
    /// Passes over the moves outside an SGF's trees, as the reader did when the edits were made.
    pub skips_strays: bool,
}

impl Options {
    pub fn choices(&self) -> Result<Choices> {
        let encoding = |name| {
            encoding_called(name).with_context(|| {
                message!("open-no-encoding", "the encoding {name} is unknown", name = quote(name))
            })
        };
        Ok(Choices {
            rule: given(&self.rule, str::parse)?,
            opening_rule: given(&self.opening_rule, str::parse)?,
            size: given(&self.size, parse_size)?,
            rows: given(&self.rows, str::parse)?,
            encoding: given(&self.encoding, encoding)?,
            default_encoding: given(&self.default_encoding, encoding)?,
            ..Choices::default()
        })
    }

    /// These options, and the `earlier` ones where these are silent.
    pub fn or(&self, earlier: &Self) -> Self {
        let either = |field: fn(&Self) -> &String| {
            field(if field(self).is_empty() { earlier } else { self }).clone()
        };
        Self {
            rule: either(|options| &options.rule),
            opening_rule: either(|options| &options.opening_rule),
            size: either(|options| &options.size),
            rows: either(|options| &options.rows),
            encoding: either(|options| &options.encoding),
            default_encoding: either(|options| &options.default_encoding),
            skips_strays: self.skips_strays || earlier.skips_strays,
        }
    }

    pub fn chosen_encoding(&self) -> &str {
        if self.encoding.is_empty() { &self.default_encoding } else { &self.encoding }
    }

    pub fn read(&self, name: &str, bytes: Vec<u8>) -> Result<Source> {
        let bytes = self.skips_strays.then(|| without_strays(&bytes)).flatten().unwrap_or(bytes);
        Source::from_bytes(bytes, Path::new(name), self.choices()?)
    }
}

fn given<'a, T>(text: &'a str, parse: impl FnOnce(&'a str) -> Result<T>) -> Result<Option<T>> {
    Some(text).filter(|text| !text.is_empty()).map(parse).transpose()
}

impl From<&Choices> for Options {
    fn from(choices: &Choices) -> Self {
        Self {
            rule: choices.rule.map(|rule| rule.to_string()).unwrap_or_default(),
            opening_rule: choices.opening_rule.map(|rule| rule.to_string()).unwrap_or_default(),
            size: choices.size.map(|size| size.to_string()).unwrap_or_default(),
            rows: choices.rows.map(|rows| rows.to_string()).unwrap_or_default(),
            encoding: choices.encoding.map(|known| known.name().to_owned()).unwrap_or_default(),
            ..Self::default()
        }
    }
}

/// What a document starts from.
pub struct Origin {
    pub name: String,
    pub bytes: Vec<u8>,
    pub options: Options,
}

impl Origin {
    pub fn of_record(name: &str, record: &Record) -> Self {
        let options = Options { rows: record.rows.to_string(), ..Options::default() };
        Self { name: name.to_owned(), bytes: record.to_sgf().into_bytes(), options }
    }

    /// Says that the bytes are text already, whatever encoding they name. A byte order mark does.
    pub fn into_text(self) -> Self {
        const MARK: &[u8] = "\u{feff}".as_bytes();
        Self {
            bytes: [MARK, self.bytes.strip_prefix(MARK).unwrap_or(&self.bytes)].concat(),
            ..self
        }
    }
}
