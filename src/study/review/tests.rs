use super::ruling::chance;
use super::*;
use crate::game::{Point, Rule, Size};
use crate::record::{Choices, Rows, Source};
use crate::solve::Finding;
use crate::study::lines::Continuation;
use std::path::Path;

const LOST: Score = Score::loss_in(8);

/// The remarks on a game in which Black's score goes through `scores`.
fn remarks(opening: usize, scores: &[Score]) -> Vec<(usize, &'static str)> {
    let mut game = Variation::new(Rule::Freestyle, Size::STANDARD, Rows::Top);
    (1..scores.len()).for_each(|x| game.play(Point::new(x as u8, 0).into()).unwrap());
    game.opening = opening;
    let look = |(ply, &score)| {
        let score = seen_by(Color::to_move_after(ply), score);
        let other = Some(Continuation::new(vec![Move::Pass], score, 1));
        Look { other, attack: Finding::Unknown }
    };
    let positions = scores.iter().enumerate().map(look).collect();
    let survey = Survey { positions, decisions: Vec::new() };
    let review = Review::new(Record::from(&game), game, survey).unwrap();
    review.remarks.iter().map(|remark| (remark.position(), remark.label)).collect()
}

#[test]
fn the_game_is_lost_where_most_was_given_away_not_where_the_proof_starts() {
    let scores = [chance(55), chance(10), chance(10), chance(5), chance(5), LOST];
    assert_eq!(remarks(0, &scores), [(1, "the move that lost"), (5, "unproved")]);
}

#[test]
fn no_move_loses_a_game_that_is_lost_already() {
    let scores = [chance(9), chance(1), chance(1), Score::loss_in(2)];
    assert_eq!(remarks(0, &scores), [(3, "allows a forced win")]);
}

#[test]
fn a_blunder_that_was_given_back_did_not_lose() {
    let scores = [chance(70), chance(10), chance(45), LOST];
    assert_eq!(remarks(0, &scores), [(1, "blunder"), (2, "blunder"), (3, "the move that lost")]);
}

#[test]
fn giving_up_a_win_is_not_yet_losing() {
    let scores = [Score::win_in(15), chance(44), chance(44), LOST];
    assert_eq!(remarks(0, &scores), [(1, "missed win"), (3, "the move that lost")]);
}

#[test]
fn an_undecided_game_has_no_losing_move() {
    let scores = [Score::win_in(3), chance(60), chance(62), chance(42)];
    assert_eq!(remarks(0, &scores), [(1, "missed win"), (3, "mistake")]);
}

#[test]
fn only_proofs_count_against_opening_stones() {
    let scores = [chance(90), chance(20), chance(20), LOST];
    assert_eq!(remarks(3, &scores), [(3, "the move that lost")]);
}

fn read(sgf: &str) -> Record {
    let source = Source::from_bytes(sgf.into(), Path::new("game.sgf"), Choices::default());
    source.unwrap().chosen_game().unwrap().record
}

const BLUNDER: &str = "?? (blunder) White's chance: 60% → 20%.";
const MISTAKE: &str = "? (mistake) White's chance: 45% → 25%.";

/// Reviews the line of this index, with a verdict on its second move if there is a `text`.
fn review(record: &mut Record, line: usize, text: &str, better: &str) {
    let end = record.tree.leaves().nth(line).unwrap();
    let better = better.split_whitespace().map(|it| Move::Stone(it.parse().unwrap())).collect();
    let verdict = Annotation { node: record.tree.path(end)[2], text: text.to_owned(), better };
    let verdicts = Vec::from_iter((!text.is_empty()).then_some(verdict));
    replace_verdicts(&mut record.tree, end, &verdicts);
    *record = read(&record.to_sgf());
}

#[track_caller]
fn assert_reads(record: &Record, sgf: &str) {
    assert_eq!(record.to_sgf(), read(sgf).to_sgf());
}

#[test]
fn a_review_replaces_the_last_one_and_keeps_what_is_the_users() {
    let own = "(;B[hh](;W[aa]C[mine\n\n(mistake) so I think];B[ii])(;W[bb]C[Better.];B[cc]))";
    let mut record = read(own);
    review(&mut record, 0, BLUNDER, "e5 e6 e7");
    review(&mut record, 0, MISTAKE, "b2 c3 d4");
    let expected = format!(
        "(;B[hh](;W[aa]C[mine\n\n(mistake) so I think\n{MISTAKE}];B[ii])\
         (;W[bb]C[Better.\nBetter, says Pentad.];B[cc];W[dd]REVIEW[1]))"
    );
    assert_reads(&record, &expected);
    review(&mut record, 0, "", "");
    assert_reads(&record, own);
}

#[test]
fn a_line_beside_an_open_verdict_is_not_called_better() {
    let (own, open) = ("(;B[hh];W[aa])", "(unproved) White's chance: 1% → 0%.");
    let mut record = read(own);
    review(&mut record, 0, open, "b2");
    assert_reads(&record, &format!("(;B[hh](;W[aa]C[{open}])(;W[bb]C[Or this.]REVIEW[1]))"));
    review(&mut record, 0, "", "");
    assert_reads(&record, own);
}

#[test]
fn what_the_user_adds_to_a_verdict_or_a_better_line_stays() {
    let mut record = read(&format!(
        "(;B[hh](;W[aa]C[{BLUNDER} True.])(;W[bb]C[Better.]REVIEW[1];B[cc]REVIEW[1]\
         (;W[dd]REVIEW[1])(;W[ee])))"
    ));
    review(&mut record, 0, "", "");
    assert_reads(&record, "(;B[hh](;W[aa]C[True.])(;W[bb];B[cc];W[ee]))");
}

#[test]
fn the_verdicts_of_a_release_that_marked_no_moves_are_replaced_too() {
    let mut record = read(&format!(
        "(;B[hh](;W[aa]C[mine\n{BLUNDER}\n{MISTAKE}];B[ii]C[Black wins: White resigned, after 3 \
         moves.\nThe record stops after 3 moves, with Black's chance at 80%.])\
         (;W[bb]C[Better.];B[cc])(;W[dd]C[Better.];B[ee]C[nice])(;W[ff]))"
    ));
    let mut removed = record.clone();
    remove_verdicts(&mut removed.tree);
    review(&mut record, 0, "", "");
    assert_reads(&record, "(;B[hh](;W[aa]C[mine];B[ii])(;W[dd];B[ee]C[nice])(;W[ff]))");
    assert_eq!(removed.tree, record.tree);
}

#[test]
fn a_side_lines_review_leaves_the_games_alone() {
    let mut record = read("(;B[hh](;W[aa])(;W[bb]))");
    review(&mut record, 0, BLUNDER, "c3");
    let reviewed = record.clone();
    review(&mut record, 1, MISTAKE, "d4");
    assert_eq!(record.to_sgf().replace(&format!("C[{MISTAKE}]"), ""), reviewed.to_sgf());
    review(&mut record, 1, "", "");
    assert_eq!(record, reviewed);
}

#[test]
fn a_change_of_rule_drops_every_verdict() {
    let sgf = format!("(;REVIEW[1:renju];B[hh](;W[aa])(;W[bb]C[{MISTAKE}]))");
    let mut record = read(&sgf);
    annotation::note_rule(&mut record);
    assert_reads(&record, "(;REVIEW[1:freestyle];B[hh](;W[aa])(;W[bb]))");
}
