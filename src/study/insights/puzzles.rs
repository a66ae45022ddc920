//! A player's misses as puzzles: a position, and each right answer as a variation.

use super::findings::{Miss, Moment, Motif};
use super::games::OwnGame;
use super::summary::Inspected;
use crate::record::Notation;
use crate::record::position_key::Images;
use crate::record::{Move, Record, Rows, RuleSource, Setup, Tree};
use std::collections::HashSet;

/// The SGF property of a puzzle's root: the version of this format, and the task.
const MARK: &str = "PUZZLE";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Win,
    /// Leave the opponent no win by threes and fours.
    Defend,
}

impl Task {
    /// That which the record states.
    pub fn of(record: &Record) -> Option<Self> {
        let details = &record.tree.notes(Tree::ROOT).details;
        let (_, value) = details.iter().find(|(name, _)| name == MARK)?;
        [Self::Win, Self::Defend].into_iter().find(|task| task.mark() == value)
    }

    fn mark(self) -> &'static str {
        match self {
            Self::Win => "1:win",
            Self::Defend => "1:defend",
        }
    }
}

/// In the order of the games. A position that came up again makes one puzzle.
pub fn puzzles<'a>(games: &'a [Inspected]) -> impl Iterator<Item = Record> + 'a {
    let mut seen = HashSet::new();
    let misses = games.iter().flat_map(|&(own, findings)| {
        let fair = findings.misses().filter(|(_, miss)| !miss.answers.is_empty());
        fair.map(move |(moment, miss)| (own, moment, miss))
    });
    misses.filter_map(move |(own, moment, miss)| {
        let position = Images::of(own.game.at(moment.ply).board()).key(own.color);
        seen.insert((own.game.rule().name(), position)).then(|| puzzle(own, moment, miss))
    })
}

fn puzzle(own: &OwnGame, &Moment { ply, motif, .. }: &Moment, miss: &Miss) -> Record {
    let (OwnGame { game, color, .. }, Miss { better, answers, undecided }) = (own, miss);
    let cells = game.at(ply).board().occupied().collect();
    let mut tree = Tree::new(Setup { cells, to_move: Some(*color) });
    let (task, right, open) = match motif {
        Motif::Threat => (Task::Defend, "Right: it holds.", &undecided[..]),
        _ => (Task::Win, "Right: it wins.", &[][..]),
    };
    let mut add = |line: &[Move], comment: &str| {
        let end = tree.add_line(Tree::ROOT, *color, line);
        tree.notes_mut(tree.path(end)[1]).say(comment);
    };
    add(better, right);
    answers.iter().filter(|&&answer| answer != better[0]).for_each(|&it| add(&[it], right));
    open.iter().for_each(|&it| add(&[it], "It may hold too: the solver finds no win against it."));

    // SGF has its first row at the top, whatever the game's own file had.
    let notation = Notation::new(Rows::Top, game.size());
    let notes = tree.notes_mut(Tree::ROOT);
    notes.say(&match task {
        Task::Win => format!("{color} to play and win."),
        Task::Defend => format!("{color} to play, and stop {}'s forced win.", !*color),
    });
    notes.say(&format!("In the game, {color} played {}.", notation.name(game.moves()[ply])));
    if task == Task::Win && !undecided.is_empty() {
        notes.say(&format!(
            "The solver could not tell about {}.",
            notation.names(undecided).join(" ")
        ));
    }
    notes.add_detail("GN", &format!("Move {}", ply + 1));
    if !own.details.is_empty() {
        notes.add_detail("EV", &own.details);
    }
    notes.add_detail(MARK, task.mark());
    let (players, rule_source) = (own.record.players.clone(), RuleSource::File);
    Record { players, rule_source, tree, ..Record::new(game.rule(), game.size()) }
}
