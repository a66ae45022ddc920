//! A file's record after its edits.

use super::edit::{Edit, OpeningEntry, ResultEntry};
use super::move_path::MovePath;
use super::reviews::Reviews;
use crate::game::{Cell, Color, Point};
use crate::message::{Message, message};
use crate::record::{Move, NodeId, OpeningNotes, Record, RuleSource, Setup, Step, Tree, Verdict};
use crate::study::review::remove_verdicts;
use anyhow::{Context, Result, ensure};

pub fn gone() -> Message {
    message!("edit-gone", "that move is no longer in the tree")
}

/// The same edits on the same record always give the same node ids.
pub struct Edited {
    pub record: Record,
    pub reviews: Reviews,
    /// A result belongs to the line that was played, and is the record's while that is the main one.
    result: Option<(NodeId, Verdict)>,
    /// Where the last turn against the engine left the game.
    game_end: Option<NodeId>,
}

impl Edited {
    pub fn replay(base: &Record, edits: &[Edit]) -> Result<Self> {
        let result = base.verdict.clone().map(|verdict| (base.tree.end_of(Tree::ROOT), verdict));
        let mut edited =
            Self { record: base.clone(), reviews: Reviews::default(), result, game_end: None };
        let is_cancelled = |edit: &&Edit| match **edit {
            Edit::Delete { revision: Some(revision), .. } => {
                edits.contains(&Edit::Restore { revision })
            }
            _ => false,
        };
        edits.iter().filter(|edit| !is_cancelled(edit)).try_for_each(|edit| edited.apply(edit))?;
        Ok(edited)
    }

    /// Goes on to the last of `edits`, having had the others.
    pub fn advance(&mut self, base: &Record, edits: &[Edit]) -> Result<()> {
        match edits.last() {
            Some(Edit::Restore { .. }) => Self::replay(base, edits).map(|edited| *self = edited),
            last => last.map_or(Ok(()), |edit| self.apply(edit)),
        }
    }

    /// Takes an edit that was made on another reading of the file, in which `find` finds its nodes.
    pub fn adopt<N>(
        &mut self,
        base: &Record,
        edits: &mut Vec<Edit>,
        edit: Edit<N>,
        find: impl Fn(N, &Tree) -> Option<NodeId>,
    ) -> Result<()> {
        let tree = &self.record.tree;
        let edit = edit.renamed(|node| find(node, tree)).with_context(gone)?;
        if let Edit::Line { node, moves, .. } | Edit::Game { node, moves, .. } = &edit {
            let line = self.record.line_to(*node).0;
            for point in self.points(moves)? {
                ensure!(
                    line.board()[point] == Cell::Empty,
                    message!("edit-point-taken", "a move's point is taken")
                );
            }
        }
        edits.extend(edit.renamed(|node| Some(MovePath::of(tree, node))));
        self.advance(base, edits)
    }

    /// The end of the game against the engine, which at first lay `start` nodes down the main line.
    pub fn game_end(&self, start: usize) -> NodeId {
        let tree = &self.record.tree;
        let end = match self.game_end {
            Some(end) => tree.path(end).into_iter().rfind(|&node| tree.holds(node)),
            None => tree.main_line().take(start.saturating_add(1)).last(),
        };
        end.map_or(Tree::ROOT, |end| self.before_stop(end))
    }

    /// The result of the line that ends at `node`.
    pub fn result_at(&self, node: NodeId) -> Option<&Verdict> {
        let (end, verdict) = self.result.as_ref()?;
        (self.before_stop(*end) == self.before_stop(node)).then_some(verdict)
    }

    /// Whether the node only marks where a game stopped, so that later moves are a variation.
    pub fn is_stop(&self, node: NodeId) -> bool {
        let tree = &self.record.tree;
        let is_blank = matches!(tree.step(node), Step::SetUp(setup) if **setup == Setup::default());
        is_blank && node != Tree::ROOT && tree.children(node).next().is_none()
    }

    pub fn before_stop(&self, node: NodeId) -> NodeId {
        self.record.tree.parent(node).filter(|_| self.is_stop(node)).unwrap_or(node)
    }

