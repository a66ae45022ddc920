//! Telling positions apart from their mirror images and rotations.

use crate::game::{Game, Point, Size, Symmetry};
use std::collections::HashSet;

/// A position's stones in a form that its mirror images and other move orders share.
#[derive(PartialEq, Eq, Hash)]
pub struct CanonicalStones(Vec<(Option<Point>, usize)>);

impl CanonicalStones {
    pub fn of(moves: &[Point], size: Size) -> Self {
        let fits_board = |symmetry: &Symmetry| symmetry.image(size, Point::new(0, 0)).is_some();
        let image = |symmetry: Symmetry| {
            let stone = |(ply, &stone)| (symmetry.image(size, stone), ply % 2);
            let mut stones: Vec<_> = (0usize..).zip(moves).map(stone).collect();
            stones.sort_unstable();
            stones
        };
        Self(Symmetry::all().filter(fits_board).map(image).min().unwrap_or_default())
    }

    pub(super) fn after(game: &Game, point: Point) -> Self {
        Self::of(&[game.moves(), &[point]].concat(), game.size())
    }
}

/// `points` without those that lead to a mirror image of an earlier one's position.
pub fn distinct_moves(game: &Game, points: impl IntoIterator<Item = Point>) -> Vec<Point> {
    let mut seen = HashSet::new();
    points.into_iter().filter(|&point| seen.insert(CanonicalStones::after(game, point))).collect()
}
