//! What would not fit in memory is refused.

use super::*;
use crate::record::draft::Draft;
use crate::text::Place;

#[test]
fn a_note_counts_against_the_limit_of_a_game() {
    let mut draft = Draft::new(Place::Line(1));
    draft.count(Tree::MAX_NODES - 8, Place::Line(1)).unwrap();
    draft.count_note(Place::Line(2)).unwrap();
    let refusal = draft.push(Move::Pass, Place::Line(3)).unwrap_err().to_string();
    assert!(refusal.starts_with("line 3: the game is over the limit of 20000000 moves"));
}

#[test]
fn every_reader_has_a_limit() {
    let rectangles = format!("(;MA{})", "[aa:ZZ]".repeat(7500));
    assert_refused("a", rectangles, "line 1: the game is over the limit");
    assert_refused("a", "pass ".repeat(100_001), "line 1, move 100001: the list is over the limit");
    let psq = format!("Piskvorky 15x15, 0:0, 0\n{}", "1,1\n".repeat(100_000));
    assert_refused("a", psq, "line 100001: the file is over the limit");
    assert_refused("a", "<database>".repeat(1001), "line 1: elements nest over 1000 deep");
}

#[test]
fn doubts_are_listed_up_to_a_limit() {
    let warnings = said(&load(format!("(;{})", ";Q[aa]\n".repeat(500))));
    assert!(warnings.len() == 101 && warnings[100].ends_with("is broken off)"));
}
