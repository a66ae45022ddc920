//! The solver's look at each of the player's moves. A brief review says where to look hard.
//!
//! A miss is a grave charge, so it takes a proof of the win or the threat, and evidence about the
//! move that a longer search is unlikely to overturn. Whatever falls short of that stays unproved.

use super::findings::{Miss, Moment, Motif, Outcome};
use crate::engine::{Limits, Score};
use crate::game::Point;
use crate::record::{Move, Variation};
use crate::solve::{Finding, FoundMoves, Mode, Puzzle};
use crate::study::review::{Comparison, Examiner, Review, SOLVED_WIN, puzzle};
use anyhow::Result;

/// The lengths of the looks, in first looks: where nothing is expected,
const GLANCE: u64 = 1;
/// where the evaluation hints at a win,
const SUSPICION: u64 = 4;
/// where a verdict is at stake,
const CHECK: u64 = 15;
/// and before a miss is declared, or for all the answers to it.
const PROOF: u64 = 60;

/// With this chance a side may well have a forced win.
const PROMISING: f64 = 0.75;
/// Nothing can rule out a win by quiet moves. Above this chance after a move, a longer search finds
/// one too often for the win to count as gone.
const GONE: f64 = 0.55;
/// A defence that the solver cannot prove to hold must leave this chance.
const HOLDING: f64 = 0.25;
/// With more moves left undecided, a defence makes no fair puzzle.
const MOST_UNDECIDED: usize = 8;

pub struct Tactics<'a> {
    pub examiner: &'a mut Examiner,
    /// Those of a first look.
    pub nodes: u64,
    pub review: &'a Review,
    /// The player's score in each position, which a longer look corrects.
    pub scores: Vec<Score>,
}

