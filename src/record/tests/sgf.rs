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
        let loaded = load(format!("(;RU[{name}];B[hh])"));
        let (warnings, record) = (said(&loaded), loaded.record);
        assert_eq!((record.rule, record.opening.rule.as_str()), (Rule::Renju, name));
        assert!(warnings.is_empty() && record.to_sgf().contains(&format!("RU[{name}]")));
    }
    let unknown = load("(;RU[Japanese];B[hh])");
    assert_eq!(unknown.record.rule_source, RuleSource::Default);
    assert_eq!(unknown.warnings(), [Warning::UnknownRule("Japanese".into())]);
    let swap2 = load("(;RU[Swap2];B[hh])");
    assert!(swap2.warnings().is_empty() && swap2.record.opening.known_rule().is_some());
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
    assert_eq!(said(&loaded), ["move 9 is a forbidden double three, but play went on"]);
    assert_eq!(loaded.record.verdict, None);
}

#[test]
fn text_is_decoded_as_stated_or_as_told() {
    // In Shift-JIS the second byte of 能 is a backslash, and in GBK that of 乚 is a bracket.
    let japanese =
        |head| encoding_rs::SHIFT_JIS.encode(&format!("(;{head};B[hh]C[可能];W[ii])")).0.to_vec();
    assert!(garbled(&load(japanese("SZ[15]"))).is_some());
    assert_eq!(moves(japanese("SZ[15]")), "h8 i9");
    assert_eq!(moves_with(japanese("SZ[15]"), in_encoding("shift_jis")), "h8 i9");
    let comment = |choices| try_load("a", japanese("CA[gbk]"), choices).unwrap().0.record.to_sgf();
    assert!(comment(in_encoding("cp932")).contains("C[可能]"));
    let for_others = Choices { default_encoding: encoding_called("cp932"), ..Choices::default() };
    assert!(!comment(for_others).contains("C[可能]"));
    assert_eq!(load(japanese("PB[能]CA[Shift_JIS]")).record.players[0], "能");
    assert_eq!(load(b"(;CA[cp936]PB[\x81]];B[hh])").record.players[0], "乚");
    assert!(said(&load("(;CA[runes];B[hh])"))[0].contains("\"runes\" in CA is unknown"));
}

#[test]
fn each_game_of_a_collection_stands_alone() {
    let text = "(;CA[gb2312];B[hh])(;CA[UTF-8]C[日];B[hh];W[ii])\n(;B[?])\n(;C[日];B[aa])";
    assert_eq!((moves(text).as_str(), load(text).warnings().len()), ("h8", 1));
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

#[test]
fn pasted_text_is_already_text() {
    let pasted = "\u{feff}(;CA[gb2312]PB[张三];B[hh]C[黑胜])";
    let loaded = try_load("pasted", pasted, in_encoding("big5")).unwrap().0;
    assert!(loaded.warnings().is_empty());
    assert!(loaded.record.to_sgf().contains("PB[张三]\n;B[hh]C[黑胜]"));
}

#[test]
fn an_empty_variation_ends_the_main_line() {
    let text = "(;GM[4]SZ[15];B[hh];W[ii];B[gg](;)(;W[ff];B[gi]))";
    assert_eq!(moves(text), "h8 i9 g7");
    assert_eq!(moves_with(text, variation(2)), "h8 i9 g7 f6 g9");
    let record = load(text).record;
    assert_eq!(load(record.to_sgf()).record, record);
    // The board's stored edits name nodes by these numbers.
    assert_eq!(record.tree.leaves().map(NodeId::index).collect::<Vec<_>>(), [6, 5]);
    assert!(export(&[&record], Format::RenLib).unwrap().1[0].contains("a main line that ends"));
}

#[test]
fn results_come_in_many_spellings() {
    assert_eq!(result("(;RE[B+Draw];B[hh])").unwrap(), "Draw");
    assert_eq!(result("(;RE[W+resign];B[hh])").unwrap(), "White wins: resignation");
    assert_eq!(result("(;B[hh];W[resign])").unwrap(), "Black wins: resignation");
    assert_eq!(moves("(;B[hh];W[pass];B[Resign])"), "h8 pass");
}

#[test]
fn each_line_of_merged_games_has_its_own_players_and_result() {
    let text =
        "(;PW[Both];B[hh](;W[hg]PB[A]RE[B+R])(;W[ig]PB[C]RE[W+R])(;W[aa];B[resign])(;W[bb]))";
    let facts = |number| {
        let record = try_load("a", text, variation(number)).unwrap().0.record;
        (record.players.join("-"), record.verdict.and_then(|verdict| verdict.winner))
    };
    assert_eq!(facts(1), ("A-Both".into(), Some(Color::Black)));
    assert_eq!(facts(2), ("C-Both".into(), Some(Color::White)));
    assert_eq!(facts(3), ("-Both".into(), Some(Color::White)));
    assert_eq!(facts(4), ("-Both".into(), None));
}

#[test]
fn a_comment_is_a_time_only_in_a_timed_game() {
    let comments = |text| {
        let tree = load(text).record.tree;
        tree.nodes().map(|node| tree.notes(node).comment.clone()).collect::<String>()
    };
    assert_eq!(comments("(;B[hh]C[100ms])"), "100ms");
    assert_eq!(comments("(;B[hh];W[ii]C[100ms];B[jj]C[opening move])"), "100msopening move");
    assert_eq!(comments("(;B[hh]C[opening move];W[ii]C[100ms\ngood])"), "good");
}

#[test]
fn damage_that_may_hide_a_move_is_named() {
    for (text, doubt) in [
        (
            "(;B[hh]\nC[good;W[ii])",
            "line 2: the value of C seems to lack its \"]\", and swallows \";W[ii\"",
        ),
        ("(;B[hh]\n;Q[ii])", "line 2: Q[ii] is kept as an unknown property"),
        ("(;B[hh](;W[ii])\n;W[jj])", "line 2: moves follow a variation"),
    ] {
        assert!(said(&load(text))[0].starts_with(doubt), "{text}");
    }
}
