//! A player's insights on the board, and puzzles that come back.

use super::{Board, lock};
use serde_json::{Value, json};
use std::time::Duration;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// Black makes five on `a{row}`. Any other move loses to White's four on the last row.
fn puzzle(row: char) -> String {
    format!(
        "(;SZ[7]RU[0]PL[B]PUZZLE[1:win]AB[b{row}][c{row}][d{row}][e{row}][fg]\
         AW[f{row}][bg][cg][dg][eg];B[a{row}])"
    )
}

impl Board {
    fn training(&mut self, want: Value) -> Value {
        let mut request = want;
        request["ask"] = "training".into();
        self.ask(request).unwrap()
    }

    fn try_move(&mut self, name: &str) -> Value {
        self.play(name).unwrap();
        self.let_engine_answer();
        self.view["exercise"]["stage"].clone()
    }

    /// The number of the puzzle that comes next, if any does.
    fn next(&mut self) -> Option<u64> {
        let has_next = self.training(json!({ "want": "practice" }))["hasNext"] == true;
        let next = self.ask(json!({ "ask": "nextPuzzle" })).ok();
        assert_eq!(next.is_some(), has_next);
        next?["place"]["game"].as_u64()
    }

    fn solve(&mut self, row: u8) {
        assert_eq!(self.try_move(&format!("a{row}")), "solved");
    }
}

#[test]
fn a_failed_puzzle_comes_back_until_it_is_learnt() {
    let file = ['a', 'b', 'c'].map(puzzle).concat();
    let mut board = Board::with(&file);
    assert_eq!(board.try_move("g5"), "failed");
    board.order("takeBack");
    board.solve(1);
    assert_eq!(board.next(), Some(2), "solving it right after the failure does not count");
    board.solve(2);
    board.now += Duration::from_secs(200);
    assert_eq!(board.next(), Some(1));
    assert_eq!(board.view["exercise"]["stage"], "asking");
    board.solve(1);
    assert_eq!(board.next(), Some(3));
    board.training(json!({ "want": "solution" }));
    board.solve(3);
    assert_eq!(board.next(), Some(3), "at the end, a puzzle that was just failed need not wait");
    board.solve(3);
    assert_eq!(board.next(), None);

    // A new export has one more puzzle, and the others under new numbers.
    board.now += DAY;
    board.restart();
    board.open(json!({ "name": "new" }), puzzle('d') + &file).unwrap();
    assert_eq!(board.view["place"]["game"], 2);
    board.solve(1);
    assert_eq!(board.next(), Some(4));
    board.solve(3);
    board.now += 4 * DAY;
    assert_eq!(board.next(), Some(2));
    board.solve(1);
    let practice = board.training(json!({ "want": "practice" }));
    assert_eq!([&practice["learnt"], &practice["repeats"]], [2, 1]);
    assert_eq!(board.next(), Some(4));
    board.solve(3);
    assert_eq!(board.next(), Some(1), "the puzzle that was never tried is not left out");
}

#[test]
fn a_damaged_schedule_is_set_aside_and_a_newer_one_is_left_alone() {
    let open = |schedule: &str| {
        let mut board = Board::new();
        let file = (schedule.into(), Duration::ZERO);
        lock(&board.storage.0).files.insert("training-puzzles".into(), file);
        let opened = board.open(json!({}), puzzle('a'));
        (opened, lock(&board.storage.0).files.contains_key("training-puzzles.damaged"))
    };
    assert!(matches!(open("{\"version\":1,\"ent"), (Ok(_), true)));
    let (newer, is_set_aside) = open("{\"version\":2,\"entries\":[]}");
    assert!(newer.unwrap_err().contains("needs a newer Pentad") && !is_set_aside);
}

#[test]
fn insights_search_each_game_once_and_lead_to_its_puzzles() {
    let games = "(;RU[0]PB[Ann]PW[Bo];B[dd];W[cc];B[ml];W[cd];B[ee];W[ce];B[oo];W[cf];B[cg];W[cb])\
                 (;SZ[7]RU[0]PB[Ann]PW[Cy];B[aa];W[aa])";
    let mut board = Board::with(games);
    assert_eq!(board.training(json!({ "want": "players" }))[0], json!(["Ann", 2]));
    let (insights, job) = (
        json!({ "want": "insights", "player": "Ann" }),
        json!({ "job": "training", "player": "Ann" }),
    );
    let before = board.training(insights.clone());
    assert_eq!([&before["total"], &before["insights"]["games"]], [1, 0]);
    assert_eq!(before["damaged"], json!([2]));
    assert_eq!(board.work(job.clone()).len(), 1);
    board.restart();
    assert_eq!(board.work(job).len(), 0);
    assert_eq!(board.training(insights)["insights"]["tactics"][2]["missed"], 1);

    board.training(json!({ "want": "puzzles", "player": "Ann" }));
    assert_eq!(board.view["exercise"]["task"], "Black to play, and stop White's forced win.");
    assert_eq!(board.try_move("o15"), "failed");
    for defence in ["c2", "c6"] {
        board.order("takeBack");
        assert_eq!(board.try_move(defence), "solved");
    }
}
