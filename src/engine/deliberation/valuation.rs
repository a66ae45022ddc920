//! What each choice at an opening decision is worth, by what the opponent can then do under the rule.

use super::Deliberation;
use super::comparison::Comparison;
use super::decisions::taking_better;
use super::fifth_moves::sensible_numbers;
use super::stones::{first_nodes, is_too_early_to_rate, stones_in_turn, with_stone};
use crate::engine::{Engine, Limits, Request, Score, Stop};
use crate::game::{Game, Point};
use crate::opening::{Action, CanonicalStones, Opening, Task, distinct_moves};
use std::cmp::Reverse;
use std::collections::HashSet;

/// A choice rests on a sample of the replies, so it is never proved. This is a chance of 99.99%.
const SUREST: Score = Score(2_400);
/// A budget of nodes is spread over so few candidates that each could have this many first searches.
const SEARCHES_PER_CANDIDATE: u64 = 3;
/// So many points are tried for a stone, the nearest first: all of the largest zone.
const MOST_POINTS: usize = 81;
/// A placement that another must follow gets this many times the first nodes of that one.
const NODES_PER_LEVEL: u64 = 8;

/// One way to take the decision that is due.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// All the stones that a player places in a row, all the offers, or else one action.
    pub actions: Vec<Action>,
    /// An estimate for the player who decides, whichever colour they come to hold.
    pub worth: Score,
    /// The decisions that are expected to follow.
    pub sequel: Vec<Action>,
}

impl Choice {
    fn new(actions: Vec<Action>, worth: Score, sequel: Vec<Action>) -> Self {
        Self { actions, worth: worth.clamp(-SUREST, SUREST), sequel }
    }

    /// Offers are the same in any order.
    fn consists_of(&self, actions: &[Action]) -> bool {
        let is_offered = |action| matches!(action, Action::Offer(_)) && actions.contains(&action);
        self.actions == actions
            || (self.actions.len() == actions.len() && self.actions.iter().copied().all(is_offered))
    }

    fn line(&self) -> Vec<Action> {
        [&self.actions[..], &self.sequel].concat()
    }

    /// Staying, which leaves the same player this choice, and swapping, which hands it over.
    fn stay_and_swap(&self) -> [Self; 2] {
        [(Action::Stay, self.worth), (Action::Swap, -self.worth)]
            .map(|(action, worth)| Self::new(vec![action], worth, self.line()))
    }
}

/// A decision that was taken, beside the best that was found. That may be the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weighed {
    pub taken: Choice,
    pub best: Choice,
}

impl Engine {
    /// The choices at the current task, best first: every swap, number and offer to keep, the best
    /// offers, or the `count` best placements. All of them together keep to `limits`.
    pub(crate) fn choices(
        &mut self,
        opening: &Opening,
        count: usize,
        limits: Limits,
        stop: &Stop,
    ) -> Vec<Choice> {
        Deliberation::new(self, &Request::new(opening.game(), limits), stop).choices(opening, count)
    }

    /// Compares `taken`, which must be legal, with the best choice.
    pub(crate) fn weigh(
        &mut self,
        opening: &Opening,
        taken: &[Action],
        limits: Limits,
        stop: &Stop,
    ) -> Weighed {
        let it = &mut Deliberation::new(self, &Request::new(opening.game(), limits), stop);
        let is_listed =
            matches!(taken, [Action::Swap | Action::Stay | Action::Add | Action::Keep(_)]);
        let choices = it.within(if is_listed { 100 } else { 50 }, |it| it.choices(opening, 1));
        let listed = choices.iter().find(|choice| choice.consists_of(taken));
        let (taken, best) = match listed {
            Some(choice) => {
                (Choice { actions: taken.to_vec(), ..choice.clone() }, choices[0].clone())
            }
            // The best of many was lucky in its search, so both get a new one of equal length.
            None => {
                let taken = it.within(50, |it| it.choice(opening, taken.to_vec()));
                (taken, it.choice(opening, choices[0].actions.clone()))
            }
        };
        Weighed { best: if best.worth > taken.worth { best } else { taken.clone() }, taken }
    }
}

