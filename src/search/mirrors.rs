//! The symmetries of the root. Mirror moves share one search, and so one score.

use super::Line;
use crate::game::{Board, Point, Size, Symmetry};
use crate::position::{Square, SquareSet};

/// The turns and reflections that leave a position, and the moves excluded from it, as they are.
pub struct Mirrors {
    size: Size,
    /// The identity is first.
    symmetries: Vec<Symmetry>,
}

impl Mirrors {
    pub fn of(board: &Board, excluded: &SquareSet) -> Self {
        let size = board.size();
        let content = |point: Point| (board[point], excluded.contains(point.into()));
        let keeps = |symmetry: Symmetry, point| {
            symmetry.image(size, point).map(content) == Some(content(point))
        };
        let holds = |&symmetry: &Symmetry| size.points().all(|point| keeps(symmetry, point));
        let others = Symmetry::all().skip(1).filter(holds);
        Self { size, symmetries: Symmetry::all().take(1).chain(others).collect() }
    }

    #[cfg(test)]
    pub fn none(size: Size) -> Self {
        Self { size, symmetries: Symmetry::all().take(1).collect() }
    }

    /// Every move but the first of each set of mirror moves.
    pub fn repeats(&self) -> SquareSet {
        if self.symmetries.len() == 1 {
            return SquareSet::default();
        }
        let is_repeat =
            |&point: &Point| self.images(point).any(|image| Square::from(image) < point.into());
        self.size.points().filter(is_repeat).map(Square::from).collect()
    }

    /// The line itself, then its image for each other move that mirrors its first.
    pub fn spread(&self, line: Line) -> Vec<Line> {
        let mut lines: Vec<Line> = Vec::new();
        for &symmetry in &self.symmetries {
            let images = line.moves.iter().filter_map(|&point| symmetry.image(self.size, point));
            let moves: Vec<Point> = images.collect();
            if lines.iter().all(|other| other.moves[0] != moves[0]) {
                lines.push(Line { moves, ..line });
            }
        }
        lines
    }

    fn images(&self, point: Point) -> impl Iterator<Item = Point> {
        self.symmetries.iter().filter_map(move |&symmetry| symmetry.image(self.size, point))
    }
}
