//! The files that a command's arguments name: opening them, and writing records to them.

use crate::files::{Limit, check_writable, read_bytes, replace_with};
use crate::record::{Choices, Export, Format, Source, is_moves};
use crate::text::cannot_read;
use anyhow::{Context, Result, bail, ensure};
use encoding_rs::Encoding;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

/// Each file that `words` name. Or else all the words as one argument: moves, or a name with
/// spaces in it.
pub fn arguments(words: &[OsString]) -> Vec<PathBuf> {
    let joined = PathBuf::from(words.join(OsStr::new(" ")));
    let files: Vec<_> = words.iter().map(PathBuf::from).collect();
    let is_whole = joined.exists() || is_moves(&joined.to_string_lossy());
    let are_files = files.iter().all(|file| names_file(file)) || files.iter().any(|f| f.is_file());
    if are_files && !is_whole { files } else { vec![joined] }
}

pub fn open_one(words: &[OsString], choices: Choices) -> Result<Source> {
    match &arguments(words)[..] {
        [argument] => open_argument(argument, choices),
        several => bail!("name one file, or moves alone: this is {} files", several.len()),
    }
}

/// Opens the file of this name or, if there is none, takes the text itself for moves.
pub fn open_argument(argument: &Path, choices: Choices) -> Result<Source> {
    match file_named(argument)? {
        Some(bytes) => Source::from_bytes(bytes, argument, choices),
        None => Ok(Source::typed(&argument.to_string_lossy(), choices)),
    }
}

/// The contents of the file of this name, or `None` if the argument is meant as moves.
pub fn file_named(argument: &Path) -> Result<Option<Vec<u8>>> {
    let read = || read_bytes(argument, Limit::mib(Source::limit_mib(argument)));
    names_file(argument).then(read).transpose().with_context(|| cannot_read(argument))
}

fn names_file(argument: &Path) -> bool {
    let extension = argument.extension().and_then(|extension| extension.to_str());
    let is_word = |text: &str| !text.is_empty() && text.chars().all(|c| c.is_ascii_alphabetic());
    let looks_like_name = argument.components().count() > 1 || extension.is_some_and(is_word);
    argument.exists() || (looks_like_name && !is_moves(&argument.to_string_lossy()))
}

/// Replaces the file at `path` with the records that `fill` adds, unless it fails. Returns a
/// sentence for each kind of thing that was left out or changed.
pub fn write_records(
    path: &Path,
    format: Format,
    encoding: Option<&'static Encoding>,
    fill: impl FnOnce(&mut Export) -> Result<()>,
) -> Result<Vec<String>> {
    let mut remarks = Vec::new();
    replace_with(path, |out| {
        let mut export = Export::new(out, format, encoding);
        fill(&mut export)?;
        export.finish().map(|said| remarks = said.iter().map(ToString::to_string).collect())
    })?;
    Ok(remarks)
}

/// Fails before any work is done if `output` cannot be written, or is the input itself.
pub fn check_output(output: &Path, source: &Source) -> Result<()> {
    let input = source.path().and_then(|path| path.canonicalize().ok());
    let is_input = input.is_some() && output.canonicalize().ok() == input;
    ensure!(!is_input, "writing {} would replace the input: choose another name", output.display());
    check_writable(output)
}

/// The format that an output's name asks for, which must have room for variations.
pub fn tree_format(path: &Path) -> Result<Format> {
    let format = Format::for_writing(path).filter(|format| format.takes_many_games());
    format.with_context(|| {
        format!("{} cannot hold a tree: end its name in .lib or .sgf", path.display())
    })
}
