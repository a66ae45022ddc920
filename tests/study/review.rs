use super::{Workspace, assert_shows};
use serde_json::{Value, json};

/// White answers the four that 9. k8 makes with a four of its own. Black plays 11. o1 instead of
/// five, and loses. Proofs decide all of this, whatever the evaluation says.
const COMEDY: &str = "h8 g8 i8 b2 j8 b3 b1 b4 k8 b5 o1 b6";
/// Black lets an open three become a straight four.
const NEGLECT: &str = "h8 c3 i8 c4 h9 c5 o15 c6";

fn review(workspace: &Workspace, arguments: &str) -> String {
    workspace.output(&format!("review {arguments} --nodes 2000"))
}

#[test]
fn a_missed_win_and_the_losing_move_are_named() {
    let review = review(&Workspace::new(), COMEDY);
    assert_shows(&review, "It allows Black five in a row.");
    assert_shows(&review, "11. o1?? Black missed five in a row. Black's chance: 100% → 0%.");
    assert_shows(&review, "    Better: l8\n");
    assert_shows(&review, "White wins: five in a row, after 12 moves.");
    assert_shows(&review, "The move that lost: 11. o1?? by Black");
    assert_eq!(review.lines().filter(|line| line.contains(['█', '·'])).count(), 12);
}

#[test]
fn a_move_in_a_lost_position_is_no_mistake() {
    let review = review(&Workspace::new(), &format!("{NEGLECT} a15 c7"));
    assert_shows(&review, "   9  Black  a15       -M1    0% ····················\n");
    assert_shows(&review, "  10  White  c7       lost    0%");
}

#[test]
fn a_slower_win_is_told_from_a_missed_one() {
    let workspace = Workspace::new();
    assert_shows(&review(&workspace, &format!("{NEGLECT} c2 a1")), "White missed five in a row.");
    let review = review(&workspace, &format!("{NEGLECT} a15 a1"));
    assert_shows(&review, "10. a1?! White still wins, but missed five in a row.");
}

#[test]
fn a_forbidden_move_is_explained() {
    let review = review(&Workspace::new(), "h8h9i7i9h10i6i11i12g9 --rule renju");
    assert_shows(&review, "It is a forbidden double three.");
    assert_shows(&review, "White wins: forbidden double three");
}

#[test]
fn a_record_that_stops_before_the_five_still_has_a_loser() {
    let review = review(&Workspace::new(), NEGLECT);
    assert_shows(&review, "It allows White a forced win in 2 moves.");
    assert_shows(&review, "The record stops after 8 moves, with a forced win for White.");
    assert_shows(&review, "The move that lost: 7. o15??");
}

#[test]
fn the_page_holds_a_note_for_each_position() {
    let workspace = Workspace::new();
    review(&workspace, &format!("{COMEDY} --html page.html"));
    let page = workspace.read("page.html");
    let data = page.lines().find(|line| line.starts_with("{\"players\"")).unwrap();
    let notes = &serde_json::from_str::<Value>(data).unwrap()["notes"];
    assert_eq!(notes.as_array().unwrap().len(), 13);
    assert_eq!((&notes[10]["chance"], &notes[11]["chance"]), (&json!(1.0), &json!(0.0)));
    assert_eq!(notes[11]["criticism"]["better"], json!([[11, 7]]));
    assert_shows(&page, "<a href=\"#game=1&amp;move=11\">11. o1??</a>");
}

#[test]
fn a_players_name_stays_text() {
    let workspace = Workspace::new();
    workspace.write("game.sgf", "(;PB[<img src=x>]PW[\x1b[2J];B[hh];W[ii])");
    assert!(!review(&workspace, "game.sgf --html").contains('\x1b'));
    assert!(!workspace.read("review.html").contains("<img"));
}

#[test]
fn the_page_never_replaces_a_game() {
    let workspace = Workspace::new();
    workspace.write("game.txt", COMEDY);
    assert_shows(&workspace.refusal("review game.txt --html game.txt"), "would replace game.txt");
    assert_eq!(workspace.read("game.txt"), COMEDY);
}

