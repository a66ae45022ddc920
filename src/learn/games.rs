//! A self-play game, and its bytes. `docs/learning.md` gives the layout.

use crate::engine::Score;
use crate::game::{Color, Point, Size};
use crate::search::{Bound, TreeNode};
use anyhow::{Context, Result, ensure};
use std::collections::HashSet;

const BOUNDS: [Bound; 3] = [Bound::Lower, Bound::Upper, Bound::Exact];
const NO_POINT: Point = Point::new(u8::MAX, u8::MAX);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedGame {
    pub number: u32,
    pub winner: Option<Color>,
    pub opening: Vec<Point>,
    /// One for each move after the opening.
    pub searches: Vec<Search>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    /// The move that was played.
    pub best: Point,
    /// For the mover.
    pub score: Score,
    pub tree: Vec<TreeNode>,
}

/// Games come in numbered pairs, which shards and the held-out set never split.
pub fn pair_of(number: u32) -> u32 {
    number / 2
}

impl PlayedGame {
    /// The bytes that say how long the rest of a game is, the trees aside.
    pub const HEAD_BYTES: usize = 8;

    pub fn moves(&self) -> impl Iterator<Item = Point> {
        self.opening.iter().copied().chain(self.searches.iter().map(|search| search.best))
    }

    /// The result for `color`, from 0 to 1.
    pub fn result_for(&self, color: Color) -> f32 {
        self.winner.map_or(0.5, |winner| f32::from(winner == color))
    }

    /// The bytes of the moves, and those of the trees.
    pub fn encode(&self) -> [Vec<u8>; 2] {
        let (mut moves, mut trees) = (self.number.to_le_bytes().to_vec(), Vec::new());
        moves.extend([self.winner.map_or(0, |color| color as u8 + 1), self.opening.len() as u8]);
        moves.extend((self.searches.len() as u16).to_le_bytes());
        moves.extend(self.opening.iter().flat_map(|point| [point.x, point.y]));
        for search in &self.searches {
            moves.extend(encode_scored(search.best, search.score));
            trees.push(search.tree.len() as u8);
            for node in &search.tree {
                trees.extend(encode_scored(node.best.unwrap_or(NO_POINT), node.score));
                trees.extend([node.bound as u8, node.plies_searched, node.path.len() as u8]);
                trees.extend(node.path.iter().flat_map(|point| [point.x, point.y]));
            }
        }
        [moves, trees]
    }

    /// The length of the moves that start with `head`.
    pub fn moves_length(head: &[u8], size: Size) -> Result<usize> {
        let (opening, searches) = Reader(&head[5..]).counts()?;
        ensure!(opening + searches <= size.area(), "it has more moves than the board has points");
        Ok(Self::HEAD_BYTES + 2 * opening + 4 * searches)
    }

    /// Reads the moves, and the trees if any follow them.
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        let mut reader = Reader(bytes);
        let (number, [winner]) = (u32::from_le_bytes(reader.take()?), reader.take()?);
        let (opening, searches) = reader.counts()?;
        let mut game = Self {
            number,
            winner: Color::BOTH.get(usize::from(winner).wrapping_sub(1)).copied(),
            opening: reader.list(opening, Reader::point)?,
            searches: reader.list(searches, |reader| {
                Ok(Search { best: reader.point()?, score: reader.score()?, tree: Vec::new() })
            })?,
        };
        if !reader.0.is_empty() {
            for search in &mut game.searches {
                let [count] = reader.take()?;
                search.tree = reader.list(count.into(), Reader::tree_node)?;
            }
        }
        Ok(game)
    }

    pub fn check_points(&self, size: Size) -> Result<()> {
        let mut taken = HashSet::new();
        let is_free =
            |taken: &HashSet<Point>, point| size.contains(point) && !taken.contains(&point);
        let trees = self.opening.iter().map(|_| &[][..]);
        let trees = trees.chain(self.searches.iter().map(|search| &search.tree[..]));
        for (point, tree) in self.moves().zip(trees) {
            let is_playable = |TreeNode { path, .. }: &TreeNode| {
                (0..path.len())
                    .all(|at| is_free(&taken, path[at]) && !path[..at].contains(&path[at]))
            };
            let is_possible = is_free(&taken, point) && tree.iter().all(is_playable);
            ensure!(is_possible, "it has a move off the board or on a stone");
            taken.insert(point);
        }
        Ok(())
    }
}

fn encode_scored(point: Point, score: Score) -> [u8; 4] {
    let [low, high] = (score.0 as i16).to_le_bytes();
    [point.x, point.y, low, high]
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn take<const N: usize>(&mut self) -> Result<[u8; N]> {
        let (bytes, rest) = self.0.split_first_chunk().context("it is too short")?;
        self.0 = rest;
        Ok(*bytes)
    }

    fn list<T>(&mut self, count: usize, item: impl Fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        (0..count).map(|_| item(self)).collect()
    }

    /// The numbers of opening stones and of searches.
    fn counts(&mut self) -> Result<(usize, usize)> {
        let [opening, low, high] = self.take()?;
        Ok((opening.into(), u16::from_le_bytes([low, high]).into()))
    }

    fn point(&mut self) -> Result<Point> {
        self.take().map(|[x, y]| Point::new(x, y))
    }

    fn score(&mut self) -> Result<Score> {
        self.take().map(|bytes| Score(i16::from_le_bytes(bytes).into()))
    }

    fn tree_node(&mut self) -> Result<TreeNode> {
        let (best, score, [bound, plies_searched, length]) =
            (self.point()?, self.score()?, self.take()?);
        Ok(TreeNode {
            path: self.list(length.into(), Self::point)?,
            score,
            bound: *BOUNDS.get(usize::from(bound)).context("it has an unknown bound")?,
            plies_searched,
            best: Some(best).filter(|&best| best != NO_POINT),
        })
    }
}
