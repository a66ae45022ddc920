//! The part of a game that an opening rule governs.

use super::command::Word;
use super::{Session, say};
use crate::engine::{Limits, Stop};
use crate::game::Color;
use crate::opening::{Action, Opening, Seat, Task};
use anyhow::{Context, Result, anyhow, ensure};

impl Session {
    /// The opening, until it is over.
    pub(super) fn pending_opening(&self) -> Option<&Opening> {
        self.opening.as_ref().filter(|opening| opening.task().is_some())
    }

    /// The colour of the player who must act now.
    pub(super) fn acting_color(&self) -> Color {
        self.pending_opening().map_or(self.game.to_move(), Opening::acting_color)
    }

    /// Takes all of the person's decisions, or none.
    pub(super) fn decide(&mut self, words: &[Word]) -> Result<()> {
        let mut opening = self.pending_opening().context("the opening is over")?.clone();
        let (seat, notation) = (opening.actor(), self.game.notation());
        let (mut is_offering, before) = (false, opening.actions().len());
        for &word in words {
            ensure!(opening.actor() == seat, "that is more than your turn allows");
            let action = match (word, opening.task()) {
                (Word::Offer | Word::Keep, _) => {
                    is_offering = word == Word::Offer;
                    continue;
                }
                (Word::Plain(action), _) => action,
                (Word::Take(color), _) => opening.taking(color),
                (Word::Point(point), Some(Task::Keep)) => Action::Keep(point),
                (Word::Point(point), task) if is_offering || task == Some(Task::Offer) => {
                    Action::Offer(point)
                }
                (Word::Point(point), _) => Action::Place(point),
            };
            opening
                .act(action)
                .map_err(|refusal| anyhow!(refusal.cause(|at| notation.name(at))))?;
        }
        ensure!(opening.actions().len() > before, "that needs a point after it, as in offer g7");
        self.go_to(opening)
    }

    /// Lets the engine take its turn of the opening, and tells what it did.
    pub(super) fn engines_decisions(&mut self, mut opening: Opening) -> Result<String> {
        let turn = self.opponent.decide(&opening, Limits::turn(self.turn), &Stop::new());
        opening.act_all(&turn)?;
        self.go_to(opening)?;
        Ok(format!("Pentad {}.", self.describe(&turn)))
    }

    pub(super) fn hint_decisions(&mut self, opening: &Opening) -> Result<()> {
        let turn = self.adviser.decide(opening, Limits::turn(self.turn));
        let points: Vec<_> = turn.iter().filter_map(|action| action.point()).collect();
        self.draw(&points)?;
        say(&format!("Hint: in your place, Pentad {}.", self.describe(&turn)))
    }

    /// Goes back to before the person's last decision.
    pub(super) fn undo_decision(&mut self, opening: &Opening) -> Result<()> {
        let (seat, mut replayed) = (opening.seat_of(self.human), restarted(opening)?);
        let mut before_own = None;
        for &action in opening.actions() {
            if replayed.actor() == Some(seat) {
                before_own = Some(replayed.clone());
            }
            replayed.act(action)?;
        }
        self.go_to(before_own.context("you have no move to take back")?)
    }

    pub(super) fn restart(&mut self) -> Result<()> {
        (self.game, self.file) = (self.game.at(0), None);
        match &self.opening {
            Some(opening) => self.go_to(restarted(opening)?),
            None => Ok(()),
        }
    }

    /// Makes `opening` the whole game so far. The person keeps their seat, whatever its colour.
    fn go_to(&mut self, opening: Opening) -> Result<()> {
        let seat = self.opening.as_ref().map_or(Seat::First, |old| old.seat_of(self.human));
        self.human = opening.color_of(seat);
        self.game = self.game.at(0);
        opening.game().moves().iter().try_for_each(|&point| self.game.play(point.into()))?;
        self.opening = Some(opening);
        Ok(())
    }
}

fn restarted(opening: &Opening) -> Result<Opening> {
    Opening::new(opening.rule(), opening.game().rule(), opening.game().size())
}
