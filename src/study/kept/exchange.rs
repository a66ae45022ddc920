//! Kept analysis from and to the `.db` of Yixin and Rapfi.

use super::database::Database;
use super::finding::Finding;
use super::keys::{IMPORTED, imported_key, read_found_key};
use crate::record::Assessment;
use crate::record::yixin::{Canon, Entry, Table};
use crate::study::Continuation;
use anyhow::Result;

/// Adds the entries of a sorted table, as claims.
pub fn import(database: &mut dyn Database, table: &Table) -> Result<()> {
    let mut rows = table.rows().map(|(key, entry)| (imported_key(key), entry.to_vec()));
    database.put(&mut rows, |new, old| {
        let (mut entry, mut bytes) = (Entry::new(new), Vec::new());
        entry.merge(Entry::new(old));
        entry.write(&mut bytes);
        bytes
    })
}

pub fn remove_imports(database: &mut dyn Database) -> Result<()> {
    database.remove(IMPORTED)
}

/// All that a `.db` can hold, and the number of findings that it cannot. Ours are scanned first,
/// so a proof takes the place of a claim.
pub fn export(database: &mut dyn Database) -> Result<(Table, usize)> {
    let (mut table, mut canon, mut left_out) = (Table::default(), None, 0);
    database.scan(&mut |key, value| match key {
        [IMPORTED, key @ ..] => table.add(key, &Entry::new(value)),
        _ => left_out += usize::from(enter(&mut table, &mut canon, key, value).is_none()),
    })?;
    Ok((table, left_out))
}

/// Yixin-Board shows a move's worth from the position after it, so each line gets an entry too.
fn enter(table: &mut Table, canon: &mut Option<Canon>, key: &[u8], value: &[u8]) -> Option<()> {
    let ((rule, size, layout), finding) = (read_found_key(key)?, Finding::decode(value)?);
    let mut key = Vec::new();
    layout.write_key(rule, size, &mut key).filter(|()| layout.is_alternating())?;
    let entry = |assessment| Entry { assessment, ..Entry::default() };
    table.add(&key, &entry(Assessment::of(finding.best().score, finding.best().depth)));
    canon.take_if(|canon| canon.size != size);
    let canon = canon.get_or_insert_with(|| Canon::new(size));
    for Continuation { moves, score, depth, .. } in &finding.lines {
        let mut after = layout.clone();
        let Some(point) = moves[0].point() else { continue };
        after.stones[layout.to_move as usize].push(point);
        after.to_move = !layout.to_move;
        canon.settle(&after);
        canon.layout.write_key(rule, size, &mut key)?;
        let depth = if *depth > 1 { depth - 1 } else { *depth };
        table.add(&key, &entry(Assessment::of(-score.delayed_by(-1), depth)));
    }
    Some(())
}
