//! One thread's state in the proof-number search, and the moves that it gives each side, weighed by
//! the network.

use super::choices::{Choice, ChoiceCache};
use super::fours::{Failure, Tactician};
use super::parameters::*;
use super::puzzle::Mode;
use super::replies::Replies;
use super::transpositions::{Cost, Entry};
use crate::eval::Evaluator;
use crate::game::Color;
use crate::position::{Pattern, Square, SquareSet, Threat};
use crate::random::Random;

/// One thread's search.
pub struct Searcher<'a, 'n> {
    pub tactician: Tactician<'a>,
    pub evaluator: &'a mut Evaluator<'n>,
    pub cache: &'a mut ChoiceCache,
    pub attacker: Color,
    pub mode: Mode,
    /// Makes a helper thread stray from the first thread's order.
    pub noise: Option<Random>,
}

impl Searcher<'_, '_> {
    pub fn must_block(&self) -> bool {
        self.tactician.position.can_make(!self.attacker, Threat::Five)
    }

    /// The attacker's likely moves, each at a first guess of `cost`.
    pub fn attacks(&mut self, cost: Cost) -> Vec<Choice> {
        let position = &*self.tactician.position;
        let us = position.to_move();
        let at_least = |least: Pattern| -> SquareSet {
            let makes =
                |&square: &Square| position.patterns(square, us).iter().any(|&p| p >= least);
            position.empty_squares().filter(makes).collect()
        };
        let (squares, is_partial) = match position.defences() {
            Some(defences) => (defences.squares, false),
            // With no four at hand, a threat must prepare one.
            None if self.mode == Mode::Vct && !position.can_make(us, Threat::Four) => {
                (at_least(Pattern::BlockedThree), false)
            }
            None => (at_least(Pattern::OpenTwo), true),
        };
        let mut attacks = self.rated(squares, cost);
        attacks.extend(is_partial.then(|| Choice::new(None, REMOTE_WEIGHT, cost)));
        attacks
    }

    /// Replaces the choice that stands for the attacker's other moves by those moves.
    pub fn widen_attacks(&mut self, attacks: &mut Vec<Choice>) {
        let rest = attacks.pop().expect("the rest is listed last");
        let others = self.rated(self.unlisted(attacks), rest.cost).into_iter();
        attacks.extend(others.map(|other| Choice { weight: other.weight * rest.weight, ..other }));
    }

    /// The defender's replies and, unless it must block, the weight of a guess at their cost. The
    /// error is what is known without them.
    pub fn defences(&mut self, threshold: Cost) -> Result<(Vec<Choice>, Option<Cost>), Entry> {
        let tactician = &mut self.tactician;
        let us = tactician.position.to_move();
        if tactician.position.can_make(us, Threat::Five) || tactician.position.is_played_out() {
            return Err(Entry::REFUTED);
        }
        if tactician.position.can_make(!us, Threat::Five) {
            let blocks = tactician.position.blocks();
            return Ok((self.listed(blocks, false), None));
        }
        let is_thorough = self.mode == Mode::Vct && threshold > DOUBTFUL_THREAT;
        let replies = tactician.replies(|tactician| match tactician.glance(GLANCE_NODES) {
            Err(Failure::OutOfScope | Failure::OutOfNodes) if is_thorough => {
                tactician.any_fours(threshold as u64).map(|(win, _)| win)
            }
            seen => seen,
        });
        let (Replies { squares, is_partial }, weight) = match replies {
            Ok(replies) => (replies, 1.0),
            Err(_) if self.mode == Mode::Any => {
                let squares = tactician.position.neighbourhood();
                (Replies { squares, is_partial: true }, QUIET_WEIGHT)
            }
            Err(Failure::Refuted) => return Err(Entry::REFUTED),
            Err(_) => return Err(Entry::open(DOUBTFUL_THREAT.max(2.0 * threshold))),
        };
        if tactician.position.evident_win().is_some() || tactician.glance(GLANCE_NODES).is_ok() {
            return Err(Entry::REFUTED);
        }
        Ok((self.listed(squares, is_partial), Some(weight)))
    }

