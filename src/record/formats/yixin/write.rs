//! From a tree to a table.

use super::entry::Entry;
use super::key::{Canon, Layout, MAX_SIDE, RULES};
use super::table::Table;
use crate::game::{Cell, Color, Size};
use crate::message::{Message, message};
use crate::record::tree::Visit;
use crate::record::{Assessment, Record, Setup, Step, Tree};
use anyhow::{Result, ensure};
use std::collections::BTreeSet;

/// What a record may have, and a database cannot.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Loss {
    Passes,
    OffBoard,
    Spaces,
    Marks,
}

impl Loss {
    fn name(self) -> Message {
        match self {
            Self::Passes => message!(
                "lost-db-passes",
                "positions that alternating play cannot reach, as after a pass"
            ),
            Self::OffBoard => message!("lost-db-off-board", "labels that are off the board"),
            Self::Spaces => message!("lost-db-spaces", "spaces in labels: they are written as _"),
            Self::Marks => message!("lost-db-marks", "marks"),
        }
    }
}

/// Why a database can hold none of the record.
pub fn misfit(&Record { rule, size, .. }: &Record) -> Option<Message> {
    let is_too_large = size.width().max(size.height()) > MAX_SIDE;
    match RULES.contains(&rule) {
        true => is_too_large.then(|| message!("lost-db-board", "a board larger than 22x22")),
        false => Some(message!("lost-db-rule", "caro, only freestyle, standard and renju")),
    }
}

/// Adds every position of the record, and returns what there is no room for.
pub fn enter(record: &Record, table: &mut Table) -> Result<Vec<Message>> {
    let Record { rule, size, ref tree, .. } = *record;
    let (mut canon, mut key, mut lost) = (Canon::new(size), Vec::new(), BTreeSet::new());
    let mut line = Line::default();
    for visit in tree.walk() {
        let node = match visit {
            Visit::Enter(node) => node,
            Visit::Leave(node) => {
                line.take_back(tree.step(node));
                continue;
            }
        };
        line.follow(tree.step(node), size)?;
        let (notes, assessment) = (tree.notes(node), tree.assessment(node));
        let is_blank = assessment.is_none() && notes.comment.is_empty() && notes.labels.is_empty();
        if node == Tree::ROOT && is_blank && line.layout == Layout::default() {
            continue;
        }
        let turn = canon.settle(&line.layout);
        // Rapfi misreads a key with a pass, so only those that came from a database go back.
        let is_wanted = line.layout.is_alternating() || assessment.is_some();
        if !is_wanted || canon.layout.write_key(rule, size, &mut key).is_none() {
            lost.insert(Loss::Passes);
            continue;
        }
        let assessment = assessment.unwrap_or(Assessment::UNDECIDED);
        let mut entry = Entry { assessment, comment: notes.comment.clone(), labels: Vec::new() };
        for (point, text) in notes.labels.iter().filter(|label| !label.1.is_empty()) {
            match size.contains(*point) {
                true => entry.label(canon.text_point(turn, *point), text.clone()),
                false => _ = lost.insert(Loss::OffBoard),
            }
            if text.contains(|letter| letter <= ' ') {
                lost.insert(Loss::Spaces);
            }
        }
        lost.extend((!notes.marks.is_empty()).then_some(Loss::Marks));
        table.add(&key, &entry);
    }
    Ok(lost.into_iter().map(Loss::name).collect())
}

/// The position on the way down a tree.
#[derive(Default)]
struct Line {
    layout: Layout,
    /// Who was to move before each move.
    turns: Vec<Color>,
    /// What stood before each set-up.
    layouts: Vec<Layout>,
}

impl Line {
    fn follow(&mut self, step: &Step, size: Size) -> Result<()> {
        let layout = &mut self.layout;
        let place = |layout: &mut Layout, color: Color, point| {
            ensure!(size.contains(point), "a stone is off the {size} board");
            layout.stones[color as usize].push(point);
            Ok(())
        };
        match *step {
            Step::Move(color, played) => {
                self.turns.push(std::mem::replace(&mut layout.to_move, !color));
                played.point().map_or(Ok(()), |point| place(layout, color, point))?;
            }
            Step::SetUp(ref setup) => {
                self.layouts.push(layout.clone());
                let Setup { cells, to_move } = &**setup;
                for stones in &mut layout.stones {
                    stones.retain(|&stone| cells.iter().all(|cell| cell.0 != stone));
                }
                for &(point, cell) in cells {
                    let Cell::Stone(color) = cell else { continue };
                    place(layout, color, point)?;
                }
                let is_counted = self.turns.is_empty() && !cells.is_empty();
                let counted = || Setup { cells: layout.cells().collect(), to_move: None };
                let implied = || if is_counted { counted().first_mover() } else { layout.to_move };
                layout.to_move = to_move.unwrap_or_else(implied);
            }
        }
        Ok(())
    }

    fn take_back(&mut self, step: &Step) {
        match *step {
            Step::Move(color, played) => {
                played.point().and_then(|_| self.layout.stones[color as usize].pop());
                self.layout.to_move = self.turns.pop().unwrap_or(color);
            }
            Step::SetUp(_) => self.layout = self.layouts.pop().unwrap_or_default(),
        }
    }
}
