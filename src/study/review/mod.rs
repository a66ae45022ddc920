//! Every move of a game, weighed against the best other move.
//!
//! The game is searched from its end to its start. A played move is worth what the position after
//! it turned out to be worth, so a win proven late in the game is known in the positions before.

mod effort;
mod judgement;
mod page;
mod text;

pub use effort::Effort;

use super::best_lines;
use crate::engine::{Engine, Limits, Line, Score};
use crate::game::{Color, Game};
use crate::record::Record;
use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use judgement::{Choice, Mistake};

/// One table for the whole review, whatever each search's length, so that proofs carry over.
const HASH_BYTES: u64 = 64 << 20;

pub struct Review {
    record: Record,
    /// What each position is worth to Black, the empty board first.
    scores: Vec<Score>,
    /// In the order of play.
    mistakes: Vec<Mistake>,
}

impl Review {
    /// Shows a progress bar if standard error is a terminal.
    pub fn new(record: Record, effort: Effort) -> Result<Self> {
        let mut survey = Survey::new(&record.game, effort);
        survey.run(record.opening)?;
        let choices: Vec<_> =
            (0..record.game.moves().len()).map(|ply| survey.choice(ply)).collect();
        let for_black = |ply| seen_by(Color::to_move_after(ply), survey.worth(ply));
        let scores: Vec<_> = (0..=choices.len()).map(for_black).collect();
        let mistakes = judgement::find_mistakes(&record, &choices, &scores);
        Ok(Self { record, scores, mistakes })
    }

    fn mistake_at(&self, ply: usize) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.ply == ply)
    }
}

/// Turns Black's score into `color`'s, or back.
fn seen_by(color: Color, score: Score) -> Score {
    if color == Color::Black { score } else { -score }
}

/// The position after the first `ply` moves.
fn position(game: &Game, ply: usize) -> Game {
    let mut position = game.clone();
    for _ in ply..game.moves().len() {
        position.undo();
    }
    position
}

/// The searches of one review.
struct Survey<'a> {
    game: &'a Game,
    engine: Engine,
    effort: Effort,
    /// For each position, the best line that does not start with the move played.
    alternatives: Vec<Option<Line>>,
}

impl<'a> Survey<'a> {
    fn new(game: &'a Game, effort: Effort) -> Self {
        let mut engine = Engine::new();
        engine.settings.hash_size = Some(HASH_BYTES);
        Self { game, engine, effort, alternatives: vec![None; game.moves().len() + 1] }
    }

    fn run(&mut self, opening: usize) -> Result<()> {
        let positions = self.alternatives.len();
        let style = ProgressStyle::with_template("Reviewing {bar:40} {pos}/{len} positions")?;
        let progress = ProgressBar::new(positions as u64).with_style(style);
        for ply in progress.with_finish(ProgressFinish::AndClear).wrap_iter((0..positions).rev()) {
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
        }
        Ok(())
    }

    fn search(&mut self, ply: usize, limits: Limits) -> Result<()> {
        let position = position(self.game, ply);
        if position.outcome().is_none() {
            let played = self.game.moves().get(ply).copied();
            let lines = best_lines(&mut self.engine, &position, limits, 1, played.as_slice())?;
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

/// What a move is worth to its player, given what the opponent then faces.
fn one_move_earlier(score: Score) -> Score {
    match score.plies_to_five() {
        Some(plies) if score.is_win() => Score::loss_in(plies as usize + 1),
        Some(plies) => Score::win_in(plies as usize + 1),
        None => -score,
    }
}
