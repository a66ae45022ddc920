use super::{Workspace, assert_shows};
use pentad::game::Point;
use serde_json::{Value, json};
use std::fs::File;

/// Black has four from h8 to k8, which White has closed at g8.
const FOUR: &str = "h8 a1 i8 a3 j8 a5 k8 g8";
const PSQ: &str = "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,0\r\n11,7,5\r\nA\r\nB\r\n-1\r\n";

fn analyse(workspace: &Workspace, arguments: &str) -> Value {
    workspace.json(&format!("analyse {arguments} --nodes 3000"))
}

#[test]
fn json_gives_the_best_move_and_its_figures() {
    let mut analysis = analyse(&Workspace::new(), &format!("{FOUR} --lines 1"));
    assert!(analysis["lines"][0].as_object_mut().unwrap().remove("depth").unwrap().is_u64());
    let draw = analysis["lines"][0].as_object_mut().unwrap().remove("draw_chance").unwrap();
    assert!(draw.is_null() || draw == 0.0);
    let expected = json!({
        "version": 1, "rule": "freestyle", "rule_source": "default", "size": "15x15",
        "ply": 8, "to_move": "black", "best": "l8", "moves": FOUR.split(' ').collect::<Vec<_>>(),
        "lines": [{ "move": "l8", "eval": "+M1", "win_chance": 1.0, "pv": ["l8"] }],
    });
    assert_eq!(analysis, expected);
}

#[test]
fn lines_are_distinct_and_best_first() {
    let analysis = analyse(&Workspace::new(), "h8i7k7 --lines 4");
    let lines = analysis["lines"].as_array().unwrap();
    let mut moves: Vec<_> = lines.iter().map(|line| line["move"].as_str().unwrap()).collect();
    assert_eq!(moves[0], analysis["best"]);
    moves.sort();
    moves.dedup();
    assert_eq!(moves.len(), 4);
    assert!(lines.iter().map(|line| line["win_chance"].as_f64()).rev().is_sorted());
}

#[test]
fn a_forced_win_is_shown_up_to_the_five() {
    let workspace = Workspace::new();
    let start = "h8 c3 i8 c4 h9 c5 o15";
    let line = analyse(&workspace, start)["lines"][0].take();
    let moves: Vec<String> = serde_json::from_value(line["pv"].clone()).unwrap();
    assert_eq!((line["eval"].as_str(), moves.len()), (Some("+M3"), 3));
    let played_out = format!("analyse {start} {}", moves.join(" "));
    assert_shows(&workspace.refusal(&played_out), "White wins: five in a row");
}

#[test]
fn ply_chooses_the_position() {
    let workspace = Workspace::new();
    let won = format!("{FOUR} l8");
    assert_eq!(analyse(&workspace, &format!("{won} --ply 8"))["best"], "l8");
    assert_eq!(analyse(&workspace, &format!("{won} --ply 7"))["lines"][0]["eval"], "-M2");
    assert_eq!(analyse(&workspace, &format!("{won} --ply 0"))["to_move"], "black");
    assert_shows(&workspace.refusal(&format!("analyse {won}")), "up to --ply 8");
    assert_shows(&workspace.refusal(&format!("analyse {won} --ply 10")), "the game has 9 moves");
}

#[test]
fn every_format_gives_the_same_analysis() {
    let workspace = Workspace::new();
    workspace.write("GAME.PSQ", PSQ);
    workspace.write("game.sgf", "(;GM[4]C[a note];B[hh];W[ig](;B[kg])(;B[aa]))");
    workspace.write("moves", "1. h8 2. i7\n3. k7\n");
    for file in ["GAME.PSQ", "game.sgf", "moves"] {
        assert_eq!(analyse(&workspace, file), analyse(&workspace, "h8i7k7"));
    }
}

