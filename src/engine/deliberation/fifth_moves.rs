//! Valuing a renju opening. White keeps the worst of N offers, so four stones are worth Black's
//! Nth best distinct fifth move.

use super::budget::part_of;
use super::comparison::Cost;
use super::{Deliberation, in_the_long_run};
use crate::engine::{Limits, Request, Score};
use crate::game::{Game, Point};
use crate::opening::{Opening, OpeningRule};
use std::ops::RangeInclusive;

/// Yamaguchi allows any number, but no opening is even with more offers than this.
const MOST_NAMED_UNDER_YAMAGUCHI: usize = 12;

impl Deliberation<'_> {
    /// Up to `count` distinct moves with their scores, best first.
    pub(super) fn best_distinct(
        &mut self,
        game: &Game,
        count: usize,
        excluded: Vec<Point>,
        limits: Limits,
    ) -> Vec<(Point, Score)> {
        let request = Request { lines: count, excluded, ..Request::new(game, limits) }.distinct();
        self.search(request)
            .iter()
            .map(|line| (line.moves[0], in_the_long_run(game, line.score)))
            .collect()
    }

    /// What Black has with one offer, with two, and so on up to `most`. After three stones, White
    /// is taken to play its best fourth move.
    pub(super) fn offer_values(&mut self, game: &Game, most: usize, limits: Limits) -> Vec<Score> {
        let mut game = game.clone();
        if game.moves().len() == 3 {
            let fourth = self.best_distinct(&game, 1, Vec::new(), part_of(limits, 30));
            game.play(fourth[0].0).expect("the search plays on a vacant point");
        }
        let limits = self.budget.nodes(limits.nodes.unwrap_or(u64::MAX));
        let fifths = self.best_distinct(&game, most, Vec::new(), limits);
        fifths.into_iter().map(|(_, score)| score).collect()
    }

    /// What Black has if it must offer `count` moves.
    pub(super) fn value_of_offers(&mut self, game: &Game, count: usize, limits: Limits) -> Score {
        self.offer_values(game, count, limits).pop().unwrap_or_default()
    }

    /// The number of offers that makes `game` most even, and how uneven it then is.
    pub(super) fn most_even_number(
        &mut self,
        opening: &Opening,
        game: &Game,
        limits: Limits,
    ) -> (usize, Cost) {
        let numbers = sensible_numbers(opening.rule());
        let values = (1..).zip(self.offer_values(game, *numbers.end(), limits));
        let costs = values.map(|(number, value)| (number, value.0.abs()));
        let allowed = costs.filter(|(number, _)| numbers.contains(number));
        allowed.min_by_key(|&(_, cost)| cost).unwrap_or((*numbers.start(), 0))
    }
}

/// The ranks that the fifth move played may have among Black's best.
fn sensible_numbers(rule: OpeningRule) -> RangeInclusive<usize> {
    match rule {
        // Unless Black can offer them all, whoever places move 5 picks the most even.
        OpeningRule::Taraguchi(count) => 1..=count,
        OpeningRule::Yamaguchi => 1..=MOST_NAMED_UNDER_YAMAGUCHI,
        _ => rule.offer_counts(),
    }
}
