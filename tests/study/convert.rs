use super::{Workspace, assert_shows};

const TREE: &str = "(;CA[UTF-8]RU[renju];B[hh]C[центр](;W[hg];B[ig])(;W[ig]))";

#[test]
fn a_game_keeps_its_picture_in_every_format() {
    let workspace = Workspace::new();
    workspace.write("tree.sgf", TREE);
    for (file, moves) in [
        ("a.sgf", "h8 h7 i7"),
        ("a.PSQ", "h8 h7 i7"),
        ("a.txt", "h8 h7 i7"),
        ("a.lib", "h8 h9 i9"),
        ("a.pos", "h8 h9 i9"),
    ] {
        workspace.output(&format!("convert tree.sgf {file}"));
        assert_eq!(workspace.moves(file), moves);
    }
    assert_eq!(workspace.moves("a.PSQ --rows bottom"), "h8 h9 i9");
    assert_eq!(workspace.moves("a.pos --rows top"), "h8 h7 i7");
}

#[test]
fn a_library_goes_to_sgf_and_back_in_its_code_page() {
    let workspace = Workspace::new();
    workspace.write("tree.sgf", TREE);
    assert_shows(&workspace.output("convert tree.sgf a.lib --encoding cp1251"), "1 game, 2 lines");
    assert_shows(&workspace.warnings("convert a.lib garbled.sgf"), "not in UTF-8: --encoding");
    assert_eq!(workspace.warnings("convert a.lib back.sgf --encoding cp1251"), "");
    workspace.output("convert tree.sgf tidy.sgf");
    assert_eq!(workspace.read("back.sgf"), workspace.read("tidy.sgf"));
}

#[test]
fn what_is_lost_is_said() {
    let workspace = Workspace::new();
    workspace.write("two.sgf", format!("{TREE}(;B[aa])"));
    let warnings = workspace.warnings("convert two.sgf a.psq");
    assert_shows(&warnings, ".psq cannot hold more than one game");
    assert_shows(&warnings, ".psq cannot hold variations, comments");
    workspace.output("convert two.sgf a.txt --game 2");
    assert_eq!(workspace.read("a.txt"), "a1\n");
}

#[test]
fn typed_moves_and_stones_can_be_written() {
    let workspace = Workspace::new();
    workspace.output("convert --black h8i8 --white a1 --to-move black --rows bottom j8 a.sgf");
    assert_shows(&workspace.read("a.sgf"), "AB[hh][ih]AW[ao]PL[B]\n;B[jh]");
}

#[test]
fn a_refusal_leaves_the_old_file_whole() {
    let workspace = Workspace::new();
    workspace.write("old.sgf", TREE);
    workspace.write("db.sgf", "(;B[aa])\n(;B[bb];W[bb])\n(;B[cc])");
    for (arguments, cause) in [
        ("db.sgf old.sgf", "game 2: line 2, move 2: b2 is already occupied (--skip-damaged"),
        ("old.sgf ./old.sgf", "would replace the input"),
        ("old.sgf", "name what to read and what to write"),
        ("old.sgf new.rif", "must end in .sgf"),
        ("old.sgf no/new.sgf", "cannot write no/new.sgf"),
    ] {
        assert_shows(&workspace.refusal(&format!("convert {arguments}")), cause);
        assert_eq!(workspace.read("old.sgf"), TREE);
    }
    assert_shows(&workspace.output("convert db.sgf old.sgf --skip-damaged"), "2 games, 1 left out");
}

#[test]
fn several_files_are_several_games() {
    let workspace = Workspace::new();
    workspace.write("a.txt", "h8 i9");
    workspace.write("b.sgf", "(;B[aa],)(;B[bb])");
    assert_shows(&workspace.refusal("convert a.txt b.sgf all.sgf"), "cannot read b.sgf: line 1");
    assert_shows(
        &workspace.output("convert a.txt b.sgf all.sgf --skip-damaged"),
        "2 games, 1 left out",
    );
    assert_shows(
        &workspace.refusal("convert a.txt b.sgf all.sgf"),
        "all.sgf exists, and may be an input",
    );
    assert_shows(&workspace.refusal("convert a.txt c.txt new.sgf"), "cannot read c.txt");
    assert_shows(&workspace.refusal("analyse a.txt b.sgf"), "this is 2 files");
}

#[test]
fn the_users_code_page_outranks_the_files() {
    let workspace = Workspace::new();
    workspace.write("a.sgf", b"(;CA[UTF-8];B[hh]C[\xB0\xD7])");
    assert_shows(&workspace.warnings("convert a.sgf b.sgf"), "as the file says: --encoding names");
    assert_eq!(workspace.warnings("convert a.sgf b.sgf --encoding gbk"), "");
    assert_shows(&workspace.read("b.sgf"), "C[白]");
    assert_shows(
        &workspace.warnings("convert a.sgf b.lib --encoding gbk"),
        "--input-encoding names",
    );
    assert_eq!(workspace.warnings("convert a.sgf b.lib --encoding gbk --input-encoding gbk"), "");
}

#[test]
fn an_error_names_the_option_that_might_mend_it() {
    let workspace = Workspace::new();
    assert_shows(
        &workspace.refusal("convert t20 a.sgf"),
        "off the 15x15 board (--size sets the board)",
    );
    assert_shows(&workspace.refusal("analyse a1a2b1b2c1c2d1d2e1e2"), "; --rule sets the rule)");
}
