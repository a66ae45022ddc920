use super::*;
use crate::game::Point;

fn line(text: &str) -> Variation {
    try_load("game", text, Choices::default()).unwrap().1
}

#[test]
fn the_whole_tree_is_kept() {
    let text = "From a friend (enjoy)\n(;GM[4]RE[W+R]DT[2020]C[a \\] (;B[aa\\]) \\\\];B[hh]\n\
                (;W[ii]LB[aa:1][bb:2](;B[jj])(;B[kk]TR[kk]))(;C[or];W[gg];B[ff]))";
    let record = load(text).record;
    assert_eq!(moves(text), "h8 i9 j10");
    assert_eq!(result(text).unwrap(), "White wins: resignation");
    assert_eq!(record.tree.notes(Tree::ROOT).comment, "a ] (;B[aa]) \\");
    let variation = |number| Choices { variation: Some(number), ..Choices::default() };
    assert_eq!([2, 3].map(|n| moves_with(text, variation(n))), ["h8 i9 k11", "h8 g7 f6"]);
    let written = record.to_sgf();
    for kept in ["RE[W+R]", "DT[2020]", "LB[aa:1][bb:2]", "(;B[kk]TR[kk])", "(;C[or]\n;W[gg]"] {
        assert!(written.contains(kept), "{kept} in {written}");
    }
    assert_eq!(load(written).record, record);
}

#[test]
fn properties_come_in_many_spellings() {
    let offering = "(;GM[4]SZ[15]5A[gg][ii];B[hh];W[hg];B[jf];)";
    assert_eq!(moves(offering), "h8 h7 j6");
    assert_eq!(load(offering).record.opening.offers, [Point::new(6, 6), Point::new(8, 8)]);
    assert_eq!(moves("(;SiZe[19];Black[ss];White[hh]Comment[x];b[aa])"), "s19 h8 a1");
    assert_eq!(moves("(;AB[hh:hi]AW[aa])"), "h8 a1 h9");
}

#[test]
fn an_opening_rule_of_renju_means_renju() {
    for name in ["Soosyrv-8", "Soosõrv 8", "RIF", "Yamaguchi", "Taraguchi-10"] {
        let Loaded { record, warnings, .. } = load(format!("(;RU[{name}];B[hh])"));
        assert_eq!((record.rule, record.opening.rule.as_str()), (Rule::Renju, name));
        assert!(warnings.is_empty() && record.to_sgf().contains(&format!("RU[{name}]")));
    }
    let unknown = load("(;RU[Japanese];B[hh])");
    assert_eq!(unknown.record.rule_source, RuleSource::Default);
    assert!(unknown.warnings[0].contains("\"Japanese\" in RU is unknown"));
}

#[test]
fn any_position_can_be_set_up() {
    for (text, stones, to_move) in [
        ("(;AB[hh][ig][jh]AW[ii])", 4, Color::White),
        ("(;PL[W]AB[hh][ig]AW[gi][gh])", 4, Color::White),
        ("(;AB[hh][ig];AW[gi][gh])", 4, Color::Black),
        ("(;PL[W];C[note];AW[aa])", 1, Color::White),
        ("(;AW[hh][ig])", 2, Color::Black),
        ("(;AB[hh][ig][jh];C[Black to play];B[aa])", 4, Color::White),
        ("(;B[hh];W[ii];AE[hh]AW[aa][bb])", 3, Color::Black),
    ] {
        let line = line(text);
        assert_eq!((line.board().occupied().count(), line.to_move()), (stones, to_move), "{text}");
        let (list, remarks) = export(&[&load(text).record], Format::MoveList).unwrap();
        if !remarks.concat().contains("removal") {
            let played = load(list).record.main_line();
            assert_eq!((played.board(), played.to_move()), (line.board(), to_move), "{text}");
        }
    }
    assert_eq!(result("(;AW[aa:ea])").unwrap(), "White wins: five in a row");
}

#[test]
fn stones_that_play_can_reach_are_an_opening() {
    let line = line("(;AW[bb]AB[aa][cc]PL[W];W[dd])");
    assert_eq!((names(&line).as_str(), line.opening), ("a1 b2 c3 d4", 3));
}

