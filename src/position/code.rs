//! Windows as numbers, so that a stone changes its neighbours' windows by adding to them.
//!
//! Nothing behind a wall matters, so a side of a window is a run of cells of three kinds. Its number
//! has a digit of base 3 for each, the nearest lowest, and comes after those of all shorter runs.

use super::window::{REACH, decode, encode};
use crate::game::{Cell, Color};
use std::array::from_fn;

/// Room for the number of every window. A power of two, so that a mask is the bounds check.
pub const WINDOWS: usize = sides_up_to(REACH).pow(2).next_power_of_two();
/// The cells of a line that one stone can affect, padded to suit vector code. The first is at
/// offset `-REACH`.
pub const SPAN: usize = 12;
const CENTRE_SHIFT: u32 = 30;

/// The number of sides with at most `length` cells.
pub const fn sides_up_to(length: i32) -> usize {
    (3usize.pow((length + 1) as u32) - 1) / 2
}

/// The cells of each side, from the centre outwards, in the order of their numbers.
pub fn sides(reach: i32) -> impl Iterator<Item = impl Iterator<Item = Cell> + Clone> {
    let side = |length, digits: u32| (0..length).map(move |at| decode(digits / 3u32.pow(at) % 3));
    (0..=reach as u32).flat_map(move |length| (0..3u32.pow(length)).map(move |n| side(length, n)))
}

/// A square's window along one line, with the square's own cell in the top bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code(u32);

impl Code {
    pub const WALL: Self = Self(encode(Cell::Dead) << CENTRE_SHIFT);

    /// The side before the square counts first, and then the side after it.
    #[inline(always)]
    pub fn window_number(self) -> usize {
        self.0 as usize % WINDOWS
    }

    pub fn centre(self) -> Cell {
        decode(self.0 >> CENTRE_SHIFT)
    }

    #[inline(always)]
    pub fn plus(self, change: u32) -> Self {
        Self(self.0.wrapping_add(change))
    }
}

/// How many cells lie before a square and after it, up to a wall or the rule's reach.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Horizon(u8);

impl Horizon {
    const PER_SIDE: u8 = 8;
    const COUNT: usize = Self::PER_SIDE.pow(2) as usize;

    pub fn new([before, after]: [u8; 2]) -> Self {
        Self(before * Self::PER_SIDE + after)
    }

    fn lengths(self) -> [i32; 2] {
        [self.0 / Self::PER_SIDE, self.0 % Self::PER_SIDE].map(|length| REACH.min(length.into()))
    }
}

/// All that follows from a square's [`Horizon`].
pub struct Sight {
    /// The square's code while there are no stones.
    pub blank: Code,
    /// A bit for each place of the span that the square sees.
    pub seen: u16,
    /// What a stone of each colour on the square adds to the codes of the span.
    pub imprints: [[u32; SPAN]; 2],
}

/// The codes of a rule whose windows see `reach` cells each way.
pub struct Coding {
    pub reach: i32,
    /// What a Black stone at each place of a square's span adds to its code. White's adds double.
    weights: [u32; 16],
    sights: [Sight; Horizon::COUNT],
}

impl Coding {
    pub fn new(reach: i32) -> Self {
        let side_weights = [sides_up_to(reach) as u32, 1];
        let weight = |offset: i32| match offset {
            0 => 1 << CENTRE_SHIFT,
            _ => side_weights[usize::from(offset > 0)] * 3u32.pow(offset.unsigned_abs() - 1),
        };
        let sight = |index| {
            let [before, after] = Horizon(index as u8).lengths();
            let sees = |place: usize| (-before..=after).contains(&(place as i32 - REACH));
            let first = |length| sides_up_to(length - 1) as u32;
            let imprint = |color: Color, place| match sees(place) {
                true => encode(Cell::Stone(color)) * weight(REACH - place as i32),
                false => 0,
            };
            Sight {
                blank: Code(first(before) * side_weights[0] + first(after)),
                seen: (0..SPAN).filter(|&place| sees(place)).map(|place| 1 << place).sum(),
                imprints: Color::BOTH.map(|color| from_fn(|place| imprint(color, place))),
            }
        };
        Self { reach, weights: from_fn(|at| weight(at as i32 - REACH)), sights: from_fn(sight) }
    }

    #[inline(always)]
    pub fn sight(&self, horizon: Horizon) -> &Sight {
        &self.sights[usize::from(horizon.0) % Horizon::COUNT]
    }

    /// `code` with a stone on the empty `place` of its span.
    #[inline(always)]
    pub fn with(&self, code: Code, place: usize, color: Color) -> Code {
        code.plus(self.weights[place % self.weights.len()] << color as u32)
    }
}
