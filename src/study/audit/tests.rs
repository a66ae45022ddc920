use super::graph::Sequel;
use super::*;
use crate::game::{Cell, Color, Point, Rule, Size};
use crate::random::Random;
use crate::record::position_key::{Images, image, symmetries};
use crate::record::{Move, Step, Tree, Turning};
use anyhow::ensure;

const NODES: u64 = 500;
/// Black has an open three, and White is to move.
const THREE: &str = "h8 c3 i8 m13 j8";

fn library(lines: &[&str]) -> Record {
    let mut record = Record::new(Rule::Freestyle, Size::STANDARD);
    for line in lines {
        let at = |name| record.notation().parse(name).unwrap();
        let moves: Vec<_> = line.split(' ').map(at).collect();
        record.tree.add_line(Tree::ROOT, Color::Black, &moves);
    }
    record
}

/// The audited record, and the rows that the log gained.
fn audit(record: &Record, rows: &str, threads: usize) -> (Record, String) {
    let (mut audit, mut log) = (Audit::new(vec![record.clone()], NODES), Log::default());
    log.read(rows);
    let mut new_rows = String::new();
    let hear = &mut |row: &str, _| {
        new_rows += row;
        Ok(())
    };
    assert!(audit.run(&log, threads, &Stop::new(), hear).unwrap());
    (audit.into_records(true).remove(0), new_rows)
}

fn marked(record: &Record, is_missing: bool) -> Vec<String> {
    let own = marks(&record.tree).into_iter().filter(|mark| mark.is_missing == is_missing);
    own.map(|mark| mark.line(record).join(" ")).collect()
}

#[test]
fn a_fault_is_charged_to_its_own_move_and_the_better_reply_is_added() {
    let record = library(&["c1 h8 d1 h9 e1 a15 f1 o15 g1"]);
    let audited = audit(&record, "", 1).0;
    let refuted = marked(&audited, false);
    assert!(refuted.contains(&"c1 h8 d1 h9 e1 a15".to_owned()), "{refuted:?}");
    // Once White has lost, no move of either side is a fault.
    assert!(refuted.iter().all(|line| !line.contains("a15 ")), "{refuted:?}");
    let missing = marked(&audited, true);
    let blocks = ["b1", "f1"].map(|block| format!("c1 h8 d1 h9 e1 {block}"));
    assert!(blocks.iter().any(|block| missing.contains(block)), "{missing:?}");
    assert_eq!(audited.main_line(), record.main_line());
    assert!(audited.to_sgf().contains("Audit: Black's chance is 100%."));
}

#[test]
fn ignoring_a_three_is_refuted_even_in_a_poor_position() {
    let line = "h8 h9 i8 i9 j8 a1";
    assert!(marked(&audit(&library(&[line]), "", 1).0, false).contains(&line.to_owned()));
}

#[test]
fn a_reply_that_transposes_or_mirrors_is_not_missing() {
    // White must block at f1. The second line has that position, in another order and mirrored.
    let (four, other) = ("b1 a1 c1 h8 d1 h9 e1 o15", "k1 j1 l1 h9 m1 h8 n1 o1");
    assert!(
        marked(&audit(&library(&[four]), "", 1).0, true).iter().any(|it| it.ends_with("e1 f1"))
    );
    let missing = marked(&audit(&library(&[four, other]), "", 1).0, true);
    assert!(!missing.iter().any(|line| line.ends_with("e1 f1")), "{missing:?}");
}

#[test]
fn transposed_and_symmetrical_lines_cost_no_search() {
    let plain = library(&["h8 i9 g7 j9 f9"]);
    let (_, rows) = audit(&plain, "", 1);
    let doubled = library(&["h8 i9 g7 j9 f9", "h8 g9 i7 f9 j9"]);
    assert_eq!(audit(&doubled, &rows, 1).1, "");
    let mut turned = plain.clone();
    turned.turn(Turning::Rotate);
    assert_eq!(audit(&turned, &rows, 1).1, "");
    let transposed = library(&["h8 i9 g7 j9 f9", "h8 i9 f9 j9 g7"]);
    assert_eq!(Audit::new(vec![transposed], NODES).position_count(), 8);
}

