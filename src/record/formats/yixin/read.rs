//! From a table to trees, one for each rule and size.
//!
//! A table knows no moves. Each position hangs below one that has a stone less, and one that has
//! no such parent is set up at the root.

use super::entry::{Entry, NUMBER_BYTES, assessment};
use super::file::Contents;
use super::key::{Canon, HEAD_BYTES, Layout, RULES, Turn};
use super::table::Table;
use crate::game::{Board, Cell, Color, Point, Size};
use crate::message::Message;
use crate::record::draft::Draft;
use crate::record::position_key::{Images, PositionKey};
use crate::record::{Choices, NodeId, Setup, Step, Tree, Warning};
use crate::text::Place;
use anyhow::{Context, Result};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::ops::Range;

/// A node is made of two entries, and is always on an empty point, so no error needs its place.
const PLACE: Place = Place::Byte(0);

/// The largest tree comes first. Damage that cost only some entries is an error after the last.
pub fn read<'a>(bytes: &[u8], choices: &Choices) -> Box<dyn Iterator<Item = Result<Draft>> + 'a> {
    let Contents { table, garbled, damage } = match Contents::read(bytes, choices) {
        Ok(contents) => contents,
        Err(error) => return Box::new([Err(error)].into_iter()),
    };
    let mut groups = runs(&table, 0..table.count(), HEAD_BYTES - 2);
    groups.sort_by_key(|rows| Reverse(rows.len()));
    let empty = groups.is_empty().then(|| Ok(Draft::new(PLACE)));
    let doubt = damage.as_ref().map(|damage| Warning::Doubt(Message::of(damage)));
    let mut warnings: Vec<_> = garbled.map(Warning::Garbled).into_iter().chain(doubt).collect();
    let drafts = groups.into_iter().map(move |rows| {
        let mut draft = Grower::grow(&table, rows)?;
        draft.warnings.append(&mut warnings);
        Ok(draft)
    });
    Box::new(drafts.chain(empty).chain(damage.map(Err)))
}

/// Splits `rows` where the first `length` bytes of the key change.
fn runs(table: &Table, rows: Range<usize>, length: usize) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for row in rows {
        match runs.last_mut() {
            Some(run) if table.row(run.start).0[..length] == table.row(row).0[..length] => {
                run.end += 1;
            }
            _ => runs.push(row..row + 1),
        }
    }
    runs
}

/// A row below its parent. In their order, the children of a parent are together, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Link {
    parent: u32,
    worth: Reverse<i32>,
    row: u32,
}

/// The parents that are no row.
const EMPTY_BOARD: u32 = u32::MAX - 1;
const NO_PARENT: u32 = u32::MAX;

fn link(table: &Table, rows: Range<usize>, size: Size) -> Vec<Link> {
    let alone = |color, point| {
        let mut images = Images::new(size);
        images.toggle(point, Cell::Stone(color));
        images
    };
    let stones = Color::BOTH.map(|color| Vec::from_iter(size.points().map(|at| alone(color, at))));
    let stone = |color: Color, at: Point| {
        &stones[color as usize][usize::from(at.y) * usize::from(size.width()) + usize::from(at.x)]
    };
    let (mut links, mut layout) = (Vec::with_capacity(rows.len()), Layout::default());
    // Keys are in the order of their length, so the parents are those of the run before.
    let mut parents = FxHashMap::from_iter([(Images::new(size).key(Color::Black), EMPTY_BOARD)]);
    for run in runs(table, rows, HEAD_BYTES) {
        let mut own = FxHashMap::<PositionKey, u32>::default();
        own.reserve(run.len());
        for row in run {
            let ((key, entry), mut images) = (table.row(row), Images::new(size));
            layout.read_points(&key[HEAD_BYTES..]);
            for color in Color::BOTH {
                let all = layout.stones[color as usize].iter();
                all.for_each(|&point| images.toggle_all(stone(color, point)));
            }
            own.insert(images.key(layout.to_move), row as u32);
            let mover = !layout.to_move;
            let parent = layout.stones[mover as usize].iter().find_map(|&point| {
                let mut before = images.clone();
                before.toggle_all(stone(mover, point));
                parents.get(&before.key(mover)).copied()
            });
            let worth = Reverse(parent.map_or(0, |_| assessment(entry).worth_to_mover()));
            links.push(Link { parent: parent.unwrap_or(NO_PARENT), worth, row: row as u32 });
        }
        parents = own;
    }
    links.sort_unstable();
    links
}

