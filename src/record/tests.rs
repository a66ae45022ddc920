use super::*;
use crate::game::{Rule, Size, format_moves, parse_moves};

const JUDGED: &str = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\n11,7,0\n10,8,20240\n12,12,0\n\
                      ONE.zip\nTWO.zip\n-1\n1,Renju\n";

fn load(bytes: impl AsRef<[u8]>) -> Loaded {
    Loaded::from_bytes(bytes.as_ref(), Choices::default()).unwrap()
}

fn moves(bytes: impl AsRef<[u8]>) -> String {
    format_moves(load(bytes).record.game.moves(), " ")
}

fn error(bytes: impl AsRef<[u8]>) -> String {
    format!("{:#}", Loaded::from_bytes(bytes.as_ref(), Choices::default()).unwrap_err())
}

#[test]
fn a_gomocup_game_names_its_league_players_and_opening() {
    let Loaded { record, rule_source, warnings } = load(JUDGED);
    assert_eq!(format_moves(record.game.moves(), " "), "h8 i7 k7 j8 l12");
    assert_eq!((record.game.rule(), rule_source), (Rule::Renju, RuleSource::File));
    assert_eq!(record.players, ["ONE.zip", "TWO.zip"]);
    assert_eq!((record.opening, record.times[3].as_millis()), (3, 20240));
    assert!(warnings.is_empty());
}

#[test]
fn every_league_has_its_rule() {
    let leagues = [
        ("Fastgame", Rule::Freestyle),
        ("Freestyle15_2", Rule::Freestyle),
        ("STANDARD1", Rule::Standard),
        ("Caro", Rule::Caro),
    ];
    for (league, rule) in leagues {
        let loaded = load(JUDGED.replace("Renju", league));
        assert_eq!((loaded.record.game.rule(), loaded.rule_source), (rule, RuleSource::File));
    }
    assert_eq!(load(JUDGED.replace("Renju", "Friendly")).rule_source, RuleSource::Default);
}

#[test]
fn piskvork_lists_names_by_slot_or_not_at_all() {
    let record =
        load("Piskvorky 20x12, 1:1, 1\r\n20,12,5\r\nwhite.exe\r\nblack.exe\r\n15\r\n").record;
    assert_eq!(record.players, ["black.exe", "white.exe"]);
    assert_eq!(record.game.size(), Size::new(20, 12).unwrap());
    assert_eq!(moves("Piskvorky 20x20, 0:1, 0\n1,2,5\n0"), "a2");
}

#[test]
fn the_way_a_file_was_saved_changes_nothing() {
    let clean = load(JUDGED).record;
    for text in [JUDGED.to_owned(), clean.to_sgf(), "h8 i7\nk7 j8\nl12\n".to_owned()] {
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let variants = [
            text.replace('\n', "\r\n").into_bytes(),
            format!("\u{feff}\n{}", text.replace('\n', " \n\n")).into_bytes(),
            text.trim_end().into(),
            text.bytes().map(|byte| if byte == b'O' { 0xC8 } else { byte }).collect(),
            utf16,
        ];
        for variant in variants {
            assert_eq!(load(variant).record.game, load(&text).record.game);
        }
    }
    assert_eq!(load(JUDGED.to_uppercase()).record.game, clean.game);
}

#[test]
fn what_is_written_reads_back() {
    for rule in Rule::ALL {
        let moves = parse_moves("h8 af20 i8 a2 j8 a3 k8 a4 l8").unwrap();
        let mut record =
            Record::new(Game::from_moves(rule, Size::new(32, 20).unwrap(), &moves).unwrap());
        record.players = ["a]b\\".to_owned(), "5 in a row (;B[aa])".to_owned()];
        record.opening = 2;
        record.times = [0, 0, 1, 2, 3, 4, 5, 6, 70_000].map(Duration::from_millis).to_vec();
        assert_eq!(load(record.to_psq()).record, record);
        assert_eq!(load(record.to_sgf()).record, record);
    }
}

#[test]
fn a_name_cannot_add_a_move() {
    let mut record = load(JUDGED).record;
    record.players = ["1,1".to_owned(), "x\n2,2,0".to_owned()];
    assert_eq!(load(record.to_psq()).record.game, record.game);
}

