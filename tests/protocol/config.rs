//! `pentad.cfg`, beside a program in an awkward folder that is not the working directory.

use crate::brain::{Brain, PROGRAM, is_move};
use std::fs;
use std::process::Command;

const TWO_MOVES: &str = "ABOUT\nSTART 15\nTURN 1,2\nTURN 14,14\n";

/// What the engine says after `OK`, with `config` as its file.
fn converse(config: impl AsRef<[u8]>, input: &str) -> Vec<String> {
    let root = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let folder = root.path().join("piškvorky 五子棋");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("pentad.cfg"), config).unwrap();
    // A link, because a fresh copy cannot run while another test's fork still holds it open.
    let program = folder.join("pbrain-pentad.exe");
    fs::hard_link(PROGRAM, &program).unwrap();
    let mut command = Command::new(program);
    command.current_dir(root.path()).env_remove("RUST_LOG");
    let lines = Brain::spawn(command).converse(input);
    assert!(lines[0].starts_with("name=") && lines[1] == "OK", "{lines:?}");
    lines[2..].to_vec()
}

#[test]
fn it_reads_as_notepad_saves_it() {
    let configs: [&[u8]; 4] = [
        b"level = 1\n",
        b"\xEF\xBB\xBF# Easy\r\n\r\n\tLEVEL=1  ; for now\r\nBook = \"0\"",
        b"# Easy\rlevel = 1\rbook = 0\r",
        b"# Pro hr\xE1\xE8e\r\nlevel = 1\r\nbook = 0\r\n",
    ];
    for config in configs {
        // Level 1 does not search, and so has nothing to report.
        let lines = converse(config, TWO_MOVES);
        assert!(lines.len() == 2 && lines.iter().all(|line| is_move(line)), "{lines:?}");
    }
}

#[test]
fn utf_16_gets_one_message() {
    let text = "\u{feff}level = 1\r\nbook = 0\r\n";
    for (text, to_bytes) in [text, &text[3..]]
        .into_iter()
        .flat_map(|text| [u16::to_le_bytes, u16::to_be_bytes].map(|to_bytes| (text, to_bytes)))
    {
        let config: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
        let lines = converse(config, &format!("INFO level 1\n{TWO_MOVES}"));
        let expected = "MESSAGE pentad.cfg is ignored: it is not plain text: save it as UTF-8";
        assert!(lines.len() == 3 && lines[0] == expected, "{lines:?}");
    }
}

#[test]
fn info_overrides_it() {
    let lines = converse("level = 1\nmax_depth = 2", &format!("INFO level 5\n{TWO_MOVES}"));
    assert!(lines.iter().any(|line| line.starts_with("MESSAGE depth 2 ")), "{lines:?}");
}

#[test]
fn bad_lines_are_reported_with_the_first_move_and_the_rest_count() {
    let lines = converse("level = 9\nlevle = 2\nlevel\nbook = yes\nlevel = 1\n", TWO_MOVES);
    let expected = [
        "MESSAGE pentad.cfg line 1 is ignored: level 9 does not exist: use 1 to 5",
        r#"MESSAGE pentad.cfg line 2 is ignored: there is no setting "levle""#,
        r#"MESSAGE pentad.cfg line 3 is ignored: expected key = value, got "level""#,
        r#"MESSAGE pentad.cfg line 4 is ignored: expected 0 or 1, got "yes""#,
    ];
    assert_eq!(lines[..4], expected);
    assert!(lines.len() == 6 && lines[4..].iter().all(|line| is_move(line)), "{lines:?}");
}

#[test]
fn a_path_starts_from_the_programs_folder() {
    let lines = converse("level = 1\nweights = net#2.weights", TWO_MOVES);
    let path = std::path::Path::new("五子棋").join("net#2.weights");
    assert!(lines[0].contains(path.to_str().unwrap()), "{lines:?}");
}

#[test]
fn a_huge_file_is_refused_whole() {
    let lines = converse("level = 1\n".repeat(7000), &format!("INFO max_depth 1\n{TWO_MOVES}"));
    assert_eq!(lines[0], "MESSAGE pentad.cfg is ignored: the file is over the limit of 64 KiB");
}
