//! Puzzles, and second tries at a review's mistakes. The moves tried stay out of the tree.

use super::edit::Assessment;
use super::number_of;
use super::work::Work;
use crate::engine::Score;
use crate::game::Color;
use crate::record::{Move, NodeId, Step, Variation};
use crate::solve::Finding;
use crate::study::{check_move, count_moves, one_move_earlier, percent};
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// With fewer stones there is nothing to solve, and a puzzle is sought further down the tree.
const FEWEST_STONES: usize = 5;
/// A second try may give away this much of the best move's win chance: half a mistake.
const TOLERANCE: f64 = 0.075;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Drill {
    /// The position to solve.
    pub node: NodeId,
    /// The mistake that was made there, unless this is a puzzle.
    pub mistake: Option<NodeId>,
    /// The person's moves and the engine's answers.
    pub moves: Vec<Move>,
    pub stage: Stage,
    feedback: String,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Asking,
    /// The engine is to answer.
    Waiting,
    /// The win is still proven.
    Winning,
    /// No win was found, but play may go on, since one by quiet moves is not ruled out.
    Doubtful,
    Solved,
    Failed,
}

impl Drill {
    pub fn view(&self, work: &Work) -> Value {
        let player = work.record().line_to(self.node).0.to_move();
        let blamed = |mistake| {
            let (name, all) = (work.move_name(mistake), work.mistakes(Some(player)));
            let number = 1 + all.iter().position(|&one| one == mistake).unwrap_or(0);
            format!("{player} played {name} here. Find a better move ({number} of {}).", all.len())
        };
        json!({
            "retry": self.mistake.is_some(),
            "player": number_of(player),
            "task": self.mistake.map_or(format!("{player} to play and win."), blamed),
            "stage": self.stage,
            "feedback": self.feedback,
            "tried": self.moves.len(),
            "hasNext": match self.mistake {
                Some(_) => work.next_mistake().is_some(),
                None => work.next_puzzle().is_some() || work.catalogue.after(work.document.game).is_some(),
            },
        })
    }
}

impl Work {
    fn drill(&mut self) -> Result<&mut Drill> {
        self.sheet.drill.as_mut().context("no puzzle is open")
    }

    fn ask(&mut self, node: NodeId, mistake: Option<NodeId>) {
        let (moves, stage, feedback) = (Vec::new(), Stage::Asking, String::new());
        (self.sheet.drill, self.sheet.contest) =
            (Some(Drill { node, mistake, moves, stage, feedback }), None);
        self.go(node);
    }

    /// Makes a puzzle of the position at `node`.
    pub fn pose(&mut self, node: NodeId) -> Result<()> {
        let position = |node| self.record().line_to(node).0;
        let is_bare = |node| position(node).board().occupied().count() < FEWEST_STONES;
        let node = if is_bare(node) { self.tree().end_of(node) } else { node };
        ensure!(!is_bare(node), "there is no puzzle here: open a file of them, or set one up");
        ensure!(
            !position(node).is_over(),
            "this position has ended: go back to where the puzzle starts"
        );
        self.ask(node, None);
        Ok(())
    }

    /// In a library whose lines end in puzzles, the end of the next line.
    pub fn next_puzzle(&self) -> Option<NodeId> {
        let current = self.sheet.drill.as_ref()?.node;
        let later = self.tree().leaves().skip_while(|&leaf| leaf != current).skip(1);
        later.into_iter().find(|&leaf| !self.record().line_to(leaf).0.is_over())
    }

    /// The reviewed moves that were mistakes, by one player or by both.
    pub fn mistakes(&self, player: Option<Color>) -> Vec<NodeId> {
        let is_own = |node| matches!(*self.tree().step(node), Step::Move(color, _) if player.is_none_or(|own| own == color));
        let faulty = self.edited.review.iter().filter(|(_, better)| better.is_some());
        faulty
            .map(|(assessment, _)| assessment.node)
            .filter(|&node| self.tree().holds(node) && is_own(node))
            .collect()
    }

    pub fn next_mistake(&self) -> Option<NodeId> {
        let current = self.sheet.drill.as_ref()?.mistake?;
        let &Step::Move(player, _) = self.tree().step(current) else { return None };
        self.mistakes(Some(player)).into_iter().skip_while(|&node| node != current).nth(1)
    }

    pub fn retry(&mut self, mistake: Option<NodeId>) -> Result<()> {
        let before = mistake.and_then(|node| self.tree().parent(node));
        self.ask(before.context("there is no mistake left to retry")?, mistake);
        Ok(())
    }