    fn apply(&mut self, edit: &Edit) -> Result<()> {
        match edit.clone().renamed(|path| path.find(&self.record.tree)).with_context(gone)? {
            Edit::Line { node, color, moves, spares_result } => {
                if spares_result {
                    self.stop_at(node);
                }
                self.add_line(node, color, &moves)?;
            }
            Edit::Comment { node, text } => self.record.tree.notes_mut(node).comment = text,
            Edit::Label { node, point, text } => {
                let point = self.point(point)?;
                let labels = &mut self.record.tree.notes_mut(node).labels;
                labels.retain(|label| label.0 != point);
                labels.extend((!text.is_empty()).then_some((point, text)));
            }
            Edit::Mark { node, point } => {
                let point = self.point(point)?;
                let marks = &mut self.record.tree.notes_mut(node).marks;
                let is_new = !marks.contains(&point);
                marks.retain(|&mark| mark != point);
                marks.extend(is_new.then_some(point));
            }
            Edit::Delete { node, .. } => self.record.tree.remove(node),
            Edit::Restore { .. } => {}
            Edit::Promote { node } => self.record.tree.promote(node),
            Edit::Turn { turning } => self.record.turn(turning),
            Edit::Rule { rule, drops_reviews } => {
                let rule = rule.parse()?;
                if drops_reviews {
                    remove_verdicts(&mut self.record.tree);
                    self.reviews = Reviews::default();
                }
                (self.record.rule, self.record.rule_source) = (rule, RuleSource::Option);
            }
            Edit::Players { names } => self.record.players = names,
            Edit::Opening(opening) => self.set_opening(opening)?,
            Edit::Result(result) => {
                self.result = Some((self.record.tree.end_of(Tree::ROOT), verdict_of(result)));
            }
            Edit::Game { from, node, color, moves, players, opening, result } => {
                self.take_back(from, node);
                let end = self.add_line(node, color, &moves)?;
                self.record.tree.promote(end);
                (self.game_end, self.record.players) = (Some(end), players);
                self.result = result.map(|result| (end, verdict_of(result)));
                self.stop_before_variations(end);
                opening.map_or(Ok(()), |opening| self.set_opening(opening))?;
            }
            Edit::Verdicts { end, chances, remarks } => {
                remarks.iter().try_for_each(|(_, remark)| self.points(&remark.better).map(drop))?;
                self.reviews.replace(&mut self.record, end, &chances, &remarks);
            }
            Edit::Review { positions } => {
                let mut mistakes = positions.iter().flat_map(|position| &position.mistake);
                mistakes.try_for_each(|remark| self.points(&remark.better).map(drop))?;
                self.reviews.add(&mut self.record.tree, positions);
            }
        }
        let is_main = |end| self.record.tree.main_line().any(|node| node == end);
        self.record.verdict = self.result.clone().filter(|own| is_main(own.0)).map(|own| own.1);
        Ok(())
    }

    /// If a game ended at `node`, closes its line before other moves are added there.
    fn stop_at(&mut self, node: NodeId) {
        if self.record.tree.children(node).next().is_none() {
            self.add_stop(node);
        }
    }

    /// Likewise for a game that ends where the tree already goes on.
    fn stop_before_variations(&mut self, end: NodeId) {
        if self.record.tree.children(end).next().is_some()
            && let Some(stop) = self.add_stop(end)
        {
            self.record.tree.promote(stop);
        }
    }

    fn add_stop(&mut self, node: NodeId) -> Option<NodeId> {
        let (end, _) = self.result.as_mut().filter(|result| result.0 == node)?;
        *end = self.record.tree.add(node, Step::SetUp(Box::default()));
        Some(*end)
    }

    /// Removes the moves from `end` back to `node`, but for those that have been studied.
    fn take_back(&mut self, end: NodeId, node: NodeId) {
        let stop = self.result.as_ref().map(|result| result.0).filter(|&at| self.is_stop(at));
        let tree = &mut self.record.tree;
        stop.into_iter().for_each(|stop| tree.remove(stop));
        for last in tree.path(end).into_iter().rev().take_while(|&last| last != node) {
            if tree.children(last).next().is_some() || !tree.notes(last).is_empty() {
                break;
            }
            tree.remove(last);
        }
    }

    fn add_line(&mut self, node: NodeId, color: usize, moves: &[Move]) -> Result<NodeId> {
        self.points(moves)?;
        Ok(self.record.tree.add_line(node, Color::to_move_after(color), moves))
    }

    fn set_opening(&mut self, opening: OpeningEntry) -> Result<()> {
        let OpeningEntry { rule, length, swaps, offers } = opening;
        self.record.opening = OpeningNotes { length, rule, swaps, offers: self.points(&offers)? };
        Ok(())
    }

    fn points(&self, moves: &[Move]) -> Result<Vec<Point>> {
        moves.iter().filter(|&&played| played != Move::Pass).map(|&at| self.point(at)).collect()
    }

    fn point(&self, at: Move) -> Result<Point> {
        let point = at.point().filter(|&point| self.record.size.contains(point));
        point.context(message!("edit-off-board", "that is off the board"))
    }
}

fn verdict_of(ResultEntry { winner, reason }: ResultEntry) -> Verdict {
    Verdict::new(winner.map(Color::to_move_after), &reason)
}
