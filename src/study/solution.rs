//! The solver's answer about one position, for people and for scripts.

use super::diagram::diagram;
use super::json::with_game;
use super::lowercase;
use crate::game::{Color, Point};
use crate::record::{Move, RuleSource, Variation};
use crate::solve::{Budget, Finding, Mode, Puzzle, Sifted, Solution, Solver};
use anyhow::{Result, bail};
use serde_json::{Value, json};
use std::fmt;
use std::time::{Duration, Instant};

/// The moves of a line that stand in one row of the terminal.
const MOVES_PER_ROW: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    /// Does the side to move win?
    Win,
    /// With which first moves does it?
    AllWins,
    /// Which of its moves stop the opponent's win?
    Defences,
}

pub struct Answer {
    position: Variation,
    question: Question,
    /// The win that was sought, with the attacker to move.
    pub puzzle: Puzzle,
    pub solution: Solution,
    moves: Sifted,
    nodes: u64,
    elapsed: Duration,
}

impl Answer {
    pub fn new(
        solver: &mut Solver,
        position: Variation,
        (question, mode): (Question, Mode),
        budget: &Budget,
    ) -> Result<Self> {
        if let Some(verdict) = position.verdict() {
            let advice = |last| format!(": choose an earlier position, up to --ply {last}");
            let advice = position.moves().len().checked_sub(1).map(advice).unwrap_or_default();
            bail!("the game is over ({verdict}){advice}");
        }
        let (started, to_move) = (Instant::now(), position.to_move());
        let asked =
            Puzzle { board: position.board().clone(), rule: position.rule(), to_move, mode };
        let attacker = if question == Question::Defences { !to_move } else { to_move };
        let puzzle = Puzzle { to_move: attacker, ..asked.clone() };
        let solution = solver.solve(&puzzle, budget);
        let mut moves = match (question, solution.finding) {
            (Question::AllWins, Finding::Win) => solver.winning_moves(&asked, budget),
            (Question::Defences, Finding::Win) => solver.defences(&asked, budget),
            _ => Sifted::default(),
        };
        if let (Question::AllWins, Some(&first)) = (question, solution.line.first()) {
            moves.confirm(first);
        }
        let (nodes, elapsed) = (budget.spent(), started.elapsed());
        Ok(Self { position, question, puzzle, solution, moves, nodes, elapsed })
    }

    /// The play up to the attacker's first move.
    pub fn lead_in(&self) -> Result<Variation> {
        let mut line = self.position.clone();
        if self.question == Question::Defences {
            line.play(Move::Pass)?;
        }
        Ok(line)
    }

    pub fn to_json(&self, rule_source: RuleSource) -> Value {
        let notation = self.position.notation();
        let mut answer = json!({
            "mode": self.puzzle.mode,
            "ply": self.position.moves().len(),
            "to_move": lowercase(self.position.to_move()),
            "attacker": lowercase(self.puzzle.to_move),
            "result": self.solution.finding,
            "line": notation.names(&self.solution.line),
            "shortest": self.solution.is_shortest,
            "nodes": self.nodes,
            "time_ms": self.elapsed.as_micros() as f64 / 1000.0,
        });
        if self.question != Question::Win {
            let name = if self.question == Question::AllWins { "wins" } else { "defences" };
            answer[name] = json!(notation.names(&self.moves.found));
            answer["undecided"] = json!(notation.names(&self.moves.undecided));
        }
        with_game(answer, &self.position, rule_source)
    }

    fn verdict(&self) -> String {
        let (attacker, moves) = (self.puzzle.to_move, self.solution.line.len().div_ceil(2));
        let means = match self.puzzle.mode {
            Mode::Vcf => " by fours",
            Mode::Vct => " by threes and fours",
            Mode::Any => "",
        };
        let wins = if self.question == Question::Defences { "threatens to win" } else { "wins" };
        match self.solution.finding {
            Finding::Win if self.solution.is_shortest => {
                format!("win: {attacker} {wins}{means}, in {} at best", super::count_moves(moves))
            }
            Finding::Win => format!("win: {attacker} {wins}{means}"),
            Finding::None => format!("none: {attacker} has no forced win{means}"),
            Finding::Unknown => {
                format!("unknown: the search ended before it could tell if {attacker} wins{means}")
            }
        }
    }

    fn write_moves(&self, f: &mut fmt::Formatter, label: &str, moves: &[Point]) -> fmt::Result {
        let names = self.position.notation().names(moves);
        let rows: Vec<_> = names.chunks(MOVES_PER_ROW).map(|row| row.join(" ")).collect();
        let text = if rows.is_empty() { "none".to_owned() } else { rows.join("\n           ") };
        writeln!(f, "{label:<10} {text}")
    }

    /// A letter for each move that is listed, or else the first moves of the line.
    fn marks(&self) -> Vec<(Point, char)> {
        match self.question {
            Question::Win => self.solution.line.iter().copied().zip('1'..='9').collect(),
            _ => self.moves.found.iter().map(|&point| (point, '*')).collect(),
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rows = diagram(&self.position, &self.marks());
        rows.iter().try_for_each(|row| writeln!(f, "{}", row.trim_end()))?;
        let to_move: Color = self.position.to_move();
        writeln!(f, "\n{to_move} to move.\n\n{:<10} {}", "Result", self.verdict())?;
        if self.solution.finding == Finding::Win {
            self.write_moves(f, "Line", &self.solution.line)?;
            match self.question {
                Question::Win => {}
                Question::AllWins => self.write_moves(f, "Wins", &self.moves.found)?,
                Question::Defences => self.write_moves(f, "Defences", &self.moves.found)?,
            }
        }
        if !self.moves.undecided.is_empty() {
            self.write_moves(f, "Undecided", &self.moves.undecided)?;
        }
        writeln!(f, "{:<10} {} nodes in {:.3} s", "Search", self.nodes, self.elapsed.as_secs_f64())
    }
}
