//! One thread of two, beside another that has claimed moves and never finishes them.

use super::*;
use crate::search::node::{Kind, Node};
use crate::search::ordering::{Candidate, Force, Plan};
use crate::search::parameters::PLY;

const DEEP: Node = Node { alpha: Score::EVEN, beta: Score(1), depth: 9 * PLY, kind: Kind::All };
const PLAN: Plan = Plan { hash_move: None, hash_move_extension: 0, without: None };

fn as_one_of_two<T>(position: Position, job: &mut Job, work: impl FnOnce(&mut Worker) -> T) -> T {
    job.threads = 2;
    let Memory { table, history, corrections, .. } = &mut Memory::new(1 << 20);
    let shared = Shared::new(job, table, corrections, &position);
    work(&mut Worker::new(&shared, position, history))
}

/// Claims half of the moves, and does the same after each, for `plies`.
fn claim_for_good(worker: &mut Worker, random: &mut Random, plies: u32) {
    for square in worker.position.empty_squares() {
        if random.below(2) == 0 {
            let candidate = Candidate {
                square,
                earlier: 1,
                gap: 0,
                force: Force::Quiet,
                defends: false,
                has_hash_move: false,
            };
            std::mem::forget(worker.claim(DEEP, candidate));
            assert!(worker.is_claimed(DEEP, candidate));
        }
        if plies > 1 {
            worker.after(square, |worker| claim_for_good(worker, random, plies - 1));
        }
    }
}

#[test]
fn a_move_that_is_put_off_is_still_searched() {
    let mut random = Random::new(31);
    compare_with_minimax(|position, job| {
        let depth = job.limits.depth.unwrap() as i32 * PLY;
        let (alpha, beta) = (-Score::INFINITE, Score::INFINITE);
        as_one_of_two(position, job, |worker| {
            claim_for_good(worker, &mut random, 2);
            worker.try_moves(Node { alpha, beta, depth, kind: Kind::Principal }, PLAN).0
        })
    });
}

#[test]
fn a_score_from_the_other_thread_settles_a_node_unless_a_move_is_left_out() {
    let (position, stop) = (position_after("h8i9"), Stop::new());
    let mut job = job_for(&position, Limits::none(), &stop);
    as_one_of_two(position, &mut job, |worker| {
        assert_eq!(worker.settled_by_another(DEEP, PLAN), None);
        worker.remember(DEEP, Score(-40), None);
        assert_eq!(worker.settled_by_another(DEEP, PLAN), Some(Score(-40)));
        let without = worker.position.empty_squares().next();
        assert_eq!(worker.settled_by_another(DEEP, Plan { without, ..PLAN }), None);
    });
}
