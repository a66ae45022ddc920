//! Files that users have kept from release 0.1.0.

use super::*;

const RELEASE: &str = "0.1.0";

/// The command that wrote `match/`, and printed `match.json`, with `--games 4`.
const MATCH: &str = "match --engine pbrain-pentad --name strong --engine pbrain-pentad --name weak \
    --info level=1 --rule renju --nodes 300 --openings openings.txt --draw-at 60 --sgf --out match";
const SPRT: &str = "--sprt -300,300,0.001,0.001";

#[test]
fn weights_play() {
    assert_plays(&Workspace::of(RELEASE), "freestyle.weights");
}

#[test]
fn weights_train_further_on_self_play_games() {
    let workspace = Workspace::of(RELEASE);
    let options = "--epochs 1 --learning-rate 0.0001 --seed 2 --out trained --plot loss.svg";
    workspace.pentad(&format!("train freestyle.games --from freestyle.weights {options}"));
    assert_plays(&workspace, "trained/freestyle.weights");
    assert!(workspace.path("loss.svg").exists());
}

#[test]
fn the_win_chance_of_weights_is_measured_by_their_own_games() {
    let measured =
        Workspace::of(RELEASE).pentad("calibration freestyle.weights --games 20 --nodes 100");
    assert!(measured.starts_with("The games of freestyle fit a win chance of"), "{measured}");
}

#[test]
fn training_refuses_repeated_games_and_a_wild_rate_before_it_writes() {
    let workspace = Workspace::of(RELEASE);
    fs::copy(workspace.path("freestyle.games"), workspace.path("copy.games")).unwrap();
    for (arguments, cause) in [
        ("train freestyle.games copy.games --out new", "repeats games of freestyle.games"),
        ("train freestyle.games --learning-rate 1e9 --out new", "a rate from 0 to 1"),
        ("book --out new/lines.tsv", "cannot write new/lines.tsv"),
    ] {
        let mut pentad = Command::new(env!("CARGO_BIN_EXE_pentad"));
        let output = pentad.args(arguments.split(' ')).current_dir(workspace.path("")).output();
        let error = String::from_utf8(output.unwrap().stderr).unwrap();
        assert!(error.contains(cause) && !workspace.path("new").exists(), "{error}");
    }
}

#[test]
fn a_self_play_run_is_migrated_and_resumes() {
    let workspace = Workspace::of(RELEASE);
    let run = "--games 40 --nodes 200 --seed 3 --weights freestyle.weights --out freestyle.games";
    let played = workspace.pentad(&format!("selfplay {run}"));
    assert!(played.contains("holds 40 games"), "{played}");
    let resumed = fs::read(workspace.path("freestyle.games")).unwrap();
    // The migration changes the version, and nothing else.
    let mut released = include_bytes!("0.1.0/freestyle.games").to_vec();
    released[b"PENTADSP".len()] = 2;
    assert!(resumed.starts_with(&released));
    assert_eq!(workspace.pentad(&format!("selfplay {run}")), played);
}

#[test]
fn a_match_reports_the_same_json() {
    let workspace = Workspace::of(RELEASE);
    let released = serde_json::from_str(include_str!("0.1.0/match.json")).unwrap();
    assert_kept(&released, &workspace.json(&format!("report match {SPRT}")), "");
    assert_kept(&released, &workspace.json(&format!("{MATCH} --games 4 {SPRT}")), "");
}

#[test]
fn a_match_that_names_no_openings_resumes_with_those_of_its_log() {
    let workspace = Workspace::of(RELEASE);
    workspace.pentad(&format!("{} --games 6", MATCH.replace("--openings openings.txt", "")));
    let log = fs::read_to_string(workspace.path("match/results.jsonl")).unwrap();
    assert!(log.lines().nth(6).unwrap().contains(r#""moves":"h8i9j7"#), "{log}");
}

#[test]
fn a_match_resumes_and_logs_the_same_fields() {
    let workspace = Workspace::of(RELEASE);
    assert_eq!(workspace.json(&format!("{MATCH} --games 6"))["games"], 6);
    let log = fs::read_to_string(workspace.path("match/results.jsonl")).unwrap();
    // The migration changes the version, and nothing else.
    let released = include_str!("0.1.0/match/results.jsonl");
    let released = &released.replacen(r#""version":1"#, r#""version":2"#, 1);
    let added = log.strip_prefix(released).expect("the released games are kept");
    let line = |text: &str, number| -> Value {
        serde_json::from_str(text.lines().nth(number).unwrap()).unwrap()
    };
    let (old, new) = (line(released, 1), line(added, 0));
    assert!(old.as_object().unwrap().keys().all(|field| new.get(field).is_some()), "{new}");

    workspace.pentad("report match --out merged --sgf");
    let merged = fs::read_to_string(workspace.path("merged/results.jsonl")).unwrap();
    (0..5).for_each(|number| assert_kept(&line(released, number), &line(&merged, number), ""));
    for file in ["game-00006.psq", "game-00006.sgf", "report.html"] {
        assert!(workspace.path("merged").join(file).exists(), "{file}");
    }
}

#[test]
fn a_settings_file_holds() {
    let workspace = Workspace::of(RELEASE);
    let program = workspace.path("pbrain-pentad.exe");
    // A link, because a fresh copy cannot run while another test's fork still holds it open.
    fs::hard_link(engine(), &program).unwrap();
    let lines = workspace.converse(&program, "START 15\nTURN 7,7\n");
    let messages = &lines[1..lines.len() - 1];
    assert!(messages.iter().all(|line| line.starts_with("MESSAGE depth ")), "{lines:#?}");
    assert!(messages.last().unwrap().starts_with("MESSAGE depth 3 "), "{lines:#?}");
}
