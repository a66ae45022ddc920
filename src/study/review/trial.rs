//! A person's try at a review's mistake, or at a puzzle.
//!
//! Each move is searched on one thread, for fixed numbers of nodes, from empty tables. The same
//! try therefore always gets the same answer.

use super::examiner::{Examiner, puzzle};
use super::remark::win_of;
use super::ruling::{Comparison, Fault, Ruling, SOLVED_WIN, TOLERANCE, counted_plies};
use crate::engine::{Limits, Score, Stop};
use crate::message::{Message, message};
use crate::record::{Move, Variation};
use crate::solve::Finding;
use crate::study::{count_moves, percent};
use anyhow::Result;

/// The search's first look. The other looks are counted in these.
const NODES: u64 = 500_000;
/// Where a win is likely and not yet proved, the search goes on for so many first looks.
const LONG_LOOK: u64 = 10;
/// A defence holds unless so many first looks of the solver refute it.
const DEFENCE_LOOK: u64 = 2;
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
    pub comment: Message,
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

/// Whether the try leaves the opponent no win by threes and fours. A four that only puts that
/// question off is left open, and gets its block. It fails if `stop` is raised.
pub fn judge_defence(position: &Variation, tried: Move, stop: &Stop) -> Result<Trial> {
    Judge { position, stop, nodes: NODES }.defence(tried)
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
        let trial = |answer, comment| Ok(Trial { answer, comment, reply: own.reply });
        if tried == better {
            return trial(Answer::Right, message!("try-same", "That is Pentad's move too."));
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
            Ruling::Wrong(Fault::SlowerWin) => trial(
                Answer::Wrong,
                message!(
                    "try-slower",
                    "That wins too, but you miss {win}.",
                    win = win_of(best.score)
                ),
            ),
            Ruling::Wrong(Fault::MissedWin) => {
                let comment = message!(
                    "try-misses",
                    "That misses {win}: your chance is {chance}.",
                    win = win_of(best.score),
                    chance = chance
                );
                trial(Answer::Wrong, comment)
            }
            _ if own.score.is_win() => {
                trial(Answer::Right, message!("try-wins-too", "That wins too."))
            }
            _ if may_win && (best.score.is_win() || comparison.cost() > TOLERANCE) => trial(
                Answer::Open,
                message!(
                    "try-may-win",
                    "Your chance is {chance}, but Pentad could not prove that this wins too.",
                    chance = chance
                ),
            ),
            _ if comparison.cost() > TOLERANCE => trial(
                Answer::Wrong,
                message!("try-worse", "Your chance is {chance}. There is better.", chance = chance),
            ),
            _ if gains()? => trial(
                Answer::Right,
                message!(
                    "try-good-too",
                    "That is good too: your chance is {chance}.",
                    chance = chance
                ),
            ),
            _ => trial(
                Answer::Open,
                message!(
                    "try-no-gain",
                    "Your chance is {chance}: no gain on the game's move was found.",
                    chance = chance
                ),
            ),
        }
    }

    fn attack(&self, tried: Move) -> Result<Trial> {
        let mut own = self.appraise(tried, 0.5)?;
        let (answer, comment) = match own.beside(SOLVED_WIN).ruling() {
            Ruling::Right => match counted_plies(own.score) {
                Some(1) => (Answer::Right, message!("try-win", "You win.")),
                Some(plies) => {
                    let left = count_moves(plies as usize / 2);
                    (
                        Answer::Right,
                        message!(
                            "try-wins-within",
                            "You still win, within {left}.",
                            count = plies / 2
                        ),
                    )
                }
                None => (Answer::Right, message!("try-still-win", "You still win.")),
            },
            Ruling::Wrong(_) if own.score.is_loss() => (Answer::Wrong, self.loss(own)),
            Ruling::Wrong(_) => (
                Answer::Wrong,
                message!(
                    "try-win-gone",
                    "The win is gone: your chance is {chance}.",
                    chance = percent(own.score)
                ),
            ),
            Ruling::Open(_) if own.attack == Finding::None => {
                let comment = message!(
                    "try-quiet",
                    "You have no win by threes and fours, but may have one by quiet moves."
                );
                (Answer::Open, comment)
            }
            Ruling::Open(_) => (
                Answer::Open,
                message!("try-win-unproved", "Pentad could not prove that you still win."),
            ),
        };
        if own.attack == Finding::None && !own.score.is_proof() {
            let (mut examiner, after) = (Examiner::new(1, self.stop), self.after(tried)?);
            let limits = Limits::nodes(self.nodes);
            own.reply = own.reply.map(|favourite| examiner.defence(&after, favourite, limits));
            examiner.check_stop()?;
        }
        Ok(Trial { answer, comment, reply: own.reply })
    }

    fn defence(&self, tried: Move) -> Result<Trial> {
        let (mut after, mut examiner) = (self.after(tried)?, Examiner::new(1, self.stop));
        let limits = Limits::nodes(self.nodes * DEFENCE_LOOK);
        let finding = examiner.outlasts(self.position, tried, limits)?;
        let block = puzzle(&after).block().map(Move::Stone);
        if finding == Finding::Win {
            let line = examiner.ask(limits, |solver, it| solver.solve(&puzzle(&after), it))?.line;
            let attacker = after.to_move();
            let comment = message!(
                "training-still-wins",
                "{attacker} still has a forced win.",
                attacker = attacker
            );
            let reply = line.first().map(|&point| point.into()).or(block);
            return Ok(Trial { answer: Answer::Wrong, comment, reply });
        }
        if let Some(block) = block
            && after.play(block).is_ok()
            && !after.is_over()
            && examiner.threat(&after, limits)? == Finding::Win
        {
            let comment =
                message!("training-threat-stands", "The four is blocked, and the threat stands.");
            return Ok(Trial { answer: Answer::Open, comment, reply: Some(block) });
        }
        let comment = match finding {
            Finding::None => {
                message!("training-holds", "That holds: no win by threes and fours is left.")
            }
            _ => message!("training-may-hold", "Pentad finds no forced win against that."),
        };
        Ok(Trial { answer: Answer::Right, comment, reply: None })
    }

    fn loss(&self, own: Appraisal) -> Message {
        match own.reply {
            Some(_) => message!(
                "try-allows",
                "That allows {color} {win}.",
                color = !self.position.to_move(),
                win = win_of(own.score)
            ),
            None => message!("try-loses", "That loses at once."),
        }
    }

    fn after(&self, played: Move) -> Result<Variation> {
        let mut after = self.position.clone();
        after.play(played).map(|()| after)
    }

    /// Searches, then asks the solver, and then searches on if an unproved chance is above `lead`.
    fn appraise(&self, played: Move, lead: f64) -> Result<Appraisal> {
        let (after, mut examiner) = (self.after(played)?, Examiner::new(1, self.stop));
        let (mut score, mut reply) = examiner.worth(&after, Limits::nodes(self.nodes))?;
        let attack = match score.is_proof() {
            true => Finding::Unknown,
            false => examiner.attack(&after, Limits::nodes(self.nodes))?,
        };
        if attack == Finding::Win {
            score = SOLVED_WIN;
        } else if !score.is_proof() && score.win_chance() > lead {
            (score, reply) = examiner.worth(&after, Limits::nodes(self.nodes * LONG_LOOK))?;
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
