//! The `.db` of Yixin and Rapfi, in `pentad convert`.

use super::{Workspace, assert_shows};
use std::fs;

const TREE: &str =
    "(;GM[4]RU[4];B[hh]C[花月]LB[hg:a](;W[hg]YX[w:-29995:9:3];B[ig])(;W[ig]YX[:40:12:3]))";

#[test]
fn a_database_is_written_read_and_merged() {
    let workspace = Workspace::new();
    workspace.write("a.sgf", TREE);
    assert_eq!(workspace.warnings("convert a.sgf a.db"), "");
    assert_eq!(workspace.moves("a.db"), "h8 h9 i9");
    workspace.write("b.sgf", "(;GM[4]RU[4];B[hh];W[gi]YX[:-7:20:3]C[deeper])(;GM[4]SZ[20];B[aa])");
    assert_eq!(workspace.warnings("convert a.db b.sgf both.db"), "");
    assert_shows(&workspace.output("convert both.db both.sgf"), "2 games, 3 lines");
    let merged = workspace.read("both.sgf");
    assert_shows(&merged, "C[花月]LB[hg:a]");
    assert_shows(&merged, "W[ig]C[deeper]YX[:-7:20:3]");
}

#[test]
fn a_database_that_is_cut_off_is_refused_unless_its_rest_is_asked_for() {
    let workspace = Workspace::new();
    workspace.write("a.sgf", TREE);
    workspace.output("convert a.sgf a.db");
    let whole = fs::read(workspace.0.path().join("a.db")).unwrap();
    workspace.write("cut.db", &whole[..whole.len() - 2]);
    assert_shows(&workspace.refusal("convert cut.db b.db"), "cut off before its checksum");
    workspace.output("convert cut.db b.db --skip-damaged");
    assert_eq!(fs::read(workspace.0.path().join("b.db")).unwrap(), whole);
}
