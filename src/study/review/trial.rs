//! A person's try at a review's mistake, or at a puzzle.
//!
//! Each move is searched on one thread, for fixed numbers of nodes, from empty tables. The same
//! try therefore always gets the same answer.

use super::examiner::{Examiner, final_score};
use super::remark::win_of;
use super::ruling::{Comparison, Fault, Ruling, SOLVED_WIN, TOLERANCE, counted_plies};
use crate::engine::{Limits, Score, Stop};
use crate::record::{Move, Variation};
use crate::solve::Finding;
use crate::study::lines::one_move_earlier;
use crate::study::{count_moves, percent};
use anyhow::Result;

/// The search's first look. The other looks are counted in these.
const NODES: u64 = 500_000;
/// Where a win is likely and not yet proved, the search goes on for so many first looks.
const LONG_LOOK: u64 = 10;
/// With this chance Pentad's move may be a forced win, and so may any try that keeps the lead.
const LIKELY_WIN: f64 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Right,
    Wrong,
    /// Neither was established.
    Open,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    pub answer: Answer,
    /// Why, in words for the person who tried.
    pub comment: String,
    /// The best reply to the try, unless that ends the game.
    pub reply: Option<Move>,
}

/// Three moves in one position.
#[derive(Clone, Copy, Debug)]
pub struct Retry {
    /// The mistake that was made in the game.
    pub played: Move,
    /// What the review would have played.
    pub better: Move,
    pub tried: Move,
}

/// Whether the try mends the game's mistake. It fails if `stop` is raised.
pub fn judge_try(position: &Variation, retry: Retry, stop: &Stop) -> Result<Trial> {
    Judge { position, stop, nodes: NODES }.retry(retry)
}

/// Whether the try keeps a puzzle's forced win. It fails if `stop` is raised.
pub fn judge_attack(position: &Variation, tried: Move, stop: &Stop) -> Result<Trial> {
    Judge { position, stop, nodes: NODES }.attack(tried)
}

struct Judge<'a> {
    position: &'a Variation,
    stop: &'a Stop,
    nodes: u64,
}

/// What a move turned out to be worth to its player.
#[derive(Clone, Copy)]
struct Appraisal {
    score: Score,
    attack: Finding,
    reply: Option<Move>,
}

impl Appraisal {
    fn beside(self, other: Score) -> Comparison {
        Comparison { attack: self.attack, ..Comparison::new(other, self.score) }
    }
}

