//! Engines that misbehave.

use super::*;
use serde_json::json;

/// The engine commits `fault` in the first game only. It must forfeit that, and win the next.
fn forfeits_one_game(fault: &str, ending: &str, detail: &str) {
    let venue = Venue::new();
    let faulty = WINNER.replace("mock", &format!("mock --once done '{fault}'"));
    let options = "--games 2 --openings two --turn-ms 1 --out out";
    let summary = venue.json(&match_of(&[&faulty, LOSER], options));
    assert_eq!(summary["engines"][0]["forfeits"], json!({ ending: 1 }));
    assert_eq!(summary["engines"][1]["forfeits"], json!({}));
    let games = venue.games("out");
    assert_eq!([&games[0]["winner"], &games[0]["ending"]], [&json!(1), &json!(ending)]);
    assert!(games[0]["detail"].as_str().unwrap().contains(detail), "{}", games[0]);
    assert_eq!([&games[1]["winner"], &games[1]["ending"]], [&json!(0), &json!("five")]);
}

#[test]
fn a_crash_loses() {
    forfeits_one_game("crash", "crash", "exit status: 3; out of stones");
}

#[test]
fn a_hang_loses() {
    forfeits_one_game("hang", "hang", "no move in 3001 ms");
}

#[test]
fn endless_messages_are_a_hang() {
    forfeits_one_game("babble", "hang", "no move");
}

#[test]
fn endless_replies_without_a_move_are_a_hang() {
    forfeits_one_game("echo", "hang", "no move");
}

#[test]
fn a_late_reply_loses() {
    forfeits_one_game("after:1.05:9,9", "late", "of 1001 allowed");
}

#[test]
fn an_illegal_move_loses() {
    forfeits_one_game("7,7", "illegal", "h8 is already occupied");
    forfeits_one_game("15,0", "illegal", "15,0 is off the board");
    forfeits_one_game("-1,0", "illegal", "-1,0 is off the board");
    forfeits_one_game("1,1 2,2", "illegal", "expected one stone");
    forfeits_one_game("SWAP", "illegal", "expected one stone");
}

#[test]
fn an_error_in_place_of_a_move_loses() {
    forfeits_one_game("ERROR no idea", "refusal", "ERROR no idea");
}

#[test]
fn a_forbidden_move_loses_under_renju_alone() {
    let venue = Venue::new();
    venue.write("twos", "i8a15j8c15h9e15h10g15");
    for (rule, forfeits) in [("renju", json!({ "forbidden": 1 })), ("standard", json!({}))] {
        let options = format!("--games 2 --openings twos --draw-at 10 --rule {rule}");
        let summary = venue.json(&match_of(&["./mock 7,7", LOSER], &options));
        assert_eq!(summary["engines"][0]["forfeits"], forfeits);
    }
}

#[test]
fn moves_within_the_turn_limit_can_exhaust_the_match_clock() {
    let slow = "./mock after:0.4:0,0 after:0.4:1,0 after:0.4:2,0 after:0.4:3,0 4,0";
    let options = "--games 2 --concurrency 2 --openings two --turn-ms 5000 --match-ms 200";
    let summary = Venue::new().json(&match_of(&[slow, LOSER], options));
    assert_eq!(summary["engines"][0]["forfeits"], json!({ "late": 2 }));
}

#[test]
fn floods_of_output_and_errors_block_nothing() {
    let noisy = "./mock --start flood:OK flood:0,0 1,0 2,0 3,0 flood:4,0";
    let options = "--games 2 --openings two --turn-ms 30000";
    let summary = Venue::new().json(&match_of(&[noisy, LOSER], options));
    assert_eq!(results(&summary["engines"][0]), [2, 0, 0]);
}

#[test]
fn an_engine_that_cannot_start_ends_the_match_without_a_score() {
    let venue = Venue::new();
    for (engine, cause) in [
        ("./missing", "missing cannot start: ./missing: No such file"),
        ("./mock --start crash", "before it answered START 15 (exit status: 3; out of stones)"),
        ("./mock --start hang", "did not answer START 15 within --startup-ms 1500"),
        ("./mock --start 'ERROR too small'", "answered START 15 with \"ERROR too small\""),
    ] {
        let options = "--openings two --startup-ms 1500 --concurrency 2 --out out";
        venue.refuses(&match_of(&[engine, LOSER], options), cause);
        assert!(venue.games("out").is_empty());
    }
}

#[test]
fn a_bad_opening_is_reported_before_any_engine_starts() {
    let venue = Venue::new();
    venue.write("bad", "h8\n\n0,0, 9,9\n");
    let arguments = match_of(&["./mock --log log", LOSER], "--openings bad --out out");
    venue.refuses(&arguments, "bad: line 3: the offset 9,9 is off the 15x15 board");
    assert!(!venue.path("log").exists() && !venue.path("out").exists());
}

#[test]
fn contradictory_options_are_refused() {
    let venue = Venue::new();
    venue.refuses(&match_of(&[WINNER], ""), "from 2 to 100 times");
    venue.refuses(&match_of(&[WINNER, LOSER, RIVAL], "--sprt 0,20"), "exactly two engines");
    for (options, cause) in [
        ("--games 3", "--games must be even"),
        ("--sprt 20,0", "ELO0 < ELO1"),
        ("--shard 0/2", "K runs from 1 to N"),
        ("--name a --name b", "each --name goes directly after its own --engine"),
        ("--swap2 --openings two", "cannot be used with"),
    ] {
        venue.refuses(&match_of(&[WINNER, LOSER], options), cause);
    }
}
