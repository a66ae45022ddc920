//! The searches of one review.
//!
//! The game is searched from its end to its start. A played move is worth what the position after
//! it turned out to be worth, so a win proven late in the game is known in the positions before.

use super::decisions::{Decision, stated_decisions};
use super::effort::{Allowance, Effort};
use super::examiner::{Examiner, final_score};
use super::ruling::{Comparison, Fault, Ruling, SOLVED_WIN, TOLERANCE};
use crate::engine::{Limits, Score, Stop};
use crate::record::{OpeningNotes, Variation};
use crate::solve::Finding;
use crate::study::lines::{Continuation, Weighed, one_move_earlier};
use anyhow::{Result, ensure};

/// How many of the positions after a suspected mistake may get a second look.
const RECHECKED_REPLIES: usize = 2;

/// All that was searched for a review. The rest of it follows from this without a search.
pub struct Survey {
    /// The start first.
    pub positions: Vec<Look>,
    /// For each opening decision that the record states.
    pub decisions: Vec<Weighed>,
}

/// What was found in one position.
#[derive(Clone)]
pub struct Look {
    /// The best line that does not start with the move played.
    pub other: Option<Continuation>,
    /// Whether the player who moved last wins by threes and fours.
    pub attack: Finding,
}

impl Survey {
    /// Tells `progress` how many positions are done, and fails once `stop` is raised.
    pub fn new(
        game: &Variation,
        opening: &OpeningNotes,
        effort: Effort,
        threads: usize,
        stop: &Stop,
        progress: &dyn Fn(usize),
    ) -> Result<Self> {
        let examiner = &mut Examiner::new(threads, stop);
        let mut survey = Self::of_moves(game, opening, effort, examiner, progress)?;
        for decision in stated_decisions(opening, game).0 {
            survey.decisions.push(weigh(&decision, effort, examiner)?);
        }
        Ok(survey)
    }

    /// Without the opening's decisions.
    pub(super) fn of_moves(
        game: &Variation,
        opening: &OpeningNotes,
        effort: Effort,
        examiner: &mut Examiner,
        progress: &dyn Fn(usize),
    ) -> Result<Self> {
        ensure!(!game.moves().is_empty(), "the game has no move to review");
        let count = game.moves().len() + 1;
        let positions = vec![Look { other: None, attack: Finding::Unknown }; count];
        let mut surveyor = Surveyor {
            game,
            opening,
            examiner,
            allowance: Allowance::new(effort),
            survey: Self { positions, decisions: Vec::new() },
        };
        for ply in (0..count).rev() {
            surveyor.examine(ply)?;
            progress(count - ply);
        }
        Ok(surveyor.survey)
    }

    /// What the position after `ply` moves is worth to the side to move.
    pub(super) fn worth(&self, game: &Variation, ply: usize) -> Score {
        self.back_up(game, ply, |look, score| match look.attack {
            Finding::Win if !score.is_proof() => -SOLVED_WIN,
            _ => score,
        })
    }

    /// Likewise, by the search alone, whose proofs have a length.
    pub(super) fn evaluation(&self, game: &Variation, ply: usize) -> Score {
        self.back_up(game, ply, |_, score| score)
    }

    fn back_up(&self, game: &Variation, ply: usize, amend: fn(&Look, Score) -> Score) -> Score {
        let earlier = |next: Option<Score>, look: &Look| {
            let other = look.other.as_ref().map(|line| line.score);
            let best = next.map(one_move_earlier).max(other);
            Some(amend(look, best.unwrap_or(final_score(game))))
        };
        self.positions[ply..].iter().rev().fold(None, earlier).unwrap_or_default()
    }

