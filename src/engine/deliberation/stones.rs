//! Choosing an opening's stones: those to place, and the offer to keep.

use super::Deliberation;
use super::comparison::{Comparison, Cost};
use crate::engine::scatter::scatter;
use crate::game::{Color, Game, Point};
use crate::opening::{Action, Opening, Task, distinct_moves, repeated_shapes};

/// Candidates that are this close in score are equally good, so that games differ.
const VARIETY: usize = 25;
/// The first search of a candidate: for one line, and for all of its fifth moves.
const NODES_FOR_ONE_LINE: u64 = 100;
const NODES_FOR_FIFTH_MOVES: u64 = 1_000;
/// How many candidates there are for one stone, for several, for a classic opening and for a
/// fourth move. Only the strongest fourth moves leave Black short of good fifths.
const SINGLE_STONES: usize = 64;
const SCATTERINGS: usize = 64;
const CLASSIC_OPENINGS: usize = 6;
const FOURTH_MOVES: usize = 6;

impl Deliberation<'_> {
    /// All the stones that the player places in a row, and their cost.
    pub(super) fn place(&mut self, opening: &Opening) -> (Vec<Action>, Cost) {
        let placed = opening.game().moves().len();
        let names_next = opening.tasks().nth(stones_in_turn(opening)) == Some(Task::Name);
        let (game, cost) = self.within(if names_next { 70 } else { 100 }, |deliberation| {
            let candidates = deliberation.placements(opening);
            deliberation.best_placement(opening, candidates)
        });
        (game.moves()[placed..].iter().copied().map(Action::Place).collect(), cost)
    }

    /// The games that the player's stones may lead to. There is at least one.
    pub(super) fn placements(&mut self, opening: &Opening) -> Vec<Game> {
        let (game, stones) = (opening.game(), stones_in_turn(opening));
        let allowed = |point: &Point| opening.check(Action::Place(*point)).is_ok();
        let (points, barred): (Vec<_>, _) = game.board().empty_points().partition(allowed);
        let points = match (opening.rule().is_for_renju(), game.moves().len() + stones) {
            (true, 3) => {
                return (0..CLASSIC_OPENINGS)
                    .map(|_| self.random_stones(opening, stones))
                    .collect();
            }
            (true, 4) => self.strongest_fourths(game, barred),
            _ if stones > 1 => {
                let anchors = if game.moves().is_empty() { &points } else { game.moves() };
                let mut scattering = |_| {
                    let anchor = anchors[self.random.below(anchors.len())];
                    scatter(game, stones, anchor, &mut self.random)
                };
                return (0..SCATTERINGS).map(&mut scattering).collect();
            }
            _ => distinct_moves(game, self.nearest_first(game.board(), points)),
        };
        points.into_iter().take(SINGLE_STONES).map(|point| with_stone(game, point)).collect()
    }

    pub(super) fn strongest_fourths(&mut self, game: &Game, barred: Vec<Point>) -> Vec<Point> {
        let best =
            self.within(30, |it| it.best_distinct(game, FOURTH_MOVES, barred, it.budget.rest()));
        best.into_iter().map(|(point, _)| point).collect()
    }

    fn random_stones(&mut self, opening: &Opening, stones: usize) -> Game {
        let mut opening = opening.clone();
        for _ in 0..stones {
            opening.act(self.random_action(&opening)).expect("the action is legal");
        }
        opening.game().clone()
    }

    /// The most even of `games` if a swap is still to come, and otherwise the strongest.
    fn best_placement(&mut self, opening: &Opening, mut games: Vec<Game>) -> (Game, Cost) {
        let stones = games[0].moves().len();
        let may_be_swapped = opening.tasks().any(Task::allows_swap);
        if stones == 1 || is_too_early_to_rate(opening, stones) {
            return (games.swap_remove(0), 0);
        }
        let (awaits_fifth, first_nodes) =
            (awaits_fifth(opening, stones), first_nodes(opening, stones));
        let candidates = games.into_iter().map(|game| (game, 0)).collect();
        let comparison = Comparison { candidates, first_nodes, variety: VARIETY, wanted: 1 };
        let opponent = !opening.acting_color();
        let rate = |it: &mut Self, (game, cost): &mut (Game, Cost), nodes| {
            let limits = it.budget.nodes(nodes);
            *cost = match (awaits_fifth, may_be_swapped) {
                (true, true) => it.most_even_number(opening, game, limits).1,
                (true, false) => it.value_of_offers(game, opening.offer_count(), limits).0,
                (false, true) => it.value(game, opponent, limits).0.abs(),
                (false, false) => it.value(game, opponent, limits).0,
            };
            *cost
        };
        self.compare(comparison, rate).swap_remove(0)
    }

    /// Each kind of action is equally likely, however many points it has.
    pub(super) fn random_action(&mut self, opening: &Opening) -> Action {
        let mut legal = opening.legal_actions();
        let repeats = repeated_shapes(opening.game().board(), opening.offers(), &[]);
        let is_new = |action: &Action| !matches!(action, Action::Offer(at) if repeats.contains(at));
        if legal.iter().any(is_new) {
            legal.retain(is_new);
        }
        let kinds: Vec<_> = legal.chunk_by(|a, b| a.is_like(*b)).collect();
        let kind = kinds[self.random.below(kinds.len())];
        kind[self.random.below(kind.len())]
    }

    pub(super) fn keep(&mut self, opening: &Opening) -> Action {
        // Black lists its best offers first.
        let candidates = opening.offers().iter().rev().copied().collect();
        let first_nodes = NODES_FOR_ONE_LINE;
        let comparison = Comparison { candidates, first_nodes, variety: 0, wanted: 1 };
        let rate = |it: &mut Self, offer: &mut Point, nodes| {
            it.value(&with_stone(opening.game(), *offer), Color::Black, it.budget.nodes(nodes)).0
        };
        Action::Keep(self.compare(comparison, rate)[0])
    }
}

/// Whether the stones to come can still make anything of the first `stones`, before a swap.
pub(super) fn is_too_early_to_rate(opening: &Opening, stones: usize) -> bool {
    stones <= 2 && opening.tasks().any(Task::allows_swap)
}

fn awaits_fifth(opening: &Opening, stones: usize) -> bool {
    opening.rule().is_for_renju() && stones < 5
}

/// The nodes for a first look at a position of so many `stones`.
pub(super) fn first_nodes(opening: &Opening, stones: usize) -> u64 {
    if awaits_fifth(opening, stones) { NODES_FOR_FIFTH_MOVES } else { NODES_FOR_ONE_LINE }
}

/// Without a swap to come, the players place one stone each.
pub(super) fn stones_in_turn(opening: &Opening) -> usize {
    let stones = opening.tasks().take_while(|task| matches!(task, Task::Place(_))).count();
    if opening.tasks().any(Task::allows_swap) { stones } else { 1 }
}

pub(super) fn with_stone(game: &Game, point: Point) -> Game {
    let mut game = game.clone();
    game.play(point).expect("the point is vacant");
    game
}
