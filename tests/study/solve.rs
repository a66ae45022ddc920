use super::*;
use serde_json::json;

/// Black wins with the four at k8 and then the three, or with threes from several points.
const FOUR_THREE: &str = "h8 g8 i8 a1 j8 a3 k9 a5 k10 o1";
/// Black has no four, and wins with h8.
const THREES: &str = "--black f8,g8,h6,h7 --white a1,o1,o15,a15";
/// White's four at i9 can be blocked only on a forbidden point.
const TRAP: &str = "--rule renju --black f8,g8,h6,h7,m13 --white j10,k11,l12";

#[test]
fn a_win_by_fours_is_shown_to_its_five() {
    let workspace = Workspace::new();
    let answer = workspace.json(&format!("solve {FOUR_THREE} --mode vcf"));
    assert_eq!((&answer["version"], &answer["result"]), (&json!(1), &json!("win")));
    assert_eq!(answer["line"].as_array().unwrap()[..2], [json!("k8"), json!("l8")]);
    assert!(answer["shortest"] == true && answer["nodes"].is_u64());
    let text = workspace.output(&format!("solve {FOUR_THREE} --mode vcf"));
    assert_shows(&text, "win: Black wins by fours, in 3 moves at best");
}

#[test]
fn none_is_proved_and_a_limit_gives_unknown() {
    let workspace = Workspace::new();
    let result = |arguments: &str| workspace.json(&format!("solve {arguments}"))["result"].take();
    assert_eq!(result(&format!("{THREES} --mode vcf")), "none");
    assert_eq!(result(&format!("{THREES} --threads 2")), "win");
    assert_eq!(result("h8 h9 i9 i8"), "none");
    assert_eq!(result("h8 h9 --mode any --nodes 500"), "unknown");
    assert_eq!(result("h8 h9 --mode any --time-ms 1"), "unknown");
}

#[test]
fn all_wins_and_all_defences_are_listed() {
    let workspace = Workspace::new();
    let answer = workspace.json(&format!("solve {FOUR_THREE} --mode vcf --all"));
    assert_eq!((&answer["wins"], &answer["undecided"]), (&json!(["k8"]), &json!([])));
    let answer = workspace.json("solve h8 a1 i8 a3 j8 --mode vcf --defend");
    assert_eq!((&answer["attacker"], &answer["defences"]), (&json!("black"), &json!(["g8", "k8"])));
    assert_shows(&workspace.output("solve h8 --defend"), "none: Black has no forced win");
}

#[test]
fn a_proof_checks_in_either_format() {
    let workspace = Workspace::new();
    for (position, claim) in [
        (FOUR_THREE, "Black wins under freestyle within 3 moves"),
        (THREES, "Black wins under freestyle"),
        (TRAP, "White wins under renju within 2 moves"),
        (
            "h8 a1 i8 a3 j8 --defend --mode vcf --rule caro-overline",
            "Black wins under caro-overline",
        ),
    ] {
        for file in ["proof.sgf", "proof.lib"] {
            assert_shows(&workspace.output(&format!("solve {position} --proof {file}")), file);
            assert_shows(&workspace.output(&format!("solve --check {file}")), claim);
        }
    }
    assert_eq!(workspace.json("solve --check proof.sgf")["result"], "win");
}

#[test]
fn a_spoilt_proof_is_refused_with_the_line_that_fails() {
    let workspace = Workspace::new();
    let start = "(;FF[4]GM[4]SZ[15]RU[0]AB[fh][gh][hf][hg]AW[aa][oa][oo][ao]PL[B];B[hh]";
    let (threat, left, right) =
        ("(;W[];B[ih];W[eh];B[jh])", ";W[eh];B[hi];W[he];B[hj]", ";W[ih];B[hi];W[he];B[hj]");
    let whole = format!("{start}{threat}({left})({right})(;W[jh];B[hi];W[he];B[hj]))");
    workspace.write("whole.sgf", &whole);
    assert_shows(&workspace.output("solve --check whole.sgf"), "within 3 moves");
    for (sgf, cause) in [
        (whole.replace(&format!("({left})"), ""), "after h8 e8 i8 j8, Black has no answer"),
        (whole.replace(threat, ""), "after h8 b1, Black has no answer"),
        (
            whole.replace("RU[0]", "RU[4]"),
            "after h8, Black's last move is a forbidden double three",
        ),
        (whole.replace("[ao]", "[ao][bo][co][dn][dm][dl]"), "White has five"),
        (whole.replace(";B[jh]", ""), "after h8 pass i8 e8, Black has no answer"),
        (whole.replace(";B[jh]", ";B[kk]"), "the line ends without a five"),
        (whole.replace("PL[B]", "PL[B]C[Pentad proof 2: new]"), "not of version 1"),
    ] {
        workspace.write("spoilt.sgf", sgf);
        assert_shows(&workspace.refusal("solve --check spoilt.sgf"), cause);
    }
}

