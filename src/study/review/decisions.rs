//! The decisions of an opening rule that a record states, and the words for them.

use super::sentences::{self, Deed};
use crate::game::Color;
use crate::message::Message;
use crate::opening::{Action, Opening};
use crate::record::{Notation, OpeningNotes, Variation};
use anyhow::Error;

/// A player's stones in a row, all of the offers, or a swap, a number or a kept move.
#[derive(Clone)]
pub struct Decision {
    pub before: Opening,
    pub taken: Vec<Action>,
    /// The colour with which its player came out of the opening.
    pub player: Color,
}

impl Decision {
    /// How many stones stood before it.
    pub fn ply(&self) -> usize {
        self.before.game().moves().len()
    }

    /// How many stones it put on the board.
    pub fn stones(&self) -> usize {
        self.taken.iter().filter(|it| matches!(it, Action::Place(_) | Action::Keep(_))).count()
    }

    /// The opponent's next decision among the `sequel` of this one, in words.
    pub(super) fn answer(&self, sequel: &[Action], notation: Notation) -> Option<String> {
        let mut opening = self.before.clone();
        opening.act_all(&[&self.taken, sequel].concat()).ok()?;
        let done = self.before.actions().len();
        let (before, actions) = opening.decisions().into_iter().find(|(before, _)| {
            before.actions().len() > done && before.actor() != self.before.actor()
        })?;
        Some(describe(&before, &actions, notation))
    }
}

/// The decisions that the record states, or else why its moves do not follow its opening rule.
/// What a replay only assumes, such as that nobody swapped, is left out.
pub fn stated_decisions(notes: &OpeningNotes, game: &Variation) -> (Vec<Decision>, Option<Error>) {
    let opening = match notes.known_rule().map(|rule| notes.replay(rule, game)) {
        Some(Ok(opening)) => opening,
        refusal => return (Vec::new(), refusal.and_then(Result::err)),
    };
    let stated_swaps = notes.stated_swaps().len();
    let has_offers = notes.offers.len() >= opening.offer_count();
    let is_stated = |(before, taken): &(Opening, Vec<Action>)| {
        let swaps = before.actions().iter().filter(|action| action.point().is_none()).count();
        match taken[0] {
            // Unless the swap before it is stated, Taraguchi's fifth move may have been an offer.
            Action::Place(_)
                if before.rule().is_for_renju() && before.game().moves().len() == 4 =>
            {
                swaps <= stated_swaps
            }
            Action::Place(_) => true,
            Action::Offer(_) | Action::Keep(_) => has_offers,
            Action::Name(_) => has_offers || swaps < stated_swaps,
            Action::Swap | Action::Stay | Action::Add => swaps < stated_swaps,
        }
    };
    let decision = |(before, taken): (Opening, Vec<Action>)| {
        Some(Decision { player: opening.color_of(before.actor()?), before, taken })
    };
    (opening.decisions().into_iter().filter(is_stated).filter_map(decision).collect(), None)
}

/// The decision of the player whose turn it is, as `taking White` or `offering g7 g9`.
pub fn describe(before: &Opening, actions: &[Action], notation: Notation) -> String {
    let phrase = |alike: &[Action]| {
        let points: Vec<_> = alike.iter().filter_map(|action| action.point()).collect();
        let points = notation.names(&points).join(" ");
        Message::from(match alike[0] {
            Action::Place(_) => Deed::Placing(&points),
            Action::Swap => Deed::Taking(!before.acting_color()),
            Action::Stay => Deed::Taking(before.acting_color()),
            Action::Add => Deed::Adding,
            Action::Name(number) => Deed::Naming(number),
            Action::Offer(_) => Deed::Offering(&points),
            Action::Keep(_) => Deed::Keeping(&points),
        })
    };
    let kinds = actions.chunk_by(|a, b| std::mem::discriminant(a) == std::mem::discriminant(b));
    sentences::decision(kinds.map(phrase).collect()).to_string()
}
