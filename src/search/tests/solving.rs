//! The wins that the solver hands to the search, against the referee.

use super::*;

/// Whether the table's moves alone make five within `plies`, whatever the replies are.
fn table_wins(worker: &mut Worker, sample: &Sample, plies: u32) -> bool {
    if let Some(win) = worker.position.evident_win() {
        return win.plies <= plies as usize;
    }
    let Some((_, square)) = worker.proofs().max().filter(|_| plies >= 3) else { return false };
    let defender = sample.after(square.into());
    let loses = |worker: &mut Worker, reply: Point| {
        !defender.permits(reply)
            || worker.after(reply.into(), |worker| {
                let attacker = defender.after(reply);
                // The table has no entry after a reply that leaves an evident threat standing.
                table_wins(worker, &attacker, plies - 2)
                    || attacker.wins_within(5.min(plies as usize - 2))
            })
    };
    sample.permits(square.into())
        && !defender.wins_within(1)
        && worker.after(square, |worker| defender.board.empty_points().all(|at| loses(worker, at)))
}

#[test]
fn the_table_holds_every_step_of_a_win_that_the_solver_found() {
    let (mut random, mut checked) = (Random::new(41), 0);
    while checked < 12 {
        let sample = Sample::random(&mut random, Size::square(8).unwrap(), 30);
        let (position, stop) = (sample.position(), Stop::new());
        let mut job = job_for(&position, Limits::none(), &stop);
        job.parameters.least_solver_nodes = 1;
        let Memory { table, history, corrections, solver } = &mut Memory::new(1 << 20);
        let shared = Shared::new(&job, table, corrections, &position);
        let worker = &mut Worker::new(&shared, position, history);
        if !worker.position.needs_evaluation() || worker.win_by_fours(1_000).is_some() {
            continue;
        }
        worker.nodes = 30_000;
        let Some(best) = sample.board.empty_points().find(|&at| sample.permits(at)) else {
            continue;
        };
        let best = Line::new(1, Score::EVEN, vec![best]);
        if let Some(win) = worker.consult_solver(&mut Adviser::new(solver), &best)
            && let Some(plies @ ..=9) = win.score.plies_to_five()
        {
            assert!(table_wins(worker, &sample, plies), "{sample:?}");
            checked += 1;
        }
    }
}

#[test]
fn the_solver_finds_a_win_that_the_search_alone_does_not() {
    let moves = parse_moves(concat!(
        "k14l10k10n11l14m10l11m11m9k8l9j8k9j9j11i12j14m14",
        "j6k7l7m8i8l6m5k5j4h11i9g10j13j12i14h14h12"
    ))
    .unwrap();
    let game = Game::from_moves(Rule::Renju, Size::STANDARD, &moves).unwrap();
    let [without, with] = [0, Parameters::DEFAULT.most_solver_share].map(|share| {
        let position = Position::new(game.board(), game.rule(), game.to_move());
        let adjust = |job: &mut Job| job.parameters.most_solver_share = share;
        best_line(position, Limits::nodes(40_000), adjust).unwrap()
    });
    assert!(with.score.is_win() && !without.score.is_win(), "{with:?} {without:?}");
}
