//! Every item of `pentad::game` and `pentad::engine`, used as a program would.
//!
//! The matches without a wildcard and the struct literals are part of the promise: they stop
//! compiling if a variant or a field is added.

use anyhow::Result;
use pentad::engine::{
    Decision, Engine, Level, Limits, Line, Progress, Request, Score, Settings, Stop, Swap2,
};
use pentad::game::{
    Board, Cell, Color, Foul, Game, Outcome, Point, Rule, Size, format_moves, parse_moves,
};
use std::collections::{BTreeSet, HashSet};
use std::path::Path;
use std::time::{Duration, Instant};

fn game(rule: Rule, moves: &str) -> Result<Game> {
    Game::from_moves(rule, Size::STANDARD, &parse_moves(moves)?)
}

#[test]
fn points_sizes_and_rules() -> Result<()> {
    let point: Point = "h8".parse()?;
    assert_eq!(BTreeSet::from([point, Point::new(7, 7), Point { x: 7, y: 7 }]).len(), 1);
    assert_eq!(format_moves(&parse_moves("h8i9")?, " "), format!("{point} i9"));

    let size = Size::new(20_i64, 15)?;
    assert_eq!((size.width(), size.height(), size.area()), (20_u8, 15_u8, 300_usize));
    assert_eq!((size.centre(), size.point(7_i64, 7)), (Point::new(10, 7), Some(point)));
    assert!(size.points().all(|point| size.contains(point)));
    assert_eq!((size.to_string(), Size::square(15)?), ("20x15".to_owned(), Size::STANDARD));

    let rules = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::CaroOverline, Rule::Caro];
    assert_eq!(rules.map(Rule::code), [0_u8, 1, 4, 8, 9]);
    assert_eq!(rules.map(Rule::name), ["freestyle", "standard", "renju", "caro-overline", "caro"]);
    assert_eq!(Rule::from_code(4_i64), Some(Rule::Renju.to_string().parse()?));
    assert_eq!(Rule::default(), Rule::Freestyle);
    Ok(())
}

#[test]
fn boards_and_games() -> Result<()> {
    let mut board = Board::new(Size::STANDARD);
    board[Point::new(0, 0)] = Cell::Dead;
    assert_eq!(board.occupied().collect::<Vec<_>>(), [(Point::new(0, 0), Cell::Dead)]);
    assert_eq!(board.empty_points().count(), board.size().area() - 1);
    assert_eq!(HashSet::from([board.clone(), board]).len(), 1);
    assert_eq!(Color::BOTH, [!Color::White, Color::to_move_after(1)]);

    let mut played = game(Rule::Renju, "i8 a15 j8 c15 h9 e15 h10 g15")?;
    let centre = played.size().centre();
    let foul = played.foul(centre).unwrap();
    assert!(match foul {
        Foul::DoubleThree => foul.to_string() == "double three",
        Foul::Overline | Foul::DoubleFour => false,
    });
    played.play(centre)?;
    assert!(match played.board()[centre] {
        Cell::Stone(color @ Color::Black) => color.to_string() == "Black",
        Cell::Stone(Color::White) | Cell::Empty | Cell::Dead => false,
    });
    assert_eq!(played.outcome(), Some(Outcome::Foul(foul)));
    let winners = [Outcome::Five(Color::Black), Outcome::FullBoard].map(Outcome::winner);
    assert_eq!(winners, [Some(Color::Black), None]);
    assert_eq!(played.undo(), Some(centre));
    let moves: &[Point] = played.moves();
    assert_eq!((moves.len(), played.to_move()), (8, Color::Black));
    assert_ne!(played.clone(), Game::new(played.rule(), played.size()));
    Ok(())
}

#[test]
fn settings_and_limits() -> Result<()> {
    let Settings { level, seed, book, threads, max_memory, hash_size, .. } = Settings::default();
    assert_eq!((level, book, threads), (Level::STRONGEST, true, 1_usize));
    assert_eq!([seed, max_memory, hash_size], [None::<u64>; 3]);
    assert!(Level::WEAKEST < Level::new(2_i64)? && level.number() == 5_u8);
    assert!(threads < Settings::MAX_THREADS);

    let second = Duration::from_secs(1);
    let Limits { started, turn, time_left, increment, depth, nodes, .. } = Limits::none();
    assert!(started <= Instant::now() && increment.is_zero());
    assert_eq!((turn, time_left, depth, nodes), (None, None::<Duration>, None, None));
    assert_eq!(Limits::turn(second).turn, Some(second));
    assert_eq!((Limits::depth(3).depth, Limits::nodes(9).nodes), (Some(3_u32), Some(9_u64)));

    let stop = Stop::default();
    let shared = stop.clone();
    std::thread::spawn(move || shared.raise()).join().unwrap();
    assert!(stop.is_raised());
    Ok(())
}

#[test]
fn a_search() -> Result<()> {
    let game = game(Rule::Freestyle, "h8 a1 i8 a2 j8 a3 k8 g8")?;
    let mut engine = std::thread::spawn(Engine::default).join().unwrap();
    engine.settings.seed = Some(1);
    let weights = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/0.1.0");
    assert_eq!(engine.load_weights(&weights.join("freestyle.weights"))?, Rule::Freestyle);
    engine.clear_hash();

    let Request { board, rule, to_move, limits, .. } = Request::new(&game, Limits::nodes(1000));
    let mut request = Request::on_board(board, rule, to_move, limits);
    (request.lines, request.analysis, request.excluded) = (1, true, vec![Point::new(0, 14)]);
    let mut reported: Vec<Line> = Vec::new();
    let Decision { best, lines, .. } = engine.think(&request, &Stop::new(), &mut |progress| {
        if let Progress::Line(line) = progress {
            reported.push(line.clone());
        }
    })?;
    let Line { rank, depth, score, moves, nodes, elapsed, .. } = lines[0].clone();
    let _types: (u32, u64, Duration, u64) = (depth, nodes, elapsed, lines[0].nodes_per_second());
    assert_eq!((rank, best, moves[0]), (0_usize, "l8".parse()?, reported.pop().unwrap().moves[0]));
    assert!(score.is_win() && !score.is_loss() && score > Score::default());
    assert!(score.value() > 0_i32 && score.win_chance() > 0.99_f64);
    assert!((-score).is_loss() && score + 1 - 1 == score);
    assert_eq!((score.plies_to_five(), score.to_string()), (Some(1_u32), "+M1".to_owned()));
    Ok(())
}

#[test]
fn an_opening() -> Result<()> {
    let (empty, mut engine) = (game(Rule::Freestyle, "")?, Engine::new());
    let mut openings: Vec<&'static str> = Vec::new();
    engine.think(&Request::new(&empty, Limits::nodes(100)), &Stop::new(), &mut |progress| {
        if let Progress::Book(name) = progress {
            openings.push(name);
        }
    })?;
    assert_eq!(openings.len(), 1);
    assert!(match engine.swap2(&empty, Limits::nodes(2000), &Stop::new())? {
        Swap2::Place(stones) => stones.len() == 3,
        Swap2::Swap => false,
    });
    Ok(())
}
