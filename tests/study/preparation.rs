use super::{Workspace, assert_shows};
use pentad::game::Point;
use serde_json::{Value, json};

const PREPARE: &str = "prepare kansei --opening-rule soosorv-3 --within 3 --nodes 1000 --log log";

fn lines(arguments: &str) -> Vec<Value> {
    Workspace::new().json(&format!("analyse {arguments}"))["lines"].as_array().unwrap().clone()
}

#[test]
fn distinct_lines_hold_no_mirror_images() {
    let folded = |option: &str| {
        let lines = lines(&format!("h8 h9 h10 h7 --rule renju --lines 10 --nodes 3000 {option}"));
        assert_eq!(lines.len(), 10);
        let points = lines.iter().map(|line| line["move"].as_str().unwrap().parse().unwrap());
        let folded = points.map(|Point { x, y }| (x.min(14 - x), y));
        folded.collect::<std::collections::HashSet<_>>().len()
    };
    assert_eq!(folded("--distinct"), 10);
    assert!(folded("") < 10);
}

#[test]
fn balancing_moves_are_more_even_than_the_best() {
    let unevenness = |option: &str| {
        let lines = lines(&format!("h8 h9 i9 a1 --nodes 30000 {option}"));
        let from_even = |line: &Value| (line["win_chance"].as_f64().unwrap() - 0.5).abs();
        lines.iter().map(from_even).collect::<Vec<_>>()
    };
    let balancing = unevenness("--balance");
    assert_eq!(balancing.len(), 3);
    assert!(balancing[0] < unevenness("")[0] - 0.1, "{balancing:?}");
    assert_eq!(unevenness("--balance"), balancing);
}

#[test]
fn a_preparation_resumes_to_the_same_table_and_writes_a_tree() {
    let workspace = Workspace::new();
    let table = workspace.output(PREPARE);
    assert_shows(&table, "h8 h9 h10 under soosorv-3: 4 fourth moves.");
    let log = workspace.read("log");
    workspace.write("log", &log[..log.len() * 2 / 3]);
    assert_eq!(workspace.output(&format!("{PREPARE} --out tree.lib")), table);
    assert_eq!(workspace.read("log"), log);
    assert!(workspace.moves("tree.lib --variation 12").split(' ').count() >= 5);
}

#[test]
fn a_preparation_leaves_another_file_alone() {
    let workspace = Workspace::new();
    for contents in ["notes", "notes\n", "{\"version\":1}\n"] {
        workspace.write("log", contents);
        assert_shows(&workspace.refusal(PREPARE), "log");
        assert_eq!(workspace.read("log"), contents);
    }
}

#[test]
fn nothing_that_is_given_is_passed_over_or_overwritten() {
    let workspace = Workspace::new();
    let one = workspace.json("prepare h8 h9 j10 i9 --within 3 --nodes 1000");
    assert_eq!(moves(&one["fourths"]), ["i9"]);
    for (arguments, cause) in [
        ("h8 h9", "an opening has 3 moves, not 2"),
        ("h8 h9 j10 i9 g9", "at most the fourth, not 5 moves"),
        ("h8 h9 j10 a1", "move 4 must be within the central 7x7"),
        ("sosei --log s.sgf --out ./s.sgf", "--out would replace the log"),
        ("h8 h9 j10 --opening-rule swap2 --playable 60", "swap2 has none"),
        ("h8 h9 j11 --opening-rule pro", "no fifth move to prepare"),
    ] {
        assert_shows(&workspace.refusal(&format!("prepare {arguments}")), cause);
    }
    assert!(!workspace.0.path().join("s.sgf").exists());
    workspace.write("game.txt", "h8 h9 j10 i9 g9 g8");
    let warning = workspace.warnings("prepare game.txt --within 3 --nodes 100");
    assert_shows(&warning, "the game has 6 moves: its first three are prepared");
    assert_shows(&workspace.refusal("prepare sosei --out a.psq"), "a.psq cannot hold a tree");
}

fn moves(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|each| each["move"].as_str().unwrap()).collect()
}

#[test]
fn even_fifth_moves_get_their_answers() {
    let workspace = Workspace::new();
    for (rule, opening) in [("taraguchi-10", "h8 h9 j10 i9"), ("swap2", "b2 c3 e2")] {
        let command = format!("prepare {opening} --opening-rule {rule} --within 3 --nodes 10000");
        let prepared = workspace.json(&command);
        assert_eq!((&prepared["version"], &prepared["opening_rule"]), (&json!(1), &json!(rule)));
        let fourths = prepared["fourths"].as_array().unwrap();
        let fifths = fourths.iter().flat_map(|fourth| fourth["fifths"].as_array().unwrap());
        let (answered, others): (Vec<_>, Vec<_>) =
            fifths.partition(|it| it["answers"] != json!([]));
        let from_even = |fifth: &Value| (fifth["win_chance"].as_f64().unwrap() - 0.5).abs();
        assert!(
            !answered.is_empty() && others.iter().all(|it| from_even(it) > 0.099),
            "{prepared}"
        );
        assert!(
            answered.iter().all(|it| from_even(it) < 0.101 && moves(&it["answers"]).len() == 3)
        );
        assert_shows(&workspace.output(&command), "White's best answers");
    }
    assert_shows(&workspace.output("prepare h8 h9 i9 e5 --nodes 10000"), "No even fifth move");
}

#[test]
fn a_log_of_version_1_resumes_and_loses_only_repeated_shapes() {
    let workspace = Workspace::new();
    let old = r#"{"effort":"1000nodes","format":"pentad-preparation","moves":["h8","h9","h7"],"opening_rule":"soosorv-3","rule":"renju","size":"15x15","version":1}
{"fourth":"g8","fifths":[["a1",999],["a2",998],["a3",997]]}
{"fourth":"h6","fifths":[["g8",999],["g7",998],["a3",997]]}
"#;
    workspace.write("log", old);
    let prepare = |fourth| {
        let options = "--opening-rule soosorv-3 --nodes 1000 --log log";
        workspace.json(&format!("prepare h8 h9 h7 {fourth} {options}"))["fourths"][0]["fifths"]
            .take()
    };
    assert!(!moves(&prepare("h6")).contains(&"g7"));
    assert!(
        workspace.read("log").contains(r#""version":2"#)
            && !workspace.read("log").contains("fourth")
    );
    assert_eq!(moves(&prepare("g8")), ["a1", "a2", "a3"]);
}

#[test]
fn fifth_moves_differ_in_shape_wherever_its_axis_lies() {
    let lines = lines("h8 h9 h7 h6 --rule renju --lines 6 --distinct --nodes 3000");
    let points = lines.iter().map(|line| line["move"].as_str().unwrap().parse().unwrap());
    let folded = points.map(|Point { x, y }| (x.abs_diff(7), (2 * y).abs_diff(13)));
    assert_eq!(folded.collect::<std::collections::HashSet<_>>().len(), 6);
}

#[test]
fn an_opening_is_known_by_each_of_its_names() {
    for name in ["D4", "花月", "kagetsu"] {
        let prepared = Workspace::new().json(&format!("prepare {name} --within 3 --nodes 100"));
        assert_eq!(prepared["moves"], json!(["h8", "h9", "i9"]));
    }
}
