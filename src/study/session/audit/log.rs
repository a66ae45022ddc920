//! The log of all the board's audits, in pieces, since a storage writes only whole files.

use crate::study::audit::log::HEADER;
use crate::study::document::Storage;
use anyhow::Result;

const PIECE_BYTES: usize = 256 << 10;
/// The oldest pieces beyond these go, unless the library at hand may need more.
const FEWEST_PIECES: usize = 64;
/// Three rows, the most that an audit has for one position.
const BYTES_PER_NODE: usize = 100;

/// Every row, after making room for a library of so many nodes.
pub fn rows(storage: &mut dyn Storage, nodes: usize) -> Result<String> {
    let (pieces, mut rows) = (pieces(storage), String::new());
    let most = FEWEST_PIECES + nodes / (PIECE_BYTES / BYTES_PER_NODE);
    let (old, kept) = pieces.split_at(pieces.len().saturating_sub(most));
    old.iter().try_for_each(|&number| storage.remove(&name(number)))?;
    for &number in kept {
        rows += read(storage, number)?.as_deref().unwrap_or_default();
    }
    Ok(rows)
}

pub fn add(storage: &mut dyn Storage, rows: &str) -> Result<()> {
    let last = pieces(storage).pop().unwrap_or(0);
    let is_open = |earlier: &String| earlier.len() < PIECE_BYTES && earlier.ends_with('\n');
    let (number, earlier) = match read(storage, last)?.filter(is_open) {
        Some(earlier) => (last, earlier),
        None => (last + 1, String::new()),
    };
    storage.write(&name(number), [HEADER, &earlier, rows].concat().as_bytes())
}

/// A piece's rows, unless it is missing or of another version.
fn read(storage: &dyn Storage, number: u64) -> Result<Option<String>> {
    let bytes = storage.read(&name(number))?.unwrap_or_default();
    Ok(String::from_utf8_lossy(&bytes).strip_prefix(HEADER).map(str::to_owned))
}

fn pieces(storage: &dyn Storage) -> Vec<u64> {
    let number = |name: &str| name.strip_prefix("audit-")?.strip_suffix(".log")?.parse().ok();
    let mut numbers: Vec<_> = storage.list().iter().filter_map(|file| number(&file.0)).collect();
    numbers.sort_unstable();
    numbers
}

fn name(number: u64) -> String {
    format!("audit-{number}.log")
}
