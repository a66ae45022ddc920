//! An exploration for people.

use crate::cli::terminal::bare_diagram;
use crate::record::Variation;
use crate::study::explorer::{Exploration, FoundGame, GameCounts, GameResult};
use crate::text::printable;
use comfy_table::{CellAlignment, Table, presets};
use std::fmt;
use std::ops::Range;

pub struct Text<'a> {
    pub found: &'a Exploration,
    pub position: &'a Variation,
    /// Those of the collections.
    pub names: &'a [String],
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { found: Exploration { chosen, tally, moves, games }, position, .. } = self;
        let points = moves.iter().zip("123456789".chars());
        let ranks: Vec<_> =
            points.filter_map(|(it, rank)| Some((it.point.point()?, rank))).collect();
        writeln!(f, "{}", bare_diagram(position, &ranks))?;
        let (plural, size) = (if *chosen == 1 { "" } else { "s" }, position.size());
        if *chosen == 0 {
            return writeln!(f, "No game is on {size} and passes the filters.");
        }
        writeln!(f, "{} of {chosen} game{plural} on {size} came to this position.", tally.games)?;
        if tally.games > 0 {
            writeln!(f, "{0} to move. Figures are for {0}.\n", position.to_move())?;
            self.write_moves(f)?;
        }
        if !games.is_empty() {
            writeln!(f)?;
            self.write_games(f)?;
            if let unlisted @ 1.. = tally.games - games.len() {
                writeln!(f, "and {unlisted} more (--list shows them)")?;
            }
        }
        Ok(())
    }
}

impl Text<'_> {
    fn write_moves(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (Exploration { tally: all, moves, .. }, notation) =
            (self.found, self.position.notation());
        let row = |rank: String, name: String, tally: &GameCounts, mirrors: String| {
            let GameCounts { games, wins, draws, losses, unknown } = *tally;
            let [games, wins, draws, losses, unknown] =
                [games, wins, draws, losses, unknown].map(|it| it.to_string());
            let score = tally.score().map_or("-".to_owned(), |it| format!("{:.0}%", 100.0 * it));
            let unknown = if all.unknown > 0 { unknown } else { String::new() };
            [rank, name, games, wins, draws, losses, unknown, score, mirrors]
        };
        let rows = (1..).zip(moves).map(|(rank, played): (usize, _)| {
            let mirrors = notation.names(&played.mirrors).join(" ");
            row(rank.to_string(), notation.name(played.point), &played.tally, mirrors)
        });
        let total = row(String::new(), "all".to_owned(), all, String::new());
        let header =
            ["", "Move", "Games", "Wins", "Draws", "Losses", "Unknown", "Score", "Also as"];
        write_table(f, header, 2..8, rows.chain([total]).collect())
    }

    fn write_games(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let row = |game: &FoundGame| {
            let result = match game.result {
                GameResult::Black => "1-0",
                GameResult::White => "0-1",
                GameResult::Draw => "draw",
                GameResult::Unknown => "?",
            };
            let next =
                game.next.map(|next| self.position.notation().name(next)).unwrap_or_default();
            let file = if self.names.len() > 1 { &self.names[game.collection] } else { "" };
            let ([black, white], date) = (&game.players, game.date.as_deref().unwrap_or_default());
            [&game.number.to_string(), black, white, result, &next, date, &game.event, file]
                .map(printable)
        };
        let header = ["Game", "Black", "White", "Result", "Next", "Date", "Event", "File"];
        write_table(f, header, 0..1, self.found.games.iter().map(row).collect())
    }
}

/// Leaves out each column that has nothing in it.
fn write_table<const N: usize>(
    f: &mut fmt::Formatter,
    header: [&str; N],
    figures: Range<usize>,
    rows: Vec<[String; N]>,
) -> fmt::Result {
    let filled: Vec<_> =
        (0..N).filter(|&column| rows.iter().any(|row| !row[column].is_empty())).collect();
    let mut table = Table::new();
    table.load_preset(presets::NOTHING).set_header(filled.iter().map(|&column| header[column]));
    table.add_rows(
        rows.iter().map(|row| filled.iter().map(|&column| &row[column]).collect::<Vec<_>>()),
    );
    for (index, column) in filled.iter().zip(table.column_iter_mut()) {
        column.set_padding((0, 2));
        if figures.contains(index) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    writeln!(f, "{}", table.trim_fmt())
}
