//! Auditing the open library.

use super::{Board, assert_shows};
use serde_json::{Value, json};

const LIBRARY: &str = "(;GM[4]SZ[15];B[ca];W[hh];B[da];W[hi];B[ea]C[Three](;W[aa]C[Mine])(;W[oo]))";

impl Board {
    /// Opens the audited copy, and returns its marks.
    fn audit(&mut self, searches: bool) -> Value {
        let news = self.work(json!({ "job": "audit", "nodes": 500, "searches": searches }));
        self.visit(json!({ "id": news.last().unwrap()["id"] }));
        self.ask(json!({ "ask": "audit", "most": 50 })).unwrap()
    }
}

#[test]
fn an_audit_makes_a_marked_copy_and_its_searches_outlive_the_session() {
    let mut board = Board::with(LIBRARY);
    let (original, plain) = (board.view["place"]["id"].clone(), board.sgf());
    assert_eq!(board.audit(false)["marks"], json!([]));
    let found = board.audit(true);
    assert_eq!(board.view["file"]["name"], "file-audited.sgf");
    assert_shows(&found["marks"], r#"["c1","h8","d1","h9","e1","a1"]"#);
    assert_shows(board.sgf(), "MineAudit: refuted. White's chance is 0%");

    board.restart();
    board.visit(json!({ "id": original }));
    assert_eq!(board.sgf(), plain);
    assert_eq!(board.audit(false), found);
}
