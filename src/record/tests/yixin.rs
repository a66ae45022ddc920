//! The `.db` of Yixin and Rapfi.

use super::*;
use crate::game::{Point, Symmetry};
use crate::random::Random;
use std::collections::{BTreeMap, BTreeSet};
use std::io::Read;

type Pairs = Vec<[u8; 2]>;
type Entries = Vec<(Vec<u8>, Vec<u8>)>;

const UNDECIDED: &[u8] = b"\xFF\0\0\0\0";

fn bare(entries: &[(Vec<u8>, Vec<u8>)], is_utf8: bool) -> Vec<u8> {
    let metadata = (vec![0; 3], b"\0\0\0\0\0charset=\"UTF-8\"".to_vec());
    let all: Vec<_> = is_utf8.then_some(&metadata).into_iter().chain(entries).collect();
    let mut bytes = (all.len() as u32).to_le_bytes().to_vec();
    for field in all.into_iter().flat_map(|(key, entry)| [key, entry]) {
        bytes.extend((field.len() as u16).to_le_bytes());
        bytes.extend(field);
    }
    bytes
}

fn unpacked(packed: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    lz4_flex::frame::FrameDecoder::new(packed).read_to_end(&mut bytes).unwrap();
    bytes
}

fn converted(name: &str, bytes: &[u8], format: Format) -> (Vec<u8>, String) {
    let mut out = Vec::new();
    let mut export = Export::new(&mut out, format, None);
    for game in open(name, bytes, Choices::default()).unwrap().games() {
        let game = game.unwrap();
        game.check_tree().unwrap();
        export.add(&game.record).unwrap();
    }
    let remarks: Vec<_> = export.finish().unwrap().iter().map(ToString::to_string).collect();
    (out, remarks.join("\n"))
}

/// The key as its specification words it.
fn plain_key(rule: u8, side: u8, moves: &[[u8; 2]]) -> Vec<u8> {
    let image = |turn| {
        let own = |color| {
            let stones = moves.iter().skip(color).step_by(2);
            let mut stones: Pairs = stones.map(|&stone| turned(turn, side, stone)).collect();
            stones.sort_unstable();
            stones.concat()
        };
        [vec![rule, side, side], own(0), own(1)].concat()
    };
    (0..8).map(image).min().unwrap()
}

fn turned(turn: usize, side: u8, [x, y]: [u8; 2]) -> [u8; 2] {
    let s = side - 1;
    [[x, y], [y, s - x], [s - x, s - y], [s - y, x], [x, s - y], [s - x, y], [y, x], [s - y, s - x]]
        [turn]
}

fn sorted(entries: BTreeMap<Vec<u8>, Vec<u8>>) -> Entries {
    let mut entries: Entries = entries.into_iter().collect();
    entries.sort_by_key(|(key, _)| (key[..3].to_vec(), key.len()));
    entries
}

/// Lines near the middle, so that they transpose and are symmetrical, with some positions missing.
fn random_entries(random: &mut Random) -> Entries {
    let mut entries = BTreeMap::new();
    for _ in 0..12 {
        let (rule, side) = random.pick(&[(2, 15), (2, 15), (0, 20), (1, 6)]).unwrap();
        let near = (0..9).map(|index| [side / 2 - 1 + index % 3, side / 2 - 1 + index / 3]);
        let mut moves: Pairs = near.collect();
        random.shuffle(&mut moves);
        for length in 0..random.below(9) {
            let label = random.pick(b"\xFF\xFFwlLd!x]:#\x01\0").unwrap();
            let mut entry = vec![label];
            entry.extend((random.bits() as u32 | 1).to_le_bytes());
            entry.extend(
                random.pick(&["", "", "花月", "two\nlines]", "@BTXT@\x08@BTXT@"]).unwrap().bytes(),
            );
            entry.truncate(if random.below(10) == 0 { 0 } else { usize::MAX });
            if random.below(5) > 0 {
                entries.insert(plain_key(rule, side, &moves[..length]), entry);
            }
        }
    }
    sorted(entries)
}

#[test]
fn a_database_comes_back_byte_for_byte_even_by_way_of_sgf() {
    for seed in 0..60 {
        let random = &mut Random::new(seed);
        let mut entries = random_entries(random);
        let whole = bare(&entries, true);
        random.shuffle(&mut entries);
        let (packed, remarks) = converted("any", &bare(&entries, true), Format::Yixin);
        assert_eq!((unpacked(&packed), &remarks[..]), (whole.clone(), ""), "seed {seed}");
        let sgf = converted("packed", &packed, Format::Sgf).0;
        assert_eq!(unpacked(&converted("a.sgf", &sgf, Format::Yixin).0), whole, "seed {seed}");
    }
}

