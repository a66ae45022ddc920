//! Kept analysis in the files of a [`Storage`]. That is for a browser, whose storage is itself a
//! database, and commits all that one request writes at once.
//!
//! A file has the rows whose keys start alike, and so the positions of one rule, size and number of
//! stones. All that follows one position is then in the same file.

use super::database::{Database, Merge, Rows, VERSION, check_version, set_aside};
use super::keys::GROUP_BYTES;
use crate::study::document::Storage;
use anyhow::{Result, bail};

const PREFIX: &str = "kept-";
const MAGIC: &[u8] = b"PENTADKA";

pub struct Files<'a>(pub &'a mut dyn Storage);

impl Files<'_> {
    fn names(&self, start: &str) -> Vec<String> {
        let mut names: Vec<_> = self.0.list().into_iter().map(|file| file.0).collect();
        names
            .retain(|name| name.starts_with(start) && name.len() == PREFIX.len() + 2 * GROUP_BYTES);
        names.sort_unstable();
        names
    }

    /// The rows of a file, which has none if it is missing.
    fn read(&mut self, name: &str) -> Result<Vec<u8>> {
        let Some(mut bytes) = self.0.read(name)? else { return Ok(Vec::new()) };
        if let Some([version, rest @ ..]) = bytes.strip_prefix(MAGIC)
            && let Some((checksum, rows)) = rest.split_first_chunk()
            && u64::from_le_bytes(*checksum) == crate::checksum(rows)
        {
            check_version(*version)?;
            return Ok(bytes.split_off(bytes.len() - rows.len()));
        }
        let aside = format!("{name}.damaged");
        self.0.write(&aside, &bytes)?;
        self.0.remove(name)?;
        bail!(set_aside(self.0.describe(&aside)))
    }
}

impl Database for Files<'_> {
    fn get(&mut self, keys: &[Vec<u8>]) -> Result<Vec<Option<Vec<u8>>>> {
        let mut values = Vec::new();
        for keys in keys.chunk_by(|a, b| a[..GROUP_BYTES] == b[..GROUP_BYTES]) {
            let bytes = self.read(&name_for(&keys[0]))?;
            let rows: Vec<_> = rows_of(&bytes).collect();
            let find = |key: &Vec<u8>| rows.binary_search_by_key(&&key[..], |row| row.0).ok();
            values.extend(keys.iter().map(|key| find(key).map(|index| rows[index].1.to_vec())));
        }
        Ok(values)
    }

    fn put(&mut self, rows: Rows, merge: Merge) -> Result<()> {
        let mut rows = rows.peekable();
        while let Some(group) = rows.peek().map(|row| row.0[..GROUP_BYTES].to_vec()) {
            let (name, mut bytes) = (name_for(&group), Vec::new());
            let earlier = self.read(&name)?;
            let mut earlier = rows_of(&earlier).peekable();
            while let Some((key, value)) = rows.next_if(|row| row.0.starts_with(&group)) {
                while let Some(row) = earlier.next_if(|row| row.0 < &key[..]) {
                    push_row(&mut bytes, row);
                }
                let merged = earlier.next_if(|row| row.0 == key).map(|row| merge(&value, row.1));
                push_row(&mut bytes, (&key, &merged.unwrap_or(value)));
            }
            earlier.for_each(|row| push_row(&mut bytes, row));
            let checksum = crate::checksum(&bytes).to_le_bytes();
            self.0.write(&name, &[MAGIC, &[VERSION], &checksum, &bytes].concat())?;
        }
        Ok(())
    }

    fn remove(&mut self, kind: u8) -> Result<()> {
        self.names(&format!("{PREFIX}{kind:02x}")).iter().try_for_each(|name| self.0.remove(name))
    }

    fn scan(&mut self, visit: &mut dyn FnMut(&[u8], &[u8])) -> Result<()> {
        for name in self.names(PREFIX) {
            rows_of(&self.read(&name)?).for_each(|(key, value)| visit(key, value));
        }
        Ok(())
    }
}

fn name_for(key: &[u8]) -> String {
    key[..GROUP_BYTES].iter().fold(PREFIX.to_owned(), |name, byte| format!("{name}{byte:02x}"))
}

fn push_row(bytes: &mut Vec<u8>, (key, value): (&[u8], &[u8])) {
    for field in [key, value] {
        bytes.extend((field.len() as u32).to_le_bytes());
        bytes.extend_from_slice(field);
    }
}

fn rows_of(mut bytes: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    let mut field = move || {
        let (length, rest) = bytes.split_first_chunk()?;
        let field;
        (field, bytes) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        Some(field)
    };
    std::iter::from_fn(move || Some((field()?, field()?)))
}
