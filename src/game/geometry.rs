//! Points and board sizes.

use anyhow::{Result, ensure};
use std::fmt;

/// One step along each of the four lines through a point.
pub const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// An intersection, counted from 0 as on the wire. It prints and parses as `h8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    pub x: u8,
    pub y: u8,
}

impl Point {
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }
}

/// A board's width and height, each from 5 to 32.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    pub(crate) const MIN_SIDE: usize = 5;
    pub(crate) const MAX_SIDE: usize = 32;
    /// The 15x15 board of most leagues.
    pub const STANDARD: Self = Self { width: 15, height: 15 };

    pub fn new(width: i64, height: i64) -> Result<Self> {
        let sides = Self::MIN_SIDE as i64..=Self::MAX_SIDE as i64;
        ensure!(
            sides.contains(&width) && sides.contains(&height),
            "unsupported board size {width}x{height}: each side must be from {} to {}",
            sides.start(),
            sides.end()
        );
        Ok(Self { width: width as u8, height: height as u8 })
    }

    pub fn square(side: i64) -> Result<Self> {
        Self::new(side, side)
    }

    pub fn width(self) -> u8 {
        self.width
    }

    pub fn height(self) -> u8 {
        self.height
    }

    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// The point that Gomocup's opening offsets count from.
    pub fn centre(self) -> Point {
        Point::new(self.width / 2, self.height / 2)
    }

    pub fn contains(self, point: Point) -> bool {
        point.x < self.width && point.y < self.height
    }

    /// The point with these coordinates, if it is on the board.
    pub fn point(self, x: i64, y: i64) -> Option<Point> {
        let point = Point::new(x.try_into().ok()?, y.try_into().ok()?);
        self.contains(point).then_some(point)
    }

    /// The point `(dx, dy)` away from `from`, if it is on the board.
    pub(crate) fn offset(self, from: Point, (dx, dy): (i32, i32)) -> Option<Point> {
        self.point(i64::from(from.x) + i64::from(dx), i64::from(from.y) + i64::from(dy))
    }

    /// Every point, row by row.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Point::new(x, y)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