#[test]
fn a_tree_has_one_entry_for_each_position_however_it_is_turned_or_reached() {
    let sgf = "(;GM[4]RU[4];B[hh](;W[hg];B[ig];W[ii];B[gg]C[one])(;W[hg];B[gg];W[ii];B[ig]C[two]))\
               (;GM[4]RU[4];B[hh];W[ih])";
    let lines: [&[[u8; 2]]; 2] =
        [&[[7, 7], [7, 6], [8, 6], [8, 8], [6, 6]], &[[7, 7], [7, 6], [6, 6], [8, 8], [8, 6]]];
    let mut entries = BTreeMap::new();
    for (line, length) in lines.into_iter().flat_map(|line| (1..=5).map(move |it| (line, it))) {
        let comment: &[u8] = if length == 5 { b"one\ntwo" } else { b"" };
        entries.insert(plain_key(2, 15, &line[..length]), [UNDECIDED, comment].concat());
    }
    let written = unpacked(&converted("a.sgf", sgf.as_bytes(), Format::Yixin).0);
    assert_eq!(written, bare(&sorted(entries), true));
}

#[test]
fn a_board_text_stays_on_its_point_or_a_mirror_point() {
    for seed in 0..200 {
        let random = &mut Random::new(seed);
        let mut points: Vec<_> = Size::square(5).unwrap().points().collect();
        random.shuffle(&mut points);
        let mut record = Record::new(Rule::Freestyle, Size::square(5).unwrap());
        let moves: Vec<_> = points[..random.below(4)].iter().map(|&at| Move::Stone(at)).collect();
        let node = record.tree.add_line(Tree::ROOT, Color::Black, &moves);
        record.tree.notes_mut(node).labels.push((points[4], "好".to_owned()));
        let packed = converted("a.sgf", record.to_sgf().as_bytes(), Format::Yixin).0;
        let images = |record: &Record| -> BTreeSet<Vec<_>> {
            let end = record.tree.end_of(Tree::ROOT);
            let (line, label) = (record.line_to(end).0, record.tree.notes(end).labels[0].0);
            let image = |symmetry: Symmetry| {
                let turn = |point: Point| symmetry.image(record.size, point);
                let stone = |(at, cell)| (turn(at), cell == crate::game::Cell::Stone(Color::Black));
                let stones: BTreeSet<_> = line.board().occupied().map(stone).collect();
                stones.into_iter().chain([(turn(label), false)]).collect()
            };
            Symmetry::all().map(image).collect()
        };
        assert_eq!(images(&load(&packed).record), images(&record), "seed {seed}");
        assert_eq!(converted("a.db", &packed, Format::Yixin).0, packed, "seed {seed}");
    }
}

#[test]
fn the_best_move_is_the_main_line_and_a_position_without_a_parent_is_set_up() {
    let entry = |moves: &[[u8; 2]], entry: &[u8]| (plain_key(2, 15, moves), entry.to_vec());
    let entries = [
        entry(&[[7, 7]], b"\xFF\0\0\0\0@BTXT@76a\n\x08first\x08second\0"),
        entry(&[[7, 7], [7, 6]], b"l\x2B\x75\x2B\0"),
        entry(&[[7, 7], [8, 6]], b"\xFF\x64\0\x2B\0"),
        entry(&[[0, 0], [0, 1], [0, 2]], b"d"),
    ];
    let sgf = load(bare(&entries, true)).record.to_sgf().replace('\n', "|");
    let expected = "RU[4]|(;B[hh]C[first|second]LB[hg:a]|(;W[ig]YX[:100:10:3])\
                    |(;W[hg]YX[l:29995:10:3]))|(;AB[aa][ac]AW[ab]PL[W]YX[d:0:0:0])|)|";
    assert!(sgf.ends_with(expected), "{sgf}");
    let [open, won]: [Assessment; 2] = [":100:10:3", "L:29995:10:3"].map(|it| it.parse().unwrap());
    assert_eq!((open.result(), open.evaluation().unwrap().value()), (None, 120));
    assert_eq!((won.result(), won.evaluation()), (Some(StatedResult::Win(Some(5))), None));
}

