//! The entries of a database, side by side in one vector.

use super::entry::Entry;

/// Keys, as [`Layout::write_key`](super::Layout::write_key) makes them, and their entries.
#[derive(Default)]
pub struct Table {
    bytes: Vec<u8>,
    rows: Vec<Row>,
}

#[derive(Clone, Copy)]
struct Row {
    /// The start of the key, which settles most comparisons without a look at the bytes.
    prefix: [u64; 2],
    start: usize,
    key_length: u32,
    entry_length: u32,
}

impl Row {
    fn key<'a>(&self, bytes: &'a [u8]) -> &'a [u8] {
        &bytes[self.start..][..self.key_length as usize]
    }

    fn entry<'a>(&self, bytes: &'a [u8]) -> &'a [u8] {
        &bytes[self.start + self.key_length as usize..][..self.entry_length as usize]
    }
}

impl Table {
    pub fn count(&self) -> usize {
        self.rows.len()
    }

    pub fn add(&mut self, key: &[u8], entry: &Entry) {
        let row = self.store(key, entry);
        self.rows.push(row);
    }

    /// Puts the keys in order. The entries of one key are merged, the one added first leading.
    pub fn sort(&mut self) {
        let mut rows = std::mem::take(&mut self.rows);
        let bytes = &self.bytes;
        rows.sort_unstable_by(|a, b| {
            let rest = || (a.key(bytes), a.start).cmp(&(b.key(bytes), b.start));
            a.prefix.cmp(&b.prefix).then_with(rest)
        });
        rows.dedup_by(|later, first| {
            let bytes = &self.bytes;
            let is_same = later.prefix == first.prefix && later.key(bytes) == first.key(bytes);
            if is_same && later.entry(bytes) != first.entry(bytes) {
                let (key, mut entry) = (first.key(bytes).to_vec(), Entry::new(first.entry(bytes)));
                entry.merge(Entry::new(later.entry(bytes)));
                *first = self.store(&key, &entry);
            }
            is_same
        });
        self.rows = rows;
    }

    /// A key, and its entry as [`Entry::write`] leaves it.
    pub fn row(&self, index: usize) -> (&[u8], &[u8]) {
        (self.rows[index].key(&self.bytes), self.rows[index].entry(&self.bytes))
    }

    pub fn rows(&self) -> impl Iterator<Item = (&[u8], &[u8])> {
        (0..self.count()).map(|index| self.row(index))
    }

    fn store(&mut self, key: &[u8], entry: &Entry) -> Row {
        let (start, mut prefix) = (self.bytes.len(), [0; 16]);
        prefix.iter_mut().zip(key).for_each(|(own, &byte)| *own = byte);
        let prefix = u128::from_be_bytes(prefix);
        self.bytes.extend_from_slice(key);
        entry.write(&mut self.bytes);
        Row {
            prefix: [(prefix >> 64) as u64, prefix as u64],
            start,
            key_length: key.len() as u32,
            entry_length: (self.bytes.len() - start - key.len()) as u32,
        }
    }
}
