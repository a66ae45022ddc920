//! Seeded records and seeded damage.

use super::*;
use crate::game::{Cell, Outcome, Point};
use crate::random::Random;

const TEXTS: [&str; 9] = [
    "plain",
    "a]b\\",
    "(;B[aa])",
    "two\n\nlines",
    "花月 é",
    "7,7,0",
    "12",
    "CA[gbk] 5ms",
    "or ;W[ii",
];
const WRITTEN: [(Format, &str); 5] = [
    (Format::Sgf, "a.sgf"),
    (Format::RenLib, "a.lib"),
    (Format::Pos, "a.pos"),
    (Format::Psq, "a.psq"),
    (Format::MoveList, "a.txt"),
];

fn text(random: &mut Random) -> String {
    random.pick(&TEXTS).unwrap().to_owned()
}

/// A tree of alternating moves and passes, with comments, labels and marks.
fn random_tree(random: &mut Random, size: Size, start: Setup) -> Tree {
    let points: Vec<_> = size.points().collect();
    let (first, taken) = (start.first_mover(), start.cells.clone());
    let mut tree = Tree::new(start);
    let mut nodes = vec![Tree::ROOT];
    for _ in 0..random.below(60) {
        let parent = nodes[nodes.len() - 1 - random.below(nodes.len().min(3))];
        let (path, point) = (tree.path(parent), random.pick(&points).unwrap());
        let is_taken = taken.iter().any(|cell| cell.0 == point)
            || path
                .iter()
                .any(|&node| matches!(tree.step(node), Step::Move(_, at) if *at == point.into()));
        let played = if is_taken || random.below(20) == 0 { Move::Pass } else { point.into() };
        let node =
            tree.add(parent, Step::Move(if path.len() % 2 == 1 { first } else { !first }, played));
        match random.below(8) {
            0 => tree.notes_mut(node).comment = text(random),
            1 => tree.notes_mut(parent).labels = vec![(point, text(random))],
            2 => tree.notes_mut(parent).marks = vec![point],
            _ => {}
        }
        nodes.push(node);
    }
    tree
}

/// A record with everything that SGF can hold.
fn random_record(random: &mut Random) -> Record {
    let size = Size::new(5 + random.below(28) as i64, 5 + random.below(28) as i64).unwrap();
    let mut points: Vec<_> = size.points().collect();
    random.shuffle(&mut points);
    let (black, stones) = (random.below(4), random.below(7));
    let color = |index| if index < black { Color::Black } else { Color::White };
    let cells = (0..stones).map(|index| (points[index], Cell::Stone(color(index)))).collect();
    let start = Setup { cells, to_move: random.pick(&Color::BOTH) };
    let mut record = Record::new(random.pick(&Rule::ALL).unwrap(), size);
    record.tree = random_tree(random, size, start);
    record.players = [(); 2].map(|()| text(random).replace('\n', " "));
    record.opening = OpeningNotes {
        length: random.below(4).min(record.tree.main_moves().count()),
        rule: random.pick(&["", "Swap2", "Taraguchi-10"]).unwrap().to_owned(),
        swaps: text(random),
        offers: points[..random.below(3)].to_vec(),
    };
    let winner = random.pick(&[None, Some(Color::Black), Some(Color::White)]).unwrap();
    record.verdict = Some(Verdict::new(winner, random.pick(&["", "time", "a] crash"]).unwrap()));
    record
}

fn random_game(random: &mut Random, size: Size) -> Game {
    let mut points: Vec<_> = size.points().collect();
    random.shuffle(&mut points);
    let mut game = Game::new(random.pick(&Rule::ALL).unwrap(), size);
    let length = 1 + random.below(size.area());
    points.into_iter().take(length).try_for_each(|point| game.play(point)).ok();
    game
}

fn read_back(record: &Record, (format, name): (Format, &str), choices: Choices) -> Record {
    let bytes = export(&[record], format).unwrap().0;
    let loaded = open(name, bytes, choices).unwrap().chosen_game().unwrap();
    loaded.check_tree().unwrap();
    assert_eq!(loaded.warnings(), []);
    loaded.record
}

#[test]
fn sgf_reads_back_whole() {
    for seed in 0..300 {
        let record = random_record(&mut Random::new(seed));
        assert_eq!(read_back(&record, WRITTEN[0], Choices::default()), record, "seed {seed}");
    }
}

#[test]
fn a_library_reads_back_its_tree_and_other_formats_its_main_line() {
    for seed in 0..300 {
        let random = &mut Random::new(seed);
        let mut record = Record::new(Rule::Renju, Size::STANDARD);
        record.tree = random_tree(random, record.size, Setup::default());
        record.rows = random.pick(&[Rows::Top, Rows::Bottom]).unwrap();
        let tree = |format| read_back(&record, format, Choices::default()).tree;
        assert_eq!(tree(WRITTEN[1]), record.tree, "seed {seed}");
        let moves = |tree: &Tree| tree.main_moves().map(|(_, played)| played).collect::<Vec<_>>();
        for format in [WRITTEN[2], WRITTEN[4]] {
            assert_eq!(moves(&tree(format)), moves(&record.tree), "seed {seed}");
        }
    }
}

