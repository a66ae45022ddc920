//! An audit's marks in a tree, where they stand among the author's own comments and labels.

use super::note::{Note, Rivals};
use super::values::{Gap, Value, Values};
use super::walk::{listed_moves, walk};
use crate::engine::Score;
use crate::game::{Color, Point};
use crate::record::{NodeId, Record, Step, Tree};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Reverse;

/// Labels that no author is likely to use, on a refuted move and on the engine's reply.
const REFUTED_LABEL: &str = "?*";
const REPLY_LABEL: &str = "!*";

enum Addition {
    Note(Note),
    Label(Point, &'static str),
    Reply(Point, Rivals),
}

/// A refuted move, or a missing reply.
pub struct Mark {
    pub node: NodeId,
    pub is_missing: bool,
    pub rivals: Rivals,
}

/// Adds to the comments, and labels only the points that have no label.
pub(super) fn annotate(record: &mut Record, game: usize, values: &Values, with_values: bool) {
    let (tree, mut additions, mut refuted) = (&record.tree, Vec::new(), FxHashSet::default());
    walk(record, |node, line, images| {
        let Some(position) = values.graph.position_at(game, node) else { return };
        let (player, orientation) = (line.to_move(), images.orientation());
        let rivals = |own: Value, other: Value| Rivals {
            player,
            chance: percent(own.score),
            other: percent(other.score),
        };
        let value_note = |value: Value| {
            let black = if player == Color::Black { value.score } else { -value.score };
            Addition::Note(Note::Value(percent(black)))
        };
        let mut add = |node, addition| additions.push((node, addition));
        if let Some(value) =
            values.of_position(position).filter(|_| with_values && node == Tree::ROOT)
        {
            add(node, value_note(value));
        }
        let mut has_moves = false;
        for (child, point) in listed_moves(tree, node, line) {
            has_moves = true;
            let edge = values.graph.positions[position].edge(orientation.standard_move(point));
            let Some(edge) = edge else { continue };
            let is_notable = tree.starts_variation(child) || tree.children(child).next().is_none();
            if let Some(gap) = values.refutation(position, edge).filter(Gap::is_confirmed) {
                add(child, Addition::Note(Note::Refuted(rivals(gap.worse, gap.better))));
                add(node, Addition::Label(point, REFUTED_LABEL));
                refuted.insert(child.index());
            } else if let Some(value) = values.of_move(edge).filter(|_| with_values && is_notable) {
                add(child, value_note(value));
            }
        }
        let Some(best) = values.best_move(position).map(|at| orientation.to_board(at)) else {
            return;
        };
        let omission = values.omission(position).filter(|gap| has_moves && gap.is_confirmed());
        if let Some(gap) = omission {
            add(node, Addition::Reply(best, rivals(gap.better, gap.worse)));
        }
        if omission.is_some() || refuted.contains(&node.index()) {
            add(node, Addition::Label(best, REPLY_LABEL));
        }
    });
    additions.into_iter().for_each(|(node, addition)| addition.make(&mut record.tree, node));
}

impl Addition {
    fn make(self, tree: &mut Tree, node: NodeId) {
        match self {
            Self::Note(note) => tree.notes_mut(node).say(&note.message().to_string()),
            Self::Label(point, text) => {
                let labels = &mut tree.notes_mut(node).labels;
                if labels.iter().all(|label| label.0 != point) {
                    labels.push((point, text.to_owned()));
                }
            }
            Self::Reply(point, rivals) => {
                let reply = tree.add(node, Step::Move(rivals.player, point.into()));
                Self::Note(Note::Missing(rivals)).make(tree, reply);
            }
        }
    }
}

fn percent(score: Score) -> u8 {
    score.win_chance_in(100.0) as u8
}

/// Takes out all that an audit added, but for a reply on which the author has worked since.
pub(super) fn erase(tree: &mut Tree) {
    let noted: Vec<_> = tree.nodes().filter(|&node| !tree.notes(node).is_empty()).collect();
    for node in noted {
        let (notes, mut was_added) = (tree.notes_mut(node), false);
        notes.labels.retain(|label| ![REFUTED_LABEL, REPLY_LABEL].contains(&label.1.as_str()));
        let is_authors = |line: &&str| {
            let note = Note::read(line);
            was_added |= matches!(note, Some(Note::Missing(_)));
            note.is_none()
        };
        notes.comment = notes.comment.split('\n').filter(is_authors).collect::<Vec<_>>().join("\n");
        if was_added && notes.is_empty() && tree.children(node).next().is_none() {
            tree.remove(node);
        }
    }
}

/// The marks of an audited tree, the weightiest first: a mark counts for less by what refuted
/// moves gave away on the line to it.
pub fn marks(tree: &Tree) -> Vec<Mark> {
    let mark = |node| {
        tree.notes(node).comment.lines().find_map(|line| match Note::read(line)? {
            Note::Refuted(rivals) => Some(Mark { node, is_missing: false, rivals }),
            Note::Missing(rivals) => Some(Mark { node, is_missing: true, rivals }),
            Note::Value(_) => None,
        })
    };
    let width = |mark: &Mark| i32::from(mark.rivals.chance.abs_diff(mark.rivals.other));
    let mut marks: Vec<_> = tree.nodes().filter_map(mark).collect();
    let refuted = marks.iter().filter(|mark| !mark.is_missing);
    let costs: FxHashMap<_, _> = refuted.map(|mark| (mark.node.index(), width(mark))).collect();
    marks.sort_by_cached_key(|mark| {
        let path = tree.path(mark.node);
        let earlier = path.iter().rev().skip(1).filter_map(|node| costs.get(&node.index()));
        (Reverse(width(mark) - earlier.sum::<i32>()), path.len())
    });
    marks
}

impl Mark {
    /// The moves from the start, or from the last set-up, up to the marked one.
    pub fn line(&self, record: &Record) -> Vec<String> {
        record.notation().names(record.line_to(self.node).0.moves())
    }
}