    /// What the review found at `node`, and the line that it would have played instead.
    pub fn assessment(&self, node: NodeId) -> Option<(&Assessment, Vec<Move>)> {
        let (assessment, better) =
            self.edited.review.iter().find(|(assessment, _)| assessment.node == node)?;
        let line = better.iter().flat_map(|&first| self.tree().line_from(first));
        let played = |node| match *self.tree().step(node) {
            Step::Move(_, played) => Some(played),
            Step::SetUp(_) => None,
        };
        Some((assessment, line.map_while(played).collect()))
    }

    pub fn drill_move(&mut self, played: Move) -> Result<()> {
        let mut position = self.position();
        let player = position.to_move();
        let Drill { stage, mistake, .. } = *self.drill()?;
        let is_open = matches!(stage, Stage::Asking | Stage::Winning | Stage::Doubtful);
        ensure!(is_open, "take back a move first, or go on to the next");
        check_move(&position, played)?;
        position.play(played)?;
        let is_repeat =
            mistake.is_some_and(|node| *self.tree().step(node) == Step::Move(player, played));
        let better = mistake.and_then(|node| self.assessment(node)?.1.first().copied());
        let drill = self.drill()?;
        drill.moves.push(played);
        (drill.stage, drill.feedback) = match ending(&position, player) {
            Some(ending) => ending,
            None if is_repeat => (Stage::Failed, "That is the move of the game.".to_owned()),
            None if better == Some(played) => {
                (Stage::Solved, "That is Pentad's move too.".to_owned())
            }
            None => (Stage::Waiting, String::new()),
        };
        Ok(())
    }

    /// Plays the engine's `reply`, and judges the person's move by what the search gave the engine,
    /// and by whether the solver found a win for the person.
    pub fn drill_answer(&mut self, reply: Move, score: Score, finding: Finding) -> Result<()> {
        let mut position = self.position();
        let player = !position.to_move();
        let (name, worth) = (position.notation().name(reply), one_move_earlier(score));
        position.play(reply)?;
        let Drill { node, mistake, .. } = *self.drill()?;
        let judged = match mistake.and(self.assessment(node)) {
            Some((assessment, _)) => judge_retry(assessment, player, worth, &name),
            None => {
                ending(&position, player).unwrap_or_else(|| judge_puzzle(worth, finding, &name))
            }
        };
        let drill = self.drill()?;
        (drill.stage, drill.feedback) = judged;
        drill.moves.extend((mistake.is_none() || drill.stage == Stage::Failed).then_some(reply));
        Ok(())
    }

    pub fn drill_back(&mut self) -> Result<()> {
        let drill = self.drill()?;
        drill.moves.truncate(drill.moves.len().saturating_sub(1) / 2 * 2);
        (drill.stage, drill.feedback) = (Stage::Asking, String::new());
        Ok(())
    }
}

fn ending(position: &Variation, player: Color) -> Option<(Stage, String)> {
    let verdict = position.verdict()?;
    let stage = if verdict.winner == Some(player) { Stage::Solved } else { Stage::Failed };
    Some((stage, format!("{verdict}.")))
}

fn judge_puzzle(worth: Score, finding: Finding, reply: &str) -> (Stage, String) {
    let (stage, news) = match (worth.plies_to_five(), finding) {
        (Some(plies), _) if worth.is_win() => {
            let left = count_moves((plies as usize / 2).max(1));
            (Stage::Winning, format!("You still win, within {left}."))
        }
        (Some(_), _) => (Stage::Failed, "Now it is Pentad that wins.".to_owned()),
        (_, Finding::Win) => (Stage::Winning, "You still win.".to_owned()),
        (_, Finding::None) => (Stage::Doubtful, "You have no win by threes and fours.".to_owned()),
        (_, Finding::Unknown) => (Stage::Doubtful, "It sees no forced win for you.".to_owned()),
    };
    (stage, format!("Pentad defends with {reply}. {news}"))
}

/// `before` is what the review made of the position that was to be solved.
fn judge_retry(before: &Assessment, player: Color, worth: Score, reply: &str) -> (Stage, String) {
    let blacks = f64::from(before.chance) / 1000.0;
    let best = if player == Color::Black { blacks } else { 1.0 - blacks };
    let holds = !worth.is_loss() && best < 1.0 && worth.win_chance() >= best - TOLERANCE;
    match percent(worth) {
        chance if holds || worth.is_win() => {
            (Stage::Solved, format!("That is good too: your chance is {chance}."))
        }
        chance => {
            (Stage::Failed, format!("After {reply} your chance is {chance}. There is better."))
        }
    }
}
