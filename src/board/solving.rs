//! The solver's jobs: the Solve button, its proof, and its part in a puzzle.

use super::desk::Desk;
use super::lock;
use super::thinking::Listener;
use super::view::line_view;
use crate::engine::{Limits, Score, Stop};
use crate::record::{Move, Record, Variation};
use crate::solve::{Budget, Finding, Mode, Puzzle, Solution, Solver};
use crate::study::{Continuation, count_moves};
use anyhow::{Context, Result, ensure};
use serde_json::json;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

const SOLVING_TIME: Duration = Duration::from_secs(60);
/// For judging a try, and for a hint, where the playing search has proved nothing.
const PUZZLE_TIME: Duration = Duration::from_secs(3);
/// The page hears of the progress after so many nodes.
const PROGRESS_NODES: u64 = 100_000;

pub struct Solving<'a> {
    solver: Solver,
    position: &'a Variation,
}

impl<'a> Solving<'a> {
    pub fn new(position: &'a Variation, threads: usize) -> Result<Self> {
        ensure!(!position.is_over(), "the game is over");
        Ok(Self { solver: Solver::new(threads, Solver::DEFAULT_MEMORY), position })
    }

    /// Tells the page whether the side to move wins, and how.
    pub fn solve(&mut self, page: &Listener) {
        let (told, tell) = (AtomicU64::new(0), page.tell);
        let progress = |nodes: u64| {
            if told.fetch_max(nodes / PROGRESS_NODES, Relaxed) < nodes / PROGRESS_NODES {
                tell(
                    json!({ "text": format!("Solving… {:.1} million positions", nodes as f64 / 1e6) }),
                );
            }
        };
        let budget = Budget::new(Limits::turn(SOLVING_TIME), &page.stop).reporting(&progress);
        let (puzzle, solution) = self.seek_win(&budget);
        let mover = puzzle.to_move;
        let means = if puzzle.mode == Mode::Vcf { "fours" } else { "threes and fours" };
        let text = match solution.finding {
            Finding::Win if solution.is_shortest => {
                let length = count_moves(solution.line.len().div_ceil(2));
                format!("{mover} wins by {means}, in {length} at best.")
            }
            Finding::Win => format!("{mover} wins by {means}."),
            Finding::None => format!("{mover} has no forced win by {means}."),
            Finding::Unknown => {
                format!("No answer for {mover} in {} seconds.", SOLVING_TIME.as_secs())
            }
        };
        let line = winning_line(solution).map(|line| line_view(self.position, &line));
        tell(json!({ "text": text, "line": line }));
    }

    /// Makes a document of the win's whole tree, and tells the page its id.
    pub fn prove(&mut self, desk: &Mutex<Desk>, page: &Listener) -> Result<()> {
        let budget = Budget::new(Limits::turn(SOLVING_TIME), &page.stop);
        let (puzzle, solution) = self.seek_win(&budget);
        ensure!(solution.finding == Finding::Win, "no win was found to prove");
        let proof = self.solver.prove(&puzzle, &budget);
        let mut record = Record::from(self.position);
        proof.context("the proof takes too long: try pentad solve --proof")?.write(&mut record)?;
        let id = lock(desk).begin("Proof", &record, self.position.moves().len())?;
        (page.tell)(json!({ "id": id }));
        Ok(())
    }

    pub fn hint(&mut self, stop: &Stop) -> Option<Continuation> {
        winning_line(self.seek_win(&Budget::new(Limits::turn(PUZZLE_TIME), stop)).1)
    }

    /// Whether the player who has just moved still wins by threes and fours, and the answer to
    /// play: the `favourite`, unless it loses where another holds.
    pub fn defend(&mut self, favourite: Move, stop: &Stop) -> (Finding, Move) {
        let budget = &Budget::new(Limits::turn(PUZZLE_TIME), stop);
        let (puzzle, mut answered) = (puzzle_of(self.position, Mode::Vct), self.position.clone());
        let attacker = !puzzle.to_move;
        let finding = self.solver.settle(&puzzle, attacker, budget, u64::MAX);
        let is_open = answered.play(favourite).is_ok() && !answered.is_over();
        let mut loses = || self.solver.solve(&puzzle_of(&answered, Mode::Vct), budget).finding;
        if finding == Finding::None && is_open && loses() == Finding::Win {
            let defence = self.solver.defences(&puzzle, budget).found.first().copied();
            return defence.map_or((Finding::Unknown, favourite), |point| (finding, point.into()));
        }
        (finding, favourite)
    }

    /// By fours if there is such a win, since that is the one a player wants to see.
    fn seek_win(&mut self, budget: &Budget) -> (Puzzle, Solution) {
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

fn winning_line(Solution { line, .. }: Solution) -> Option<Continuation> {
    let score = Score::win_in(line.len());
    let moves: Vec<_> = line.into_iter().map(Move::Stone).collect();
    (!moves.is_empty()).then_some(Continuation { moves, score, depth: 0 })
}