    /// Replaces the choice that stands for the defender's other moves by those moves.
    pub fn widen_defences(&mut self, defences: &mut Vec<Choice>) {
        defences.pop();
        let others = self.listed(self.unlisted(defences), false);
        defences.extend(others);
    }

    /// The cost of the position by the network's value alone.
    pub fn guess(&mut self) -> Cost {
        let position = &*self.tactician.position;
        let sign = if position.to_move() == self.attacker { 1 } else { -1 };
        let value = ((sign * self.evaluator.evaluate(position).value) as Cost).max(WORST_VALUE);
        1.0 + exp((EASY_VALUE - value) / VALUE_SCALE)
    }

    /// The permitted moves among `squares`, weighed by how far the policy puts them below the best.
    fn rated(&mut self, squares: SquareSet, cost: Cost) -> Vec<Choice> {
        let squares = self.permitted(squares);
        let (squares, logits) = self.evaluator.logits(self.tactician.position, &squares);
        let choice = |(&at, &logit): (&Square, &i32)| Choice::new(Some(at), logit as Cost, cost);
        let mut choices = Vec::with_capacity(logits.len() + 1);
        choices.extend(squares.iter().zip(logits).map(choice));
        let best = choices.iter().map(|choice| choice.weight).fold(Cost::MIN, Cost::max);
        let (us, is_forced) = (self.attacker, self.must_block());
        for Choice { square, weight, .. } in &mut choices {
            let position = &*self.tactician.position;
            let is_four = square.is_some_and(|square| position.makes(us, Threat::Four, square));
            let kind = ATTACK_WEIGHT * if is_four { FOUR_WEIGHT } else { 1.0 };
            let doubt = exp((best - *weight).min(WIDEST_GAP) / POLICY_SCALE);
            *weight = if is_forced { 1.0 } else { kind * doubt * self.jitter() };
        }
        choices
    }

    fn listed(&mut self, squares: SquareSet, is_partial: bool) -> Vec<Choice> {
        let squares = self.permitted(squares);
        let (position, defender) = (&*self.tactician.position, !self.attacker);
        let is_delay = |square| {
            position.makes(defender, Threat::Four, square)
                && !position.can_make(self.attacker, Threat::Five)
        };
        let listed = squares.map(|square| Choice {
            is_delay: is_delay(square),
            ..Choice::new(Some(square), 1.0, Choice::UNSEEN)
        });
        listed.chain(is_partial.then(|| Choice::new(None, 1.0, Choice::UNSEEN))).collect()
    }

    fn unlisted(&self, choices: &[Choice]) -> SquareSet {
        let mut squares = self.tactician.position.empty_squares();
        choices.iter().filter_map(|choice| choice.square).for_each(|square| squares.remove(square));
        squares
    }

    fn permitted(&mut self, mut squares: SquareSet) -> SquareSet {
        let position = &mut *self.tactician.position;
        for suspect in position.squares(position.to_move(), Threat::Suspect).clone() {
            if squares.contains(suspect) && position.is_forbidden(suspect) {
                squares.remove(suspect);
            }
        }
        squares
    }

    /// A factor from 1 to 3, by which a helper thread strays from the first thread's order.
    fn jitter(&mut self) -> Cost {
        self.noise.as_mut().map_or(1.0, |random| 1.0 + random.below(64) as Cost / 32.0)
    }
}

/// Within a thousandth of e to a power from -6 to 6. The system's own function rounds differently on
/// each platform, and so would make a node-limited search differ.
fn exp(power: Cost) -> Cost {
    let small = power / 64.0;
    (0..6).fold(1.0 + small * (1.0 + small * (0.5 + small / 6.0)), |value, _| value * value)
}
