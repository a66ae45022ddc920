//! Kept analysis in a redb file in the data folder.

use crate::study::kept::{Database, Merge, Rows, VERSION, check_version, set_aside};
use crate::text::{cannot_read, cannot_write, printable};
use anyhow::{Context, Error, Result, bail};
use redb::{ReadableDatabase, ReadableTable, TableDefinition};
use std::io::ErrorKind;
use std::ops::Bound;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

const ROWS: TableDefinition<&[u8], &[u8]> = TableDefinition::new("analysis");
const FORMAT: TableDefinition<&str, u8> = TableDefinition::new("format");
const CACHE_BYTES: usize = 64 << 20;

pub struct Redb {
    path: PathBuf,
    /// It is opened when it is needed, and again after a failure, which leaves a handle useless.
    open: Option<redb::Database>,
    /// Whether every page's checksum has been checked, which is done once.
    is_checked: bool,
}

impl Redb {
    pub fn new(path: PathBuf) -> Self {
        Self { path, open: None, is_checked: false }
    }

    fn connect(&mut self) -> Result<redb::Database> {
        let mut builder = redb::Database::builder();
        builder.set_cache_size(CACHE_BYTES).set_check_integrity_on_open(!self.is_checked);
        let database = builder.create(&self.path).map_err(redb::Error::from)?;
        self.is_checked = true;
        let version = || -> Result<_, redb::Error> {
            Ok(database.begin_read()?.open_table(FORMAT)?.get("version")?.map(|it| it.value()))
        };
        match version() {
            Err(redb::Error::TableDoesNotExist(_)) => {}
            version => check_version(version?.unwrap_or(VERSION))?,
        }
        Ok(database)
    }

    /// With no file, or no table yet, there is nothing to read, and a full disk is no matter.
    fn read(
        &mut self,
        work: impl FnOnce(&redb::ReadOnlyTable<&[u8], &[u8]>) -> Result<(), redb::Error>,
    ) -> Result<()> {
        if self.open.is_none() && !self.path.exists() {
            return Ok(());
        }
        let cause = cannot_read(&self.path);
        self.attempt(cause, |database| match database.begin_read()?.open_table(ROWS) {
            Err(redb::TableError::TableDoesNotExist(_)) => Ok(()),
            table => work(&table?),
        })
    }

    fn write(
        &mut self,
        work: impl FnOnce(&mut redb::Table<&[u8], &[u8]>) -> Result<(), redb::Error>,
    ) -> Result<()> {
        self.attempt(cannot_write(&self.path), |database| {
            let mut transaction = database.begin_write()?;
            // The server is never closed but killed, and must not have to repair the file each time.
            transaction.set_quick_repair(true);
            transaction.open_table(FORMAT)?.insert("version", VERSION)?;
            work(&mut transaction.open_table(ROWS)?)?;
            Ok(transaction.commit()?)
        })
    }

    fn attempt(
        &mut self,
        cause: String,
        work: impl FnOnce(&redb::Database) -> Result<(), redb::Error>,
    ) -> Result<()> {
        // redb may panic on a page that was damaged while the file was open.
        let done = catch_unwind(AssertUnwindSafe(|| -> Result<()> {
            let database = self.open.take().map_or_else(|| self.connect(), Ok)?;
            work(&database)?;
            self.open = Some(database);
            Ok(())
        }));
        match done {
            Ok(Err(error)) if !is_damage(&error) => Err(error).context(cause),
            Ok(Ok(())) => Ok(()),
            Ok(Err(_)) | Err(_) => {
                let named = |number| self.path.with_extension(format!("{number}.damaged"));
                let aside = (1u32..).map(named).find(|path| !path.exists()).unwrap_or_default();
                std::fs::rename(&self.path, &aside).context(cause)?;
                bail!(set_aside(printable(&aside.to_string_lossy())))
            }
        }
    }
}

fn is_damage(error: &Error) -> bool {
    match error.downcast_ref() {
        Some(redb::Error::Corrupted(_) | redb::Error::UpgradeRequired(_)) => true,
        Some(redb::Error::Io(error)) => {
            matches!(error.kind(), ErrorKind::InvalidData | ErrorKind::UnexpectedEof)
        }
        _ => false,
    }
}

impl Database for Redb {
    fn get(&mut self, keys: &[Vec<u8>]) -> Result<Vec<Option<Vec<u8>>>> {
        let mut values = vec![None; keys.len()];
        self.read(|table| {
            for (value, key) in values.iter_mut().zip(keys) {
                *value = table.get(&key[..])?.map(|found| found.value().to_vec());
            }
            Ok(())
        })?;
        Ok(values)
    }

