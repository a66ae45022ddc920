//! An opening in progress: whose turn it is, and what they may do.

use super::distinct::CanonicalStones;
use super::rule::{ADDING, OFFERING, Tasks};
use super::{Action, OpeningRule, Refusal, Task, Zone};
use crate::game::{Cell, Color, Game, Point, Rule, Size};
use anyhow::Result;
use std::ops::Not;

/// A player, whatever colour the swaps give them. The first places the first stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    First,
    Second,
}

impl Not for Seat {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    rule: OpeningRule,
    /// The stones so far. An offer is no stone until it is kept.
    game: Game,
    actions: Vec<Action>,
    /// What is still to do, the current task first.
    tasks: Tasks,
    black: Seat,
    offer_count: usize,
    offers: Vec<Point>,
}

impl Opening {
    pub fn new(rule: OpeningRule, game_rule: Rule, size: Size) -> Result<Self> {
        rule.check_board(size)?;
        Ok(Self::start(rule, Game::new(game_rule, size)))
    }

    fn start(rule: OpeningRule, game: Game) -> Self {
        Self {
            rule,
            game,
            actions: Vec::new(),
            tasks: rule.tasks(),
            black: Seat::First,
            offer_count: *rule.offer_counts().end(),
            offers: Vec::new(),
        }
    }

