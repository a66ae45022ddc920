//! A small number for all that a window means, and the table that finds it.

use super::lines::{REACH, Window};
use super::pattern::{Classifier, Pattern};
use super::threat::Tally;
use super::tuple;
use crate::game::{Cell, Color, Rule};
use std::fmt::Debug;
use std::sync::OnceLock;

/// Stands for all windows with the same layout and the same pattern for each colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shape(u16);

impl Shape {
    /// A table this long needs no bounds check, though a rule uses only its start.
    pub const LIMIT: usize = 1 << u16::BITS;

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// How far a layout sees each way: as far as the tuples through the centre.
const LAYOUT_REACH: i32 = 4;
const LAYOUT_SIDES: usize = side_count(LAYOUT_REACH);
/// The number of layouts. A layout is a window's inner nine cells, up to mirroring.
pub const LAYOUTS: usize = LAYOUT_SIDES * (LAYOUT_SIDES + 1) / 2;

#[derive(Clone, Copy, Debug)]
pub struct ShapeInfo {
    /// Below [`LAYOUTS`], and the same under every rule. Weight files depend on the numbering.
    pub layout: u16,
    /// The layout with the colours exchanged.
    pub swapped_layout: u16,
    pub has_stones: bool,
    pub patterns: [Pattern; 2],
    /// The line's share of the tuple score, for each colour to move.
    pub tuple_scores: [i32; 2],
}

/// Room for every window. A power of two, so that a mask stands in for the bounds check.
const WINDOWS: usize = side_count(REACH).pow(2).next_power_of_two();

/// The part of a [`ShapeTable`] that a move reads for each neighbour, held in registers.
#[derive(Clone, Copy)]
pub struct ShapeFinder<'a> {
    sides: &'a [[u32; Window::SIDES]; 2],
    shapes: &'a [Shape; WINDOWS],
}

impl ShapeFinder<'_> {
    #[inline(always)]
    pub fn shape(self, window: Window) -> Shape {
        let (before, after) = window.sides();
        self.shapes[(self.sides[0][before] + self.sides[1][after]) as usize % WINDOWS]
    }
}

/// One rule's shapes.
pub struct ShapeTable {
    /// How far along a line a stone can change a shape.
    pub reach: i32,
    /// A window's index in `shapes` is the sum of one entry for each side.
    sides: [[u32; Window::SIDES]; 2],
    shapes: Box<[Shape; WINDOWS]>,
    infos: Vec<ShapeInfo>,
    /// Those of `infos` again, packed closely for the cache.
    patterns: Vec<[Pattern; 2]>,
    /// Forcing shapes are numbered after this one, so a move can spot them without a look-up.
    last_quiet: u16,
    /// The tally of all quiet shapes, then that of each forcing one.
    tallies: Box<[Tally; Shape::LIMIT]>,
}

impl ShapeTable {
    /// The table for `rule`, built on first use in a few milliseconds.
    pub fn of(rule: Rule) -> &'static Self {
        static TABLES: [OnceLock<ShapeTable>; Rule::ALL.len()] = [const { OnceLock::new() }; _];
        TABLES[rule as usize].get_or_init(|| Self::build(rule))
    }

    #[inline(always)]
    pub fn finder(&self) -> ShapeFinder<'_> {
        ShapeFinder { sides: &self.sides, shapes: &self.shapes }
    }

    #[inline(always)]
    pub fn shape(&self, window: Window) -> Shape {
        self.finder().shape(window)
    }

    #[inline(always)]
    pub fn pattern(&self, shape: Shape, color: Color) -> Pattern {
        self.patterns[shape.index()][color as usize]
    }

    #[inline(always)]
    pub fn tally(&self, shape: Shape) -> Tally {
        self.tallies[usize::from(shape.0.saturating_sub(self.last_quiet))]
    }

    /// A bit for each place where either list has a shape that makes an open three or more.
    #[inline(always)]
    pub fn either_forcing(&self, one: &[Shape; 64], other: &[Shape; 64]) -> u64 {
        /// Multiplying by this gathers the low bits of eight bytes in the top one.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let mut flags = [0; 64];
        for at in 0..64 {
            flags[at] = u8::from(one[at].0.max(other[at].0) > self.last_quiet);
        }
        // Kept in memory, so that the loop above is vectorised on its own.
        let bytes = std::hint::black_box(&flags)
            .as_chunks()
            .0
            .iter()
            .map(|&eight| u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56);
        bytes.rev().fold(0, |bits, byte| bits << 8 | byte)
    }

    /// Indexed by [`Shape::index`].
    pub fn infos(&self) -> &[ShapeInfo] {
        &self.infos
    }

    fn build(rule: Rule) -> Self {
        let reach = if rule == Rule::Freestyle { LAYOUT_REACH } else { REACH };
        let (numbers_before, sides_before) = Side::enumerate(-1, reach);
        let (numbers_after, sides_after) = Side::enumerate(1, reach);
        let mut classifiers = Color::BOTH.map(|color| Classifier::new(rule, color));
        let mut shapes = Vec::with_capacity(sides_before.len() * sides_after.len());
        let mut infos: Vec<ShapeInfo> = Vec::new();
        let mut shapes_by_layout = vec![Vec::<Shape>::new(); LAYOUTS];
        for before in &sides_before {
            for after in &sides_after {
                let window = Window::from_sides(before.bits, after.bits);
                let patterns = classifiers.each_mut().map(|colored| colored.classify(window));
                let siblings =
                    &mut shapes_by_layout[usize::from(layout(before.inner, after.inner))];
                let known = siblings.iter().find(|shape| infos[shape.index()].patterns == patterns);
                shapes.push(known.copied().unwrap_or_else(|| {
                    let shape = Shape(infos.len().try_into().expect("shapes fit in 16 bits"));
                    infos.push(ShapeInfo::new(window, before, after, patterns));
                    siblings.push(shape);
                    shape
                }));
            }
        }
        let sides = [numbers_before.map(|number| number * sides_after.len() as u32), numbers_after];
        let last_quiet = number_quiet_shapes_first(&mut infos, &mut shapes);
        let tallies = padded(infos[last_quiet.into()..].iter().map(ShapeInfo::tally).collect());
        let patterns = infos.iter().map(|info| info.patterns).collect();
        Self { reach, sides, shapes: padded(shapes), infos, patterns, last_quiet, tallies }
    }
}