#[test]
fn json_gives_the_positions_and_the_verdicts() {
    let review = Workspace::new().json(&format!("review {COMEDY} --nodes 2000"));
    assert_eq!(review["result"], json!({ "winner": "white", "reason": "five in a row" }));
    assert_eq!((&review["moves"][10], &review["losing_move"]), (&json!("o1"), &json!(11)));
    assert_eq!(review["positions"][10], json!({ "eval": "+M1", "win_chance": 1.0 }));
    let expected = json!({
        "number": 11, "color": "black", "move": "o1", "verdict": "the move that lost",
        "symbol": "??", "better": ["l8"],
        "comment": "Black missed five in a row. Black's chance: 100% → 0%.",
    });
    assert_eq!(review["mistakes"].as_array().unwrap().last(), Some(&expected));
}

#[test]
fn sgf_gains_verdicts_and_better_lines_and_loses_nothing() {
    let workspace = Workspace::new();
    workspace.write("game.sgf", "(;AB[aa:da]AW[hh]PL[B]C[mine](;B[oo]C[why];W[ea])(;B[nn]))");
    review(&workspace, "game.sgf --sgf once.sgf");
    let annotated = workspace.read("once.sgf");
    assert_shows(&annotated, "C[mine]REVIEW[1:freestyle]\n(;B[oo]C[why\n");
    assert_shows(&annotated, "Black missed five in a row.");
    assert_shows(&annotated, "(;B[nn])\n(;B[ea]C[Better.]REVIEW[1])");
    review(&workspace, "once.sgf --sgf twice.sgf");
    assert_eq!(workspace.read("twice.sgf"), annotated);
    assert_shows(&workspace.refusal("review game.sgf --sgf game.sgf"), "would replace the input");
}

#[test]
fn every_game_of_a_collection_is_reviewed_past_a_damaged_one() {
    let workspace = Workspace::new();
    workspace.write("all.sgf", "(;B[hh];W[ii])\n(;B[hh];W[hh])\n(;PB[third];B[aa])");
    let output = workspace.run("review all.sgf --all --nodes 100 --json --sgf out.sgf --html", b"");
    let lines = String::from_utf8(output.stdout).unwrap();
    let answers: Vec<Value> = lines.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!((answers.len(), output.status.code()), (3, Some(1)));
    assert_shows(answers[1]["error"].as_str().unwrap(), "game 2: line 2, move 2");
    assert_eq!((&answers[2]["game"], &answers[2]["black"]), (&json!(3), &json!("third")));
    assert_eq!(workspace.moves("out.sgf --game 2"), "a1");
    assert_shows(&workspace.read("review.html"), ">third (Black)</bdi> against <");
}

#[test]
fn a_game_in_which_black_runs_out_of_points_is_a_draw() {
    let workspace = Workspace::new();
    for ending in ["", "a7", "a7 pass"] {
        let review =
            workspace.json(&format!("review {} {ending} --nodes 200", super::LAST_POINT_FORBIDDEN));
        assert_eq!(review["result"], json!({ "winner": null, "reason": "no five is possible" }));
        assert_eq!(review["positions"][47]["win_chance"], 0.5);
    }
}

fn answers(workspace: &Workspace, arguments: &str) -> Vec<Value> {
    review(workspace, &format!("{arguments} --json"))
        .lines()
        .map(|line| line.parse().unwrap())
        .collect()
}

fn column(answers: &[Value], field: &str) -> Value {
    answers.iter().map(|answer| answer[field].clone()).collect()
}

#[test]
fn a_win_that_is_not_proved_in_time_is_no_mistake() {
    // The quiet g9 wins as k9 does, but its proof takes millions of nodes.
    let workspace = Workspace::new();
    workspace.write(
        "game.sgf",
        "(;SZ[20]AB[ji][gj][kk][kj][jk][kl][lj]AW[jj][fk][lk][kh][il][km][hl]PL[B];B[gi])",
    );
    let review = workspace.json("review game.sgf --nodes 30000");
    assert_eq!(review["unproved"][0]["move"], "g9");
    assert!(review["mistakes"].as_array().unwrap().iter().all(|mistake| mistake["move"] != "g9"));
}

