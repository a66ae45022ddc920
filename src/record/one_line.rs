//! Taking one line out of a tree.

use super::draft::{Draft, Places};
use super::formats::sgf;
use super::{Choices, Format, Step, Tree};
use anyhow::{Context, Result};

/// Drops every line but the one of this number, with whatever was true only of the main line.
pub fn keep_line(
    draft: &mut Draft,
    number: usize,
    format: Format,
    choices: &Choices,
) -> Result<()> {
    let whole = &draft.record.tree;
    let leaf = number.checked_sub(1).and_then(|index| whole.leaves().nth(index));
    let leaf = leaf.with_context(|| {
        format!("there is no variation {number}: the tree has {}", whole.leaves().count())
    })?;
    let path = whole.path(leaf);
    let shared = whole.main_line().zip(&path).take_while(|(main, own)| main == *own).count();
    let is_move = |node: &&_| matches!(whole.step(**node), Step::Move(..));
    let shared_moves = path[..shared].iter().filter(is_move).count();

    let (mut line, mut end) = (Tree::default(), Tree::ROOT);
    let mut places = Places::new(draft.places.of(Tree::ROOT));
    for &node in &path {
        match (whole.step(node), line.setup_mut(end)) {
            (Step::SetUp(setup), Some(root)) if node == Tree::ROOT => root.clone_from(setup),
            (step, _) => {
                end = line.add(end, step.clone());
                places.push(draft.places.of(node));
            }
        }
        whole.assessment(node).into_iter().for_each(|own| line.assess(end, own));
        if !whole.notes(node).is_empty() {
            *line.notes_mut(end) = whole.notes(node).clone();
        }
    }
    (draft.record.tree, draft.places) = (line, places);
    if number > 1 {
        draft.record.verdict = None;
        if format == Format::Sgf {
            sgf::restate_facts(draft, shared, choices)?;
        }
        draft.record.opening.length = draft.record.opening.length.min(shared_moves);
    }
    Ok(())
}