fn padded<T: Clone + Debug + Default, const LENGTH: usize>(mut list: Vec<T>) -> Box<[T; LENGTH]> {
    list.resize(LENGTH, T::default());
    list.try_into().expect("it has that length")
}

/// Renumbers the shapes, and returns the number of the last that forces nothing.
fn number_quiet_shapes_first(infos: &mut Vec<ShapeInfo>, shapes: &mut [Shape]) -> u16 {
    let (quiet, forcing): (Vec<usize>, Vec<usize>) =
        (0..infos.len()).partition(|&old| infos[old].tally() == Tally::default());
    let mut renumbered = vec![Shape::default(); infos.len()];
    let renumber = |(&old, new): (&usize, u16)| {
        renumbered[old] = Shape(new);
        infos[old]
    };
    *infos = quiet.iter().chain(&forcing).zip(0..).map(renumber).collect();
    shapes.iter_mut().for_each(|shape| *shape = renumbered[shape.index()]);
    quiet.len() as u16 - 1
}

impl ShapeInfo {
    fn tally(&self) -> Tally {
        Tally::of_line(self.patterns)
    }

    fn new(window: Window, before: &Side, after: &Side, patterns: [Pattern; 2]) -> Self {
        Self {
            layout: layout(before.inner, after.inner),
            swapped_layout: layout(before.inner_swapped, after.inner_swapped),
            has_stones: before.has_inner_stones || after.has_inner_stones,
            patterns,
            tuple_scores: Color::BOTH.map(|mover| tuple::line_score(window, mover)),
        }
    }
}

fn layout(one_side: usize, other_side: usize) -> u16 {
    let (low, high) = (one_side.min(other_side), one_side.max(other_side));
    (high * (high + 1) / 2 + low) as u16
}

/// Each layout's two sides, as cells from the centre outwards that end at a wall.
#[cfg(feature = "tools")]
pub fn layout_sides() -> impl Iterator<Item = [Vec<Cell>; 2]> {
    let (_, examples) = Side::enumerate(1, LAYOUT_REACH);
    let side = move |number: usize| {
        Side::cells(Window::from_sides(0, examples[number].bits), 1, LAYOUT_REACH).collect()
    };
    let pairs = (0..LAYOUT_SIDES).flat_map(|high| (0..=high).map(move |low| [high, low]));
    pairs.map(move |pair| pair.map(&side))
}

/// Nothing behind a wall matters, so a side is up to `reach` cells of three kinds.
const fn side_count(reach: i32) -> usize {
    (3usize.pow(reach as u32 + 1) - 1) / 2
}

/// The cells on one side of a window's centre.
#[derive(Clone, Copy, Default)]
struct Side {
    bits: usize,
    /// The number of the side's first four cells.
    inner: usize,
    inner_swapped: usize,
    has_inner_stones: bool,
}

impl Side {
    fn cells(window: Window, sign: i32, reach: i32) -> impl Iterator<Item = Cell> {
        let outwards = (1..=reach).map(move |distance| window.get(sign * distance));
        outwards.take_while(|&cell| cell != Cell::Dead)
    }

    /// Numbers every filling of the side at `sign`, and gives an example of each number.
    fn enumerate(sign: i32, reach: i32) -> ([u32; Window::SIDES], Vec<Self>) {
        let mut examples = vec![Self::default(); side_count(reach)];
        let numbers = std::array::from_fn(|bits| {
            let window = Window::from_sides(bits, bits);
            let cells = |reach| Self::cells(window, sign, reach);
            // Bijective base 3 gives sequences of every length distinct, dense numbers.
            let number = |reach, first: Color| {
                cells(reach).fold(0, |number, cell| match cell {
                    Cell::Stone(color) => number * 3 + 2 + usize::from(color != first),
                    _ => number * 3 + 1,
                })
            };
            examples[number(reach, Color::Black)] = Self {
                bits,
                inner: number(LAYOUT_REACH, Color::Black),
                inner_swapped: number(LAYOUT_REACH, Color::White),
                has_inner_stones: cells(LAYOUT_REACH).any(|cell| cell != Cell::Empty),
            };
            number(reach, Color::Black) as u32
        });
        (numbers, examples)
    }
}

#[cfg(all(test, feature = "tools"))]
mod tests {
    use super::*;

    #[test]
    fn the_layouts_sides_come_in_the_order_of_their_numbers() {
        let table = ShapeTable::of(Rule::Freestyle);
        let numbers = layout_sides().map(|sides| {
            let mut window = Window::from_sides(0, 0);
            for (sign, side) in [-1, 1].into_iter().zip(sides) {
                for (cell, distance) in side.into_iter().chain([Cell::Dead]).zip(1..) {
                    window = window.with(sign * distance, cell);
                }
            }
            usize::from(table.infos()[table.shape(window).index()].layout)
        });
        assert!(numbers.eq(0..LAYOUTS));
    }
}
