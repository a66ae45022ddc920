//! What reaches the terminal, and what happens when nobody reads it.

use super::*;

const CLEAR_SCREEN: &str = "\x1B[2J";

#[test]
fn escape_bytes_stay_text() {
    let venue = Venue::new();
    let odd = format!("odd{CLEAR_SCREEN}");
    let shows_text = |arguments: &str| {
        let Output { stdout, stderr, .. } = venue.pentad(arguments).output().unwrap();
        let said = String::from_utf8([stdout, stderr].concat()).unwrap();
        assert!(!said.contains('\x1B') && said.contains(r"\u{1b}[2"), "{arguments:?}: {said:?}");
    };
    let play = |options: &str| match_of(&[WINNER, LOSER], &format!("--games 2 {options}"));
    for opening in [format!("h8\n0,0, {odd}"), format!("h8 {odd}"), format!("{odd}\nh8")] {
        venue.write("bad", opening);
        shows_text(&play("--openings bad"));
    }
    shows_text(&play(&format!("--openings {odd}")));
    shows_text(&format!("report {odd}"));
    shows_text(&match_of(&[&format!("./{odd}"), &format!("./{odd}")], ""));
    shows_text(&format!("match --engine ./{odd} --name a --engine ./mock"));
    shows_text(&play(&format!("--openings two --out {odd}")));
    shows_text(&play(&format!("--openings two --out {odd} --rule caro")));

    let log = venue.read(&format!("{odd}/results.jsonl"));
    venue.write("results.jsonl", log.replace(r#""name":"mock""#, r#""name":"\u001b[2J""#));
    shows_text("report .");
    venue.write("results.jsonl", log.replace(r#""five""#, r#""\u001b[2J""#));
    shows_text("report .");
}

#[test]
fn a_match_is_played_and_saved_though_nobody_reads_its_output() {
    let venue = Venue::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut runner = venue.pentad(&match_of(&[WINNER, "./mock crash"], "--games 10 --out out"));
    runner.args(["--openings", "two"]).stdout(writer.try_clone().unwrap()).stderr(writer);
    assert!(runner.status().unwrap().success());
    assert_eq!(venue.games("out").len(), 10);
}

#[test]
fn a_closed_pipe_ends_each_command_quietly() {
    let venue = Venue::new();
    let play = match_of(&[WINNER, LOSER], "--games 2 --openings two --out out --json");
    for arguments in [&play, "report out", "openings --nodes 100 --count 100000"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = venue.pentad(arguments).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
    }
}
