//! Wins and fouls, written to be read beside the rule book. Nothing here is fast.

use super::{Board, Cell, Color, DIRECTIONS, Point, Rule};
use std::fmt;

type Direction = (i32, i32);

const BLACK: Cell = Cell::Stone(Color::Black);

/// Why renju forbids Black a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    Overline,
    DoubleFour,
    DoubleThree,
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Overline => "overline",
            Self::DoubleFour => "double four",
            Self::DoubleThree => "double three",
        })
    }
}

/// Whether a `color` stone on `point` makes a winning row.
pub fn wins(board: &Board, rule: Rule, color: Color, point: Point) -> bool {
    DIRECTIONS.into_iter().any(|direction| {
        let row = Row::through(board, color, point, direction);
        let blocked = |end: Option<Point>| end.is_some_and(|end| board[end] == Cell::Stone(!color));
        rule.row_wins(color, row.length, row.ends.into_iter().all(blocked))
    })
}

/// The foul that `color` would commit on the empty `point`.
pub fn foul(board: &Board, rule: Rule, color: Color, point: Point) -> Option<Foul> {
    if !rule.has_fouls(color) || wins(board, rule, color, point) {
        return None;
    }
    let board = &with_black(board, point);
    let lines = || DIRECTIONS.into_iter();
    if lines().any(|line| Row::through(board, color, point, line).length > 5) {
        Some(Foul::Overline)
    } else if lines().map(|line| count_fours(board, point, line)).sum::<usize>() >= 2 {
        Some(Foul::DoubleFour)
    } else {
        // Only a second three makes the recursive question of which are real worth asking.
        let threes = seeming_threes(board, point);
        let real = threes.clone().filter(|&line| is_real_three(board, point, line));
        (threes.count() >= 2 && real.count() >= 2).then_some(Foul::DoubleThree)
    }
}

/// Whether Black's stone on `point` makes two threes, be they real or not.
#[cfg(feature = "study")]
pub fn seems_double_three(board: &Board, point: Point) -> bool {
    seeming_threes(board, point).count() >= 2
}

/// Every point that `rule` forbids Black, row by row.
pub fn forbidden_points(board: &Board, rule: Rule) -> Vec<Point> {
    let forbidden = |&point: &Point| foul(board, rule, Color::Black, point).is_some();
    board.empty_points().filter(forbidden).collect()
}

/// Whether `color` could still make a winning row, given every move.
#[cfg(feature = "study")]
pub fn has_room_to_win(board: &Board, rule: Rule, color: Color) -> bool {
    let wins_when_filled = |start: Point, (dx, dy): Direction| {
        let is_free = |&point: &Point| [Cell::Empty, Cell::Stone(color)].contains(&board[point]);
        let point = |step| board.size().offset(start, (dx * step, dy * step)).filter(is_free);
        (0..5).map(point).collect::<Option<Vec<_>>>().is_some_and(|row| {
            let mut filled = board.clone();
            row.into_iter().for_each(|point| filled[point] = Cell::Stone(color));
            wins(&filled, rule, color, start)
        })
    };
    let mut rows = board.size().points().flat_map(|start| DIRECTIONS.map(|line| (start, line)));
    rows.any(|(start, line)| wins_when_filled(start, line))
}

/// The unbroken row that a stone on some point belongs to.
struct Row {
    length: usize,
    /// The point just past each end, unless the edge is there.
    ends: [Option<Point>; 2],
}

impl Row {
    fn through(board: &Board, color: Color, point: Point, (dx, dy): Direction) -> Self {
        let mut length = 1;
        let ends = [(dx, dy), (-dx, -dy)].map(|step| {
            let mut next = board.size().offset(point, step);
            while let Some(stone) = next.filter(|&next| board[next] == Cell::Stone(color)) {
                length += 1;
                next = board.size().offset(stone, step);
            }
            next
        });
        Self { length, ends }
    }

    fn empty_ends(self, board: &Board) -> impl Iterator<Item = Point> {
        self.ends.into_iter().flatten().filter(|&end| board[end] == Cell::Empty)
    }
}

fn with_black(board: &Board, point: Point) -> Board {
    let mut board = board.clone();
    board[point] = BLACK;
    board
}

/// How many points would complete the row through `point` to exactly five.
fn count_completions(board: &Board, point: Point, line: Direction) -> usize {
    let ends = Row::through(board, Color::Black, point, line).empty_ends(board);
    ends.filter(|&end| Row::through(board, Color::Black, end, line).length == 5).count()
}

fn is_straight_four(board: &Board, point: Point, line: Direction) -> bool {
    Row::through(board, Color::Black, point, line).length == 4
        && count_completions(board, point, line) == 2
}

/// Two fours can share a line, but a straight four counts once.
fn count_fours(board: &Board, point: Point, line: Direction) -> usize {
    if is_straight_four(board, point, line) { 1 } else { count_completions(board, point, line) }
}

/// The points that would turn the row through `point` into a straight four.
fn straightening_points(
    board: &Board,
    point: Point,
    line: Direction,
) -> impl Iterator<Item = Point> {
    let ends = Row::through(board, Color::Black, point, line).empty_ends(board);
    ends.filter(move |&end| {
        Row::through(board, Color::Black, end, line).length == 4
            && is_straight_four(&with_black(board, end), point, line)
    })
}

fn seeming_threes(board: &Board, point: Point) -> impl Iterator<Item = Direction> + Clone {
    DIRECTIONS.into_iter().filter(move |&line| straightening_points(board, point, line).count() > 0)
}

/// A three is real if a permitted move that makes no five turns it into a straight four.
fn is_real_three(board: &Board, point: Point, line: Direction) -> bool {
    straightening_points(board, point, line).any(|next| {
        !wins(board, Rule::Renju, Color::Black, next)
            && foul(board, Rule::Renju, Color::Black, next).is_none()
    })
}
