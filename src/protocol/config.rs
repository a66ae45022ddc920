//! `pentad.cfg`: settings for managers that can send no `INFO` of the user's own.

use super::info::Info;
use super::text::{self, quote};
use anyhow::{Context, Result, ensure};
use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

pub const FILE_NAME: &str = "pentad.cfg";

const MAX_FILE_BYTES: usize = 64 * 1024;

/// The settings in the file at `path`, with an error in place of each bad line. A missing file
/// has none.
pub fn read(path: &Path) -> Vec<Result<Info>> {
    let bytes = match load(path).with_context(|| format!("{FILE_NAME} is ignored")) {
        Ok(bytes) => bytes,
        Err(error) => return vec![Err(error)],
    };
    let folder = path.parent().unwrap_or(path);
    let setting = |(number, line): (usize, Result<String>)| {
        let setting = line.and_then(|line| parse_line(&line, folder));
        setting.with_context(|| format!("{FILE_NAME} line {number} is ignored")).transpose()
    };
    (1..).zip(text::lines(bytes.as_slice())).filter_map(setting).collect()
}

fn load(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => 0,
        file => file?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?,
    };
    ensure!(bytes.len() <= MAX_FILE_BYTES, "it is larger than {} KiB", MAX_FILE_BYTES / 1024);
    Ok(bytes)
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
