//! Puzzles, and second tries at a review's mistakes.

use super::editor::Editor;
use super::job::Judgement;
use super::view::ExerciseView;
use crate::game::Color;
use crate::message::{Message, message};
use crate::record::{Move, NodeId, Step, Tree, Variation};
use crate::study::document::{Exercise, Goal, Remark, Stage};
use crate::study::insights::Task;
use crate::study::play::{check_move, ending};
use anyhow::{Context, Result, ensure};
use std::iter::successors;

/// Fewer moves are only the way into a library, whose puzzles lie at the ends of its lines.
const FEWEST_MOVES: usize = 5;

impl Editor {
    fn exercise(&mut self) -> Result<&mut Exercise> {
        self.chapter_mut()
            .exercise
            .as_mut()
            .context(message!("puzzle-not-open", "no puzzle is open"))
    }

    fn set(&mut self, node: NodeId, goal: Goal) {
        let (moves, stage, feedback) = (Vec::new(), Stage::Asking, Message::default());
        self.set_game_aside();
        self.chapter_mut().exercise =
            Some(Exercise { node: self.path(node), goal, moves, stage, feedback });
        self.go(node);
    }

    /// Makes a puzzle of the position at `node`.
    pub fn pose(&mut self, node: NodeId) -> Result<()> {
        let position = |node| self.record().line_to(node).0;
        let is_early =
            |line: Variation| line.start().cells.is_empty() && line.moves().len() < FEWEST_MOVES;
        let node = if is_early(position(node)) { self.first_puzzle(node) } else { node };
        let has_stones = position(node).board().occupied().next().is_some();
        ensure!(
            has_stones,
            message!(
                "puzzle-none-here",
                "there is no puzzle here: open a file of them, or set one up"
            )
        );
        ensure!(
            ending(&position(node)).is_none(),
            message!("puzzle-ended", "this position has ended: go back to where the puzzle starts")
        );
        let is_defence = node == Tree::ROOT && Task::of(self.record()) == Some(Task::Defend);
        self.set(node, if is_defence { Goal::Defend } else { Goal::Unchecked });
        self.document.is_puzzles = true;
        Ok(())
    }

    fn first_puzzle(&self, node: NodeId) -> NodeId {
        let set_up = self.tree().line_from(node).find(|&later| self.has_set_up(later));
        set_up.unwrap_or(self.tree().end_of(node))
    }

    /// In a file of puzzles, no game comes into sight with its answer. One that holds no puzzle is
    /// shown as it is.
    pub fn pose_if_due(&mut self) {
        if self.document.is_puzzles && self.chapter().exercise.is_none() {
            self.pose(self.landing()).ok();
        }
    }

    pub fn end_exercises(&mut self) {
        self.chapter_mut().exercise = None;
        if std::mem::take(&mut self.document.is_puzzles) {
            self.document.chapters.values_mut().for_each(|chapter| chapter.exercise = None);
        }
    }

    /// In a library whose lines end in puzzles, the end of the next line.
    pub fn next_puzzle(&self) -> Option<NodeId> {
        let tree = self.tree();
        let current = self.chapter().exercise.as_ref()?.node.find(tree)?;
        let leaf = Some(current).filter(|&node| tree.children(node).next().is_none());
        let mut later = successors(leaf, |&leaf| next_leaf(tree, leaf)).skip(1);
        later.find(|&leaf| ending(&self.record().line_to(leaf).0).is_none())
    }

    /// The mistake at `node` that can be tried again, and the first node of its better line.
    pub fn retriable(&self, node: NodeId) -> Option<NodeId> {
        let remarks = &self.game.edited.reviews.at(node)?.remarks;
        remarks.iter().find(|(remark, _)| can_retry(remark))?.1
    }

    /// The first node of a line that answers the exercise, if the tree has one and nothing is tried yet.
    pub fn known_answer(&self) -> Option<NodeId> {
        self.chapter().exercise.as_ref().filter(|exercise| exercise.moves.is_empty())?;
        let is_stated = self.game.node == Tree::ROOT && Task::of(self.record()).is_some();
        match self.retried() {
            Some(mistake) => self.retriable(mistake),
            None => self.tree().children(Tree::ROOT).next().filter(|_| is_stated),
        }
    }

    /// The moves of `player` that can be tried again, in the review of the line through `node`.
    fn retriable_moves(&self, player: Color, node: NodeId) -> Vec<NodeId> {
        let reviewed = self.game.edited.reviews.nearest(self.tree(), node).into_iter();
        let is_own = |node| self.played(node).is_some_and(|(color, _)| color == player);
        reviewed
            .map(|(node, _)| node)
            .filter(|&at| is_own(at) && self.retriable(at).is_some())
            .collect()
    }

    pub fn played(&self, node: NodeId) -> Option<(Color, Move)> {
        let Step::Move(color, played) = *self.tree().step(node) else { return None };
        Some((color, played))
    }

    /// The mistake that is being tried again.
    pub fn retried(&self) -> Option<NodeId> {
        let Goal::Improve(mistake) = &self.chapter().exercise.as_ref()?.goal else { return None };
        mistake.find(self.tree())
    }

    pub fn first_mistake(&self, player: Color) -> Option<NodeId> {
        self.retriable_moves(player, self.game.end).first().copied()
    }