#[test]
fn a_file_cut_anywhere_is_never_taken_for_whole() {
    let status = JUDGED.find("-1").unwrap();
    for end in 1..=status {
        let cut = Loaded::from_bytes(&JUDGED.as_bytes()[..end], Choices::default());
        assert!(cut.is_err() || !cut.unwrap().warnings.is_empty(), "{:?}", &JUDGED[..end]);
    }
    let sgf = load(JUDGED).record.to_sgf();
    for end in 2..sgf.trim_end().len() {
        assert!(error(&sgf[..end]).contains("cut off"), "{:?}", &sgf[..end]);
    }
}

#[test]
fn a_fault_is_reported_with_its_place() {
    let faults = [
        (JUDGED.replace("11,7", "9,7"), "line 4, move 3: i7 is already occupied"),
        (JUDGED.replace("11,7", "0,7"), "line 4, move 3: \"0,7,0\" is off the 15x15 board"),
        (JUDGED.replace("11,7", "ll,7"), "line 4: \"ll,7,0\" is not a move"),
        (JUDGED.replace("11,7,0", "11"), "line 4: \"11\" is not a move"),
        (JUDGED.replace("12,12", "12,x"), "line 6: \"12,x,0\" is not a move"),
        (JUDGED.replace("15x15", "99x99"), "line 1: unsupported board size 99x99"),
        (
            JUDGED.split_inclusive("12,1").take(1).collect(),
            "line 6: the file is cut off at \"12,1\"",
        ),
        ("(;B[hh]\n;W[hh])".into(), "line 2, move 2: h8 is already occupied"),
        ("(;B[hh];W[]\n;B[ii])".into(), "line 2: move 2: Black plays i9 out of turn"),
        ("(;\nB[h8])".into(), "line 2: \"h8\" is not an SGF point"),
        ("(;AB[aa][bb])".into(), "alternating moves cannot lead to 2 black and 0 white"),
        ("h8 i9\nj0".into(), "line 2, move 3: \"j0\" is not a move"),
        ("h8 t20".into(), "line 1, move 2: t20 is off the 15x15 board (--size"),
        ("h8 255,255".into(), "line 1, move 2: \"255,255\" is not a move"),
        ("a1 a2 b1 b2 c1 c2 d1 d2 e1 e2".into(), "line 1, move 10: e2 comes after the end"),
        (" \n".into(), "the file is empty"),
    ];
    for (text, expected) in faults {
        assert!(error(&text).starts_with(expected), "{}", error(&text));
    }
}

#[test]
fn sgf_is_read_along_its_main_line() {
    let text = "From a friend (enjoy)\n(;GM[4]RE[W+R]C[a \\] (;B[aa\\]) \\\\];B[hh]\n\
                (;W[ii]LB[aa:1][bb:2](;B[jj];W[tt])(;B[kk]))(;W[gg];B[ff]))";
    assert_eq!(moves(text), "h8 i9 j10");
    assert_eq!(load(text).record.verdict.unwrap().to_string(), "White wins: resignation");
    assert_eq!(moves("(;AW[bb]AB[aa][cc]PL[W];W[dd])"), "a1 b2 c3 d4");
}

#[test]
fn sgf_is_decoded_as_it_declares() {
    // In Shift-JIS, this character's second byte is a backslash.
    let loaded = load(b"(;CA[Shift_JIS]PB[\x95\\];B[hh])");
    assert_eq!((loaded.record.players[0].as_str(), loaded.record.game.moves().len()), ("表", 1));
}

#[test]
fn one_game_is_chosen_from_a_collection() {
    let text = b"(;B[aa])\n(;B[bb])\n";
    let game =
        |number| Loaded::from_bytes(text, Choices { game: Some(number), ..Choices::default() });
    assert_eq!((moves(text).as_str(), load(text).warnings.len()), ("a1", 1));
    assert_eq!(format_moves(game(2).unwrap().record.game.moves(), " "), "b2");
    assert_eq!(game(3).unwrap_err().to_string(), "there is no game 3: the file holds 2");
}

#[test]
fn nesting_is_limited() {
    let nested = |depth| format!("{}B[hh]{}", "(;".repeat(depth), ")".repeat(depth));
    assert_eq!(moves(nested(1000)), "h8");
    assert_eq!(error(nested(1001)), "line 1: variations nest over 1000 deep");
}

#[test]
fn move_lists_come_in_many_spellings() {
    for text in ["h8i9J10", "H8, I9, J10", "1. h8 2.i9\n3. j10 # best", "7,7 8,8;9,9"] {
        assert_eq!(moves(text), "h8 i9 j10");
    }
}
