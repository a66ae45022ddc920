//! What a stone would make on one line, derived from the rule's definition of a win.

use super::window::{REACH, Window};
use crate::game::{Cell, Color, Rule};

/// What a stone on a window's centre would make, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    /// No five can ever pass through here.
    Dead,
    /// Six or more, where that is a foul.
    Overline,
    BlockedOne,
    OpenOne,
    BlockedTwo,
    OpenTwo,
    /// One stone short of a four.
    BlockedThree,
    /// One stone short of an open four.
    OpenThree,
    /// One stone short of five.
    Four,
    /// Two fours on one line, where that is a foul. Elsewhere they count as an open four.
    DoubleFour,
    /// A four that no single stone stops.
    OpenFour,
    Five,
}

impl Pattern {
    pub const COUNT: usize = Self::Five as usize + 1;

    /// The pattern that one more stone can turn into this one.
    fn one_stone_short(self) -> Self {
        match self {
            Self::Five => Self::Four,
            Self::OpenFour => Self::OpenThree,
            Self::Four => Self::BlockedThree,
            Self::OpenThree => Self::OpenTwo,
            Self::BlockedThree => Self::BlockedTwo,
            Self::OpenTwo => Self::OpenOne,
            Self::BlockedTwo => Self::BlockedOne,
            _ => Self::Dead,
        }
    }
}

/// The number of codes that [`Classifier::view`] can return.
const VIEWS: usize = 128;

/// Finds one colour's pattern in any window, remembering what it has worked out.
pub struct Classifier {
    rule: Rule,
    color: Color,
    views: [[u8; Window::SIDES]; 2],
    known: Vec<Option<Pattern>>,
}

impl Classifier {
    pub fn new(rule: Rule, color: Color) -> Self {
        let views = [
            std::array::from_fn(|side| Self::view(color, Window::from_sides(side, 0), -1)),
            std::array::from_fn(|side| Self::view(color, Window::from_sides(0, side), 1)),
        ];
        Self { rule, color, views, known: vec![None; VIEWS * VIEWS] }
    }

    #[inline]
    pub fn classify(&mut self, window: Window) -> Pattern {
        let (before, after) = window.sides();
        let key = usize::from(self.views[0][before]) * VIEWS + usize::from(self.views[1][after]);
        self.known[key].unwrap_or_else(|| {
            let pattern = self.derive(window);
            *self.known[key].insert(pattern)
        })
    }

    fn derive(&mut self, window: Window) -> Pattern {
        let (own, foe) = (Cell::Stone(self.color), Cell::Stone(!self.color));
        let has_fouls = self.rule.has_fouls(self.color);
        let [first, last] = extent(window, |cell| cell == own);
        let length = (last - first + 1) as usize;
        let blocked = |end: i32| end.abs() <= REACH && window.get(end) == foe;
        if self.rule.row_wins(self.color, length, blocked(first - 1) && blocked(last + 1)) {
            return Pattern::Five;
        }
        if length > 5 && has_fouls {
            return Pattern::Overline;
        }

        let [from, to] = extent(window, |cell| cell == own || cell == Cell::Empty);
        let mut gaps = window.gaps().filter(|gap| (from..=to).contains(gap));
        let in_a_tuple = gaps.clone().filter(|gap| gap.abs() < REACH);
        let follow_ups = in_a_tuple.map(|gap| self.classify(window.with(gap, own)));
        let pattern = follow_ups.map(Pattern::one_stone_short).max().unwrap_or(Pattern::Dead);
        if pattern != Pattern::Four
            || gaps.any(|gap| self.classify(window.with(gap, foe)) < Pattern::Four)
        {
            pattern
        } else if has_fouls && length != 4 {
            Pattern::DoubleFour
        } else {
            Pattern::OpenFour
        }
    }

    /// All that matters to `color` on one side of the centre: its stones up to the first
    /// obstacle, and whether that obstacle is a stone.
    fn view(color: Color, window: Window, sign: i32) -> u8 {
        let mut code = 1;
        for cell in (1..=REACH).map(|distance| window.get(sign * distance)) {
            match cell {
                Cell::Empty => code *= 2,
                Cell::Stone(stone) if stone == color => code = code * 2 + 1,
                Cell::Stone(_) => return code * 2 + 1,
                Cell::Dead => break,
            }
        }
        code * 2
    }
}

/// The first and last offset of the unbroken stretch of `belongs` cells around the centre.
fn extent(window: Window, belongs: impl Fn(Cell) -> bool) -> [i32; 2] {
    [-1, 1].map(|sign| {
        let stretch = (1..=REACH).take_while(|distance| belongs(window.get(sign * distance)));
        sign * stretch.count() as i32
    })
}
