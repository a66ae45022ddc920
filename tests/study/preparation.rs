use super::{Desk, assert_shows};
use pentad::game::Point;
use serde_json::Value;

const PREPARE: &str = "prepare kansei --opening-rule soosorv-3 --within 3 --nodes 1000 --log log";

fn lines(arguments: &str) -> Vec<Value> {
    Desk::new().json(&format!("analyse {arguments}"))["lines"].as_array().unwrap().clone()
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
    let desk = Desk::new();
    let table = desk.output(PREPARE);
    assert_shows(&table, "h8 h9 h10 under soosorv-3: 4 fourth moves.");
    let log = desk.read("log");
    desk.write("log", &log[..log.len() * 2 / 3]);
    assert_eq!(desk.output(&format!("{PREPARE} --out tree.lib")), table);
    assert_eq!(desk.read("log"), log);
    assert_eq!(desk.moves("tree.lib --variation 12").split(' ').count(), 5);
}

#[test]
fn a_preparation_leaves_another_file_alone() {
    let desk = Desk::new();
    for contents in ["notes", "notes\n", "{\"version\":1}\n"] {
        desk.write("log", contents);
        assert_shows(&desk.refusal(PREPARE), "log");
        assert_eq!(desk.read("log"), contents);
    }
    assert_shows(&desk.refusal("prepare h8 h9"), "an opening has 3 moves, not 2");
    assert_shows(&desk.refusal("prepare sosei --out a.psq"), "a.psq cannot hold a tree");
}
