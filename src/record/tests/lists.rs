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
        "1: h8 i9 2: j10",
        "Opening: 7,7 8,8\n9,9",
        "Opening: I1\n--\nMoves: h8 i9 j10",
        "```\nh8 i9 j10\n```",
        "Chosei",
        "長星: h8 i9 j10",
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
    for title in
        ["Game: h8", "Start from here 7,7 8,8", "h8i9oopsj10", "NaN,7", "See it at x.org/#/h8i9"]
    {
        let warning = format!("line 1 is taken for a title: {title:?}");
        assert_eq!(said(&load(format!("{title}\nk11"))), [warning]);
    }
}

#[test]
fn a_fault_is_reported_with_its_place() {
    for (text, cause) in [
        ("h8 i9\nj0", "line 2, move 3: \"j0\" is not a move"),
        ("h8 9 j10", "line 1, move 2: \"9\" is not a move"),
        ("h8 t20", "line 1, move 2: t20 is off the 15x15 board (that size is only assumed)"),
        ("h8 255,255", "line 1, move 2: \"255,255\" is not a move"),
        ("h8 1-0\nh8", "line 2, move 2: a move follows the result"),
        ("a1 a2 b1 b2 c1 c2 d1 d2 e1 e2", "line 1, move 10: e2 comes after the end"),
        ("h8 h9 -- f8", "line 1, move 3: \"--\" may be a pass"),
        ("https://example.org/game/1", "line 1, move 1: the link holds no moves"),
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

#[test]
fn a_link_has_row_1_at_the_bottom() {
    for link in ["https://www.gomocalc.com/#/h8i9j8", "<https://renju-note.com/#g:h8i9j8,c:2>"] {
        assert_eq!(moves(format!("A good game\n{link} a1")), "h8 i9 j8 a1");
        assert_eq!(moves_with(link, with_rows(Rows::Top)), "h8 i7 j8");
        assert!(is_moves(link));
    }
    let (loaded, line) = try_load("a", "https://renju-note.com/#g:h8,o:i,b:a1a2", game(1)).unwrap();
    assert_eq!((loaded.record.rule, line.mover(0)), (Rule::Renju, Color::White));
    assert_eq!(line.board().occupied().count(), 3);
}

#[test]
fn an_opening_is_known_by_each_of_its_names() {
    for (rows, side, centre) in
        [(Rows::Top, 15, "h8"), (Rows::Bottom, 15, "h8"), (Rows::Top, 19, "j10")]
    {
        let notation = Notation::new(rows, Size::square(side).unwrap());
        let read = |text| notation.names(&read_opening(text, notation).unwrap()).join(" ");
        assert!(read("D4").starts_with(centre));
        assert_eq!(
            ["Kagetsu", "KAGETSU", "花月", "d4 花月"].map(read),
            [(); 4].map(|()| read("D4"))
        );
        if side == 15 {
            assert_eq!([read("I13"), read("Yūsei g7")], ["h8 i9 f6", "h8 h9 j6 g7"]);
        }
        assert_eq!(notation.names(&read_stones("D4", notation).unwrap()), ["d4"]);
    }
    let typed = Source::typed("D4", Choices::default()).chosen_game().unwrap();
    assert_eq!(said(&typed), ["D4 is read as a move: that opening is called Kagetsu"]);
}

#[test]
fn numbers_that_show_a_missing_move_are_heard() {
    for text in ["1. h8\n3. j10", "1. h8 i9 2. j10\n3. k11"] {
        assert!(said(&load(text))[0].starts_with("line 2: a move is missing"), "{text}");
    }
    for text in ["1. h8 i9 2. j10 2... k11 3. a1", "7) h8 i9 j10", "1. h8 2. i9 3. j10"] {
        assert_eq!(load(text).warnings(), [], "{text}");
    }
}

#[test]
fn a_list_keeps_its_rule_and_its_board() {
    let record = load("(;SZ[20]RU[caro];B[tt])").record;
    let (list, remarks) = export(&[&record], Format::MoveList).unwrap();
    assert_eq!((&list[..], remarks.len()), (&b"t20\n# rule: caro\n# board: 20x20\n"[..], 0));
    assert_eq!(load(list).record, record);
}
