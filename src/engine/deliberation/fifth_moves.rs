//! Valuing a renju opening. White keeps the worst of N offers, so four stones are worth Black's
//! Nth best distinct fifth move.

use super::Deliberation;
use super::budget::part_of;
use super::comparison::Cost;
use crate::engine::{Limits, Request, Score};
use crate::game::{Game, Point};
use crate::opening::{Action, Opening, OpeningRule, Shapes, distinct_moves, repeated_shapes};
use std::ops::RangeInclusive;

/// Yamaguchi allows any number, but no opening is even with more offers than this.
const MOST_NAMED_UNDER_YAMAGUCHI: usize = 12;

impl Deliberation<'_> {
    /// Up to `count` distinct moves with their scores, best first. Fifth moves differ in shape.
    pub(super) fn best_distinct(
        &mut self,
        game: &Game,
        count: usize,
        mut excluded: Vec<Point>,
        limits: Limits,
    ) -> Vec<(Point, Score)> {
        excluded.extend(repeated_shapes(game.board(), &[], &excluded));
        let request = Request { lines: count, excluded, ..Request::new(game, limits) }.distinct();
        self.search(request).iter().map(|line| (line.moves[0], line.score)).collect()
    }

    /// The best offers still to be made, and what the worst of them leaves Black.
    pub(super) fn offers(&mut self, opening: &Opening) -> (Vec<Action>, Score) {
        let best = self.best_fifths(opening);
        (self.offers_from(opening, &best), best.last().map_or(Score::EVEN, |&(_, score)| score))
    }

    pub(super) fn best_fifths(&mut self, opening: &Opening) -> Vec<(Point, Score)> {
        self.best_distinct(opening.game(), opening.offer_count(), Vec::new(), self.budget.rest())
    }

    /// The offers still to be made, from the `best` moves as far as those go.
    pub(super) fn offers_from(
        &mut self,
        opening: &Opening,
        best: &[(Point, Score)],
    ) -> Vec<Action> {
        let (game, made) = (opening.game(), opening.offers());
        let spare = self.nearest_first(game.board(), game.board().empty_points().collect());
        let all = made.iter().copied().chain(best.iter().map(|fifth| fifth.0)).chain(spare);
        let mut shapes = Shapes::after_four(game.board()).expect("offers follow four stones");
        let (new, repeats): (Vec<_>, Vec<_>) = all.partition(|&point| shapes.insert(point));
        // A small board may have fewer shapes than there are offers to make.
        let offers = distinct_moves(game, [made, &new, &repeats].concat());
        offers.into_iter().take(opening.offer_count()).skip(made.len()).map(Action::Offer).collect()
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
pub(super) fn sensible_numbers(rule: OpeningRule) -> RangeInclusive<usize> {
    match rule {
        // Unless Black can offer them all, whoever places move 5 picks the most even.
        OpeningRule::Taraguchi(count) => 1..=count,
        OpeningRule::Yamaguchi => 1..=MOST_NAMED_UNDER_YAMAGUCHI,
        _ => rule.offer_counts(),
    }
}
