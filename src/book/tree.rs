//! One rule's book: positions with their reasonable moves, found under any symmetry and whatever
//! the order of the moves. `docs/book.md` gives the file's format.

use super::{Offset, offset};
use crate::game::{Board, Cell, Color, Point, Rule, Size, Symmetry, parse_moves};
use crate::random::Random;
use anyhow::{Context, Result, bail, ensure};
use std::collections::HashMap;

/// The first line of a book starts with this and its version.
pub const MARK: &str = "# pentad book ";
/// A book is made on this board, and played around the centre of any that is no smaller.
pub const SIZE: Size = Size::STANDARD;
/// Scores are capped here: beyond it the game is decided, and a proof is no plain number.
pub const DECIDED: i32 = 3_000;

/// The same for all positions that are images of each other.
pub type Key = u64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    /// One way to the position.
    pub moves: Vec<Point>,
    /// The nodes of its search, or 0 for a position of a version 1 book's line.
    pub nodes: u64,
    /// Moves with their scores for the mover, best first.
    pub choices: Vec<(Point, i32)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tree {
    pub nodes: HashMap<Key, Node>,
}

/// Stones by their offsets from the centre.
#[derive(Clone)]
pub struct Stones(Vec<(Offset, Color)>);

impl Stones {
    pub fn of_moves(moves: &[Point]) -> Self {
        let stone = |(ply, &point)| (offset(SIZE, point), Color::to_move_after(ply));
        Self(moves.iter().enumerate().map(stone).collect())
    }

    /// `None` if the board has dead cells.
    pub fn of_board(board: &Board) -> Option<Self> {
        let stone = |(point, cell)| match cell {
            Cell::Stone(color) => Some((offset(board.size(), point), color)),
            _ => None,
        };
        board.occupied().map(stone).collect::<Option<_>>().map(Self)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn with(mut self, offset: Offset) -> Self {
        self.0.push((offset, Color::to_move_after(self.count())));
        self
    }

    pub fn key(&self) -> Key {
        Symmetry::all().map(|symmetry| self.hash(symmetry)).min().unwrap_or_default()
    }

    /// The symmetries that turn these stones into `others`.
    pub fn symmetries_onto(&self, others: &Self) -> impl Iterator<Item = Symmetry> {
        let hash = Symmetry::all().next().map(|identity| others.hash(identity));
        Symmetry::all().filter(move |&symmetry| Some(self.hash(symmetry)) == hash)
    }

    fn hash(&self, symmetry: Symmetry) -> u64 {
        self.0.iter().fold(0, |hash, &(offset, color)| {
            let (dx, dy) = symmetry.apply(offset);
            hash ^ Random::new(((dx * 128 + dy) * 2 + color as i32) as u64).bits()
        })
    }
}

impl Tree {
    /// Reads the rows of `rule` in a book of either version.
    pub fn parse(text: &str, rule: Rule) -> Result<Self> {
        let mut rows = (1..).zip(text.lines().map(str::trim));
        let header = rows.find(|(_, row)| !row.is_empty()).and_then(|row| row.1.strip_prefix(MARK));
        let add_row = match header.context("it is not a book of Pentad's")?.split(':').next() {
            Some("1") => Self::add_line,
            Some("2") => Self::add_position,
            _ => bail!("it is not of version 1 or 2, the only ones that this Pentad reads"),
        };
        let mut tree = Self::default();
        for (number, row) in rows.filter(|(_, row)| !row.is_empty() && !row.starts_with('#')) {
            let mut read = || {
                let (name, rest) = row.split_once('\t').context("expected fields between tabs")?;
                let fields = || rest.split('\t').map(str::trim).collect::<Vec<_>>();
                if name.trim().parse::<Rule>()? == rule {
                    add_row(&mut tree, &fields())
                } else {
                    Ok(())
                }
            };
            read().with_context(|| format!("line {number}"))?;
        }
        Ok(tree)
    }

    /// Adds a position, unless it is known from a search that was at least as long.
    pub fn add(&mut self, node: Node) {
        let key = Stones::of_moves(&node.moves).key();
        if self.nodes.get(&key).is_none_or(|known| known.nodes < node.nodes) {
            self.nodes.insert(key, node);
        }
    }

    pub fn node(&self, stones: &Stones) -> Option<&Node> {
        self.nodes.get(&stones.key())
    }

    /// Black's score at the end of a line, and its moves from the opening's three on.
    fn add_line(&mut self, fields: &[&str]) -> Result<()> {
        let [score, moves] = fields else { bail!("expected a rule, a score and moves") };
        let (score, moves) = (parse_score(score)?, parse_line(moves)?);
        for ply in super::OPENING_STONES..moves.len() {
            let score = if Color::to_move_after(ply) == Color::Black { score } else { -score };
            self.add(Node {
                moves: moves[..ply].to_vec(),
                nodes: 0,
                choices: vec![(moves[ply], score)],
            });
        }
        Ok(())
    }

    fn add_position(&mut self, fields: &[&str]) -> Result<()> {
        let [moves, nodes, choices] = fields else {
            bail!("expected a rule, moves, nodes and choices")
        };
        let (moves, nodes) =
            (parse_line(moves)?, nodes.parse().context("expected a count of nodes")?);
        let choice = |text: &str| {
            let (point, score) = text.split_once(':').context("expected a choice such as h8:35")?;
            let point = point.parse()?;
            check_vacant(point, &moves)?;
            Ok((point, parse_score(score)?))
        };
        let choices = choices.split_whitespace().map(choice).collect::<Result<_>>()?;
        self.add(Node { moves, nodes, choices });
        Ok(())
    }
}

fn parse_score(text: &str) -> Result<i32> {
    let score = text.parse().ok().filter(|score| (-DECIDED..=DECIDED).contains(score));
    score.with_context(|| format!("expected a score from -{DECIDED} to {DECIDED}"))
}

fn parse_line(text: &str) -> Result<Vec<Point>> {
    let moves = parse_moves(text)?;
    (0..moves.len()).try_for_each(|ply| check_vacant(moves[ply], &moves[..ply]))?;
    Ok(moves)
}

fn check_vacant(point: Point, stones: &[Point]) -> Result<()> {
    ensure!(SIZE.contains(point), "{point} is off the {SIZE} board");
    ensure!(!stones.contains(&point), "{point} is already occupied");
    Ok(())
}
