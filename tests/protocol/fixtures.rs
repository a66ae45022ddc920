//! Replays `protocol-fixtures/`, whose README describes the format.

use crate::brain::{Brain, is_message, is_move};
use std::fs;
use std::path::Path;

#[test]
fn every_transcript_replays() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("protocol-fixtures");
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let transcripts: Vec<_> = paths.filter(|path| path.extension().unwrap() == "txt").collect();
    assert!(!transcripts.is_empty());
    // A thread each, so that one failure does not hide the others.
    std::thread::scope(|scope| {
        for path in &transcripts {
            scope.spawn(|| replay(path));
        }
    });
}

fn replay(path: &Path) {
    let mut brain = Brain::start();
    let mut ending = "\n";
    let mut is_commentary: fn(&str) -> bool = is_message;
    for (number, line) in (1..).zip(fs::read_to_string(path).unwrap().lines()) {
        let place = format!("{}:{number}", path.display());
        match line.split_once(' ').unwrap_or((line, "")) {
            ("" | "#", _) => {}
            ("!", "crlf") => ending = "\r\n",
            ("!", "cr") => ending = "\r",
            ("!", "analysis") => {
                is_commentary = |line| is_message(line) || line.starts_with("INFO ")
            }
            ("!", "close") => brain.close_input(),
            (">", text) => brain.send([unescape(text), ending.into()].concat()),
            ("<", pattern) => loop {
                let said = brain.line().unwrap_or_else(|| panic!("{place}: the engine has exited"));
                if pattern.split(" | ").any(|pattern| matches(pattern, &said)) {
                    break;
                }
                assert!(is_commentary(&said), "{place}: expected {pattern:?}, got {said:?}");
            },
            _ => panic!("{place}: not a transcript line"),
        }
    }
    brain.close_input();
    assert_eq!(brain.finish(), [""; 0], "{}: lines after the last expected", path.display());
}

fn matches(pattern: &str, line: &str) -> bool {
    if let Some(avoided) = pattern.strip_prefix("<move> except ") {
        is_move(line) && line != avoided
    } else if let Some(start) = pattern.strip_suffix("...") {
        line.starts_with(start)
    } else if pattern.starts_with("<move>") {
        line.split(' ').count() == pattern.split(' ').count() && line.split(' ').all(is_move)
    } else {
        line == pattern
    }
}

fn unescape(text: &str) -> Vec<u8> {
    let text = text.replace("<long>", &"x".repeat(70_000));
    let mut pieces = text.split("\\x");
    let mut bytes = Vec::from(pieces.next().unwrap());
    for piece in pieces {
        bytes.push(u8::from_str_radix(&piece[..2], 16).unwrap());
        bytes.extend(piece[2..].bytes());
    }
    bytes
}
