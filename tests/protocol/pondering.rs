//! Thinking on the opponent's time, which shows only in the log.

use crate::brain::{Brain, QUIET, is_message, is_move};

const PONDERING: &str = "DEBUG pondering";
const PONDERED: &str = "DEBUG pondered ";

/// An engine with these settings that has just moved.
fn after_a_move(settings: &str) -> Brain {
    let mut command = Brain::command();
    command.env("RUST_LOG", "debug");
    let mut brain = Brain::spawn(command);
    brain.send(format!("START 15\nINFO timeout_turn 50\n{settings}\n{QUIET}"));
    brain.lines_until(is_move);
    brain
}

fn pondering(settings: &str) -> Brain {
    let mut brain = after_a_move(&format!("INFO pondering 1\n{settings}"));
    assert_eq!(brain.line().unwrap(), PONDERING);
    brain
}

fn is_log(line: &str) -> bool {
    line.starts_with("DEBUG ")
}

#[test]
fn it_is_off_unless_asked_for() {
    for settings in ["", "INFO pondering 1\nINFO pondering 0"] {
        // Had it begun, it would have said so before this answer.
        let mut brain = after_a_move(&format!("{settings}\nINFO max_node 100"));
        brain.send("TURN 14,14\n");
        let mut lines = brain.lines_until(is_move);
        lines.extend(brain.converse(""));
        assert!(!lines.iter().any(|line| line.contains("ponder")), "{lines:#?}");
    }
}

#[test]
fn any_command_ends_it_without_a_word_to_the_manager() {
    for command in ["INFO time_left 900", "INFO folder x", "YXSTOP", "YXBOARD", "END"] {
        let mut brain = pondering("");
        brain.send(format!("{command}\n"));
        let lines = brain.lines_until(|line| line.starts_with(PONDERED));
        assert!(lines.iter().all(|line| is_log(line)), "{lines:#?}");
        brain.close_input();
        assert!(!brain.finish().contains(&PONDERING.to_owned()), "{command}");
    }
}

#[test]
fn the_end_of_input_ends_it() {
    let lines = pondering("").converse("");
    assert!(lines.len() == 1 && lines[0].starts_with(PONDERED), "{lines:#?}");
}

#[test]
fn each_request_gets_its_one_answer() {
    let mut brain = pondering("INFO thread_num 2");
    brain.send("TURN 14,14\n");
    let lines = brain.lines_until(|line| !is_log(line) && !is_message(line));
    assert!(is_move(lines.last().unwrap()), "{lines:#?}");
    assert_eq!(brain.line().unwrap(), PONDERING);
    let lines = brain.converse("TAKEBACK 14,14\n");
    assert_eq!(Vec::from_iter(lines.iter().filter(|line| !is_log(line))), ["OK"]);
}

#[test]
fn it_goes_on_through_what_yixin_board_sends_after_every_move() {
    let mut brain = pondering("yxshowinfo");
    brain.send("yxquerydatabaseallt\n7,7\ndone\nyxshowforbid\n");
    brain.lines_until(|line| line == "FORBID .");
    brain.lines_until(|line| line == PONDERING);
    assert!(brain.converse("yxstop\n").iter().all(|line| is_log(line) && line != PONDERING));
}

#[test]
fn what_it_finds_serves_the_next_move() {
    let bounds = "INFO timeout_turn 60000\nINFO max_depth 7";
    let mut brain = pondering(bounds);
    let pondered = brain.line().unwrap();
    let expected: pentad::game::Point = pondered.rsplit(' ').next().unwrap().parse().unwrap();
    let nodes = |mut brain: Brain| -> u64 {
        brain.send(format!("INFO max_depth 5\nTURN {},{}\n", expected.x, expected.y));
        let lines = brain.lines_until(is_move);
        let summary = lines.iter().rfind(|line| is_message(line)).unwrap();
        summary.split(' ').skip_while(|&word| word != "nodes").nth(1).unwrap().parse().unwrap()
    };
    assert_ne!(nodes(brain), nodes(after_a_move(bounds)));
}
