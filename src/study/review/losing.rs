//! Who lost a game on the board, and with which move or opening decision.

use super::remark::Judged;
use super::ruling::{Ruling, TOLERANCE};
use crate::engine::Score;
use crate::game::Color;
use crate::record::{Variation, Verdict};

/// Under this chance, a player whom the record names as the loser had lost on the board too.
pub const RESIGNABLE_CHANCE: f64 = 0.25;
/// Under this chance the game is lost already. In freestyle White starts only a little above it.
const LOST_CHANCE: f64 = 0.10;

/// Turns Black's score into `color`'s, or back.
pub fn seen_by(color: Color, score: Score) -> Score {
    if color == Color::Black { score } else { -score }
}

/// Who had lost on the board when the record ends. Losing on time alone does not count.
pub fn loser(verdict: Option<&Verdict>, final_score: Score) -> Option<Color> {
    let winner = verdict.and_then(|verdict| verdict.winner);
    Color::BOTH.into_iter().find(|&color| {
        let score = seen_by(color, final_score);
        score.is_loss() || (winner == Some(!color) && score.win_chance() < RESIGNABLE_CHANCE)
    })
}

/// The index of the loser's most damaging step, among those that were taken with something left to
/// lose, and whose damage was never even half repaired. `scores` are Black's.
pub fn losing_step(
    game: &Variation,
    loser: Color,
    steps: &[Judged],
    scores: &[Score],
) -> Option<usize> {
    let may_have_lost = |step: &Judged| {
        let is_blamed = match step.ruling {
            Ruling::Right => step.ply >= game.opening || step.decision.is_some(),
            ruling => matches!(ruling, Ruling::Wrong(_)),
        };
        let was_alive = step.comparison.best.win_chance() >= LOST_CHANCE;
        step.player == loser && is_blamed && was_alive && step.comparison.damage() > TOLERANCE
    };
    let is_lasting = |index: usize, step: &Judged| {
        let halfway = step.comparison.played.win_chance() + step.comparison.damage() / 2.0;
        // Until the opening is over, a position's score says nothing about its players.
        let first = if step.decision.is_some() { game.opening } else { step.ply + 1 };
        let positions = scores[first..].iter().map(|&score| seen_by(loser, score));
        let decisions = steps[index + 1..].iter().filter(|later| later.decision.is_some());
        let decided = decisions.map(|later| match later.player == loser {
            true => later.comparison.best,
            false => -later.comparison.played,
        });
        positions.chain(decided).all(|score| score.win_chance() < halfway)
    };
    let steps = steps.iter().enumerate();
    let lasting = steps.filter(|&(index, step)| may_have_lost(step) && is_lasting(index, step));
    let worst = lasting.max_by(|a, b| a.1.comparison.damage().total_cmp(&b.1.comparison.damage()));
    worst.map(|(index, _)| index)
}
