use super::{Workspace, assert_shows};

const PLAY: &str = "play --level 1 --time-ms 50";

/// The moves in the resume command that ends a dialogue.
fn moves_left(dialogue: &str) -> Vec<String> {
    let moves = dialogue.trim_end().rsplit_once("--resume ").unwrap().1;
    pentad::game::parse_moves(moves).unwrap().iter().map(ToString::to_string).collect()
}

#[test]
fn a_point_has_two_spellings() {
    for typed in ["H8\r\n", "7,7\n", " 7, 7"] {
        let moves = moves_left(&Workspace::new().dialogue(PLAY, typed));
        assert_eq!((moves[0].as_str(), moves.len()), ("h8", 2));
    }
}

#[test]
fn a_typo_costs_nothing() {
    let typed = b"q\nh88\nh8\np1\n99,99\n\xff\xfe\n\nlevel 9\nundo 3\nsave no/such/folder.sgf\n";
    let dialogue = Workspace::new().dialogue(&format!("{PLAY} --resume h8i9"), typed);
    assert_eq!(dialogue.matches("Sorry, ").count(), 9);
    assert_shows(&dialogue, "h8 is already occupied");
    assert_shows(&dialogue, "p1 is off the 15x15 board");
    assert_eq!(moves_left(&dialogue), ["h8", "i9"]);
}

#[test]
fn a_forbidden_point_is_marked_and_refused() {
    let arguments = format!("{PLAY} --rule renju --resume h8h9i7i9h10i6i11i12");
    let dialogue = Workspace::new().dialogue(&arguments, "g9\n");
    assert_shows(&dialogue, "  9 . . . . . . # O O . . . . . . 9");
    assert_shows(&dialogue, " 12 . . . . . . . .[O]. . . . . . 12");
    assert_shows(&dialogue, "g9 is forbidden (double three)");
    assert_eq!(moves_left(&dialogue).len(), 8);
}

#[test]
fn undo_returns_to_the_players_turn() {
    let workspace = Workspace::new();
    let as_white =
        workspace.dialogue(&format!("{PLAY} --colour white --resume h8i9j10"), "undo\nundo\n");
    assert_eq!(moves_left(&as_white), ["h8"]);
    assert_shows(&as_white, "no move to take back");

    let after_winning =
        workspace.dialogue(&format!("{PLAY} --resume h8a1i8a3j8a5k8g8"), "l8\nb2\nundo\n");
    assert_shows(&after_winning, "Black wins: five in a row. Well played!");
    assert_shows(&after_winning, "the game is over");
    assert_eq!(moves_left(&after_winning).len(), 8);
}

#[test]
fn a_hint_marks_a_move_without_playing_it() {
    let dialogue =
        Workspace::new().dialogue(&format!("{PLAY} --resume h8a1i8a3j8a5k8g8"), "hint\n");
    assert_shows(&dialogue, "Hint: l8 (*), win chance 100%");
    assert_shows(&dialogue, "[O]X X X X * .");
    assert_eq!(moves_left(&dialogue).len(), 8);
}

#[test]
fn the_classic_opening_is_named() {
    assert_shows(&Workspace::new().output(&format!("{PLAY} --resume h8h9i9")), "Opening: Kagetsu");
}

#[test]
fn a_saved_game_keeps_its_rule_board_sides_and_level() {
    let workspace = Workspace::new();
    let typed = "a1\nlevel 2\nsave\nsave Game.PSQ\nquit\n";
    let saved = workspace.dialogue(&format!("{PLAY} --rule caro --size 19 --color white"), typed);
    let farewell = saved.lines().last().unwrap();
    assert_shows(farewell, "--rule caro --size 19x19 --color white --level 2");
    for file in ["game-1.sgf", "Game.PSQ"] {
        assert_eq!(
            workspace.output(&format!("play --resume {file}")).lines().last(),
            Some(farewell)
        );
    }
}

#[test]
fn saving_asks_before_replacing_another_file() {
    let workspace = Workspace::new();
    workspace.write("notes", "mine");
    workspace.dialogue(PLAY, "save notes\nno\nsave notes\n");
    assert_eq!(workspace.read("notes"), "mine");
    workspace.dialogue(PLAY, "save notes\nyes\nh8\nsave\n");
    assert_shows(&workspace.read("notes"), ";B[hh]");
}

#[test]
fn only_renju_allows_a_pass_and_not_in_the_opening() {
    let workspace = Workspace::new();
    assert_shows(&workspace.dialogue(&format!("{PLAY} --resume h8i9j8i7"), "pass\n"), "only renju");
    let renju =
        |moves, typed| workspace.dialogue(&format!("{PLAY} --rule renju --resume {moves}"), typed);
    assert_shows(&renju("h8i9", "pass\n"), "the first 3 moves cannot be passed");
    let passed = renju("h8i9j8i7", "pass\nsave a.psq\nsave a.sgf\n");
    assert_shows(&passed, "--resume h8i9j8i7pass");
    assert_shows(&passed, ".psq cannot hold a pass");
    assert!(workspace.moves("a.sgf").starts_with("h8 i9 j8 i7 pass "));
    assert_shows(&renju("h8i9j8i7pass", "pass\n"), "Draw: both players passed");
}

#[test]
fn the_engine_passes_rather_than_foul() {
    // Only c3 is free. It would give Black six, and gives White five.
    let stones = "--black a3b3d3e3f3a1e1f2b2a5e5f4b4 --white c1c2c4c5b1d1f1a2d2e2a4d4e4b5d5f5";
    let arguments =
        format!("{PLAY} --rule renju --size 6x5 {stones} --to-move black --color white");
    let dialogue = Workspace::new().dialogue(&arguments, "c3\n");
    assert_shows(&dialogue, "Pentad passes.");
    assert_shows(&dialogue, "White wins: five in a row.");
}

#[test]
fn a_board_without_room_for_a_five_is_drawn() {
    let arguments = format!("{PLAY} --resume {}", super::LAST_POINT_FORBIDDEN);
    assert_shows(&Workspace::new().output(&arguments), "Draw: no five is possible.");
}

#[test]
fn a_set_up_game_resumes_from_its_farewell() {
    let workspace = Workspace::new();
    let arguments = format!("{PLAY} --rows bottom --white b2c3d4e5 --black a1 --to-move black");
    let dialogue = workspace.dialogue(&arguments, "undo\nf6\n");
    assert_shows(&dialogue, "no move to take back");
    let farewell = dialogue.lines().last().unwrap();
    assert_shows(farewell, "--rows bottom --black a1 --white b2c3d4e5 --to-move black --resume f6");
    let resumed = workspace.output(farewell.strip_prefix("pentad ").unwrap());
    assert_eq!(resumed.lines().last(), Some(farewell));
}
