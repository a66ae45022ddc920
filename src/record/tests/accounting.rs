//! A reader accounts for every move in its input: the move is in the result, or an error or a
//! warning names a place. Files as their programs write them are damaged in one spot, and each move
//! that the damage spared is looked for.

use super::*;
use crate::game::Point;
use crate::random::Random;
use std::ops::Range;

/// What slips of the hand and of the wire put into a file. `#` would start a list's comment.
const SLIPS: &[u8] = b"()[];:,.\\\"<>/&-=!? \n\0ABCWLaxh018\x94\xE9";

/// A file, and where each of its moves and games is.
#[derive(Default)]
struct Sample {
    name: &'static str,
    bytes: Vec<u8>,
    moves: Vec<(Range<usize>, Point)>,
    /// The games that must outlive damage to the others.
    games: Vec<Range<usize>>,
}

impl Sample {
    fn new(name: &'static str, head: impl AsRef<[u8]>) -> Self {
        Self { name, bytes: head.as_ref().to_vec(), ..Self::default() }
    }

    fn add(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        self.bytes.extend(text.as_ref());
        self
    }

    fn add_move(&mut self, point: Point, text: impl AsRef<[u8]>) -> &mut Self {
        let start = self.bytes.len();
        let end = self.add(text).bytes.len();
        self.moves.push((start..end, point));
        self
    }

    fn with(mut self, tail: &str) -> Self {
        self.add(tail);
        self
    }
}

fn from_bottom(point: Point) -> String {
    Notation::new(Rows::Bottom, Size::STANDARD).name(point)
}

fn sgf(points: &[Point]) -> Sample {
    let mut sample = Sample::new("a.sgf", "");
    for game in points.chunks(8) {
        let start = sample.bytes.len();
        sample.add("(;FF[4]GM[4]SZ[15]PB[Ann (3d)]RE[B+R]\n");
        let colors = ["B", "W", "B", "W", "B", "W", "B", "W"];
        let after = ["", "C[good \\] move]", "LB[aa:1]\n", "\n(", "", ")\n(", "", "C[end])"];
        for ((&point, color), after) in game.iter().zip(colors).zip(after) {
            let [x, y] = [point.x, point.y].map(|index| char::from(b'a' + index));
            sample.add(";").add_move(point, format!("{color}[{x}{y}]")).add(after);
        }
        let end = sample.add(")\n").bytes.len();
        sample.games.push(start..end);
    }
    sample
}

fn playok(points: &[Point]) -> Sample {
    let mut sample = Sample::new("a.txt", "");
    for game in points.chunks(8) {
        let start = sample.bytes.len();
        sample.add("[Event \"?\"]\n[Black \"one\"]\n[White \"two\"]\n[Result \"1-0\"]\n\n");
        let before = ["1. ", " ", " 2. ", " white 3. -- ", " 4. ", "\n", " 5. ", " "];
        for (&point, before) in game.iter().zip(before) {
            sample.add(before).add_move(point, from_bottom(point));
        }
        let end = sample.add(" 1-0\n\n").bytes.len();
        sample.games.push(start..end);
    }
    sample
}

fn rif(points: &[Point]) -> Sample {
    let mut sample = Sample::new("a.rif", "<?xml version=\"1.0\"?>\n<database>\n<games>\n");
    for game in points.chunks(8) {
        let start = sample.bytes.len();
        sample.add("<game id=\"1\" bresult=\"1\" alt=\"\">\n<move>");
        for &point in game {
            sample.add_move(point, from_bottom(point)).add(" ");
        }
        let end = sample.add("</move>\n<info>Fine</info></game>\n").bytes.len();
        sample.games.push(start..end);
    }
    sample.with("</games>\n</database>\n")
}

fn samples(points: &[Point]) -> Vec<Sample> {
    let line = |name, head: &[u8], write: &dyn Fn(usize, Point) -> Vec<u8>, gap: &str| {
        let mut sample = Sample::new(name, head);
        for (ply, &point) in points[..8].iter().enumerate() {
            sample.add_move(point, write(ply, point)).add(if ply % 3 == 2 { gap } else { "" });
        }
        sample
    };
    let text = |write: fn(usize, Point) -> String| move |ply, point| write(ply, point).into_bytes();
    let psq = text(|_, Point { x, y }| format!("{},{},250\n", x + 1, y + 1));
    let rec = text(|_, Point { x, y }| format!("{x},{y},31\n"));
    let sav = text(|_, Point { x, y }| format!("{y} {x}\n"));
    let named = text(|_, point| format!("{point} "));
    let numbered = text(|ply, point| format!("{}. {point} ", ply + 1));
    let pairs = text(|_, Point { x, y }| format!("{x},{y} "));
    let last = points[7];
    let lib = |_, at: Point| vec![16 * at.y + at.x + 1, if at == last { 0x40 } else { 0 }];
    vec![
        sgf(points),
        playok(points),
        rif(points),
        line("a.psq", b"Piskvorky 15x15, 11:11, 0\n", &psq, "").with("A.zip\nB.zip\n-1\n1,Renju\n"),
        line("a.rec", b"One\nTwo\n", &rec, ""),
        line("a.sav", b"15\n15\n8\n", &sav, ""),
        line("a.txt", b"Club final\n", &named, "\n"),
        line("a.txt", b"", &numbered, "\n").with("1-0\n"),
        line("a.txt", b"Opening: ", &pairs, "\n"),
        line("a.pos", &[8], &|_, at| vec![15 * at.y + at.x], ""),
        line("a.lib", &renlib::library(b""), &lib, ""),
    ]
}

