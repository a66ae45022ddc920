use super::*;
use crate::text::printable;
use anyhow::{Result, anyhow, ensure};
use std::fs::{self, File};
use tempfile::{NamedTempFile, tempdir};

fn file_with(bytes: &[u8]) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    file
}

#[test]
fn text_is_the_same_however_it_was_saved() {
    for saved in ["é\n\nb\n", "é\r\n\r\nb\r\n", "é\r\rb\r", "\u{feff}é\r\n\rb\n"] {
        let file = file_with(saved.as_bytes());
        assert_eq!(read_utf8(file.path(), Limit::kib(1)).unwrap(), "é\n\nb\n");
        assert_eq!(read_text(file.path(), Limit::kib(1)).unwrap(), "é\n\nb\n");
    }
    let utf16 = file_with(b"\xFF\xFEa\0\r\0");
    assert_eq!(read_text(utf16.path(), Limit::kib(1)).unwrap(), "a\n");
    let refusal = read_utf8(utf16.path(), Limit::kib(1)).unwrap_err();
    assert!(refusal.to_string().contains("save it as UTF-8"));
}

#[test]
fn a_file_may_reach_its_limit_but_not_pass_it() {
    assert_eq!(read_bytes(file_with(&[1; 1024]).path(), Limit::kib(1)).unwrap().len(), 1024);
    let refusal = read_bytes(file_with(&[1; 1025]).path(), Limit::kib(1)).unwrap_err();
    assert_eq!(refusal.to_string(), "the file is over the limit of 1 KiB");
}

#[test]
fn a_failed_write_leaves_the_old_file_and_nothing_else() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("kept");
    replace(&path, "old").unwrap();
    check_writable(&path).unwrap();
    check_writable(&folder.path().join("new")).unwrap();
    let failure = replace_with(&path, |file| {
        file.write_all(&[b'x'; 100_000])?;
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "a signal now would leave a file");
        Err(anyhow!("the disk is full"))
    });
    assert!(format!("{:#}", failure.unwrap_err()).ends_with("kept: the disk is full"));
    assert_eq!(fs::read(&path).unwrap(), b"old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert!(check_writable(&folder.path().join("missing/new")).is_err());
    assert!(check_writable(folder.path()).is_err());
}

#[cfg(unix)]
#[test]
fn a_link_is_written_through() {
    let folder = tempdir().unwrap();
    let (target, link) = (file_with(b"old"), folder.path().join("link"));
    std::os::unix::fs::symlink(&target, &link).unwrap();
    replace(&link, "new").unwrap();
    assert_eq!(fs::read(&target).unwrap(), b"new");
}

/// An entry of three bytes, whose first is one more than the sum of the others.
fn checked_triple(entry: &mut Entry<File>) -> Result<Option<()>> {
    let Some(&[check, a, b]) = entry.bytes(3)? else { return Ok(None) };
    ensure!(check == a + b + 1, "damaged");
    Ok(Some(()))
}

fn sentence(entry: &mut Entry<File>) -> Result<Option<()>> {
    let line = entry.line(100)?;
    ensure!(!line.contains(&0), "damaged");
    Ok(line.ends_with(b"\n").then_some(()))
}

fn resumed(log: &[u8], decode: fn(&mut Entry<File>) -> Result<Option<()>>) -> Result<Vec<u8>> {
    let file = file_with(log);
    let mut journal = Journal::open(file.path())?;
    let mut entries = journal.entries()?;
    while entries.next(decode)?.is_some() {}
    journal.keep(entries.whole_bytes())?;
    journal.append(b"+")?;
    drop((journal, entries));
    Ok(fs::read(&file)?)
}

#[test]
fn a_log_resumes_after_its_last_whole_entry() {
    for zeros in [0, 1, 2, 3, 20_000] {
        let padded = |log: &[u8]| [log, &vec![0; zeros]].concat();
        for log in [&[2, 1, 0][..], &[2, 1, 0, 9], &[2, 1, 0, 9, 1]] {
            assert_eq!(resumed(&padded(log), checked_triple).unwrap(), [2, 1, 0, b'+']);
        }
        for log in ["one\n", "one\ntw"] {
            assert_eq!(resumed(&padded(log.as_bytes()), sentence).unwrap(), b"one\n+");
        }
    }
}

#[test]
fn damage_before_the_end_of_a_log_is_an_error() {
    assert!(resumed(&[0, 0, 0, 2, 1, 0], checked_triple).is_err());
    assert!(resumed(&[9, 1, 1, 0, 0, 0], checked_triple).is_err());
    assert!(resumed(b"one\n\0\0two\n", sentence).is_err());
}

#[test]
fn a_log_has_one_writer() {
    let (log, lock) = (file_with(b""), file_with(b""));
    let _first = Journal::open_with_lock(log.path(), lock.path()).unwrap();
    let second = Journal::open_with_lock(log.path(), lock.path()).err().unwrap();
    assert!(second.to_string().starts_with("another run is writing"));
}

#[test]
fn printable_text_cannot_steer_a_terminal() {
    assert_eq!(printable("a\u{1b}[2J\n\u{202e}日\\"), r"a\u{1b}[2J\n\u{202e}日\");
}
