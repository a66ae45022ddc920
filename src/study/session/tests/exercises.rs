use super::Board;
use serde_json::json;

const PUZZLES: &str = "(;SZ[9]AB[ce][de][ee]AW[aa]PL[B]C[f5 wins];B[fe];W[ge];B[be])\
                       (;SZ[9]AW[ce][de][ee][fe]AB[aa][ia][ai]PL[B]C[Lost];B[be])";

#[test]
fn answers_stay_hidden_and_the_task_is_true() {
    let mut board = Board::new();
    board.open(json!({ "puzzles": true }), PUZZLES).unwrap();
    let first = board.view["address"].clone();
    assert_eq!(board.view["exercise"]["task"], "Black to play.");
    board.let_engine_answer();
    assert_eq!(board.view["exercise"]["task"], "Black to play and win.");
    board.visit_game(2);
    board.let_engine_answer();
    assert_eq!(board.view["exercise"]["task"], "Black to play, but White wins against any move.");
    assert_eq!((&board.view["outline"], &board.view["comment"]), (&json!([]), &json!("")));

    let listed = board.ask(json!({ "ask": "games", "query": "", "skip": 0 })).unwrap();
    assert_eq!(listed["games"][0]["moves"], 0);

    board.visit(first);
    assert_eq!(board.view["next"], json!([]));
    board.play("f5").unwrap();
    board.let_engine_answer();
    assert_eq!(board.view["exercise"]["stage"], "winning");
    board.order("leave");
    board.visit_game(2);
    assert_eq!(board.view["comment"], "Lost");
}

#[test]
fn a_try_with_the_fault_of_the_games_move_fails() {
    let mut board = Board::with("h8 a1 i8 c1 j8 e1 k8 g1 c12 a15 g8");
    board.think("review");
    board.change(json!({ "kind": "retry", "color": 0 })).unwrap();
    assert_eq!(board.moves(), "h8a1i8c1j8e1k8g1");
    for (tried, stage) in [("o15", "failed"), ("l8", "solved"), ("g8", "solved")] {
        board.play(tried).unwrap();
        board.let_engine_answer();
        assert_eq!(board.view["exercise"]["stage"], stage, "{tried}");
        board.order("takeBack");
    }
}

#[test]
fn a_try_cannot_lose_a_win_that_was_not_there() {
    let mut board = Board::new();
    board.open(json!({ "puzzles": true }), "(;SZ[5]AW[bc][cc][dc][ec]AB[aa]PL[B])").unwrap();
    for (tried, stage) in [("a3", "doubtful"), ("e5", "failed")] {
        board.play(tried).unwrap();
        board.let_engine_answer();
        assert_eq!(board.view["exercise"]["stage"], stage, "{}", board.view["exercise"]);
        assert_eq!(board.view["exercise"]["task"], "Black to play. Pentad finds no forced win.");
        board.order("takeBack");
    }
}