/// Walks down the links, and turns each position so that it continues the board above it.
struct Grower<'a> {
    table: &'a Table,
    links: &'a [Link],
    /// Where each row's children start in `links`, from the first row of this tree on.
    starts: Vec<u32>,
    first_row: usize,
    canon: Canon,
    board: Board,
    layout: Layout,
    draft: Draft,
}

impl Grower<'_> {
    fn grow(table: &Table, mut rows: Range<usize>) -> Result<Draft> {
        let first = table.row(rows.start).0;
        let (rule, size) =
            (RULES[usize::from(first[0])], Size::new(first[1].into(), first[2].into())?);
        let root = (first.len() == HEAD_BYTES).then(|| rows.next()).flatten();
        let links = link(table, rows.clone(), size);
        let mut starts = vec![links.len() as u32; rows.len()];
        for (index, link) in links.iter().enumerate().rev().filter(|it| it.1.parent < EMPTY_BOARD) {
            starts[link.parent as usize - rows.start] = index as u32;
        }
        let mut draft = Draft::new(PLACE);
        (draft.rule, draft.size) = (Some(rule), Some(size));
        let (canon, board, layout) = (Canon::new(size), Board::new(size), Layout::default());
        let first_row = rows.start;
        let mut grower =
            Grower { table, links: &links, starts, first_row, canon, board, layout, draft };
        root.into_iter().for_each(|row| grower.annotate(Tree::ROOT, row));
        for link in &links[links.partition_point(|link| link.parent < EMPTY_BOARD)..] {
            match link.parent {
                EMPTY_BOARD => grower.play(Tree::ROOT, link.row)?,
                _ => grower.set_up(link.row)?,
            }
        }
        Ok(grower.draft)
    }

    fn set_up(&mut self, row: u32) -> Result<()> {
        self.layout.read_points(&self.table.row(row as usize).0[HEAD_BYTES..]);
        let cells: Vec<_> = self.layout.cells().collect();
        cells.iter().for_each(|&(point, cell)| self.board[point] = cell);
        let setup = Setup { cells: cells.clone(), to_move: Some(self.layout.to_move) };
        let node = self.draft.add(Tree::ROOT, Step::SetUp(setup.into()), PLACE)?;
        self.descend(node, row)?;
        cells.iter().for_each(|&(point, _)| self.board[point] = Cell::Empty);
        Ok(())
    }

    fn play(&mut self, parent: NodeId, row: u32) -> Result<()> {
        self.layout.read_points(&self.table.row(row as usize).0[HEAD_BYTES..]);
        let color = !self.layout.to_move;
        // Of mirror moves, players expect the one to the upper right.
        let moves = Turn::all().filter_map(|turn| self.new_stone(turn));
        let point = moves.min_by_key(|point| (point.y, Reverse(point.x)));
        let point = point.context("two positions have the same hash")?;
        let node = self.draft.add(parent, Step::Move(color, point.into()), PLACE)?;
        self.board[point] = Cell::Stone(color);
        self.descend(node, row)?;
        self.board[point] = Cell::Empty;
        Ok(())
    }

    /// The only stone that the board lacks, if `turn` lays the layout's others on the board's.
    fn new_stone(&self, turn: Turn) -> Option<Point> {
        let mut new = None;
        for color in [self.layout.to_move, !self.layout.to_move] {
            for &stone in &self.layout.stones[color as usize] {
                let point = self.canon.turned(turn, stone);
                match self.board[point] {
                    Cell::Stone(own) if own == color => {}
                    Cell::Empty if new.is_none() && color != self.layout.to_move => {
                        new = Some(point)
                    }
                    _ => return None,
                }
            }
        }
        new
    }

    /// It goes no deeper than the board has points.
    fn descend(&mut self, node: NodeId, row: u32) -> Result<()> {
        self.annotate(node, row as usize);
        let links = &self.links[self.starts[row as usize - self.first_row] as usize..];
        let mut children = links.iter().take_while(|link| link.parent == row);
        children.try_for_each(|link| self.play(node, link.row))
    }

    fn annotate(&mut self, node: NodeId, row: usize) {
        let (tree, entry) = (&mut self.draft.record.tree, self.table.row(row).1);
        tree.assess(node, assessment(entry));
        if entry.len() > NUMBER_BYTES {
            let Entry { comment, mut labels, .. } = Entry::new(entry);
            if !labels.is_empty() {
                let turn = self.canon.settle(&Layout::of(&self.board, self.layout.to_move));
                labels.iter_mut().for_each(|it| it.0 = self.canon.point_of_text(turn, it.0));
            }
            let notes = tree.notes_mut(node);
            (notes.comment, notes.labels) = (comment, labels);
        }
    }
}
