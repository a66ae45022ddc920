//! A game from its first move: colours alternate, and the referee judges each stone.

use super::{Board, Cell, Color, Foul, Point, Rule, Size, referee};
use anyhow::{Context, Result, ensure};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    Five(Color),
    /// Black's last move was forbidden, so White wins.
    Foul(Foul),
    FullBoard,
}

impl Outcome {
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::Five(color) => Some(color),
            Self::Foul(_) => Some(Color::White),
            Self::FullBoard => None,
        }
    }

    /// How the game ends, if it does, when `color` plays on the empty `point`.
    pub(crate) fn after(board: &Board, rule: Rule, color: Color, point: Point) -> Option<Self> {
        if referee::wins(board, rule, color, point) {
            Some(Self::Five(color))
        } else if let Some(foul) = referee::foul(board, rule, color, point) {
            Some(Self::Foul(foul))
        } else {
            board.empty_points().nth(1).is_none().then_some(Self::FullBoard)
        }
    }

    /// How a position that was set up has ended, if it has. Only a move can be a foul.
    #[cfg(feature = "study")]
    pub(crate) fn standing(board: &Board, rule: Rule) -> Option<Self> {
        let five = board.occupied().find_map(|(point, cell)| match cell {
            Cell::Stone(color) if referee::wins(board, rule, color, point) => Some(color),
            _ => None,
        });
        five.map(Self::Five).or(board.empty_points().next().is_none().then_some(Self::FullBoard))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rule: Rule,
    board: Board,
    moves: Vec<Point>,
    outcome: Option<Outcome>,
}

impl Game {
    pub fn new(rule: Rule, size: Size) -> Self {
        Self { rule, board: Board::new(size), moves: Vec::new(), outcome: None }
    }

    /// Plays `moves` from the empty board. An error names the move's number.
    pub fn from_moves(rule: Rule, size: Size, moves: &[Point]) -> Result<Self> {
        let mut game = Self::new(rule, size);
        for (number, &point) in (1..).zip(moves) {
            game.play(point).with_context(|| format!("move {number}"))?;
        }
        Ok(game)
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    pub fn to_move(&self) -> Color {
        Color::to_move_after(self.moves.len())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The foul that the side to move would commit on `point`.
    pub fn foul(&self, point: Point) -> Option<Foul> {
        let empty = self.size().contains(point) && self.board[point] == Cell::Empty;
        empty.then(|| referee::foul(&self.board, self.rule, self.to_move(), point))?
    }

    /// Plays a move. A forbidden move is played, and loses; an impossible one changes nothing.
    pub fn play(&mut self, point: Point) -> Result<()> {
        ensure!(self.outcome.is_none(), "{point} comes after the end of the game");
        ensure!(self.size().contains(point), "{point} is off the {} board", self.size());
        ensure!(self.board[point] == Cell::Empty, "{point} is already occupied");
        let color = self.to_move();
        self.outcome = Outcome::after(&self.board, self.rule, color, point);
        self.board[point] = Cell::Stone(color);
        self.moves.push(point);
        Ok(())
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Point> {
        let point = self.moves.pop()?;
        self.board[point] = Cell::Empty;
        self.outcome = None;
        Some(point)
    }
}
