//! What SGF says of a whole game: its players, rule and result, and the times that match runners
//! put in comments.

use super::values::{OFFERS, OPENING_COMMENT, OPENING_RULE, SWAPS, read_points, read_result};
use crate::game::Rule;
use crate::record::draft::{Draft, Fact, rule_called};
use crate::record::{Choices, Notes, OpeningNotes, Step, Tree, Verdict, Warning};
use anyhow::Result;
use std::time::Duration;

/// Reads a property of the whole game. Returns whether it is one.
pub fn read_fact(draft: &mut Draft, name: &str, value: &str, choices: &Choices) -> bool {
    let record = &mut draft.record;
    match name {
        "RU" => read_rule(draft, value, choices),
        "PB" => record.players[0] = value.to_owned(),
        "PW" => record.players[1] = value.to_owned(),
        "RE" => {
            let Some(verdict) = read_result(value) else { return false };
            record.verdict = Some(verdict);
        }
        "GC" => {
            let Some(verdict) = &mut record.verdict else { return false };
            let bare = Verdict::new(verdict.winner, "").to_string();
            match value.strip_prefix(&bare).map(|rest| (rest, rest.strip_prefix(": "))) {
                Some((_, Some(reason))) => verdict.reason = reason.to_owned(),
                Some(("", None)) => {}
                _ => return false,
            }
        }
        OPENING_RULE => record.opening.rule = value.to_owned(),
        SWAPS => record.opening.swaps = value.to_owned(),
        OFFERS => {
            let Ok(offers) = read_points(value) else { return false };
            record.opening.offers.extend(offers);
        }
        _ => return false,
    }
    true
}

fn read_rule(draft: &mut Draft, value: &str, choices: &Choices) {
    draft.rule = rule_called(value);
    if Rule::named(value).is_none() {
        draft.record.opening.rule = value.to_owned();
    }
    let is_known = draft.rule.is_some() || draft.record.opening.known_rule().is_some();
    if !is_known && choices.rule.is_none() && !value.is_empty() {
        draft.warn(Warning::UnknownRule(value.to_owned()));
    }
}

/// A file may merge several games into one tree, each with its players and result on its own
/// branch. This gives a draft that is one such line, of which `shared` nodes were the main line's,
/// the facts that are true of it.
pub fn restate_facts(draft: &mut Draft, shared: usize, choices: &Choices) -> Result<()> {
    let record = &mut draft.record;
    (draft.rule, record.players) = Default::default();
    record.opening = OpeningNotes { length: record.opening.length, ..OpeningNotes::default() };
    for Fact { depth, name, value } in std::mem::take(&mut draft.facts) {
        // A result belongs to the line that was played.
        if depth < shared && name != "RE" {
            read_fact(draft, &name, &value, choices);
        }
    }
    for node in draft.record.tree.main_line().skip(shared).collect::<Vec<_>>() {
        if !draft.record.tree.notes(node).details.is_empty() {
            let mut details = std::mem::take(&mut draft.record.tree.notes_mut(node).details);
            for (_, value) in details.iter().filter(|detail| detail.0 == OFFERS) {
                draft
                    .count(read_points(value).map_or(0, |all| all.len()), draft.places.of(node))?;
            }
            details.retain(|(name, value)| !read_fact(draft, name, value, choices));
            draft.record.tree.notes_mut(node).details = details;
        }
    }
    Ok(())
}

/// Match runners start the comment of every move with its time, or call it an opening stone. A
/// game that does not start so is somebody's own, and a comment such as `100ms` stays a comment.
pub fn read_runners_comments(draft: &mut Draft) {
    let tree = &mut draft.record.tree;
    let moves = || tree.main_moves().map(|(node, _)| node);
    let is_opening = |node: &_| headline(tree.notes(*node)) == OPENING_COMMENT;
    let opening: Vec<_> = moves().take_while(is_opening).collect();
    let timed = moves().skip(opening.len()).take(2).map_while(|node| time(tree.notes(node)));
    let has_times = timed.count() >= if opening.is_empty() { 2 } else { 1 };
    draft.record.opening.length = opening.len();
    opening.into_iter().for_each(|node| drop_headline(tree.notes_mut(node)));
    if has_times {
        take_times(tree);
    }
}

fn take_times(tree: &mut Tree) {
    for (step, notes) in tree.contents_mut() {
        if let (Step::Move(..), Some(notes)) = (step, notes) {
            notes.time = time(notes);
            if notes.time.is_some() {
                drop_headline(notes);
            }
        }
    }
}

fn headline(notes: &Notes) -> &str {
    notes.comment.lines().next().unwrap_or_default()
}

fn drop_headline(notes: &mut Notes) {
    notes.comment = notes.comment.split_once('\n').map_or("", |(_, rest)| rest).to_owned();
}

fn time(notes: &Notes) -> Option<Duration> {
    headline(notes).strip_suffix("ms")?.parse().ok().map(Duration::from_millis)
}
