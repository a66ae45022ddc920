//! `pentad insights`.

use super::{Workspace, assert_shows};

const COMMAND: &str = "insights games.sgf --player ann --nodes 500";
/// Black has an open three, and loses to White's.
const MISSED_WIN: &str =
    "(;RU[0]PB[Ann]PW[</script>];B[hh];W[cc];B[ih];W[cd];B[jh];W[ce];B[oo];W[cf];B[cg];W[cb])";
const WON: &str = "(;RU[0]PB[Bo]PW[Ann]RE[W+R];B[hh];W[ii];B[aa];W[hi])";

#[test]
fn it_writes_a_page_and_puzzles_and_then_searches_only_new_games() {
    let space = Workspace::new();
    space.write("games.sgf", MISSED_WIN);
    let text = space.output(&format!("{COMMAND} --puzzles puzzles.sgf"));
    assert_shows(&text, "7. o15: missed win by fours");
    assert_shows(&text, "Games searched: 1.");
    assert_eq!(space.read("insights.html").matches("</script>").count(), 3);
    let wins = &space.json("solve puzzles.sgf --ply 6 --all --mode vcf")["wins"];
    assert_eq!(wins.to_string(), r#"["g8","k8"]"#);

    // A kill has left half a line in the log.
    space.write("insights.html.log", space.read("insights.html.log") + "{\"game\":\"12");
    space.write("games.sgf", [WON, "(;RU[0]PB[Ann];B[aa];W[aa])", MISSED_WIN].concat());
    let json = space.json(&format!("{COMMAND} --threads 2"));
    let counts = ["games", "searched", "damaged", "wins", "losses"].map(|name| &json[name]);
    assert_eq!(counts, [2, 1, 1, 1, 1]);
    assert_eq!(json["lessons"][0]["game"], 3);
    assert_eq!(json["tactics"][0]["title"], "A win by fours");
    assert_shows(&space.warnings(COMMAND), "game 2");
    assert_eq!(space.json(&format!("{COMMAND} --color white"))["games"], 1);
}

#[test]
fn findings_that_do_not_fit_their_game_are_searched_anew() {
    let space = Workspace::new();
    space.write("games.sgf", MISSED_WIN);
    let first = space.json(COMMAND);
    space.write(
        "insights.html.log",
        space.read("insights.html.log").replace("\"ply\":6", "\"ply\":60"),
    );
    assert_eq!(space.json(COMMAND), first);
}

#[test]
fn refusals_name_their_cause_and_replace_nothing() {
    let space = Workspace::new();
    space.write("games.sgf", [MISSED_WIN, WON].concat());
    space.write("notes.txt", "mine\n");
    for (arguments, cause) in [
        ("", "--player must say whose games these are"),
        ("--player An", "The players with the most games: \"Ann\" (2)"),
        ("--player Ann --puzzles games.sgf", "would replace the input"),
        ("--player Ann --puzzles puzzles.lib", "only SGF"),
        ("--player Ann --html notes.txt", "which is no web page"),
        ("--player Ann --log notes.txt", "no version 1 log of pentad insights"),
        ("--player Ann absent.sgf", "absent.sgf"),
    ] {
        assert_shows(&space.refusal(&format!("insights games.sgf {arguments}")), cause);
    }
    assert_eq!(space.read("notes.txt"), "mine\n");
}
