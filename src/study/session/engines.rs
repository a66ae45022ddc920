//! Runs jobs. It never sees the work, and several jobs may run at once.

use super::job::{Attempt, Found, Hint, Job, JobKind, Judgement, News, Outlet, Output, Watch};
use super::kept::types::KeptFound;
use super::line::Line;
use super::solving::Solving;
use crate::engine::{self, Engine, Limits, Score, Stop};
use crate::message::message;
use crate::opening::Opening;
use crate::record::{Move, Record, Variation};
use crate::study::document::{Edit, Goal, MovePath, Remark};
use crate::study::play::describe_turn;
use crate::study::review::{
    self, Answer, Effort, Retry, Review, judge_attack, judge_defence, judge_try,
};
use crate::study::{Analyst, Continuation, fraction, percent};
use anyhow::{Context, Result};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// A browser may be a phone's, and never gets memory back from a worker.
const HASH_BYTES: u64 = if cfg!(target_arch = "wasm32") { 64 << 20 } else { 128 << 20 };
/// The look at the opponent's threat comes before the first line, so it must be brief.
const THREAT_NODES: u64 = 30_000;
/// A shorter search is repeated faster than its depths are written to a disk.
const WORTH_KEEPING: Duration = Duration::from_millis(100);
const HINT_TIME: Duration = Duration::from_secs(1);

pub struct Engines {
    pub(super) threads: usize,
    pub review_effort: Effort,
    /// One serves all windows, so that its table carries over from move to move.
    analyst: Mutex<Analyst>,
    /// Ends the job that has the analyst, or waits for it.
    latest: Mutex<Stop>,
    opponent: Mutex<Engine>,
}

/// A panic in one request must not take the others with it.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Engines {
    pub fn new(threads: usize) -> Self {
        let mut opponent = Engine::new();
        opponent.settings.threads = threads;
        let analyst = Analyst::new(threads).with_hash_bytes(HASH_BYTES).into();
        let (latest, opponent) = (Mutex::default(), opponent.into());
        Self { threads, review_effort: Effort::Standard, analyst, latest, opponent }
    }

    /// Runs a job to its end, or until `stop` is raised, and has `send` take all that it gives out.
    pub fn work(&self, job: Job, stop: &Stop, send: &(dyn Fn(Output) + Sync)) -> Result<()> {
        let outlet = &Outlet { stop, place: job.place, send };
        let hint = |hint| outlet.tell(News::Hint(hint));
        let mut found = None;
        match job.kind {
            JobKind::Analyse(watch) => self.analyse(&watch, outlet)?,
            JobKind::Turn { game, clock } => {
                // The wait for another game's search is not on this game's clock.
                let (mut engine, limits) = (lock(&self.opponent), clock.engines_limits());
                let turn = game.think(&mut engine, limits, stop)?;
                found = Some(Found::Turn { turn, spent: limits.started.elapsed() });
            }
            JobKind::Exercise { start, mut goal, attempt } => {
                if goal == Goal::Unchecked {
                    goal = Solving::new(&start, 1)?.goal(stop)?;
                }
                let trial = attempt.map(|attempt| judge(attempt, &goal, stop)).transpose()?;
                found = Some(Found::Exercise { goal, trial });
            }
            JobKind::Hint { position, is_exercise } => {
                let line = self.best_line(&position, is_exercise, stop)?;
                hint(advise(&position, &line, Some(line.score))?);
            }
            JobKind::OpeningHint { position, opening } => {
                hint(self.advise_opening(&position, &opening, stop));
            }
            JobKind::KnownHint { position, moves } => {
                hint(advise(&position, &Continuation::new(moves, Score::EVEN, 0), None)?);
            }
            JobKind::Review { record, line, end } => {
                let verdicts = verdicts(record, &line, end.clone(), self.review_effort, outlet)?;
                found = Some(Found::Review { line, end, verdicts });
            }
            JobKind::Solve(position) => Solving::new(&position, self.threads)?.solve(outlet),
            JobKind::Prove(position) => {
                let record = Solving::new(&position, self.threads)?.prove(stop)?;
                found = Some(Found::Proof { record, ply: position.moves().len() });
            }
            JobKind::Audit(job) => job.run(self.threads, outlet)?,
            JobKind::Training(job) => job.run(self, outlet)?,
        }
        // A search that was cut short has no answer to stand by.
        found.filter(|_| !stop.is_raised()).into_iter().for_each(|found| outlet.keep(found));
        Ok(())
    }

    /// The newest job takes the analyst from any other, unless it is called off already.
    pub(super) fn analyst(&self, stop: &Stop) -> MutexGuard<'_, Analyst> {
        if !stop.is_raised() {
            std::mem::replace(&mut *lock(&self.latest), stop.clone()).raise();
        }
        let mut analyst = lock(&self.analyst);
        analyst.stop = stop.clone();
        analyst
    }

    fn analyse(&self, watch: &Watch, outlet: &Outlet) -> Result<()> {
        let &Watch { ref position, count, ref barred, threat: with_threat, time } = watch;
        let mut analyst = self.analyst(outlet.stop);
        let mut passed = position.clone();
        if with_threat && passed.play(Move::Pass).is_ok() && !passed.is_over() {
            let threat = &analyst.best_lines(&passed, Limits::nodes(THREAT_NODES), 1, &[])?[0];
            outlet.tell(News::Threat { threat: Line::new(&passed, threat) });
        }
        let limits = time.map_or(Limits::none(), Limits::turn);
        let tell_lines = |lines: &[Continuation], speed: Option<u64>| {
            let shown = lines.iter().map(|line| Line::new(position, line)).collect();
            outlet.tell(News::Lines { lines: shown, speed });
            let is_finished = speed.is_none() && !outlet.stop.is_raised();
            if is_finished || limits.started.elapsed() >= WORTH_KEEPING {
                let found = KeptFound::of_lines(position, lines, barred.is_empty());
                found.into_iter().for_each(|found| outlet.keep(Found::Kept(found)));
            }
        };
        let mut latest = Vec::new();
        let mut report = |line: &engine::Line| {
            latest.truncate(line.rank);
            latest.push(Continuation::from(line));
            if latest.len() == count {
                tell_lines(&latest, Some(line.nodes_per_second()));
            }
        };
        tell_lines(&analyst.watch_lines(position, limits, count, barred, &mut report)?, None);
        Ok(())
    }

    fn best_line(&self, position: &Variation, solves: bool, stop: &Stop) -> Result<Continuation> {
        let lines = self.analyst(stop).best_lines(position, Limits::turn(HINT_TIME), 1, &[]);
        let line = lines?.swap_remove(0);
        if solves && !line.score.is_win() {
            return Ok(Solving::new(position, self.threads)?.hint(stop).unwrap_or(line));
        }
        Ok(line)
    }

    fn advise_opening(&self, position: &Variation, opening: &Opening, stop: &Stop) -> Hint {
        let turn = self.analyst(stop).decide(opening, Limits::turn(HINT_TIME));
        let points = turn.iter().filter_map(|action| action.point()).map(Move::Stone).collect();
        let advice = describe_turn(&turn, position.notation(), str::to_owned);
        let text = message!("hint-opening", "In your place, Pentad {deed}.", deed = advice);
        Hint { text, points, line: None }
    }
}

