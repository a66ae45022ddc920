//! `pentad explore`.

use super::{Workspace, assert_shows};
use serde_json::json;

/// The second game is the first in another order and mirrored, and the third is damaged.
const GAMES: &str = "\
(;SZ[15]RU[renju]PB[Ann]PW[Bo]RE[B+]DT[2020-01-02]EV[Cup];B[hh];W[ii];B[hj];W[ih])
(;SZ[15]RU[standard]PB[Anna]PW[Ann]RE[0]DT[2021-03-04];B[hj];W[gi];B[hh];W[gh])
(;GM[4];B[hh];W[hh])
(;SZ[15]RU[renju]PB[Bo]PW[Ann];B[hh];W[gg];B[aa])
";

fn club() -> Workspace {
    let workspace = Workspace::new();
    workspace.write("club.sgf", GAMES);
    workspace
}

#[test]
fn a_position_is_found_in_any_order_and_under_any_symmetry() {
    let club = club();
    let found = club.json("explore club.sgf --moves h8i9h10");
    let played = json!({
        "move": "i8", "mirrors": [], "games": 2, "wins": 0, "draws": 1, "losses": 1, "unknown": 0,
    });
    assert_eq!((&found["games"], &found["moves"]), (&json!(2), &json!([played])));
    let latest = json!({
        "file": "club.sgf", "game": 2, "black": "Anna", "white": "Ann", "event": "",
        "date": "2021-03-04", "rule": "standard", "result": "draw", "next": "i8",
    });
    assert_eq!(found["list"][0], latest);
    assert_eq!(club.json("explore club.sgf --black h8h10 --white g9")["games"], 2);

    let text = club.output("explore club.sgf --moves h8");
    assert_shows(&text, "2 of 3 games on 15x15 came to this position.\nWhite to move.");
    assert_shows(&text, "1  g7        2     0      0       1        1     0%  g9 i7 i9");
    assert_shows(&text, "   1  Ann    Bo     1-0     i9    2020-01-02  Cup");
}

#[test]
fn games_are_chosen_by_player_colour_date_and_rule() {
    let club = club();
    for (options, games) in [
        ("--player ann", 3),
        ("--player Anna", 1),
        ("--player Ann --color white", 2),
        ("--since 2021", 1),
        ("--until 2020-01-02", 1),
        ("--rule renju", 2),
        ("--size 19", 0),
    ] {
        assert_eq!(club.json(&format!("explore club.sgf {options}"))["games"], games, "{options}");
    }
    assert_shows(&club.warnings("explore club.sgf --player an"), "like \"an\": Ann, Anna");
    assert_shows(&club.refusal("explore club.sgf --color white"), "--player");
    assert_shows(&club.refusal("explore club.sgf --since 2021 --until 2020"), "later than");
    assert_shows(&club.refusal("explore club.sgf --moves h8h8"), "h8 is already occupied");
}

#[test]
fn damage_and_copies_are_named_and_cost_nothing_else() {
    let club = club();
    club.write("copy.sgf", GAMES);
    club.write("picture.png", b"\x89PNG");
    club.write("one.txt", "h8 h9");
    let command = "explore club.sgf copy.sgf picture.png one.txt";
    let warnings = club.warnings(command);
    assert_shows(&warnings, "club.sgf: game 3: line 3, move 2: h8 is already occupied");
    assert_shows(&warnings, "copy.sgf is the same as club.sgf");
    assert_shows(&warnings, "picture.png: it is a picture");
    assert_eq!(club.json(command)["games"], 4);
    assert_eq!(club.json("explore .")["games"], 4);
    assert_shows(&club.refusal("explore club.sgf lost.sgf"), "cannot read lost.sgf");
}

#[test]
fn each_line_of_a_library_is_a_game() {
    let workspace = Workspace::new();
    workspace.write("tree.sgf", "(;B[hh](;W[ii](;B[aa])(;B[bb]))(;W[hi]))");
    workspace.output("convert tree.sgf tree.lib");
    assert_eq!(workspace.json("explore tree.sgf")["games"], 1);
    let moves = &workspace.json("explore tree.lib --moves h8")["moves"];
    assert_eq!([&moves[0]["games"], &moves[1]["games"]], [2, 1]);
}

#[test]
fn the_index_of_a_large_file_is_never_stale_and_may_be_damaged() {
    let workspace = Workspace::new();
    let large = format!("{GAMES}(;C[{}];B[hh];W[ii])", "x".repeat(300_000));
    workspace.write("large.sgf", &large);
    let command = "explore large.sgf --moves h8i9 --cache kept";
    let first = (workspace.warnings(command), workspace.json(command));
    let index = workspace.0.path().join("kept").read_dir().unwrap().next().unwrap().unwrap().path();
    assert_eq!((workspace.warnings(command), workspace.json(command)), first);
    std::fs::write(&index, &std::fs::read(&index).unwrap()[..99]).unwrap();
    assert_eq!((workspace.json(command), &first.1["games"]), (first.1.clone(), &json!(3)));
    workspace.write("large.sgf", large.replace("W[ii]", "W[ia]"));
    assert_eq!(workspace.json(command)["games"], 1);
}
