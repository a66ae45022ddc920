//! The opening book: a tree below each of the 26 classic openings, and the proof of Black's win.

mod classic;
pub mod proof;
#[cfg(test)]
mod tests;
pub mod tree;

pub use classic::classic_openings;

#[cfg(any(test, feature = "study"))]
use crate::game::Game;
use crate::game::{Board, Color, Point, Rule, Size, Symmetry};
use crate::random::Random;
use crate::search::{Line, Score};
use proof::packed::Packed;
use std::cmp::Reverse;
use std::sync::OnceLock;
use std::time::Duration;
use tree::{Stones, Tree};

const BUILT_IN: &str = include_str!("lines.tsv");

/// An opening is good if Black's score reaches this, a win chance of four in five.
const GOOD_OPENING_SCORE: i32 = 300;
/// For variety, so many of a rule's best openings count as good whatever they score.
const FEWEST_GOOD_OPENINGS: usize = 4;
/// For variety too, a move that scores no further below the best may be played.
const AS_GOOD: i32 = 10;
const OPENING_STONES: usize = 3;
/// Stands for the opening's name where a move comes from the proof.
const PROOF_NAME: &str = "proof";

type Offset = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BookMove {
    pub point: Point,
    /// For the side that plays it. Only a move of the proof has a proven score.
    pub score: Score,
    /// The classic opening being played, or aimed for.
    pub opening: Option<&'static str>,
    /// Whether the engine plays it. The others are there for the opponent, and for study.
    pub is_played: bool,
}

impl BookMove {
    pub fn source(&self) -> &'static str {
        self.opening.unwrap_or(PROOF_NAME)
    }

    /// A proven move is announced as a search would announce it.
    pub fn proof_line(&self, elapsed: Duration) -> Option<Line> {
        let (depth, score) = (self.score.plies_to_five()?, self.score);
        Some(Line { elapsed, ..Line::new(depth, score, vec![self.point]) })
    }
}

/// One rule's book.
pub struct Book<'a> {
    pub tree: &'a Tree,
    pub proof: Option<Packed<'a>>,
}

