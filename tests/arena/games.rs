//! Matches between engines that behave.

use super::*;
use serde_json::json;

#[test]
fn each_opening_is_played_with_both_colours() {
    let venue = Venue::new();
    let summary = venue.json(&match_of(&[WINNER, RIVAL], "--games 4 --openings two --out out"));
    let engine = &summary["engines"][0];
    assert_eq!(
        [results(&engine["as_black"]), results(&engine["as_white"])],
        [[2, 0, 0], [0, 0, 2]]
    );
    assert_eq!(engine["pentanomial"], json!([0, 0, 2, 0, 0]));
    assert_eq!([&engine["score"], &engine["moves"]], [&json!(0.5), &json!(18)]);
    let games = venue.games("out");
    let starts: Vec<_> = games.iter().map(|game| &game["moves"].as_str().unwrap()[..6]).collect();
    assert_eq!(starts, ["h8i9a1", "h8i9a2", "h9i10a", "h9i10a"]);
}

#[test]
fn an_engine_hears_the_limits_its_settings_and_the_position() {
    let venue = Venue::new();
    fs::rename(venue.path("mock"), venue.path("my mock")).unwrap();
    let summary = venue.json(
        r#"match --info thread_num=1 --engine '"./my mock" --log log "SUGGEST 0,0" 1,0'
        --info timeout_turn=70 --name Ours --engine '"./my mock" 0,2 2,2' --info level=2
        --games 2 --openings two --rule caro --size 20x15 --draw-at 5 --nodes 500 --depth 3"#,
    );
    let expected = "RECTSTART 20,15|INFO timeout_match 0|INFO max_node 500|INFO max_depth 3|\
        INFO game_type 1|INFO rule 9|INFO thread_num 1|INFO timeout_turn 70|\
        INFO time_left 2147483647|BOARD|7,7,1|8,8,2|DONE|PLAY 0,0|\
        INFO time_left 2147483647|TURN 0,2|END|";
    let heard = venue.read("log").replace('\n', "|");
    assert!(heard.starts_with(expected), "{heard}");
    assert!(heard.contains("BOARD|7,7,2|8,8,1|0,2,2|DONE"), "{heard}");
    let pairing = &summary["pairings"][0];
    assert_eq!([&pairing["engine"], &pairing["opponent"]], ["Ours", "my mock level=2"]);
    assert_eq!(results(pairing), [0, 2, 0]);
}

#[test]
fn an_engine_may_end_its_lines_in_any_way() {
    for end in [r"\r", r"\r\n", r"\n\r", r"\rMESSAGE done\r"] {
        let engine = WINNER.replace("mock", &format!("mock --end '{end}'"));
        let summary = Venue::new().json(&match_of(&[&engine, LOSER], "--games 2 --openings two"));
        assert_eq!(results(&summary["engines"][0]), [2, 0, 0], "{end}");
    }
}

#[test]
fn a_gauntlet_leaves_out_the_games_among_the_opponents() {
    let venue = Venue::new();
    let pairings = |options: &str| -> Vec<_> {
        let options = format!("--games 2 --openings two {options}");
        let summary = venue.json(&match_of(&[WINNER, RIVAL, LOSER], &options));
        summary["pairings"].as_array().unwrap().iter().map(results).collect()
    };
    assert_eq!(pairings(""), [[1, 0, 1], [2, 0, 0], [2, 0, 0]]);
    assert_eq!(pairings("--gauntlet"), [[1, 0, 1], [2, 0, 0]]);
}

