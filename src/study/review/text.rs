//! A review for the terminal.

use super::Review;
use super::judgement::Mistake;
use crate::engine::Score;
use crate::files::printable;
use crate::game::Color;
use crate::study::{abridged, count_moves, evaluation, percent};
use console::style;
use std::fmt;

const BAR_CELLS: usize = 20;

impl Review {
    /// Who played whom.
    pub(super) fn title(&self) -> String {
        self.sides().join(" against ")
    }

    pub(super) fn sides(&self) -> [String; 2] {
        Color::BOTH.map(|color| match self.record.player(color) {
            "" => color.to_string(),
            name => format!("{} ({color})", printable(name)),
        })
    }

    /// A move as `11. k4??`.
    pub(super) fn move_name(&self, ply: usize) -> String {
        let symbol = self.mistake_at(ply).map_or("", Mistake::symbol);
        format!("{}. {}{symbol}", ply + 1, self.played(ply))
    }

    pub(super) fn played(&self, ply: usize) -> String {
        self.game.notation().name(self.game.moves()[ply])
    }

    /// How the game ended, or how it stands where the record stops.
    pub(super) fn ending(&self) -> String {
        let moves = self.game.moves().len();
        let (length, score) = (count_moves(moves), self.scores[moves]);
        match (&self.record.verdict, self.loser) {
            (Some(verdict), _) => format!("{}, after {length}.", verdict.explained()),
            (None, Some(loser)) => {
                format!("The record stops after {length}, with a forced win for {}.", !loser)
            }
            (None, None) => {
                format!(
                    "The record stops after {length}, with Black's chance at {}.",
                    percent(score)
                )
            }
        }
    }

    pub(super) fn losing_move(&self) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.lost_the_game)
    }

    /// The mistakes and the result, without the table of all moves.
    pub fn summary(&self) -> String {
        let mut lines = Vec::new();
        for mistake in &self.mistakes {
            let name = style(self.move_name(mistake.ply)).red().bold();
            lines.push(format!("{name} {}", mistake.explanation()));
            lines.push(format!("    Better: {}", abridged(&mistake.better, self.game.notation())));
        }
        if self.mistakes.is_empty() {
            lines.push("No mistake found.".to_owned());
        }
        lines.push(format!("\n{}", self.ending()));
        lines.extend(self.losing_move().map(|mistake| {
            let (name, player) = (self.move_name(mistake.ply), mistake.player);
            style(format!("The move that lost: {name} by {player}")).bold().to_string()
        }));
        lines.join("\n")
    }

    fn row(&self, ply: usize) -> String {
        let (player, score) = (self.game.mover(ply), self.scores[ply + 1]);
        let mistake = self.mistake_at(ply);
        let played = self.played(ply) + mistake.map_or("", Mistake::symbol);
        let remark = match mistake {
            Some(mistake) => style(mistake.label()).red().to_string(),
            None if ply < self.game.opening => style("opening").dim().to_string(),
            None => String::new(),
        };
        let (number, eval, chance, bar) = (ply + 1, evaluation(score), percent(score), bar(score));
        format!("{number:>4}  {player}  {played:<6} {eval:>6}  {chance:>4} {bar}  {remark}")
    }
}

impl fmt::Display for Review {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}\n", self.title())?;
        writeln!(f, "Move                  Eval  Black's win chance")?;
        for ply in 0..self.game.moves().len() {
            writeln!(f, "{}", self.row(ply).trim_end())?;
        }
        writeln!(f, "\n{}", self.summary())
    }
}

fn bar(score: Score) -> String {
    let filled = (score.win_chance() * BAR_CELLS as f64).round() as usize;
    "█".repeat(filled) + &"·".repeat(BAR_CELLS - filled)
}