impl Book<'_> {
    /// Reads only what `rule` needs, and only once.
    #[cfg(any(test, feature = "study"))]
    pub fn built_in(rule: Rule) -> Self {
        Self::built_in_for(rule, &Board::new(proof::packed::SIZE))
    }

    /// Leaves out the proof where it has no move for `board`, since a browser has to fetch it.
    pub fn built_in_for(rule: Rule, board: &Board) -> Self {
        static TREES: [OnceLock<Tree>; Rule::ALL.len()] = [const { OnceLock::new() }; _];
        let read = || Tree::parse(BUILT_IN, rule).expect("the built-in book is whole");
        let proof =
            (rule == proof::RULE && proof::may_cover(board)).then(proof::built_in).flatten();
        Self { tree: TREES[rule as usize].get_or_init(read), proof }
    }

    /// The move to play, if the book has one that it trusts.
    pub fn choose(&self, board: &Board, to_move: Color, random: &mut Random) -> Option<BookMove> {
        let mut moves = self.moves(board, to_move);
        moves.retain(|choice| choice.is_played);
        random.pick(&moves)
    }

    /// The book's moves, best first, with all their mirror images.
    pub fn moves(&self, board: &Board, to_move: Color) -> Vec<BookMove> {
        let size = board.size();
        let is_large = size.width().min(size.height()) >= tree::SIZE.width();
        let stones =
            Stones::of_board(board).filter(|it| to_move == Color::to_move_after(it.count()));
        let Some(stones) = stones.filter(|_| is_large) else { return Vec::new() };
        let mut moves = match stones.count() {
            ..OPENING_STONES => self.opening_moves(size, &stones),
            _ => self.tree_moves(size, &stones),
        };
        let proved = self.proof.iter().flat_map(|proof| proof.moves(board));
        let proved =
            proved.map(|(point, score)| BookMove { point, score, opening: None, is_played: true });
        moves.extend(proved);
        // Of a point's entries, the first is kept.
        moves.sort_by_key(|choice| (choice.point, Reverse((choice.is_played, choice.score))));
        moves.dedup_by_key(|choice| choice.point);
        moves.sort_by_key(|choice| Reverse(choice.score));
        // Only the quickest win is sure to keep the promise of the last move.
        if let Some(best) = moves.first().map(|best| best.score).filter(|best| best.is_win()) {
            moves.iter_mut().for_each(|choice| choice.is_played = choice.score == best);
        }
        moves
    }

    /// Black aims for a good opening. White's one move has no part in the choice.
    fn opening_moves(&self, size: Size, stones: &Stones) -> Vec<BookMove> {
        let scored = |(name, moves): (_, [Point; 3])| {
            let node = self.tree.node(&Stones::of_moves(&moves))?;
            Some((name, moves, -node.choices.first()?.1))
        };
        let mut openings: Vec<_> =
            classic_openings(tree::SIZE).into_iter().filter_map(scored).collect();
        openings.sort_by_key(|opening| Reverse(opening.2));
        let best = openings.iter().take(FEWEST_GOOD_OPENINGS).map(|opening| opening.2);
        let least_good = best.fold(GOOD_OPENING_SCORE, i32::min);
        let (ply, mut choices) = (stones.count(), Vec::new());
        let is_black = Color::to_move_after(ply) == Color::Black;
        for (name, moves, score) in openings {
            let is_good = !classic::LOST_FOR_BLACK.contains(&name)
                && (!is_black || score >= least_good || choices.is_empty());
            for point in images(size, &moves[..ply], moves[ply], stones) {
                let is_new = choices.iter().all(|other: &BookMove| other.point != point);
                let score = Score(if is_black { score } else { -score });
                choices.extend(is_new.then_some(BookMove {
                    point,
                    score,
                    opening: Some(name),
                    is_played: is_good,
                }));
            }
        }
        choices
    }

    /// A move is played only if the book has looked beyond it: at the tree's edge, the search of
    /// a real game is the longer one. The fourth stone and a version 1 line are exempt.
    fn tree_moves(&self, size: Size, stones: &Stones) -> Vec<BookMove> {
        let Some(node) = self.tree.node(stones) else { return Vec::new() };
        let opening =
            node.moves.get(..OPENING_STONES).and_then(|it| name_of(&Stones::of_moves(it)));
        let best = node.choices.iter().map(|choice| choice.1).max().unwrap_or(0);
        let choice = |&(point, score): &(Point, i32)| {
            let next = Stones::of_moves(&node.moves).with(offset(tree::SIZE, point));
            let is_examined = node.nodes == 0
                || stones.count() == OPENING_STONES
                || self.tree.node(&next).is_some();
            let is_played = opening.is_some() && is_examined && score >= best - AS_GOOD;
            let images = images(size, &node.moves, point, stones).into_iter();
            images.map(move |point| BookMove { point, score: Score(score), opening, is_played })
        };
        node.choices.iter().flat_map(choice).collect()
    }
}

/// The classic opening that a game's first three stones make.
#[cfg(any(test, feature = "study"))]
pub fn opening_name(game: &Game) -> Option<&'static str> {
    let start = Game::from_moves(game.rule(), game.size(), game.moves().get(..OPENING_STONES)?);
    name_of(&Stones::of_board(start.ok()?.board())?)
}

fn name_of(stones: &Stones) -> Option<&'static str> {
    let mut openings = classic_openings(tree::SIZE).into_iter();
    openings.find(|(_, moves)| Stones::of_moves(moves).key() == stones.key()).map(|(name, _)| name)
}

/// Where the book's `next` move after `moves` lies on a board of `size` that has `stones`.
fn images(size: Size, moves: &[Point], next: Point, stones: &Stones) -> Vec<Point> {
    let image =
        |symmetry: Symmetry| size.offset(size.centre(), symmetry.apply(offset(tree::SIZE, next)));
    Stones::of_moves(moves).symmetries_onto(stones).filter_map(image).collect()
}

/// The image of `point` when the board is turned about its centre.
pub fn turned(size: Size, symmetry: Symmetry, point: Point) -> Option<Point> {
    size.offset(size.centre(), symmetry.apply(offset(size, point)))
}

fn offset(size: Size, point: Point) -> Offset {
    let centre = size.centre();
    (i32::from(point.x) - i32::from(centre.x), i32::from(point.y) - i32::from(centre.y))
}
