//! The solver against plain searches before the referee, and the checker against spoilt proofs.

use super::check::Fault;
use super::*;
use crate::game::{Board, Cell, Color, Outcome, Point, Rule, Size, parse_moves, referee};
use crate::limits::{Limits, Stop};
use crate::position::tests::Sample;
use crate::random::Random;

fn solver() -> Solver {
    Solver::new(1, Solver::DEFAULT_MEMORY)
}

fn nodes(nodes: u64) -> Budget<'static> {
    Budget::new(Limits::nodes(nodes), &Stop::new())
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn set_up(rule: Rule, to_move: Color, mode: Mode, stones: [&str; 2]) -> Puzzle {
    let mut board = Board::new(Size::STANDARD);
    for (color, points) in Color::BOTH.into_iter().zip(stones) {
        parse_moves(points).unwrap().into_iter().for_each(|at| board[at] = Cell::Stone(color));
    }
    Puzzle { board, rule, to_move, mode }
}

/// Random positions under every rule, in which nobody can make five at once.
fn puzzles(seed: u64, size: Size, stones: usize, mode: Mode) -> impl Iterator<Item = Puzzle> {
    let mut random = Random::new(seed);
    let samples = std::iter::repeat_with(move || Sample::random(&mut random, size, stones));
    let puzzles =
        samples.map(move |Sample { board, rule, to_move }| Puzzle { board, rule, to_move, mode });
    puzzles.filter(|puzzle| {
        let is_open = |color| five(puzzle, color).is_none();
        Outcome::standing(&puzzle.board, puzzle.rule).is_none()
            && Color::BOTH.into_iter().all(is_open)
    })
}

fn five(puzzle: &Puzzle, color: Color) -> Option<Point> {
    puzzle.board.empty_points().find(|&at| referee::wins(&puzzle.board, puzzle.rule, color, at))
}

fn permitted(puzzle: &Puzzle) -> Vec<Point> {
    let is_permitted =
        |&at: &Point| referee::foul(&puzzle.board, puzzle.rule, puzzle.to_move, at).is_none();
    puzzle.board.empty_points().filter(is_permitted).collect()
}

/// Whether the side to move wins within `moves`, trying every reply.
fn plainly_wins(puzzle: &Puzzle, moves: usize) -> bool {
    let wins = |attack| plainly_wins_with(puzzle, attack, moves);
    five(puzzle, puzzle.to_move).is_some() || (moves > 1 && permitted(puzzle).into_iter().any(wins))
}

fn plainly_wins_with(puzzle: &Puzzle, attack: Point, moves: usize) -> bool {
    let next = puzzle.after(attack);
    let is_due = match puzzle.mode {
        _ if five(&next, puzzle.to_move).is_some() => true,
        Mode::Vcf => false,
        Mode::Vct => {
            plainly_wins(&Puzzle { to_move: puzzle.to_move, mode: Mode::Vcf, ..next.clone() }, 99)
        }
        Mode::Any => true,
    };
    is_due && five(&next, next.to_move).is_none() && {
        let replies = permitted(&next);
        !replies.is_empty()
            && replies.into_iter().all(|at| plainly_wins(&next.after(at), moves - 1))
    }
}

/// Follows a plan by its four rules against every reply, with no zones to spare any.
fn plainly_works(puzzle: &Puzzle, strategy: &Strategy, plan: PlanId, block: Option<Point>) -> bool {
    let attack = block.unwrap_or(strategy[plan].attack);
    if five(puzzle, puzzle.to_move).is_some() || !permitted(puzzle).contains(&attack) {
        return five(puzzle, puzzle.to_move).is_some();
    }
    let next = puzzle.after(attack);
    let beats = |reply| {
        let replied = next.after(reply);
        let follow = |plan, block| plainly_works(&replied, strategy, plan, block);
        match (strategy[plan].answer_to(reply), strategy[plan].threat) {
            _ if five(&replied, puzzle.to_move).is_some() => true,
            (Some(answer), _) => follow(answer, None),
            (None, threat) => match five(&replied, next.to_move) {
                Some(block) => follow(plan, Some(block)),
                None => threat.is_some_and(|threat| follow(threat, None)),
            },
        }
    };
    let replies = permitted(&next);
    five(&next, next.to_move).is_none() && !replies.is_empty() && replies.into_iter().all(beats)
}

