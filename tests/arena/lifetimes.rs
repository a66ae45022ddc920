//! No process outlives the runner.

use super::*;
use std::process::{Child, Stdio};

fn is_running(pid: &str) -> bool {
    let state = Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout;
    state.trim_ascii().first().is_some_and(|&state| state != b'Z')
}

fn send(signal: &str, pid: &str) {
    let kill = Command::new("sh").args(["-c", r#"kill -s "$0" "$1""#, signal, pid]).status();
    assert!(kill.unwrap().success());
}

/// `pentad` with these `arguments`, started by the program `starter`.
fn through(starter: &[&str], venue: &Venue, arguments: &str) -> Command {
    let (pentad, mut command) = (venue.pentad(arguments), Command::new(starter[0]));
    command.args(&starter[1..]).arg(pentad.get_program()).args(pentad.get_args());
    command.current_dir(&venue.0);
    command
}

/// Starts a match in which an engine hangs, and returns once it has been asked to move.
fn stuck_match(venue: &Venue) -> Child {
    let engines = ["./mock --pids pids --log log hang", LOSER];
    let arguments = match_of(&engines, "--openings two --turn-ms 50000 --out out");
    // Tests that run under `nohup` would pass it on.
    let starter: &[_] =
        if cfg!(target_os = "linux") { &["env", "--default-signal=HUP"] } else { &["env"] };
    let mut command = through(starter, venue, &arguments);
    let runner = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    wait_for("the first position", || venue.read("log").contains("DONE"));
    runner
}

#[test]
fn an_engines_children_end_with_its_game() {
    for (steps, ending) in [("0,0 1,0 2,0 3,0 4,0", "five"), ("crash", "crash")] {
        let venue = Venue::new();
        let parent = format!("./mock --pids pids {steps}");
        venue.json(&match_of(&[&parent, LOSER], "--games 2 --openings two --out out"));
        assert!(venue.games("out").iter().all(|game| game["ending"] == ending));
        assert_eq!(venue.read("pids").lines().count(), 4);
        wait_for("the processes to end", || !venue.read("pids").lines().any(is_running));
    }
}

#[test]
fn an_interrupted_match_ends_its_engines_and_charges_nobody() {
    for signal in ["INT", "TERM", "HUP"] {
        let venue = Venue::new();
        let runner = stuck_match(&venue);
        venue.refuses("report out --out out", "another run is writing out/results.jsonl");
        send(signal, &runner.id().to_string());
        let output = runner.wait_with_output().unwrap();
        assert!(!output.status.success());
        assert!(String::from_utf8_lossy(&output.stderr).contains("the same command resumes"));
        assert!(venue.games("out").is_empty());
        wait_for("the processes to end", || !venue.read("pids").lines().any(is_running));
    }
}

#[test]
fn a_match_under_nohup_outlives_a_hang_up() {
    let venue = Venue::new();
    let waiting = WINNER.replace("mock", "mock --log log --start until:go");
    let arguments = match_of(&[&waiting, LOSER], "--games 2 --openings two --out out");
    let mut nohup = through(&["nohup"], &venue, &arguments);
    let mut runner = nohup.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    wait_for("the first game", || venue.read("log").contains("START"));
    send("HUP", &runner.id().to_string());
    venue.write("go", "");
    assert!(runner.wait().unwrap().success());
    assert_eq!(venue.games("out").len(), 2);
}

#[test]
#[cfg(target_os = "linux")]
fn engines_die_with_a_runner_that_is_killed() {
    let venue = Venue::new();
    let mut runner = stuck_match(&venue);
    runner.kill().unwrap();
    runner.wait().unwrap();
    let pids = venue.read("pids");
    let (engine, its_child) = pids.trim().split_once('\n').unwrap();
    send("KILL", its_child);
    wait_for("the engine to end", || !is_running(engine));
}
