//! Every move and opening decision of a game, weighed against the best other one.
//!
//! A [`Survey`] does the searching, and `ruling` tells right from wrong. A [`Review`] words that as
//! [`Remark`]s, which `annotation` writes into a tree. `trial` judges a second try by the same
//! ruling.

mod annotation;
mod decisions;
mod effort;
mod examiner;
mod json;
mod lines;
mod losing;
mod reading;
mod remark;
mod ruling;
mod sentences;
mod survey;
#[cfg(test)]
mod tests;
mod trial;

pub use annotation::{Annotation, remove_verdicts, replace_verdicts};
pub use decisions::{Decision, stated_decisions};
pub use effort::Effort;
pub use examiner::{Examiner, puzzle};
pub use lines::{Line, LineGame, own_lines};
pub use losing::{RESIGNABLE_CHANCE, seen_by};
pub use reading::{Comment, read_label};
pub use remark::Remark;
pub use ruling::{Comparison, SOLVED_WIN};
pub use survey::{Look, Survey};
pub use trial::{Answer, Retry, Trial, judge_attack, judge_defence, judge_try};

use super::lines::Weighed;
use super::play::ending;
use super::{SHOWN_MOVES, count_moves, evaluation, percent};
use crate::engine::{Score, Stop};
use crate::game::{Color, Outcome};
use crate::opening::Action;
use crate::record::{Move, NodeId, Notation, Record, Rows, Step, Tree, Variation};
use anyhow::{Result, ensure};
use decisions::describe;
use remark::Judged;
use ruling::{Fault, Ruling};

pub struct Review {
    record: Record,
    /// The record's main line.
    game: Variation,
    survey: Survey,
    /// One for each of the survey's.
    decisions: Vec<Decision>,
    /// What each position is worth to Black, the starting position first.
    scores: Vec<Score>,
    /// Who had lost on the board at the end.
    loser: Option<Color>,
    remarks: Vec<Remark>,
    /// Why the opening's decisions have no verdicts, though the record has an opening rule.
    pub breach: Option<anyhow::Error>,
}

/// An opening decision beside the best one, both in words and as their player sees them.
pub struct DecisionRow<'a> {
    pub player: Color,
    /// How many stones stood before it.
    pub ply: usize,
    pub taken: String,
    pub best: String,
    pub weighed: &'a Weighed,
    pub remark: Option<&'a Remark>,
}

impl Review {
    /// Tells `progress` how many positions are done, and fails once `stop` is raised.
    pub fn search(
        record: Record,
        game: Variation,
        effort: Effort,
        threads: usize,
        stop: &Stop,
        progress: &dyn Fn(usize),
    ) -> Result<Self> {
        let survey = Survey::new(&game, &record.opening, effort, threads, stop, progress)?;
        Self::new(record, game, survey)
    }

    /// `game` is the main line of `record`, and `survey` is of that game.
    pub fn new(record: Record, game: Variation, survey: Survey) -> Result<Self> {
        let (decisions, breach) = stated_decisions(&record.opening, &game);
        Ok(Self { breach, ..Self::of_decisions(record, game, survey, decisions)? })
    }

    /// Passes over the opening's decisions, each of which takes longer than a brief look at all moves.
    pub fn of_moves(
        record: Record,
        game: Variation,
        effort: Effort,
        examiner: &mut Examiner,
    ) -> Result<Self> {
        let survey = Survey::of_moves(&game, &record.opening, effort, examiner, &|_| {})?;
        Self::of_decisions(record, game, survey, Vec::new())
    }

