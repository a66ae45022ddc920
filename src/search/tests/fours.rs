//! The search against a plain search of fours, which asks the referee alone.

use super::*;
use crate::game::{Color, referee};

fn fives(sample: &Sample, color: Color) -> impl Iterator<Item = Point> {
    sample
        .board
        .empty_points()
        .filter(move |&point| referee::wins(&sample.board, sample.rule, color, point))
}

/// Whether the mover wins with at most `fours` fours before the five.
fn wins_by_fours(sample: &Sample, fours: usize) -> bool {
    let attacker = sample.to_move;
    let forces_the_win = |four| {
        let defender = sample.after(four);
        let Some(five) = fives(&defender, attacker).next() else { return false };
        // In caro, a stone at the row's end blocks too.
        let loses = |reply: Point| {
            let is_near = reply.x.abs_diff(five.x).max(reply.y.abs_diff(five.y)) <= 5;
            !is_near || !defender.permits(reply) || {
                let next = defender.after(reply);
                (reply != five && referee::wins(&next.board, sample.rule, attacker, five))
                    || wins_by_fours(&next, fours - 1)
            }
        };
        sample.permits(four)
            && fives(&defender, !attacker).next().is_none()
            && defender.board.empty_points().all(loses)
    };
    fives(sample, attacker).next().is_some()
        || (fours > 0 && sample.board.empty_points().any(forces_the_win))
}

#[test]
fn every_win_by_fours_is_found_for_either_side() {
    let mut random = Random::new(31);
    for rule in Rule::ALL {
        let mut checked = 0;
        while checked < 6 {
            let defender = Sample::random(&mut random, Size::square(8).unwrap(), 60);
            let point = random.pick(&defender.board.empty_points().collect::<Vec<_>>()).unwrap();
            let attacker = defender.after(point);
            let position = attacker.position();
            let is_hidden = position.evident_win().is_none()
                && position.can_make(attacker.to_move, Threat::Four);
            let is_open =
                || defender.permits(point) && fives(&defender, defender.to_move).next().is_none();
            if defender.rule != rule || !is_hidden || !is_open() || !wins_by_fours(&attacker, 4) {
                continue;
            }
            let attack = best_line(position, Limits::nodes(3_000), |_| {}).unwrap();
            assert!(attack.score.is_win(), "{attacker:?}");
            let mut others = defender.position().empty_squares();
            others.remove(point.into());
            let defence =
                best_line(defender.position(), Limits::depth(14), |job| job.excluded = others);
            assert!(defence.unwrap().score.is_loss(), "{point} in {defender:?}");
            checked += 1;
        }
    }
}

#[test]
fn fours_that_do_not_follow_from_each_other_are_found() {
    let moves =
        "h8i9g7h9g9i7f8i8i10h10j8j9g10g8i6k10l11g11h11i12l9e9f12e6g6k6f10f9e7j7l5l7h7j5f7d7i4";
    let line = &analyse(Rule::Renju, 15, moves, 1, 20_000)[0];
    assert!(line.score >= Score::win_in(11), "{line:?}");
}

#[test]
fn asking_for_more_lines_neither_starves_the_search_for_fours_nor_drops_its_win() {
    let moves = "b3c1b1g2e6f5d5c4e7f4f6e4d4g6d3d6e5c3c5b6d8h7i8c9g8g7h9f7j7g10j8h8";
    for lines in [1, 3, 10] {
        let best = &analyse(Rule::Renju, 15, moves, lines, 4_000)[0];
        assert!(best.score.is_win(), "with {lines} lines: {best:?}");
    }
}
