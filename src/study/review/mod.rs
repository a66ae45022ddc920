//! Every move of a game, weighed against the best other move.
//!
//! The game is searched from its end to its start. A played move is worth what the position after
//! it turned out to be worth, so a win proven late in the game is known in the positions before.

mod annotation;
mod effort;
mod json;
mod judgement;
mod page;
mod text;

pub use annotation::annotate;
pub use effort::Effort;
pub use page::write_page;

use super::lines::{Analyst, Continuation, one_move_earlier};
use crate::engine::{Limits, Score, Stop};
use crate::game::Color;
use crate::record::{Record, Variation, Verdict};
use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use judgement::{Choice, Mistake};

/// One table for the whole review, whatever each search's length, so that proofs carry over.
const HASH_BYTES: u64 = 64 << 20;

pub struct Review {
    record: Record,
    /// The record's main line.
    game: Variation,
    /// What each position is worth to Black, the starting position first.
    scores: Vec<Score>,
    /// Who had lost on the board at the end.
    loser: Option<Color>,
    /// In the order of play.
    mistakes: Vec<Mistake>,
}

impl Review {
    /// Shows a progress bar if standard error is a terminal.
    pub fn new(record: Record, game: Variation, effort: Effort, threads: usize) -> Result<Self> {
        let style = ProgressStyle::with_template("Reviewing {bar:40} {pos}/{len} positions")?;
        let bar = ProgressBar::new(game.moves().len() as u64 + 1).with_style(style);
        let bar = bar.with_finish(ProgressFinish::AndClear);
        Self::watched(record, game, effort, threads, &Stop::new(), &|done| {
            bar.set_position(done as u64)
        })
    }

    /// Tells `progress` how many positions are done, and fails once `stop` is raised.
    pub fn watched(
        mut record: Record,
        mut game: Variation,
        effort: Effort,
        threads: usize,
        stop: &Stop,
        progress: &dyn Fn(usize),
    ) -> Result<Self> {
        ensure!(!game.moves().is_empty(), "the game has no move to review");
        if record.verdict.is_none() && game.is_dead_draw() {
            record.verdict = Some(Verdict::new(None, "no five is possible"));
        }
        let ruled_moves = record.opening.ruled_moves().min(game.moves().len());
        game.opening = game.opening.max(ruled_moves);
        let mut survey = Survey::new(&game, effort, threads);
        survey.analyst.stop = stop.clone();
        survey.run(game.opening, progress)?;
        let mut choices: Vec<_> = (0..game.moves().len()).map(|ply| survey.choice(ply)).collect();
        // Under an opening rule a stronger move may be barred, or be a gift to whoever swaps.
        choices[..ruled_moves].iter_mut().for_each(|choice| choice.alternative = None);
        let for_black = |ply| seen_by(game.mover(ply), survey.worth(ply));
        let scores: Vec<_> = (0..=choices.len()).map(for_black).collect();
        let loser = judgement::loser(record.verdict.as_ref(), scores[choices.len()]);
        let mistakes = judgement::find_mistakes(&game, loser, &choices, &scores);
        Ok(Self { record, game, scores, loser, mistakes })
    }

    fn mistake_at(&self, ply: usize) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.ply == ply)
    }
}

/// Turns Black's score into `color`'s, or back.
fn seen_by(color: Color, score: Score) -> Score {
    if color == Color::Black { score } else { -score }
}

/// The searches of one review.
struct Survey<'a> {
    game: &'a Variation,
    analyst: Analyst,
    effort: Effort,
    /// For each position, the best line that does not start with the move played.
    alternatives: Vec<Option<Continuation>>,
}

impl<'a> Survey<'a> {
    fn new(game: &'a Variation, effort: Effort, threads: usize) -> Self {
        let analyst = Analyst::new(threads).with_hash_bytes(HASH_BYTES);
        Self { game, analyst, effort, alternatives: vec![None; game.moves().len() + 1] }
    }

    fn run(&mut self, opening: usize, progress: &dyn Fn(usize)) -> Result<()> {
        let positions = self.alternatives.len();
        for ply in (0..positions).rev() {
            let limits = self.effort.first_look(ply + 1);
            self.search(ply, limits)?;
            // The blame may belong to a short search, of this position or of the reply.
            for doubted in [ply + 1, ply] {
                if ply + 1 < positions
                    && self.choice(ply).fault(ply < opening).is_some()
                    && !self.is_settled(doubted)
                    && let Some(limits) = self.effort.second_look()
                {
                    self.search(doubted, limits)?;
                }
            }
            ensure!(!self.analyst.stop.is_raised(), "the review was stopped");
            progress(positions - ply);
        }
        Ok(())
    }

    fn search(&mut self, ply: usize, limits: Limits) -> Result<()> {
        let position = self.game.at(ply);
        if !position.is_over() {
            let played = self.game.moves().get(ply).copied();
            let excluded = played.and_then(|played| played.point());
            let lines = self.analyst.best_lines(&position, limits, 1, excluded.as_slice())?;
            self.alternatives[ply] = lines.into_iter().find(|line| Some(line.moves[0]) != played);
        }
        Ok(())
    }

    fn is_settled(&self, ply: usize) -> bool {
        self.alternatives[ply].as_ref().is_none_or(|line| line.score.plies_to_five().is_some())
    }

    /// What the position after `ply` moves is worth to the side to move.
    fn worth(&self, ply: usize) -> Score {
        let winner = self.game.outcome().and_then(|outcome| outcome.winner());
        let ending = match winner {
            Some(winner) if winner == self.game.to_move() => Score::win_in(0),
            Some(_) => Score::loss_in(0),
            None => Score::EVEN,
        };
        let mut scores =
            self.alternatives[ply..].iter().rev().map(|line| Some(line.as_ref()?.score));
        let last = scores.next().flatten().unwrap_or(ending);
        scores
            .fold(last, |next, other| one_move_earlier(next).max(other.unwrap_or(-Score::INFINITE)))
    }

    fn choice(&self, ply: usize) -> Choice {
        let played = one_move_earlier(self.worth(ply + 1));
        Choice { played, alternative: self.alternatives[ply].clone() }
    }
}