#[track_caller]
fn assert_ends_in_five(puzzle: &Puzzle, line: &[Point]) {
    let (last, earlier) = line.split_last().unwrap();
    let end = earlier.iter().fold(puzzle.clone(), |position, &at| {
        assert!(permitted(&position).contains(&at), "{at} in {line:?} of {puzzle:?}");
        position.after(at)
    });
    assert!(
        end.to_move == puzzle.to_move && referee::wins(&end.board, end.rule, end.to_move, *last)
    );
}

fn check(proof: &Proof, board: &Board) -> Result<u16, Fault> {
    let checked =
        Checker::new(board, proof.rule, proof.attacker).check(&proof.strategy, proof.plan);
    checked.map_err(|flaw| flaw.fault)
}

#[test]
fn a_win_by_fours_is_found_exactly_when_there_is_one_and_is_a_shortest() {
    let (mut solver, mut wins) = (solver(), 0);
    for puzzle in puzzles(1, Size::new(9, 8).unwrap(), 44, Mode::Vcf).take(250) {
        let Solution { finding, line, is_shortest } = solver.solve(&puzzle, &Budget::unlimited());
        if finding == Finding::Win {
            let moves = line.len().div_ceil(2);
            assert!(is_shortest && !plainly_wins(&puzzle, moves - 1), "{puzzle:?}");
            assert!(plainly_wins_with(&puzzle, line[0], moves), "{puzzle:?}");
            assert_ends_in_five(&puzzle, &line);
            wins += 1;
        } else {
            assert!(finding == Finding::None && !plainly_wins(&puzzle, 99), "{puzzle:?}");
        }
    }
    assert!((40..210).contains(&wins), "{wins}");
}

#[test]
fn every_finding_on_a_nearly_full_board_is_the_referee_s() {
    for (mode, most_empty) in [(Mode::Vct, 11), (Mode::Any, 7)] {
        let (mut solver, mut wins) = (solver(), 0);
        let crowded = puzzles(2, Size::square(6).unwrap(), 220, mode);
        for puzzle in crowded.filter(|it| it.board.empty_points().count() <= most_empty).take(150) {
            let winning = |&attack: &Point| plainly_wins_with(&puzzle, attack, 99);
            let expected: Vec<Point> = permitted(&puzzle).into_iter().filter(winning).collect();
            let finding = if expected.is_empty() { Finding::None } else { Finding::Win };
            assert_eq!(solver.solve(&puzzle, &Budget::unlimited()).finding, finding, "{puzzle:?}");
            let sifted = solver.winning_moves(&puzzle, &Budget::unlimited());
            assert_eq!(sifted, FoundMoves { found: expected, undecided: vec![] }, "{puzzle:?}");
            wins += usize::from(finding == Finding::Win);
        }
        assert!(wins >= 3, "{wins} under {mode:?}");
    }
}

#[test]
fn every_win_has_a_line_to_the_five_and_a_proof_that_checks() {
    let mut wins = 0;
    for (seed, mode, threads) in [(3, Mode::Vct, 1), (4, Mode::Any, 1), (5, Mode::Vct, 2)] {
        let mut solver = Solver::new(threads, Solver::DEFAULT_MEMORY);
        for puzzle in puzzles(seed, Size::STANDARD, 30, mode).take(120) {
            let solution = solver.solve(&puzzle, &nodes(3_000));
            if solution.finding == Finding::Win {
                assert_ends_in_five(&puzzle, &solution.line);
                let proof = solver.prove(&puzzle, &Budget::unlimited());
                assert!(proof.is_ok_and(|it| check(&it, &puzzle.board).is_ok()), "{puzzle:?}");
                wins += 1;
            }
        }
    }
    assert!(wins > 90, "{wins}");
}