#[test]
fn the_five_that_ends_a_line_does_not_bind_the_threat() {
    // White's h9 takes the five's point. Then h5 h4 is a four of White's, and its block wins.
    let start = "SZ[15]RU[0]AB[hg][hh][ef][gf][ci][id][jd][kd]AW[ge][eg][dh]PL[B];B[hf]";
    let replies = "(;W[];B[he];W[hd];B[hi])(;W[he];B[ff];W[df];B[if])";
    let workspace = Workspace::new();
    workspace.write("proof.sgf", format!("(;{start}{replies})"));
    assert_shows(&workspace.output("solve --check proof.sgf"), "within 4 moves");
}

#[test]
fn bad_requests_are_refused_and_write_nothing() {
    let workspace = Workspace::new();
    for (arguments, cause) in [
        ("h8 a1 i8 a2 j8 a3 k8 a4 l8", "the game is over"),
        ("h8 --ply 2", "past the end"),
        ("h8 --mode vcx", "vcf, vct, any"),
        ("h8 --all --defend", "cannot be used with"),
        ("h8 --proof proof.psq", "must end in .sgf or .lib"),
        ("h8 --size 19 --proof proof.lib", "only 15x15"),
        ("--check h8", "no such file"),
    ] {
        assert_shows(&workspace.refusal(&format!("solve {arguments}")), cause);
    }
    assert_shows(&workspace.warnings("solve h8 --proof proof.sgf"), "proof.sgf is not written");
    assert!(!workspace.0.path().join("proof.sgf").exists());
}

#[test]
fn a_limit_leaves_no_move_unnamed() {
    for (question, found) in [("--defend", "defences"), ("--all", "wins")] {
        let answer =
            Workspace::new().json(&format!("solve h8 i9 {question} --nodes 100 --mode any"));
        assert_eq!((&answer["result"], &answer[found]), (&json!("unknown"), &json!([])));
        assert_eq!(answer["undecided"].as_array().unwrap().len(), 223);
    }
}

#[test]
fn the_turn_the_winner_the_rule_and_the_way_there_are_checked() {
    let workspace = Workspace::new();
    let (way, win) = (";B[gg];W[aa];B[hg];W[ca];B[ig];W[ea]", ";B[jg];W[kg];B[fg]");
    let proof = |root: &str, way: &str, claim: &str| {
        workspace
            .write("proof.sgf", format!("(;SZ[15]{root}{way}C[Pentad proof 1: {claim}]{win})"));
    };
    let claim = "Black wins under renju";
    proof("", way, claim);
    assert_shows(&workspace.output("solve --check proof.sgf"), claim);
    assert_shows(&workspace.refusal("solve --check proof.sgf --rule caro"), "and the rule is caro");
    let foul = ";B[fm];W[ac];B[gm];W[cc];B[hk];W[ec];B[hl];W[gc];B[hm];W[ic]";
    let five = "AW[ac:dc]PL[W];W[ec];AE[ec]";
    for (root, way, claim, cause) in [
        ("", way.replace(";W[ea]", ""), claim, "out of turn"),
        ("", way.replace(";W[ca]", ""), claim, "move 4, i7, is Black's, out of turn"),
        ("", way.into(), "White wins under renju", "claims that White wins"),
        ("", way.into(), "Black wins under go", "names no winner and rule"),
        ("", way.into(), "Nobody wins under renju", "names no winner and rule"),
        ("RU[0]", way.into(), claim, "and the rule is freestyle"),
        ("", format!("{foul}{way}"), claim, "move 9, h13, is a forbidden double three"),
        ("", format!(";B[];W[]{way}"), claim, "draws the game"),
        (five, way.into(), claim, "ends the game"),
    ] {
        proof(root, &way, claim);
        assert_shows(&workspace.refusal("solve --check proof.sgf"), cause);
    }
}

#[test]
fn a_proof_after_a_foul_that_nobody_claimed_checks() {
    let workspace = Workspace::new();
    let game = ";B[fh];W[aa];B[gh];W[ca];B[hf];W[ea];B[hg];W[ga];B[hh];W[ia]";
    workspace.write("game.sgf", format!("(;SZ[15]RU[4]{game})"));
    for file in ["proof.sgf", "proof.lib"] {
        workspace.output(&format!("solve game.sgf --proof {file}"));
        assert_shows(&workspace.output(&format!("solve --check {file}")), "Black wins under renju");
    }
}
