//! The solver's jobs: the Solve button, its proof, and its part in a puzzle.

use super::job::{Found, News, Outlet, Solution};
use super::kept::types::KeptFound;
use super::line::Line;
use crate::engine::{Limits, Score, Stop};
use crate::message::message;
use crate::record::{Move, Record, Variation};
use crate::solve::{self, Budget, Finding, Mode, Puzzle, Solver};
use crate::study::document::Goal;
use crate::study::{Analyst, Continuation, count_moves};
use anyhow::{Context, Result, ensure};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

const SOLVING_TIME: Duration = Duration::from_secs(60);
/// For a puzzle's hint, where the playing search has proved nothing.
const HINT_TIME: Duration = Duration::from_secs(3);
/// For the search, and then for each side's solver, when a puzzle's task is checked. They are
/// counted in nodes, so that a puzzle always has the same task.
const CHECKING_NODES: [u64; 2] = [50_000, 2_000_000];
/// The page hears of the progress after so many nodes.
const PROGRESS_NODES: u64 = 100_000;

pub struct Solving<'a> {
    solver: Solver,
    position: &'a Variation,
}

impl<'a> Solving<'a> {
    pub fn new(position: &'a Variation, threads: usize) -> Result<Self> {
        ensure!(!position.is_over(), message!("job-game-over", "the game is over"));
        Ok(Self { solver: Solver::new(threads, Solver::DEFAULT_MEMORY), position })
    }

    /// Tells the page whether the side to move wins, and how.
    pub fn solve(&mut self, outlet: &Outlet) {
        let told = AtomicU64::new(0);
        let progress = |nodes: u64| {
            if told.fetch_max(nodes / PROGRESS_NODES, Relaxed) < nodes / PROGRESS_NODES {
                let millions = (nodes as f64 / 1e5).round() / 10.0;
                let text = message!(
                    "solve-progress",
                    "Solving… {millions:.1} million positions",
                    millions = millions
                );
                outlet.tell(News::Solution(Solution { text, line: None }));
            }
        };
        let budget = Budget::new(Limits::turn(SOLVING_TIME), outlet.stop).reporting(&progress);
        let (puzzle, solution) = self.seek_win(&budget);
        let mover = puzzle.to_move;
        let means = match puzzle.mode == Mode::Vcf {
            true => message!("solve-by-fours", "fours"),
            false => message!("solve-by-threes", "threes and fours"),
        };
        let text = match solution.finding {
            Finding::Win if solution.is_shortest => {
                let count = solution.line.len().div_ceil(2);
                let length = count_moves(count);
                message!(
                    "solve-wins-in",
                    "{color} wins by {means}, in {length} at best.",
                    color = mover,
                    means = means,
                    count = count
                )
            }
            Finding::Win => {
                message!("solve-wins", "{color} wins by {means}.", color = mover, means = means)
            }
            Finding::None => message!(
                "solve-none",
                "{color} has no forced win by {means}.",
                color = mover,
                means = means
            ),
            Finding::Unknown => {
                message!(
                    "solve-unknown",
                    "No answer for {color} in {count} seconds.",
                    color = mover,
                    count = SOLVING_TIME.as_secs()
                )
            }
        };
        let win = winning_line(solution);
        if let Some(found) = win.as_ref().and_then(|win| KeptFound::of_win(self.position, win)) {
            outlet.keep(Found::Kept(found));
        }
        let line = win.map(|line| Line::new(self.position, &line));
        outlet.tell(News::Solution(Solution { text, line }));
    }

    /// The win's whole tree.
    pub fn prove(&mut self, stop: &Stop) -> Result<Record> {
        let budget = Budget::new(Limits::turn(SOLVING_TIME), stop);
        let (puzzle, solution) = self.seek_win(&budget);
        ensure!(
            solution.finding == Finding::Win,
            message!("prove-no-win", "no win was found to prove")
        );
        let proof = self.solver.prove(&puzzle, &budget);
        let mut record = Record::from(self.position);
        proof
            .context(message!("prove-no-proof", "there is no proof to show"))?
            .write(&mut record)?;
        Ok(record)
    }

    pub fn hint(&mut self, stop: &Stop) -> Option<Continuation> {
        winning_line(self.seek_win(&Budget::new(Limits::turn(HINT_TIME), stop)).1)
    }

    /// What there is to find for the side to move.
    pub fn goal(&mut self, stop: &Stop) -> Result<Goal> {
        let [searching, solving] = CHECKING_NODES.map(Limits::nodes);
        let mut analyst = Analyst::new(1);
        analyst.stop = stop.clone();
        let score = analyst.best_lines(self.position, searching, 1, &[])?[0].score;
        let puzzle = puzzle_of(self.position, Mode::Vct);
        let mut wins = |attacker| {
            let budget = Budget::new(solving, stop);
            self.solver.settle(&puzzle, attacker, &budget, u64::MAX) == Finding::Win
        };
        Ok(if score.is_win() || (!score.is_loss() && wins(puzzle.to_move)) {
            Goal::Win
        } else if score.is_loss() || wins(!puzzle.to_move) {
            Goal::Lost
        } else {
            Goal::Unclear
        })
    }

    /// By fours if there is such a win, since that is the one a player wants to see.
    fn seek_win(&mut self, budget: &Budget) -> (Puzzle, solve::Solution) {
        let mut seek = |mode| {
            let puzzle = puzzle_of(self.position, mode);
            let solution = self.solver.solve(&puzzle, budget);
            (puzzle, solution)
        };
        let by_fours = seek(Mode::Vcf);
        if by_fours.1.finding == Finding::Win { by_fours } else { seek(Mode::Vct) }
    }
}

fn puzzle_of(position: &Variation, mode: Mode) -> Puzzle {
    Puzzle {
        board: position.board().clone(),
        rule: position.rule(),
        to_move: position.to_move(),
        mode,
    }
}

fn winning_line(solve::Solution { line, .. }: solve::Solution) -> Option<Continuation> {
    let score = Score::win_in(line.len());
    let moves: Vec<_> = line.into_iter().map(Move::Stone).collect();
    (!moves.is_empty()).then_some(Continuation::new(moves, score, 0))
}
