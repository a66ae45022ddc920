//! Verdicts and better lines in a tree, where they stand among the user's own notes and moves.
//!
//! Pentad's comments are known by their wording, and the moves that it added by a mark. A position
//! has one better line, which belongs to the first of its moves that has a verdict.

use super::remark::{after_remark, is_open};
use crate::record::{Move, NodeId, Notes, Record, Step, Tree};
use crate::study::SHOWN_MOVES;

/// The SGF property on each move that a review added, with the version of these marks. On the root
/// it also has the rule under which the verdicts hold, as in `1:renju`.
const MARK: &str = "REVIEW";
const VERSION: &str = "1";
/// The comment on the first move of a line that a review added: beside a mistake, and beside a move
/// whose verdict stays open.
pub const ON_ADDED: [&str; 2] = [BETTER, "Or this."];
/// Likewise, where the user had that move already.
pub const ON_USERS: [&str; 2] = ["Better, says Pentad.", "Or this, says Pentad."];
const BETTER: &str = "Better.";
/// How the last comment starts where the game has no result.
pub const STOPS: &str = "The record stops after ";

/// A line for the comment of `node`, and the moves to play instead of that node's, if any.
pub struct Annotation {
    pub node: NodeId,
    pub text: String,
    pub better: Vec<Move>,
}

/// Puts `verdicts` in the place of Pentad's earlier ones on the line that leads to `end`, and
/// returns the first node of each better line. For a side line, the main line is left as it is.
/// Moves that stay keep their ids.
pub fn replace_verdicts(
    tree: &mut Tree,
    end: NodeId,
    verdicts: &[Annotation],
) -> Vec<Option<NodeId>> {
    let (main_line, mut line): (Vec<_>, _) = (tree.main_line().collect(), tree.path(end));
    if !main_line.contains(&end) {
        line.retain(|node| !main_line.contains(node));
    }
    let mut stale = Vec::new();
    for &node in &line {
        let gets_line = verdicts.iter().any(|new| new.node == node && !new.better.is_empty());
        let is_shared = siblings(tree, node).any(|other| has_verdict(tree, other));
        if !is_shared || (gets_line && !yields_to_elder(tree, node)) {
            disown_better_lines(tree, node, &mut stale);
        }
        erase(tree, node, after_review);
    }
    let mut enter = |Annotation { node, text, better }: &Annotation| {
        let is_own = line.contains(node);
        if is_own {
            tree.notes_mut(*node).say(text);
        }
        let (&Step::Move(player, _), parent) = (tree.step(*node), tree.parent(*node)?) else {
            return None;
        };
        let step = Step::Move(player, *better.first()?);
        let known = tree.children(parent).find(|&child| *tree.step(child) == step);
        if !is_own
            || yields_to_elder(tree, *node)
            || known.is_some_and(|it| main_line.contains(&it))
        {
            return known;
        }
        let first_new = tree.node_count();
        let last = tree.add_line(parent, player, better);
        let nodes = tree.path(last).split_off(tree.path(parent).len());
        for &node in nodes.iter().filter(|node| node.index() >= first_new || stale.contains(node)) {
            tree.notes_mut(node).add_detail(MARK, VERSION);
        }
        let notes = tree.notes_mut(nodes[0]);
        let comments = if is_marked(notes) { ON_ADDED } else { ON_USERS };
        notes.say(comments[usize::from(is_open(text))]);
        Some(nodes[0])
    };
    let better_moves = verdicts.iter().map(&mut enter).collect();
    stale.retain(|node| !line.contains(node));
    prune(tree, &stale);
    better_moves
}

/// Takes every verdict and better line of Pentad's out of the tree.
pub fn remove_verdicts(tree: &mut Tree) {
    let is_noted = |&node: &NodeId| !tree.notes(node).is_empty();
    let (noted, mut stale): (Vec<_>, _) = (tree.nodes().filter(is_noted).collect(), Vec::new());
    for &node in &noted {
        if has_verdict(tree, node) || is_marked(tree.notes(node)) {
            disown_better_lines(tree, node, &mut stale);
        }
    }
    noted.into_iter().for_each(|node| erase(tree, node, after_review));
    unmark(tree, Tree::ROOT);
    prune(tree, &stale);
}

/// Notes the rule under which verdicts are about to be written, and drops any of another rule.
pub fn note_rule(record: &mut Record) {
    let (tree, value) = (&mut record.tree, format!("{VERSION}:{}", record.rule));
    if tree.notes(Tree::ROOT).details.iter().any(|(name, old)| name == MARK && *old != value) {
        remove_verdicts(tree);
    }
    unmark(tree, Tree::ROOT);
    tree.notes_mut(Tree::ROOT).add_detail(MARK, &value);
}

