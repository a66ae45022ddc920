//! What the solver is asked, and the three answers that it can give.

use crate::game::{Board, Cell, Color, Point, Rule};
use crate::position::{Position, Threat};

/// The moves with which the attacker may win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Fours alone.
    Vcf,
    /// Fours, threes and other moves that threaten a win by fours.
    Vct,
    /// Any moves.
    Any,
}

impl Mode {
    pub fn name(self) -> &'static str {
        match self {
            Self::Vcf => "vcf",
            Self::Vct => "vct",
            Self::Any => "any",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Win,
    /// Proved: there is no win of the kind.
    None,
    /// The budget ran out.
    Unknown,
}

impl Finding {
    pub fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::None => "none",
            Self::Unknown => "unknown",
        }
    }
}

/// A position in which nobody has five, and the kind of win that is sought.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub board: Board,
    pub rule: Rule,
    pub to_move: Color,
    pub mode: Mode,
}

impl Puzzle {
    pub(super) fn of(position: &Position, mode: Mode) -> Self {
        Self { board: position.board(), rule: position.rule(), to_move: position.to_move(), mode }
    }

    pub(super) fn position(&self) -> Position {
        Position::new(&self.board, self.rule, self.to_move)
    }

    /// Where the side to move may stop a five, if it must.
    pub fn block(&self) -> Option<Point> {
        let mut position = self.position();
        let is_due = position.can_make(!self.to_move, Threat::Five);
        let mut blocks = is_due.then(|| position.blocks())?;
        blocks.find(|&block| !position.is_forbidden(block)).map(Point::from)
    }

    /// Row by row.
    pub(super) fn permitted_moves(&self) -> Vec<Point> {
        let mut position = self.position();
        let squares = position.empty_squares().filter(|&square| !position.is_forbidden(square));
        squares.map(Point::from).collect()
    }

    pub(super) fn after(&self, point: Point) -> Self {
        let mut next = Self { to_move: !self.to_move, ..self.clone() };
        next.board[point] = Cell::Stone(self.to_move);
        next
    }
}
