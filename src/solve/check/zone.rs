//! Where further stones of the defender's could upset a plan that works.

use crate::game::{Point, Size};

#[derive(Clone, Copy, Default)]
pub struct Points([u32; Size::MAX_SIDE]);

impl Points {
    pub const ALL: Self = Self([u32::MAX; _]);

    pub fn insert(&mut self, point: Point) {
        self.insert_if(point, true);
    }

    pub fn insert_if(&mut self, point: Point, is_due: bool) {
        self.0[usize::from(point.y)] |= u32::from(is_due) << point.x;
    }

    pub fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(row, more)| *row |= more);
    }

    /// Those on a board of `size`, row by row.
    pub fn within(mut self, size: Size) -> impl Iterator<Item = Point> {
        let mut y = 0;
        std::iter::from_fn(move || {
            y = (y..size.height()).find(|&y| self.0[usize::from(y)] << (32 - size.width()) != 0)?;
            let row = &mut self.0[usize::from(y)];
            let x = row.trailing_zeros() as u8;
            *row &= *row - 1;
            Some(Point::new(x, y))
        })
    }
}

impl Extend<Point> for Points {
    fn extend<I: IntoIterator<Item = Point>>(&mut self, points: I) {
        points.into_iter().for_each(|point| self.insert(point));
    }
}

/// The plan still works with one or two more stones of the defender's on the board, if neither is
/// on a point that matters `alone`, and they are not both on points that matter `in_pairs`.
#[derive(Clone, Copy)]
pub struct Zone {
    /// How many more stones are in question. What matters only to more than that may be left out.
    pub stones: u8,
    pub alone: Points,
    pub in_pairs: Points,
}

impl Zone {
    pub fn new(stones: u8) -> Self {
        Self { stones, alone: Points::default(), in_pairs: Points::default() }
    }

    pub fn add(&mut self, other: &Self) {
        self.alone.add(&other.alone);
        self.in_pairs.add(&other.in_pairs);
    }

    /// An empty zone for a threat, in which the defender has had one stone for free.
    pub fn for_threat(&self) -> Self {
        Self::new((self.stones + 1).min(2))
    }

    pub fn add_threat(&mut self, threat: &Self) {
        self.alone.add(&threat.alone);
        self.alone.add(&threat.in_pairs);
    }
}