    pub fn rule(&self) -> OpeningRule {
        self.rule
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// The current task and those after it, unless a player adds stones or chooses to offer.
    pub fn tasks(&self) -> impl Iterator<Item = Task> {
        self.tasks.iter().map(|&(_, task)| task)
    }

    /// `None` once the opening is over.
    pub fn task(&self) -> Option<Task> {
        self.tasks().next()
    }

    /// The colour now held by the player who acts next, in the opening or just after it.
    pub fn acting_color(&self) -> Color {
        self.tasks.first().map_or(self.game.to_move(), |&(color, _)| color)
    }

    /// Who has the current task.
    pub fn actor(&self) -> Option<Seat> {
        self.task().map(|_| self.seat_of(self.acting_color()))
    }

    pub fn seat_of(&self, color: Color) -> Seat {
        if color == Color::Black { self.black } else { !self.black }
    }

    #[cfg(feature = "study")]
    pub fn color_of(&self, seat: Seat) -> Color {
        if seat == self.black { Color::Black } else { Color::White }
    }

    /// The answer to a chance to swap that leaves its player with `color`.
    pub fn taking(&self, color: Color) -> Action {
        if color == self.acting_color() { Action::Stay } else { Action::Swap }
    }

    /// How many fifth moves Black is to offer. Until a number is named, the most that may be.
    pub fn offer_count(&self) -> usize {
        self.offer_count
    }

    pub fn offers(&self) -> &[Point] {
        &self.offers
    }

    pub fn legal_actions(&self) -> Vec<Action> {
        let on_points = [Action::Place, Action::Offer, Action::Keep]
            .into_iter()
            .flat_map(|action| self.game.size().points().map(action));
        let numbers = self.rule.offer_counts().map(Action::Name);
        let all = [Action::Swap, Action::Stay, Action::Add].into_iter().chain(numbers);
        all.chain(on_points).filter(|&action| self.check(action).is_ok()).collect()
    }

    /// Where the next stone may stand, whatever swaps and numbers come first. An offer that
    /// Taraguchi allows in place of a swap does not count.
    #[cfg(feature = "study")]
    pub fn playable_points(&self) -> Vec<Point> {
        let mut next = self.clone();
        while next.act(Action::Stay).or_else(|_| next.act(Action::Name(1))).is_ok() {}
        match next.task() {
            Some(_) => next.legal_actions().into_iter().filter_map(Action::point).collect(),
            None => self.game.board().empty_points().collect(),
        }
    }

    /// Each decision so far, with the opening as it stood before it. A player's stones in a row are
    /// one decision, and so are the offers.
    #[cfg(feature = "study")]
    pub fn decisions(&self) -> Vec<(Self, Vec<Action>)> {
        let mut opening = Self::start(self.rule, Game::new(self.game.rule(), self.game.size()));
        let mut decisions: Vec<(Self, Vec<Action>)> = Vec::new();
        for &action in &self.actions {
            let before = opening.clone();
            // A record may lack some of the offers, and then the choice among them is unknown.
            if opening.act(action).is_err() {
                break;
            }
            match decisions.last_mut() {
                Some((start, actions))
                    if start.actor() == before.actor() && actions[0].is_like(action) =>
                {
                    actions.push(action)
                }
                _ => decisions.push((before, vec![action])),
            }
        }
        decisions
    }

    /// The opening as it stood just after its first `stones` stones.
    #[cfg(feature = "study")]
    pub fn at(&self, stones: usize) -> Self {
        let mut earlier = Self::start(self.rule, Game::new(self.game.rule(), self.game.size()));
        for &action in &self.actions {
            if earlier.game.moves().len() < stones {
                if matches!(action, Action::Keep(_)) {
                    earlier.end_offers();
                }
                earlier.act(action).expect("the action was taken before");
            }
        }
        earlier
    }

    /// Goes on to White's choice, though fewer moves are on offer than are due.
    pub(super) fn end_offers(&mut self) {
        self.tasks = &OFFERING[1..];
    }

    /// Takes the next action. A refusal changes nothing.
    pub fn act(&mut self, action: Action) -> Result<(), Refusal> {
        self.check(action)?;
        self.tasks = &self.tasks[1..];
        match action {
            Action::Place(point) | Action::Keep(point) => {
                self.game.play(point).expect("the point is vacant, and five stones end no game");
            }
            Action::Swap => self.black = !self.black,
            Action::Stay => {}
            Action::Add => self.tasks = ADDING,
            Action::Name(number) => self.offer_count = number,
            Action::Offer(point) => {
                self.offers.push(point);
                let is_last = self.offers.len() == self.offer_count;
                self.tasks = &OFFERING[usize::from(is_last)..];
            }
        }
        self.actions.push(action);
        Ok(())
    }

    /// Takes actions up to the first that is refused.
    pub fn act_all(&mut self, actions: &[Action]) -> Result<(), Refusal> {
        actions.iter().try_for_each(|&action| self.act(action))
    }

    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        match (self.task().ok_or(Refusal::OpeningIsOver)?, action) {
            (Task::Place(zone), Action::Place(point)) => self.check_stone(point, zone),
            (task, Action::Swap | Action::Stay) if task.allows_swap() => Ok(()),
            (Task::SwapOrAdd, Action::Add) => Ok(()),
            (Task::Name, Action::Name(named)) => {
                let allowed = self.rule.offer_counts();
                require(allowed.contains(&named), Refusal::BadNumber { named, allowed })
            }
            (Task::Offer | Task::SwapOrOffer, Action::Offer(point)) => self.check_offer(point),
            (Task::Keep, Action::Keep(point)) => {
                require(self.offers.contains(&point), Refusal::NotOffered(point))
            }
            (task, _) => Err(Refusal::Unexpected(task)),
        }
    }

    /// No foul is possible, since Black has three stones at most.
    fn check_stone(&self, point: Point, zone: Zone) -> Result<(), Refusal> {
        let (size, move_number) = (self.game.size(), self.game.moves().len() + 1);
        require(size.contains(point), Refusal::OffBoard(point, size))?;
        require(self.game.board()[point] == Cell::Empty, Refusal::Occupied(point))?;
        require(zone.contains(point, size), Refusal::OutOfZone { point, move_number, zone })
    }

    fn check_offer(&self, point: Point) -> Result<(), Refusal> {
        self.check_stone(point, Zone::Anywhere)?;
        require(!self.offers.contains(&point), Refusal::OfferedTwice(point))?;
        let position = CanonicalStones::after(&self.game, point);
        let mirrors = |&&offer: &&Point| CanonicalStones::after(&self.game, offer) == position;
        match self.offers.iter().find(mirrors) {
            Some(&earlier) => Err(Refusal::MirrorImage { point, earlier }),
            None => Ok(()),
        }
    }
}

fn require(condition: bool, refusal: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(refusal) }
}
