//! The search against plain minimax, and its announced wins against the referee.

mod exhaustive;
mod fours;
mod solving;
mod teamwork;

use super::*;
use crate::engine::{Engine, Request};
use crate::eval::{Contempt, Evaluator, Weights};
use crate::game::{Game, Point, Rule, Size, parse_moves};
use crate::position::Threat;
use crate::position::tests::Sample;
use crate::random::Random;
use std::sync::OnceLock;

fn network(rule: Rule) -> &'static Network {
    static NETWORKS: [OnceLock<Network>; Rule::ALL.len()] = [const { OnceLock::new() }; _];
    NETWORKS[rule as usize].get_or_init(|| Network::new(&Weights::built_in(rule), rule))
}

fn best_line(position: Position, limits: Limits, adjust: impl FnOnce(&mut Job)) -> Option<Line> {
    best_line_with(&mut Memory::new(1 << 20), position, limits, adjust)
}

fn best_line_with(
    table: &mut Memory,
    position: Position,
    limits: Limits,
    adjust: impl FnOnce(&mut Job),
) -> Option<Line> {
    let stop = Stop::new();
    let mut job = job_for(&position, limits, &stop);
    adjust(&mut job);
    search(position, &job, table, &mut |_| {}).into_iter().next()
}

fn job_for<'a>(position: &Position, limits: Limits, stop: &'a Stop) -> Job<'a> {
    Job {
        network: network(position.rule()),
        parameters: Parameters::DEFAULT,
        limits,
        stop,
        threads: 1,
        lines: 1,
        excluded: SquareSet::default(),
        mirrors: Mirrors::none(position.size()),
        analysis: true,
        contempt: Contempt::default(),
    }
}

fn analyse(rule: Rule, side: i64, moves: &str, lines: usize, nodes: u64) -> Vec<Line> {
    let (size, moves) = (Size::square(side).unwrap(), parse_moves(moves).unwrap());
    let game = Game::from_moves(rule, size, &moves).unwrap();
    let request = Request { analysis: true, lines, ..Request::new(&game, Limits::nodes(nodes)) };
    Engine::new().think(&request, &Stop::new(), &mut |_| {}).unwrap().lines
}

/// Minimax over the same tree: no window, no table and no move order.
fn minimax(position: &mut Position, evaluator: &mut Evaluator, depth: i32) -> Score {
    let ply = position.ply();
    if position.is_played_out() {
        return Score::EVEN;
    }
    if let Some(win) = position.evident_win() {
        return Score::win_in(ply + win.plies);
    }
    if depth <= 0 && !position.can_make(!position.to_move(), Threat::Five) {
        return Score(evaluator.evaluate(position).value);
    }
    let (moves, otherwise) = match position.defences() {
        Some(defences) => (defences.squares, Score::loss_in(ply + defences.plies_to_loss)),
        None => (position.empty_squares(), Score::loss_in(ply + 2)),
    };
    moves.fold(otherwise, |best, square| {
        if position.is_forbidden(square) {
            return best;
        }
        position.play(square);
        let score = -minimax(position, evaluator, depth - 1);
        position.undo();
        best.max(score)
    })
}

/// Checks the score that `search` gives for a job of a fixed depth, without selectivity.
fn compare_with_minimax(mut search: impl FnMut(Position, &mut Job) -> Score) {
    let (mut random, mut compared) = (Random::new(7), 0);
    while compared < 40 {
        let mut position = Sample::random(&mut random, Size::square(6).unwrap(), 50).position();
        // Where every square is a candidate, the two trees are the same.
        if position.defences().is_some() || position.neighbourhood() != position.empty_squares() {
            continue;
        }
        let (network, depth) = (network(position.rule()), 1 + compared % 4);
        let mut evaluator = Evaluator::new(network, &position, parameters::MAX_PLY);
        let expected = minimax(&mut position, &mut evaluator, depth);
        let stop = Stop::new();
        let mut job = job_for(&position, Limits::depth(depth as u32), &stop);
        job.parameters = Parameters {
            selective: false,
            glance_nodes: 0,
            four_nodes: 0,
            root_four_share: 0,
            most_solver_share: 0,
            correction_rate: 0,
            ..Parameters::DEFAULT
        };
        let score = search(position, &mut job);
        // The search may go on to find a faster win than the evident one.
        assert!(score == expected || (expected.is_win() && score > expected), "{score} {expected}");
        compared += i32::from(!expected.is_proof());
    }
}

