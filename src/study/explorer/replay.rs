//! A record's main line on a board, without a referee: databases hold games that went on past a
//! foul, and are too large to judge move by move.

use crate::game::{Board, Cell, Color, Symmetry};
use crate::record::position_key::{Images, image, symmetries};
use crate::record::{Record, Setup, Step, Turning, Variation};

pub(super) struct Replay {
    pub board: Board,
    pub to_move: Color,
    /// Whether a move or a set-up has said whose turn it is. Until then the stones are counted.
    is_turn_known: bool,
}

impl Replay {
    pub fn new(record: &Record) -> Self {
        Self { board: Board::new(record.size), to_move: Color::Black, is_turn_known: false }
    }

    /// Takes a step whose points are on the board, and returns whether the position has changed.
    pub fn follow(&mut self, step: &Step) -> bool {
        match *step {
            Step::Move(color, played) => {
                played.point().into_iter().for_each(|at| self.board[at] = Cell::Stone(color));
                (self.to_move, self.is_turn_known) = (!color, true);
                true
            }
            Step::SetUp(ref setup) => self.set_up(setup),
        }
    }

    fn set_up(&mut self, setup: &Setup) -> bool {
        let mover = setup.to_move.or(self.is_turn_known.then_some(self.to_move));
        self.is_turn_known = mover.is_some();
        if setup.cells.is_empty() && mover.is_none_or(|mover| mover == self.to_move) {
            return false;
        }
        setup.cells.iter().for_each(|&(point, cell)| self.board[point] = cell);
        self.to_move =
            Setup { cells: self.board.occupied().collect(), to_move: mover }.first_mover();
        true
    }
}

/// Turns a record, if it must, so that its main line passes through `position`. Returns how many
/// nodes down the line that is.
pub fn turn_to(record: &mut Record, position: &Variation) -> Option<usize> {
    let (wanted, size) = (position.board(), record.size);
    let (key, stones) = (Images::of(wanted).key(position.to_move()), wanted.occupied().count());
    let mut replay = Replay::new(record);
    let depth = record.tree.main_line().position(|node| {
        replay.follow(record.tree.step(node));
        replay.board.occupied().count() == stones
            && Images::of(&replay.board).key(replay.to_move) == key
    })?;
    let fits = |&symmetry: &Symmetry| {
        replay.board.occupied().all(|(point, cell)| wanted[image(symmetry, size, point)] == cell)
    };
    turnings(symmetries(size).find(fits)?).into_iter().for_each(|turning| record.turn(turning));
    Some(depth)
}

fn turnings(symmetry: Symmetry) -> Vec<Turning> {
    let rotates = symmetry.apply((1, 0)).0 == 0;
    // A quarter turn takes the lower right corner to the lower left.
    let (x, y) = symmetry.apply((1, 1));
    let steps =
        [(rotates, Turning::Rotate), ((x < 0) != rotates, Turning::Mirror), (y < 0, Turning::Flip)];
    steps.into_iter().filter_map(|(is_taken, turning)| is_taken.then_some(turning)).collect()
}
