//! Which moves were mistakes, and which of them lost the game.

use super::seen_by;
use crate::engine::Score;
use crate::game::{Color, Foul, Outcome};
use crate::record::{Move, Variation, Verdict};
use crate::study::{Continuation, SHOWN_MOVES, percent};

/// The win chance that a mistake gives away, and a blunder.
const MISTAKE_COST: f64 = 0.15;
const BLUNDER_COST: f64 = 0.30;
/// A win this near, by a five or a straight four, is there for anyone to see.
const PLAIN_WIN_PLIES: u32 = 3;
/// Under this chance, a player whom the record names as the loser had lost on the board too.
const RESIGNABLE_CHANCE: f64 = 0.25;

/// A move beside the best other move, both as their player sees them.
pub struct Choice {
    pub played: Score,
    pub alternative: Option<Continuation>,
}

impl Choice {
    /// Opening stones are placed to balance a later position, so only proofs count against them.
    pub fn fault(&self, in_opening: bool) -> Option<Fault> {
        let other = self.alternative.as_ref()?.score;
        match other.plies_to_five() {
            _ if other <= self.played => None,
            Some(_) if other.is_loss() => None,
            Some(plies) if !self.played.is_win() => Some(Fault::MissedWin(plies)),
            Some(plies) => (plies <= PLAIN_WIN_PLIES).then_some(Fault::SlowerWin(plies)),
            None if self.played.is_loss() => Some(Fault::AllowedWin),
            None => (!in_opening && self.cost() >= MISTAKE_COST).then_some(Fault::LostGround),
        }
    }

    fn best(&self) -> Score {
        self.alternative.as_ref().map_or(self.played, |line| line.score.max(self.played))
    }

    fn cost(&self) -> f64 {
        self.best().win_chance() - self.played.win_chance()
    }

    /// The part of the cost that lies below an even game. Giving up a lead loses nothing yet.
    fn damage(&self) -> f64 {
        self.best().win_chance().min(0.5) - self.played.win_chance()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The win chance fell, though nothing is proven.
    LostGround,
    /// There was a forced win in this many plies.
    MissedWin(u32),
    /// The move wins too, but there was a plain win in this many plies.
    SlowerWin(u32),
    AllowedWin,
    Forbidden(Foul),
}

pub struct Mistake {
    /// How many moves came before it.
    pub ply: usize,
    pub player: Color,
    pub fault: Fault,
    pub lost_the_game: bool,
    pub better: Vec<Move>,
    /// The player's score with the better line, and with the move played.
    before: Score,
    after: Score,
}

impl Mistake {
    pub fn symbol(&self) -> &'static str {
        match self.before.win_chance() - self.after.win_chance() {
            cost if self.lost_the_game || cost >= BLUNDER_COST => "??",
            cost if cost >= MISTAKE_COST => "?",
            _ => "?!",
        }
    }

    /// A word or two for a table.
    pub fn label(&self) -> &'static str {
        match self.fault {
            _ if self.lost_the_game => "the move that lost",
            Fault::LostGround if self.symbol() == "??" => "blunder",
            Fault::LostGround => "mistake",
            Fault::MissedWin(_) => "missed win",
            Fault::SlowerWin(_) => "slower win",
            Fault::AllowedWin => "allows a forced win",
            Fault::Forbidden(_) => "forbidden move",
        }
    }

    /// What went wrong, in a sentence or two.
    pub fn explanation(&self) -> String {
        let player = self.player;
        let win_in = |plies: u32| match plies.div_ceil(2) {
            1 => "five in a row".to_owned(),
            moves => format!("a forced win in {moves} moves"),
        };
        let event = match self.fault {
            Fault::LostGround => String::new(),
            Fault::MissedWin(plies) => format!("{player} missed {}. ", win_in(plies)),
            Fault::SlowerWin(plies) => {
                return format!("{player} still wins, but missed {}.", win_in(plies));
            }
            Fault::AllowedWin => {
                let plies = self.after.plies_to_five().unwrap_or_default();
                format!("It allows {} {}. ", !player, win_in(plies))
            }
            Fault::Forbidden(foul) => format!("It is a forbidden {foul}. "),
        };
        let (before, after) = (percent(self.before), percent(self.after));
        format!("{event}{player}'s chance: {before} → {after}.")
    }
}

