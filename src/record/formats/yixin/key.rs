//! The image of a position under which a database files it, and that image's key.

use crate::game::{Board, Cell, Color, Point, Rule, Size, Symmetry};
use crate::record::position_key::{image, symmetries};

/// By their numbers in a key.
pub const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];
pub const MAX_SIDE: u8 = 22;
/// The rule, the width, the height, and the number of points. A file leaves that number out, and
/// with it keys sort as Rapfi sorts them.
pub const HEAD_BYTES: usize = 5;
/// Ends the stones of a player who has passed.
const PASS: [u8; 2] = [0xFF; 2];
/// Where Rapfi's transforms, in its order, come in [`Symmetry::all`].
const TRANSFORMS: [usize; 8] = [0, 6, 3, 5, 2, 1, 4, 7];

/// Black's stones, White's, and whose turn it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub stones: [Vec<Point>; 2],
    pub to_move: Color,
}

impl Default for Layout {
    fn default() -> Self {
        Self { stones: Default::default(), to_move: Color::Black }
    }
}

impl Layout {
    pub fn of(board: &Board, to_move: Color) -> Self {
        let own = |color| board.occupied().filter(move |cell| cell.1 == Cell::Stone(color));
        Self { stones: Color::BOTH.map(|color| own(color).map(|cell| cell.0).collect()), to_move }
    }

    pub fn cells(&self) -> impl Iterator<Item = (Point, Cell)> {
        let own =
            |color| self.stones[color as usize].iter().map(move |&at| (at, Cell::Stone(color)));
        own(Color::Black).chain(own(Color::White))
    }

    /// Whether play without passes leads to so many stones, with that side to move.
    pub fn is_alternating(&self) -> bool {
        self.passes() == Some([false; 2])
    }

    /// Whose stones end in a pass. A key has no room for more than one.
    fn passes(&self) -> Option<[bool; 2]> {
        let [black, white] = self.stones.each_ref().map(|stones| stones.len() as isize);
        match black - white - self.to_move as isize {
            0 => Some([false, false]),
            -1 => Some([true, false]),
            1 => Some([false, true]),
            _ => None,
        }
    }

    /// Makes `key` this layout's, unless a database has none for it.
    pub fn write_key(&self, rule: Rule, size: Size, key: &mut Vec<u8>) -> Option<()> {
        let code = RULES.iter().position(|&known| known == rule)? as u8;
        (size.width().max(size.height()) <= MAX_SIDE).then_some(())?;
        key.clear();
        key.extend([code, size.width(), size.height(), 0, 0]);
        for (stones, has_passed) in self.stones.iter().zip(self.passes()?) {
            key.extend(stones.iter().flat_map(|stone| [stone.x, stone.y]));
            key.extend_from_slice(if has_passed { &PASS } else { &[] });
        }
        let points = (key.len() - HEAD_BYTES) as u16 / 2;
        key[3..HEAD_BYTES].copy_from_slice(&points.to_be_bytes());
        Some(())
    }

    /// Takes the points of a key, as they follow its head. They may be anywhere.
    pub fn read_points(&mut self, bytes: &[u8]) {
        let pairs = bytes.as_chunks::<2>().0;
        let (black, white) = pairs.split_at(pairs.len().div_ceil(2));
        for (stones, pairs) in self.stones.iter_mut().zip([black, white]) {
            let pairs = pairs.strip_suffix(&[PASS]).unwrap_or(pairs);
            stones.clear();
            stones.extend(pairs.iter().map(|&[x, y]| Point::new(x, y)));
        }
        self.to_move = Color::to_move_after(pairs.len());
    }
}

/// One of the ways to turn a board.
#[derive(Clone, Copy, Debug)]
pub struct Turn(usize);

impl Turn {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..TRANSFORMS.len()).map(Self)
    }
}

/// Finds the canonical images on one size of board: those whose stones sort first.
pub struct Canon {
    pub size: Size,
    /// Each point's, row by row. An oblong has the point itself for those that it lacks.
    images: Vec<[Point; 8]>,
    /// The image that [`Self::settle`] found last.
    pub layout: Layout,
    rival: Layout,
}

impl Canon {
    pub fn new(size: Size) -> Self {
        let own =
            |index| Symmetry::all().nth(index).filter(|&it| symmetries(size).any(|s| s == it));
        let transforms = TRANSFORMS.map(own);
        let images = |point| transforms.map(|it| it.map_or(point, |it| image(it, size, point)));
        let (layout, rival) = Default::default();
        Self { size, images: size.points().map(images).collect(), layout, rival }
    }

    /// The point must be on the board, here and below.
    pub fn turned(&self, turn: Turn, point: Point) -> Point {
        self.images_of(point)[turn.0]
    }

    /// Undoes [`Self::turned`].
    pub fn turned_back(&self, turn: Turn, point: Point) -> Point {
        let mut images = self.images_of(point).iter().copied();
        images.find(|&own| self.turned(turn, own) == point).unwrap_or(point)
    }

    /// Leaves the canonical image of `layout` in [`Self::layout`], and returns the turn to it.
    pub fn settle(&mut self, layout: &Layout) -> Turn {
        // The first stone nearly always decides, and finding it takes no sorting.
        let mut firsts = [u16::MAX; 8];
        for &stone in &layout.stones[0] {
            for (first, image) in firsts.iter_mut().zip(self.images_of(stone)) {
                *first = u16::from_be_bytes([image.x, image.y]).min(*first);
            }
        }
        let least = firsts.into_iter().min();
        let mut best = None;
        for turn in Turn::all().filter(|turn| Some(firsts[turn.0]) == least) {
            self.turn_rival(turn, layout);
            if best.is_none() || self.rival.stones < self.layout.stones {
                std::mem::swap(&mut self.layout, &mut self.rival);
                best = Some(turn);
            }
        }
        best.unwrap_or(Turn(0))
    }

    /// Where the board text of a point is filed, in the position that was settled last by `turn`.
    pub fn text_point(&self, turn: Turn, point: Point) -> Point {
        let keeps = |turn: &Turn| {
            self.layout.stones.iter().all(|stones| {
                stones.iter().all(|&at| stones.binary_search(&self.turned(*turn, at)).is_ok())
            })
        };
        // Each image is of the best so far, as in Rapfi, which may miss the least of them all.
        Turn::all().skip(1).filter(keeps).fold(self.turned(turn, point), |best, turn| {
            std::cmp::min_by_key(best, self.turned(turn, best), |at| (at.y, at.x))
        })
    }

    /// A point whose text is filed at `filed`.
    pub fn point_of_text(&self, turn: Turn, filed: Point) -> Point {
        let plain = self.turned_back(turn, filed);
        let mut images = self.images_of(plain).iter().copied();
        images.find(|&point| self.text_point(turn, point) == filed).unwrap_or(plain)
    }

    fn turn_rival(&mut self, turn: Turn, layout: &Layout) {
        let mut rival = std::mem::take(&mut self.rival.stones);
        for (turned, stones) in rival.iter_mut().zip(&layout.stones) {
            turned.clear();
            turned.extend(stones.iter().map(|&stone| self.turned(turn, stone)));
            turned.sort_unstable_by_key(|at| u16::from_be_bytes([at.x, at.y]));
        }
        self.rival = Layout { stones: rival, to_move: layout.to_move };
    }

    fn images_of(&self, point: Point) -> &[Point; 8] {
        &self.images[usize::from(point.y) * usize::from(self.size.width()) + usize::from(point.x)]
    }
}
