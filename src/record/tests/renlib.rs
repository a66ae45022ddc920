use super::*;

pub fn library(nodes: &[u8]) -> Vec<u8> {
    [b"\xFFRenLib\xFF\x03\x04", &[0xFF; 10][..], nodes].concat()
}

/// h8, commented; then h9 labelled A, or a pass and a1; and o15 labelled B without being a move.
pub fn two_lines() -> Vec<u8> {
    library(b"\0\0\x78\x08Top\x08more\0\0\x68\xC1\0\x01A\0\0\x80\xE1\x40\x0F\x43\0\x01B\0")
}

#[test]
fn a_library_keeps_its_picture_and_its_names() {
    let record = load(two_lines()).record;
    assert_eq!((record.rule, record.rule_source), (Rule::Renju, RuleSource::Default));
    assert_eq!([1, 2].map(|line| moves_with(two_lines(), game(line))), ["h8 h9", "h8 pass a1"]);
    assert_eq!(moves_with(two_lines(), with_rows(Rows::Top)), "h8 h7");
    let tree = ";B[hh]C[Top\nmore]LB[hg:A][oa:B]\n(;W[hg])\n(;W[]\n;B[ao])\n)\n";
    assert!(record.to_sgf().ends_with(tree), "{}", record.to_sgf());
    assert_eq!(export(&[&record], Format::RenLib).unwrap(), (two_lines(), Vec::new()));
}

#[test]
fn older_libraries_lack_a_root_or_a_header() {
    assert_eq!(moves(library(b"\x78\0\x68\x40\n")), "h8 h9");
    let (loaded, line) =
        try_load("old.lib", b"\x78\x20ol\xE4\0\x68\x40", Choices::default()).unwrap();
    assert_eq!(names(&line), "h8 h9");
    assert!(loaded.record.to_sgf().contains("B[hh]C[old]"));
}

#[test]
fn comments_are_in_the_code_page_that_the_user_names() {
    let bytes = library(b"\x78\x48\xB0\xD7\0\0");
    assert!(garbled(&load(&bytes)).is_some_and(|garbled| !garbled.is_chosen));
    let record = try_load("game", &bytes, in_encoding("gbk")).unwrap().0.record;
    assert!(record.to_sgf().contains("C[白]"));

    let mut written = Vec::new();
    let mut file = Export::new(&mut written, Format::RenLib, encoding_called("gbk"));
    file.add(&record).unwrap();
    assert!(file.finish().unwrap().is_empty() && written.ends_with(b"\x78\x48\xB0\xD7\0\0"));
}

#[test]
fn games_merge_into_one_library() {
    let games = ["h8 h9 i9", "h8 i9", "h8 h9 i9 a1"].map(|moves| load(moves).record);
    let merged = export(&games.each_ref(), Format::RenLib).unwrap().0;
    let line = |number| moves_with(&merged, Choices { rows: Some(Rows::Top), ..game(number) });
    assert_eq!([line(1), line(2)], ["h8 h9 i9 a1", "h8 i9"]);
    assert_eq!(load(&merged).record.tree.leaves().count(), 2);
}

#[test]
fn a_library_cut_anywhere_is_never_taken_for_whole() {
    let whole = two_lines();
    for end in 0..whole.len() {
        let cut = try_load("cut.lib", &whole[..end], Choices::default());
        assert!(cut.is_err() || said(&cut.unwrap().0)[0].contains("cut off"), "{end}");
    }
}

#[test]
fn a_pos_file_is_known_by_its_name() {
    let bytes = b"\x04\x70\x61\xF0\xD2";
    let (loaded, line) = try_load("GAME.POS", bytes, Choices::default()).unwrap();
    assert_eq!(names(&line), "h8 h9 pass a1");
    assert_eq!(export(&[&loaded.record], Format::Pos).unwrap().0, bytes);
}

#[test]
fn a_fault_is_reported_with_its_place() {
    assert_refused("a.lib", library(b"\x78\0\x70\x40"), "byte 22: 0x70 is not a point");
    assert_refused("a.lib", library(b"\x78\0\x78\x40"), "byte 22, move 2: h8 is already occupied");
    assert_refused("a.lib", library(b"\x78\xC0\x68\x80"), "byte 24: the file is cut off");
    assert_refused("a.lib", library(b"\x78\x40\x68\x40"), "byte 22: the tree has ended");
    assert_refused("a.lib", "!<arch>\n", "byte 0: not a RenLib library");
    assert_refused("a.pos", b"\x03\x70\x61", "byte 3: the file is cut off after 2 of its 3 moves");
    assert_refused("a.pos", b"\x02\x70\xE1", "byte 2, move 2: 225 is off the 15x15 board");
}

#[test]
fn an_extracted_branch_still_announces_the_siblings_that_it_left() {
    assert_eq!(moves(library(b"\x78\0\x68\x80\x69\x40")), "h8 h9 i9");
    let forked = library(b"\x78\x80\x68\x80\x69\xC0\x6A\x40");
    assert_eq!(moves_with(forked, game(2)), "h8 h9 j9");
}

#[test]
fn a_library_is_written_back_as_it_was() {
    for nodes in [&b"\0\0\x78\x04\x68\x40"[..], b"\0\0\x78\x48\x08No headline\0\0"] {
        let written = export(&[&load(library(nodes)).record], Format::RenLib).unwrap();
        assert_eq!(written, (library(nodes), Vec::new()));
    }
    assert!(said(&load(library(b"\x78\x41\x01\0")))[0].starts_with("byte 20: the move has flags"));
}

#[test]
fn merged_lines_share_the_label_of_a_point() {
    let games = ["A", "B", "A"].map(|label| load(format!("(;B[hh]LB[ii:{label}])")).record);
    let merged = export(&games.each_ref(), Format::RenLib).unwrap().0;
    assert!(load(merged).record.to_sgf().contains("LB[ii:A/B]"));
}

#[test]
fn one_bad_byte_in_the_chosen_code_page_asks_for_no_other() {
    let bytes = library(b"\x78\x48\xB0\xD7\xB0\0");
    let loaded = try_load("a", bytes, in_encoding("gbk")).unwrap().0;
    assert!(garbled(&loaded).unwrap().is_chosen);
    assert_eq!(said(&loaded), ["byte 22: some text is not in GBK, and its letters are lost"]);
}
