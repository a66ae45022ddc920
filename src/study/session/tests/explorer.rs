//! The explorer's collections: adding, keeping and removing them, and opening their games.

use super::*;
use crate::study::document::Storage;

const GAMES: &str = "(;GM[4]PB[Ann]PW[Bo]RE[B+]DT[2020];B[hh];W[ii];B[jh]C[a plan];W[aa])
(;GM[4];B[hh];W[hh])
(;GM[4]PB[Bo]PW[Anna]RE[W+]DT[2021];B[fh];W[gg];B[hh];W[gh])";

impl Board {
    fn add_games(&mut self, name: &str, text: &str) -> Result<Value, String> {
        self.open(json!({ "name": name, "purpose": "explorer" }), text)
    }

    fn explore(&mut self, filter: Value) -> Value {
        self.ask(json!({ "ask": "explorer", "want": "moves", "filter": filter, "listed": 9 }))
            .unwrap()
    }

    fn collections(&mut self) -> Value {
        self.ask(json!({ "ask": "explorer", "want": "collections" })).unwrap()["collections"].take()
    }

    fn open_found(&mut self, found: &Value, index: usize) -> Result<Value, String> {
        let game = &found["games"][index];
        let id = &found["ids"][game["collection"].as_u64().unwrap() as usize];
        self.ask(json!({ "ask": "explorer", "want": "game", "id": id, "number": game["number"] }))
    }

    fn explorer_files(&self) -> Vec<String> {
        lock(&self.storage.0)
            .files
            .keys()
            .filter(|it| it.starts_with("explorer"))
            .cloned()
            .collect()
    }
}

#[test]
fn a_collection_counts_once_and_stays_until_it_is_removed() {
    let mut board = Board::with("h8 i9 j8");
    assert_eq!(board.add_games("club.sgf", GAMES).unwrap()["isRepeat"], false);
    assert_eq!(board.add_games("copy.sgf", GAMES).unwrap()["isRepeat"], true);
    board.add_games("one.txt", "j8 i9 h8").unwrap();
    board.restart();
    let (found, listed) = (board.explore(json!({})), board.collections());
    assert_eq!(
        found["tally"],
        json!({ "games": 3, "wins": 1, "draws": 0, "losses": 1, "unknown": 1 })
    );
    assert_eq!([&listed[0]["games"], &listed[0]["damaged"], &listed[1]["games"]], [2, 1, 1]);
    let remark: crate::message::Message = from_value(listed[0]["remarks"][0].clone()).unwrap();
    assert!(remark.to_string().contains("game 2: line 2, move 2: h8 is already"), "{remark}");

    assert_eq!(board.explore(json!({ "without": [listed[1]["id"]] }))["chosen"], 2);
    assert_eq!(board.explore(json!({ "player": "bo", "color": "white" }))["chosen"], 1);
    assert_eq!(board.explore(json!({ "player": "an" }))["similarNames"], json!(["Ann", "Anna"]));
    for collection in listed.as_array().unwrap() {
        board.ask(json!({ "ask": "explorer", "want": "remove", "id": collection["id"] })).unwrap();
    }
    assert!(board.open_found(&found, 0).unwrap_err().contains("removed"));
    board.restart();
    assert_eq!((board.collections(), board.explorer_files()), (json!([]), vec![]));
}

#[test]
fn a_game_opens_whole_at_the_position_as_it_is_on_the_board() {
    let mut board = Board::with("h8 g7 h6");
    board.add_games("club.sgf", GAMES).unwrap();
    let found = board.explore(json!({ "player": "Ann" }));
    let view = board.open_found(&found, 0).unwrap();
    assert_eq!(view["address"]["moves"], "h8g7h6");
    assert_eq!(view["next"][0]["point"], found["games"][0]["next"]);
    assert!(view.to_string().contains("a plan") && view.to_string().contains("Ann – Bo"));
}

#[test]
fn a_failed_write_or_a_kill_loses_nothing_that_was_added() {
    let mut board = Board::with("h8");
    board.add_games("club.sgf", GAMES).unwrap();
    let files = board.explorer_files();
    for (is_done, text) in [(false, "h8 a1"), (true, "h8 a1"), (false, GAMES), (true, GAMES)] {
        lock(&board.storage.0).failure = Some(is_done);
        assert_eq!(board.add_games("more", text).unwrap_err(), "the disk has failed");
        assert_eq!(board.explorer_files(), files);
    }
    // A kill before the index is written leaves a volume, which goes with the next change.
    board.storage.write("explorer-1-1-0.games", b"").unwrap();
    board.restart();
    let found = board.explore(json!({}));
    assert_eq!((&found["collections"], &found["chosen"]), (&json!(1), &json!(2)));
    board.open_found(&found, 0).unwrap();
    board.add_games("club.sgf", GAMES).unwrap();
    assert_eq!(board.explorer_files(), files);
}

#[test]
fn a_damaged_copy_is_named_and_adding_the_file_again_mends_it() {
    let mut board = Board::with("h8");
    board.add_games("club.sgf", GAMES).unwrap();
    let found = board.explore(json!({}));
    for name in board.explorer_files() {
        lock(&board.storage.0).files.get_mut(&name).unwrap().0.truncate(40);
        board.restart();
        let refusal = board.open_found(&found, 0).unwrap_err();
        assert!(refusal.contains(&name) && refusal.contains("damaged"), "{refusal}");
        board.add_games("club.sgf", GAMES).unwrap();
        assert_eq!(board.explore(json!({})), found);
    }
    assert!(board.add_games("ruin.sgf", "(;B[hh];W[hh])").unwrap_err().contains("occupied"));
    board.open_found(&found, 0).unwrap();
}
