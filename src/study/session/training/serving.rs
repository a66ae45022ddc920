//! Which puzzle comes next: a failed one that is due, or else one that has not been tried.

use super::schedule::{Card, Schedule};
use super::stored;
use super::types::{Practice, Reading};
use crate::message::message;
use crate::record::{Loaded, NodeId, Record};
use crate::study::document::{MovePath, Stage};
use crate::study::session::editor::Editor;
use crate::study::session::state::Session;
use crate::study::session::view::Reply;
use anyhow::{Context, Result};
use std::time::Duration;

const SCHEDULE: &str = "training-puzzles";

/// The open puzzle among those of its file.
struct Course<'a> {
    schedule: &'a Schedule,
    /// The number and the name of each game.
    games: &'a [(usize, String)],
    game: usize,
    node: MovePath,
    /// In a library, the puzzle at the end of the next line.
    next_line: Option<NodeId>,
}

enum Next {
    /// In the game of this number and name.
    Repeat(usize, String, Card),
    Line(NodeId),
    Game(usize),
}

impl Course<'_> {
    fn name(&self) -> Option<&str> {
        self.games.iter().find(|(number, _)| *number == self.game).map(|(_, name)| name.as_str())
    }

    fn cards(&self) -> impl Iterator<Item = (&(usize, String), &Card)> {
        self.games
            .iter()
            .flat_map(|game| self.schedule.cards(&game.1).iter().map(move |it| (game, it)))
    }

    /// At the end of the file, those that were just failed need not wait.
    fn next(&self, now: Duration) -> Option<Next> {
        let repeat = |is_wanted: &dyn Fn(bool, &Card) -> bool| {
            let is_open = |number, card: &Card| number == self.game && card.node == self.node;
            let wanted = self.cards().filter(|(game, card)| is_wanted(is_open(game.0, card), card));
            let ((number, name), card) = wanted.min_by_key(|(_, card)| card.due)?;
            Some(Next::Repeat(*number, name.clone(), card.clone()))
        };
        let untried = |is_wanted: &dyn Fn(usize) -> bool| {
            let is_untried = |(number, name): &&(_, String)| {
                is_wanted(*number) && self.schedule.cards(name).is_empty()
            };
            self.games.iter().find(is_untried).map(|&(number, _)| Next::Game(number))
        };
        // A repeat may have led past untried puzzles. Whoever only browses comes to an end.
        let has_begun = self.cards().next().is_some();
        repeat(&|is_open, card| !is_open && card.is_due(now))
            .or(self.next_line.map(Next::Line))
            .or_else(|| untried(&|number| number > self.game))
            .or_else(|| repeat(&|is_open, card| !is_open && card.successes == 0))
            .or_else(|| untried(&|number| has_begun && number < self.game))
            .or_else(|| repeat(&|_, card| card.successes == 0))
    }
}

impl Editor {
    pub(super) fn reading(&self) -> Reading {
        (self.document.source.clone(), self.document.options.clone())
    }
}

impl Session {
    /// None unless a puzzle is open. A second try at a review's mistake is none.
    fn course(&mut self) -> Result<Option<Course<'_>>> {
        let known = self.training.puzzles.take();
        let editor = self.current()?;
        let exercise = editor.chapter().exercise.as_ref().filter(|_| editor.retried().is_none());
        let Some(node) = exercise.map(|exercise| exercise.node.clone()) else { return Ok(None) };
        let (game, next_line, reading) =
            (editor.document.game, editor.next_puzzle(), editor.reading());
        let puzzles = known.filter(|known| known.0 == reading).unwrap_or_else(|| {
            let games = editor.source.games().flatten().filter(|game| game.check_tree().is_ok());
            (
                reading,
                games.map(|Loaded { number, record, .. }| (number, name_of(&record))).collect(),
            )
        });
        let games = &self.training.puzzles.insert(puzzles).1;
        let schedule = match self.training.schedule.take() {
            Some(schedule) => schedule,
            None => stored::read(self.store.storage_mut(), SCHEDULE)?,
        };
        let schedule = self.training.schedule.insert(schedule);
        Ok(Some(Course { schedule, games, game, node, next_line }))
    }

    fn keep_schedule(&mut self, schedule: Schedule) -> Result<()> {
        stored::write(self.store.storage_mut(), SCHEDULE, &schedule)?;
        self.training.schedule = Some(schedule);
        Ok(())
    }

    /// The current game's exercise has come to another stage.
    pub(in crate::study::session) fn after_try(&mut self, now: Duration) -> Result<()> {
        match self.current()?.chapter().exercise.as_ref().map(|exercise| exercise.stage) {
            Some(Stage::Solved) => self.note_try(true, now),
            Some(Stage::Failed) => self.note_try(false, now),
            _ => Ok(()),
        }
    }

    pub(super) fn note_try(&mut self, is_solved: bool, now: Duration) -> Result<()> {
        let Some(course) = self.course()? else { return Ok(()) };
        let Some(name) = course.name() else { return Ok(()) };
        let mut schedule = course.schedule.clone();
        schedule.note(name, course.node.clone(), is_solved, now);
        self.keep_schedule(schedule)
    }

    pub(super) fn practice(&mut self, now: Duration) -> Result<Practice> {
        let Some(course) = self.course()? else { return Ok(Practice::default()) };
        let card = course.name().and_then(|name| course.schedule.card(name, &course.node));
        let learnt = course.cards().filter(|(_, card)| card.due.is_none()).count();
        Ok(Practice {
            is_repeat: card.is_some_and(|card| card.due.is_some()),
            learnt,
            repeats: course.cards().count() - learnt,
            has_next: course.next(now).is_some(),
        })
    }

    pub(in crate::study::session) fn next_puzzle(&mut self, now: Duration) -> Result<Reply> {
        let next = self.course()?.and_then(|course| course.next(now));
        self.serve(next.context(message!("puzzle-last", "that was the last puzzle"))?, now)
    }

    /// A file that has gained puzzles does not start with those that are done.
    pub(in crate::study::session) fn serve_first_puzzle(&mut self, now: Duration) -> Result<Reply> {
        match self.course()?.and_then(|course| Course { game: 0, ..course }.next(now)) {
            Some(next) => self.serve(next, now),
            None => self.arrive(now),
        }
    }

    fn serve(&mut self, next: Next, now: Duration) -> Result<Reply> {
        let id = self.current()?.id.clone();
        match next {
            Next::Line(node) => self.change(|editor| editor.pose(node))?,
            Next::Game(number) => _ = self.resume(&id, Some(number))?,
            Next::Repeat(number, name, card) => {
                self.resume(&id, Some(number))?;
                self.change(|editor| editor.pose(card.node.nearest(editor.tree())))?;
                let mut schedule = self.training.schedule.clone().unwrap_or_default();
                schedule.put(&name, Card { due: card.due.min(Some(now.as_secs())), ..card });
                self.keep_schedule(schedule)?;
            }
        }
        self.arrive(now)
    }
}

/// It goes by the position and the main line, so progress outlives a file that is written anew.
fn name_of(record: &Record) -> String {
    let bare = Record { rows: Default::default(), ..Record::from(&record.main_line()) };
    format!("{:016x}", crate::checksum(bare.to_sgf().as_bytes()))
}
