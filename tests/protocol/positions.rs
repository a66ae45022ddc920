//! Positions with a known answer, from `tests/positions`.

use crate::brain::Brain;
use pentad::game::{Game, Point, Rule, Size, parse_moves};
use std::collections::HashSet;

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().filter(|line| !line.starts_with('#')).map(|line| line.split('\t').collect())
}

fn points(column: &str) -> Vec<Point> {
    if column == "-" { Vec::new() } else { parse_moves(column).unwrap() }
}

/// The lines of a `BOARD` block, for the side to move.
fn stones(moves: &[Point]) -> String {
    let owner = |index: usize| 1 + (moves.len() - index) % 2;
    let line =
        |(index, point): (usize, &Point)| format!("{},{},{}\n", point.x, point.y, owner(index));
    moves.iter().enumerate().map(line).chain(["DONE\n".to_owned()]).collect()
}

/// `points` under one of a square board's eight symmetries, which has a bit for each mirror.
fn turned(points: Vec<Point>, symmetry: u8, side: u8) -> Vec<Point> {
    let mirror = |bit: u8, place: u8| if symmetry & bit == 0 { place } else { side - 1 - place };
    let turn = |point: Point| {
        let (x, y) = (mirror(1, point.x), mirror(2, point.y));
        if symmetry & 4 == 0 { Point::new(x, y) } else { Point::new(y, x) }
    };
    points.into_iter().map(turn).collect()
}

#[test]
fn no_trap_catches_it_under_any_symmetry() {
    let mut brain = Brain::start();
    for row in rows(include_str!("../positions/traps.tsv")) {
        let [rule, side, moves, check, listed, kind] = row[..] else { panic!("{row:?}") };
        for symmetry in 0..8 {
            let [moves, listed] =
                [moves, listed].map(|text| turned(points(text), symmetry, side.parse().unwrap()));
            brain.send(format!("START {side}\nINFO rule {rule}\nINFO max_node 20000\n"));
            assert_eq!(brain.answer(), "OK");
            brain.send(format!("BOARD\n{}", stones(&moves)));
            let answer = brain.answer();
            let (x, y) = answer.split_once(',').unwrap();
            let reply = Point::new(x.parse().unwrap(), y.parse().unwrap());

            let rule = Rule::from_code(rule.parse().unwrap()).unwrap();
            let size = Size::square(side.parse().unwrap()).unwrap();
            let mut game = Game::from_moves(rule, size, &moves).unwrap();
            assert!(game.play(reply).is_ok(), "{kind}: {reply}");
            assert_eq!(listed.contains(&reply), check == "one-of", "{kind}: {reply}");
        }
    }
}

#[test]
fn yxshowforbid_lists_exactly_the_fouls() {
    let mut brain = Brain::start();
    brain.send("START 15\nINFO rule 4\n");
    assert_eq!(brain.answer(), "OK");
    for row in rows(include_str!("../positions/fouls.tsv")) {
        brain.send(format!("YXBOARD\n{}YXSHOWFORBID\n", stones(&points(row[0]))));
        let answer = brain.answer();
        let digits = answer.strip_prefix("FORBID ").unwrap().strip_suffix('.').unwrap();
        let number = |at: usize| digits[at..at + 2].parse().unwrap();
        let listed: HashSet<Point> =
            (0..digits.len()).step_by(4).map(|at| Point::new(number(at), number(at + 2))).collect();
        assert_eq!(listed, points(row[1]).into_iter().collect(), "{}", row[0]);
    }
}
