//! What the board keeps of one opened file, game or position.

use super::contest::Contest;
use super::drill::Drill;
use super::edit::Edit;
use crate::files::quote;
use crate::record::{Choices, NodeId, Record, Rows, Source, encoding_called, parse_size};
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::Path;

pub const VERSION: u32 = 1;

/// The file itself is stored once and never changed, so an edit costs the same in any library.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Document {
    pub version: u32,
    /// The file's name, or what stands in for one.
    pub name: String,
    /// A few words for the list of recent work.
    pub summary: String,
    /// What the store calls the file's bytes.
    pub source: String,
    pub options: Options,
    /// Which of the file's games was open last, counting from 1.
    pub game: usize,
    pub sheets: BTreeMap<usize, Sheet>,
}

impl Document {
    /// The games in the `bytes` of its source.
    pub fn read(&self, bytes: Vec<u8>) -> Result<Source> {
        Source::from_bytes(bytes, Path::new(&self.name), self.options.choices()?)
    }

    pub fn is_untouched(&self) -> bool {
        self.sheets.values().all(|sheet| Sheet { node: None, ..sheet.clone() } == Sheet::default())
    }

    pub fn is_edited(&self) -> bool {
        self.sheets.values().any(|sheet| !sheet.edits.is_empty())
    }
}

/// The work on one game of the file.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sheet {
    pub edits: Vec<Edit>,
    /// The last one undone is at the end.
    pub undone: Vec<Edit>,
    /// Where the board stood.
    pub node: Option<NodeId>,
    pub rows: Option<Rows>,
    pub contest: Option<Contest>,
    pub drill: Option<Drill>,
}

/// [`Choices`] as a form gives them, in which an empty text leaves the choice to the file.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub rule: String,
    pub opening_rule: String,
    pub size: String,
    pub rows: String,
    pub encoding: String,
}

impl Options {
    pub fn choices(&self) -> Result<Choices> {
        let rows = |text| str::parse::<Rows>(text).ok();
        let unknown = |kind: &str, text| format!("the {kind} {} is unknown", quote(text));
        Ok(Choices {
            rule: given(&self.rule, str::parse)?,
            opening_rule: given(&self.opening_rule, str::parse)?,
            size: given(&self.size, parse_size)?,
            rows: given(&self.rows, |text| rows(text).with_context(|| unknown("row order", text)))?,
            encoding: given(&self.encoding, |text| {
                encoding_called(text).with_context(|| unknown("encoding", text))
            })?,
            ..Choices::default()
        })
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
            rows: rows_option(choices.rows),
            encoding: choices.encoding.map(|known| known.name().to_owned()).unwrap_or_default(),
        }
    }
}

/// Empty for `None`.
pub fn rows_option(rows: Option<Rows>) -> String {
    rows.map(|rows| rows.to_string()).unwrap_or_default()
}

/// What a document starts from.
pub struct Origin {
    pub name: String,
    pub bytes: Vec<u8>,
    pub options: Options,
}

impl Origin {
    pub fn of_record(name: &str, record: &Record) -> Self {
        let options = Options { rows: rows_option(Some(record.rows)), ..Options::default() };
        Self { name: name.to_owned(), bytes: record.to_sgf().into_bytes(), options }
    }
}
