//! Telling positions apart from their mirror images and rotations.

use crate::game::{Game, Point, Size, Symmetry};
use std::collections::HashSet;

/// A position's stones in a form that its mirror images and other move orders share.
#[derive(PartialEq, Eq, Hash)]
pub struct CanonicalStones(Vec<((i32, i32), usize)>);

impl CanonicalStones {
    pub fn of(moves: &[Point], size: Size) -> Self {
        // Doubled coordinates put the middle of an even board on the grid too.
        let from_middle = |place: u8, side: u8| 2 * i32::from(place) + 1 - i32::from(side);
        let offset = |stone: Point| {
            (from_middle(stone.x, size.width()), from_middle(stone.y, size.height()))
        };
        let corner = offset(Point::new(0, 0));
        let fits_board = |symmetry: &Symmetry| symmetry.apply(corner).0.abs() == corner.0.abs();
        let image = |symmetry: Symmetry| {
            let stone = |(ply, &stone)| (symmetry.apply(offset(stone)), ply % 2);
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