#[test]
fn a_timed_game_reads_back_from_psq_and_sgf() {
    for seed in 0..200 {
        let random = &mut Random::new(seed);
        let size = Size::new(5 + random.below(28) as i64, 5 + random.below(9) as i64).unwrap();
        let game = random_game(random, size);
        let opening = random.below(game.moves().len());
        let times = (1..).map(|number| Duration::from_millis(number * 7));
        let mut record = Record::timed(&game, opening, times);
        record.players = ["a]b\\".to_owned(), "5 in a row (;B[aa])".to_owned()];
        record.verdict = random.pick(&Color::BOTH).map(|winner| Verdict::new(Some(winner), ""));
        assert_eq!(read_back(&record, WRITTEN[3], Choices::default()), record, "seed {seed}");
        // A lone comment such as `7ms` is not told from a person's.
        if game.moves().len() == 1 {
            continue;
        }
        let through_sgf = read_back(&record, WRITTEN[0], Choices::default());
        assert_eq!(through_sgf.to_psq(), record.to_psq(), "seed {seed}");
    }
}

/// Stones packed into a corner make fives, overlines and fouls in whatever order they are laid.
fn crowded_position(random: &mut Random) -> Record {
    let mut points: Vec<_> = Size::new(7, 5).unwrap().points().filter(|at| at.y < 2).collect();
    points.retain(|_| random.below(8) > 0);
    let color = |point: &Point| Color::BOTH[usize::from(point.y)];
    let cells = points.iter().map(|point| (*point, Cell::Stone(color(point)))).collect();
    let tree = Tree::new(Setup { cells, to_move: random.pick(&Color::BOTH) });
    Record { tree, ..Record::new(random.pick(&Rule::ALL).unwrap(), Size::STANDARD) }
}

#[test]
fn whatever_is_written_gets_past_the_referee_as_the_same_position() {
    let mut written = 0;
    for seed in 0..300 {
        let random = &mut Random::new(seed);
        let record = if seed % 3 == 0 { random_record(random) } else { crowded_position(random) };
        let Ok((_, line)) = try_load("a.sgf", record.to_sgf(), Choices::default()) else {
            continue;
        };
        for (format, name) in WRITTEN {
            let Ok((bytes, remarks)) = export(&[&record], format) else { continue };
            let is_lost = |what| remarks.iter().any(|remark: &String| remark.contains(what));
            if is_lost("they end the game") || is_lost("a pass") {
                continue;
            }
            let choices = Choices { rule: is_lost("the rule").then_some(record.rule), ..game(1) };
            let back = try_load(name, bytes, choices).map(|(_, line)| line.board().clone());
            assert_eq!(&back.expect(name), line.board(), "seed {seed}, {name}");
            written += 1;
        }
    }
    assert!(written > 700, "{written}");
}

#[test]
fn a_variation_is_refereed_as_a_game_is() {
    for seed in 0..200 {
        let game = random_game(&mut Random::new(seed), Size::square(7).unwrap());
        let line = Record::timed(&game, 0, []).main_line();
        assert_eq!((line.board(), line.outcome()), (game.board(), game.outcome()));
        let before_the_end = line.at(game.moves().len() - 1);
        let was_won = matches!(game.outcome(), Some(Outcome::Five(_)));
        assert!(!(was_won && before_the_end.is_dead_draw()), "seed {seed}");
    }
}

fn damage(bytes: &mut Vec<u8>, random: &mut Random) {
    let at = random.below(bytes.len());
    let length = 1 + random.below((bytes.len() - at).min(12));
    match random.below(5) {
        0 => bytes.truncate(at + 1),
        1 => bytes[at] = random.bits() as u8,
        2 => bytes[at] = bytes[random.below(bytes.len())],
        3 if length < bytes.len() => drop(bytes.drain(at..at + length)),
        _ => drop(bytes.splice(at..at, bytes[at..at + length].to_vec())),
    }
}

#[test]
fn damage_is_read_or_refused_with_its_place() {
    let game = Record::timed(&random_game(&mut Random::new(1), Size::STANDARD), 0, []);
    let mut samples: Vec<_> =
        WRITTEN.iter().map(|&(format, name)| (name, export(&[&game], format).unwrap().0)).collect();
    samples.push(("a.lib", renlib::two_lines()));
    samples.push(("a.sgf", random_record(&mut Random::new(2)).to_sgf().into_bytes()));
    let texts = [psq::JUDGED, databases::SAV, databases::RIF, databases::PLAYOK];
    samples.extend(texts.map(|text| ("a", text.as_bytes().to_vec())));
    for seed in 0..8000 {
        let random = &mut Random::new(seed);
        let (name, mut bytes) = samples[seed as usize % samples.len()].clone();
        for _ in 0..=random.below(3) {
            damage(&mut bytes, random);
        }
        // A file that is refused whole is empty, or of another kind.
        let Ok(source) = open(name, &bytes, Choices::default()) else { continue };
        for game in source.games() {
            let checked = game.and_then(|mut game| {
                game.check_tree()?;
                let rewritten =
                    open("a.sgf", game.record.to_sgf(), Choices::default())?.chosen_game();
                let moves = |game: &Loaded| game.record.tree.main_moves().count();
                assert_eq!(moves(&rewritten.unwrap()), moves(&game), "seed {seed}");
                game.referee()
            });
            let error = checked.err().map(|error| format!("{error:#}"));
            let has_place = |error: &String| error.contains(": line ") || error.contains(": byte ");
            assert!(error.as_ref().is_none_or(has_place), "seed {seed}: {error:?}");
        }
    }
}
