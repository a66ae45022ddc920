//! What an engine's author asks of a match: dialogues, scores, memory, folders and leagues.

use super::*;
use serde_json::json;

#[test]
fn the_log_has_both_dialogues_and_standard_error() {
    let venue = Venue::new();
    let options = "--name frail --games 2 --openings two --out out --log";
    venue.json(&match_of(&[WINNER, "./mock eval:+5:0,2 crash"], options));
    let log = venue.read("out/game-00001.log");
    let mut lines = log.lines().map(|line| &line[9..]);
    for expected in [
        "mock > START 15",
        "mock < OK",
        "frail > INFO rule 0",
        "mock > 7,7,1",
        "mock < 0,0",
        "frail < MESSAGE Depth 7-9 | Eval +5",
        "frail > TURN 1,0",
        "frail ! out of stones",
        "# mock wins: crash (exit status: 3; out of stones)",
    ] {
        assert!(lines.any(|line| line == expected), "{expected} in {log}");
    }
    venue.json("report out --out merged");
    assert_eq!(venue.read("merged/game-00001.log"), log);
}

#[test]
fn scores_and_depths_reach_the_results_and_the_graph() {
    let venue = Venue::new();
    let engines = ["./mock eval:240:0,0 1,0", "./mock eval:-M4:0,2"];
    venue.json(&match_of(&engines, "--games 2 --openings two --draw-at 5 --out out"));
    let game = &venue.games("out")[0];
    assert_eq!(game["scores"], json!(["+240", "-M4", null]));
    assert_eq!(game["depths"], json!([7, 7, null]));
    let report = venue.read("out/report.html");
    let data = report.lines().find(|line| line.starts_with("{\"players\"")).unwrap();
    let notes = &serde_json::from_str::<Value>(data).unwrap()["notes"];
    let chances: Vec<_> = notes.as_array().unwrap().iter().map(|note| &note["chance"]).collect();
    assert_eq!(chances, [0.5, 0.5, 0.5, 0.731, 1.0, 1.0]);
    assert_eq!(notes[4]["assessment"], "mock #2: eval -M4, depth 7");
}

#[test]
fn a_decided_game_ends_only_on_request() {
    let venue = Venue::new();
    let sure = "./mock eval:0:0,0 eval:+M5:1,0 2,0 3,0 4,0";
    let resigned = "./mock eval:3:0,2 eval:-M4:2,2 4,2 6,2 8,2";
    for (folder, options, ending, winner, moves) in [
        ("off", "", "five", json!(0), 9),
        ("won", "--adjudicate-win proof", "adjudicated", json!(0), 4),
        ("drawn", "--adjudicate-draw 5,1,4", "adjudicated", json!(null), 2),
    ] {
        let options = format!("--games 2 --openings two --out {folder} {options}");
        let summary = venue.json(&match_of(&[sure, resigned], &options));
        let game = &venue.games(folder)[0];
        assert_eq!([&game["ending"], &game["winner"]], [&json!(ending), &winner]);
        assert_eq!(game["times_us"].as_array().unwrap().len(), moves);
        assert_eq!(summary["adjudicated"], if folder == "off" { 0 } else { 2 });
        assert_eq!(summary["engines"][1]["forfeits"], json!({}));
    }
    let plain = match_of(&[sure, resigned], "--openings two --out won");
    venue.refuses(&plain, "(other adjudication)");
}

#[test]
fn each_engine_works_in_its_own_folder() {
    let venue = Venue::new();
    for folder in ["shared", "own"] {
        fs::create_dir(venue.path(folder)).unwrap();
    }
    let play = "match --games 2 --openings two --draw-at 4 --cwd shared \
                --engine './mock --log first 0,0' --engine './mock --log second 0,2' --cwd";
    venue.json(&format!("{play} own"));
    assert!(venue.path("shared/first").exists() && venue.path("own/second").exists());
    venue.refuses(&format!("{play} missing"), "--cwd \"missing\" is not a folder");
}

#[test]
#[cfg(target_os = "linux")]
fn memory_is_measured_through_a_wrapper_and_its_limit_is_kept() {
    let venue = Venue::new();
    let engines = ["sh -c './mock hoard:0,0; exit'", LOSER];
    let summary = venue.json(&match_of(&engines, "--games 2 --openings two --draw-at 4 --nodes 1"));
    let peak = |engine: usize| summary["engines"][engine]["peak_memory_bytes"].as_u64().unwrap();
    assert!(peak(0) > 20_000_000 && peak(1) < 15_000_000, "{summary}");
    let limited =
        venue.json(&match_of(&engines, "--games 2 --openings two --memory-mb 15 --nodes 1"));
    assert_eq!(limited["engines"][0]["forfeits"], json!({ "memory": 2 }));
}

#[test]
fn a_league_sets_what_the_options_leave_open() {
    let venue = Venue::new();
    let engines = ["./mock --log log SWAP", "./mock SWAP"];
    let conditions = |options: &str| {
        venue.json(&match_of(&engines, &format!("--games 2 --gomocup {options}")))["conditions"]
            .take()
    };
    for (league, expected) in [
        ("fastgame", "freestyle 20x20, 120000+0 ms a game, up to 5000 ms a move, 350 MB"),
        ("standard-group2", "standard 15x15, 180000+0 ms a game, up to 30000 ms a move, 350 MB"),
        (
            "renju --match-ms 9000 --memory-mb 70",
            "renju 15x15, 9000+0 ms a game, up to 300000 ms a move, 70 MB, drawn at 200 stones",
        ),
        ("unlimited", "standard 15x15 with Swap2, 7200000+0 ms a game, up to 7200000 ms a move"),
    ] {
        assert_eq!(conditions(league), expected);
    }
    assert!(venue.read("log").contains("INFO timeout_match 120000\nINFO max_memory 367001600\n"));
}
