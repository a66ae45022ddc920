use super::*;
use crate::game::parse_moves;

/// Three opening stones, so White is the first to choose a move, and Black made the last.
pub const JUDGED: &str = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\n11,7,0\n10,8,20240\n12,12,7\n\
                          ONE.zip\nTWO.zip\n-1\n2,Renju\n";

#[test]
fn a_gomocup_game_names_its_league_players_and_opening() {
    let (record, warnings) = (load(JUDGED).record, said(&load(JUDGED)));
    assert_eq!(moves(JUDGED), "h8 i7 k7 j8 l12");
    assert_eq!((record.rule, record.rule_source), (Rule::Renju, RuleSource::File));
    assert_eq!(record.players, ["ONE.zip", "TWO.zip"]);
    let fourth = record.tree.main_moves().nth(3).unwrap().0;
    assert_eq!(record.tree.notes(fourth).time, Some(Duration::from_millis(20240)));
    assert_eq!((record.opening.length, warnings.len()), (3, 0));
    assert_eq!(moves(JUDGED.to_uppercase()), moves(JUDGED));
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
        let record = load(JUDGED.replace("Renju", league)).record;
        assert_eq!((record.rule, record.rule_source), (rule, RuleSource::File));
    }
    assert_eq!(load(JUDGED.replace("Renju", "Friendly")).record.rule_source, RuleSource::Default);
}

#[test]
fn a_game_lost_off_the_board_has_the_result_of_its_last_line() {
    assert_eq!(result(JUDGED).unwrap(), "Black wins");
    assert_eq!(result(JUDGED.replace("2,Renju", "1,Renju")).unwrap(), "White wins");
    assert_eq!(result(JUDGED.replace("2,Renju", "0,Renju")).unwrap(), "Draw");
    let occupied = JUDGED.replace("ONE.zip", "8,8,5\nONE.zip");
    assert_eq!(result(&occupied).unwrap(), "Black wins: illegal move");
    assert_eq!(moves(&occupied), moves(JUDGED));
    assert_eq!(result(JUDGED.replace("-1\n2,Renju", "15")).unwrap(), "Black wins: time");

    let instant_reply = JUDGED.replace("20240", "0");
    let named = try_load("3_10_12_1.psq", instant_reply, Choices::default()).unwrap().0;
    assert_eq!(named.record.verdict.unwrap().winner, Some(Color::Black));
}

#[test]
fn piskvork_lists_names_by_slot_or_not_at_all() {
    let record = load("Piskvorky 20x12, 1:0, 1\r\n20,12,5\r\nwhite.exe\r\nhomo-2\r\n0\r\n").record;
    assert_eq!(record.players, ["", "white.exe"]);
    assert_eq!(record.size, Size::new(20, 12).unwrap());
    assert_eq!(moves("Piskvorky 20x20, 0:1, 0\n1,2,5\n0"), "a2");
}

#[test]
fn a_name_may_be_a_number() {
    for players in [["007", "TWO.zip"], ["ONE.zip", "15"], ["1", "-1"]] {
        let record =
            load(JUDGED.replace("ONE.zip", players[0]).replace("TWO.zip", players[1])).record;
        assert_eq!((record.players.clone(), record.rule), (players.map(String::from), Rule::Renju));
        assert_eq!(load(record.to_psq()).record, record);
    }
}

#[test]
fn a_name_cannot_add_a_move() {
    let mut record = load(JUDGED).record;
    record.players = ["1,1".to_owned(), "x\n2,2,0".to_owned()];
    assert_eq!(moves(record.to_psq()), moves(JUDGED));
}

#[test]
fn names_in_a_code_page_need_its_name() {
    let text = JUDGED.replace("ONE.zip", "弈心");
    let bytes = encoding_rs::GBK.encode(&text).0;
    assert!(said(&load(&bytes))[0].starts_with("line 7: some text is not in UTF-8"));
    let loaded = try_load("game", &bytes, in_encoding("gbk")).unwrap().0;
    assert_eq!((loaded.record.players[0].as_str(), loaded.warnings().len()), ("弈心", 0));
}

#[test]
fn piskvork_is_told_who_is_a_person() {
    let record = load("(;PB[You]PW[Pentad level 3];B[hh])").record;
    let expected = "Piskvorky 15x15, 0:11, 0\n8,8,0\nhomo-You\nPentad level 3\n-1\n-1,unknown\n";
    assert_eq!(record.to_psq().replace("\r\n", "\n"), expected);
    assert_eq!(load(expected).record, record);
}

#[test]
fn what_piskvork_cannot_load_is_said() {
    let remarks = |moves| {
        let game =
            Game::from_moves(Rule::Caro, Size::new(6, 5).unwrap(), &parse_moves(moves).unwrap());
        export(&[&Record::timed(&game.unwrap(), 0, [])], Format::Psq).unwrap().1.concat()
    };
    assert_eq!(remarks("a1 b1 c1 d1 e1"), "");
    assert!(remarks("a1 b1 c1 d1 e1 f1").contains("drawn at 5 moves"));

    let (psq, remarks) = export(&[&load("h8 i9 pass j10 0-1").record], Format::Psq).unwrap();
    assert_eq!((moves(&psq).as_str(), result(&psq)), ("h8 i9", None));
    assert_eq!(remarks, [".psq cannot hold a pass: the game stops before move 3"]);
}

#[test]
fn a_file_cut_anywhere_is_never_taken_for_whole() {
    for end in 1..=JUDGED.find("-1").unwrap() {
        let cut = try_load("game", &JUDGED[..end], Choices::default());
        assert!(cut.is_err() || !cut.unwrap().0.warnings().is_empty(), "{:?}", &JUDGED[..end]);
    }
}

#[test]
fn a_fault_is_reported_with_its_place() {
    for (from, to, cause) in [
        ("11,7", "9,7", "line 4, move 3: i7 is already occupied"),
        ("11,7", "0,7", "line 4, move 3: \"0,7,0\" is off the 15x15 board"),
        ("11,7", "ll,7", "line 4: \"ll,7,0\" is not a move"),
        ("11,7,0", "11", "line 4: \"11\" is not a move"),
        ("12,12,7", "12", "line 6: \"12\" is not a move"),
        ("12,12", "12,x", "line 6: \"12,x,7\" is not a move"),
        ("15x15", "99x99", "line 1: unsupported board size 99x99"),
    ] {
        assert_refused("game", JUDGED.replace(from, to), cause);
    }
    let cut = JUDGED.split_inclusive("12,1").next().unwrap();
    assert_refused("game", cut, "line 6: the file is cut off at \"12,1\"");
}

#[test]
fn a_damaged_last_move_is_not_taken_for_a_name() {
    let loaded = load(JUDGED.replace("12,12", "l2,12"));
    assert_eq!(said(&loaded), ["line 6: \"l2,12,7\" is no move or name, and is left out"]);
}

#[test]
fn an_overline_is_laid_without_making_five_on_the_way() {
    let record = load("(;RU[standard]AB[aa:fa][gg]AW[ac][cc][ec][gc][ic][kc][mc]PL[B])").record;
    let psq = export(&[&record], Format::Psq).unwrap().0;
    assert_eq!(moves(psq), "a1 a3 b1 c3 c1 e3 d1 g3 f1 i3 e1 k3 g7 m3");
}
