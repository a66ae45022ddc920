use super::*;
use crate::book::proof::BUILT_IN;
use crate::book::turned;
use crate::game::{Symmetry, parse_moves};
use crate::solve::WinningPlan;
use std::collections::HashSet;

/// Black has two open twos, and White's stones are far away.
fn easy_line() -> Vec<Point> {
    parse_moves("h8 a1 g7 o1 i7 a15 h6 o15").unwrap()
}

fn read(file: &[u8]) -> Result<BlackWin> {
    let mut win = BlackWin::default();
    win.read(file).map(|()| win)
}

fn prove(win: BlackWin, lines: &[Vec<Point>]) -> Vec<u8> {
    win.prove(lines, &Budget::unlimited(), |_| {}, |_| {})
}

fn refusal(file: &[u8]) -> String {
    format!("{:#}", read(file).and_then(|win| win.verify(|_| true, || {})).unwrap_err())
}

#[test]
fn the_first_replies_stand_for_every_point() {
    let images = |reply| Symmetry::all().filter_map(move |symmetry| turned(SIZE, symmetry, reply));
    let covered: HashSet<Point> = first_replies().into_iter().flat_map(images).collect();
    assert_eq!((first_replies().len(), covered.len()), (35, SIZE.area() - 1));
}

#[test]
fn a_proof_resumes_from_its_file_and_a_position_replaces_those_below_it() {
    let first = prove(BlackWin::default(), &[easy_line()]);
    assert!(prove(read(&first).unwrap(), &[easy_line()]).len() == first.len());

    let earlier = easy_line()[..6].to_vec();
    let both = read(&prove(read(&first).unwrap(), std::slice::from_ref(&earlier))).unwrap();
    assert_eq!(both.proved.entries.iter().map(|entry| &entry.0).collect::<Vec<_>>(), [&earlier]);
    assert!(both.verify(|_| true, || {}).unwrap() > 0);
}

#[test]
fn damage_a_missing_answer_and_a_broken_promise_are_all_found() {
    let file = prove(BlackWin::default(), &[easy_line()]);
    assert_eq!(refusal(b"# pentad book 2"), "it is not a proof of Pentad's");
    for length in 9..file.len() {
        assert_eq!(refusal(&file[..length]), "it is damaged");
    }

    let BlackWin { mut proved, mut strategy } = read(&file).unwrap();
    proved.promised.clear();
    assert_eq!(refusal(&proved.to_file(&strategy, |_| 3)), "a plan takes longer than it promises");
    let plan = &mut proved.entries[0].1;
    *plan = strategy.add(WinningPlan::new(strategy[*plan].attack));
    assert!(refusal(&proved.to_file(&strategy, |_| 99)).ends_with("Black has no answer"));
}

/// `pentad book --verify` checks all of it, which takes too long for every change.
#[test]
fn the_built_in_proof_is_whole_and_its_easiest_part_checks() {
    let mut win = read(BUILT_IN).unwrap();
    let far = win.proved.entries.iter().find(|entry| entry.0[1] == first_replies()[0]).unwrap();
    let (moves, plan) = (far.0.clone(), win.strategy[far.1].clone());
    let entry = |&(reply, answer)| ([&moves[..], &[plan.attack, reply]].concat(), answer);
    win.proved.entries = plan.answers.iter().step_by(16).map(entry).collect();
    assert!(win.verify(|_| true, || {}).unwrap() > 10_000);
}
