//! The eight ways to turn and mirror a square.

use super::{Point, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    transpose: bool,
    mirror_x: bool,
    mirror_y: bool,
}

impl Symmetry {
    /// All eight, the identity first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..8).map(|bits| Self {
            transpose: bits & 4 != 0,
            mirror_x: bits & 1 != 0,
            mirror_y: bits & 2 != 0,
        })
    }

    /// Maps an offset from the centre.
    pub fn apply(self, (dx, dy): (i32, i32)) -> (i32, i32) {
        let (dx, dy) = if self.transpose { (dy, dx) } else { (dx, dy) };
        (if self.mirror_x { -dx } else { dx }, if self.mirror_y { -dy } else { dy })
    }

    /// Where `point` goes when a whole board is turned, if that is on the board.
    pub fn image(self, size: Size, point: Point) -> Option<Point> {
        // Offsets are doubled, since the middle of an even side lies between two points.
        let (right, bottom) = (i32::from(size.width()) - 1, i32::from(size.height()) - 1);
        let (dx, dy) =
            self.apply((2 * i32::from(point.x) - right, 2 * i32::from(point.y) - bottom));
        let half = |doubled: i32| (doubled % 2 == 0).then_some(i64::from(doubled / 2));
        size.point(half(dx + right)?, half(dy + bottom)?)
    }
}