impl Judge<'_> {
    fn retry(&self, Retry { played, better, tried }: Retry) -> Result<Trial> {
        let best = self.appraise(better, LIKELY_WIN)?;
        let is_win_at_stake = best.score.win_chance() > LIKELY_WIN;
        let lead = if is_win_at_stake { 0.5 } else { 1.0 };
        let own = if tried == better { best } else { self.appraise(tried, lead)? };
        let trial = |answer, comment: String| Ok(Trial { answer, comment, reply: own.reply });
        if tried == better {
            return trial(Answer::Right, "That is Pentad's move too.".to_owned());
        }
        if own.score.is_loss() {
            return trial(Answer::Wrong, self.loss(own));
        }
        let (comparison, chance) = (own.beside(best.score), percent(own.score));
        // A try that is no better than the game's move has its fault, if that was one.
        let gains = || -> Result<bool> {
            let played = if played == tried { own } else { self.appraise(played, lead)? };
            Ok(played.score.is_loss() || own.score.win_chance() - played.score.win_chance() > 0.01)
        };
        // The review may have had a proof for its move that these searches lack.
        let may_win = is_win_at_stake && matches!(own.beside(SOLVED_WIN).ruling(), Ruling::Open(_));
        match comparison.ruling() {
            Ruling::Wrong(Fault::SlowerWin) => {
                trial(Answer::Wrong, format!("That wins too, but you miss {}.", win_of(best.score)))
            }
            Ruling::Wrong(Fault::MissedWin) => {
                let win = win_of(best.score);
                trial(Answer::Wrong, format!("That misses {win}: your chance is {chance}."))
            }
            _ if own.score.is_win() => trial(Answer::Right, "That wins too.".to_owned()),
            _ if may_win && (best.score.is_win() || comparison.cost() > TOLERANCE) => trial(
                Answer::Open,
                format!("Your chance is {chance}, but Pentad could not prove that this wins too."),
            ),
            _ if comparison.cost() > TOLERANCE => {
                trial(Answer::Wrong, format!("Your chance is {chance}. There is better."))
            }
            _ if gains()? => {
                trial(Answer::Right, format!("That is good too: your chance is {chance}."))
            }
            _ => trial(
                Answer::Open,
                format!("Your chance is {chance}: no gain on the game's move was found."),
            ),
        }
    }

    fn attack(&self, tried: Move) -> Result<Trial> {
        let mut own = self.appraise(tried, 0.5)?;
        let (answer, comment) = match own.beside(SOLVED_WIN).ruling() {
            Ruling::Right => match counted_plies(own.score) {
                Some(1) => (Answer::Right, "You win.".to_owned()),
                Some(plies) => {
                    let left = count_moves(plies as usize / 2);
                    (Answer::Right, format!("You still win, within {left}."))
                }
                None => (Answer::Right, "You still win.".to_owned()),
            },
            Ruling::Wrong(_) if own.score.is_loss() => (Answer::Wrong, self.loss(own)),
            Ruling::Wrong(_) => {
                (Answer::Wrong, format!("The win is gone: your chance is {}.", percent(own.score)))
            }
            Ruling::Open(_) if own.attack == Finding::None => {
                let comment =
                    "You have no win by threes and fours, but may have one by quiet moves.";
                (Answer::Open, comment.to_owned())
            }
            Ruling::Open(_) => (Answer::Open, "Pentad could not prove that you still win.".into()),
        };
        if own.attack == Finding::None && !own.score.is_proof() {
            let (mut examiner, after) = (Examiner::new(1, self.stop), self.after(tried)?);
            let limits = Limits::nodes(self.nodes);
            own.reply = own.reply.map(|favourite| examiner.defence(&after, favourite, limits));
            examiner.check_stop()?;
        }
        Ok(Trial { answer, comment, reply: own.reply })
    }

    fn loss(&self, own: Appraisal) -> String {
        match own.reply {
            Some(_) => format!("That allows {} {}.", !self.position.to_move(), win_of(own.score)),
            None => "That loses at once.".to_owned(),
        }
    }

    fn after(&self, played: Move) -> Result<Variation> {
        let mut after = self.position.clone();
        after.play(played).map(|()| after)
    }

    /// Searches, then asks the solver, and then searches on if an unproved chance is above `lead`.
    fn appraise(&self, played: Move, lead: f64) -> Result<Appraisal> {
        let (after, mut examiner) = (self.after(played)?, Examiner::new(1, self.stop));
        let search = |examiner: &mut Examiner, nodes| -> Result<_> {
            let (line, _) = examiner.best_other(&after, None, Limits::nodes(nodes))?;
            let score = line.as_ref().map_or(final_score(&after), |line| line.score);
            Ok((one_move_earlier(score), line.map(|line| line.moves[0])))
        };
        let (mut score, mut reply) = search(&mut examiner, self.nodes)?;
        let attack = match score.is_proof() {
            true => Finding::Unknown,
            false => examiner.attack(&after, Limits::nodes(self.nodes))?,
        };
        if attack == Finding::Win {
            score = SOLVED_WIN;
        } else if !score.is_proof() && score.win_chance() > lead {
            (score, reply) = search(&mut examiner, self.nodes * LONG_LOOK)?;
        }
        Ok(Appraisal { score, attack, reply })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Rule, Size};
    use crate::record::Rows;

    fn at(name: &str) -> Move {
        Move::Stone(name.parse().unwrap())
    }

    fn position(side: i64, moves: &str) -> Variation {
        let mut line = Variation::new(Rule::Freestyle, Size::square(side).unwrap(), Rows::Top);
        moves.split(' ').for_each(|name| line.play(at(name)).unwrap());
        line
    }

    fn retry(position: &Variation, [played, better, tried]: [&str; 3]) -> Trial {
        let retry = Retry { played: at(played), better: at(better), tried: at(tried) };
        Judge { position, stop: &Stop::new(), nodes: 10_000 }.retry(retry).unwrap()
    }

    #[test]
    fn a_try_with_the_fault_of_the_games_move_fails() {
        let five = position(15, "h8 a1 i8 c1 j8 e1 k8 g1");
        let trial = retry(&five, ["c12", "g8", "o15"]);
        assert_eq!(trial.answer, Answer::Wrong);
        assert_eq!(trial.comment, "That wins too, but you miss five in a row.");
        assert_eq!(retry(&five, ["c12", "g8", "l8"]).answer, Answer::Right);

        let three = position(15, "h8 c3 i8 c4 h9 c5");
        for tried in ["o15", "o1"] {
            let trial = retry(&three, ["o15", "c6", tried]);
            assert_eq!(trial.answer, Answer::Wrong);
            assert_eq!(trial.comment, "That allows White a forced win in 2 moves.");
        }
    }

    #[test]
    fn a_win_that_is_not_proved_in_time_stays_open_and_does_so_every_time() {
        // These tries win, but their proofs take millions of nodes.
        let won = position(20, "j9 j10 g10 f11 k11 l11 k10 k8 j11 i12 k12 k13 l10 h12");
        for tried in ["i11", "h9", "g9"] {
            let trial = retry(&won, ["j12", "k9", tried]);
            assert_ne!(trial.answer, Answer::Wrong, "{tried}: {trial:?}");
            assert_eq!(retry(&won, ["j12", "k9", tried]), trial);
        }
        assert_eq!(retry(&won, ["j12", "k9", "j12"]).answer, Answer::Wrong);
    }

    #[test]
    fn a_puzzles_try_keeps_the_win_or_loses_it() {
        let position = &position(15, "h8 c3 i8 c4 j8 c5");
        let judge = Judge { position, stop: &Stop::new(), nodes: 10_000 };
        let trial = judge.attack(at("k8")).unwrap();
        assert_eq!(trial.answer, Answer::Right);
        assert_eq!(trial.comment, "You still win, within 1 move.");
        assert_eq!(judge.attack(at("o15")).unwrap().answer, Answer::Wrong);
    }

    #[test]
    fn a_stopped_trial_has_no_answer() {
        let stop = Stop::new();
        stop.raise();
        assert!(judge_attack(&position(15, "h8 i9"), at("g7"), &stop).is_err());
    }
}
