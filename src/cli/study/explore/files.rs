//! The collections that the command's arguments name.

use super::cache::{Cache, Reading};
use crate::arena::recorded_games;
use crate::cli::study::input::{explain, worded};
use crate::cli::warn;
use crate::files::{Limit, read_bytes};
use crate::record::{Choices, Source, Warning};
use crate::study::explorer::{Collection, Gathered, Gatherer};
use crate::text::{cannot_read, printable};
use anyhow::{Context, Result, bail, ensure};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

/// A database may have a doubt about each of its games. Every damaged one is named.
const SHOWN_DOUBTS: usize = 20;

/// The collections that hold any game, with their names. What cannot be read costs only itself,
/// unless it is not there at all.
pub fn read_all(
    arguments: &[PathBuf],
    choices: &Choices,
    cache: Option<&Cache>,
) -> Result<(Vec<String>, Vec<Collection>)> {
    let paths =
        arguments.iter().map(|argument| files_in(argument).with_context(|| cannot_read(argument)));
    let paths = paths.collect::<Result<Vec<_>>>()?.concat();
    let (mut names, mut collections, mut seen) = (Vec::new(), Vec::new(), HashMap::new());
    for path in &paths {
        let read = match cache {
            _ if path.is_dir() => read_match(path),
            Some(cache) => cache.get_or(path, choices, || read_file(path, choices)),
            None => read_file(path, choices),
        };
        match read {
            Ok((_, reading)) if seen.contains_key(&reading.fingerprint) => {
                let (name, first) = (shown(path), shown(seen[&reading.fingerprint]));
                warn(&format!("{name} is the same as {first}, and its games count once"));
            }
            Ok((collection, reading)) => {
                reading.warnings.iter().for_each(|warning| warn(warning));
                seen.insert(reading.fingerprint, path.as_path());
                if collection.count() > 0 {
                    names.push(path.to_string_lossy().into_owned());
                    collections.push(collection);
                }
            }
            Err(error) if paths.len() > 1 => warn(&explain(&error)),
            Err(error) => return Err(error),
        }
    }
    ensure!(!collections.is_empty(), "there is no whole game to explore");
    Ok((names, collections))
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// A match's folder stands for itself, since it holds each game in several files.
fn files_in(argument: &Path) -> Result<Vec<PathBuf>> {
    if !argument.metadata()?.is_dir() || recorded_games(argument).is_ok() {
        return Ok(vec![argument.to_owned()]);
    }
    let mut paths = Vec::new();
    for entry in argument.read_dir()? {
        let (path, name) = entry.map(|entry| (entry.path(), entry.file_name()))?;
        if path.is_file() && !name.as_encoded_bytes().starts_with(b".") {
            paths.push(path);
        }
    }
    if paths.is_empty() {
        bail!("the folder holds no file");
    }
    paths.sort();
    Ok(paths)
}

fn read_file(path: &Path, choices: &Choices) -> Result<(Collection, Reading)> {
    let bytes = read_bytes(path, Limit::mib(Source::COLLECTION_LIMIT_MIB));
    let source =
        Source::collection(bytes.with_context(|| cannot_read(path))?, path, choices.clone())?;
    let (mut warnings, mut doubts, mut last) = (Vec::new(), 0, String::new());
    let collection = Collection::gather(&source, |gathered| {
        match gathered {
            Gathered::Game(..) => {}
            Gathered::Damage(error) => warnings.push(explain(&error)),
            Gathered::Warning(number, warning) => {
                // Here `--rule` chooses among the games, and sets nothing.
                let is_rule = matches!(warning, Warning::UnknownRule(_));
                let text = if is_rule { warning.to_string() } else { worded(warning) };
                if text != last {
                    doubts += 1;
                    warnings.extend(
                        (doubts <= SHOWN_DOUBTS)
                            .then(|| format!("{}: game {number}: {text}", shown(path))),
                    );
                    last = text;
                }
            }
        }
        Ok(())
    })?;
    if let Some(unshown @ 1..) = doubts.checked_sub(SHOWN_DOUBTS) {
        warnings.push(format!("{}: and {unshown} more doubts", shown(path)));
    }
    Ok((collection, Reading { fingerprint: source.fingerprint(), warnings }))
}

fn read_match(folder: &Path) -> Result<(Collection, Reading)> {
    let (mut gatherer, mut warnings) = (Gatherer::default(), Vec::new());
    for game in recorded_games(folder)? {
        match game {
            Ok((number, record)) => gatherer.add(number, &record)?,
            Err(error) => warnings.push(explain(&error)),
        }
    }
    let fingerprint = crate::checksum(folder.canonicalize()?.as_os_str().as_encoded_bytes());
    Ok((gatherer.finish(), Reading { fingerprint, warnings }))
}
