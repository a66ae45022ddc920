//! The session's opening decisions: for Gomocup's Swap2, for `OPENING`, and for Yixin-Board.

use super::Session;
use crate::engine::{Engine, Limits, Stop, Swap2, swap2_opening};
use crate::game::{Game, Point};
use crate::opening::{Action, Opening, OpeningRule, distinct_moves};
use crate::protocol::command::Coordinates;
use crate::protocol::inbox::Arrival;
use crate::protocol::interruption::Interruption;
use crate::protocol::reply::Reply;
use crate::protocol::stones::{Side, Stones};
use crate::protocol::text::wire_name;
use crate::protocol::yixin_openings::{SOOSORV, Step};
use anyhow::{Result, anyhow, ensure};
use std::io::Write;

impl<W: Write> Session<W> {
    pub(super) fn swap2(
        &mut self,
        block: &[Coordinates],
        arrival: &Arrival,
    ) -> Result<Reply<'static>> {
        let game = self.game_of(&self.vacant_points(block)?)?;
        let choice =
            self.deliberate(arrival, |engine, limits, stop| engine.swap2(&game, limits, stop))?;
        let placed = match &choice {
            Swap2::Swap => &[][..],
            Swap2::Place(points) => points,
        };
        self.await_opponent_after(&[game.moves(), placed].concat())?;
        Ok(if placed.is_empty() { Reply::Swap } else { Reply::Moves(placed.to_vec()) })
    }

    pub(super) fn opening(
        &mut self,
        rule: OpeningRule,
        actions: &[Action],
        arrival: &Arrival,
    ) -> Result<Reply<'static>> {
        let mut opening = Opening::new(rule, self.player.rule(), self.size()?)?;
        opening.act_all(actions).map_err(|refusal| anyhow!(refusal.cause(wire_name)))?;
        let turn = self.decide(&opening, arrival)?;
        opening.act_all(&turn)?;
        self.await_opponent_after(opening.game().moves())?;
        Ok(Reply::Decisions(turn))
    }

    /// Swap2's stones have come with `yxboard`, and Soosõrv's are in `block`.
    pub(super) fn yixin_step(
        &mut self,
        step: Step,
        block: &[Coordinates],
        arrival: &Arrival,
    ) -> Result<Reply<'static>> {
        let stones = match step {
            Step::Swap2AfterThree | Step::Swap2AfterFive => self.stones()?.in_order(),
            _ => self.vacant_points(block)?,
        };
        let (moves, offers) = stones.split_at(stones.len().min(step.stones()));
        ensure!(
            moves.len() == step.stones() && offers.is_empty() != (step == Step::SoosorvKeep),
            "this step of the opening does not follow {} stones",
            stones.len()
        );
        let game = self.game_of(moves)?;
        let opening = if step.is_swap2() {
            swap2_opening(&game)?
        } else {
            self.soosorv_opening(step, &game, offers)?
        };
        // Yixin-Board sends `start` on the heels of the last offer, only to ask for the fouls.
        let ignoring_start = arrival.deaf_below(Interruption::Exit);
        let arrival = if step == Step::SoosorvKeep { &ignoring_start } else { arrival };
        let turn = self.decide(&opening, arrival)?;
        Ok(Reply::Messages(step.messages(&opening, &turn)))
    }

    fn soosorv_opening(&mut self, step: Step, game: &Game, offers: &[Point]) -> Result<Opening> {
        // Yixin-Board lets such offers through, and could not go on after a refusal.
        let distinct = distinct_moves(game, offers.iter().copied());
        if distinct.len() < offers.len() {
            self.player.notify(anyhow!("offers that are mirror images count as one"));
        }
        let mut opening = Opening::new(SOOSORV, game.rule(), game.size())?;
        let replayed = opening.replay(game.moves(), &step.swaps(), &distinct);
        replayed.map_err(|refusal| anyhow!(refusal.cause(wire_name)))?;
        Ok(opening)
    }

    fn decide(&mut self, opening: &Opening, arrival: &Arrival) -> Result<Vec<Action>> {
        ensure!(opening.task().is_some(), "the opening is over: go on with BOARD");
        self.deliberate(arrival, |engine, limits, stop| Ok(engine.decide(opening, limits, stop)))
    }

    /// Has the engine do `work` on one move's clock.
    fn deliberate<T>(
        &mut self,
        arrival: &Arrival,
        work: impl FnOnce(&mut Engine, Limits, &Stop) -> Result<T>,
    ) -> Result<T> {
        let limits = self.player.clock.limits(arrival.received);
        let stop = arrival.signals.stop_on(self.player.yields_to(&limits));
        let result = work(&mut self.player.engine, limits, stop)?;
        self.player.check_weights();
        self.explain_early_stop(&limits, arrival);
        self.end_turn(&limits)?;
        Ok(result)
    }

    fn vacant_points(&self, block: &[Coordinates]) -> Result<Vec<Point>> {
        let mut stones = Stones::new(self.size()?);
        for &coordinates in block {
            stones.play(Some(stones.vacant(coordinates)?));
        }
        Ok(stones.in_order())
    }

    fn game_of(&self, moves: &[Point]) -> Result<Game> {
        Game::from_moves(self.player.rule(), self.size()?, moves)
    }

    /// Whatever was decided, a plain `TURN` after it is the opponent's move in the next colour.
    fn await_opponent_after(&mut self, moves: &[Point]) -> Result<()> {
        let mut stones = Stones::new(self.size()?);
        moves.iter().for_each(|&point| stones.play(Some(point)));
        stones.seat(Side::Opponent);
        (self.stones, self.awaits_opponent) = (Some(stones), true);
        Ok(())
    }
}