#[test]
fn the_checker_s_zones_spare_only_replies_that_do_not_matter() {
    let (mut solver, mut random, mut verdicts) = (solver(), Random::new(6), [0, 0]);
    for mut puzzle in puzzles(6, Size::new(9, 7).unwrap(), 30, Mode::Vct).take(400) {
        if solver.solve(&puzzle, &nodes(2_000)).finding != Finding::Win {
            continue;
        }
        let proof = solver.prove(&puzzle, &Budget::unlimited()).unwrap();
        let has_threat = proof.strategy[proof.plan].threat.is_some();
        // Each further stone of the defender's may or may not spoil the plan.
        while has_threat && check(&proof, &puzzle.board).is_ok_and(|plies| plies <= 11) {
            let stone = random.pick(&Vec::from_iter(puzzle.board.empty_points())).unwrap();
            puzzle.board[stone] = Cell::Stone(!puzzle.to_move);
            let works = plainly_works(&puzzle, &proof.strategy, proof.plan, None);
            assert_eq!(check(&proof, &puzzle.board).is_ok(), works, "{puzzle:?}");
            verdicts[usize::from(works)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count >= 10), "{verdicts:?}");
}

/// Whether `reply` leaves the opponent no win by fours, even once it is blocked.
fn plainly_holds(puzzle: &Puzzle, reply: Point) -> bool {
    let (next, defender) = (puzzle.after(reply), puzzle.to_move);
    let is_met = |blocked: Puzzle| {
        let moves = permitted(&blocked);
        five(&blocked, defender).is_some()
            || moves.is_empty()
            || !plainly_wins(&Puzzle { to_move: !defender, ..blocked.clone() }, 99)
            || moves.into_iter().any(|reply| plainly_holds(&blocked, reply))
    };
    !plainly_wins(&next, 99)
        && (five(&next, defender).is_none()
            || permitted(&next).into_iter().map(|block| next.after(block)).all(is_met))
}

#[test]
fn a_four_that_only_delays_is_no_defence() {
    for mode in [Mode::Vcf, Mode::Vct, Mode::Any] {
        let lost = set_up(Rule::Freestyle, Color::White, mode, ["g7 h7 i7 i8 i9", "a1 a3 a5"]);
        assert_eq!(solver().defences(&lost, &Budget::unlimited()), FoundMoves::default());
    }
    // The four at i6 takes an end of one three, and leaves time to block the other.
    let saved =
        set_up(Rule::Freestyle, Color::White, Mode::Vcf, ["c12 d12 e12 i7 i8 i9 e6", "f6 g6 h6"]);
    assert!(solver().defences(&saved, &Budget::unlimited()).found.contains(&point("i6")));
}

#[test]
fn a_proof_past_the_limit_is_refused() {
    let puzzle = set_up(Rule::Freestyle, Color::Black, Mode::Vct, DOUBLE_THREE);
    let refusal = solver().prove_within(&puzzle, &Budget::unlimited(), 9).err().unwrap();
    assert_eq!(refusal.to_string(), "its tree is over the limit of 9 moves");
    assert!(solver().prove_within(&puzzle, &Budget::unlimited(), 99).is_ok());
}

#[test]
fn the_moves_that_stop_a_win_by_fours_are_the_referee_s() {
    let (mut solver, mut threats) = (solver(), 0);
    for puzzle in puzzles(7, Size::new(8, 7).unwrap(), 30, Mode::Vcf).take(40) {
        let holds = |&reply: &Point| plainly_holds(&puzzle, reply);
        let found: Vec<Point> = permitted(&puzzle).into_iter().filter(holds).collect();
        threats += usize::from(found.len() < 10);
        assert_eq!(
            solver.defences(&puzzle, &Budget::unlimited()),
            FoundMoves { found, undecided: vec![] }
        );
    }
    assert!(threats >= 5, "{threats}");
}

/// Black's h8 makes two open threes.
const DOUBLE_THREE: [&str; 2] = ["f8 g8 h6 h7", "a1 o1 o15"];

fn proof_of(puzzle: &Puzzle, attack: &str) -> Proof {
    let (mut solver, budget) = (solver(), Budget::unlimited());
    let mut builder = Builder::new(&mut solver, puzzle, &budget);
    let plan =
        builder.plan(point(attack), &mut proof::SolverGuide::new(puzzle.mode, u64::MAX)).unwrap();
    let Puzzle { board, rule, to_move: attacker, .. } = puzzle.clone();
    Proof { board, rule, attacker, strategy: builder.strategy, plan }
}

#[test]
fn a_proof_with_a_branch_removed_is_rejected() {
    let puzzle = set_up(Rule::Freestyle, Color::Black, Mode::Vct, DOUBLE_THREE);
    let mut proof = proof_of(&puzzle, "h8");
    let whole = proof.strategy[proof.plan].clone();
    assert!(check(&proof, &puzzle.board) == Ok(5) && !whole.answers.is_empty());
    let mut spoilt = vec![WinningPlan { threat: None, ..whole.clone() }];
    for index in 0..whole.answers.len() {
        spoilt.push(whole.clone());
        spoilt[index + 1].answers.remove(index);
    }
    for plan in spoilt {
        proof.plan = proof.strategy.add(plan);
        assert!(check(&proof, &puzzle.board).is_err());
    }
}

#[test]
fn a_proof_with_a_foul_is_rejected() {
    let puzzle = set_up(Rule::Standard, Color::Black, Mode::Vct, DOUBLE_THREE);
    let proof = Proof { rule: Rule::Renju, ..proof_of(&puzzle, "h8") };
    let flaw = proof.check(|point| point.to_string()).unwrap_err();
    assert_eq!(flaw.to_string(), "after h8, Black's last move is a forbidden double three");
}

#[test]
fn a_far_away_counter_four_is_played_out() {
    let puzzle = set_up(Rule::Freestyle, Color::Black, Mode::Vct, DOUBLE_THREE);
    let proof = proof_of(&puzzle, "h8");
    let with_white = |stones: &str| {
        let white = format!("{} {stones}", DOUBLE_THREE[1]);
        check(
            &proof,
            &set_up(puzzle.rule, Color::Black, Mode::Vct, [DOUBLE_THREE[0], &white]).board,
        )
    };
    assert_eq!(with_white("a15 b15 c15"), Ok(7), "one four only puts the loss off");
    assert_eq!(with_white("a15 b15 c15 d14 d13 d12"), Err(Fault::DefenderWins), "two fours");
}

#[test]
fn white_wins_where_the_block_is_forbidden() {
    let puzzle = set_up(Rule::Renju, Color::White, Mode::Vcf, ["f8 g8 h6 h7 m13", "j10 k11 l12"]);
    let line = solver().solve(&puzzle, &Budget::unlimited()).line;
    assert_eq!((line.len(), line[0], line[2]), (3, point("i9"), point("h8")));
    let standard = Puzzle { rule: Rule::Standard, ..puzzle };
    assert_eq!(solver().solve(&standard, &Budget::unlimited()).finding, Finding::None);
}

#[test]
fn any_move_may_win_where_fours_do_not() {
    let stones = ["g7 h8 i7 k11 l12", "a1"];
    let solve = |mode| {
        solver().solve(&set_up(Rule::Freestyle, Color::Black, mode, stones), &nodes(2_000_000))
    };
    assert_eq!(
        [Mode::Vcf, Mode::Any].map(|mode| solve(mode).finding),
        [Finding::None, Finding::Win]
    );
}

#[test]
fn a_search_keeps_to_its_nodes_and_wins_with_the_least_memory() {
    let open = set_up(Rule::Freestyle, Color::Black, Mode::Any, ["h8", "h9"]);
    let budget = nodes(5_000);
    assert_eq!(solver().solve(&open, &budget).finding, Finding::Unknown);
    assert!((5_000..5_050).contains(&budget.spent()), "{}", budget.spent());

    let won = set_up(Rule::Freestyle, Color::Black, Mode::Vct, ["g7 h8 i7 h6", "f6 j10"]);
    let mut forgetful = Solver::new(1, 1 << 10);
    assert_ends_in_five(&won, &forgetful.solve(&won, &Budget::unlimited()).line);
    assert!(forgetful.prove(&won, &Budget::unlimited()).is_ok());
}
