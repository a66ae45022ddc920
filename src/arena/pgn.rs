//! `results.pgn`: a match's results as chess's rating programs read them.

use super::{MatchSpec, Played};
use crate::game::format_moves;
use crate::text::printable;
use std::io::{self, Write};

pub const FILE_NAME: &str = "results.pgn";

/// Ordo and BayesElo credit `White` with the first move's advantage, so Black is given that tag.
pub fn write_game(file: &mut dyn Write, spec: &MatchSpec, played: &Played) -> io::Result<()> {
    let result = match played.winner {
        None => "1/2-1/2",
        Some(winner) if winner == played.black => "1-0",
        Some(_) => "0-1",
    };
    let tags = [
        ("Event", &format!("{} {}", spec.rule, spec.size)[..]),
        ("Site", "?"),
        ("Date", "????.??.??"),
        ("Round", &played.game.to_string()),
        ("White", spec.name(played.black)),
        ("Black", spec.name(played.white)),
        ("Result", result),
        ("Termination", &played.ending.to_string()),
    ];
    for (name, value) in tags {
        let value = printable(value).replace('\\', r"\\").replace('"', r#"\""#);
        writeln!(file, r#"[{name} "{value}"]"#)?;
    }
    // The moves are no chess moves, so they go in a comment, on lines of PGN's length.
    let lines: Vec<_> = played.moves.0.chunks(16).map(|moves| format_moves(moves, " ")).collect();
    writeln!(file, "\n{{{}}} {result}\n", lines.join("\n"))
}