fn advise(position: &Variation, line: &Continuation, worth: Option<Score>) -> Result<Hint> {
    let best = *line
        .moves
        .first()
        .context(message!("hint-deleted", "the better line has been deleted"))?;
    let point = position.notation().name(best);
    let text = match worth.map(percent) {
        Some(chance) => message!(
            "hint-chance",
            "Try {point}: your chance is {chance}.",
            point = point,
            chance = chance
        ),
        None => message!("hint-move", "Try {point}.", point = point),
    };
    Ok(Hint { text, points: vec![best], line: Some(Line::new(position, line)) })
}

fn judge(
    Attempt { mut before, tried, rivals }: Attempt,
    goal: &Goal,
    stop: &Stop,
) -> Result<Judgement> {
    if let Some([played, better]) = rivals {
        return judge_try(&before, Retry { played, better, tried }, stop).map(Into::into);
    }
    if *goal == Goal::Defend {
        return judge_defence(&before, tried, stop).map(Into::into);
    }
    let trial = judge_attack(&before, tried, stop)?;
    if *goal == Goal::Win || trial.answer == Answer::Right {
        return Ok(trial.into());
    }
    // Where there was no win to lose, only a proof of the opponent's makes a try wrong.
    before.play(tried)?;
    let (is_right, comment) = match Solving::new(&before, 1)?.goal(stop)? {
        Goal::Win => (
            Some(false),
            message!("try-allows-win", "{color} now has a forced win.", color = before.to_move()),
        ),
        Goal::Lost => (Some(true), message!("try-has-win", "You have a forced win.")),
        _ => (None, message!("try-no-win", "Pentad finds no forced win for either side.")),
    };
    Ok(Judgement { is_right, comment, reply: trial.reply })
}

/// It runs on one thread, so that a line always gets the same verdicts.
fn verdicts(
    record: Record,
    line: &Variation,
    end: MovePath,
    effort: Effort,
    outlet: &Outlet,
) -> Result<Edit> {
    let positions = line.moves().len() as f64 + 1.0;
    let progress = |done: usize| outlet.tell(News::Progress { progress: done as f64 / positions });
    let review = Review::search(record, line.clone(), effort, 1, outlet.stop, &progress)?;
    let store = |found: &review::Remark| {
        let remark = Remark {
            symbol: found.symbol.to_owned(),
            label: found.label.to_owned(),
            comment: found.comment.clone(),
            better: found.better.clone(),
            decider: found.decision.is_some().then_some(found.player as usize),
        };
        (found.position(), remark)
    };
    let thousandths = |&score: &Score| (fraction(score) * 1000.0).round() as u16;
    let chances = review.scores().iter().map(thousandths).collect();
    Ok(Edit::Verdicts { end, chances, remarks: review.remarks().iter().map(store).collect() })
}