#[test]
fn the_result_is_the_same_on_any_threads_after_any_failure_and_on_its_own_output() {
    let lines = ["a1 g8", "g8 k8 l8", "k8 i9 i7"].map(|end| format!("{THREE} {end}"));
    let mut record = library(&lines.each_ref().map(String::as_str));
    let last = record.tree.end_of(Tree::ROOT);
    record.tree.notes_mut(last).comment = "Audit: mine, 5%.\n".to_owned();
    let fork = record.tree.main_line().nth(5).unwrap();
    record.tree.notes_mut(fork).labels.push((Point::new(0, 0), "A".to_owned()));
    let (whole, rows) = audit(&record, "", 1);
    assert_eq!(whole.tree.notes(fork).labels[0].1, "A");

    let mut kept = String::new();
    let fill = &mut |row: &str, _| {
        ensure!(kept.len() < rows.len() / 2, "the disk is full");
        kept += row;
        Ok(())
    };
    let mut cut = Audit::new(vec![record.clone()], NODES);
    assert!(cut.run(&Log::default(), 3, &Stop::new(), fill).is_err());
    let damaged = kept.replacen(' ', " 1", 1);
    let (resumed, later) = audit(&record, &damaged, 2);
    assert_eq!(resumed, whole);
    assert_eq!(kept.lines().count() + later.lines().count(), rows.lines().count() + 1);

    assert_eq!(audit(&whole, &rows, 1), (whole.clone(), String::new()));
    let mut erased = whole;
    annotation::erase(&mut erased.tree);
    assert_eq!(erased, record);
}

#[test]
fn a_stopped_audit_marks_nothing_that_is_unconfirmed() {
    let record = library(&[&format!("{THREE} a1")]);
    let (mut audit, stop) = (Audit::new(vec![record], NODES), Stop::new());
    let mut left = audit.position_count();
    let hear = &mut |_: &str, _| {
        left -= 1;
        (left == 0).then(|| stop.raise());
        Ok(())
    };
    assert!(!audit.run(&Log::default(), 1, &stop, hear).unwrap());
    assert!(marks(&audit.into_records(true)[0].tree).is_empty());
}

#[test]
fn the_graph_has_the_moves_that_trying_every_point_finds() {
    let (mut random, size) = (Random::new(1), Size::square(5).unwrap());
    let points: Vec<_> = size.points().collect();
    let mut record = Record::new(Rule::Renju, size);
    for _ in 0..60 {
        let (mut line, symmetry) = (record.line_to(Tree::ROOT).0, random.below(8));
        let symmetry = symmetries(size).nth(symmetry).unwrap();
        for _ in 0..random.below(16) {
            let point = image(symmetry, size, random.pick(&points[..12]).unwrap());
            line.play(if random.below(12) == 0 { Move::Pass } else { point.into() }).ok();
        }
        record.tree.add_line(Tree::ROOT, Color::Black, line.moves());
    }
    let graph = Graph::of(std::slice::from_ref(&record));
    let find = |key| graph.positions.iter().position(|position| position.key == key);
    for node in record.tree.nodes() {
        let line = record.line_to(node).0;
        let images = Images::of(line.board());
        let own = graph.position_at(0, node);
        assert_eq!(own, find(images.key(line.to_move())).filter(|_| !line.is_over()));
        let Some(own) = own else { continue };
        for &point in points.iter().filter(|&&point| line.board()[point] == Cell::Empty) {
            let mut after = line.clone();
            after.play(point.into()).unwrap();
            let next = find(Images::of(after.board()).key(after.to_move()));
            let edge = graph.positions[own].edge(images.orientation().standard_move(point));
            let found = edge.and_then(|edge| match edge.sequel {
                Sequel::Position(next) => Some(next as usize),
                Sequel::End(_) => None,
            });
            assert_eq!(found, next.filter(|_| !after.is_over()));
            let step = Step::Move(line.to_move(), point.into());
            let is_listed = record.tree.children(node).any(|it| *record.tree.step(it) == step);
            assert!(!is_listed || edge.unwrap().is_listed);
        }
    }
}
