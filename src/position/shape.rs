//! A small number for all that a window means, and the table that finds it.

use super::code::{self, Code, Coding, WINDOWS, sides_up_to};
use super::pattern::{Classifier, Pattern};
use super::threat::{Tally, ThreatFinder};
use super::tuple;
use super::window::{REACH, Window};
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

    /// The four shapes from the one at `first` on, and round again. As one word, that is one step.
    #[inline(always)]
    pub(super) fn turned([a, b, c, d]: [Self; 4], first: usize) -> [Self; 4] {
        let word =
            u64::from(a.0) | u64::from(b.0) << 16 | u64::from(c.0) << 32 | u64::from(d.0) << 48;
        let word = word.rotate_right(16 * first as u32);
        [word, word >> 16, word >> 32, word >> 48].map(|part| Self(part as u16))
    }
}

/// How far a layout sees each way: as far as the tuples through the centre.
const LAYOUT_REACH: i32 = 4;
const LAYOUT_SIDES: usize = sides_up_to(LAYOUT_REACH);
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

/// The part of a [`ShapeTable`] that a move reads for each neighbour, held in a register.
#[derive(Clone, Copy)]
pub struct ShapeFinder<'a>(&'a [Shape; WINDOWS]);

impl ShapeFinder<'_> {
    #[inline(always)]
    pub fn shape(self, code: Code) -> Shape {
        self.0[code.window_number()]
    }
}

/// One rule's shapes.
pub struct ShapeTable {
    pub(super) coding: Coding,
    pub(super) threats: ThreatFinder,
    shapes: Box<[Shape; WINDOWS]>,
    infos: Vec<ShapeInfo>,
    /// Parts of `infos` again, packed closely for the cache.
    patterns: Box<[[Pattern; 2]; Shape::LIMIT]>,
    tallies: Box<[Tally; Shape::LIMIT]>,
    /// Forcing shapes are numbered after this one, so a move can spot them without a look-up.
    last_quiet: u16,
}

impl ShapeTable {
    /// The table for `rule`, built on first use in a few milliseconds.
    pub fn of(rule: Rule) -> &'static Self {
        static TABLES: [OnceLock<ShapeTable>; Rule::ALL.len()] = [const { OnceLock::new() }; _];
        TABLES[rule as usize].get_or_init(|| Self::build(rule))
    }

    #[inline(always)]
    pub fn finder(&self) -> ShapeFinder<'_> {
        ShapeFinder(&self.shapes)
    }

    #[inline(always)]
    pub fn shape(&self, code: Code) -> Shape {
        self.finder().shape(code)
    }

    #[inline(always)]
    pub fn pattern(&self, shape: Shape, color: Color) -> Pattern {
        self.patterns[shape.index()][color as usize]
    }

    #[inline(always)]
    pub fn tally(&self, shape: Shape) -> Tally {
        self.tallies[shape.index()]
    }

    /// Negative if either shape makes an open three or more.
    #[inline(always)]
    pub fn either_forcing(&self, one: Shape, other: Shape) -> i16 {
        self.last_quiet.wrapping_sub(one.0.max(other.0)) as i16
    }

    /// Indexed by [`Shape::index`].
    pub fn infos(&self) -> &[ShapeInfo] {
        &self.infos
    }

    fn build(rule: Rule) -> Self {
        let reach = if rule == Rule::Freestyle { LAYOUT_REACH } else { REACH };
        let [sides_before, sides_after] = [-1, 1]
            .map(|sign| code::sides(reach).map(|cells| Side::new(cells, sign)).collect::<Vec<_>>());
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
                    let shape =
                        Shape(i16::try_from(infos.len()).expect("shapes fit 15 bits") as u16);
                    infos.push(ShapeInfo::new(window, before, after, patterns));
                    siblings.push(shape);
                    shape
                }));
            }
        }
        let last_quiet = number_quiet_shapes_first(&mut infos, &mut shapes);
        Self {
            coding: Coding::new(reach),
            threats: ThreatFinder::new(rule),
            shapes: padded(shapes, Shape::default()),
            patterns: padded(infos.iter().map(|info| info.patterns).collect(), [Pattern::Dead; 2]),
            tallies: padded(infos.iter().map(ShapeInfo::tally).collect(), Tally::default()),
            infos,
            last_quiet,
        }
    }
}

fn padded<T: Clone + Debug, const LENGTH: usize>(mut list: Vec<T>, filler: T) -> Box<[T; LENGTH]> {
    list.resize(LENGTH, filler);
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
    let mut sides: Vec<Vec<Cell>> = code::sides(LAYOUT_REACH).map(Iterator::collect).collect();
    sides.sort_by_key(|cells| inner_number(cells.iter().copied(), Color::Black));
    let side = move |number: usize| sides[number].clone();
    let pairs = (0..LAYOUT_SIDES).flat_map(|high| (0..=high).map(move |low| [high, low]));
    pairs.map(move |pair| pair.map(&side))
}

/// The number that the layouts give to a side's first four cells. Bijective base 3 gives sequences of
/// every length distinct, dense numbers.
fn inner_number(cells: impl Iterator<Item = Cell>, first: Color) -> usize {
    cells.take(LAYOUT_REACH as usize).fold(0, |number, cell| match cell {
        Cell::Stone(color) => number * 3 + 2 + usize::from(color != first),
        _ => number * 3 + 1,
    })
}

/// The cells on one side of a window's centre.
struct Side {
    bits: usize,
    inner: usize,
    inner_swapped: usize,
    has_inner_stones: bool,
}

impl Side {
    /// `cells` lead outwards on the side at `sign`, and walls follow them.
    fn new(cells: impl Iterator<Item = Cell> + Clone, sign: i32) -> Self {
        let outwards = cells.clone().chain(std::iter::repeat(Cell::Dead)).zip(1..=REACH);
        let fill = |window: Window, (cell, distance)| window.with(sign * distance, cell);
        let (before, after) = outwards.fold(Window::from_sides(0, 0), fill).sides();
        Self {
            bits: before | after,
            inner: inner_number(cells.clone(), Color::Black),
            inner_swapped: inner_number(cells.clone(), Color::White),
            has_inner_stones: cells.take(LAYOUT_REACH as usize).any(|cell| cell != Cell::Empty),
        }
    }
}

#[cfg(all(test, feature = "tools"))]
mod tests {
    use super::*;

    #[test]
    fn the_layouts_sides_come_in_the_order_of_their_numbers() {
        let table = ShapeTable::of(Rule::Freestyle);
        let sides: Vec<Vec<Cell>> = code::sides(LAYOUT_REACH).map(Iterator::collect).collect();
        let numbers = layout_sides().map(|pair| {
            let [before, after] =
                pair.map(|side| sides.iter().position(|one| *one == side).unwrap());
            usize::from(table.infos()[table.shapes[before * sides.len() + after].index()].layout)
        });
        assert!(numbers.eq(0..LAYOUTS));
    }
}
