//! Where a plan fails, and why.

use crate::game::{Color, Foul, Point};
use anyhow::{Error, anyhow};

/// A line of play in which the plan fails.
#[derive(Debug, PartialEq, Eq)]
pub struct Flaw {
    /// From the attacker's first move. `None` is a pass.
    pub line: Vec<Option<Point>>,
    pub fault: Fault,
}

/// What is wrong at the end of a flaw's line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The attacker's move is on a stone, or off the board.
    Occupied,
    Forbidden(Foul),
    DefenderWins,
    Drawn,
    Unanswered,
}

impl Flaw {
    pub(super) fn new(point: Option<Point>, fault: Fault) -> Self {
        Self { line: point.into_iter().map(Some).collect(), fault }
    }

    pub(super) fn after(mut self, played: Option<Point>) -> Self {
        self.line.insert(0, played);
        self
    }

    /// The flaw in words, with points as `name` has them.
    pub fn explain(&self, attacker: Color, name: impl Fn(Point) -> String) -> Error {
        let moves: Vec<_> = self.line.iter().map(|at| at.map_or("pass".into(), &name)).collect();
        let what = match self.fault {
            Fault::Occupied => format!("{attacker}'s last move has no empty point to stand on"),
            Fault::Forbidden(foul) => format!("{attacker}'s last move is a forbidden {foul}"),
            Fault::DefenderWins => format!("{} has five", !attacker),
            Fault::Drawn => format!("{} has no move, which is a draw", !attacker),
            Fault::Unanswered => format!("{attacker} has no answer"),
        };
        anyhow!("after {}, {what}", moves.join(" "))
    }
}
