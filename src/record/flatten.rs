//! Trees for the formats in which Black starts on an empty board and colours alternate.

use super::tree::Visit;
use super::{Move, NodeId, Notes, Record, Setup, Step, Tree};
use crate::game::{Board, Cell, Color, Outcome, Point};

/// A tree of nothing but alternating moves. Set-up stones become moves, and a pass fills each turn
/// that is skipped.
#[derive(Default)]
pub struct FlatTree {
    pub tree: Tree,
    /// Whether a variation was cut where it takes a stone off the board, which no move can do.
    pub is_cut: bool,
    /// Whether a game has been added, whose moves the next may share.
    is_shared: bool,
    /// A library has no room for times, and a note for each move would take much memory.
    keeps_times: bool,
    /// How many comments, labels and marks the tree has.
    pub note_count: usize,
}

/// A node of the flat tree, and who moves there.
#[derive(Clone, Copy)]
struct Cursor {
    node: NodeId,
    to_move: Color,
    /// How many more stones Black has than White, until a move or a set-up says whose turn it is.
    lead: Option<isize>,
}

impl FlatTree {
    /// The main line alone. In a whole tree, a variation would continue it if it ended in a node
    /// that has no move.
    pub fn of_main_line(source: &Record) -> Self {
        let mut flat = Self { keeps_times: true, ..Self::default() };
        flat.follow(source, source.tree.main_line().map(Visit::Enter));
        flat
    }

    pub fn add(&mut self, source: &Record) {
        self.follow(source, source.tree.walk());
    }

    fn follow(&mut self, record: &Record, walk: impl Iterator<Item = Visit>) {
        let source = &record.tree;
        // One for each node on the way down. Below a cut there is no cursor.
        let mut cursors =
            vec![Some(Cursor { node: Tree::ROOT, to_move: Color::Black, lead: Some(0) })];
        for visit in walk {
            let Visit::Enter(node) = visit else {
                cursors.pop();
                continue;
            };
            let above = cursors.last().copied().flatten();
            let cursor = above.and_then(|cursor| match *source.step(node) {
                Step::Move(color, played) => Some(self.play(cursor, color, played)),
                Step::SetUp(ref setup) => self.lay(cursor, setup, record),
            });
            if let Some(cursor) = cursor {
                self.merge(cursor.node, source.notes(node));
            }
            cursors.push(cursor);
        }
        self.is_shared = true;
    }

    fn play(&mut self, cursor: Cursor, color: Color, played: Move) -> Cursor {
        let parent = self.give_turn(cursor, color).node;
        let step = Step::Move(color, played);
        let node = if self.is_shared {
            self.tree.child(parent, step)
        } else {
            self.tree.add(parent, step)
        };
        Cursor { node, to_move: !color, lead: None }
    }

    fn give_turn(&mut self, cursor: Cursor, color: Color) -> Cursor {
        if cursor.to_move == color { cursor } else { self.play(cursor, !color, Move::Pass) }
    }

    fn lay(&mut self, mut cursor: Cursor, setup: &Setup, record: &Record) -> Option<Cursor> {
        let before = cursor;
        if self.takes_off_a_stone(cursor.node, setup) {
            self.is_cut = true;
            return None;
        }
        let mut stones = Color::BOTH.map(|color| setup.stones(color));
        let gain = stones[0].len() as isize - stones[1].len() as isize;
        let lead = before.lead.filter(|_| setup.to_move.is_none()).map(|lead| lead + gain);
        let mut board = None;
        while let Some(color) = [cursor.to_move, !cursor.to_move]
            .into_iter()
            .find(|&color| !stones[color as usize].is_empty())
        {
            // A row of six is laid with its middle last, where five on the way would have won.
            let board = board.get_or_insert_with(|| self.board_at(cursor.node, record));
            let is_quiet = |&point: &Point| {
                let is_vacant = record.size.contains(point) && board[point] == Cell::Empty;
                is_vacant && Outcome::after(board, record.rule, color, point).is_none()
            };
            let own = &mut stones[color as usize];
            let point = own.remove(own.iter().position(is_quiet).unwrap_or(0));
            if record.size.contains(point) {
                board[point] = Cell::Stone(color);
            }
            cursor = self.play(cursor, color, point.into());
        }
        let counted = lead.map(|lead| if lead > 0 { Color::White } else { Color::Black });
        let to_move = setup.to_move.or(counted).unwrap_or(before.to_move);
        Some(Cursor { lead, ..self.give_turn(cursor, to_move) })
    }

    fn board_at(&self, node: NodeId, record: &Record) -> Board {
        let mut board = Board::new(record.size);
        for node in self.tree.path(node) {
            if let Step::Move(color, Move::Stone(point)) = *self.tree.step(node)
                && record.size.contains(point)
            {
                board[point] = Cell::Stone(color);
            }
        }
        board
    }

    fn takes_off_a_stone(&self, node: NodeId, setup: &Setup) -> bool {
        let is_changed = |point: Point| setup.cells.iter().any(|cell| cell.0 == point);
        let loses_stone = |node: NodeId| match *self.tree.step(node) {
            Step::Move(_, Move::Stone(point)) => is_changed(point),
            _ => false,
        };

        !setup.cells.is_empty() && self.tree.path(node).into_iter().any(loses_stone)
    }

    /// Where two games say different things about one position, both comments stay.
    fn merge(&mut self, node: NodeId, more: &Notes) {
        let is_start = |notes: &Notes| notes.details.iter().any(|own| own.0 == Notes::START);
        let count = |notes: &Notes| {
            let flags = usize::from(!notes.comment.is_empty()) + usize::from(is_start(notes));
            flags + notes.labels.len() + notes.marks.len()
        };
        let time = more.time.filter(|_| self.keeps_times);
        if count(more) == 0 && time.is_none() {
            return;
        }
        let notes = self.tree.notes_mut(node);
        self.note_count -= count(notes);
        if notes.comment != more.comment {
            notes.say(&more.comment);
        }
        notes.labels.extend_from_slice(&more.labels);
        notes.marks.extend_from_slice(&more.marks);
        if is_start(more) && !is_start(notes) {
            notes.add_detail(Notes::START, "");
        }
        notes.time = notes.time.or(time);
        self.note_count += count(notes);
    }
}
