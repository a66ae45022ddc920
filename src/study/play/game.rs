//! The state of a game against the engine, and the turns that change it.

use super::opponent::Opponent;
use super::refusal::explain;
use super::turns::{Turn, check_move, ending};
use crate::engine::{Engine, Limits, Stop};
use crate::game::{Color, Point};
use crate::message::{Message, message};
use crate::opening::{Action, Opening, Task};
use crate::record::{Move, Record, Variation, Verdict};
use crate::study::lines::request;
use crate::study::portable;
use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct EngineGame {
    #[serde(with = "portable")]
    line: Variation,
    /// Under an opening rule, how the game began. Its stones are in `line` too.
    #[serde(with = "portable")]
    opening: Option<Opening>,
    /// The person's colour, which an opening rule's swaps change.
    #[serde(with = "portable")]
    pub person: Color,
    #[serde(with = "portable")]
    pub opponent: Opponent,
    /// A result that the position does not show, such as a resignation.
    #[serde(with = "portable")]
    pub declared: Option<Verdict>,
}

impl EngineGame {
    pub fn new(
        line: Variation,
        opening: Option<Opening>,
        person: Color,
        opponent: Opponent,
    ) -> Self {
        Self { line, opening, person, opponent, declared: None }
    }

    pub fn line(&self) -> &Variation {
        &self.line
    }

    pub fn opening(&self) -> Option<&Opening> {
        self.opening.as_ref()
    }

    /// The opening, until it is over.
    pub fn pending_opening(&self) -> Option<&Opening> {
        self.opening().filter(|opening| opening.task().is_some())
    }

    /// The colour of the player who must act now.
    pub fn acting(&self) -> Color {
        self.pending_opening().map_or(self.line.to_move(), Opening::acting_color)
    }

    pub fn verdict(&self) -> Option<Verdict> {
        ending(&self.line).or_else(|| self.declared.clone())
    }

    pub fn is_engines_turn(&self) -> bool {
        self.acting() != self.person && self.verdict().is_none()
    }

    pub fn is_persons_turn(&self) -> bool {
        self.acting() == self.person && self.verdict().is_none()
    }

    /// Grows with every move and every decision.
    pub fn progress(&self) -> usize {
        let decisions = |opening: &Opening| opening.actions().len() - opening.game().moves().len();
        self.line.moves().len() + self.opening().map_or(0, decisions)
    }

    pub fn players(&self) -> [String; 2] {
        let name = |color| (color != self.person).then(|| self.opponent.to_string());
        Color::BOTH.map(|color| name(color).unwrap_or_else(|| "You".to_owned()))
    }

    pub fn record(&self) -> Record {
        let record = Record::from(&self.line);
        let opening = self.opening().map_or(record.opening.clone(), Into::into);
        Record { players: self.players(), opening, verdict: self.verdict(), ..record }
    }

    pub fn ensure_unfinished(&self) -> Result<()> {
        let Some(verdict) = self.verdict() else { return Ok(()) };
        let english = verdict.to_string();
        bail!(message!("play-over", "the game is over ({english})", result = verdict.message()))
    }

    /// What choosing a point means now. During an opening it may place, offer or keep.
    pub fn turn_at(&self, played: Move) -> Result<Turn> {
        let action: fn(Point) -> Action = match self.opening().and_then(Opening::task) {
            None => return Ok(Turn::Move(played)),
            Some(Task::Offer | Task::SwapOrOffer) => Action::Offer,
            Some(Task::Keep) => Action::Keep,
            Some(_) => Action::Place,
        };
        let point = played
            .point()
            .context(message!("pass-in-opening", "nobody may pass during the opening"))?;
        Ok(Turn::Decisions(vec![action(point)]))
    }

    /// Takes the person's turn, unless it is a foul. A refusal changes nothing.
    pub fn persons_turn(&mut self, turn: &Turn) -> Result<()> {
        self.ensure_unfinished()?;
        ensure!(self.acting() == self.person, message!("play-engines-turn", "it is Pentad's turn"));
        if let Turn::Move(played) = *turn {
            check_move(&self.line, played)?;
        }
        self.take(turn)
    }

    /// Takes the turn of whoever is to act.
    pub fn take(&mut self, turn: &Turn) -> Result<()> {
        match (turn, self.pending_opening().cloned()) {
            (Turn::Move(played), None) => self.line.play(*played),
            (Turn::Move(_), Some(_)) => {
                bail!(message!("opening-pending", "the opening is not over"))
            }
            (Turn::Decisions(_), None) => bail!(message!("opening-over", "the opening is over")),
            (Turn::Decisions(actions), Some(mut opening)) => {
                let notation = self.line.notation();
                opening.act_all(actions).map_err(|refusal| explain(&refusal, notation))?;
                self.go_to(opening)
            }
        }
    }

    /// What `engine` does with this turn, playing as the opponent.
    pub fn think(&self, engine: &mut Engine, limits: Limits, stop: &Stop) -> Result<Turn> {
        self.opponent.configure(&mut engine.settings);
        Ok(match self.pending_opening() {
            Some(opening) => Turn::Decisions(engine.decide(opening, limits, stop)),
            None if self.line.must_pass() => Turn::Move(Move::Pass),
            None => {
                let decision = engine.think(&request(&self.line, limits), stop, &mut |_| {})?;
                Turn::Move(decision.best.into())
            }
        })
    }

    /// Withdraws a declared result, or else goes back to before the person's last turn.
    pub fn take_back(&mut self) -> Result<()> {
        if self.declared.take().is_some() && ending(&self.line).is_none() {
            return Ok(());
        }
        let ruled = self.opening().map_or(0, |opening| opening.game().moves().len());
        let first_own = ruled + usize::from(self.line.mover(ruled) != self.person);
        if self.line.moves().len() > first_own {
            while self.line.undo().is_some() && self.line.to_move() != self.person {}
            return Ok(());
        }
        let opening = self.opening().with_context(no_turn)?;
        let (seat, mut replayed) = (opening.seat_of(self.person), restarted(opening)?);
        let mut before_own = None;
        for &action in opening.actions() {
            if replayed.actor() == Some(seat) {
                before_own = Some(replayed.clone());
            }
            replayed.act(action)?;
        }
        self.go_to(before_own.with_context(no_turn)?)
    }

    pub fn restart(&mut self) -> Result<()> {
        (self.line, self.declared) = (self.line.at(0), None);
        self.opening().map(restarted).transpose()?.map_or(Ok(()), |opening| self.go_to(opening))
    }

    /// Makes `opening` the whole game so far. The person keeps their seat, whatever its colour.
    fn go_to(&mut self, opening: Opening) -> Result<()> {
        self.person = opening.color_of(self.opening().unwrap_or(&opening).seat_of(self.person));
        self.line = self.line.at(0);
        opening.game().moves().iter().try_for_each(|&point| self.line.play(point.into()))?;
        self.opening = Some(opening);
        Ok(())
    }
}

fn restarted(opening: &Opening) -> Result<Opening> {
    Opening::new(opening.rule(), opening.game().rule(), opening.game().size())
}

pub fn no_turn() -> Message {
    message!("play-no-take-back", "you have no move to take back")
}
