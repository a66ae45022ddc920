use super::{Workspace, assert_shows};

const PLAY: &str = "play --level 2 --time-ms 20";
/// Black is to swap, stay or offer, in a position with one axis of symmetry.
const FOUR_MOVES: &str = "--opening-rule taraguchi-3 --swaps swap,stay,swap --resume h8h9h10h7";

/// The options of the command that ends a dialogue.
fn resume_options(dialogue: &str) -> &str {
    dialogue[dialogue.rfind("--opening-rule").unwrap()..].trim_end()
}

#[test]
fn an_illegal_decision_is_refused_whole_with_its_cause() {
    let typed = "offer g7 i7\npass\n7\ng7\noffer\nswap h6\n";
    let dialogue = Workspace::new().dialogue(&format!("{PLAY} {FOUR_MOVES}"), typed);
    assert_eq!(dialogue.matches("Sorry, ").count(), 6);
    assert_shows(&dialogue, "i7 is a mirror image of the offer g7");
    assert_shows(&dialogue, "nobody may pass during the opening");
    assert_eq!(resume_options(&dialogue), FOUR_MOVES);
}

#[test]
fn a_game_saved_between_two_offers_resumes_there() {
    let workspace = Workspace::new();
    let left = workspace
        .dialogue(&format!("{PLAY} {FOUR_MOVES}"), "offer g7, g8\nsave a.psq\nsave a.sgf\n");
    assert_shows(&left, "only SGF can hold an unfinished opening");
    for fact in ["RU[taraguchi-3]", "SWAP[swap stay swap]", "5A[gg][gh]"] {
        assert_shows(&workspace.read("a.sgf"), fact);
    }
    for options in ["--resume a.sgf", resume_options(&left)] {
        let resumed = workspace.dialogue(&format!("{PLAY} {options}"), "a1\n");
        assert_shows(&resumed, "1 of 3 to go");
        assert_shows(&resumed, "Pentad keeps ");
        assert_shows(&resumed, "Move 7, Black> ");
    }
}

#[test]
fn undo_and_new_give_back_the_colour_from_before_a_swap() {
    let workspace = Workspace::new();
    let swap = format!("{PLAY} --opening-rule swap");
    let undone = workspace.dialogue(&format!("{swap} --resume h8a1h9"), "black\nundo\n");
    assert_shows(&undone, "Move 5, Black> ");
    assert!(undone.rsplit("Move 5").next().unwrap().contains("Opening, White> "));
    assert_eq!(resume_options(&undone), "--opening-rule swap --resume h8a1h9");

    let restarted = workspace.dialogue(&swap, "h8 a1 h9\nnew\n");
    assert_shows(&restarted, "You are now White.");
    assert!(restarted.ends_with("anywhere.\nOpening, Black> \n"), "{restarted}");
}

#[test]
fn moves_that_break_the_rule_are_refused() {
    let refusal = Workspace::new().refusal("play --opening-rule rif --resume h8h10");
    assert_shows(&refusal, "move 2 must be within the central 3x3, and h10 is not");
}

#[test]
fn a_balancing_move_is_no_mistake() {
    let faults_move_5 = |option: &str| {
        let review =
            Workspace::new().json(&format!("review h8 h9 i9 g7 a1 i8 --nodes 3000 {option}"));
        review["mistakes"].as_array().unwrap().iter().any(|mistake| mistake["number"] == 5)
    };
    assert!(faults_move_5("--rule renju"));
    assert!(!faults_move_5("--opening-rule yamaguchi"));
}