    /// The move after `ply` moves beside the best one, and the ruling on it.
    pub(super) fn judge(
        &self,
        game: &Variation,
        opening: &OpeningNotes,
        ply: usize,
    ) -> (Comparison, Ruling) {
        let played = one_move_earlier(self.worth(game, ply + 1));
        // Under an opening rule a stronger move may be barred, or be a gift to whoever swaps.
        let best = if ply < opening.ruled_moves() { played } else { self.worth(game, ply) };
        let attack = self.positions[ply + 1].attack;
        let comparison = Comparison { attack, ..Comparison::new(best, played) };
        match comparison.ruling() {
            // The stones of a set opening are placed to balance a later position.
            Ruling::Wrong(Fault::LostGround) if ply < game.opening => (comparison, Ruling::Right),
            ruling => (comparison, ruling),
        }
    }
}

struct Surveyor<'a> {
    game: &'a Variation,
    opening: &'a OpeningNotes,
    examiner: &'a mut Examiner,
    allowance: Allowance,
    survey: Survey,
}

impl Surveyor<'_> {
    fn examine(&mut self, ply: usize) -> Result<()> {
        let limits = self.allowance.first_look(ply + 1);
        let nodes = self.search(ply, limits)?;
        self.allowance.charge(nodes);
        if ply == self.game.moves().len() {
            return Ok(());
        }
        // The blame may belong to a short search, of the replies or of this position.
        let mut rechecked = Vec::new();
        for round in 0..=RECHECKED_REPLIES {
            let doubted = if round < RECHECKED_REPLIES { self.source(ply + 1) } else { ply };
            let other = &self.survey.positions[doubted].other;
            if other.as_ref().is_some_and(|line| !line.score.is_proof())
                && !rechecked.contains(&doubted)
                && !self.survey.worth(self.game, doubted).is_proof()
                && let Some(fault) = self.fault(ply)
                && let Some(limits) = self.allowance.second_look(fault != Fault::LostGround)
            {
                self.search(doubted, limits)?;
                rechecked.push(doubted);
            }
        }
        // The solver may prove that the move wins too, or that all others lose as well.
        let doubted = match self.fault(ply) {
            Some(Fault::MissedWin) => ply + 1,
            Some(Fault::AllowedWin) => ply,
            _ => return Ok(()),
        };
        if !self.survey.worth(self.game, doubted).is_proof() {
            let limits = self.allowance.first_look(ply + 1);
            self.survey.positions[doubted].attack =
                self.examiner.attack(&self.game.at(doubted), limits)?;
        }
        Ok(())
    }

    /// The position whose search gives the one after `ply` moves its worth: the first in which the
    /// move played was not the best.
    fn source(&self, ply: usize) -> usize {
        let last = self.game.moves().len();
        let is_source = |&later: &usize| {
            let other = self.survey.positions[later].other.as_ref();
            other.is_some_and(|line| line.score == self.survey.worth(self.game, later))
        };
        (ply..last).find(is_source).unwrap_or(last)
    }

    fn fault(&self, ply: usize) -> Option<Fault> {
        match self.survey.judge(self.game, self.opening, ply).1 {
            Ruling::Right => None,
            Ruling::Wrong(fault) | Ruling::Open(fault) => Some(fault),
        }
    }

    fn search(&mut self, ply: usize, limits: Limits) -> Result<u64> {
        let played = self.game.moves().get(ply).copied();
        let (other, nodes) = self.examiner.best_other(&self.game.at(ply), played, limits)?;
        self.survey.positions[ply].other = other;
        Ok(nodes)
    }
}

fn weigh(decision: &Decision, effort: Effort, examiner: &mut Examiner) -> Result<Weighed> {
    let (Decision { before, taken, .. }, allowance) = (decision, Allowance::new(effort));
    let first = allowance.decision(false);
    let mut weighed = examiner.analyst.weigh(before, taken, first)?;
    let second = allowance.decision(true);
    let is_longer = (second.nodes, second.turn) != (first.nodes, first.turn);
    if is_longer && Comparison::new(weighed.best.worth, weighed.taken.worth).cost() > TOLERANCE {
        weighed = examiner.analyst.weigh(before, taken, second)?;
    }
    examiner.check_stop().map(|()| weighed)
}
