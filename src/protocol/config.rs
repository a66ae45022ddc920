//! `pentad.cfg`: settings for managers that can send no `INFO` of the user's own.

use super::info::Info;
use crate::files::{self, Limit};
use crate::text::{Place, quote};
use anyhow::{Context, Result};
use std::path::Path;

pub const FILE_NAME: &str = "pentad.cfg";

const LIMIT: Limit = Limit::kib(64);

/// The settings in the file at `path`, with an error in place of each bad line. A missing file
/// has none.
pub fn read(path: &Path) -> Vec<Result<Info>> {
    if !path.exists() {
        return Vec::new();
    }
    let text = match files::read_utf8(path, LIMIT) {
        Ok(text) => text,
        Err(error) => return vec![Err(error.context(format!("{FILE_NAME} is ignored")))],
    };
    let folder = path.parent().unwrap_or(path);
    let setting = |(number, line): (usize, &str)| {
        let ignored = || format!("{FILE_NAME} {} is ignored", Place::Line(number));
        parse_line(line.trim(), folder).with_context(ignored).transpose()
    };
    (1..).zip(text.lines()).filter_map(setting).collect()
}

/// Reads `key = value`, or `None` from a blank line or a comment. Paths start from `folder`.
fn parse_line(line: &str, folder: &Path) -> Result<Option<Info>> {
    let line = without_comment(line);
    if line.is_empty() {
        return Ok(None);
    }
    let (key, value) = line
        .split_once('=')
        .with_context(|| format!("expected key = value, got {}", quote(line)))?;
    let key = key.trim();
    let info = Info::parse(key, value.trim())?;
    Ok(Some(match info.with_context(|| format!("there is no setting {}", quote(key)))? {
        Info::Weights(path) => Info::Weights(folder.join(path)),
        info => info,
    }))
}

/// A comment starts at a `#` or `;` that begins a word, so a path may hold either.
fn without_comment(line: &str) -> &str {
    let begins_word = |at: usize| at == 0 || line[..at].ends_with(char::is_whitespace);
    let start = line.match_indices(['#', ';']).map(|(at, _)| at).find(|&at| begins_word(at));
    line[..start.unwrap_or(line.len())].trim_end()
}
