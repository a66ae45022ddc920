//! The output folder: its files, resuming, shards and the report.

use super::*;
use std::process::Stdio;

#[test]
fn each_game_is_saved_and_names_stay_text() {
    let venue = Venue::new();
    let options = "--name '<script>alert(1)</script>' --games 4 --openings two --out out --sgf";
    venue.json(&match_of(&[WINNER, "./mock 'ERROR <img src=x>'"], options));
    let psq = venue.read("out/game-00001.psq");
    assert!(psq.starts_with("Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,9,0\r\n1,1,"), "{psq}");
    assert!(venue.read("out/game-00004.sgf").contains("PW[mock]"));
    let report = venue.read("out/report.html");
    assert!(report.contains("&#60;script&#62;alert(1)") && report.contains("&#60;img src=x&#62;"));
    assert!(!report.contains("<script>alert") && !report.contains("<img"));
    assert!(report.contains("100.0% (+4 =0 -0)") && report.contains("<polyline"));
}

#[test]
fn a_killed_match_resumes_and_keeps_its_games() {
    let venue = Venue::new();
    let slow = "./mock after:0.1:0,0 1,0 2,0 3,0 4,0";
    let arguments = match_of(&[slow, LOSER], "--games 12 --concurrency 2 --openings two --out out");
    let mut runner = venue.pentad(&arguments).stdout(Stdio::null()).spawn().unwrap();
    wait_for("two games", || venue.read("out/results.jsonl").matches('\n').count() > 2);
    runner.kill().unwrap();
    runner.wait().unwrap();
    let kept = venue.read("out/results.jsonl");
    venue.write("out/results.jsonl", format!("{kept}{{\"game\":11,\"bla"));

    assert_eq!(results(&venue.json(&arguments)["engines"][0]), [12, 0, 0]);
    assert!(venue.read("out/results.jsonl").starts_with(&kept));
    let numbers: Vec<_> = venue.games("out").iter().map(|game| game["game"].clone()).collect();
    assert_eq!(numbers, (1..=12).collect::<Vec<_>>());
}

