use super::*;

const GROW: &str = "book --rule renju --nodes 300";

fn positions(text: &str) -> Vec<&str> {
    text.lines().skip(1).map(|row| row.split('\t').nth(1).unwrap()).collect()
}

#[test]
fn show_names_the_opening_and_lists_its_moves() {
    let workspace = Workspace::new();
    let shown = workspace.output("book --rule renju --show h8 g8 g7");
    assert_shows(&shown, "Rule: renju. Opening: Kagetsu.\nWhite to move.");
    assert_shows(&shown, "yes     Kagetsu");
    assert_shows(&workspace.output("book --show"), "\nh8      +M");
    assert_shows(&workspace.output("book --show h8 a1"), "+M");
    assert_shows(&workspace.output("book --show a1"), "The book has no move here.");
    assert_shows(&workspace.refusal("book --show h8 h8"), "move 2: h8 is already occupied");
    for moves in ["h8_i9_i7", "1: h8 i9 i7", "I7", "Hogetsu"] {
        assert_shows(&workspace.output(&format!("book --show {moves}")), "Opening: Hogetsu.");
    }
    assert_shows(&workspace.refusal("book"), "--verify");
}

#[test]
fn growing_resumes_and_shards_merge() {
    let workspace = Workspace::new();
    assert_shows(
        &workspace.output(&format!("{GROW} --positions 1 --out steps.tsv")),
        "holds 26 positions",
    );
    workspace.output(&format!("{GROW} --positions 2 --out steps.tsv"));
    let grown = workspace.read("steps.tsv");
    assert!(positions(&grown).len() > 40, "{grown}");
    workspace.output(&format!("{GROW} --positions 2 --out steps.tsv"));
    assert_eq!(workspace.read("steps.tsv"), grown);

    for shard in 1..=2 {
        workspace.output(&format!("{GROW} --positions 1 --shard {shard}/2 --out {shard}.tsv"));
        assert_eq!(positions(&workspace.read(&format!("{shard}.tsv"))).len(), 13);
    }
    let merged =
        workspace.output(&format!("{GROW} --positions 0 --from 1.tsv 2.tsv --out all.tsv"));
    assert_shows(&merged, "holds 26 positions");
}

#[test]
fn a_version_1_book_loads_and_another_file_is_left_alone() {
    let workspace = Workspace::new();
    let header = "# pentad book 1: rule, Black's score at the end, moves";
    workspace
        .write("old.tsv", format!("\u{feff}{header}\r\nfreestyle\t283\th8h9j10i9g9i7i10h10\r\n"));
    let show = "book --from old.tsv --show h8 h9 j10 i9";
    assert_shows(&workspace.output(show), "g9      +283  yes     Sosei");
    workspace.output(&format!("{GROW} --positions 1 --shard 1/26 --out old.tsv"));
    assert_shows(&workspace.output(show), "g9      +283  yes     Sosei");

    workspace.write("notes.txt", "my notes");
    assert_shows(
        &workspace.refusal("book --out notes.txt"),
        "cannot read notes.txt: it is not a book",
    );
    assert_shows(&workspace.refusal("book --prove --out notes.txt"), "it is not a proof");
    assert_shows(&workspace.refusal("book --verify --from notes.txt"), "notes.txt is no proof");
    assert_eq!(workspace.read("notes.txt"), "my notes");
}

#[test]
fn an_unfinished_proof_says_so() {
    let workspace = Workspace::new();
    let unfinished = "The proof is unfinished: it beats 0 of White's 224 replies";
    assert_shows(&workspace.output("book --prove --shard 36/36 --out none.proof"), unfinished);
    assert_shows(&workspace.output("book --verify --from none.proof"), unfinished);
}

#[test]
fn only_full_strength_announces_the_win_from_the_first_move() {
    use pentad::engine::{Engine, Level, Limits, Request, Stop};
    use pentad::game::{Game, Rule, Size};
    let announces = |level, rule, side, book| {
        let (mut engine, game) = (Engine::new(), Game::new(rule, Size::square(side).unwrap()));
        (engine.settings.level, engine.settings.book) = (Level::new(level).unwrap(), book);
        let request = Request::new(&game, Limits::nodes(1));
        let decision = engine.think(&request, &Stop::new(), &mut |_| {}).unwrap();
        decision.lines.first().is_some_and(|line| line.score.is_win())
    };
    assert!(announces(5, Rule::Freestyle, 15, true));
    assert!(!announces(4, Rule::Freestyle, 15, true) && !announces(5, Rule::Freestyle, 15, false));
    assert!(!announces(5, Rule::Standard, 15, true) && !announces(5, Rule::Freestyle, 20, true));
}
