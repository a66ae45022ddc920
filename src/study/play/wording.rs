//! An opening's tasks and decisions, in words for someone who is new to its rule.

use super::Session;
use crate::game::Point;
use crate::opening::{Action, Opening, Task, Zone};
use crate::study::describe_turn;
use console::style;

impl Session {
    /// What the person is to do, and what to type.
    pub(super) fn instruction(&self, opening: &Opening, task: Task) -> String {
        let (own, other, count) = (self.human, !self.human, opening.offer_count());
        let swap_or_stay = format!("swap (take {other}) or stay (keep {own})");
        let number = self.game.moves().len() + 1;
        match task {
            Task::Place(zone) => {
                let (stone, corners) = (self.game.to_move(), self.corners(zone));
                format!("Place move {number}, a stone for {stone}, {zone}{corners}.")
            }
            Task::MaySwap => format!("Type {swap_or_stay}."),
            Task::SwapOrAdd => {
                format!(
                    "Type {swap_or_stay}, or add (place two more stones, and let Pentad choose)."
                )
            }
            Task::SwapOrOffer => format!(
                "Type {swap_or_stay}: Black then places move 5, and White may swap.\n\
                 Or stay Black and offer {count} fifth moves, as in: offer g7 g9"
            ),
            Task::Name => {
                let most = *opening.rule().offer_counts().end();
                format!("Type how many fifth moves Black must offer, from 1 to {most}.")
            }
            Task::Offer => {
                let missing = count - opening.offers().len();
                format!("Offer fifth moves for White to choose from: {missing} of {count} to go.")
            }
            Task::Keep => {
                format!("Type the offer (?) to keep as move 5: {}", self.listed(opening.offers()))
            }
        }
    }

    /// A turn, as what follows the name of its player.
    pub(super) fn describe(&self, turn: &[Action]) -> String {
        describe_turn(turn, self.game.notation(), |words| style(words).bold().to_string())
    }

    fn listed(&self, points: &[Point]) -> String {
        self.game.notation().names(points).join(" ")
    }

    /// The square that a zone is measured by.
    fn corners(&self, zone: Zone) -> String {
        let (Zone::Within(side) | Zone::Outside(side)) = zone else { return String::new() };
        let (Point { x, y }, reach) = (self.game.size().centre(), side / 2);
        let mut corners = vec![Point::new(x - reach, y - reach), Point::new(x + reach, y + reach)];
        corners.dedup();
        format!(" ({})", self.game.notation().names(&corners).join(" to "))
    }
}