#[test]
fn a_second_review_takes_the_place_of_the_first() {
    let workspace = Workspace::new();
    workspace.output(&format!("review {NEGLECT} --nodes 1 --sgf hasty.sgf"));
    review(&workspace, "hasty.sgf --sgf again.sgf");
    review(&workspace, &format!("{NEGLECT} --sgf fresh.sgf"));
    assert_ne!(workspace.read("hasty.sgf"), workspace.read("fresh.sgf"));
    assert_eq!(workspace.read("again.sgf"), workspace.read("fresh.sgf"));
    assert_eq!(workspace.warnings("review again.sgf --nodes 1"), "");
}

#[test]
fn taking_the_wrong_colour_loses_the_game() {
    let workspace = Workspace::new();
    let moves = "1. h8 a1 2. i9 white 3. -- g7 4. i8 i7 5. h7 j9 6. h9 1-0";
    workspace.write("game.txt", format!("[GameType \"61,15\"]\n\n{moves}\n"));
    let text = review(&workspace, "game.txt --sgf out.sgf --html");
    assert_shows(&text, "The decision that lost: taking White?? by White");
    assert!(!text.contains("g7?"), "{text}");
    let verdict = "Instead of taking White, taking Black was better.";
    assert_shows(&workspace.read("out.sgf"), &format!("?? (the decision that lost) {verdict}"));
    assert_shows(
        &workspace.read("review.html"),
        "The decision that lost: <a href=\"#game=1&amp;move=3\">",
    );

    let again = &answers(&workspace, "out.sgf --sgf again.sgf")[0];
    assert_eq!(workspace.read("again.sgf"), workspace.read("out.sgf"));
    let swap = &again["decisions"][1];
    assert_eq!([&swap["taken"]["actions"], &swap["best"]["actions"]], ["stay", "swap"]);
    assert_eq!(swap["verdict"], "the decision that lost");
    assert!(again["losing_move"].is_null());
}

#[test]
fn a_fourth_move_is_judged_by_the_offers_that_it_allows() {
    let review = &answers(&Workspace::new(), "h8 h9 j10 e5 i9 --opening-rule taraguchi-10")[0];
    // Nothing says whether move 5 was placed or kept, nor who swapped.
    assert_eq!(column(review["decisions"].as_array().unwrap(), "ply"), json!([0, 1, 2, 3]));
    let mistakes = review["mistakes"].as_array().unwrap();
    assert_eq!(column(mistakes, "move"), json!(["e5"]));
    assert_shows(mistakes[0]["comment"].as_str().unwrap(), "which the opponent meets by offering");
}

#[test]
fn offers_and_kept_moves_get_verdicts() {
    let workspace = Workspace::new();
    workspace.write("game.sgf", "(;RU[RIF]SWAP[stay]5A[ii][aa];B[hh];W[hi];B[jj];W[ee];B[ii])");
    let review = &answers(&workspace, "game.sgf")[0];
    let last = &review["decisions"].as_array().unwrap()[3..];
    assert_eq!(column(last, "color"), json!(["black", "white"]));
    assert_eq!(column(last, "verdict"), json!(["blunder", "blunder"]));
    assert_eq!(last[1]["best"]["actions"], "keep a1");
}

#[test]
fn a_game_that_breaks_its_opening_rule_says_why_that_has_no_verdicts() {
    let warning = Workspace::new().warnings("review h8 a1 i9 --opening-rule rif --nodes 100");
    assert_shows(&warning, "the game does not follow rif");
}

#[test]
fn no_line_of_a_tree_is_passed_over_in_silence() {
    let workspace = Workspace::new();
    workspace.write("tree.sgf", "(;B[hh](;W[hg];B[ii])(;W[ig](;B[gg])(;B[aa]C[mine])))");
    assert_shows(&workspace.warnings("review tree.sgf --all --nodes 100"), "game 1 has 3 lines");
    assert_eq!(
        column(&answers(&workspace, "tree.sgf --variations"), "variation"),
        json!([null, 2, 3])
    );

    workspace.output("convert tree.sgf tree.lib");
    let lines = answers(&workspace, "tree.lib --all --sgf out.sgf");
    assert_eq!(column(&lines, "game"), json!([1, 2, 3]));
    assert_eq!(lines[2]["moves"], json!(["h8", "i9", "a15"]));
    let annotated = workspace.read("out.sgf");
    assert_eq!((annotated.matches("GM[4]").count(), annotated.matches("stops").count()), (1, 3));
    assert_shows(&annotated, ";B[aa]C[mine\n?");
}

