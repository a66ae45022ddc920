//! Arguments, logging, interruption and exit.

use crate::brain::{Brain, QUIET, is_message, is_move};

const ENDLESS: &str = "START 15\nINFO timeout_turn 2000000\n";

/// An engine that has begun to report on a search of half an hour.
fn thinking() -> Brain {
    let mut brain = Brain::start();
    brain.send(format!("{ENDLESS}{QUIET}"));
    assert_eq!(brain.answer(), "OK");
    assert!(brain.line().unwrap().starts_with("MESSAGE depth "));
    brain
}

/// A search's depth, evaluation, nodes and line, without its times.
fn timeless(line: &str) -> String {
    match (line.split_once(" nps "), line.split_once(" pv ")) {
        (Some((start, _)), Some((_, pv))) => format!("{start} pv {pv}"),
        _ => line.to_owned(),
    }
}

/// pygomo-lib takes the first two numbers around a dash for the depth, and all after `pv` for moves.
#[test]
fn a_search_reports_its_depth_as_pygomo_reads_it() {
    let lines = Brain::start().converse(&format!("START 15\nINFO MAX_DEPTH 3\n{QUIET}"));
    let (fields, pv) = lines[lines.len() - 2].split_once(" pv ").unwrap();
    let words: Vec<_> = fields.split(' ').skip(1).collect();
    let keys: Vec<_> = words.iter().copied().step_by(2).collect();
    assert_eq!(keys, ["depth", "eval", "nodes", "nps", "time", "plies"]);
    assert_eq!([words[1], words[11]], ["3", &format!("3-{}", pv.split(' ').count().max(3))]);
}

#[test]
fn help_and_version_print_and_other_arguments_are_refused() {
    let run = |argument| Brain::command().arg(argument).output().unwrap();
    let printed = |argument| String::from_utf8(run(argument).stdout).unwrap();
    assert!(printed("--help").contains("Usage: pbrain-pentad"));
    assert_eq!(printed("--version"), format!("pbrain-pentad {}\n", env!("CARGO_PKG_VERSION")));
    assert_eq!(run("--help").status.code(), Some(0));
    assert_eq!(run("--level").status.code(), Some(2));

    let mut yixin = Brain::command();
    yixin.arg("--force-utf8");
    assert_eq!(Brain::spawn(yixin).converse("START 15\n"), ["OK"]);
}

#[test]
fn every_line_of_the_log_is_one_that_piskvork_skips() {
    let mut command = Brain::command();
    command.env("RUST_LOG", "trace,pentad=loud,a=b=c");
    let lines = Brain::spawn(command).converse("START 15\nINFO folder a\x0Bb\nyxshowinfo\n");
    let (log, rest): (Vec<_>, Vec<_>) = lines.iter().partition(|line| line.starts_with("DEBUG "));
    assert!(log.contains(&&"DEBUG < START 15".to_owned()), "{log:?}");
    assert!(log.iter().all(|line| !line.contains(char::is_control)), "{log:?}");
    assert_eq!(rest.into_iter().filter(|line| !is_message(line)).collect::<Vec<_>>(), ["OK"]);
}

#[test]
fn a_search_can_be_told_to_move_now() {
    for interruption in ["YXSTOP\n", "STOP\n", "INFO timeout_turn 0\n"] {
        let mut brain = thinking();
        brain.send(format!("ABOUT\n{interruption}"));
        assert!(is_move(&brain.answer()));
        assert!(brain.answer().starts_with("name="));
    }
}

#[test]
fn end_gets_a_move_and_an_exit_with_the_input_still_open() {
    let mut brain = thinking();
    brain.send("END\n");
    assert!(is_move(&brain.answer()));
    assert_eq!(brain.finish(), [""; 0]);
}

#[test]
fn the_end_of_input_cuts_searches_short_but_all_are_answered() {
    let lines = Brain::start().converse(&format!("{ENDLESS}{QUIET}{QUIET}{QUIET}"));
    assert_eq!(lines.iter().filter(|line| is_move(line)).count(), 3);
    let notice = "MESSAGE the search was cut short because the input has ended";
    assert_eq!(lines.iter().filter(|line| line.starts_with(notice)).count(), 3);
}