    fn of_decisions(
        mut record: Record,
        mut game: Variation,
        survey: Survey,
        decisions: Vec<Decision>,
    ) -> Result<Self> {
        let length = game.moves().len();
        let fits =
            survey.positions.len() == length + 1 && survey.decisions.len() == decisions.len();
        ensure!(fits, "the searches are those of another game");
        record.verdict = record.verdict.or_else(|| ending(&game));
        game.opening = game.opening.max(record.opening.ruled_moves().min(length));
        let for_black = |ply| seen_by(game.mover(ply), survey.worth(&game, ply));
        let scores: Vec<_> = (0..=length).map(for_black).collect();
        let loser = losing::loser(record.verdict.as_ref(), scores[length]);
        let (remarks, breach) = (Vec::new(), None);
        let review = Self { record, game, survey, decisions, scores, loser, remarks, breach };
        Ok(Self { remarks: review.find_remarks(review.game.notation()), ..review })
    }

    fn find_remarks(&self, notation: Notation) -> Vec<Remark> {
        let decisions = self.decisions.iter().zip(&self.survey.decisions).map(judge_decision);
        let moves = (0..self.game.moves().len()).map(|ply| self.judge_move(ply));
        let steps: Vec<_> = decisions.chain(moves).collect();
        let losing = |loser| losing::losing_step(&self.game, loser, &steps, &self.scores);
        let losing = self.loser.and_then(losing);
        let remark = |(index, step)| Remark::on(step, losing == Some(index), notation);
        steps.into_iter().enumerate().filter_map(remark).collect()
    }

    fn judge_move(&self, ply: usize) -> Judged<'_> {
        let (comparison, mut ruling) = self.survey.judge(&self.game, &self.record.opening, ply);
        if let (Ruling::Wrong(_), Some(Outcome::Foul(foul))) = (ruling, self.game.outcome())
            && ply + 1 == self.game.moves().len()
        {
            ruling = Ruling::Wrong(Fault::Forbidden(foul));
        }
        let better = self.survey.positions[ply].other.iter().flat_map(|line| {
            // A win is worth seeing to its end, but the tail of any other line is guesswork.
            line.moves.iter().take(if line.score.is_win() { usize::MAX } else { SHOWN_MOVES })
        });
        let (player, better) = (self.game.mover(ply), better.copied().collect());
        Judged { ply, player, comparison, ruling, better, decision: None }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn game(&self) -> &Variation {
        &self.game
    }

    /// What each position is worth to Black, the start first. The length of a proof is told by
    /// [`Self::evaluation`] alone.
    pub fn scores(&self) -> &[Score] {
        &self.scores
    }

    /// The move after `ply` moves beside the best one.
    pub fn comparison(&self, ply: usize) -> Comparison {
        self.survey.judge(&self.game, &self.record.opening, ply).0
    }

    /// Who had lost on the board at the end.
    pub fn loser(&self) -> Option<Color> {
        self.loser
    }

    /// Black's score after `ply` moves, in the engine's notation.
    pub fn evaluation(&self, ply: usize) -> String {
        evaluation(seen_by(self.game.mover(ply), self.survey.evaluation(&self.game, ply)))
    }