#[test]
fn a_file_without_metadata_is_in_the_code_page_that_is_chosen() {
    let bytes = bare(&[(plain_key(0, 15, &[[7, 7]]), [UNDECIDED, b"\xBB\xA8"].concat())], false);
    assert!(garbled(&try_load("old.db", &bytes, Choices::default()).unwrap().0).is_some());
    let choices = Choices { encoding: encoding_called("gbk"), ..Choices::default() };
    assert!(try_load("old.db", &bytes, choices).unwrap().0.record.to_sgf().contains("C[花]"));
}

#[test]
fn a_key_with_a_pass_is_kept_but_none_is_made() {
    let passed = bare(&[(vec![0, 15, 15, 7, 7, 0xFF, 0xFF], UNDECIDED.to_vec())], true);
    assert_eq!(unpacked(&converted("a.db", &passed, Format::Yixin).0), passed);
    let (packed, remarks) = converted("a.txt", b"h8 pass", Format::Yixin);
    assert_eq!(unpacked(&packed), bare(&[(vec![0, 15, 15, 7, 7], UNDECIDED.to_vec())], true));
    assert!(remarks.contains("after a pass"), "{remarks}");
}

#[test]
fn what_a_database_cannot_hold_is_refused_or_named() {
    let add = |rule, side| {
        let record = Record::new(rule, Size::square(side).unwrap());
        Export::new(&mut Vec::new(), Format::Yixin, None).add(&record).unwrap_err().to_string()
    };
    assert!(add(Rule::Caro, 15).contains("caro") && add(Rule::Renju, 23).contains("22x22"));
    let sgf = format!("(;GM[4];B[hh]MA[aa]C[{}])", "花".repeat(30_000));
    let (packed, remarks) = converted("a.sgf", sgf.as_bytes(), Format::Yixin);
    assert!(remarks.contains("marks") && remarks.contains("64 KiB"), "{remarks}");
    assert!(load(packed).warnings().is_empty());
    let valued = converted("a.sgf", b"(;GM[4]RU[4];B[hh]YX[w:0:0:0])", Format::RenLib).1;
    assert!(valued.contains("values and results"), "{valued}");
}

#[test]
fn damage_is_named_and_costs_only_its_own_entries() {
    let good = (plain_key(0, 15, &[[7, 7]]), UNDECIDED.to_vec());
    for (key, cause) in [
        (vec![7, 15, 15], "rule 7 is unknown"),
        (vec![0, 15, 15, 15, 0], "off the 15x15 board"),
        (vec![0, 15, 15, 1, 1, 1, 1], "two stones"),
        (vec![0, 15, 15, 1], "half a point"),
        (vec![0, 30, 30], "no 30x30 board"),
    ] {
        let source = open("a.db", bare(&[(key, vec![]), good.clone()], true), Choices::default());
        let games: Vec<_> = source.unwrap().games().collect();
        assert_eq!(games[0].as_ref().unwrap().record.tree.node_count(), 2);
        let error = format!("{:#}", games[1].as_ref().unwrap_err());
        assert!(error.contains("byte 31: ") && error.contains(cause), "{error}");
    }
    assert_refused("a.db", "just some text", "it is not a database of Yixin or Rapfi");
    assert_refused("a.db", "SQLite format 3\0", "it is a database of SQLite");
}

#[test]
fn no_cut_or_altered_file_passes_for_whole() {
    let whole = bare(&random_entries(&mut Random::new(3))[..8], true);
    let packed = converted("a.db", &whole, Format::Yixin).0;
    let is_read = |bytes: &[u8]| {
        open("a.db", bytes, Choices::default()).is_ok_and(|it| it.games().all(|game| game.is_ok()))
    };
    for bytes in [&whole, &packed] {
        assert!((0..bytes.len()).all(|length| !is_read(&bytes[..length])));
    }
    for index in 0..packed.len() {
        let mut altered = packed.clone();
        altered[index] ^= 0x10;
        assert!(!is_read(&altered) || unpacked(&altered) == whole, "byte {index}");
    }
    for index in 0..whole.len() {
        is_read(&[&whole[..index], &[0xFF], &whole[index + 1..]].concat());
    }
}

#[test]
fn a_database_may_be_larger_than_other_files() {
    let is_taken = |name| {
        let mut bytes = vec![0; (Source::LIMIT_MIB as usize + 1) << 20];
        bytes[0] = 1;
        Source::from_bytes(bytes, Path::new(name), Choices::default()).is_ok()
    };
    assert!(is_taken("a.db") && !is_taken("a.lib"));
}
