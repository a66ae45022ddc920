use super::{Desk, assert_shows};
use serde_json::{Value, json};

/// White answers the four that 9. k8 makes with a four of its own. Black plays 11. o1 instead of
/// five, and loses. Proofs decide all of this, whatever the evaluation says.
const COMEDY: &str = "h8 g8 i8 b2 j8 b3 b1 b4 k8 b5 o1 b6";
/// Black lets an open three become a straight four.
const NEGLECT: &str = "h8 c3 i8 c4 h9 c5 o15 c6";

fn review(desk: &Desk, arguments: &str) -> String {
    desk.output(&format!("review {arguments} --nodes 2000"))
}

#[test]
fn a_missed_win_and_the_losing_move_are_named() {
    let review = review(&Desk::new(), COMEDY);
    assert_shows(&review, "It allows Black five in a row.");
    assert_shows(&review, "11. o1?? Black missed five in a row. Black's chance: 100% → 0%.");
    assert_shows(&review, "    Better: l8\n");
    assert_shows(&review, "White wins: five in a row, after 12 moves.");
    assert_shows(&review, "The move that lost: 11. o1?? by Black");
    assert_eq!(review.lines().filter(|line| line.contains(['█', '·'])).count(), 12);
}

#[test]
fn a_move_in_a_lost_position_is_no_mistake() {
    let review = review(&Desk::new(), &format!("{NEGLECT} a15 c7"));
    assert_shows(&review, "   9  Black  a15       -M1    0% ····················\n");
    assert_shows(&review, "  10  White  c7       lost    0%");
}

#[test]
fn a_slower_win_is_told_from_a_missed_one() {
    let desk = Desk::new();
    assert_shows(&review(&desk, &format!("{NEGLECT} c2 a1")), "White missed five in a row.");
    let review = review(&desk, &format!("{NEGLECT} a15 a1"));
    assert_shows(&review, "10. a1?! White still wins, but missed five in a row.");
}

#[test]
fn a_forbidden_move_is_explained() {
    let review = review(&Desk::new(), "h8h9i7i9h10i6i11i12g9 --rule renju");
    assert_shows(&review, "It is a forbidden double three.");
    assert_shows(&review, "White wins: forbidden double three");
}

#[test]
fn a_record_that_stops_before_the_five_still_has_a_loser() {
    let review = review(&Desk::new(), NEGLECT);
    assert_shows(&review, "It allows White a forced win in 2 moves.");
    assert_shows(&review, "The record stops after 8 moves, with a forced win for White.");
    assert_shows(&review, "The move that lost: 7. o15??");
}

#[test]
fn the_page_holds_a_note_for_each_position() {
    let desk = Desk::new();
    review(&desk, &format!("{COMEDY} --html page.html"));
    let page = desk.read("page.html");
    let data = page.lines().find(|line| line.starts_with("{\"players\"")).unwrap();
    let notes = &serde_json::from_str::<Value>(data).unwrap()["notes"];
    assert_eq!(notes.as_array().unwrap().len(), 13);
    assert_eq!((&notes[10]["chance"], &notes[11]["chance"]), (&json!(1.0), &json!(0.0)));
    assert_eq!(notes[11]["criticism"]["better"], json!([[11, 7]]));
    assert_shows(&page, "<a href=\"#game=1&amp;move=11\">11. o1??</a>");
}

#[test]
fn a_players_name_stays_text() {
    let desk = Desk::new();
    desk.write("game.sgf", "(;PB[<img src=x>]PW[\x1b[2J];B[hh];W[ii])");
    assert!(!review(&desk, "game.sgf --html").contains('\x1b'));
    assert!(!desk.read("review.html").contains("<img"));
}

#[test]
fn the_page_never_replaces_a_game() {
    let desk = Desk::new();
    desk.write("game.txt", COMEDY);
    assert_shows(&desk.refusal("review game.txt --html game.txt"), "would replace game.txt");
    assert_eq!(desk.read("game.txt"), COMEDY);
}

#[test]
fn json_gives_the_positions_and_the_verdicts() {
    let review = Desk::new().json(&format!("review {COMEDY} --nodes 2000"));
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
    let desk = Desk::new();
    desk.write("game.sgf", "(;AB[aa:da]AW[hh]PL[B]C[mine](;B[oo]C[why];W[ea])(;B[nn]))");
    review(&desk, "game.sgf --sgf once.sgf");
    let annotated = desk.read("once.sgf");
    assert_shows(&annotated, "C[mine]REVIEW[1:freestyle]\n(;B[oo]C[why\n");
    assert_shows(&annotated, "Black missed five in a row.");
    assert_shows(&annotated, "(;B[nn])\n(;B[ea]C[Better.]REVIEW[1])");
    review(&desk, "once.sgf --sgf twice.sgf");
    assert_eq!(desk.read("twice.sgf"), annotated);
    assert_shows(&desk.refusal("review game.sgf --sgf game.sgf"), "would replace the input");
}

#[test]
fn every_game_of_a_collection_is_reviewed_past_a_damaged_one() {
    let desk = Desk::new();
    desk.write("all.sgf", "(;B[hh];W[ii])\n(;B[hh];W[hh])\n(;PB[third];B[aa])");
    let output = desk.run("review all.sgf --all --nodes 100 --json --sgf out.sgf --html", b"");
    let lines = String::from_utf8(output.stdout).unwrap();
    let answers: Vec<Value> = lines.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!((answers.len(), output.status.code()), (3, Some(1)));
    assert_shows(answers[1]["error"].as_str().unwrap(), "game 2: line 2, move 2");
    assert_eq!((&answers[2]["game"], &answers[2]["black"]), (&json!(3), &json!("third")));
    assert_eq!(desk.moves("out.sgf --game 2"), "a1");
    assert_shows(&desk.read("review.html"), ">third (Black)</bdi> against <");
}

#[test]
fn a_game_in_which_black_runs_out_of_points_is_a_draw() {
    let desk = Desk::new();
    for ending in ["", "a7", "a7 pass"] {
        let review =
            desk.json(&format!("review {} {ending} --nodes 200", super::LAST_POINT_FORBIDDEN));
        assert_eq!(review["result"], json!({ "winner": null, "reason": "no five is possible" }));
        assert_eq!(review["positions"][47]["win_chance"], 0.5);
    }
}
