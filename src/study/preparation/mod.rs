//! An opening's fourth moves, each with Black's fifth moves, and the answers to the even ones.

pub mod log;
mod results;
mod search;

pub use results::{Fifth, Fourth};
pub use search::{Found, Search};

use crate::game::Point;
use crate::opening::{OpeningRule, Shapes, Zone, distinct_moves};
use crate::record::{OpeningNotes, Variation};
use anyhow::{Result, ensure};
use search::Scored;
use std::collections::HashMap;
use std::ops::RangeInclusive;

/// Yamaguchi allows any number of offers, but players name no more than this.
const MOST_UNDER_YAMAGUCHI: usize = 12;
const EVEN_FIFTHS_UNDER_SWAP2: usize = 4;
const ANSWERS: usize = 3;
/// Where Taraguchi's fifth move may be placed.
const TARAGUCHI_FIFTH: Zone = Zone::Within(9);

pub struct Preparation {
    pub rule: OpeningRule,
    /// The three stones.
    pub start: Variation,
    /// The least win chance of a playable fifth move.
    pub playable_chance: f64,
    fourths: Vec<Point>,
    /// By the moves from the fourth on.
    found: HashMap<Vec<Point>, Vec<Scored>>,
}

impl Preparation {
    /// Three stones, and the one fourth move to look at.
    pub const MOST_MOVES: usize = 4;
    /// The win chances of an even position.
    pub const EVEN: RangeInclusive<f64> = 0.4..=0.6;

    /// Takes the fourth move that is `given`, or else the distinct ones that `rule` allows within a
    /// square of `side`: at the board's centre, or under Swap2 around the stones.
    pub fn new(
        rule: OpeningRule,
        given: &Variation,
        side: u8,
        playable_chance: f64,
    ) -> Result<Self> {
        ensure!(
            rule.is_for_renju() || rule == OpeningRule::Swap2,
            "{rule} has no fifth move to prepare: use a rule of renju, or swap2"
        );
        let stones = given.moves().len();
        ensure!(stones >= 3, "an opening has 3 moves, not {stones}");
        ensure!(
            stones <= Self::MOST_MOVES,
            "give an opening's 3 moves and at most the fourth, not {stones} moves"
        );
        let opening = OpeningNotes::default().replay(rule, given)?.at(3);
        let fourths = match given.moves().get(3) {
            Some(fourth) => Vec::from_iter(fourth.point()),
            None => {
                let game = opening.game();
                let centre =
                    if rule.is_for_renju() { game.size().centre() } else { middle(game.moves()) };
                let is_near =
                    |at: &Point| at.x.abs_diff(centre.x).max(at.y.abs_diff(centre.y)) <= side / 2;
                distinct_moves(game, opening.playable_points().into_iter().filter(is_near))
            }
        };
        ensure!(!fourths.is_empty(), "there is no fourth move to prepare");
        Ok(Self { rule, start: given.at(3), playable_chance, fourths, found: HashMap::new() })
    }

    pub fn next_search(&self) -> Option<Search> {
        self.fourths.iter().find_map(|&fourth| self.next_search_of(fourth))
    }

    /// Takes what a search has found, unless it counts two fifth moves of one shape, as those of
    /// release 0.2.0 may. That search is then still due.
    pub fn add(&mut self, Found { after, moves }: Found) {
        let shapes = Shapes::after_four(self.position(&after).board());
        if shapes.is_none_or(|mut shapes| moves.iter().all(|&(fifth, _)| shapes.insert(fifth))) {
            self.found.insert(after, moves);
        }
    }

    /// How many fourth moves are finished, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        let is_finished = |fourth: &&Point| self.next_search_of(**fourth).is_none();
        (self.fourths.iter().filter(is_finished).count(), self.fourths.len())
    }

    fn next_search_of(&self, fourth: Point) -> Option<Search> {
        let Some(fifths) = self.found.get(&[fourth][..]) else {
            let (count, is_balancing) = match self.most_offers() {
                Some(count) => (count, false),
                None => (EVEN_FIFTHS_UNDER_SWAP2, true),
            };
            return Some(Search {
                position: self.position(&[fourth]),
                count,
                is_balancing,
                share: 100,
            });
        };
        let even = self.even_fifths(fifths);
        let &fifth = even.iter().find(|&&fifth| !self.found.contains_key(&[fourth, fifth][..]))?;
        let (position, share) = (self.position(&[fourth, fifth]), 100 / even.len() as u32);
        Some(Search { position, count: ANSWERS, is_balancing: false, share })
    }

    /// The even moves that the rule can lead to. If all the offers are better than even, Black
    /// needs none.
    fn even_fifths(&self, fifths: &[Scored]) -> Vec<Point> {
        let is_kept = |rank: usize| Some(rank + 1) == self.most_offers();
        let can_come = |rank, point| match self.rule {
            OpeningRule::Rif => is_kept(rank),
            OpeningRule::Taraguchi(_) => {
                is_kept(rank) || TARAGUCHI_FIFTH.contains(point, self.start.size())
            }
            _ => true,
        };
        let is_even = |&(rank, &(point, score)): &(usize, &Scored)| {
            Self::EVEN.contains(&score.win_chance()) && can_come(rank, point)
        };
        fifths.iter().enumerate().filter(is_even).map(|(_, fifth)| fifth.0).collect()
    }

    /// The most offers that can be due, if the rule has any.
    pub fn most_offers(&self) -> Option<usize> {
        match self.rule {
            OpeningRule::Yamaguchi => Some(MOST_UNDER_YAMAGUCHI),
            rule => rule.is_for_renju().then(|| *rule.offer_counts().end()),
        }
    }

    fn position(&self, after: &[Point]) -> Variation {
        let mut position = self.start.clone();
        for &point in after {
            position.play(point.into()).expect("the moves have been checked");
        }
        position
    }
}

/// The middle of the smallest rectangle that holds `points`.
fn middle(points: &[Point]) -> Point {
    let halfway = |of: fn(&Point) -> u8| {
        let all = points.iter().map(of);
        all.clone().min().unwrap_or(0).midpoint(all.max().unwrap_or(0))
    };
    Point::new(halfway(|point| point.x), halfway(|point| point.y))
}