impl Tactics<'_> {
    /// What was at stake in the player's move after `ply` moves, if anything.
    pub fn moment(&mut self, ply: usize) -> Result<Option<Moment>> {
        let (position, comparison) = (&self.review.game().at(ply), self.review.comparison(ply));
        if comparison.best.is_loss() {
            return Ok(None);
        }
        let (motif, outcome) = match self.win(position, comparison.best)? {
            Some((motif, puzzle)) => (motif, Some(self.judge_win(position, &puzzle, comparison)?)),
            None => (Motif::Threat, self.judge_defence(position, comparison)?),
        };
        Ok(outcome.map(|outcome| Moment { ply, motif, outcome }))
    }

    fn looks(&self, count: u64) -> Limits {
        Limits::nodes(self.nodes.saturating_mul(count))
    }

    /// For a win of the side that has this score.
    fn looks_for_win(&self, score: Score) -> Limits {
        self.looks(match score {
            _ if score.is_win() => CHECK,
            _ if score.win_chance() > PROMISING => SUSPICION,
            _ => GLANCE,
        })
    }

    /// The plainest kind of win that the side to move is proved to have.
    fn win(&mut self, position: &Variation, best: Score) -> Result<Option<(Motif, Puzzle)>> {
        for (motif, mode) in [(Motif::Fours, Mode::Vcf), (Motif::Threes, Mode::Vct)] {
            let puzzle = Puzzle { mode, ..puzzle(position) };
            if self.examiner.wins(&puzzle, self.looks_for_win(best))? == Finding::Win {
                return Ok(Some((motif, puzzle)));
            }
        }
        Ok(None)
    }

    fn judge_win(
        &mut self,
        position: &Variation,
        win: &Puzzle,
        Comparison { played, .. }: Comparison,
    ) -> Result<Outcome> {
        let ply = position.moves().len();
        let after = &self.review.game().at(ply + 1);
        let mut score = played;
        let mut attack = Finding::Unknown;
        if !score.is_proof() {
            attack = self.examiner.attack(after, self.looks(CHECK))?;
        }
        for looks in [CHECK, PROOF] {
            let may_be_gone = looks == CHECK || score.win_chance() <= PROMISING;
            if attack != Finding::Win && !score.is_proof() && may_be_gone {
                score = self.examiner.worth(after, self.looks(looks))?.0;
            }
        }
        if score.is_win() || attack == Finding::Win {
            return Ok(Outcome::Found);
        }
        if score.win_chance() > GONE {
            return Ok(Outcome::Unproved);
        }
        let line = self.examiner.ask(self.looks(PROOF), |solver, it| solver.solve(win, it))?.line;
        let Some(&first) = line.first() else { return Ok(Outcome::Unproved) };
        let wins = self.winning_moves(position, first)?;
        if self.played(ply).point().is_some_and(|point| wins.found.contains(&point)) {
            return Ok(Outcome::Found);
        }
        (self.scores[ply], self.scores[ply + 1]) = (Score::win_in(line.len()), score);
        Ok(missed(line.into_iter().map(Move::Stone).collect(), wins))
    }

    /// All that the solver proves, and then any quiet ones that the search does.
    fn winning_moves(&mut self, position: &Variation, known: Point) -> Result<FoundMoves> {
        let (puzzle, limits) = (&puzzle(position), self.looks(PROOF));
        let mut wins = self.examiner.ask(limits, |solver, it| solver.winning_moves(puzzle, it))?;
        let mut next = Some(known);
        while let Some(point) = next {
            wins.confirm(point);
            if !wins.found.contains(&point) {
                wins.found.push(point);
            }
            let limits = self.looks(CHECK);
            let lines = self.examiner.analyst.best_lines(position, limits, 1, &wins.found)?;
            let win = lines[0].moves[0].point().filter(|_| lines[0].score.is_win());
            next = win.filter(|point| !wins.found.contains(point));
        }
        self.examiner.check_stop().map(|()| wins)
    }

    /// There is no outcome without a threat, nor if nothing would have stopped it.
    fn judge_defence(
        &mut self,
        position: &Variation,
        Comparison { played, .. }: Comparison,
    ) -> Result<Option<Outcome>> {
        let ply = position.moves().len();
        let after = &self.review.game().at(ply + 1);
        if self.examiner.threat(position, self.looks_for_win(-played))? != Finding::Win {
            return Ok(None);
        }
        let is_lost = match after.is_over() {
            true => played.is_loss(),
            // A four only puts the question off to the player's next move.
            false if puzzle(after).block().is_some() && !played.is_loss() => return Ok(None),
            false => {
                let (played, limits) = (self.played(ply), self.looks_for_win(-played));
                self.examiner.outlasts(position, played, limits)? == Finding::Win
            }
        };
        match is_lost {
            true => self.defence(position, played.min(-SOLVED_WIN)),
            false => Ok((!played.is_loss()).then_some(Outcome::Found)),
        }
    }

    /// The miss of a player whose move has a proved `loss`, if another holds. A game that was past
    /// saving has none, unless a three or a four was left standing.
    fn defence(&mut self, position: &Variation, loss: Score) -> Result<Option<Outcome>> {
        let (ply, puzzle) = (position.moves().len(), &puzzle(position));
        let (played, limits) = (self.played(ply), self.looks(CHECK));
        let (best, _) = self.examiner.best_other(position, Some(played), limits)?;
        let Some(best) = best.filter(|line| Comparison::new(line.score, loss).is_wrong()) else {
            return Ok(None);
        };
        let Some(point) = best.moves[0].point() else { return Ok(None) };
        let defences = match self.examiner.outlasts(position, point.into(), self.looks(PROOF))? {
            Finding::Win => return Ok(None),
            Finding::Unknown if best.score.win_chance() < HOLDING => {
                return Ok(Some(Outcome::Unproved));
            }
            Finding::Unknown => FoundMoves::default(),
            Finding::None => {
                let limits = self.looks(PROOF);
                let mut all =
                    self.examiner.ask(limits, |solver, it| solver.defences(puzzle, it))?;
                all.confirm(point);
                all.undecided.retain(|&open| Move::from(open) != played);
                if all.undecided.len() > MOST_UNDECIDED { FoundMoves::default() } else { all }
            }
        };
        (self.scores[ply], self.scores[ply + 1]) = (best.score, loss);
        Ok(Some(missed(vec![point.into()], defences)))
    }

    fn played(&self, ply: usize) -> Move {
        self.review.game().moves()[ply]
    }
}

fn missed(better: Vec<Move>, FoundMoves { found, undecided }: FoundMoves) -> Outcome {
    let [answers, undecided] =
        [found, undecided].map(|points| points.into_iter().map(Move::Stone).collect());
    Outcome::Missed(Miss { better, answers, undecided })
}