/// Changes the file in one spot, and returns the bytes that were there. Almost any bytes are moves
/// in a binary format, so those files are only cut, or given a new count or a new end.
fn damage(sample: &Sample, random: &mut Random) -> (Vec<u8>, Range<usize>) {
    let (length, slip) = (sample.bytes.len(), random.pick(SLIPS));
    let at = random.below(length);
    let (spot, put) = match (random.below(8), sample.name) {
        (0, _) => (at..length, None),
        (_, "a.pos") => (0..1, Some(at as u8)),
        (_, "a.lib") => (at | 1..(at | 1) + 1, Some(0x40)),
        (1 | 2, _) => (at..at, slip),
        (3 | 4, _) => (at..at + 1, slip),
        (5 | 6, _) => (at..at + 1, None),
        _ => (at..length.min(at + 2 + random.below(3)), None),
    };
    let mut bytes = sample.bytes.clone();
    bytes.splice(spot.clone(), put);
    (bytes, spot)
}

/// The points of the games that were read, and whether anything that was said names a place.
fn read(name: &str, bytes: &[u8]) -> (Vec<Point>, bool) {
    let Ok(source) = open(name, bytes, Choices::default()) else { return (Vec::new(), true) };
    let (mut points, mut complaints) = (Vec::new(), Vec::new());
    for game in source.games() {
        match game {
            Ok(game) => {
                let tree = &game.record.tree;
                points.extend(tree.nodes().filter_map(|node| match tree.step(node) {
                    Step::Move(_, played) => played.point(),
                    Step::SetUp(setup) => setup.cells.last().map(|cell| cell.0),
                }));
                // A warning of lost letters tells nobody of a lost move.
                let doubts = game.warnings().iter().filter(|it| matches!(it, Warning::Doubt(_)));
                complaints.extend(doubts.map(Warning::to_string));
                complaints.extend(game.check_tree().err().map(|error| format!("{error:#}")));
            }
            Err(error) => complaints.push(format!("{error:#}")),
        }
    }
    (points, complaints.iter().any(|said| said.contains("line ") || said.contains("byte ")))
}

#[test]
fn no_move_is_dropped_in_silence_and_no_game_is_lost_with_another() {
    let mut failures = Vec::new();
    for seed in 0..30 {
        let random = &mut Random::new(seed);
        let mut points: Vec<_> = Size::STANDARD.points().filter(|point| point.x > 0).collect();
        random.shuffle(&mut points);
        for sample in samples(&points[..32]) {
            let all = sample.moves.iter().map(|(_, point)| *point).collect();
            assert_eq!(read(sample.name, &sample.bytes), (all, false), "{}", sample.name);
            for _ in 0..sample.bytes.len() / 2 {
                let (bytes, spot) = damage(&sample, random);
                let is_spared =
                    |part: &Range<usize>| part.end < spot.start || spot.end < part.start;
                let (found, is_named) = read(sample.name, &bytes);
                let is_unaccounted = |(part, point): &(Range<usize>, Point)| {
                    let is_in_whole_game = sample
                        .games
                        .iter()
                        .any(|game| game.contains(&part.start) && is_spared(game));
                    is_spared(part) && !found.contains(point) && (is_in_whole_game || !is_named)
                };
                if sample.moves.iter().any(is_unaccounted) {
                    let near = spot.start.saturating_sub(25)..bytes.len().min(spot.start + 25);
                    failures.push(format!(
                        "seed {seed}, {}: {}",
                        sample.name,
                        bytes[near].escape_ascii()
                    ));
                }
            }
        }
    }
    assert!(
        failures.is_empty(),
        "{} failures:\n{}",
        failures.len(),
        failures[..failures.len().min(40)].join("\n")
    );
}
