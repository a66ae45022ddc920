use super::{Venue, match_of};
use serde_json::json;

const FIRST: &str = "./mock 'DECIDE 7,7 7,8 7,9'";

/// The first game of a match under RIF.
fn first_game(first: &str, second: &str) -> serde_json::Value {
    let venue = Venue::new();
    venue.json(&match_of(&[first, second], "--opening-rule rif --games 2 --draw-at 6 --out out"));
    venue.games("out").swap_remove(0)
}

#[test]
fn the_log_keeps_the_swaps_and_the_offers() {
    let first = format!("{FIRST} 'DECIDE 7,6' 'DECIDE keep 6,7' 0,0");
    let game = first_game(&first, "./mock 'DECIDE swap' 'DECIDE offer 6,6' 'DECIDE offer 6,7'");
    let seen = json!([game["black"], game["moves"], game["swaps"], game["offers"]]);
    assert_eq!(seen, json!([1, "h8h9h10h7g8a1", "swap", "g7g8"]));
}

#[test]
fn an_illegal_decision_forfeits_with_its_cause() {
    for (turn, cause) in [
        ("'DECIDE offer 6,6 offer 8,6'", "8,6 is a mirror image of the offer 6,6"),
        ("'DECIDE offer 6,6 offer 5,5 keep 6,6'", "it decided in its opponent's turn"),
        ("'DECIDE swap'", "the opening rule now asks for another fifth move to offer"),
        ("DECIDE", "DECIDE names no decision"),
        ("6,6", "expected DECIDE"),
    ] {
        let game = first_game(&format!("{FIRST} {turn}"), "./mock 'DECIDE stay 7,6'");
        let seen = json!([game["ending"], game["winner"], game["detail"]]);
        assert_eq!(seen, json!(["illegal", 1, cause]));
    }
}

#[test]
fn an_engine_without_the_extension_plays_both_colours_of_a_generated_opening() {
    let venue = Venue::new();
    let options = "--opening-rule pro --games 2 --draw-at 4 --out out";
    let summary = venue.json(&match_of(&["./mock 0,0", "./mock 0,0"], options));
    assert!(summary["conditions"].as_str().unwrap().contains("from generated pro openings"));
    let games = venue.games("out");
    assert_eq!(json!([games[0]["black"], games[1]["black"]]), json!([0, 1]));
    assert_eq!(games[0]["moves"], games[1]["moves"]);
    assert_eq!(games[0]["ending"], "stone_limit");
}
