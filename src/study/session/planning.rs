//! Makes a job of an order, and applies what the job found.

use super::command::{Order, Thinking};
use super::editor::Editor;
use super::job::{Attempt, Found, Job, JobKind, JobResult, News, Watch};
use super::state::Session;
use crate::message::message;
use crate::record::{Record, Variation};
use crate::study::analysis::barred_moves;
use crate::study::document::{Edit, Goal, MovePath, Stage};
use crate::study::play::ending;
use anyhow::{Result, ensure};
use std::time::Duration;

const MOST_LINES: usize = 8;

impl Session {
    /// There is no job if the window has missed another's change.
    pub fn plan(&mut self, Order { place, thinking }: Order) -> Result<Option<Job>> {
        let (editor, is_current) = self.at(&place)?;
        if !is_current {
            return Ok(None);
        }
        let position = editor.position();
        let is_open = ending(&position).is_none();
        let needs_move = matches!(
            thinking,
            Thinking::Analyse { .. } | Thinking::Hint | Thinking::Solve | Thinking::Prove
        );
        ensure!(is_open || !needs_move, message!("job-game-over", "the game is over"));
        let place = editor.place();
        let kind = match thinking {
            Thinking::Analyse { lines, threat, seconds } => {
                let time = seconds.map(|seconds| Duration::from_secs(seconds.into()));
                let barred = barred_moves(&editor.record().opening, &position);
                let count = lines.clamp(1, MOST_LINES);
                JobKind::Analyse(Watch { position, count, barred, threat, time })
            }
            Thinking::Answer => editor.answer_job(position),
            Thinking::Hint => editor.hint_job(position),
            Thinking::Review => editor.review_job()?,
            Thinking::Solve => JobKind::Solve(position),
            Thinking::Prove => JobKind::Prove(position),
            Thinking::Audit(order) => JobKind::Audit(self.plan_audit(order)?),
            Thinking::Training(order) => JobKind::Training(self.plan_training(order)?),
        };
        Ok(Some(Job { place, kind }))
    }

    /// An answer is dropped if the game has changed since it was asked for.
    pub fn apply(
        &mut self,
        JobResult { place, found }: JobResult,
        now: Duration,
    ) -> Result<Option<News>> {
        match found {
            Found::Turn { turn, spent } => {
                if self.at(&place)?.0.chapter().revision == place.revision {
                    self.change(|editor| editor.engines_turn(&turn, spent))?;
                }
            }
            Found::Exercise { goal, trial } => {
                let chapter = self.at(&place)?.0.chapter();
                if chapter.revision == place.revision && chapter.exercise.is_some() {
                    self.change_exercise(|editor| editor.judge(goal, trial), now)?;
                }
            }
            Found::Audit(found) => return self.apply_audit(found, now),
            Found::Kept(found) => return Ok(self.apply_kept(found)),
            Found::Training(found) => return self.apply_training(found, now),
            Found::Review { line, end, verdicts } => {
                self.at(&place)?;
                self.change(|editor| editor.enter_review(&line, &end, verdicts))?;
            }
            Found::Proof { record, ply } => {
                let id = self.begin("Proof", &record, ply, now)?;
                return Ok(Some(News::Opened { id }));
            }
        }
        Ok(None)
    }
}

impl Editor {
    fn answer_job(&self, position: Variation) -> JobKind {
        if let Some((play, game)) = self.engine_game().filter(|(_, game)| game.is_engines_turn()) {
            return JobKind::Turn { game, clock: play.clock.clone() };
        }
        let exercise = self.chapter().exercise.as_ref();
        let rivals = self.retried().and_then(|mistake| {
            Some([self.played(mistake)?.1, self.played(self.retriable(mistake)?)?.1])
        });
        let mut before = position;
        let tried = exercise.filter(|it| it.stage == Stage::Waiting).and_then(|_| before.undo());
        JobKind::Exercise {
            start: self.record().line_to(self.game.node).0,
            goal: exercise.map_or(Goal::Unclear, |exercise| exercise.goal.clone()),
            attempt: tried.map(|tried| Attempt { before, tried, rivals }),
        }
    }

    fn hint_job(&self, position: Variation) -> JobKind {
        let exercise = self.chapter().exercise.as_ref();
        let opening = self.engine_game().and_then(|(_, game)| game.pending_opening().cloned());
        match (opening, self.known_answer()) {
            (Some(opening), _) => JobKind::OpeningHint { position, opening },
            (_, Some(better)) => {
                let moves = self.tree().line_from(better).map_while(|at| Some(self.played(at)?.1));
                JobKind::KnownHint { position, moves: moves.collect() }
            }
            _ => JobKind::Hint { position, is_exercise: exercise.is_some() },
        }
    }

    fn review_job(&self) -> Result<JobKind> {
        self.ensure_not_playing()?;
        let (whole, end) = (self.record(), self.game.edited.before_stop(self.game.end));
        let (line, verdict) = (whole.line_to(end).0, self.game.edited.result_at(end).cloned());
        let record = Record { verdict, opening: whole.opening.clone(), ..Record::from(&line) };
        Ok(JobKind::Review { record, line, end: self.path(end) })
    }

    /// Edits that leave the line and its rule alone do not cost the review.
    fn enter_review(&mut self, line: &Variation, end: &MovePath, verdicts: Edit) -> Result<()> {
        let now = end.find(self.tree()).map(|end| self.record().line_to(end).0);
        let is_same =
            now.is_some_and(|now| (now.rule(), now.board()) == (line.rule(), line.board()));
        ensure!(is_same, message!("review-game-changed", "the game changed during its review"));
        self.edit(verdicts)
    }
}