#[test]
fn a_pass_is_a_move_and_two_draw_in_renju() {
    assert_eq!(moves("(;RU[renju];B[hh];W[ii];B[gg];W[];B[gi];W[jj])"), "h8 i9 g7 pass g9 j10");
    assert_eq!(moves("(;SZ[19];B[tt])"), "pass");
    assert_eq!(moves("(;SZ[20];B[tt])"), "t20");
    assert_eq!(result("(;RU[renju];B[hh];W[];B[])").unwrap(), "Draw: both players passed");
    assert_eq!(result("(;B[hh];W[];B[])"), None);
}

#[test]
fn a_foul_that_nobody_claims_does_not_end_the_game() {
    let record = load("h8 h9 i7 i9 h10 i6 i11 i12 g9 a1").record;
    let loaded = load(Record { rule: Rule::Renju, ..record }.to_sgf());
    assert_eq!(loaded.warnings, ["move 9 is a forbidden double three, but play went on"]);
    assert_eq!(loaded.record.verdict, None);
}

#[test]
fn text_is_decoded_as_stated_or_as_told() {
    // In Shift-JIS the second byte of 能 is a backslash, and in GBK that of 乚 is a bracket.
    let japanese =
        |head| encoding_rs::SHIFT_JIS.encode(&format!("(;{head};B[hh]C[可能];W[ii])")).0.to_vec();
    assert!(load(japanese("SZ[15]")).warnings[0].contains("not in UTF-8: --encoding"));
    assert_eq!(moves_with(japanese("SZ[15]"), in_encoding("shift_jis")), "h8 i9");
    assert_eq!(moves_with(japanese("CA[cp932]"), in_encoding("gbk")), "h8 i9");
    assert_eq!(load(japanese("PB[能]CA[Shift_JIS]")).record.players[0], "能");
    assert_eq!(load(b"(;CA[cp936]PB[\x81]];B[hh])").record.players[0], "乚");
    assert!(load("(;CA[runes];B[hh])").warnings[0].contains("\"runes\" in CA is unknown"));
}

#[test]
fn each_game_of_a_collection_stands_alone() {
    let text = "(;CA[gb2312];B[hh])(;CA[UTF-8]C[日];B[hh];W[ii])\n(;B[?])\n(;C[日];B[aa])";
    assert_eq!((moves(text).as_str(), load(text).warnings.len()), ("h8", 1));
    assert_eq!([2, 4].map(|number| moves_with(text, game(number))), ["h8 i9", "a1"]);
    let error = |number| format!("{:#}", try_load("all", text, game(number)).unwrap_err());
    assert!(error(3).starts_with("cannot read all: game 3: line 2: \"?\" is not"), "{}", error(3));
    assert_eq!(error(5), "cannot read all: there is no game 5: the file holds 4");
}

#[test]
fn a_fault_is_reported_with_its_place() {
    for (text, cause) in [
        ("(;B[hh]\n;W[hh])", "line 2, move 2: h8 is already occupied"),
        ("(;B[hh](;W[ii])\r(;W[hh]))", "line 2, move 2: h8 is already occupied"),
        ("(;B[hh]\r\n;B[ii])", "line 2, move 2: Black plays i9 out of turn"),
        ("(;\nB[h8])", "line 2: \"h8\" is not an SGF point"),
        ("(;AB[hh]AW[hh])", "line 1: h8 is set up twice"),
        ("(;SZ[9]AB[jj])", "line 1: j10 is off the 9x9 board"),
        ("(;B[hh];Whh;B[ii])", "line 1: Whh has no value"),
    ] {
        assert_refused("game", text, cause);
    }
}

#[test]
fn a_variation_cannot_change_the_board_by_becoming_the_main_line() {
    let record = load("(;SZ[9];B[aa]()(;SZ[x]5A[y];W[bb]))").record;
    assert_eq!(load(record.to_sgf()).record, record);
}

#[test]
fn a_file_cut_anywhere_is_refused() {
    let sgf = load(psq::JUDGED).record.to_sgf();
    for end in 2..sgf.trim_end().len() {
        let error = try_load("game", &sgf[..end], Choices::default()).unwrap_err();
        assert!(format!("{error:#}").contains("cut off"), "{:?}", &sgf[..end]);
    }
}

#[test]
fn nesting_is_limited() {
    let nested = |depth| format!("{}B[hh]{}", "(;".repeat(depth), ")".repeat(depth));
    assert_eq!(moves(nested(1000)), "h8");
    assert_refused("game", nested(1001), "line 1: variations nest over 1000 deep");
}