    /// In the order of play.
    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }

    /// The remark on the move with which `position` moves have been played.
    pub fn remark_on_move(&self, position: usize) -> Option<&Remark> {
        self.remarks.iter().find(|remark| remark.is_about_move() && remark.position() == position)
    }

    pub fn has_mistakes(&self) -> bool {
        self.remarks.iter().any(Remark::is_mistake)
    }

    pub fn decisive(&self) -> Option<&Remark> {
        self.remarks.iter().find(|remark| remark.is_decisive)
    }

    /// The opening decisions that were judged, in their order.
    pub fn decisions(&self) -> impl Iterator<Item = DecisionRow<'_>> {
        self.decisions.iter().zip(&self.survey.decisions).map(|(decision, weighed)| {
            let is_its = |remark: &&Remark| {
                remark.decision.as_ref().is_some_and(|own| own.before == decision.before)
            };
            let [taken, best] = [&decision.taken, &weighed.best.actions]
                .map(|actions| describe(&decision.before, actions, self.game.notation()));
            let (player, ply) = (decision.player, decision.ply());
            DecisionRow {
                player,
                ply,
                taken,
                best,
                weighed,
                remark: self.remarks.iter().find(is_its),
            }
        })
    }

    /// The name of the move after `ply` moves.
    pub fn played(&self, ply: usize) -> String {
        self.game.notation().name(self.game.moves()[ply])
    }

    /// What a remark is about, as `11. k4??`, `1. h8 a1 i9?` or `taking White??`.
    pub fn subject(&self, remark: &Remark) -> String {
        let (notation, &Remark { ply, symbol, .. }) = (self.game.notation(), remark);
        match remark.decision.as_ref().filter(|_| !remark.is_about_move()) {
            Some(Decision { before, taken, .. }) => describe(before, taken, notation) + symbol,
            None => {
                let moves = notation.names(&self.game.moves()[ply..remark.position()]);
                format!("{}. {}{symbol}", ply + 1, moves.join(" "))
            }
        }
    }

    /// Black's player and White's, as `Ann (Black)`.
    pub fn sides(&self) -> [String; 2] {
        Color::BOTH.map(|color| match self.record.player(color) {
            "" => color.to_string(),
            name => format!("{name} ({color})"),
        })
    }

    /// How the game ended, or how it stands where the record stops.
    pub fn ending(&self) -> String {
        let moves = self.game.moves().len();
        let (length, chance) = (count_moves(moves), percent(self.scores[moves]));
        let stops = annotation::STOPS;
        match (&self.record.verdict, self.loser) {
            (Some(verdict), _) => format!("{}, after {length}.", verdict.explained()),
            (None, Some(loser)) => format!("{stops}{length}, with a forced win for {}.", !loser),
            (None, None) => format!("{stops}{length}, with Black's chance at {chance}."),
        }
    }

    /// Writes the review into the tree that its game was taken from, in which that ends at `end`:
    /// each remark as a comment, and each better line as a variation.
    pub fn annotate(&self, record: &mut Record, end: NodeId) {
        annotation::note_rule(record);
        let (tree, moves) = (&mut record.tree, self.game.moves());
        let played = |node| match *tree.step(node) {
            Step::Move(_, played) => Some((node, played)),
            Step::SetUp(_) => None,
        };
        let (nodes, recorded): (Vec<_>, Vec<_>) =
            tree.path(end).into_iter().filter_map(played).unzip();
        // Some programs close a finished game with passes.
        let passes =
            |moves: &[Move]| moves.iter().rev().take_while(|&&it| it == Move::Pass).count();
        let nodes = &nodes[..nodes.len() - passes(&recorded).saturating_sub(passes(moves))];
        // Matched from the end, since the game may start at, or with, stones that were set up.
        let annotation = |position: usize, text, better: &[Move]| {
            let node = nodes.iter().rev().nth(moves.len() - position).copied();
            Annotation { node: node.unwrap_or(Tree::ROOT), text, better: better.to_vec() }
        };
        // SGF has its first row at the top, whatever the game's own file had.
        let remarks = self.find_remarks(Notation::new(Rows::Top, self.game.size()));
        let remarks = remarks.iter().map(|it| annotation(it.position(), it.text(), &it.better));
        let all: Vec<_> = remarks.chain([annotation(moves.len(), self.ending(), &[])]).collect();
        replace_verdicts(tree, end, &all);
    }
}

fn judge_decision<'a>((decision, weighed): (&'a Decision, &'a Weighed)) -> Judged<'a> {
    let comparison = Comparison::new(weighed.best.worth, weighed.taken.worth);
    let better = match weighed.best.actions[..] {
        [Action::Place(point) | Action::Keep(point)] if decision.stones() == 1 => {
            vec![point.into()]
        }
        _ => Vec::new(),
    };
    let (ply, player, ruling) = (decision.ply(), decision.player, comparison.ruling());
    Judged { ply, player, comparison, ruling, better, decision: Some((decision, weighed)) }
}
