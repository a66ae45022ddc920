use super::{Board, STALE, assert_shows};
use serde_json::json;

#[test]
fn only_one_burst_of_typing_is_one_edit() {
    let mut board = Board::with("h8");
    for (text, burst) in [("f", "1"), ("first", "1"), ("second", "2")] {
        board.comment(text, burst).unwrap();
    }
    board.restart();
    board.comment("x", "2").unwrap();
    for expected in ["second", "first", ""] {
        board.edit("undo");
        assert_eq!(board.view["comment"], expected);
    }
}

#[test]
fn a_window_need_not_have_seen_its_own_changes() {
    let mut board = Board::with("h8");
    let typed_at = board.view.clone();
    board.comment("a", "1").unwrap();
    board.view = typed_at;
    board.comment("ab", "1").unwrap();
    assert_shows(board.sgf(), "B[hh]C[ab]");
}

#[test]
fn a_stale_command_is_refused_and_hits_no_other_move() {
    let mut board = Board::with("h8");
    board.play("a1").unwrap();
    board.open_second_window();
    board.edit("undo");
    board.play("b2").unwrap();
    board.switch_windows();
    assert_eq!(board.change(json!({ "kind": "delete" })).unwrap_err(), STALE);
    assert_eq!(board.moves(), "h8b2");
}

#[test]
fn a_notice_restores_the_move_that_it_names() {
    let mut board = Board::with("(;B[hh](;W[ii]C[kept];B[jj])(;W[gg]))");
    board.step("forward");
    board.edit("delete");
    let restore = json!({ "kind": "restore", "revision": board.view["place"]["revision"] });
    board.step("forward");
    board.comment("later", "1").unwrap();
    board.change(restore.clone()).unwrap();
    board.restart();
    assert_shows(board.sgf(), "(;W[ii]C[kept];B[jj])(;W[gg]C[later])");
    assert_shows(board.change(restore).unwrap_err(), "undone already");
}

#[test]
fn a_result_belongs_to_its_line() {
    let mut board = Board::with("(;RE[B+R];B[hh](;W[ii])(;W[gg]))");
    board.step("forward down");
    board.edit("promote");
    assert!(board.view["file"]["result"].is_null());
    board.step("down");
    board.edit("promote");
    board.play("a1").unwrap();
    let saved = board.sgf();
    assert_shows(&saved, "RE[B+R]");
    let mut reopened = Board::with(&saved);
    reopened.step("last");
    assert_eq!(reopened.moves(), "h8i9", "{saved}");
}

const MISTAKES: &str = "(;SZ[9];B[ee];W[aa];B[fe];W[ca];B[ge];W[ia];B[ai];W[de])";

#[test]
fn a_review_replaces_its_own_verdicts_and_no_others() {
    let mut board = Board::with(MISTAKES);
    board.step("back");
    board.comment("Mine", "1").unwrap();
    board.think("review");
    let (reviewed, listed) = (board.sgf(), board.view["review"].clone());
    assert_shows(&reviewed, "B[ai]C[Mine?! (");
    board.think("review");
    assert_eq!(board.sgf(), reviewed);

    board.step("back");
    board.play("i9").unwrap();
    board.think("review");
    assert_eq!(board.view["review"].as_array().unwrap().len(), 8);
    board.step("first");
    assert_eq!(board.view["review"], listed);

    board.open(json!({ "name": "file", "rule": "freestyle" }), MISTAKES).unwrap();
    board.step("first");
    assert_eq!(board.view["review"], listed);
    board.open(json!({ "name": "file", "rule": "renju" }), MISTAKES).unwrap();
    assert_eq!(board.view["review"], json!([]));
    board.edit("undo");
    board.change(json!({ "kind": "rule", "rule": "caro" })).unwrap();
    assert_eq!(board.view["review"], json!([]));
    assert!(!board.sgf().contains("forced win"));
    assert_shows(board.sgf(), "B[ai]C[Mine]");
}

#[test]
fn the_analysis_keeps_to_the_zone_of_an_opening_rule() {
    use crate::study::session::job::JobKind;
    let allowed_after = |moves: &str| {
        let mut board = Board::with(&format!("(;GM[4]SZ[15]RU[Taraguchi-10]{moves})"));
        board.command(json!({ "do": "step", "to": "last" })).unwrap();
        let order = json!({ "job": "analyse", "lines": 3, "threat": false });
        let job = board.session.plan(serde_json::from_value(board.placed(order)).unwrap());
        let JobKind::Analyse(watch) = job.unwrap().unwrap().kind else { panic!("another job") };
        watch.position.board().empty_points().count() - watch.barred.len()
    };
    assert_eq!(allowed_after(";B[hh];W[hi]"), 5 * 5 - 2);
    assert_eq!(allowed_after(";B[hh];W[hi];B[jj]"), 7 * 7 - 3);
    assert_eq!(allowed_after(";B[hh];W[hi];B[jj];W[ii];B[gg]"), 15 * 15 - 5);
}
