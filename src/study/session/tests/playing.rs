use super::{Board, assert_shows};
use crate::study::play::Turn;
use serde_json::{Value, json};
use std::time::Duration;

impl Board {
    fn with_game(more: Value) -> Self {
        let mut terms = json!({ "size": "15", "strength": 0, "seconds": 600, "increment": 2 });
        terms.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        let mut board = Self::new();
        board.ask(json!({ "ask": "newGame", "terms": terms })).unwrap();
        board
    }

    fn tick(&mut self, running: bool) {
        self.command(json!({ "do": "clock", "running": running })).unwrap();
    }

    /// With the board in sight.
    fn wait(&mut self, seconds: u64) {
        self.tick(true);
        for _ in 0..seconds {
            self.now += Duration::from_secs(1);
            self.tick(true);
        }
    }

    fn own_seconds(&self) -> u64 {
        self.view["play"]["clocks"][0].as_u64().unwrap() / 1000
    }
}

#[test]
fn undo_returns_the_moves_time_and_after_a_resignation_no_move() {
    let mut board = Board::with_game(json!({}));
    board.wait(10);
    board.play("h8").unwrap();
    board.let_engine_answer();
    let moves = board.moves();
    board.order("resign");
    board.order("takeBack");
    assert_eq!((board.moves(), board.own_seconds()), (moves, 592));
    assert_eq!(board.view["play"]["over"], false);
    board.order("takeBack");
    assert_eq!((&board.view["outline"], board.own_seconds()), (&json!([]), 600));
}

#[test]
fn the_clock_runs_only_while_the_board_is_in_sight_and_the_session_runs() {
    let mut board = Board::with_game(json!({}));
    board.wait(2);
    board.tick(false);
    board.now += Duration::from_secs(2);
    board.wait(4);
    board.now += Duration::from_secs(60);
    board.wait(0);
    board.now += Duration::from_secs(2);
    board.restart();
    board.wait(0);
    assert_eq!(board.own_seconds(), 594);
}

#[test]
fn two_windows_have_one_clock() {
    let mut board = Board::with_game(json!({ "seconds": 100, "increment": 60 }));
    board.open_second_window();
    for point in ["a1", "o1", "a15"] {
        for _ in 0..25 {
            board.wait(1);
            board.switch_windows();
            board.wait(1);
            board.switch_windows();
        }
        board.play(point).unwrap();
        board.let_engine_answer();
    }
    board.switch_windows();
    board.wait(0);
    assert_eq!((board.own_seconds(), &board.view["play"]["over"]), (130, &json!(false)));
}

#[test]
fn a_click_after_the_loss_on_time_joins_no_game() {
    let mut board = Board::with_game(json!({ "seconds": 2 }));
    board.wait(1);
    board.now += Duration::from_secs(1);
    board.play("h8").unwrap();
    assert_shows(board.play("h8").unwrap_err(), "the game is over");
    assert_eq!(board.view["file"]["result"], "White wins: Black ran out of time");
    assert_eq!((board.moves().as_str(), board.own_seconds()), ("", 0));
}

#[test]
fn the_engine_can_lose_on_time() {
    let mut board = Board::with_game(json!({ "color": 1 }));
    let turn = Turn::Move(Some([7, 7]).into());
    board.session.change(|editor| editor.engines_turn(&turn, Duration::from_secs(601))).unwrap();
    board.order("show");
    assert_eq!(board.view["file"]["result"], "White wins: Black ran out of time");
}

#[test]
fn a_game_that_was_left_is_taken_up_as_it_was() {
    let mut board = Board::with_game(json!({ "rule": "renju", "opening_rule": "taraguchi-10" }));
    board.wait(7);
    board.play("h8").unwrap();
    board.let_engine_answer();
    let play = board.view["play"].clone();
    board.order("leave");
    assert_eq!(board.view["position"]["openingRule"], "taraguchi-10");
    board.play("a1 b1").unwrap();
    board.restart();
    board.order("resume");
    assert_eq!(board.view["play"], play);
    board.order("takeBack");
    assert_shows(board.sgf(), "[aa]");
}

#[test]
fn all_that_the_engine_did_stays_in_the_news() {
    let mut board = Board::with_game(json!({ "opening_rule": "swap" }));
    for point in ["h8", "a1", "h9"] {
        board.play(point).unwrap();
    }
    board.let_engine_answer();
    assert_eq!(board.view["play"]["news"], "Pentad swaps. You are now White.");
    board.order("takeBack");
    board.order("takeBack");
    board.order("takeBack");
    for point in ["a1", "h8", "o15"] {
        board.play(point).unwrap();
    }
    board.let_engine_answer();
    assert_shows(&board.view["play"]["news"], "Pentad does not swap. Pentad plays");
}

#[test]
fn a_finished_game_outlasts_its_review() {
    let mut board = Board::with(
        "(;SZ[9]PB[You]PW[Pentad level 1];B[ae];W[aa];B[be];W[ca];B[ce];W[ea];B[de];W[ga])",
    );
    assert_eq!(board.view["keptGame"]["terms"]["level"], 1);
    board.order("resume");
    board.play("e5").unwrap();
    board.think("review");
    board.comment("Mine", "1").unwrap();
    assert_eq!(board.view["play"]["winner"], 0);
}

#[test]
fn an_answer_to_an_earlier_position_is_dropped() {
    let mut board = Board::with_game(json!({}));
    board.play("h8").unwrap();
    let order = serde_json::from_value(board.placed(json!({ "job": "answer" }))).unwrap();
    let job = board.session.plan(order).unwrap().unwrap();
    board.order("takeBack");
    board.play("a1").unwrap();
    let (sender, outputs) = std::sync::mpsc::channel();
    let send = |output| sender.send(output).unwrap();
    super::Engines::new(1).work(job, &super::Stop::new(), &send).unwrap();
    let Ok(super::super::Output::Found(result)) = outputs.try_recv() else { panic!("no answer") };
    board.session.apply(*result, board.now).unwrap();
    board.order("show");
    assert_eq!(board.moves(), "a1");
}
