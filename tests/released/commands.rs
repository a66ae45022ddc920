//! The flags and `INFO` keys that scripts use.

use super::*;

/// Those of the commands that take a game or a position.
const GAME_FLAGS: &str = "rule opening-rule size rows encoding game variation black white to-move";
const GAME_COMMANDS: [&str; 7] =
    ["board", "play", "analyse", "solve", "review", "prepare", "convert"];

const FLAGS: [(&str, &str); 15] = [
    (
        "match",
        "engine name info gauntlet rule size games openings swap2 draw-at concurrency shard \
         turn-ms match-ms increment-ms nodes depth margin-ms startup-ms out sgf sprt json \
         opening-rule",
    ),
    ("openings", "rule size count stones nodes seed opening-rule"),
    ("report", "out sgf sprt json"),
    ("selfplay", "rule size games nodes seed shard weights out"),
    ("train", "from epochs learning-rate seed out plot"),
    ("book", "nodes out show verify prove from rule positions shard"),
    ("bench", "nodes"),
    ("calibration", "size games nodes seed"),
    ("board", "no-open port data threads"),
    ("play", "color level time-ms resume swaps offers threads"),
    ("analyse", "ply nodes time-ms threads lines distinct balance json batch"),
    ("solve", "ply mode all defend nodes time-ms threads hash-mb proof check json"),
    ("review", "all nodes time-ms threads json html sgf"),
    ("prepare", "within playable nodes time-ms threads out log"),
    ("convert", "skip-damaged"),
];

const INFO_KEYS: [(&str, &str); 17] = [
    ("rule", "0"),
    ("timeout_turn", "1000"),
    ("timeout_match", "60000"),
    ("time_left", "50000"),
    ("time_increment", "100"),
    ("max_depth", "2"),
    ("max_node", "500"),
    ("max_memory", "70000000"),
    ("hash_size", "1024"),
    ("thread_num", "2"),
    ("level", "3"),
    ("book", "0"),
    ("seed", "1"),
    ("strength", "50"),
    ("pondering", "0"),
    ("random_opening", "1"),
    ("weights", "freestyle.weights"),
];

#[test]
fn every_flag_is_still_offered() {
    let workspace = Workspace::of("0.1.0");
    for (command, flags) in FLAGS.into_iter().chain(GAME_COMMANDS.map(|name| (name, GAME_FLAGS))) {
        let help = workspace.pentad(&format!("{command} --help"));
        for flag in flags.split_whitespace().map(|flag| format!("--{flag}")) {
            let offers = |line: &str| line.split_whitespace().take(2).any(|word| word == flag);
            assert!(help.lines().any(offers), "{command} {flag}");
        }
    }
}

#[test]
fn no_new_flag_is_required() {
    let workspace = Workspace::of("0.1.0");
    let played = workspace.pentad("selfplay --games 2 --nodes 50 --out new.games");
    assert!(played.contains("2 games"), "{played}");
    assert_eq!(workspace.pentad("openings --count 2 --nodes 100").lines().count(), 2);
    let bench = workspace.pentad("bench --nodes 100");
    let labels: Vec<_> = bench.lines().filter_map(|line| line.split(' ').next()).collect();
    assert!(
        ["nodes", "nodes/s", "signature"].iter().all(|label| labels.contains(label)),
        "{bench}"
    );
}

/// An unknown key is ignored in silence, so only the complaint at a bad value proves a known one.
#[test]
fn every_info_key_is_still_read() {
    let workspace = Workspace::of("0.1.0");
    let complaints = |key: &str, value: &str| {
        let input = format!("START 15\nINFO {key} {value}\nINFO max_node 100\nBEGIN\n");
        let lines = workspace.converse(engine(), &input);
        lines.iter().filter(|line| line.starts_with(&format!("MESSAGE INFO {key} "))).count()
    };
    for (key, value) in INFO_KEYS {
        assert_eq!([complaints(key, value), complaints(key, "nonsense")], [0, 1], "{key}");
    }
}