    pub fn next_mistake(&self) -> Option<NodeId> {
        let current = self.retried()?;
        let all = self.retriable_moves(self.played(current)?.0, current);
        all.into_iter().skip_while(|&node| node != current).nth(1)
    }

    pub fn retry(&mut self, mistake: Option<NodeId>) -> Result<()> {
        let before = mistake.and_then(|node| self.tree().parent(node));
        let none = message!("try-no-mistake", "there is no mistake left to retry");
        let (before, mistake) = before.zip(mistake).context(none)?;
        self.set(before, Goal::Improve(self.path(mistake)));
        Ok(())
    }

    pub fn try_move(&mut self, played: Move) -> Result<()> {
        let (mut position, is_retry) = (self.position(), self.retried().is_some());
        let (player, exercise) = (position.to_move(), self.exercise()?);
        let is_open = matches!(exercise.stage, Stage::Asking | Stage::Winning | Stage::Doubtful);
        ensure!(is_open, message!("try-take-back", "take back a move first, or go on to the next"));
        check_move(&position, played)?;
        position.play(played)?;
        exercise.moves.push(played);
        let ended = outcome(&position, player).filter(|_| !is_retry);
        (exercise.stage, exercise.feedback) = ended.unwrap_or((Stage::Waiting, Message::default()));
        Ok(())
    }

    /// Enters what the engine made of a puzzle's position, of the last try, or of both.
    pub fn judge(&mut self, goal: Goal, trial: Option<Judgement>) -> Result<()> {
        let (mut position, is_retry) = (self.position(), self.retried().is_some());
        let (player, exercise) = (!position.to_move(), self.exercise()?);
        let is_defence = goal == Goal::Defend;
        exercise.goal = goal;
        let Some(Judgement { is_right, comment, reply }) = trial else { return Ok(()) };
        let stage = match (is_right, is_retry) {
            (Some(true), _) if is_defence => Stage::Solved,
            (None, _) if is_defence => Stage::Asking,
            (Some(true), true) => Stage::Solved,
            (Some(true), false) => Stage::Winning,
            (Some(false), _) => Stage::Failed,
            (None, true) => Stage::Open,
            (None, false) => Stage::Doubtful,
        };
        (exercise.stage, exercise.feedback) = (stage, comment);
        if let Some(reply) = reply.filter(|_| !is_retry || stage == Stage::Failed) {
            position.play(reply)?;
            exercise.moves.push(reply);
            if let Some(ended) = outcome(&position, player) {
                (exercise.stage, exercise.feedback) = ended;
            }
        }
        Ok(())
    }

    pub fn take_back_try(&mut self) -> Result<()> {
        let exercise = self.exercise()?;
        exercise.moves.truncate(exercise.moves.len().saturating_sub(1) / 2 * 2);
        (exercise.stage, exercise.feedback) = (Stage::Asking, Message::default());
        Ok(())
    }

    pub fn exercise_view(&self, exercise: &Exercise) -> ExerciseView {
        let (player, mistake) = (self.record().line_to(self.game.node).0.to_move(), self.retried());
        let task = match (mistake, &exercise.goal) {
            (Some(mistake), _) => {
                let (name, all) = (self.move_name(mistake), self.retriable_moves(player, mistake));
                let number = 1 + all.iter().position(|&one| one == mistake).unwrap_or(0);
                message!(
                    "task-retry",
                    "{color} played {name} here. Find a better move ({number} of {count}).",
                    color = player,
                    name = name,
                    number = number,
                    count = all.len(),
                )
            }
            (_, Goal::Win) => message!("task-win", "{color} to play and win.", color = player),
            (_, Goal::Defend) => message!(
                "training-defend",
                "{color} to play, and stop {attacker}'s forced win.",
                color = player,
                attacker = !player,
            ),
            (_, Goal::Unclear) => {
                message!(
                    "task-unclear",
                    "{color} to play. Pentad finds no forced win.",
                    color = player
                )
            }
            (_, Goal::Lost) => message!(
                "task-lost",
                "{color} to play, but {winner} wins against any move.",
                color = player,
                winner = !player,
            ),
            _ => message!("task-play", "{color} to play.", color = player),
        };
        ExerciseView {
            retry: mistake.is_some(),
            player: player as usize,
            task,
            stage: exercise.stage.name(),
            feedback: exercise.feedback.clone(),
            tried: exercise.moves.len(),
            has_next: self.next_mistake().is_some(),
        }
    }
}

pub fn can_retry(remark: &Remark) -> bool {
    !remark.symbol.is_empty() && remark.decider.is_none()
}

fn next_leaf(tree: &Tree, leaf: NodeId) -> Option<NodeId> {
    let mut upwards = successors(Some(leaf), |&node| tree.parent(node));
    upwards.find_map(|node| tree.next_sibling(node)).map(|sibling| tree.end_of(sibling))
}

fn outcome(position: &Variation, player: Color) -> Option<(Stage, Message)> {
    let verdict = ending(position)?;
    let stage = if verdict.winner == Some(player) { Stage::Solved } else { Stage::Failed };
    Some((stage, message!("exercise-ended", "{result}.", result = verdict.message())))
}