#[test]
fn without_selectivity_the_search_returns_the_value_of_plain_minimax() {
    for threads in [1, 3] {
        compare_with_minimax(|position, job| {
            job.threads = threads;
            search(position, job, &mut Memory::new(1 << 20), &mut |_| {})[0].score
        });
    }
}

/// Whether the mover makes five within `plies` by the search's moves, whatever the replies are.
fn wins_against_every_reply(sample: &Sample, plies: u32) -> bool {
    if plies <= 5 && sample.wins_within(plies as usize) {
        return true;
    }
    let line = best_line(sample.position(), Limits::nodes(20_000), |_| {}).unwrap();
    let defender = sample.after(line.moves[0]);
    let loses = |reply| {
        let attacker = defender.after(reply);
        !defender.permits(reply)
            || attacker.wins_within(3.min(plies as usize - 2))
            || wins_against_every_reply(&attacker, plies - 2)
    };
    plies >= 3
        && sample.permits(line.moves[0])
        && !defender.wins_within(1)
        && defender.board.empty_points().all(loses)
}

#[test]
fn announced_wins_hold_against_every_reply() {
    let (mut random, mut checked) = (Random::new(8), 0);
    while checked < 25 {
        let sample = Sample::random(&mut random, Size::square(8).unwrap(), 40);
        if sample.position().evident_win().is_none()
            && let Some(line) = best_line(sample.position(), Limits::nodes(1_000), |_| {})
            && line.score >= Score::win_in(9)
        {
            let plies = line.score.plies_to_five().unwrap();
            assert!(wins_against_every_reply(&sample, plies), "{sample:?}");
            checked += 1;
        }
    }
}

#[test]
fn an_evident_win_is_played_however_low_the_policy_rates_it() {
    let (mut random, mut checked) = (Random::new(9), 0);
    while checked < 300 {
        let sample = Sample::random(&mut random, Size::STANDARD, 40);
        if let Some(plies) = sample.position().evident_win().map(|win| win.plies) {
            let depth = if plies < 5 { 1 } else { 3 };
            let line = best_line(sample.position(), Limits::depth(depth), |_| {}).unwrap();
            assert!(line.score >= Score::win_in(plies), "{line:?} in {sample:?}");
            checked += 1;
        }
    }
}

#[test]
fn a_five_is_not_pruned_behind_a_slower_win() {
    for (barred, five) in [("g8", "l8"), ("l8", "g8")] {
        let position = position_after("h8 a1 i8 a3 j8 a5 k8 a7");
        let bar = |job: &mut Job| job.excluded.insert(barred.parse::<Point>().unwrap().into());
        let line = best_line(position, Limits::depth(1), bar).unwrap();
        assert_eq!((line.score, line.moves[0].to_string()), (Score::win_in(1), five.into()));
    }
}

fn position_after(moves: &str) -> Position {
    let moves = parse_moves(moves).unwrap();
    let game = Game::from_moves(Rule::Freestyle, Size::STANDARD, &moves).unwrap();
    Position::new(game.board(), game.rule(), game.to_move())
}

#[test]
fn an_announced_win_comes_in_time_even_if_there_is_no_time_left_to_search() {
    let mut moves = String::from("b3e6a5b5c3b4e5c7g5d5");
    let table = &mut Memory::new(1 << 22);
    let mut attack = best_line_with(table, position_after(&moves), Limits::depth(30), |_| {});
    for plies in (1..=attack.as_ref().unwrap().score.plies_to_five().unwrap()).rev().step_by(2) {
        let Line { score, moves: line, .. } = attack.unwrap();
        assert!(score >= Score::win_in(plies as usize), "{score} after {moves}");
        if score == Score::win_in(1) {
            break;
        }
        moves += &line[0].to_string();
        let defence = best_line(position_after(&moves), Limits::nodes(5_000), |_| {}).unwrap();
        moves += &defence.moves[0].to_string();
        attack = best_line_with(table, position_after(&moves), Limits::depth(3), |job| {
            job.analysis = false;
        });
    }
}