impl Deliberation<'_> {
    fn choices(&mut self, opening: &Opening, count: usize) -> Vec<Choice> {
        let mut choices = match opening.task() {
            None => Vec::new(),
            Some(Task::Place(_)) => self.placing(opening, count),
            Some(Task::MaySwap) => self.swapping(opening).into(),
            Some(Task::SwapOrAdd) => {
                let swaps = self.within(30, |it| it.swapping(opening));
                swaps.into_iter().chain([self.choice(opening, vec![Action::Add])]).collect()
            }
            Some(Task::SwapOrOffer) => {
                let (offers, fifths) = self.within(60, |it| it.offering(opening));
                // Where all the offers favour Black, the most even move is not among them.
                let placed = even_fifth(opening, &fifths).filter(|_| offers.worth <= Score::EVEN);
                let swaps = placed.map_or_else(|| self.swapping(opening), |it| it.stay_and_swap());
                [offers].into_iter().chain(swaps).collect()
            }
            Some(Task::Name) => self.naming(opening),
            Some(Task::Offer) => vec![self.offering(opening).0],
            Some(Task::Keep) => {
                let keep =
                    |it: &mut Self, &offer: &Point| it.choice(opening, vec![Action::Keep(offer)]);
                self.share(opening.offers(), keep)
            }
        };
        choices.sort_by_key(|choice| Reverse(choice.worth));
        choices
    }

    /// The best choice, without a look at those that cannot be it. Once the opening is over, it has
    /// no actions, and is the position's worth to the side to move.
    fn best_choice(&mut self, opening: &Opening) -> Choice {
        let game = opening.game();
        let choices: Vec<Choice> = match opening.task() {
            None => {
                let worth = self.value(game, game.to_move(), self.budget.rest());
                return Choice::new(Vec::new(), worth, Vec::new());
            }
            // Added stones can make the game even, and no more.
            Some(Task::SwapOrAdd) => self.swapping(opening).into(),
            Some(Task::SwapOrOffer) => {
                let (offers, fifths) = self.offering(opening);
                let placed = even_fifth(opening, &fifths);
                [offers].into_iter().chain(placed.iter().flat_map(Choice::stay_and_swap)).collect()
            }
            Some(_) => self.choices(opening, 1),
        };
        choices
            .into_iter()
            .min_by_key(|choice| Reverse(choice.worth))
            .expect("a task has an answer")
    }

    /// What `actions` are worth if both players then do their best.
    fn choice(&mut self, opening: &Opening, actions: Vec<Action>) -> Choice {
        let mut next = opening.clone();
        next.act_all(&actions).expect("only legal actions are valued");
        let reply = self.best_choice(&next);
        let goes_on = opening.actor() == Some(next.seat_of(next.acting_color()));
        Choice::new(actions, if goes_on { reply.worth } else { -reply.worth }, reply.line())
    }

    fn swapping(&mut self, opening: &Opening) -> [Choice; 2] {
        let Choice { worth, sequel, .. } = self.choice(opening, vec![Action::Stay]);
        Choice::new(Vec::new(), worth, sequel).stay_and_swap()
    }

    /// The best offers, and the search of fifth moves from which they come.
    fn offering(&mut self, opening: &Opening) -> (Choice, Vec<(Point, Score)>) {
        let is_begun = !opening.offers().is_empty();
        let fifths = self.within(if is_begun { 50 } else { 100 }, |it| it.best_fifths(opening));
        let offers = self.offers_from(opening, &fifths);
        let choice = match fifths.get(opening.offer_count() - 1).filter(|_| !is_begun) {
            Some(&(worst, worth)) => Choice::new(offers, worth, vec![Action::Keep(worst)]),
            None => self.choice(opening, offers),
        };
        (choice, fifths)
    }

    /// A swap follows the number, so each is worth the worse side of it.
    fn naming(&mut self, opening: &Opening) -> Vec<Choice> {
        let (game, most) = (opening.game(), *sensible_numbers(opening.rule()).end());
        let fourths = match game.moves().len() {
            3 => self.strongest_fourths(game, Vec::new()).into_iter().map(Some).collect(),
            _ => vec![None],
        };
        let searches = self.share(&fourths, |it, &fourth| {
            let game = fourth.map_or_else(|| game.clone(), |fourth| with_stone(game, fourth));
            (fourth, it.best_distinct(&game, most, Vec::new(), it.budget.rest()))
        });
        let named = |number: usize| {
            let offered =
                searches.iter().filter_map(|(fourth, all)| Some((fourth, all.get(..number)?)));
            let (fourth, fifths) = offered.min_by_key(|(_, fifths)| fifths[number - 1].1)?;
            let (kept, black) = fifths[number - 1];
            let mut next = opening.clone();
            next.act(Action::Name(number)).ok()?;
            let sequel = [taking_better(&next, black)].into_iter().chain(fourth.map(Action::Place));
            let offers = fifths.iter().map(|fifth| Action::Offer(fifth.0));
            let sequel = sequel.chain(offers).chain([Action::Keep(kept)]).collect();
            Some(Choice::new(vec![Action::Name(number)], black.min(-black), sequel))
        };
        (1..=most).filter_map(named).collect()
    }

    fn placing(&mut self, opening: &Opening, count: usize) -> Vec<Choice> {
        let mut candidates = self.candidates(opening);
        let unrated = |actions| Choice::new(actions, Score::EVEN, Vec::new());
        let stones = opening.game().moves().len() + stones_in_turn(opening);
        if is_too_early_to_rate(opening, stones) {
            return candidates.into_iter().take(count.max(1)).map(unrated).collect();
        }
        let later_stones = opening.tasks().filter(|task| matches!(task, Task::Place(_))).count();
        let has_level_below = later_stones > stones_in_turn(opening) && stones < 4;
        let first_nodes =
            first_nodes(opening, stones) * if has_level_below { NODES_PER_LEVEL } else { 1 };
        let affordable =
            self.budget.rest().nodes.unwrap_or(u64::MAX) / first_nodes / SEARCHES_PER_CANDIDATE;
        candidates.truncate(affordable.try_into().unwrap_or(usize::MAX).max(count).max(1));
        if let [only] = &candidates[..] {
            return vec![self.choice(opening, only.clone())];
        }
        let candidates = candidates.into_iter().map(unrated).collect();
        let comparison = Comparison { candidates, first_nodes, variety: 0, wanted: count.max(1) };
        self.compare(comparison, |it, choice, nodes| {
            *choice = it.within_nodes(nodes, |it| it.choice(opening, choice.actions.clone()));
            -choice.worth.0
        })
    }

    /// The placements that the engine would play from, and then all others that differ, as far as
    /// they are few enough to list.
    fn candidates(&mut self, opening: &Opening) -> Vec<Vec<Action>> {
        let (placed, stones) = (opening.game().moves().len(), stones_in_turn(opening));
        let mut games = self.placements(opening);
        if opening.rule().is_for_renju() {
            games.extend(self.all_placements(opening, stones));
        }
        let mut seen = HashSet::new();
        games.retain(|game| seen.insert(CanonicalStones::of(game.moves(), game.size())));
        let actions =
            |game: &Game| game.moves()[placed..].iter().copied().map(Action::Place).collect();
        games.iter().map(actions).collect()
    }

    fn all_placements(&mut self, opening: &Opening, stones: usize) -> Vec<Game> {
        if stones == 0 {
            return vec![opening.game().clone()];
        }
        let (game, points) = (opening.game(), opening.playable_points());
        let points = distinct_moves(game, self.nearest_first(game.board(), points));
        let after = |point| {
            let mut next = opening.clone();
            next.act(Action::Place(point)).expect("the point is playable");
            self.all_placements(&next, stones - 1)
        };
        points.into_iter().take(MOST_POINTS).flat_map(after).collect()
    }

    /// Does `work` on each item, with equal parts of the budget.
    fn share<T, U>(&mut self, items: &[T], mut work: impl FnMut(&mut Self, &T) -> U) -> Vec<U> {
        let shares = (1..=items.len() as u32).rev().map(|left| 100 / left);
        items
            .iter()
            .zip(shares)
            .map(|(item, share)| self.within(share, |it| work(it, item)))
            .collect()
    }
}

/// Under Taraguchi, the most even of `fifths` that may be placed, for the player who places it.
fn even_fifth(opening: &Opening, fifths: &[(Point, Score)]) -> Option<Choice> {
    let placed = |&(point, black): &(Point, Score)| {
        let mut next = opening.clone();
        next.act_all(&[Action::Stay, Action::Place(point)]).ok()?;
        Some(Choice::new(
            vec![Action::Place(point)],
            black.min(-black),
            vec![taking_better(&next, black)],
        ))
    };
    fifths.iter().filter_map(placed).max_by_key(|choice| choice.worth)
}
