//! A self-play game, and its bytes. `docs/learning.md` gives the layout.

use crate::engine::Score;
use crate::game::{Color, Point, Size};
use anyhow::{Context, Result, ensure};
use std::collections::HashSet;

/// Stands in the file for the score of a move that has none.
const NO_SCORE: i16 = i16::MIN;
/// Every pair of games whose number is a multiple of this is held out.
pub const HELD_OUT_EVERY: u32 = 64;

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
    /// For the mover. A quick move has none, and is not learned from.
    pub score: Option<Score>,
}

/// Games come in numbered pairs, which shards and the held-out set never split.
pub fn pair_of(number: u32) -> u32 {
    number / 2
}

/// Whether a game is kept from training, to measure it by.
pub fn is_held_out(number: u32) -> bool {
    pair_of(number).is_multiple_of(HELD_OUT_EVERY)
}

impl PlayedGame {
    /// The bytes that say how long the rest of a game is.
    pub const HEAD_BYTES: usize = 8;

    pub fn moves(&self) -> impl Iterator<Item = Point> {
        self.opening.iter().copied().chain(self.searches.iter().map(|search| search.best))
    }

    /// The result for `color`, from 0 to 1.
    pub fn result_for(&self, color: Color) -> f32 {
        self.winner.map_or(0.5, |winner| f32::from(winner == color))
    }

    /// Black's win chance by each labelled move, the last first.
    pub fn blacks_chances(&self) -> impl Iterator<Item = f64> {
        self.searches.iter().enumerate().rev().filter_map(|(index, search)| {
            let is_blacks = Color::to_move_after(self.opening.len() + index) == Color::Black;
            search.score.map(|score| if is_blacks { score } else { -score }.win_chance())
        })
    }

    /// The result, or for a game without a winner what both sides made of it in the end. That
    /// says more than a draw does of a game that was broken off.
    pub fn blacks_score(&self) -> f64 {
        let mut chances = self.blacks_chances();
        match (self.winner, chances.next(), chances.next()) {
            (None, Some(last), Some(before)) => last.midpoint(before),
            _ => self.result_for(Color::Black).into(),
        }
    }

    pub fn has_quick_moves(&self) -> bool {
        self.searches.iter().any(|search| search.score.is_none())
    }

    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = self.number.to_le_bytes().to_vec();
        bytes.extend([self.winner.map_or(0, |color| color as u8 + 1), self.opening.len() as u8]);
        bytes.extend((self.searches.len() as u16).to_le_bytes());
        bytes.extend(self.opening.iter().flat_map(|point| [point.x, point.y]));
        for Search { best, score } in &self.searches {
            bytes.extend([best.x, best.y]);
            bytes.extend(score.map_or(NO_SCORE, |score| score.0 as i16).to_le_bytes());
        }
        bytes
    }

    /// The length of the game that starts with `head`.
    pub fn length(head: &[u8], size: Size) -> Result<usize> {
        let (opening, searches) = Reader(&head[5..]).counts()?;
        ensure!(opening + searches <= size.area(), "it has more moves than the board has points");
        Ok(Self::HEAD_BYTES + 2 * opening + 4 * searches)
    }

    pub fn decode(bytes: &[u8]) -> Result<Self> {
        let mut reader = Reader(bytes);
        let (number, [winner]) = (u32::from_le_bytes(reader.take()?), reader.take()?);
        let (opening, searches) = reader.counts()?;
        Ok(Self {
            number,
            winner: Color::BOTH.get(usize::from(winner).wrapping_sub(1)).copied(),
            opening: reader.list(opening, Reader::point)?,
            searches: reader.list(searches, Reader::search)?,
        })
    }

    pub fn check_points(&self, size: Size) -> Result<()> {
        let mut taken = HashSet::new();
        let is_possible = self.moves().all(|point| size.contains(point) && taken.insert(point));
        ensure!(is_possible, "it has a move off the board or on a stone");
        Ok(())
    }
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

    fn search(&mut self) -> Result<Search> {
        let (best, score) = (self.point()?, i16::from_le_bytes(self.take()?));
        Ok(Search { best, score: (score != NO_SCORE).then_some(Score(score.into())) })
    }
}