#[test]
fn the_rule_and_its_source_are_always_named() {
    let workspace = Workspace::new();
    workspace.write("plain.psq", PSQ);
    workspace.write("league.psq", format!("{PSQ}1,Renju\r\n"));
    let shown = |arguments| workspace.output(&format!("analyse {arguments} --nodes 500"));
    assert_shows(&shown("plain.psq"), "Rule: freestyle (assumed");
    assert_shows(&shown("league.psq"), "Rule: renju (named in the file)");
    assert_shows(&shown("league.psq --rule caro"), "Rule: caro (from --rule)");
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let workspace = Workspace::new();
    File::create(workspace.0.path().join("huge.sgf")).unwrap().set_len((256 << 20) + 1).unwrap();
    workspace.write("deep.sgf", "(;".repeat(100_000));
    workspace.write("twice.psq", PSQ.replace("11,7", "8,8"));
    workspace.write("game.psq", PSQ);
    let refusals = [
        ("huge.sgf", "over the limit of 256 MiB"),
        ("deep.sgf", "nest over 1000 deep"),
        ("twice.psq", "twice.psq: line 4, move 3: h8 is already occupied"),
        ("absent.psq", "cannot read absent.psq"),
        ("h8 i0", "move 2: \"i0\" is not a move"),
        ("game.psq --size 20", "the game's board is 15x15, not 20x20"),
        ("game.psq --black a1", "setting up stones goes with a list of moves"),
        ("--black h8 --white h8", "h8 is set up twice"),
        ("--black h0", "Black's stones: \"h0\" is not a point"),
        ("--black a1b1c1d1e1", "the game is over (Black wins: five in a row)"),
        ("h8 --encoding runes", "\"runes\" is unknown"),
        ("h8 --threads 0", "--threads"),
        ("h8 --nodes 5 --time-ms 5", "cannot be used with"),
    ];
    for (arguments, cause) in refusals {
        assert_shows(&workspace.refusal(&format!("analyse {arguments}")), cause);
    }
}

#[test]
fn any_position_can_be_set_up() {
    let workspace = Workspace::new();
    let stones = "--black a1,b2 --white h8,i8,j8,k8 --rows bottom";
    let analysis = analyse(&workspace, &format!("{stones} --to-move white"));
    assert_eq!(analysis["lines"][0]["eval"], "+M1");
    let white = ["h8", "i8", "j8", "k8"];
    assert_eq!(
        analysis["setup"],
        json!({ "black": ["a1", "b2"], "white": white, "to_move": "white" })
    );
    assert_eq!((&analysis["moves"], &analysis["rows"]), (&json!([]), &json!("bottom")));
    assert_eq!(analyse(&workspace, &format!("{stones} g8"))["best"], "l8");
    assert_shows(&workspace.output(&format!("analyse {stones} --nodes 9")), "  1 X . . . .");

    workspace.write("puzzle.sgf", "(;AB[aa:da])");
    assert_eq!(analyse(&workspace, "puzzle.sgf --to-move black")["lines"][0]["eval"], "+M1");
}

#[test]
fn black_passes_when_every_point_is_forbidden() {
    let analysis = analyse(&Workspace::new(), &format!("{} a7", super::LAST_POINT_FORBIDDEN));
    assert_eq!(
        (&analysis["best"], &analysis["lines"][0]["win_chance"]),
        (&json!("pass"), &json!(0.5))
    );
}

#[test]
fn a_batch_answers_each_line_as_a_run_of_its_own_would() {
    let workspace = Workspace::new();
    let typed =
        "\u{feff}h8 i9\r\nh8 h8\n\n--black \"h8 i8\" --white a1 --rule caro\r--what\n7,7 8,8";
    let answers = workspace.dialogue("analyse --batch --rule renju --nodes 3000", typed);
    let answers: Vec<Value> = answers.lines().map(|line| line.parse().unwrap()).collect();
    let expected = [
        analyse(&workspace, "h8 i9 --rule renju"),
        json!({ "version": 1, "error": "line 1, move 2: h8 is already occupied" }),
        analyse(&workspace, "--black h8i8 --white a1 --rule caro"),
        json!({ "version": 1, "error": "unexpected argument '--what' found" }),
        analyse(&workspace, "h8 i9 --rule renju"),
    ];
    assert_eq!(answers, expected);
}

