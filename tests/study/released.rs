//! What the first release saved and offered. The files in `released/0.1.0/` are as it wrote them.

use super::{Workspace, assert_shows};

const UNFINISHED: [&[u8]; 2] = [
    include_bytes!("../released/0.1.0/unfinished.sgf"),
    include_bytes!("../released/0.1.0/unfinished.psq"),
];
const WON: [&[u8]; 2] =
    [include_bytes!("../released/0.1.0/won.sgf"), include_bytes!("../released/0.1.0/won.psq")];

#[test]
fn an_unfinished_game_resumes_with_its_rule_board_side_and_level() {
    let workspace = Workspace::new();
    for bytes in UNFINISHED {
        workspace.write("saved", bytes);
        let farewell = "--rule renju --size 19x19 --color white --level 2 --resume j10k11k9\n";
        assert_shows(&workspace.output("play --resume saved"), farewell);
        assert_shows(
            &workspace.output("review saved --nodes 100"),
            "The record stops after 3 moves",
        );
    }
}

#[test]
fn a_finished_game_keeps_its_players_and_result() {
    let workspace = Workspace::new();
    for bytes in WON {
        workspace.write("saved", bytes);
        let review = workspace.output("review saved --nodes 100");
        assert_shows(&review, "Rule: caro (named in the file). Board: 20x15.");
        assert_shows(&review, "You (Black) against Pentad level 4 (White)");
        assert_shows(&review, "Black wins: five in a row, after 9 moves.");
    }
}

#[test]
fn sgf_saved_under_another_formats_name_still_opens() {
    let workspace = Workspace::new();
    for name in ["game.pos", "game.lib", "game.txt"] {
        workspace.write(name, UNFINISHED[0]);
        assert_eq!(workspace.moves(name), "j10 k11 k9");
    }
}

#[test]
fn every_flag_is_still_accepted() {
    let workspace = Workspace::new();
    let board = "--rule caro --size 20x15";
    for (arguments, shown) in [
        ("play --color white --level 1 --time-ms 20 --resume h8", "--color white --level 1"),
        ("play --colour b --resume h8i9", "--color black --level 3"),
        ("analyse h8 i9 --game 1 --ply 1 --lines 1 --time-ms 20", "White to move after 1 move"),
        ("analyze h8 --nodes 100 --json", "\"rule\":\"caro\""),
        ("review h8 i9 --game 1 --time-ms 10 --html page.html", "Wrote page.html"),
        ("review h8 i9 --html --nodes 100", "Wrote review.html"),
    ] {
        assert_shows(&workspace.output(&format!("{arguments} {board}")), shown);
    }
}

#[test]
fn every_json_field_is_still_there() {
    let analysis = Workspace::new().json("analyse h8 --nodes 100");
    assert_eq!(analysis["version"], 1);
    assert!(analysis["ply"].is_u64());
    for field in ["best", "rule", "rule_source", "size", "to_move"] {
        assert!(analysis[field].is_string(), "{field}");
    }
    let line = &analysis["lines"][0];
    assert!(line["move"].is_string() && line["eval"].is_string() && line["pv"][0].is_string());
    assert!(line["win_chance"].is_f64() && line["depth"].is_u64());
}