#[test]
fn searches_bounded_by_nodes_or_depth_outlast_the_input() {
    // The first search has no bound, so it lasts until the engine stops waiting for input.
    let script = |first: &str| {
        let bounded = ["max_node 5000", "max_node 0\nINFO max_depth 4"]
            .map(|limit| format!("yxhashclear\nINFO {limit}\n{QUIET}"));
        let input = format!("{ENDLESS}INFO hash_size 1024\n{first}ABOUT\n{}", bounded.concat());
        let lines = Brain::start().converse(&input).into_iter();
        let lines = lines.skip_while(|line| !line.starts_with("name="));
        lines.map(|line| timeless(&line)).collect::<Vec<_>>()
    };
    let late = script(QUIET);
    assert_eq!(late, script(""));
    assert!(late[late.len() - 2].starts_with("MESSAGE depth 4 "), "{late:#?}");
}

#[test]
fn a_script_in_yixin_boards_dialect_may_start_each_position_afresh() {
    let position = format!("START 15\n{QUIET}");
    let input = format!("yxshowinfo\nINFO max_depth 4\n{}", position.repeat(3));
    let lines = Brain::start().converse(&input);
    assert_eq!(lines.iter().filter(|line| *line == "INFO DEPTH 4").count(), 3);
}

#[test]
fn end_says_that_it_has_cut_a_bounded_search_short() {
    let lines =
        Brain::start().converse(&format!("START 15\nINFO max_node 9999999999\n{QUIET}END\n"));
    let [.., notice, played] = lines.as_slice() else { panic!("{lines:?}") };
    assert!(notice.contains("cut short because END has come") && is_move(played), "{lines:?}");

    let lines = Brain::start().converse(&format!("START 15\nINFO max_depth 1\n{QUIET}END\n"));
    assert!(!lines.iter().any(|line| line.contains("cut short")), "{lines:?}");
}

#[test]
fn a_search_limited_by_nodes_or_depth_repeats_exactly() {
    for limit in ["max_node 5000", "max_depth 4"] {
        let [first, second] = [(); 2].map(|()| {
            let lines = Brain::start().converse(&format!("START 15\nINFO {limit}\n{QUIET}"));
            lines.iter().map(|line| timeless(line)).collect::<Vec<_>>()
        });
        assert_eq!(first, second);

        let [.., summary, played] = first.as_slice() else { panic!("{first:?}") };
        let pv = pentad::game::parse_moves(summary.split_once(" pv ").unwrap().1).unwrap();
        assert_eq!(&format!("{},{}", pv[0].x, pv[0].y), played);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_table_that_the_system_refuses_gives_way_to_a_smaller_one() {
    let wants = ["max_memory 367001600", "hash_size 4000000", "thread_num 64\nINFO pondering 1"];
    for (kib, setting) in [300_000, 100_000].into_iter().flat_map(|kib| wants.map(|s| (kib, s))) {
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &format!("ulimit -v {kib}; exec \"$0\""), crate::brain::PROGRAM]);
        let mut brain = Brain::spawn(shell);
        brain.send(format!("{ENDLESS}INFO {setting}\n{QUIET}"));
        brain.lines_until(|line| line.starts_with("MESSAGE depth 2 "));
        let lines = brain.converse("STOP\n");
        let [.., notice, played] = lines.as_slice() else { panic!("{lines:?}") };
        assert!(
            notice.starts_with("MESSAGE memory is short, so the hash") && is_move(played),
            "{lines:?}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_suspended_engine_goes_on_where_it_was() {
    let mut brain = Brain::start();
    brain.send("START 15\nINFO timeout_turn 20\nBEGIN\n");
    assert_eq!(brain.answer(), "OK");
    assert!(is_move(&brain.answer()));
    brain.signal("STOP");
    brain.send("INFO time_left 5000\nTURN 0,0\n");
    brain.signal("CONT");
    assert!(is_move(&brain.answer()));
}

#[test]
fn a_handicap_does_not_bound_an_analysis_so_the_end_of_input_must() {
    let position = QUIET.replacen("BOARD", "yxboard", 1);
    let lines = Brain::start().converse(&format!("{ENDLESS}INFO level 2\n{position}yxnbest 2\n"));
    assert!(lines.last().is_some_and(|line| is_move(line)), "{lines:#?}");
}
