//! Files that hold no game. Saying what they are helps more than quoting them would.

use super::sgf;
use crate::message::{Message, message};
use anyhow::{Result, bail, ensure};

/// How much of a file's start tells what it is.
const HEAD_BYTES: usize = 512;

pub fn refuse_known_kinds(bytes: &[u8]) -> Result<()> {
    let is_zeroed = bytes.len() > 1 && bytes.iter().all(|&byte| byte == 0);
    ensure!(
        !is_zeroed,
        message!("file-zeros", "it holds only zeros, as after a crash or a failed download")
    );
    if let Some(kind) = other_kind(bytes) {
        bail!(kind);
    }
    refuse_web_page(bytes)
}

/// What the file is, by how it starts.
fn other_kind(bytes: &[u8]) -> Option<Message> {
    let starts = |marks: &[&[u8]]| marks.iter().any(|mark| bytes.starts_with(mark));
    Some(if starts(&[b"PK\x03\x04"]) {
        message!(
            "file-zip",
            "it is a ZIP archive or an office document: open the game file inside it"
        )
    } else if starts(&[b"Rar!\x1A", b"7z\xBC\xAF"]) {
        message!("file-archive", "it is an archive: unpack it, and open the game file inside")
    } else if starts(&[b"\x89PNG", b"\xFF\xD8\xFF", b"GIF8", b"%PDF-"]) {
        message!("file-picture", "it is a picture or a PDF, not a game file")
    } else if starts(&[b"SQLite format"]) {
        message!("file-sqlite", "it is a database of SQLite, not of Yixin or Rapfi")
    } else {
        return None;
    })
}

pub fn refuse_other_text(text: &str) -> Result<()> {
    refuse_web_page(text.as_bytes())?;
    // A crash may have zeroed the end of a real file, which its reader will say.
    let head = text[..text.floor_char_boundary(HEAD_BYTES)].trim_end_matches('\0');
    let is_binary = |&byte: &u8| byte < b' ' && !byte.is_ascii_whitespace();
    let binary = head.bytes().filter(is_binary).count();
    let is_text = binary <= (head.len() / 32).max(2) || sgf::opens_game(head.as_bytes());
    ensure!(
        is_text,
        message!("file-unknown", "it is not text, and no kind of game file that Pentad knows")
    );
    Ok(())
}

/// A page that shows a game's SGF is as good as that game.
fn refuse_web_page(bytes: &[u8]) -> Result<()> {
    let head = bytes[..bytes.len().min(HEAD_BYTES)].trim_ascii_start().to_ascii_lowercase();
    let has = |mark: &[u8]| head.windows(mark.len()).any(|window| window == mark);
    let marks: [&[u8]; 4] = [b"<!doctype html", b"<html", b"<head>", b"<body"];
    let is_page = head.starts_with(b"<") && marks.into_iter().any(has);
    ensure!(
        !is_page || (!head.starts_with(b"<?") && sgf::first_tree_is_game(bytes)),
        message!(
            "file-web-page",
            "it is a web page, not a game file: download the game itself, or paste its moves"
        )
    );
    Ok(())
}
