//! Questions to the engine, and its answers.

use crate::eval::Contempt;
use crate::game::{Board, Color, Game, Point, Rule};
use crate::search::{Limits, Line, Mirrors};

/// A position to move in. It needs no history, and any stone counts will do.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request {
    pub board: Board,
    pub rule: Rule,
    pub to_move: Color,
    pub limits: Limits,
    /// How many best lines to find. Above 1, the book is not consulted.
    pub lines: usize,
    /// Moves not to consider. They are ignored if they leave no move.
    pub excluded: Vec<Point>,
    /// Search even a forced move until a limit or a proof, so that its score means something,
    /// and do not consult the book.
    pub analysis: bool,
    /// The opponent is to move, and the search only prepares our answer.
    pub(crate) ponders: bool,
}

impl Request {
    /// Asks for the next move of `game`.
    pub fn new(game: &Game, limits: Limits) -> Self {
        Self::on_board(game.board().clone(), game.rule(), game.to_move(), limits)
    }

    pub fn on_board(board: Board, rule: Rule, to_move: Color, limits: Limits) -> Self {
        Self {
            board,
            rule,
            to_move,
            limits,
            lines: 1,
            excluded: Vec::new(),
            analysis: false,
            ponders: false,
        }
    }

    /// Whether it asks for a move and no more, so that the book or a handicap may give it.
    pub(super) fn is_for_play(&self) -> bool {
        self.lines <= 1 && !self.analysis
    }

    /// That of the colour which the engine plays, if it is playing at all.
    pub(super) fn contempt(&self, points: i32) -> Contempt {
        match self.ponders {
            true => Contempt::of(!self.to_move, points),
            false if self.is_for_play() => Contempt::of(self.to_move, points),
            false => Contempt::default(),
        }
    }

    /// Excludes all but one of each set of moves that are mirror images of each other.
    pub(crate) fn distinct(mut self) -> Self {
        let excluded = self.excluded.iter().map(|&point| point.into()).collect();
        self.excluded.extend(Mirrors::of(&self.board, &excluded).repeats().map(Point::from));
        self
    }
}

/// What the engine says while it thinks. The last report of rank 0 describes the move it plays.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Progress<'a> {
    /// The move comes from the book, in the classic opening of this name, or from its `proof`.
    Book(&'static str),
    Line(&'a Line),
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Decision {
    pub best: Point,
    /// The lines found, best first. Empty at level 1, and for a book move that is no proven win.
    pub lines: Vec<Line>,
}