#[test]
fn zero_bytes_that_a_power_cut_left_are_dropped() {
    let venue = Venue::new();
    let arguments = match_of(&[WINNER, LOSER], "--games 2 --openings two --out out");
    venue.json(&arguments);
    let log = venue.read("out/results.jsonl");
    let zeros = "\0".repeat(5000);
    for (whole, torn, games) in [(&log[..], "", 2), (&log, r#"{"game":3,"bl"#, 2), ("", "", 0)] {
        venue.write("out/results.jsonl", [whole, torn, &zeros].concat());
        if games > 0 {
            assert_eq!(venue.json("report out")["games"], games);
        }
        assert_eq!(venue.json(&format!("{arguments} --games 4"))["games"], 4);
        assert!(venue.read("out/results.jsonl").starts_with(whole));
        assert_eq!(venue.games("out").len(), 4);
    }
    let damaged = log.replacen("{\"game", &format!("{zeros}{{\"game"), 1);
    venue.write("out/results.jsonl", &damaged);
    venue.refuses(&arguments, "results.jsonl, line 2");
    assert_eq!(venue.read("out/results.jsonl"), damaged);
}

#[test]
fn a_report_that_cannot_be_written_leaves_the_old_one_whole() {
    let venue = Venue::new();
    venue.json(&match_of(&[WINNER, LOSER], "--games 2 --openings two --out out"));
    let (report, files) = (venue.read("out/report.html"), || venue.path("out").read_dir().unwrap());
    let count = files().count();
    // A limit on the size of files stands in for a full disk.
    let script = r#"trap '' XFSZ; ulimit -f 8; exec "$0" report out --out out"#;
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_pentad")]).current_dir(&venue.0);
    let errors = String::from_utf8(shell.output().unwrap().stderr).unwrap();
    assert!(errors.contains("cannot write out/report.html"), "{errors}");
    assert_eq!((venue.read("out/report.html"), files().count()), (report, count));
}

#[test]
fn more_games_extend_a_match_even_if_an_editor_saved_its_log() {
    let venue = Venue::new();
    let arguments = match_of(&[WINNER, LOSER], "--games 2 --openings two --out out");
    venue.json(&arguments);
    let log = venue.read("out/results.jsonl").trim_end().replace('\n', "\r\n");
    venue.write("out/results.jsonl", &log);
    assert_eq!(venue.json("report out")["games"], 2);
    assert_eq!(venue.json(&format!("{arguments} --games 4"))["games"], 4);
    assert!(venue.read("out/results.jsonl").starts_with(&log));
    assert_eq!(venue.games("out").len(), 4);
}

#[test]
fn an_opponent_joins_a_finished_gauntlet() {
    let venue = Venue::new();
    let play = |engines: &[&str], options: &str| {
        match_of(engines, &format!("--gauntlet --games 4 --openings two {options}"))
    };
    venue.json(&play(&[WINNER, RIVAL], "--out out"));
    let (games, psq) = (venue.games("out"), venue.read("out/game-00003.psq"));
    venue.refuses(&play(&[WINNER, RIVAL, "./mistyped"], "--out out"), "cannot start");
    let all = [WINNER, RIVAL, LOSER];
    let pairings = |arguments: &str| venue.json(arguments)["pairings"].take();
    assert_eq!(pairings(&play(&all, "--out out")), pairings(&play(&all, "")));
    assert_eq!((&venue.games("out")[..4], venue.read("out/game-00003.psq")), (&games[..], psq));

    let longer = pairings(&play(&all, "--games 6 --out fresh"));
    assert_eq!(pairings(&play(&all, "--games 6 --out out")), longer);
    assert_eq!(pairings("report out"), longer);
    venue.refuses(&play(&[WINNER, RIVAL], "--out out"), "(other engines)");
    venue.refuses("report out fresh", "numbers its games in another way");
}

#[test]
fn results_are_written_as_pgn_with_the_first_mover_as_white() {
    let venue = Venue::new();
    let options = r#"--name 'a "b\' --games 2 --openings two --out out"#;
    venue.json(&match_of(&[WINNER, LOSER], options));
    let pgn = venue.read("out/results.pgn");
    let first = r#"[White "mock"]|[Black "a \"b\\"]|[Result "1-0"]|[Termination "five in a row"]||{h8 i9 a1"#;
    assert!(pgn.replace('\n', "|").contains(first), "{pgn}");
    assert!(pgn.ends_with("e1} 0-1\n\n") && pgn.matches("[Result ").count() == 2, "{pgn}");
}

#[test]
fn a_folder_with_other_contents_is_refused_and_left_alone() {
    let venue = Venue::new();
    let options = "--games 2 --openings two --out out";
    venue.json(&match_of(&[WINNER, LOSER], options));
    let log = venue.read("out/results.jsonl");
    venue.refuses(&match_of(&[WINNER, RIVAL], options), "a different match (other engines)");
    let changed = format!("{options} --rule caro --nodes 5");
    venue.refuses(&match_of(&[WINNER, LOSER], &changed), "(other rule, limits)");
    venue.refuses(&match_of(&[WINNER, LOSER], "--out ."), "not empty and holds no match");
    venue.write("two", "h8");
    venue.refuses(&match_of(&[WINNER, LOSER], options), "(other openings)");
    assert_eq!(venue.read("out/results.jsonl"), log);
}

#[test]
fn a_damaged_or_newer_log_is_refused_with_its_line() {
    let venue = Venue::new();
    venue.json(&match_of(&[WINNER, LOSER], "--games 2 --openings two --out out"));
    let log = venue.read("out/results.jsonl");
    for (good, bad, cause) in [
        (r#""version":2"#, r#""version":3"#, r#"line 1: this is "pentad-match" version 3"#),
        (r#""limits""#, r#""additions":[{"engines":0,"rounds":1}],"limits""#, "do not fit"),
        (r#""times_us""#, r#""depths":[1],"times_us""#, "line 2: there are not as many depths"),
        (r#""black":1"#, r#""black":7"#, "line 3: game 2 has the wrong engines"),
        (r#""moves":"h8"#, r#""moves":"z8"#, "line 2: move 1: z8 is off the 15x15 board"),
    ] {
        venue.write("out/results.jsonl", log.replace(good, bad));
        venue.refuses("report out", cause);
    }
}

#[test]
fn merged_shards_equal_the_whole_match() {
    let venue = Venue::new();
    let play = |options: &str| {
        venue.json(&match_of(
            &[WINNER, RIVAL, LOSER],
            &format!("--games 4 --openings two {options}"),
        ))
    };
    let whole = play("--out whole");
    assert_eq!(play("--shard 1/2 --out first")["games"], 6);
    assert_eq!(play("--shard 2/2 --out second --concurrency 2")["games"], 6);
    let merged = venue.json("report first second first --out merged");
    assert_eq!(merged["pairings"], whole["pairings"]);
    let moves = |folder| -> Vec<Value> {
        venue.games(folder).iter().map(|game| game["moves"].clone()).collect()
    };
    assert_eq!(moves("merged"), moves("whole"));
    assert!(venue.path("merged/report.html").exists());

    play("--rule caro --shard 1/6 --out other");
    venue.refuses("report first other", "hold different matches (other rule)");
}
