//! The 26 classic openings and their continuations, under any symmetry, around any centre.

mod classic;
#[cfg(test)]
mod tests;

pub use classic::classic_openings;

#[cfg(any(test, feature = "tools"))]
use crate::game::Game;
use crate::game::{Board, Cell, Color, Point, Rule, Size, Symmetry, parse_moves};
use crate::random::Random;

/// The first line of `lines.tsv`, which `pentad book` writes.
#[cfg(feature = "tools")]
pub const HEADER: &str = "# pentad book 1: rule, Black's score at the end, moves";
const LINES: &str = include_str!("lines.tsv");

/// On a smaller board the edge changes the openings.
const MIN_SIDE: u8 = 15;
/// An opening is good if Black's score reaches this, a win chance of four in five.
const GOOD_OPENING_SCORE: i32 = 300;
/// For variety, so many of a rule's best openings count as good whatever they score.
const FEWEST_GOOD_OPENINGS: usize = 4;
const OPENING_STONES: usize = 3;

type Offset = (i32, i32);

pub struct BookMove {
    pub point: Point,
    /// The opening being played, or aimed for.
    pub opening: &'static str,
}

/// The main line of one opening under one rule.
struct MainLine {
    opening: &'static str,
    black_score: i32,
    moves: Vec<Offset>,
}

/// The book's move, if the board is a position of one of its lines.
pub fn choose(board: &Board, rule: Rule, to_move: Color, random: &mut Random) -> Option<BookMove> {
    let (size, stones) = (board.size(), board.occupied().count());
    if size.width().min(size.height()) < MIN_SIDE || to_move != Color::to_move_after(stones) {
        return None;
    }
    let mut choices = Vec::new();
    for line in main_lines(rule).filter(|line| line.moves.len() > stones) {
        let would_choose_it = stones < OPENING_STONES;
        if would_choose_it && classic::LOST_FOR_BLACK.contains(&line.opening) {
            continue;
        }
        for symmetry in symmetries_onto(board, &line.moves[..stones]) {
            let point = size.offset(size.centre(), symmetry.apply(line.moves[stones]))?;
            choices.push((line.black_score, point, line.opening));
        }
    }
    if stones < OPENING_STONES && to_move == Color::Black {
        let best = choices.iter().map(|&(score, ..)| score).max()?;
        let least = best.min(least_good_score(rule));
        choices.retain(|&(score, ..)| score >= least);
    }
    random.pick(&choices).map(|(_, point, opening)| BookMove { point, opening })
}

fn least_good_score(rule: Rule) -> i32 {
    let mut scores: Vec<i32> = main_lines(rule).map(|line| line.black_score).collect();
    scores.sort_unstable();
    scores.into_iter().rev().take(FEWEST_GOOD_OPENINGS).fold(GOOD_OPENING_SCORE, i32::min)
}

/// The classic opening that a game's first three stones make.
#[cfg(any(test, feature = "tools"))]
pub fn opening_name(game: &Game) -> Option<&'static str> {
    let start =
        Game::from_moves(game.rule(), game.size(), game.moves().get(..OPENING_STONES)?).ok()?;
    let is_played = |stones: &[Point; 3]| {
        let moves = stones.map(|point| offset(game.size(), point));
        symmetries_onto(start.board(), &moves).next().is_some()
    };
    classic_openings(game.size())
        .into_iter()
        .find(|(_, stones)| is_played(stones))
        .map(|(name, _)| name)
}

fn main_lines(rule: Rule) -> impl Iterator<Item = MainLine> {
    let openings = classic_openings(Size::STANDARD);
    LINES.lines().filter_map(move |row| {
        let (score, moves) = row.strip_prefix(rule.name())?.strip_prefix('\t')?.split_once('\t')?;
        let moves = parse_moves(moves).ok()?;
        Some(MainLine {
            opening: openings.iter().find(|(_, stones)| moves.starts_with(stones))?.0,
            black_score: score.parse().ok()?,
            moves: moves.into_iter().map(|point| offset(Size::STANDARD, point)).collect(),
        })
    })
}

/// The symmetries that put each of `moves` on a stone of its colour.
fn symmetries_onto(board: &Board, moves: &[Offset]) -> impl Iterator<Item = Symmetry> {
    let size = board.size();
    Symmetry::all().filter(move |symmetry| {
        moves.iter().enumerate().all(|(index, &offset)| {
            let point = size.offset(size.centre(), symmetry.apply(offset));
            point.is_some_and(|point| board[point] == Cell::Stone(Color::to_move_after(index)))
        })
    })
}

fn offset(size: Size, point: Point) -> Offset {
    let centre = size.centre();
    (i32::from(point.x) - i32::from(centre.x), i32::from(point.y) - i32::from(centre.y))
}
