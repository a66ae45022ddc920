use super::{Board, assert_shows, lock};
use serde_json::json;

fn encoded(text: &str, encoding: &'static encoding_rs::Encoding) -> Vec<u8> {
    encoding.encode(text).0.into_owned()
}

impl Board {
    fn damage(&mut self, extension: &str, damage: impl Fn(&mut Vec<u8>)) -> String {
        self.restart();
        let files = &mut lock(&self.storage.0).files;
        let (name, file) = files.iter_mut().find(|file| file.0.ends_with(extension)).unwrap();
        damage(&mut file.0);
        format!("data/{name}")
    }
}

#[test]
fn edits_stay_with_their_file_whatever_the_options() {
    let (mut board, file) = (Board::new(), encoded("(;B[hh]C[黑胜])", encoding_rs::GBK));
    board.open(json!({ "name": "a.sgf" }), &file).unwrap();
    assert_eq!(board.view["file"]["warnings"][0]["kind"], "garbled");
    board.ask(json!({ "ask": "reread", "encoding": "gbk" })).unwrap();
    board.play("a1").unwrap();
    for upload in [json!({ "name": "a.sgf" }), json!({ "name": "b.sgf", "rule": "renju" })] {
        board.restart();
        board.open(upload, &file).unwrap();
        assert_shows(board.sgf(), "B[hh]C[黑胜];W[aa]");
    }
}

#[test]
fn a_comment_keeps_its_move_when_the_encoding_brings_others_to_light() {
    let file = encoded("(;SZ[15];B[hh]C[可能];W[ii]C[x];B[jj]C[y];W[kk])", encoding_rs::SHIFT_JIS);
    let mut board = Board::new();
    board.open(json!({ "name": "a.sgf" }), &file).unwrap();
    board.comment("Mine", "1").unwrap();
    board.ask(json!({ "ask": "reread", "encoding": "shift_jis" })).unwrap();
    assert_shows(board.sgf(), "W[ii]C[x];B[jj]C[y];W[kk]C[Mine]");
}

#[test]
fn edits_that_do_not_fit_another_reading_are_kept_and_named() {
    let mut board = Board::with("h9 i9");
    board.comment("Mine", "1").unwrap();
    board.open(json!({ "name": "file", "rows": "bottom" }), "h9 i9").unwrap();
    assert_shows(&board.view["file"]["warnings"], "under Recent work");
    board.open(json!({ "name": "file" }), "h9 i9").unwrap();
    assert_eq!(board.view["comment"], "Mine");
}

#[test]
fn pasted_text_is_text_already() {
    let mut board = Board::new();
    board.open(json!({ "text": true }), "(;CA[gb2312]SZ[15]PB[张三];B[hh]C[黑胜])").unwrap();
    board.restart();
    assert_shows(board.sgf(), "PB[张三];B[hh]C[黑胜]");
}

#[test]
fn a_warning_can_be_cleared() {
    let mut board = Board::new();
    board.open(json!({ "encoding": "gbk" }), b"(;B[hh]C[\xff ])").unwrap();
    assert_eq!(board.view["file"]["warnings"][0]["kind"], "other");
    board.order("dismiss");
    board.restart();
    board.order("show");
    assert_eq!(board.view["file"]["warnings"], json!([]));
}

#[test]
fn a_damaged_game_costs_no_other_and_unsaved_edits_are_named() {
    let games = "(;PB[player2];B[aa])(;B[hh],W[ij])(;PB[player20];B[cc])(;B[dd])(;B[ee])";
    let mut board = Board::with(games);
    let found = board.ask(json!({ "ask": "games", "query": "Player2", "skip": 0 })).unwrap();
    assert_eq!((&found["count"], &board.view["file"]["games"]), (&json!(1), &json!(5)));
    for (forward, game) in [(true, 3), (false, 1)] {
        board.ask(json!({ "ask": "stepGame", "forward": forward })).unwrap();
        assert_eq!(board.view["place"]["game"], game);
    }
    for game in [3, 4] {
        board.visit_game(game);
        board.comment("Mine", "1").unwrap();
    }
    assert_eq!(board.export(false).1, ["your edits to other games are left out: 3"]);
    let (all, remarks) = board.export(true);
    assert_eq!((all.matches("FF[4]").count(), all.matches("Mine").count()), (4, 2));
    assert_eq!(remarks, ["damaged games are left out: 1"]);
}

#[test]
fn an_altered_copy_is_named_and_mended_from_the_original() {
    let mut board = Board::with("h8 i9");
    board.comment("Mine", "1").unwrap();
    let copy = board.damage(".source", |bytes| bytes[1] = b'7');
    assert_shows(board.command(json!({ "do": "show" })).unwrap_err(), &format!("{copy}, has been"));
    board.open(json!({ "name": "file" }), "h8 i9").unwrap();
    assert_shows(board.sgf(), "B[hh];W[ii]C[Mine]");
}

#[test]
fn a_cut_list_of_edits_is_named_and_opens_up_to_the_cut() {
    let mut board = Board::with("h8");
    for point in ["a1", "b1", "c1"] {
        board.play(point).unwrap();
    }
    let copy = board.damage(".json", |bytes| bytes.truncate(bytes.len() - 40));
    assert_shows(&board.ask(json!({ "ask": "recent" })).unwrap()[0]["damage"], &copy);
    board.visit(json!({}));
    assert_shows(&board.view["file"]["warnings"][0], &copy);
    assert_eq!(board.moves(), "h8a1b1");

    board.damage(".json", |bytes| bytes.truncate(5));
    assert_shows(&board.ask(json!({ "ask": "recent" })).unwrap()[0]["damage"], &copy);
    board.open(json!({ "name": "file" }), "h8").unwrap();
}

#[test]
fn deleting_work_can_be_undone() {
    let mut board = Board::with("h8");
    board.comment("Mine", "1").unwrap();
    let id = board.view["place"]["id"].clone();
    assert_eq!(board.ask(json!({ "ask": "forget", "id": id })).unwrap(), json!([]));
    assert!(lock(&board.storage.0).files.is_empty());
    board.ask(json!({ "ask": "recover", "id": id })).unwrap();
    assert_shows(board.sgf(), "C[Mine]");
}

#[test]
fn moving_about_stores_nothing() {
    let mut board = Board::with("h8 i9 j10");
    let writes = lock(&board.storage.0).writes;
    board.step("first forward last back");
    assert_eq!(lock(&board.storage.0).writes, writes);
}
