//! Making the opening book: growing its tree, proving Black's win, and verifying that proof.

mod grow;
mod library;
mod pack;
mod prove;
#[cfg(test)]
mod tests;

pub use grow::Books;

use crate::book::proof::RULE;
use crate::book::proof::packed::SIZE;
use crate::game::{Board, Color, Point, format_moves};
use crate::solve::{Budget, Builder, Checker, Guide, Mode, Puzzle, Solver, Strategy};
use anyhow::{Context, Result, ensure};
use pack::Proved;
use prove::Prover;
use std::time::{Duration, Instant};

/// A long run saves its work this often.
pub const SAVE_EVERY: Duration = Duration::from_secs(60);
const SOLVER_MEMORY: usize = 512 << 20;

/// One of each set of White's first replies that are mirror images. The far ones come first:
/// they are easy, and their plans serve again.
pub fn first_replies() -> Vec<Point> {
    let centre = SIZE.centre();
    let is_first = |point: &Point| point.x >= centre.x && point.y >= point.x && *point != centre;
    let replies: Vec<_> = SIZE.points().filter(is_first).collect();
    replies.into_iter().rev().collect()
}

/// The positions that are proved won for Black, and their plans.
#[derive(Default)]
pub struct BlackWin {
    proved: Proved,
    strategy: Strategy,
}

impl BlackWin {
    /// Adds what a file has proved.
    pub fn read(&mut self, file: &[u8]) -> Result<()> {
        self.proved.read(file, &mut self.strategy)
    }

    pub fn entry_count(&self) -> usize {
        self.proved.entries.len()
    }

    pub fn plan_count(&self) -> usize {
        self.proved.links(&self.strategy).len()
    }

    /// Goes on to prove the position after each of `lines`, and returns the file of all that is
    /// proved. `save` is given that file from time to time, and `report` each new position.
    pub fn prove(
        self,
        lines: &[Vec<Point>],
        budget: &Budget,
        mut save: impl FnMut(Vec<u8>),
        mut report: impl FnMut(&[Point]),
    ) -> Vec<u8> {
        let empty =
            Puzzle { board: Board::new(SIZE), rule: RULE, to_move: Color::Black, mode: Mode::Vct };
        let mut solver = Solver::new(1, SOLVER_MEMORY);
        let mut builder = Builder::new(&mut solver, &empty, budget);
        builder.strategy = self.strategy;
        let to_file = |proved: &Proved, builder: &Builder| {
            proved.to_file(&builder.strategy, |plan| builder.checker().longest(plan))
        };
        let mut saved = Instant::now();
        let mut on_progress = |proved: &Proved, builder: &Builder| {
            report(&prove::moves_of(builder));
            if saved.elapsed() >= SAVE_EVERY {
                save(to_file(proved, builder));
                saved = Instant::now();
            }
        };
        let mut prover = Prover::new(self.proved, &mut on_progress);
        for line in lines.iter().take_while(|_| !budget.is_out()) {
            if let Some(plan) = after(&mut builder, line, &mut |builder| prover.win(builder)) {
                prover.proved.add(line.clone(), plan);
            }
        }
        to_file(&prover.proved, &builder)
    }

    /// Checks the entries that are `wanted`, by their index, and that no plan takes longer than
    /// it promises. Returns how many moves that played out.
    pub fn verify(
        &self,
        wanted: impl Fn(usize) -> bool,
        mut on_entry: impl FnMut(),
    ) -> Result<u64> {
        let mut checker = Checker::new(&Board::new(SIZE), RULE, Color::Black);
        for (_, (moves, plan)) in self.proved.entries.iter().enumerate().filter(|it| wanted(it.0)) {
            let stones = moves.iter().enumerate().map(|(ply, &at)| (at, Color::to_move_after(ply)));
            stones.clone().for_each(|(point, color)| checker.place(point, color));
            let checked = checker.check(&self.strategy, *plan);
            let explained =
                checked.map_err(|it| it.explain(Color::Black, |point| point.to_string()));
            explained
                .with_context(|| format!("the plan for {} fails", format_moves(moves, " ")))?;
            stones.rev().for_each(|(point, color)| checker.lift(point, color));
            on_entry();
        }
        let is_kept = |(&plan, &promised)| checker.longest(plan) <= promised;
        ensure!(self.proved.promised.iter().all(is_kept), "a plan takes longer than it promises");
        Ok(checker.moves())
    }
}

fn after<T>(builder: &mut Builder, moves: &[Point], look: &mut dyn FnMut(&mut Builder) -> T) -> T {
    match moves.split_first() {
        Some((&first, rest)) => builder.after(first, |builder| after(builder, rest, look)),
        None => look(builder),
    }
}
