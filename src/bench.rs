//! A fixed search, for comparing speed, and for showing that two builds play alike.

use crate::engine::{Engine, Limits, Request, Stop};
use crate::game::{Game, Rule, Size, parse_moves};
use anyhow::Result;
use std::fmt::Write;
use std::time::Duration;

pub const DEFAULT_NODES: u64 = 500_000;

/// Undecided positions from the engine's own games: rule, board side, moves.
const POSITIONS: &[(Rule, i64, &str)] = &[
    (Rule::Freestyle, 15, "h10j9e10g11f11f9"),
    (Rule::Freestyle, 20, "e10g8e6d7c10b10j7e8"),
    (Rule::Standard, 15, "f10e11e9e7f11d7c4"),
    (Rule::Renju, 15, "j8j4n6l6k5j5"),
];

pub struct Report {
    pub nodes: u64,
    pub elapsed: Duration,
    /// A hash of each search's depth, nodes, score and line.
    pub signature: u64,
}

pub fn run(nodes_each: u64) -> Result<Report> {
    let (mut nodes, mut elapsed, mut trace) = (0, Duration::ZERO, String::new());
    for &(rule, side, moves) in POSITIONS {
        let game = Game::from_moves(rule, Size::square(side)?, &parse_moves(moves)?)?;
        let request = Request { analysis: true, ..Request::new(&game, Limits::nodes(nodes_each)) };
        let decision = Engine::new().think(&request, &Stop::new(), &mut |_| {})?;
        let line = &decision.lines[0];
        nodes += line.nodes;
        elapsed += line.elapsed;
        writeln!(
            trace,
            "{} {} {} {}",
            line.depth,
            line.nodes,
            line.score,
            crate::game::format_moves(&line.moves, "")
        )?;
    }
    Ok(Report { nodes, elapsed, signature: crate::checksum(trace.as_bytes()) })
}