fn siblings(tree: &Tree, node: NodeId) -> impl Iterator<Item = NodeId> {
    let children = tree.parent(node).into_iter().flat_map(|parent| tree.children(parent));
    children.filter(move |&child| child != node)
}

fn yields_to_elder(tree: &Tree, node: NodeId) -> bool {
    let children = tree.parent(node).into_iter().flat_map(|parent| tree.children(parent));
    children.take_while(|&child| child != node).any(|elder| has_verdict(tree, elder))
}

fn has_verdict(tree: &Tree, node: NodeId) -> bool {
    tree.notes(node).comment.lines().any(|line| after_remark(line).is_some())
}

fn is_marked(notes: &Notes) -> bool {
    notes.details.iter().any(|(name, _)| name == MARK)
}

fn says(tree: &Tree, node: NodeId, texts: &[&str]) -> bool {
    tree.notes(node).comment.lines().any(|line| texts.contains(&line))
}

fn unmark(tree: &mut Tree, node: NodeId) {
    if is_marked(tree.notes(node)) {
        tree.notes_mut(node).details.retain(|(name, _)| name != MARK);
    }
}

/// Takes the comments and marks off the better lines beside `node`, and adds to `stale` the moves
/// that a review had added, each after its parent.
fn disown_better_lines(tree: &mut Tree, node: NodeId, stale: &mut Vec<NodeId>) {
    let Some(parent) = tree.parent(node) else { return };
    let is_better = |tree: &Tree, node| says(tree, node, &ON_ADDED) || says(tree, node, &ON_USERS);
    let is_claimed = |tree: &Tree, it| is_marked(tree.notes(it)) || says(tree, it, &ON_USERS);
    let children: Vec<_> = tree.children(parent).collect();
    let is_unmarked = has_verdict(tree, node) && !children.iter().any(|&it| is_claimed(tree, it));
    for first in children {
        if is_unmarked && says(tree, first, &[BETTER]) {
            erase(tree, first, |line| (line == BETTER).then_some(""));
            let is_win = tree.notes(node).comment.contains(" missed ");
            stale.extend(untouched_line(tree, first, is_win));
        }
        if !is_claimed(tree, first) {
            continue;
        }
        let own = if says(tree, first, &ON_USERS) { ON_USERS } else { ON_ADDED };
        erase(tree, first, |line| own.contains(&line).then_some(""));
        let mut due = vec![first];
        while let Some(next) = due.pop() {
            stale.extend(is_marked(tree.notes(next)).then_some(next));
            unmark(tree, next);
            due.extend(tree.children(next).filter(|&child| !is_better(tree, child)));
        }
    }
}

/// Pentad 0.2.0 marked no moves, so a line counts as its own only if it is just as that wrote them:
/// without a fork or a note, and short unless it wins.
fn untouched_line(tree: &Tree, first: NodeId, is_win: bool) -> Vec<NodeId> {
    let line: Vec<_> = tree.line_from(first).collect();
    let is_bare = |&node: &NodeId| tree.notes(node).is_empty() && tree.children(node).count() <= 1;
    let is_untouched = line.iter().all(is_bare) && (is_win || line.len() <= SHOWN_MOVES);
    if is_untouched { line } else { Vec::new() }
}

/// Removes the `stale` moves that are not in use again, and that lead to nothing of the user's.
fn prune(tree: &mut Tree, stale: &[NodeId]) {
    let main_line: Vec<_> = tree.main_line().collect();
    for &node in stale.iter().rev().filter(|node| !main_line.contains(node)) {
        if tree.notes(node).is_empty() && tree.children(node).next().is_none() {
            tree.remove(node);
        }
    }
}

/// What follows a verdict, or the sentence on the game's end, at the start of a line.
fn after_review(line: &str) -> Option<&str> {
    let is_result = ["Black wins", "White wins", "Draw"].iter().any(|it| line.starts_with(it));
    let after_length = |text| {
        let (_, length) = str::split_once(text, ", after ")?;
        let unit = length.trim_start_matches(|it: char| it.is_ascii_digit());
        unit.strip_prefix(" moves.").or(unit.strip_prefix(" move."))
    };
    let rest = match line.strip_prefix(STOPS) {
        Some(stop) => Some(stop.split_once(", with ")?.1.split_once('.')?.1),
        None if is_result => after_length(line),
        None => after_remark(line),
    };
    rest.map(str::trim_start)
}

/// Cuts each line of the comment down to what `rest` leaves of it.
fn erase(tree: &mut Tree, node: NodeId, rest: impl Fn(&str) -> Option<&str>) {
    let comment = &tree.notes(node).comment;
    if comment.lines().any(|line| rest(line).is_some()) {
        let kept = |line| match rest(line) {
            Some("") => None,
            rest => rest.or(Some(line)),
        };
        let lines: Vec<_> = comment.split('\n').filter_map(kept).collect();
        tree.notes_mut(node).comment = lines.join("\n");
    }
}