#[test]
fn several_files_are_several_games() {
    let workspace = Workspace::new();
    workspace.output("convert h8 i9 a.psq");
    workspace.output("convert h8 g7 f6 b.psq");
    let games = answers(&workspace, "a.psq b.psq --sgf both.sgf");
    assert_eq!(column(&games, "file"), json!(["a.psq", "b.psq"]));
    assert_eq!(workspace.moves("both.sgf --game 2"), "h8 g7 f6");
    assert_shows(&workspace.refusal("review a.psq missing.psq --nodes 1"), "missing.psq");
    assert_shows(
        &workspace.refusal("review a.psq both.sgf --sgf both.sgf"),
        "would replace the input",
    );
    assert_shows(
        &workspace.refusal("review a.psq --log x.sgf --sgf ./x.sgf"),
        "named for two files",
    );
}

#[test]
fn a_match_folder_is_a_collection() {
    let (workspace, engine) = (Workspace::new(), env!("CARGO_BIN_EXE_pbrain-pentad"));
    let engines = format!("--engine {engine} --engine {engine}");
    workspace.output(&format!("match {engines} --rule renju --games 2 --nodes 20 --out folder"));
    let games = workspace.output("review folder --nodes 20 --json");
    let games: Vec<Value> = games.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(column(&games, "game"), json!([1, 2]));
    assert_eq!(column(&games, "rule"), json!(["renju", "renju"]));
    assert_eq!(workspace.json("review folder --game 2 --nodes 20"), games[1]);
    assert_shows(&workspace.refusal("review folder --game 3"), "holds no game 3");
}

#[test]
fn a_log_gives_the_same_reviews_without_a_search() {
    let workspace = Workspace::new();
    let command = "h8 a1 i9 g7 i8 --opening-rule swap --log log";
    let first = review(&workspace, command);
    let log = workspace.read("log");
    workspace.write("log", format!("{log}{{\"question\":"));
    assert_eq!((review(&workspace, command), workspace.read("log")), (first.clone(), log.clone()));
    let edited = log.replace('\n', "\r\n\r\n");
    workspace.write("log", &edited);
    assert_eq!((review(&workspace, command), workspace.read("log")), (first, edited));

    for damaged in [log.replace("\"version\":1", "\"version\":2"), log + "junk\n", "mine".into()] {
        workspace.write("log", &damaged);
        assert_shows(&workspace.refusal(&format!("review {command}")), "cannot read log");
        assert_eq!(workspace.read("log"), damaged);
    }
}

#[cfg(unix)]
#[test]
fn an_interrupted_run_keeps_its_reviews_and_goes_on_from_them() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    // Proofs end the searches of this game at once, and nothing ends those of an open one.
    let decided = "(;AB[bb:eb]PL[B];B[fb])";
    let workspace = Workspace::new();
    workspace.write("all.sgf", format!("{decided}(;B[hh];W[ii])"));
    let command = "review all.sgf --all --nodes 100000000 --json --sgf out.sgf";
    let mut run = Command::new(env!("CARGO_BIN_EXE_pentad"));
    run.args(command.split(' ')).current_dir(workspace.0.path());
    let mut run = run.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::new(run.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    Command::new("sh").args(["-c", &format!("kill -s INT {}", run.id())]).status().unwrap();
    let stopped = String::from_utf8(run.wait_with_output().unwrap().stderr).unwrap();
    assert_shows(&stopped, "Reviews finished: 1. The same command goes on from out.sgf.unfinished");
    assert_shows(&workspace.read("out.sgf"), "Black wins: five in a row, after 1 move.");

    workspace.write("all.sgf", format!("{decided}{}", decided.replace("eb", "eb][oo")));
    assert_shows(&workspace.warnings(command), "Reviews that it holds: 1.");
    assert_eq!(workspace.read("out.sgf").matches("after 1 move.").count(), 2);
    assert!(!workspace.0.path().join("out.sgf.unfinished").exists());
}