/// Judges the `choices`, one for each move. `scores` are Black's, one for each position.
pub fn find_mistakes(
    game: &Variation,
    loser: Option<Color>,
    choices: &[Choice],
    scores: &[Score],
) -> Vec<Mistake> {
    let losing_ply = loser.and_then(|loser| losing_ply(game, loser, choices, scores));
    let judge = |(ply, choice): (usize, &Choice)| {
        let lost_the_game = losing_ply == Some(ply);
        let fault = choice.fault(ply < game.opening);
        let fault = match game.outcome() {
            Some(Outcome::Foul(foul)) if ply + 1 == choices.len() => {
                fault.and(Some(Fault::Forbidden(foul)))
            }
            _ => fault.or(lost_the_game.then_some(Fault::LostGround)),
        }?;
        let Continuation { moves, score, .. } = choice.alternative.as_ref()?;
        // A win is worth seeing to its end, but the tail of any other line is guesswork.
        let length = if score.is_win() { moves.len() } else { SHOWN_MOVES };
        let better = moves.iter().copied().take(length).collect();
        let (before, after) = (choice.best(), choice.played);
        Some(Mistake { ply, player: game.mover(ply), fault, lost_the_game, better, before, after })
    };
    choices.iter().enumerate().filter_map(judge).collect()
}

/// The loser's most damaging move, among those whose damage was never even half repaired.
fn losing_ply(
    game: &Variation,
    loser: Color,
    choices: &[Choice],
    scores: &[Score],
) -> Option<usize> {
    let is_lasting = |&(ply, choice): &(usize, &Choice)| {
        let halfway = choice.played.win_chance() + choice.damage() / 2.0;
        scores[ply + 1..].iter().all(|&score| seen_by(loser, score).win_chance() < halfway)
    };
    let own = choices.iter().enumerate().filter(|&(ply, _)| game.mover(ply) == loser);
    let chosen = own.filter(|(ply, choice)| *ply >= game.opening || choice.fault(true).is_some());
    let worst = chosen.filter(is_lasting).max_by(|a, b| a.1.damage().total_cmp(&b.1.damage()));
    worst.map(|(ply, _)| ply)
}

/// Who had lost on the board when the record ends. Losing on time alone does not count.
pub fn loser(verdict: Option<&Verdict>, final_score: Score) -> Option<Color> {
    let winner = verdict.and_then(|verdict| verdict.winner);
    Color::BOTH.into_iter().find(|&color| {
        let score = seen_by(color, final_score);
        score.is_loss() || (winner == Some(!color) && score.win_chance() < RESIGNABLE_CHANCE)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Rule, Size};
    use crate::record::Rows;

    const LOST: Score = Score::loss_in(8);

    /// The lowest score with this win chance.
    fn chance(percent: u8) -> Score {
        (-5000..5000).map(Score).find(|score| score.win_chance() * 100.0 >= percent.into()).unwrap()
    }

    /// The mistakes of a game in which Black's score goes through `scores`.
    fn mistakes(opening: usize, scores: &[Score]) -> Vec<(usize, &'static str)> {
        let choice = |ply: usize| {
            let own = |ply_seen: usize| seen_by(Color::to_move_after(ply), scores[ply_seen]);
            let line = Continuation { depth: 1, score: own(ply), moves: vec![Move::Pass] };
            Choice { played: own(ply + 1), alternative: Some(line) }
        };
        let choices: Vec<_> = (0..scores.len() - 1).map(choice).collect();
        let mut game = Variation::new(Rule::Freestyle, Size::STANDARD, Rows::Top);
        game.opening = opening;
        let mistakes = find_mistakes(&game, loser(None, scores[choices.len()]), &choices, scores);
        mistakes.iter().map(|mistake| (mistake.ply + 1, mistake.label())).collect()
    }

    #[test]
    fn the_game_is_lost_where_most_was_given_away_not_where_the_proof_starts() {
        let scores = [chance(55), chance(10), chance(10), chance(5), chance(5), LOST];
        assert_eq!(mistakes(0, &scores), [(1, "the move that lost"), (5, "allows a forced win")]);
    }

    #[test]
    fn a_blunder_that_was_given_back_did_not_lose() {
        let scores = [chance(70), chance(10), chance(45), LOST];
        assert_eq!(
            mistakes(0, &scores),
            [(1, "blunder"), (2, "blunder"), (3, "the move that lost")]
        );
    }

    #[test]
    fn giving_up_a_win_is_not_yet_losing() {
        let scores = [Score::win_in(15), chance(44), chance(44), LOST];
        assert_eq!(mistakes(0, &scores), [(1, "missed win"), (3, "the move that lost")]);
    }

    #[test]
    fn an_undecided_game_has_no_losing_move() {
        let scores = [Score::win_in(7), chance(60), chance(62), chance(42)];
        assert_eq!(mistakes(0, &scores), [(1, "missed win"), (3, "mistake")]);
    }

    #[test]
    fn only_proofs_count_against_opening_stones() {
        assert_eq!(
            mistakes(3, &[chance(90), chance(20), chance(20), LOST]),
            [(3, "the move that lost")]
        );
    }
}
