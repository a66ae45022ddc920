//! The engine's answer to each task of an opening rule.

use super::Deliberation;
use super::comparison::Cost;
use crate::engine::{Engine, Limits, Request, Score, Stop};
use crate::game::Color;
use crate::opening::{Action, Opening, Task};

/// Within this score, a position is too even to choose a colour from.
const TOO_EVEN: Cost = 25;
/// What it is worth to choose a colour after the opponent has tried to make them even.
const WORTH_OF_CHOOSING: Score = Score(150);

impl Engine {
    /// The turn of the player who has the current task: every action until the opponent has a
    /// task, or the opening is over. All of them together keep to `limits`.
    pub(crate) fn decide(&mut self, opening: &Opening, limits: Limits, stop: &Stop) -> Vec<Action> {
        let mut deliberation = Deliberation::new(self, &Request::new(opening.game(), limits), stop);
        deliberation.turn(opening)
    }

    /// Likewise, and with the move that follows if the turn ends the opening and keeps the move.
    pub(in crate::engine) fn decide_and_move(
        &mut self,
        opening: &Opening,
        limits: Limits,
        stop: &Stop,
    ) -> Vec<Action> {
        let game = opening.game();
        let mut deliberation = Deliberation::new(self, &Request::new(game, limits), stop);
        if opening.task().is_some_and(|task| !task.allows_swap()) {
            return deliberation.turn(opening);
        }
        let mut actions = deliberation.within(80, |deliberation| deliberation.turn(opening));
        if actions == [opening.taking(game.to_move())] {
            let lines = deliberation.search(Request::new(game, deliberation.budget.rest()));
            actions.push(Action::Place(lines[0].moves[0]));
        }
        actions
    }
}

impl Deliberation<'_> {
    fn turn(&mut self, start: &Opening) -> Vec<Action> {
        let mut opening = start.clone();
        while let Some(task) = opening.task().filter(|_| opening.actor() == start.actor()) {
            let actions = if self.engine.settings.random_opening {
                vec![self.random_action(&opening)]
            } else {
                self.answer(&opening, task)
            };
            opening.act_all(&actions).expect("the engine chooses among legal actions");
        }
        opening.actions()[start.actions().len()..].to_vec()
    }

    fn answer(&mut self, opening: &Opening, task: Task) -> Vec<Action> {
        let (game, rest) = (opening.game(), self.budget.rest());
        match task {
            Task::Place(_) => self.place(opening).0,
            Task::MaySwap => self.swap_or_stay(opening),
            Task::SwapOrAdd => {
                let black = self.within(50, |it| it.value(game, Color::Black, it.budget.rest()));
                vec![if black.0.abs() <= TOO_EVEN {
                    Action::Add
                } else {
                    taking_better(opening, black)
                }]
            }
            // Otherwise it is best to have the opponent place move 5, and then choose a colour.
            Task::SwapOrOffer => match self.offers(opening) {
                (offers, black) if black > WORTH_OF_CHOOSING => offers,
                _ => vec![Action::Swap],
            },
            Task::Name => vec![Action::Name(self.most_even_number(opening, game, rest).0)],
            Task::Offer => self.offers(opening).0,
            Task::Keep => vec![self.keep(opening)],
        }
    }

    fn swap_or_stay(&mut self, opening: &Opening) -> Vec<Action> {
        let (game, count) = (opening.game(), opening.offer_count());
        if opening.tasks().skip(1).any(Task::allows_swap) {
            return self.balance_or_leave_it(opening);
        }
        match opening.tasks().nth(1) {
            None => {
                vec![taking_better(opening, self.value(game, Color::Black, self.budget.rest()))]
            }
            Some(Task::Offer) => match self.offers(opening) {
                (offers, black) if black >= Score::EVEN => [vec![Action::Stay], offers].concat(),
                _ => vec![Action::Swap],
            },
            Some(_) => {
                let black = self.within(60, |it| it.value_of_offers(game, count, it.budget.rest()));
                vec![taking_better(opening, black)]
            }
        }
    }

    /// With another swap to come, colours mean nothing yet, and who stays must find an even stone.
    /// That gains nothing, so the engine does it only for variety, and only if it finds one.
    fn balance_or_leave_it(&mut self, opening: &Opening) -> Vec<Action> {
        let mut stayed = opening.clone();
        if self.random.below(2) == 0
            && stayed.act(Action::Stay).is_ok()
            && let (stones, ..=TOO_EVEN) = self.place(&stayed)
        {
            return [vec![Action::Stay], stones].concat();
        }
        vec![Action::Swap]
    }
}

/// The swap or stay that takes the better colour of a position worth `black` to Black.
pub(super) fn taking_better(opening: &Opening, black: Score) -> Action {
    opening.taking(if black > Score::EVEN { Color::Black } else { Color::White })
}
