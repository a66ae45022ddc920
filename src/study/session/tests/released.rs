//! Data folders as releases wrote them.

use super::{Board, assert_shows};
use crate::record::Move;
use crate::study::document::Storage;
use crate::study::document::{Edit, Remark};
use crate::study::session::editor::Editor;
use serde_json::{Value, json};
use std::fs;
use std::path::Path;

/// The folder, and what that release showed of it at each step of undoing.
fn released(version: &str) -> (Board, Value) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released").join(version);
    let mut board = Board::new();
    for entry in fs::read_dir(root.join("board/data")).unwrap().flatten() {
        let name = entry.file_name().into_string().unwrap();
        board.storage.write(&name, &fs::read(entry.path()).unwrap()).unwrap();
    }
    (board, fs::read_to_string(root.join("board/shown.json")).unwrap().parse().unwrap())
}

#[test]
fn every_edit_and_undo_step_is_there() {
    let (mut board, shown) = released("0.2.0");
    for game in shown["edits"].as_array().unwrap() {
        board.visit(json!({ "id": game["id"], "game": game["game"] }));
        board.restart();
        (0..game["undone"].as_u64().unwrap()).for_each(|_| board.edit("redo"));
        for state in game["states"].as_array().unwrap() {
            assert_eq!(board.export(false).0, *state);
            board.edit("undo");
        }
        assert_eq!(board.view["canUndo"], false);
    }
}

#[test]
fn a_game_and_a_puzzle_go_on_where_they_were() {
    let (mut board, shown) = released("0.2.0");
    board.visit(json!({ "id": shown["game"]["id"] }));
    board.restart();
    assert_eq!(board.view["play"]["clocks"], shown["game"]["clocks"]);
    for state in shown["game"]["states"].as_array().unwrap() {
        let play = &board.view["play"];
        assert_eq!(json!([board.moves(), play["person"], play["instruction"]]), *state);
        board.command(json!({ "do": "takeBack" })).ok();
    }
    assert_eq!(board.view["outline"], json!([]));

    board.visit(json!({ "id": shown["puzzle"] }));
    assert_eq!(board.view["exercise"]["tried"], 2);
    board.play("b5").unwrap();
}

/// Whatever is renamed, this work must keep being stored as it is in the file.
#[test]
fn version_3_keeps_its_form_and_version_2_opens_alike() {
    let mut board = Board::new();
    let terms = json!({ "size": "9", "opening_rule": "swap", "strength": 10, "seconds": 60 });
    board.ask(json!({ "ask": "newGame", "terms": terms })).unwrap();
    board.play("e5").unwrap();
    board.order("resign");
    board.order("leave");
    board.play("a1 b1").unwrap();
    board.edit("delete");
    board
        .change(json!({ "kind": "restore", "revision": board.view["place"]["revision"] }))
        .unwrap();
    let (symbol, label, comment) = ("?".into(), "mistake".into(), "Slow.".into());
    let remark = Remark { symbol, label, comment, better: vec![Move::Pass], decider: None };
    let review = |editor: &mut Editor| {
        let (end, remarks) = (editor.path(editor.game.end), vec![(3, remark)]);
        editor.edit(Edit::Verdicts { end, chances: vec![500, 600, 999, 1], remarks })
    };
    board.session.change(review).unwrap();
    board.change(json!({ "kind": "rule", "rule": "caro" })).unwrap();
    board.edit("undo");
    board.change(json!({ "kind": "retry", "color": 0 })).unwrap();
    let name = format!("{}.json", board.view["place"]["id"].as_str().unwrap());
    let stored = String::from_utf8(board.storage.read(&name).unwrap().unwrap()).unwrap();
    assert_eq!(stored, include_str!("version_3.json").trim_end());
    let view = board.view.clone();
    for stored in [&stored, include_str!("version_2.json")] {
        board.storage.write(&name, stored.as_bytes()).unwrap();
        board.restart();
        board.order("show");
        assert_eq!(board.view, view);
    }
}

#[test]
fn a_comment_keeps_its_move_where_that_release_swallowed_another() {
    let (mut board, _) = released("0.2.0");
    board.visit(json!({ "id": "f78780ad" }));
    assert_shows(board.sgf(), "W[ii]C[x];B[jj]C[Mine];W[kk]");
}

#[test]
fn comments_keep_their_games_where_that_release_passed_over_stray_moves() {
    let (mut board, _) = released("0.2.0");
    for (game, commented) in [("1", "W[ii]C[Mine]"), ("2", "W[dd]C[Mine]")] {
        board.visit(json!({ "id": "51f5ee1a", "game": game }));
        board.restart();
        assert_shows(board.export(false).0, commented);
    }
}

#[test]
fn a_later_version_is_refused_and_left_alone() {
    let mut board = Board::new();
    board.storage.write("01.json", br#"{"version": 4}"#).unwrap();
    let refusal = board.ask(json!({ "ask": "visit", "address": { "id": "01" } })).unwrap_err();
    assert_shows(refusal, "data/01.json: its version is 4");
}
