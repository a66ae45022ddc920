use super::*;

#[test]
fn move_lists_come_in_many_spellings() {
    let spellings = [
        "h8i9J10",
        "H8, I9, J10",
        "1. h8 2.i9\n3. j10 # best",
        "1. h8 i9 2. j10 1-0",
        "1) h8 2) i9?! 3) j10 *",
        "1\th8\n2\ti9\n3\tj10",
        "h8_i9_j10",
        "h8-i9-j10",
        "7,7 8,8;9,9",
        "7, 7 8, 8\n9 , 9",
        "Club final (round 3), 2019\n\n第一局\nh8 i9 j10",
        "D4 opening\nh8 i9 j10",
    ];
    for text in spellings {
        assert_eq!(moves(text), "h8 i9 j10", "{text}");
    }
    assert_eq!(moves("h8i9PASSo1"), "h8 i9 pass o1");
    assert_eq!(result("h8 i9 1/2-1/2").unwrap(), "Draw");
}

#[test]
fn a_mistyped_move_is_never_taken_for_a_title() {
    for (text, cause) in [
        ("h88\ni9", "line 1, move 1: \"h88\" is not a move"),
        ("hh8 i9 j10\nk11", "line 1, move 1: \"hh8\" is not a move"),
        ("h8 i9 oops\nk11", "line 1, move 3: \"oops\" is not a move"),
        ("Just some words", "line 1, move 1: \"Just\" is not a move"),
        ("h8\nA title\ni9", "line 2, move 2: \"A\" is not a move"),
    ] {
        assert_refused("list", text, cause);
    }
    assert_eq!(load("Game: h8\ni9").warnings, ["line 1 is taken for a title: \"Game: h8\""]);
}

#[test]
fn a_fault_is_reported_with_its_place() {
    for (text, cause) in [
        ("h8 i9\nj0", "line 2, move 3: \"j0\" is not a move"),
        ("h8 9 j10", "line 1, move 2: \"9\" is not a move"),
        ("h8 t20", "line 1, move 2: t20 is off the 15x15 board (--size"),
        ("h8 255,255", "line 1, move 2: \"255,255\" is not a move"),
        ("h8 1-0\nh8", "line 2, move 2: a move follows the result"),
        ("a1 a2 b1 b2 c1 c2 d1 d2 e1 e2", "line 1, move 10: e2 comes after the end"),
        (" \n", "the file is empty"),
    ] {
        assert_refused("list", text, cause);
    }
}

#[test]
fn rows_from_the_bottom_rename_the_same_picture() {
    let (loaded, line) = try_load("list", "a1 b3 0,0", with_rows(Rows::Bottom)).unwrap();
    assert_eq!(names(&line), "a1 b3 a15");
    assert_eq!(moves(loaded.record.to_sgf()), "a15 b13 a1");

    let list = export(&[&loaded.record], Format::MoveList).unwrap().0;
    assert_eq!(moves(&list), "a1 b3 a15");
    assert_eq!(moves_with(&list, with_rows(Rows::Top)), "a15 b13 a1");
}
