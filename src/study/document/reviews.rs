//! The reviews of a tree's lines: a chance for each position, and the remarks.

use super::edit::{Assessment, Remark};
use crate::record::{NodeId, Record, Step, Tree};
use crate::study::review::{Annotation, replace_verdicts};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Reviews {
    /// By the index of its node.
    positions: BTreeMap<usize, Judged>,
    /// Where each reviewed line ends, the latest last.
    ends: Vec<NodeId>,
}

pub struct Judged {
    /// Black's, in thousandths.
    pub chance: u16,
    /// Each with the first node of its better line, which follows the board's turns.
    pub remarks: Vec<(Remark, Option<NodeId>)>,
}

impl Reviews {
    pub fn at(&self, node: NodeId) -> Option<&Judged> {
        self.positions.get(&node.index())
    }

    /// The reviewed line that has most in common with the one through `end`. Of equals it is the
    /// game's, so that a look at a better line leaves the game's review in sight.
    pub fn nearest(&self, tree: &Tree, end: NodeId) -> Vec<(NodeId, &Judged)> {
        let (shown, main): (_, Vec<_>) = (tree.path(end), tree.main_line().collect());
        let shared =
            |a: &[NodeId], b: &[NodeId]| a.iter().zip(b).take_while(|(a, b)| a == b).count();
        let lines = self.ends.iter().map(|&end| tree.path(end));
        let line = lines.max_by_key(|line| (shared(line, &shown), shared(line, &main)));
        let mut line = line.unwrap_or_default();
        line.truncate(line.partition_point(|&node| tree.holds(node)));
        line.into_iter().filter_map(|node| Some((node, self.at(node)?))).collect()
    }

    /// Enters a review in place of earlier ones. That of a side line leaves the game's alone.
    pub(super) fn replace(
        &mut self,
        record: &mut Record,
        end: NodeId,
        chances: &[u16],
        remarks: &[(usize, Remark)],
    ) {
        let (nodes, tree) = (record.line_to(end).1, &mut record.tree);
        let main: Vec<_> = tree.main_line().collect();
        let placed = remarks.iter().filter_map(|(at, remark)| Some((*nodes.get(*at)?, remark)));
        let annotate = |(node, remark): (NodeId, &Remark)| Annotation {
            node,
            text: remark.text(),
            better: remark.better.clone(),
        };
        let annotations: Vec<_> = placed.clone().map(annotate).collect();
        let better = replace_verdicts(tree, end, &annotations);
        for (&node, &chance) in nodes.iter().zip(chances) {
            if main.contains(&end) || !main.contains(&node) || self.at(node).is_none() {
                let own = placed.clone().zip(&better).filter(|((at, _), _)| *at == node);
                let remarks = own.map(|((_, remark), &better)| (remark.clone(), better)).collect();
                self.positions.insert(node.index(), Judged { chance, remarks });
            }
        }
        self.ends.retain(|earlier| !nodes.contains(earlier));
        self.ends.push(end);
    }

    /// Enters a review beside whatever earlier ones left in the tree.
    pub(super) fn add(&mut self, tree: &mut Tree, positions: Vec<Assessment<NodeId>>) {
        self.ends.extend(positions.last().map(|last| last.node));
        for Assessment { node, chance, mistake } in positions {
            let better = mistake.as_ref().and_then(|remark| add_remark(tree, node, remark));
            let remarks = mistake.into_iter().map(|remark| (remark, better)).collect();
            self.positions.insert(node.index(), Judged { chance, remarks });
        }
    }
}

fn add_remark(tree: &mut Tree, node: NodeId, remark: &Remark) -> Option<NodeId> {
    let (&Step::Move(player, _), before) = (tree.step(node), tree.parent(node)?) else {
        return None;
    };
    let first = tree.add_line(before, player, remark.better.get(..1)?);
    tree.add_line(before, player, &remark.better);
    for (node, text) in [(node, remark.text().as_str()), (first, "Better.")] {
        if !tree.notes(node).comment.contains(text) {
            tree.notes_mut(node).say(text);
        }
    }
    Some(first)
}
