//! Points as array indices, and sets of them as bits.

use crate::game::{Point, Size};
use crate::machine::sign_bits;
use std::cmp::Ordering;
use std::ops::{BitAndAssign, BitOrAssign, Index, IndexMut, SubAssign};

const STRIDE: usize = Size::MAX_SIDE;

/// A point's index in a 32x32 grid, whatever the board's size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square(u16);

impl Square {
    pub const COUNT: usize = STRIDE * STRIDE;
    /// The index step along each of `game::DIRECTIONS`.
    pub const STEPS: [i16; 4] = [1, STRIDE as i16, STRIDE as i16 + 1, 1 - STRIDE as i16];

    /// Keeps the low ten bits.
    pub const fn from_index(index: usize) -> Self {
        Self((index % Self::COUNT) as u16)
    }

    /// The remainder changes nothing, but shows the compiler that no bounds check is needed.
    pub const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }

    pub const fn x(self) -> usize {
        self.index() % STRIDE
    }

    pub const fn y(self) -> usize {
        self.index() / STRIDE
    }

    pub const fn shifted(self, step: i16) -> Self {
        Self(self.0.wrapping_add_signed(step))
    }

    /// Whether one tuple can hold both squares.
    pub fn shares_tuple_with(self, other: Self) -> bool {
        let (dx, dy) = (self.x().abs_diff(other.x()), self.y().abs_diff(other.y()));
        dx.max(dy) < 5 && (dx == 0 || dy == 0 || dx == dy)
    }

    /// Whether a four here can use the `latest` one's stone. The first of a line may be anywhere.
    pub fn follows(self, latest: Option<Self>) -> bool {
        latest.is_none_or(|latest| latest.shares_tuple_with(self))
    }

    /// The index in [`Self::STEPS`] of the tuple that holds this square and another.
    pub fn direction_to(self, other: Self) -> Option<usize> {
        let direction = match (self.x().cmp(&other.x()), self.y().cmp(&other.y())) {
            (Ordering::Equal, Ordering::Equal) => return None,
            (_, Ordering::Equal) => 0,
            (Ordering::Equal, _) => 1,
            (across, down) if across == down => 2,
            _ => 3,
        };
        self.shares_tuple_with(other).then_some(direction)
    }
}

impl From<Point> for Square {
    fn from(point: Point) -> Self {
        Self::from_index(usize::from(point.y) * STRIDE + usize::from(point.x))
    }
}

impl From<Square> for Point {
    fn from(square: Square) -> Self {
        Self::new(square.x() as u8, square.y() as u8)
    }
}

impl<T> Index<Square> for [T; Square::COUNT] {
    type Output = T;

    fn index(&self, square: Square) -> &T {
        &self[square.index()]
    }
}

impl<T> IndexMut<Square> for [T; Square::COUNT] {
    fn index_mut(&mut self, square: Square) -> &mut T {
        &mut self[square.index()]
    }
}

const WORDS: usize = Square::COUNT / 64;

/// A set of squares. Iterating consumes it, lowest square first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SquareSet {
    words: [u64; WORDS],
    /// Which words are not zero. Most sets are tiny, and this spares scanning them.
    used: u16,
}

impl SquareSet {
    /// Bit `x` of `rows[y]` stands for a square.
    #[inline(always)]
    pub fn from_rows(rows: &[u32; STRIDE]) -> Self {
        let join = |word: usize| u64::from(rows[2 * word]) | u64::from(rows[2 * word + 1]) << 32;
        let words: [u64; WORDS] = std::array::from_fn(join);
        Self { words, used: sign_bits(&words.map(|word| -i16::from(word != 0))) as u16 }
    }

    pub fn is_empty(&self) -> bool {
        self.used == 0
    }

    pub fn contains(&self, square: Square) -> bool {
        self.words[square.index() / 64] >> (square.index() % 64) & 1 != 0
    }

    pub fn insert(&mut self, square: Square) {
        self.words[square.index() / 64] |= 1 << (square.index() % 64);
        self.used |= 1 << (square.index() / 64);
    }

    pub fn remove(&mut self, square: Square) {
        self.words[square.index() / 64] &= !(1 << (square.index() % 64));
        self.note_use(square.index() / 64);
    }

    pub fn toggle(&mut self, square: Square) {
        self.words[square.index() / 64] ^= 1 << (square.index() % 64);
        self.note_use(square.index() / 64);
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = Square> {
        let (mut words, mut first, mut word) = (self.words(), 0, 0);
        std::iter::from_fn(move || {
            if word == 0 {
                (first, word) = words.next()?;
            }
            let square = Square::from_index(first + word.trailing_zeros() as usize);
            word &= word - 1;
            Some(square)
        })
    }

    /// Each word that is not zero, with the index of its first square.
    #[inline(always)]
    pub fn words(&self) -> impl Iterator<Item = (usize, u64)> {
        bits(self.used.into()).map(|word| (word * 64, self.words[word % WORDS]))
    }

    fn note_use(&mut self, word: usize) {
        self.used = self.used & !(1 << word) | u16::from(self.words[word] != 0) << word;
    }

    fn combine(&mut self, words: u16, other: &Self, operation: impl Fn(u64, u64) -> u64) {
        for word in bits(words.into()).map(|word| word % WORDS) {
            self.words[word] = operation(self.words[word], other.words[word]);
            self.note_use(word);
        }
    }
}

impl Iterator for SquareSet {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let word = bits(self.used.into()).next()? % WORDS;
        let square = Square::from_index(word * 64 + self.words[word].trailing_zeros() as usize);
        self.remove(square);
        Some(square)
    }
}

impl Extend<Square> for SquareSet {
    fn extend<I: IntoIterator<Item = Square>>(&mut self, squares: I) {
        squares.into_iter().for_each(|square| self.insert(square));
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::default();
        set.extend(squares);
        set
    }
}

impl BitOrAssign<&Self> for SquareSet {
    fn bitor_assign(&mut self, other: &Self) {
        self.combine(other.used, other, |ours, theirs| ours | theirs);
    }
}

impl BitAndAssign<&Self> for SquareSet {
    fn bitand_assign(&mut self, other: &Self) {
        self.combine(self.used, other, |ours, theirs| ours & theirs);
    }
}

impl SubAssign<&Self> for SquareSet {
    fn sub_assign(&mut self, other: &Self) {
        self.combine(other.used, other, |ours, theirs| ours & !theirs);
    }
}

/// The positions of the set bits, lowest first.
#[inline(always)]
pub fn bits(mut word: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        lowest
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_squares_within_four_steps_on_a_line_have_a_direction() {
        let centre = Square::from(Point::new(7, 7));
        for other in Size::STANDARD.points().map(Square::from) {
            let reaches =
                |&step: &i16| (-4..=4).any(|far| far != 0 && centre.shifted(far * step) == other);
            assert_eq!(centre.direction_to(other), Square::STEPS.iter().position(reaches));
        }
    }
}
