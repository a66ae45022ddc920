//! The documents that are open, and the storing of whatever changes in them.

use super::editor::{Editor, OpenGame};
use super::explorer::types::ExplorerState;
use super::kept::types::KeptState;
use super::place::Place;
use super::training::types::TrainingState;
use super::view::{Warning, WarningKind};
use crate::message::{Message, message};
use crate::record::Source;
use crate::study::document::{Catalogue, Document, Storage, Store};
use anyhow::{Context, Result};
use std::time::Duration;

/// So many documents stay in memory, so that a few windows do not make each other read files.
const MOST_OPEN: usize = 4;

pub struct Session {
    pub(super) store: Store,
    /// The one being served is last.
    editors: Vec<Editor>,
    names_given: u64,
    pub(super) explorer: ExplorerState,
    pub(super) kept: KeptState,
    pub(super) training: TrainingState,
}

impl Session {
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self {
            store: Store::new(Box::new(storage)),
            editors: Vec::new(),
            names_given: 0,
            explorer: ExplorerState::default(),
            kept: KeptState::default(),
            training: TrainingState::default(),
        }
    }

    /// A number that no session is likely to have given before. It need not be hard to guess.
    pub(super) fn new_name(&mut self, now: Duration) -> u32 {
        self.names_given += 1;
        let hash = crate::checksum(format!("{} {now:?}", self.names_given).as_bytes());
        (hash ^ (hash >> 32)) as u32
    }

    pub(super) fn current(&mut self) -> Result<&mut Editor> {
        self.editors.last_mut().with_context(nothing_open)
    }

    /// The game at `place`, and whether its window has missed no other's change.
    pub(super) fn at(&mut self, place: &Place) -> Result<(&mut Editor, bool)> {
        let editor = self.resume(&place.id, Some(place.game))?;
        let is_current = editor.stand_at(place);
        Ok((editor, is_current))
    }

    /// Stores the current game if `change` does more than move about in it. If either fails, the
    /// game is as it was.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Editor) -> Result<()>) -> Result<()> {
        let editor = self.current()?;
        let modes = |document: &Document| (document.is_puzzles, document.hides_warnings);
        let (before, modes_before) = (editor.chapter().clone(), modes(&editor.document));
        let done = change(editor).and_then(|()| {
            let editor = self.current()?;
            editor.settle();
            if *editor.chapter() == before && modes(&editor.document) == modes_before {
                return Ok(());
            }
            editor.revise();
            self.keep()
        });
        if done.is_err() {
            let editor = self.current()?;
            (editor.document.is_puzzles, editor.document.hides_warnings) = modes_before;
            editor.roll_back(before)?;
        }
        done
    }

    pub(super) fn keep(&mut self) -> Result<()> {
        let editor = self.editors.last_mut().with_context(nothing_open)?;
        editor.document.summary = editor.summary();
        editor.chapter_mut().node = Some(editor.path(editor.game.node));
        self.store.keep(&editor.id, &editor.document)
    }

    /// Without a `game`, the one that was open last.
    pub(super) fn resume(&mut self, id: &str, game: Option<usize>) -> Result<&mut Editor> {
        let Some(index) = self.editors.iter().position(|editor| editor.id == id) else {
            let (document, source, damage) = self.store.load(id)?;
            let game = game.unwrap_or(document.game);
            let editor = self.install(id.to_owned(), document, source, Some(game))?;
            editor.notices.extend(damage.map(|text| Warning { kind: WarningKind::Damaged, text }));
            return Ok(editor);
        };
        self.editors[index..].rotate_left(1);
        let editor = self.current()?;
        if let Some(game) = game.filter(|&game| game != editor.document.game) {
            editor.turn_to(game)?;
            editor.arrive();
        }
        Ok(editor)
    }

    /// Makes `document` the current one, in place of any other of its `id`. Without a `game`, it
    /// opens at the first that can be read.
    pub(super) fn install(
        &mut self,
        id: String,
        mut document: Document,
        source: Source,
        game: Option<usize>,
    ) -> Result<&mut Editor> {
        let (catalogue, loaded) = Catalogue::read(&source, game)?;
        let game =
            OpenGame::new(loaded, &mut document).with_context(|| self.store.unreadable(&id))?;
        self.close(&id);
        let notices = Vec::new();
        let mut editor = Editor { id, document, source, catalogue, notices, game, window: 0 };
        editor.arrive();
        self.editors.drain(..self.editors.len().saturating_sub(MOST_OPEN - 1));
        self.editors.push(editor);
        self.current()
    }

    pub(super) fn close(&mut self, id: &str) {
        self.editors.retain(|editor| editor.id != id);
    }
}

impl Editor {
    fn arrive(&mut self) {
        self.recognise_game();
        self.go(self.game_end().unwrap_or(self.last_node()));
        self.settle();
    }
}

fn nothing_open() -> Message {
    message!("work-none", "nothing is open")
}
