//! The eight ways to turn and mirror a square.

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
}
