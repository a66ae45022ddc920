//! Announced results against a referee that tries every move to the end of the game.

use super::*;
use crate::game::{Cell, Color, referee};
use std::collections::HashMap;

/// The exact score of each position met, by its stones.
#[derive(Default)]
struct Oracle(HashMap<Vec<u8>, Score>);

impl Oracle {
    fn score(&mut self, sample: &Sample) -> Score {
        let code =
            |point| Color::BOTH.map(|color| u8::from(sample.board[point] == Cell::Stone(color)));
        let key: Vec<u8> = sample.board.size().points().flat_map(code).collect();
        if let Some(&score) = self.0.get(&key) {
            return score;
        }
        let score = self.best(sample).map_or(Score::EVEN, |(score, _)| score);
        *self.0.entry(key).or_insert(score)
    }

    /// None if no move is permitted, which is a draw.
    fn best(&mut self, sample: &Sample) -> Option<(Score, Point)> {
        let is_five =
            |&point: &Point| referee::wins(&sample.board, sample.rule, sample.to_move, point);
        if let Some(five) = sample.board.empty_points().find(is_five) {
            return Some((Score::win_in(1), five));
        }
        let moves = sample.board.empty_points().filter(|&point| sample.permits(point));
        let scored = moves.map(|point| (-self.score(&sample.after(point)).delayed_by(1), point));
        scored.max_by_key(|&(score, _)| score)
    }
}

/// A small board on which only the `empties` hottest points are free.
fn nearly_full(random: &mut Random, rule: Rule, empties: usize) -> Sample {
    loop {
        let mut sample = Sample::random(random, Size::square(7).unwrap(), 50);
        if sample.rule == rule {
            let position = sample.position();
            let mut points: Vec<Point> = sample.board.empty_points().collect();
            points.sort_by_key(|&point| -position.tuple_score(point.into()));
            points.into_iter().skip(empties).for_each(|point| sample.board[point] = Cell::Dead);
            if !position.can_make(sample.to_move, Threat::Five) {
                return sample;
            }
        }
    }
}

#[test]
fn on_nearly_full_boards_every_announcement_holds_and_every_win_is_found() {
    let mut random = Random::new(21);
    for rule in Rule::ALL {
        let (mut proofs, mut draws) = (0, 0);
        for round in 0..if rule == Rule::Renju { 300 } else { 100 } {
            let sample = nearly_full(&mut random, rule, 2 + round % 7);
            let (mut oracle, limits) = (Oracle::default(), Limits::depth(20));
            let (exact, line) = (
                oracle.score(&sample),
                best_line(sample.position(), limits, |job| job.threads = 1 + round % 3),
            );
            let announced = line.map_or(Score::EVEN, |line| line.score);
            assert_eq!(
                (announced.is_win(), announced.is_loss()),
                (exact.is_win(), exact.is_loss()),
                "{sample:?}"
            );
            assert!(announced.plies_to_five() >= exact.plies_to_five(), "{announced} {sample:?}");
            *if exact.is_proof() { &mut proofs } else { &mut draws } += 1;
        }
        assert!(proofs >= 10 && draws >= 10, "{rule}: {proofs} {draws}");
    }
}

#[test]
fn the_five_comes_as_announced_though_later_moves_get_no_nodes() {
    let (mut random, mut checked) = (Random::new(22), 0);
    while checked < 150 {
        let mut sample = Sample::random(&mut random, Size::square(9).unwrap(), 40);
        let memory = &mut Memory::new(1 << 18);
        let mut line =
            best_line_with(memory, sample.position(), Limits::nodes(1_500), |_| {}).unwrap();
        if !line.score.is_win() || line.score > Score::win_in(5) {
            continue;
        }
        while line.score < Score::win_in(1) {
            let (defender, promise) = (sample.after(line.moves[0]), line.score.delayed_by(-2));
            let defence = best_line(defender.position(), Limits::nodes(500), |_| {}).unwrap();
            sample = defender.after(defence.moves[0]);
            line = best_line_with(memory, sample.position(), Limits::nodes(1), |_| {}).unwrap();
            assert!(line.score >= promise, "{} for {promise} in {sample:?}", line.score);
        }
        assert!(referee::wins(&sample.board, sample.rule, sample.to_move, line.moves[0]));
        checked += 1;
    }
}

#[test]
fn a_win_that_needs_black_to_play_a_last_forbidden_point_is_a_draw() {
    let moves = "g1b3e7b7d2d1c4c3g7b2g3e6c6e3b1e1d7a2b4a1a5e2f1f4d4f2a3g2b5a6g6c1g5e5c5f6e4b6c7g4f5a4d5d6c2f7f3";
    let lines = analyse(Rule::Renju, 7, moves, 1, 10_000);
    assert_eq!(lines[0].score, Score::EVEN);
}

#[test]
fn a_quick_win_is_preferred_with_one_line_as_with_two() {
    let moves = "d13d15e15g13h15e13f16e18f15f18g14g18h18d14i16d18c18f13g16i13h13d16";
    for lines in [1, 2] {
        assert_eq!(analyse(Rule::Caro, 20, moves, lines, 150_000)[0].score, Score::win_in(5));
    }
}
