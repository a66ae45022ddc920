//! Telling positions apart from their mirror images and rotations.
//!
//! Some referees turn the whole board. Others go by the stones' shape, wherever its axis lies.
//! Pentad accepts whatever either allows, and offers only what both do.

use crate::game::{Board, Cell, Color, Game, Point, Size, Symmetry};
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

/// The shapes that Black's fifth moves have made so far.
pub struct Shapes {
    stones: Vec<(Point, bool)>,
    seen: HashSet<[((i32, i32), bool); 5]>,
}

impl Shapes {
    /// None unless the board has the four stones that come before a fifth move.
    pub fn after_four(board: &Board) -> Option<Self> {
        let is_black = |(point, cell)| (point, cell == Cell::Stone(Color::Black));
        let stones: Vec<_> = board.occupied().map(is_black).collect();
        (stones.len() == 4).then(|| Self { stones, seen: HashSet::new() })
    }

    /// Notes the shape that `fifth` makes, and says whether it is new.
    pub fn insert(&mut self, fifth: Point) -> bool {
        let image = |symmetry: Symmetry| {
            let mut stones: [_; 5] = std::array::from_fn(|index| {
                let (Point { x, y }, is_black) = *self.stones.get(index).unwrap_or(&(fifth, true));
                (symmetry.apply((x.into(), y.into())), is_black)
            });
            stones.sort_unstable();
            let (left, top) = stones[0].0;
            stones.map(|((x, y), is_black)| ((x - left, y - top), is_black))
        };
        let shape = Symmetry::all().map(image).min().unwrap_or_default();
        self.seen.insert(shape)
    }
}

/// The fifth moves that repeat the shape of one of those `offered`, or of another that is not
/// `barred` and lies nearer the middle of the board.
pub fn repeated_shapes(board: &Board, offered: &[Point], barred: &[Point]) -> Vec<Point> {
    let Some(mut shapes) = Shapes::after_four(board) else { return Vec::new() };
    offered.iter().for_each(|&offer| _ = shapes.insert(offer));
    let off_middle = |at: u8, side: u8| (2 * i32::from(at) + 1 - i32::from(side)).pow(2);
    let (width, height) = (board.size().width(), board.size().height());
    let mut points: Vec<Point> = board.empty_points().filter(|at| !barred.contains(at)).collect();
    points.sort_by_key(|point| off_middle(point.x, width) + off_middle(point.y, height));
    points.retain(|&point| !shapes.insert(point));
    points
}
