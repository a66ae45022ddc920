//! Changes to a record. Replaying them on the file's record gives the same tree with the same ids.

use crate::game::{Color, Point};
use crate::record::{Move, NodeId, OpeningNotes, Record, RuleSource, Step, Tree, Turning, Verdict};
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

/// These are stored, so a variant keeps its name and its meaning. A colour is 0 or 1.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "edit", rename_all = "snake_case")]
pub enum Edit {
    Line {
        node: NodeId,
        color: usize,
        moves: Vec<Move>,
    },
    Comment {
        node: NodeId,
        text: String,
    },
    /// An empty text removes the label.
    Label {
        node: NodeId,
        point: Move,
        text: String,
    },
    /// Sets a mark, or removes the one that is there.
    Mark {
        node: NodeId,
        point: Move,
    },
    Delete {
        node: NodeId,
    },
    Promote {
        node: NodeId,
    },
    Turn {
        turning: Turning,
    },
    Rule {
        rule: String,
    },
    Players {
        names: [String; 2],
    },
    Opening {
        rule: String,
        length: usize,
        swaps: String,
        offers: Vec<Move>,
    },
    Result {
        winner: Option<usize>,
        reason: String,
    },
    Review {
        positions: Vec<Assessment>,
    },
}

/// What a review found in one position.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Assessment {
    pub node: NodeId,
    /// Black's win chance, in thousandths. 0 and 1,000 are proofs.
    pub chance: u16,
    pub mistake: Option<Mistake>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    pub symbol: String,
    pub label: String,
    pub comment: String,
    pub better: Vec<Move>,
}

/// A record after some edits.
pub struct Edited {
    pub record: Record,
    /// The last review, with the first node of each better line, which follows the board's turns.
    pub review: Vec<(Assessment, Option<NodeId>)>,
}

impl Edited {
    pub fn replay(base: &Record, edits: &[Edit]) -> Result<Self> {
        let mut edited = Self { record: base.clone(), review: Vec::new() };
        edits.iter().try_for_each(|edit| edited.apply(edit))?;
        Ok(edited)
    }

    pub fn apply(&mut self, edit: &Edit) -> Result<()> {
        let main_end = self.record.tree.end_of(Tree::ROOT);
        match edit {
            Edit::Line { node, color, moves } => {
                moves
                    .iter()
                    .filter(|played| played.point().is_some())
                    .try_for_each(|&played| self.point(played).map(drop))?;
                self.tree_with(*node)?.add_line(*node, Color::to_move_after(*color), moves);
            }
            Edit::Comment { node, text } => {
                self.tree_with(*node)?.notes_mut(*node).comment.clone_from(text);
            }
            Edit::Label { node, point, text } => {
                let point = self.point(*point)?;
                let labels = &mut self.tree_with(*node)?.notes_mut(*node).labels;
                labels.retain(|label| label.0 != point);
                labels.extend((!text.is_empty()).then(|| (point, text.clone())));
            }
            Edit::Mark { node, point } => {
                let point = self.point(*point)?;
                let marks = &mut self.tree_with(*node)?.notes_mut(*node).marks;
                let is_new = !marks.contains(&point);
                marks.retain(|&mark| mark != point);
                marks.extend(is_new.then_some(point));
            }
            Edit::Delete { node } => self.tree_with(*node)?.remove(*node),
            Edit::Promote { node } => self.tree_with(*node)?.promote(*node),
            Edit::Turn { turning } => self.record.turn(*turning),
            Edit::Rule { rule } => {
                (self.record.rule, self.record.rule_source) = (rule.parse()?, RuleSource::Option);
            }
            Edit::Players { names } => self.record.players.clone_from(names),
            Edit::Opening { rule, length, swaps, offers } => {
                let offers =
                    offers.iter().map(|&offer| self.point(offer)).collect::<Result<_>>()?;
                let (rule, swaps) = (rule.clone(), swaps.clone());
                self.record.opening = OpeningNotes { length: *length, rule, swaps, offers };
            }
            Edit::Result { winner, reason } => {
                self.record.verdict = Some(Verdict::new(winner.map(Color::to_move_after), reason));
            }
            Edit::Review { positions } => {
                self.review = positions.iter().map(|one| self.enter(one)).collect::<Result<_>>()?;
            }
        }
        // A result belongs to the line that was played.
        if self.record.tree.main_line().all(|node| node != main_end) {
            self.record.verdict = None;
        }
        Ok(())
    }

    fn enter(&mut self, assessment: &Assessment) -> Result<(Assessment, Option<NodeId>)> {
        let tree = self.tree_with(assessment.node)?;
        let better =
            assessment.mistake.as_ref().and_then(|Mistake { symbol, label, comment, better }| {
                let (node, text) = (assessment.node, format!("{symbol} ({label}) {comment}"));
                let (&Step::Move(player, _), before) = (tree.step(node), tree.parent(node)?) else {
                    return None;
                };
                let first = tree.add_line(before, player, better.get(..1)?);
                tree.add_line(before, player, better);
                for (node, text) in [(node, text.as_str()), (first, "Better.")] {
                    if !tree.notes(node).comment.contains(text) {
                        tree.notes_mut(node).say(text);
                    }
                }
                Some(first)
            });
        Ok((assessment.clone(), better))
    }

    fn tree_with(&mut self, node: NodeId) -> Result<&mut Tree> {
        ensure!(self.record.tree.holds(node), "that move is no longer in the tree");
        Ok(&mut self.record.tree)
    }

    fn point(&self, at: Move) -> Result<Point> {
        at.point()
            .filter(|&point| self.record.size.contains(point))
            .context("that is off the board")
    }
}

impl From<OpeningNotes> for Edit {
    fn from(OpeningNotes { length, rule, swaps, offers }: OpeningNotes) -> Self {
        Self::Opening { rule, length, swaps, offers: offers.into_iter().map(Move::Stone).collect() }
    }
}

impl From<Verdict> for Edit {
    fn from(Verdict { winner, reason }: Verdict) -> Self {
        Self::Result { winner: winner.map(super::number_of), reason }
    }
}