#[test]
fn a_deep_win_by_threes_and_fours_is_found_by_one_thread_and_by_several() {
    for threads in [1, 3] {
        let position = position_after("c13h10g13i14g14h14i7k10f13g11");
        let line = best_line(position, Limits::nodes(2_000_000), |job| job.threads = threads);
        assert!(line.unwrap().score.is_win(), "{threads} threads");
    }
}

#[test]
fn a_lost_side_resists_longest() {
    // Black has two open threes. White's one four only puts off the end.
    let position = position_after("h8 a1 i8 a2 h10 a3 i10 o1 j8 o3 j10");
    let line = best_line(position, Limits::nodes(50_000), |_| {}).unwrap();
    assert!(["a4", "a5"].contains(&line.moves[0].to_string().as_str()), "{line:?}");
    assert_eq!(line.score, Score::loss_in(6));
}

#[test]
fn a_search_cut_short_keeps_the_line_behind_its_move() {
    for nodes in (1_000..=12_000).step_by(250) {
        let line = best_line(position_after("h8 i9 i7 g9"), Limits::nodes(nodes), |_| {}).unwrap();
        let earlier = Limits::depth(line.depth - 1);
        let earlier = best_line(position_after("h8 i9 i7 g9"), earlier, |_| {}).unwrap();
        let is_stump = earlier.moves.starts_with(&line.moves) && earlier.moves != line.moves;
        assert!(!is_stump, "{line:?} after {earlier:?}");
    }
}

#[test]
fn mirror_moves_share_one_score_and_have_mirror_lines() {
    let lines = analyse(Rule::Renju, 15, "h8 h9 h6 h10", 8, 20_000);
    let mirrored = |line: &Line| -> Vec<Point> {
        line.moves.iter().map(|point| Point::new(14 - point.x, point.y)).collect()
    };
    assert_eq!(lines.len(), 8);
    // The last line's twin may be the ninth.
    for line in lines[..7].iter().filter(|line| line.moves[0].x != 7) {
        let is_twin = |other: &Line| other.score == line.score && other.moves == mirrored(line);
        assert!(lines.iter().any(is_twin), "{line:?}");
    }
}

#[test]
fn an_empty_board_has_the_symmetries_of_its_shape() {
    for (width, height, distinct) in [(15, 15, 36), (6, 6, 6), (6, 5, 9), (7, 5, 12)] {
        let board = crate::game::Board::new(Size::new(width, height).unwrap());
        let repeats = Mirrors::of(&board, &SquareSet::default()).repeats();
        assert_eq!(board.size().area() - repeats.count(), distinct, "{width}x{height}");
    }
}

/// The first 50 stones of a game that the engine drew with itself.
const DEAD_CARO: &str = "f1g3h5g5g4i6i7j4f7j6h7g7i5e8h9h8f6f5k6j7j5i10k8k5l6i11i9k9h12j11j12i12h11h13g14\
    l7f8d6e5l4m4f10i14e11e10l10k10d12c13c12";

#[test]
fn analysis_gives_a_draw_more_chance_under_caro_than_on_an_open_board_and_none_in_a_won_game() {
    let draws = |rule, side, moves| analyse(rule, side, moves, 1, 3_000)[0].draw_chance().unwrap();
    let (open, dead) =
        (draws(Rule::Freestyle, 20, "j10 k11 k9 i11"), draws(Rule::Caro, 15, DEAD_CARO));
    assert!(open < 0.3 && dead > 0.5, "{open} and {dead}");
    assert_eq!(draws(Rule::Freestyle, 15, "h8 a1 i8 a2 j8 a3 k8 g8"), 0.0);
}

#[test]
fn contempt_lowers_the_score_of_a_dead_game_in_play_and_leaves_later_analysis_alone() {
    let game =
        Game::from_moves(Rule::Caro, Size::STANDARD, &parse_moves(DEAD_CARO).unwrap()).unwrap();
    let [[plain, plain_analysis], [scornful, analysis]] = [0, 200].map(|contempt| {
        let mut engine = Engine::new();
        engine.settings.contempt = contempt;
        [false, true].map(|analysis| {
            let request = Request { analysis, ..Request::new(&game, Limits::nodes(5_000)) };
            engine.think(&request, &Stop::new(), &mut |_| {}).unwrap().lines[0].score
        })
    });
    assert!(scornful < plain - 100, "{scornful} and {plain}");
    assert!((analysis.0 - plain_analysis.0).abs() < 40, "{analysis} and {plain_analysis}");
}