#[test]
fn every_command_searches_on_several_threads() {
    let workspace = Workspace::new();
    assert_eq!(analyse(&workspace, &format!("{FOUR} --threads 2"))["best"], "l8");
    let review = workspace.output(&format!("review {FOUR} o15 --nodes 300 --threads 2"));
    assert_shows(&review, "Black missed five in a row");
    let game = workspace
        .output(&format!("play --color white --threads 2 --resume {}", FOUR.replace(' ', "")));
    assert_shows(&game, "Pentad plays l8");
}

fn moves(analysis: &Value) -> Vec<Point> {
    let lines = analysis["lines"].as_array().unwrap();
    lines.iter().map(|line| line["move"].as_str().unwrap().parse().unwrap()).collect()
}

#[test]
fn under_an_opening_rule_only_its_moves_are_shown() {
    let workspace = Workspace::new();
    let rings = |arguments: &str| {
        let moves = moves(&analyse(&workspace, &format!("{arguments} --lines 8")));
        let rings = moves.iter().map(|at| at.x.abs_diff(7).max(at.y.abs_diff(7)));
        (rings.clone().min().unwrap(), rings.max().unwrap())
    };
    assert!(rings("h8 h9 j10 e5 --opening-rule taraguchi-10 --balance").1 <= 4);
    assert!(rings("h8 h9 --opening-rule rif --balance").1 <= 2);
    assert_eq!(rings("h8 --ply 0 --opening-rule pro"), (0, 0));
    assert!(rings("h8 h9 --opening-rule long-pro").0 >= 4);
    assert_eq!(rings("h8 h9 j10 e5 --opening-rule rif --offers a15,i9"), (1, 7));
    for (arguments, cause) in [
        ("h8 a1 --opening-rule rif", "move 2 must be within the central 3x3"),
        ("h8 h9 j10 a1 g7 g8 --opening-rule taraguchi", "move 4 must be within"),
        ("h8 h9 j10 --opening-rule rif --swaps stay,swap", "no place for word 2, swap"),
        ("h8 h9 j10 --opening-rule swap --offers a1", "no place for a1"),
        ("h8 --swaps stay", "need an --opening-rule"),
    ] {
        assert_shows(&workspace.refusal(&format!("analyse {arguments}")), cause);
    }
}

#[test]
fn the_decision_that_is_due_gets_advice() {
    let workspace = Workspace::new();
    let decide = |arguments: &str| analyse(&workspace, arguments)["decision"].take();
    for (arguments, task, best) in [
        ("h8 a1 h9 --opening-rule swap2", "swap-or-add", "swap"),
        ("h8 a1 h9 o1 i9 --opening-rule swap2 --swaps add", "swap", "stay"),
        ("h8 h9 i9 a1 --opening-rule soosorv --swaps stay,2", "swap", "stay"),
        ("h8 h9 i9 g7 --opening-rule rif --offers a15,i8", "keep", "keep a15"),
        ("h8 h9 i9 e5 g7 g8 --opening-rule taraguchi-3 --ply 4", "swap-or-offer", "offer"),
    ] {
        let decision = decide(arguments);
        assert_eq!(decision["task"], task);
        assert_shows(decision["choices"][0]["actions"][0].as_str().unwrap(), best);
        assert_eq!(decide(arguments), decision);
    }
    assert_eq!(decide("h8 h9 j10 e5 g7 g8 --opening-rule rif"), Value::Null);
    let text = workspace.output("analyse h8 a1 h9 --opening-rule swap --nodes 3000");
    assert_shows(&text, "Under swap, White decides whether to swap.");
}

#[test]
fn only_a_proof_is_certain() {
    let stones = "--black f8,g8,h6,h7 --white a1,c1,e1,o7";
    let analysis = Workspace::new().json(&format!("analyse {stones} --nodes 1"));
    for line in analysis["lines"].as_array().unwrap() {
        assert_eq!(line["win_chance"] == 1.0, line["eval"].as_str().unwrap().starts_with("+M"));
    }
}