#[test]
fn swap2_gives_each_engine_the_colour_it_chose() {
    let three = "'7,7 8,8 9,9'";
    for (opener, other, black, ending, moves) in [
        (format!("{three} 0,0 1,0"), "0,2 2,2 4,2", 0, "stone_limit", "h8i9j10a3a1c3b1"),
        (format!("{three} 0,0 1,0"), "SWAP 0,2 2,2", 1, "stone_limit", "h8i9j10a1a3b1c3"),
        (format!("{three} SWAP 0,0"), "'5,5 6,6' 0,2", 0, "stone_limit", "h8i9j10f6g7a3a1"),
        (format!("{three} 0,0"), "'5,5 6,6' 0,2", 1, "stone_limit", "h8i9j10f6g7a1a3"),
        (format!("{three} '0,0 1,0'"), "'5,5 6,6'", 0, "illegal", "h8i9j10f6g7"),
        ("SWAP".to_owned(), "0,2", 0, "illegal", ""),
    ] {
        let venue = Venue::new();
        let engines = [&format!("./mock {opener}")[..], &format!("./mock {other}")];
        venue.json(&match_of(&engines, "--swap2 --games 2 --draw-at 7 --out out"));
        let game = &venue.games("out")[0];
        let winner = (ending == "illegal").then_some(1);
        let seen = json!([game["black"], game["ending"], game["winner"], game["moves"]]);
        assert_eq!(seen, json!([black, ending, winner, moves]));
    }
}

#[test]
fn a_sequential_test_stops_at_its_verdict() {
    let venue = Venue::new();
    for (engines, verdict) in [([WINNER, LOSER], "H1"), ([LOSER, WINNER], "H0")] {
        let arguments =
            match_of(&engines, &format!("--sprt -100,100 --openings two --out {verdict}"));
        let summary = venue.json(&arguments);
        assert_eq!(summary["sprt"]["accepted"], verdict);
        // Each pair adds the logarithm of the ratio of the two expected scores, 0.576.
        assert_eq!(summary["games"], 12);
        assert_eq!(venue.json(&arguments), summary, "a decided test does not resume");
    }
}

#[test]
fn pentad_forfeits_no_game_under_any_rule() {
    let venue = Venue::new();
    let pentad = env!("CARGO_BIN_EXE_pbrain-pentad");
    let rules = [
        "freestyle",
        "standard",
        "renju",
        "caro",
        "caro-overline",
        "standard --swap2",
        "renju --opening-rule taraguchi-10",
        "renju --opening-rule soosorv-8",
        "standard --opening-rule long-pro",
    ];
    for rule in rules {
        let options = format!("--rule {rule} --games 2 --nodes 200 --draw-at 80");
        let summary = venue.json(&match_of(&[pentad, pentad], &options));
        assert_eq!(summary["games"], 2);
        for engine in summary["engines"].as_array().unwrap() {
            assert_eq!(engine["forfeits"], json!({}), "{rule}");
        }
    }
}

#[test]
fn a_renju_game_is_drawn_when_black_has_only_forbidden_points_left() {
    const ALL_BUT_ONE: &str = "\
        k2i2k3h1l1k5l5i4l3l4m4n5k6n3i3m3n2j6i7h4g4i5k7f2g3j7j5h5h3k4j4g6f7f5h7f3f4g2e7g7e2g9\
        g8e5g5d5e4h6f9i6f6f10i10h9e10d11e9e8b5d4d3c4d12d8d7c5b6c7c6f11g10i11b8b9h11j9k9k10j8\
        l11i8k8l9m12n13m11k11m10m9n9k12e11f8h8c11j2h2e12c10f14f13g13h12g1e3l7m6j12h10i9e14g1\
        2c12c9d10b12k13l13d13f15c13c14l10h14j15k14j14n6n8o7n4b4i15k15j1e13c1d2e1a10o10i12g14\
        m13m14o11l14e6b3c3b1d1k1m1m5l6b2o2n14n12a15a4a11c15a6g11a14a13f12b7j13o5o6d15e15o15b\
        11n15l15o14o12o8i1h15d9n1o3o1a5a9a1m8a12o9m15m2a2j11j10n7l12n10a7m7n11b10b15b14g15h1\
        3d6c8o13d14a8c2l8i13b13a3l2i14o4f1";
    let venue = Venue::new();
    venue.write("full", ALL_BUT_ONE);
    let summary = venue.json(&match_of(&[WINNER, RIVAL], "--games 2 --rule renju --openings full"));
    assert_eq!(results(&summary["engines"][0]), [0, 2, 0]);
}
