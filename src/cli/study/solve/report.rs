//! The solver's answer for people.

use crate::cli::terminal::bare_diagram;
use crate::game::Point;
use crate::solve::{Finding, Mode};
use crate::study::{Answer, Question, count_moves};
use std::fmt;

/// The moves of a line that stand in one row of the terminal.
const MOVES_PER_ROW: usize = 20;

pub struct Text<'a>(pub &'a Answer);

impl Text<'_> {
    fn verdict(&self) -> String {
        let answer = self.0;
        let (attacker, moves) = (answer.puzzle.to_move, answer.solution.line.len().div_ceil(2));
        let means = match answer.puzzle.mode {
            Mode::Vcf => " by fours",
            Mode::Vct => " by threes and fours",
            Mode::Any => "",
        };
        let wins = if answer.question == Question::Defences { "threatens to win" } else { "wins" };
        match answer.solution.finding {
            Finding::Win if answer.solution.is_shortest => {
                format!("win: {attacker} {wins}{means}, in {} at best", count_moves(moves))
            }
            Finding::Win => format!("win: {attacker} {wins}{means}"),
            Finding::None => format!("none: {attacker} has no forced win{means}"),
            Finding::Unknown => {
                format!("unknown: the search ended before it could tell if {attacker} wins{means}")
            }
        }
    }

    fn write_moves(&self, f: &mut fmt::Formatter, label: &str, moves: &[Point]) -> fmt::Result {
        let names = self.0.position.notation().names(moves);
        let rows: Vec<_> = names.chunks(MOVES_PER_ROW).map(|row| row.join(" ")).collect();
        let none = if self.0.moves.undecided.is_empty() { "none" } else { "none found" };
        let text = if rows.is_empty() { none.to_owned() } else { rows.join("\n           ") };
        writeln!(f, "{label:<10} {text}")
    }

    /// A letter for each move that is listed, or else the first moves of the line.
    fn marks(&self) -> Vec<(Point, char)> {
        let answer = self.0;
        match answer.question {
            Question::Win => answer.solution.line.iter().copied().zip('1'..='9').collect(),
            _ => answer.moves.found.iter().map(|&point| (point, '*')).collect(),
        }
    }
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let answer = self.0;
        f.write_str(&bare_diagram(&answer.position, &self.marks()))?;
        let to_move = answer.position.to_move();
        writeln!(f, "\n{to_move} to move.\n\n{:<10} {}", "Result", self.verdict())?;
        if answer.solution.finding == Finding::Win {
            self.write_moves(f, "Line", &answer.solution.line)?;
            match answer.question {
                Question::Win => {}
                Question::AllWins => self.write_moves(f, "Wins", &answer.moves.found)?,
                Question::Defences => self.write_moves(f, "Defences", &answer.moves.found)?,
            }
        }
        if !answer.moves.undecided.is_empty() {
            self.write_moves(f, "Undecided", &answer.moves.undecided)?;
        }
        writeln!(
            f,
            "{:<10} {} nodes in {:.3} s",
            "Search",
            answer.nodes,
            answer.elapsed.as_secs_f64()
        )
    }
}
