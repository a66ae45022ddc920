//! The session's searches: for a move, for balancing moves, and on the opponent's time.

use super::Session;
use crate::engine::{Balance, Limits, Line, Progress, Request, Stop};
use crate::game::{Point, referee};
use crate::protocol::inbox::Arrival;
use crate::protocol::info::FOREVER;
use crate::protocol::interruption::Interruption;
use crate::protocol::reply::{ProgressStyle, Reply};
use crate::protocol::stones::{Side, Stones};
use crate::protocol::text::wire_name;
use anyhow::{Result, anyhow};
use std::io::Write;
use std::time::Instant;

/// A search for the best moves, in place of one to play.
pub(super) struct Analysis {
    pub lines: usize,
    /// Moves that need no more search.
    pub lost: Vec<Point>,
}

impl<W: Write> Session<W> {
    /// Moves in `stones`, which only then becomes the game.
    pub(super) fn think(
        &mut self,
        mut stones: Stones,
        analysis: Option<Analysis>,
        arrival: &Arrival,
    ) -> Result<Reply<'static>> {
        let limits = self.player.clock.limits(arrival.received);
        let mut excluded = self.blocked_on(&stones);
        excluded.extend(analysis.iter().flat_map(|analysis| &analysis.lost));
        let request = Request {
            lines: analysis.as_ref().map_or(1, |analysis| analysis.lines),
            analysis: analysis.is_some(),
            excluded,
            ..self.request(&stones, limits)
        };
        log::debug!("{} to move under {}, {limits:?}", request.to_move, request.rule);
        self.player.check_weights();
        self.send_notices()?;
        let limits = self.player.engine.limits_of(&request);
        let stop = arrival.signals.stop_on(self.player.yields_to(&limits));
        let style = self.player.progress_style();
        let decision = self.player.engine.think(&request, stop, &mut |progress| {
            if Reply::Progress(progress, &request, style).send(&mut self.output).is_err() {
                // Nobody is listening. Sending the move will fail too, and end the session.
                stop.raise();
            }
        })?;
        if decision.lines.first().is_some_and(|line| !is_final(line, &limits)) {
            self.explain_early_stop(&limits, arrival);
        }
        self.end_turn(&limits)?;
        let has_won = referee::wins(&request.board, request.rule, request.to_move, decision.best);
        self.awaits_opponent = analysis.is_none() && !has_won;
        stones.play(Some(decision.best));
        self.stones = Some(stones);
        Ok(Reply::Moves(vec![decision.best]))
    }

    /// Marks the moves that lose at once, searches all the others, and plays the best.
    pub(super) fn search_defences(&mut self, arrival: &Arrival) -> Result<Reply<'static>> {
        let mut stones = self.stones()?.clone();
        stones.seat(Side::Engine);
        let request = self.request(&stones, Limits::depth(1));
        let request = Request { lines: stones.size().area(), analysis: true, ..request };
        let all = self.player.engine.think(&request, &Stop::new(), &mut |_| {})?.lines;
        let lost_lines = all.iter().filter(|line| line.score.is_loss());
        let lost: Vec<Point> = lost_lines.map(|line| line.moves[0]).collect();
        let marks = lost.iter().map(|&point| format!("REALTIME LOSE {}", wire_name(point)));
        let count = format!("{} of {} moves lose at once", lost.len(), all.len());
        Reply::Messages(marks.chain([count]).collect()).send(&mut self.output)?;
        let lines = (all.len() - lost.len()).max(1);
        self.think(stones, Some(Analysis { lines, lost }), arrival)
    }

    /// Plays the move, or the two, that bring the position nearest to a score.
    pub(super) fn balance(
        &mut self,
        balance: Balance,
        arrival: &Arrival,
    ) -> Result<Reply<'static>> {
        let mut stones = self.stones()?.clone();
        stones.seat(Side::Engine);
        let limits = self.player.clock.limits(arrival.received);
        let request =
            Request { excluded: self.blocked_on(&stones), ..self.request(&stones, limits) };
        let stop = arrival.signals.stop_on(self.player.yields_to(&limits));
        let style = self.player.progress_style();
        let mut report = |line: &Line| {
            if Reply::Progress(Progress::Line(line), &request, style)
                .send(&mut self.output)
                .is_err()
            {
                stop.raise();
            }
        };
        let best = self.player.engine.balance(&request, balance, stop, &mut report)?.swap_remove(0);
        report(&best);
        self.explain_early_stop(&limits, arrival);
        self.end_turn(&limits)?;
        let mut moves = best.moves[..1 + usize::from(balance.with_reply)].to_vec();
        moves.iter().for_each(|&point| stones.play(Some(point)));
        self.stones = Some(stones);
        // The original Yixin-Board reads one move from a line.
        if style == ProgressStyle::BestMove && balance.with_reply {
            Reply::Moves(vec![moves.remove(0)]).send(&mut self.output)?;
        }
        Ok(Reply::Moves(moves))
    }

    /// Searches the opponent's position until the next line comes, to fill the hash table.
    pub(super) fn ponder(&mut self, arrival: &Arrival) {
        let stop = arrival.signals.stop_on(Interruption::Line);
        let Some(stones) = self.stones.as_ref().filter(|_| !stop.is_raised()) else { return };
        // These are the limits of our next move, whose clock has yet to start. Other limits would
        // ask for a table of another size, and a table that is resized starts empty.
        let limits = self.player.clock.limits(Instant::now() + FOREVER);
        let request = Request { analysis: true, ponders: true, ..self.request(stones, limits) };
        log::debug!("pondering");
        if let Ok(decision) = self.player.engine.think(&request, stop, &mut |_| {})
            && let Some(line) = decision.lines.first()
        {
            log::debug!("pondered {} nodes, and expected {}", line.nodes, decision.best);
        }
    }

    fn blocked_on(&self, stones: &Stones) -> Vec<Point> {
        self.blocked.iter().copied().filter(|&point| stones.size().contains(point)).collect()
    }

    fn request(&self, stones: &Stones, limits: Limits) -> Request {
        Request::on_board(stones.board(), self.player.rule(), stones.to_move(), limits)
    }

    /// A script that ends early would otherwise take a shallow move for the one it asked for.
    pub(super) fn explain_early_stop(&mut self, limits: &Limits, arrival: &Arrival) {
        let cause = match arrival.signals.most_urgent() {
            Some(Interruption::EndOfInput) if !self.player.is_bounded(limits) => {
                "the input has ended: keep it open, or set max_node"
            }
            Some(Interruption::Exit) if limits.nodes.is_some() || limits.depth.is_some() => {
                "END has come: leave it out of a script"
            }
            _ => return,
        };
        self.player.notify(anyhow!("the search was cut short because {cause}"));
    }

    pub(super) fn end_turn(&mut self, limits: &Limits) -> Result<()> {
        self.player.clock.charge(limits, Instant::now());
        self.player.check_memory();
        Ok(self.send_notices()?)
    }
}

/// Whether more time would have added nothing to `line`.
fn is_final(line: &Line, limits: &Limits) -> bool {
    line.score.plies_to_five().is_some()
        || limits.depth.is_some_and(|depth| line.depth >= depth)
        || limits.nodes.is_some_and(|nodes| line.nodes >= nodes)
}
