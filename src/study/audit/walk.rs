//! The positions of a tree, each made from the one before it.

use crate::game::{Cell, Point};
use crate::record::position_key::Images;
use crate::record::{Move, NodeId, Record, Setup, Step, Tree, Variation};

/// What takes a node's step back.
enum Retreat {
    Nothing,
    Undo,
    Restore(Box<(Variation, Images)>),
}

/// Visits, depth first, each node at which the game is still open.
pub fn walk(record: &Record, mut visit: impl FnMut(NodeId, &Variation, &Images)) {
    let tree = &record.tree;
    let afresh = |node| {
        let line = record.line_to(node).0;
        let images = Images::of(line.board());
        (line, images)
    };
    let (mut line, mut images) = afresh(Tree::ROOT);
    let mut path: Vec<(NodeId, Retreat)> = Vec::new();
    for node in tree.nodes() {
        while let Some((_, retreat)) = path.pop_if(|last| Some(last.0) != tree.parent(node)) {
            match retreat {
                Retreat::Nothing => {}
                Retreat::Undo => {
                    if let Some(Move::Stone(point)) = line.undo() {
                        images.toggle(point, Cell::Stone(line.to_move()));
                    }
                }
                Retreat::Restore(before) => (line, images) = *before,
            }
        }
        let retreat = match *tree.step(node) {
            Step::SetUp(ref setup) if node == Tree::ROOT || **setup == Setup::default() => {
                Retreat::Nothing
            }
            Step::Move(..) if line.is_over() => Retreat::Nothing,
            Step::Move(color, played) if color == line.to_move() && line.play(played).is_ok() => {
                played.point().into_iter().for_each(|at| images.toggle(at, Cell::Stone(color)));
                Retreat::Undo
            }
            _ => {
                let before = Box::new((line, images));
                (line, images) = afresh(node);
                Retreat::Restore(before)
            }
        };
        path.push((node, retreat));
        if !line.is_over() {
            visit(node, &line, &images);
        }
    }
}

/// The stones that the tree has the side to move play at `node`. A pass is no move to be judged:
/// libraries use it to show a threat, or to lay out a puzzle.
pub fn listed_moves(
    tree: &Tree,
    node: NodeId,
    line: &Variation,
) -> impl Iterator<Item = (NodeId, Point)> {
    tree.children(node).filter_map(|child| match *tree.step(child) {
        Step::Move(color, Move::Stone(point)) if color == line.to_move() => Some((child, point)),
        _ => None,
    })
}
