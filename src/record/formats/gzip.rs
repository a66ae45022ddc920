//! gzip, in which renju.net serves its database.

use crate::text::Place;
use anyhow::{Context, Result, ensure};
use flate2::bufread::MultiGzDecoder;
use std::io::Read;
use std::path::Path;

const MAGIC: &[u8] = b"\x1F\x8B\x08";

/// What a packed file holds, and that file's own name. Any other file is returned as it is.
pub fn unpack(bytes: Vec<u8>, name: &Path, limit_mib: u64) -> Result<(Vec<u8>, &Path)> {
    if !bytes.starts_with(MAGIC) {
        return Ok((bytes, name));
    }
    let (mut unread, mut unpacked, limit) = (&bytes[..], Vec::new(), limit_mib << 20);
    let read = MultiGzDecoder::new(&mut unread).take(limit + 1).read_to_end(&mut unpacked);
    let place = Place::Byte((bytes.len() - unread.len()) as u64);
    read.ok().with_context(|| format!("{place}: the gzip file is damaged or cut off"))?;
    let fits = unpacked.len() as u64 <= limit;
    ensure!(fits, "unpacked, the file is over the limit of {limit_mib} MiB");
    let is_marked = name.extension().is_some_and(|end| end.eq_ignore_ascii_case("gz"));
    Ok((unpacked, name.file_stem().filter(|_| is_marked).map_or(name, Path::new)))
}