    fn put(&mut self, rows: Rows, merge: Merge) -> Result<()> {
        self.write(|table| insert(table, rows, merge))
    }

    fn remove(&mut self, kind: u8) -> Result<()> {
        self.write(|table| Ok(table.retain(|key, _| key.first() != Some(&kind))?))
    }

    fn scan(&mut self, visit: &mut dyn FnMut(&[u8], &[u8])) -> Result<()> {
        self.read(|table| {
            for row in table.iter()? {
                let (key, value) = row?;
                visit(key.value(), value.value());
            }
            Ok(())
        })
    }
}

/// Keys beyond the last go in through a cursor, which fills each page once. Those of a first import
/// all do.
fn insert(
    table: &mut redb::Table<&[u8], &[u8]>,
    rows: Rows,
    merge: Merge,
) -> Result<(), redb::Error> {
    let last = table.last()?.map(|(key, _)| key.value().to_vec());
    let mut rows = rows.peekable();
    while let Some((key, value)) = rows.next_if(|row| Some(&row.0) <= last.as_ref()) {
        let old = table.get(&key[..])?.map(|old| old.value().to_vec());
        let new = old.as_ref().map(|old| merge(&value, old)).unwrap_or(value);
        if old.as_ref() != Some(&new) {
            table.insert(&key[..], &new[..])?;
        }
    }
    let mut cursor = table.upper_bound_mut(Bound::<&[u8]>::Unbounded)?;
    rows.try_for_each(|(key, value)| cursor.insert_before(&key[..], &value[..]))?;
    Ok(cursor.close()?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;
    use crate::server::Folder;
    use crate::study::kept::Files;
    use std::collections::BTreeMap;

    fn all(database: &mut dyn Database) -> Result<BTreeMap<Vec<u8>, Vec<u8>>> {
        let mut rows = BTreeMap::new();
        database.scan(&mut |key, value| _ = rows.insert(key.to_vec(), value.to_vec()))?;
        Ok(rows)
    }

    fn fill(database: &mut dyn Database, batches: usize) -> BTreeMap<Vec<u8>, Vec<u8>> {
        let (mut random, mut expected) = (Random::new(1), BTreeMap::<_, Vec<u8>>::new());
        for batch in 0..batches {
            let mut key = || vec![0, 0, 0, 0, 0, random.below(3) as u8, random.below(99) as u8];
            let rows: BTreeMap<_, _> = (0..40).map(|_| (key(), vec![batch as u8])).collect();
            for (key, value) in &rows {
                expected.entry(key.clone()).or_default().extend(value);
            }
            database.put(&mut rows.into_iter(), |new, old| [old, new].concat()).unwrap();
            let keys = [key(), key(), key()];
            assert_eq!(database.get(&keys).unwrap(), keys.map(|key| expected.get(&key).cloned()));
        }
        expected
    }

    #[test]
    fn both_databases_hold_what_a_map_would() {
        let folder = tempfile::tempdir().unwrap();
        let mut storage = Folder::open(Some(folder.path().into())).unwrap();
        let expected = fill(&mut Redb::new(storage.analysis()), 10);
        fill(&mut Files(&mut storage), 10);
        for database in
            [&mut Redb::new(storage.analysis()) as &mut dyn Database, &mut Files(&mut storage)]
        {
            database.remove(1).unwrap();
            assert_eq!(all(database).unwrap(), expected);
            database.remove(0).unwrap();
            assert!(all(database).unwrap().is_empty());
        }
    }

    #[test]
    fn a_damaged_file_is_read_rightly_or_set_aside_and_a_new_one_works() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("analysis.redb");
        let expected = fill(&mut Redb::new(path.clone()), 2);
        let (whole, mut set_aside) = (std::fs::read(&path).unwrap(), 0);
        let used = whole.chunks(4096).enumerate().filter(|page| page.1.iter().any(|&it| it != 0));
        let flip = |index: usize| [&whole[..index], &[!whole[index]], &whole[index + 1..]].concat();
        let flipped = used.take(12).map(|page| flip(page.0 * 4096 + 20));
        for bytes in flipped.chain([b"junk".to_vec(), whole[..5000].to_vec(), flip(0)]) {
            std::fs::write(&path, bytes).unwrap();
            let mut database = Redb::new(path.clone());
            match all(&mut database) {
                Ok(rows) => assert_eq!(rows, expected),
                Err(error) => {
                    set_aside += 1;
                    assert!(
                        error.to_string().contains(&format!(".{set_aside}.damaged")),
                        "{error:#}"
                    );
                    assert_eq!(fill(&mut database, 1), all(&mut database).unwrap());
                }
            }
        }
        assert!(set_aside > 3);
    }
}
