//! Answers what a window asks.

use super::command::{Address, Ask, Command, Terms};
use super::editor::Editor;
use super::place::Place;
use super::playing::new_game;
use super::state::Session;
use super::summary::title;
use super::view::{RecentWork, Reply};
use crate::message::{Message, message};
use crate::study::document::{Document, Listed, Options, Origin};
use anyhow::{Context, Result};
use std::time::Duration;

impl Session {
    /// `now` is the time since 1970.
    pub fn answer(&mut self, ask: Ask, now: Duration) -> Result<Reply> {
        let needs_current = match &ask {
            Ask::Command { place, command } => {
                Some(place).filter(|_| !command.suits_any_revision())
            }
            Ask::NewGame { place, .. } => place.as_ref(),
            Ask::NextPuzzle { place } => Some(place),
            _ => None,
        };
        if let Some((editor, false)) = needs_current.map(|place| self.at(place)).transpose()? {
            return Ok(Reply::Stale(editor.view()));
        }
        match ask {
            Ask::Visit { address } => return self.visit(&address, now),
            Ask::NewGame { terms, place } => return self.new_game(&terms, place.is_some(), now),
            Ask::Command { place, command } => self.command(&place, command, now)?,
            Ask::Remember { place } => {
                self.at(&place)?;
                self.keep()?;
            }
            Ask::Games { place, query, skip } => {
                let Editor { catalogue, document, .. } = self.at(&place)?.0;
                return Ok(Reply::Games(catalogue.search(&query, skip, document.is_puzzles)));
            }
            Ask::StepGame { place, forward } => return self.step_game(&place, forward, now),
            Ask::NextPuzzle { .. } => return self.next_puzzle(now),
            Ask::Reread { place, encoding } => {
                let options = self.at(&place)?.0.document.options.clone();
                self.keep()?;
                self.reread(Options { encoding, default_encoding: String::new(), ..options })?;
            }
            Ask::Afresh { place } => {
                let Document { name, source, options, .. } = self.at(&place)?.0.document.clone();
                let bytes = self.store.source(&source, &name)?;
                self.create(Origin { name, bytes, options }, Some(place.game), now)?;
                return self.arrive(now);
            }
            Ask::Recent => return Ok(self.recent()),
            Ask::Forget { id } => {
                self.close(&id);
                return self.store.delete(&id).map(|()| self.recent());
            }
            Ask::Recover { id } => return self.store.recover(&id).map(|()| self.recent()),
            Ask::Audit(ask) => return self.ask_audit(ask),
            Ask::Explorer(ask) => return self.ask_explorer(ask, now),
            Ask::Kept(ask) => return self.ask_kept(ask),
            Ask::Training(ask) => return self.ask_training(ask, now),
            Ask::Diagram(ask) => return self.ask_diagram(ask, now),
        }
        Ok(Reply::View(self.current()?.view()))
    }

    fn command(&mut self, place: &Place, command: Command, now: Duration) -> Result<()> {
        let is_running =
            if let Command::Clock { running } = command { Some(running) } else { None };
        if self.at(place)?.0.run_clock(now, is_running) {
            self.keep()?;
        }
        self.change_exercise(|editor| editor.obey(command), now)
    }

    /// For a change that may take an exercise to another stage.
    pub(super) fn change_exercise(
        &mut self,
        change: impl FnOnce(&mut Editor) -> Result<()>,
        now: Duration,
    ) -> Result<()> {
        let stage = |editor: &mut Editor| Some(editor.chapter().exercise.as_ref()?.stage);
        let before = stage(self.current()?);
        self.change(change)?;
        match stage(self.current()?) {
            Some(after) if Some(after) != before => self.after_try(now),
            _ => Ok(()),
        }
    }

    fn new_game(&mut self, terms: &Terms, is_from_here: bool, now: Duration) -> Result<Reply> {
        let from = is_from_here.then(|| self.current()).transpose()?;
        let (play, origin) = new_game(terms, from.as_deref())?;
        let editor = self.create(origin, None, now)?;
        editor.chapter_mut().play = Some(play);
        editor.resume_game()?;
        self.arrive(now)
    }

    fn visit(&mut self, address: &Address, now: Duration) -> Result<Reply> {
        let is_blank = address.id.is_empty() && !address.has_position();
        let latest = if is_blank { self.store.list().next() } else { None };
        let id = latest.map_or(address.id.clone(), |listed| listed.id);
        if self.store.has(&id) {
            let editor = self.resume(&id, address.game.parse().ok())?;
            let is_hidden = editor.chapter().exercise.is_some() || editor.document.is_puzzles;
            let node = match editor.game_end() {
                Some(end) if editor.is_playing() => Some(end),
                _ if is_hidden || !address.has_position() => Some(editor.last_node()),
                _ => address.find(editor)?,
            };
            if let Some(node) = node {
                editor.go(node);
                return self.arrive(now);
            }
        }
        self.begin("Analysis", &address.record()?, usize::MAX, now)?;
        self.arrive(now)
    }

    fn step_game(&mut self, place: &Place, forward: bool, now: Duration) -> Result<Reply> {
        let catalogue = &self.at(place)?.0.catalogue;
        let game = match forward {
            true => catalogue
                .after(place.game)
                .context(message!("games-no-later", "there is no later game that can be read")),
            false => catalogue
                .before(place.game)
                .context(message!("games-no-earlier", "there is no earlier game that can be read")),
        }?;
        self.resume(&place.id, Some(game))?;
        self.arrive(now)
    }

    fn recent(&self) -> Reply {
        let describe = |Listed { id, time, header, damage }| {
            let (name, summary) = match header {
                Some(header) => (title(&header.name), header.summary),
                None => (message!("title-damaged", "Damaged work"), Message::default()),
            };
            RecentWork { id, name, summary, seconds: time.as_secs(), damage }
        };
        Reply::Recent(self.store.list().map(describe).collect())
    }
}
