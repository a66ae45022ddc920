//! `pentad convert` to SVG and PNG.

use super::{Workspace, assert_shows};
use resvg::tiny_skia::Pixmap;

const GAME: &str = "(;RU[renju]AW[aa]PL[B];B[hh];W[ih]LB[jj:A](;B[ii])(;B[oo]))";

/// The texts after the coordinates of a 15x15 board, row by row.
fn captions(workspace: &Workspace, options: &str) -> String {
    workspace.output(&format!("convert game.sgf a.svg {options}"));
    let svg = workspace.read("a.svg");
    let texts = svg.lines().filter_map(|line| line.strip_suffix("</text>")?.rsplit('>').next());
    texts.skip(30).collect::<Vec<_>>().join(" ")
}

#[test]
fn options_choose_the_position_and_its_numbers() {
    let workspace = Workspace::new();
    workspace.write("game.sgf", GAME);
    for (options, expected) in [
        ("", "1 2 3"),
        ("--ply 0", ""),
        ("--ply 2", "1 2 A"),
        ("--number-from 2", "2 3"),
        ("--ply 2 --no-numbers", "A"),
    ] {
        assert_eq!(captions(&workspace, options), expected, "{options}");
    }
    captions(&workspace, "--variation 2");
    assert_shows(&workspace.read("a.svg"), r#"<circle cx="560" cy="560""#);
}

#[test]
fn a_png_has_stones_with_numbers_on_them() {
    let workspace = Workspace::new();
    // The share of bright pixels around a point.
    let brightness = |options: &str, [x, y]: [u32; 2]| {
        assert_eq!(workspace.warnings(&format!("convert h8 j9 a.PNG {options}")), "");
        let picture = Pixmap::load_png(workspace.0.path().join("a.PNG")).unwrap();
        assert_eq!((picture.width(), picture.height()), (1272, 1272));
        let around = |index: u32| 80 + 80 * index..120 + 80 * index;
        let pixels = around(x).flat_map(|x| around(y).map(move |y| (x, y)));
        pixels.filter(|&(x, y)| picture.pixel(x, y).unwrap().blue() > 200).count() as f64 / 1600.0
    };
    assert_eq!(brightness("--no-numbers", [7, 7]), 0.0);
    assert!((0.05..0.3).contains(&brightness("", [7, 7])));
    assert!((0.7..0.95).contains(&brightness("", [9, 8])));
}

#[test]
fn a_letter_that_no_font_has_is_reported() {
    let workspace = Workspace::new();
    workspace.write("game.sgf", "(;CA[UTF-8]SZ[5];B[cc]LB[aa:\u{10FFF0}])");
    assert_shows(&workspace.warnings("convert game.sgf a.png"), "no installed font has");
}

#[test]
fn a_refusal_names_its_cause_and_leaves_the_old_picture() {
    let workspace = Workspace::new();
    workspace.write("game.sgf", GAME);
    workspace.write("old.svg", "old");
    for (arguments, cause) in [
        ("game.sgf old.svg --ply 4", "past the end: the game has 3 moves"),
        ("game.sgf game.sgf old.svg", "a diagram shows one game"),
        ("h8 h8 old.svg", "h8 is already occupied"),
        ("t20 old.svg", "--size sets the board"),
        ("old.svg old.svg", "would replace the input"),
        ("game.sgf a.sgf --ply 1", "are for a diagram"),
    ] {
        assert_shows(&workspace.refusal(&format!("convert {arguments}")), cause);
        assert_eq!(workspace.read("old.svg"), "old");
    }
}
