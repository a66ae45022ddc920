//! The readers and writers, on files of our own making.

mod accounting;
mod collections;
mod databases;
mod foreign;
mod limits;
mod lists;
mod properties;
mod psq;
mod renlib;
mod sgf;
mod yixin;

use super::*;
use anyhow::Result;
use std::path::Path;

fn open(name: &str, bytes: impl AsRef<[u8]>, choices: Choices) -> Result<Source> {
    Source::from_bytes(bytes.as_ref().to_vec(), Path::new(name), choices)
}

/// The chosen game, with every variation checked and its main line played out.
fn try_load(name: &str, bytes: impl AsRef<[u8]>, choices: Choices) -> Result<(Loaded, Variation)> {
    let mut loaded = open(name, bytes, choices)?.chosen_game()?;
    let line = loaded.referee()?;
    loaded.check_tree()?;
    Ok((loaded, line))
}

fn load(bytes: impl AsRef<[u8]>) -> Loaded {
    try_load("game", bytes, Choices::default()).unwrap().0
}

/// The game's warnings, as they print.
fn said(loaded: &Loaded) -> Vec<String> {
    loaded.warnings().iter().map(Warning::to_string).collect()
}

fn garbled(loaded: &Loaded) -> Option<Garbled> {
    loaded.warnings().iter().find_map(|warning| match *warning {
        Warning::Garbled(garbled) => Some(garbled),
        _ => None,
    })
}

fn variation(number: usize) -> Choices {
    Choices { variation: Some(number), ..Choices::default() }
}

fn names(line: &Variation) -> String {
    line.notation().names(line.moves()).join(" ")
}

fn moves(bytes: impl AsRef<[u8]>) -> String {
    moves_with(bytes, Choices::default())
}

fn moves_with(bytes: impl AsRef<[u8]>, choices: Choices) -> String {
    names(&try_load("game", bytes, choices).unwrap().1)
}

fn result(bytes: impl AsRef<[u8]>) -> Option<String> {
    load(bytes).record.verdict.map(|verdict| verdict.to_string())
}

#[track_caller]
fn assert_refused(name: &str, bytes: impl AsRef<[u8]>, cause: &str) {
    let error = format!("{:#}", try_load(name, bytes, Choices::default()).unwrap_err());
    assert!(error.starts_with(&format!("cannot read {name}: {cause}")), "{error}");
}

/// The file, and what it is said not to hold.
fn export(records: &[&Record], format: Format) -> Result<(Vec<u8>, Vec<String>)> {
    let mut bytes = Vec::new();
    let mut file = Export::new(&mut bytes, format, None);
    records.iter().try_for_each(|record| file.add(record))?;
    let remarks = file.finish()?.iter().map(ToString::to_string).collect();
    Ok((bytes, remarks))
}

fn in_encoding(name: &str) -> Choices {
    Choices { encoding: encoding_called(name), ..Choices::default() }
}

fn game(number: usize) -> Choices {
    Choices { game: Some(number), ..Choices::default() }
}

fn with_rows(rows: Rows) -> Choices {
    Choices { rows: Some(rows), ..Choices::default() }
}

#[test]
fn the_way_a_file_was_saved_changes_nothing() {
    let sgf = load(psq::JUDGED).record.to_sgf();
    let list = "h8 i7 # a note\nk7 j8\nl12\n";
    for text in
        [psq::JUDGED, &sgf, list, databases::SAV, databases::REC, databases::RIF, databases::PLAYOK]
    {
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let variants = [
            text.replace('\n', "\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            format!("\u{feff}\n{}", text.replace('\n', " \n\n")).into_bytes(),
            text.trim_end().into(),
            utf16,
        ];
        for variant in variants {
            assert_eq!(load(variant).record, load(text).record, "{text}");
        }
    }
}

#[test]
fn a_format_says_what_it_cannot_hold() {
    let record = load("(;RU[caro]PB[Ann]DT[2020];B[hh]C[good](;W[ii]LB[aa:A])(;W[gg]))").record;
    let remarks = |format| export(&[&record], format).unwrap().1.join("; ");
    assert_eq!(remarks(Format::Sgf), "");
    assert!(remarks(Format::RenLib).starts_with(".lib cannot hold the players' names, the rule, "));
    assert!(remarks(Format::Psq).starts_with(".psq cannot hold variations, comments, labels, det"));
    assert!(export(&[&load("h8 i9").record], Format::Pos).unwrap().1.is_empty());

    let refusal = |text, format| export(&[&load(text).record], format).unwrap_err().to_string();
    assert_eq!(refusal("(;SZ[19])", Format::Pos), ".pos cannot hold a 19x19 board, only 15x15");
    assert!(refusal("(;AB[aa][bb])", Format::Psq).starts_with(".psq cannot hold set-up stones"));
}

#[test]
fn set_up_stones_become_moves_where_a_format_has_none() {
    let puzzle = load("(;AB[aa][bb][cc]AW[dd]PL[B];B[ee];AE[aa];W[ff])").record;
    let (list, remarks) = export(&[&puzzle], Format::MoveList).unwrap();
    assert_eq!(list, b"a1 d4 b2 pass c3 pass e5\n");
    assert!(remarks[0].contains("set-up stones") && remarks[1].contains("removal of a stone"));
}

#[test]
fn a_main_line_that_ends_without_a_move_is_not_continued_by_a_variation() {
    for text in ["(;B[hh](;C[resigns])(;W[gg]))", "(;B[hh](;AE[hh];W[aa])(;W[gg]))"] {
        assert_eq!(export(&[&load(text).record], Format::MoveList).unwrap().0, b"h8\n");
        assert_eq!(moves(load(text).record.to_psq()), "h8");
    }
}

#[test]
fn a_code_page_has_several_names() {
    for (names, known) in [
        (["cp932", "Shift-JIS", "MS932"], "Shift_JIS"),
        (["cp936", "gb2312", "936"], "GBK"),
        (["CP950", "big5", "windows-950"], "Big5"),
        (["cp949", "euc-kr", "949"], "EUC-KR"),
        (["cp1251", "windows-1251", "1251"], "windows-1251"),
    ] {
        assert_eq!(names.map(|name| encoding_called(name).unwrap().name()), [known; 3]);
    }
    assert_eq!(encoding_called("cp1"), None);
}
