//! A fixed search, for comparing speed, and for showing that two builds play alike.

use crate::engine::{Engine, Limits, Request, Stop};
use crate::game::{Game, Rule, Size, parse_moves};
use crate::machine::Machine;
use anyhow::Result;
use std::fmt::Write;
use std::time::Duration;

pub const DEFAULT_NODES: u64 = 500_000;

/// Even positions from `pentad openings`: rule, board side, moves.
const POSITIONS: &[(Rule, i64, &str)] = &[
    (Rule::Freestyle, 15, "d10e6i9g11j6h11"),
    (Rule::Freestyle, 20, "t10r8s9r9r12r10r11s11"),
    (Rule::Standard, 15, "g3k4k6k2g6f5g1h2"),
    (Rule::Renju, 15, "c3a4a5b5b2e5e1a2"),
    (Rule::CaroOverline, 15, "g9e9h6c7c11g12"),
    (Rule::Caro, 15, "n12l12n13m13l15m15o13o15"),
];

pub struct Report {
    pub nodes: u64,
    pub elapsed: Duration,
    /// A hash of each search's depth, nodes, score and line.
    pub signature: u64,
}

/// With the vector code that the engine would choose.
pub fn run_fastest(nodes_each: u64) -> Result<Report> {
    run(nodes_each, Machine::fastest())
}

pub(crate) fn run(nodes_each: u64, machine: Machine) -> Result<Report> {
    let (mut nodes, mut elapsed, mut trace) = (0, Duration::ZERO, String::new());
    for &(rule, side, moves) in POSITIONS {
        let game = Game::from_moves(rule, Size::square(side)?, &parse_moves(moves)?)?;
        let request = Request { analysis: true, ..Request::new(&game, Limits::nodes(nodes_each)) };
        let mut engine = Engine::new();
        engine.settings.machine = machine;
        let decision = engine.think(&request, &Stop::new(), &mut |_| {})?;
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

#[cfg(test)]
mod tests {
    /// Any change to the search or the weights changes this. `pentad bench --nodes 20000` prints it.
    #[test]
    fn the_signature_is_the_same_on_every_platform() {
        assert_eq!(
            format!("{:016x}", super::run_fastest(20_000).unwrap().signature),
            "33d74ac5dcf36865"
        );
    }
}
