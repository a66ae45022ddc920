//! Files that users have kept from release 0.2.0.

use super::*;

const RELEASE: &str = "0.2.0";
/// The command that wrote `match/`, and printed `match.json`, with `--games 2`.
const MATCH: &str = "match --engine pbrain-pentad --name strong --engine pbrain-pentad --name weak \
    --info level=1 --opening-rule soosorv-8 --nodes 300 --draw-at 60 --sgf --out match";

fn parsed(json: &str) -> Value {
    serde_json::from_str(json).unwrap()
}

/// Checks that `today` has every field of `released` with a value of its kind, and the same value
/// in those that no search has a say in.
fn assert_same_form(released: &str, today: &Value, fixed: &str) {
    fn compare(released: &Value, today: &Value, path: &str) {
        assert_eq!(std::mem::discriminant(released), std::mem::discriminant(today), "{path}");
        match released {
            Value::Object(fields) => fields
                .iter()
                .for_each(|(name, value)| compare(value, &today[name], &format!("{path}.{name}"))),
            Value::Array(items) if !items.is_empty() => compare(&items[0], &today[0], path),
            _ => {}
        }
    }
    let released = parsed(released);
    compare(&released, today, "");
    fixed.split(' ').for_each(|name| assert_kept(&released[name], &today[name], name));
}

#[test]
fn weights_play_and_train_further_on_self_play_games() {
    let workspace = Workspace::of(RELEASE);
    assert_plays(&workspace, "freestyle.weights");
    let options = "--epochs 1 --learning-rate 0.0001 --out trained";
    workspace.pentad(&format!("train freestyle.games --from freestyle.weights {options}"));
    assert_plays(&workspace, "trained/freestyle.weights");
}

#[test]
fn a_self_play_run_resumes() {
    let workspace = Workspace::of(RELEASE);
    let run = "selfplay --nodes 200 --seed 3 --weights freestyle.weights --out freestyle.games";
    let played = workspace.pentad(&format!("{run} --games 1"));
    assert!(played.contains("holds 20 games"), "{played}");
    let played = workspace.pentad(&format!("{run} --games 22"));
    assert!(played.contains("holds 22 games"), "{played}");
}

#[test]
fn a_book_keeps_every_choice_and_score() {
    let workspace = Workspace::of(RELEASE);
    let lines = include_str!("0.2.0/book.tsv").lines().skip(1);
    // Only the lines that end the tree show their own scores.
    for fields in lines.skip(1).step_by(2).map(|line| line.split('\t').collect::<Vec<_>>()) {
        let shown =
            workspace.pentad(&format!("book --from book.tsv --rule renju --show {}", fields[1]));
        for (point, score) in fields[3].split(' ').filter_map(|choice| choice.split_once(':')) {
            let is_listed = |line: &str| {
                line.split_whitespace()
                    .take(2)
                    .map(|word| word.trim_matches('+'))
                    .eq([point, score])
            };
            assert!(shown.lines().any(is_listed), "{point} {score} in {shown}");
        }
    }
    let merged = workspace.pentad("book --from book.tsv --out new.tsv --positions 0");
    assert!(merged.contains("holds 4 positions"), "{merged}");
}

#[test]
fn a_proof_of_blacks_win_holds() {
    let checked = Workspace::of(RELEASE).pentad("book --verify --from freestyle.proof");
    assert!(checked.contains("Checked 1 of 1 positions"), "{checked}");
    assert!(checked.contains("of 330 plans"), "{checked}");
}

#[test]
fn a_solvers_proof_holds_in_both_formats() {
    let (workspace, released) = (Workspace::of(RELEASE), parsed(include_str!("0.2.0/check.json")));
    for file in ["proof.sgf", "proof.lib"] {
        assert_kept(&released, &workspace.json(&format!("solve --check {file}")), file);
    }
}

#[test]
fn solve_prints_the_same_fields() {
    let today = Workspace::of(RELEASE).json("solve h8 a1 i8 c1 h9 o15 i10 m15 --nodes 100000");
    let fixed = "version attacker mode moves ply result rule rule_source size to_move";
    assert_same_form(include_str!("0.2.0/solve.json"), &today, fixed);
}

#[test]
fn review_prints_the_same_fields() {
    let today =
        Workspace::of(RELEASE).json("review h8 a1 i8 c1 j8 e1 k8 g1 c12 a15 g8 --nodes 500");
    let fixed = "version game black white moves result rule rule_source size";
    assert_same_form(include_str!("0.2.0/review.json"), &today, fixed);
}

#[test]
fn a_preparation_resumes_from_its_log() {
    let table =
        Workspace::of(RELEASE).pentad("prepare Sosei --within 3 --nodes 300 --log sosei.log");
    for search in include_str!("0.2.0/sosei.log").lines().skip(1).map(parsed) {
        let best: Vec<_> = (0..3).map(|at| search["fifths"][at][0].as_str().unwrap()).collect();
        let is_row = |line: &str| {
            line.starts_with(search["fourth"].as_str().unwrap()) && line.contains(&best.join(" "))
        };
        assert!(table.lines().any(is_row), "{search} in {table}");
    }
}

#[test]
fn a_match_under_an_opening_rule_reports_and_resumes() {
    let workspace = Workspace::of(RELEASE);
    assert_kept(&parsed(include_str!("0.2.0/match.json")), &workspace.json("report match"), "");
    assert_eq!(workspace.json(&format!("{MATCH} --games 4"))["games"], 4);
    let log = fs::read_to_string(workspace.path("match/results.jsonl")).unwrap();
    let released = include_str!("0.2.0/match/results.jsonl");
    assert!(log.starts_with(&released.replacen(r#""version":1"#, r#""version":2"#, 1)), "{log}");
}

#[test]
fn a_matchs_games_keep_their_moves() {
    let workspace = Workspace::of(RELEASE);
    let logged = parsed(include_str!("0.2.0/match/results.jsonl").lines().nth(1).unwrap());
    for file in ["game-00001.psq", "game-00001.sgf"] {
        let moves = workspace.json(&format!("review match/{file} --nodes 1"))["moves"].take();
        assert_eq!(serde_json::from_value::<Vec<String>>(moves).unwrap().concat(), logged["moves"]);
    }
}
