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
