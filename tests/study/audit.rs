//! `pentad audit`.

use super::{Workspace, assert_shows};
use serde_json::json;
use std::fs;

/// Black has an open three, which neither of White's replies stops.
const LIBRARY: &str =
    "(;GM[4]SZ[15];B[ca];W[hh];B[da];W[hi];B[ea]C[三]LB[aa:A]MA[mm](;W[aa]C[Mine])(;W[oo]))";
const AUDIT: &str = "audit in.sgf --out out.sgf --nodes 500";

fn workspace() -> Workspace {
    let workspace = Workspace::new();
    workspace.write("in.sgf", LIBRARY);
    workspace
}

#[test]
fn the_copy_has_the_marks_beside_the_authors_own() {
    let workspace = workspace();
    assert_shows(&workspace.output(AUDIT), "c1 h8 d1 h9 e1 o15\n");
    let audited = workspace.read("out.sgf");
    for kept in ["C[三", "[aa:A]", "[oo:?*]", "MA[mm]", "Mine\nAudit: refuted.", "a missing reply"]
    {
        assert_shows(&audited, kept);
    }
    assert!(!workspace.0.path().join("out.sgf.unfinished").exists());
    let json = workspace.json("audit out.sgf --out again.sgf --nodes 500 --threads 3");
    assert_eq!(workspace.read("again.sgf"), audited);
    let line = json!(["c1", "h8", "d1", "h9", "e1", "a1"]);
    assert!(json["refuted"].as_array().unwrap().iter().any(|mark| mark["moves"] == line));
}

#[test]
fn a_log_that_was_cut_anywhere_resumes_to_the_same_result() {
    let workspace = workspace();
    workspace.output(&format!("{AUDIT} --log kept"));
    let (whole, log) = (workspace.read("out.sgf"), workspace.read("kept"));
    for length in [5, log.len() / 2] {
        workspace.write("kept", &log[..length]);
        workspace.output(&format!("{AUDIT} --log kept"));
        assert_eq!(workspace.read("out.sgf"), whole);
        assert_eq!(workspace.read("kept").len(), log.len());
    }
}

#[test]
fn comments_in_an_unnamed_code_page_are_never_lost() {
    let workspace = workspace();
    workspace.write("in.sgf", LIBRARY.replace("GM[4]", "GM[4]CA[UTF-8]"));
    workspace.output("convert in.sgf in.lib --encoding gbk");
    workspace.output("audit in.lib --out out.lib --nodes 500");
    workspace.output("convert out.lib back.sgf --encoding gbk");
    assert_shows(&workspace.read("back.sgf"), "C[三");
    assert_shows(&workspace.refusal("audit in.lib --out out.sgf"), "--encoding");
}

#[test]
fn no_other_file_is_harmed_and_a_damaged_game_costs_no_other() {
    let workspace = workspace();
    assert_shows(&workspace.refusal("audit in.sgf --out in.sgf"), "would replace the input");
    assert_shows(&workspace.refusal("audit in.sgf --out a.psq"), "cannot hold a tree");
    assert_shows(&workspace.refusal(&format!("{AUDIT} --log in.sgf")), "no log of an audit");
    assert_shows(&workspace.refusal(&format!("{AUDIT} --log ./out.sgf")), "the same file");
    assert_eq!(workspace.read("in.sgf"), LIBRARY);
    assert!(!fs::exists(workspace.0.path().join("out.sgf")).unwrap());
    workspace.write("in.sgf", format!("(;GM[4];B[hh];W[hh]){LIBRARY}"));
    assert_shows(&workspace.warnings(AUDIT), "already occupied");
    assert_shows(&workspace.read("out.sgf"), "Audit: refuted.");
}
