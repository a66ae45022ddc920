//! Opens files and positions, with the edits that they were given before.

use super::editor::Editor;
use super::state::Session;
use super::view::{Reply, Warning, WarningKind};
use crate::message::{Message, message};
use crate::record::{Record, Tree};
use crate::study::document::{Document, Options, Origin, Store};
use crate::study::insights::Task;
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// What comes with a file's bytes. An empty text leaves the choice to the file.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Upload {
    pub name: String,
    pub rule: String,
    pub opening_rule: String,
    pub size: String,
    pub rows: String,
    pub encoding: String,
    pub game: Option<usize>,
    /// The line to whose end to go, counting from 1.
    pub variation: Option<usize>,
    /// Whether the bytes are pasted text, whatever encoding they name.
    pub text: bool,
    /// Whether they are a position that is in no file, so that earlier edits are not its own.
    pub position: bool,
    pub puzzles: bool,
    /// What to add the file to, in place of opening it.
    pub purpose: Option<Purpose>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Purpose {
    Explorer,
    Kept,
}

impl Upload {
    pub(super) fn origin(&self, bytes: Vec<u8>) -> Origin {
        let Self { name, rule, opening_rule, size, rows, encoding, .. } = self.clone();
        let options = Options { rule, opening_rule, size, rows, encoding, ..Options::default() };
        let origin = Origin { name, bytes, options };
        if self.text { origin.into_text() } else { origin }
    }
}

impl Session {
    pub fn open(&mut self, upload: Upload, bytes: Vec<u8>, now: Duration) -> Result<Reply> {
        match upload.purpose {
            None => self.open_work(upload, bytes, now),
            Some(Purpose::Explorer) => self.add_to_explorer(upload, bytes, now),
            Some(Purpose::Kept) => self.add_to_kept(upload, bytes),
        }
    }

    fn open_work(&mut self, upload: Upload, bytes: Vec<u8>, now: Duration) -> Result<Reply> {
        let origin = upload.origin(bytes);
        let editor = match upload.position {
            true => self.open_position(origin, usize::MAX, now)?,
            false => self.open_file(origin, upload.game, now)?,
        };
        if let Some(number) = upload.variation {
            let (tree, index) = (editor.tree(), number.wrapping_sub(1));
            let missing = || {
                message!(
                    "open-no-variation",
                    "there is no variation {number}: the tree has {count}",
                    number = number,
                    count = tree.leaves().count()
                )
            };
            let leaf = tree.leaves().nth(index).with_context(missing)?;
            editor.go(leaf);
        }
        let is_course = Task::of(editor.record()).is_some() && upload.variation.is_none();
        if (upload.puzzles || is_course) && editor.chapter().exercise.is_none() {
            self.change(|editor| editor.pose(editor.landing()))?;
        }
        if is_course && upload.game.is_none() {
            self.serve_first_puzzle(now)
        } else {
            self.arrive(now)
        }
    }

    /// Shows the current game to a window that has just come to it.
    pub(super) fn arrive(&mut self, now: Duration) -> Result<Reply> {
        self.current()?.window = self.new_name(now);
        self.change(|editor| {
            editor.pose_if_due();
            Ok(())
        })?;
        self.keep()?;
        Ok(Reply::View(self.current()?.view()))
    }

    /// Starts a document after the first `ply` moves of `record`, and returns its id.
    pub(super) fn begin(
        &mut self,
        name: &str,
        record: &Record,
        ply: usize,
        now: Duration,
    ) -> Result<String> {
        let id = self.open_position(Origin::of_record(name, record), ply, now)?.id.clone();
        self.keep().map(|()| id)
    }

    fn open_position(&mut self, origin: Origin, ply: usize, now: Duration) -> Result<&mut Editor> {
        let is_spare = |editor: &mut Editor| {
            let Document { name, options, .. } = &editor.document;
            (name, options) == (&origin.name, &origin.options) && editor.document.is_untouched()
        };
        let mut earlier = self.documents_of(&origin)?.into_iter();
        if !earlier.any(|id| self.resume(&id, None).is_ok_and(is_spare)) {
            self.create(origin, None, now)?;
        }
        let editor = self.current()?;
        editor.go(editor
            .tree()
            .main_line()
            .take(ply.saturating_add(1))
            .last()
            .unwrap_or(Tree::ROOT));
        Ok(editor)
    }

    /// Edits stay with their file, whatever its name and the options.
    fn open_file(
        &mut self,
        origin: Origin,
        game: Option<usize>,
        now: Duration,
    ) -> Result<&mut Editor> {
        let mut earlier = Vec::new();
        for id in self.documents_of(&origin)? {
            let is_plain =
                self.resume(&id, None).is_ok_and(|it| it.document.edited_games().is_empty());
            earlier.push((is_plain, id));
        }
        earlier.sort_by_key(|&(is_plain, _)| is_plain);
        let (mut misfit, mut is_resumed) = (None, false);
        for (is_plain, id) in earlier {
            let taken_up = self.resume(&id, None).map(|it| origin.options.or(&it.document.options));
            match taken_up.and_then(|options| self.reread(options)) {
                Ok(()) => is_resumed = true,
                Err(error) => misfit = misfit.or((!is_plain).then_some(error)),
            }
            if is_resumed {
                self.resume(&id, game)?.document.name.clone_from(&origin.name);
                break;
            }
        }
        let editor = if is_resumed { self.current()? } else { self.create(origin, game, now)? };
        editor.notices.extend(misfit.map(|error| Warning {
            kind: WarningKind::Other,
            text: message!(
                "open-edits-elsewhere",
                "your earlier edits are not here, but under Recent work: {cause}",
                cause = Message::of(&error)
            ),
        }));
        Ok(editor)
    }

    /// The documents of the same bytes, the latest first. Their copy of those is mended if need be.
    fn documents_of(&mut self, origin: &Origin) -> Result<Vec<String>> {
        let source = Store::source_name(&origin.bytes);
        let same =
            self.store.list().filter(|it| it.header.as_ref().is_some_and(|it| it.source == source));
        let ids: Vec<_> = same.map(|listed| listed.id).collect();
        if !ids.is_empty() {
            self.store.keep_source(&origin.bytes)?;
        }
        Ok(ids)
    }

    /// Reads the current file with other options, unless an edit would lose its move.
    pub(super) fn reread(&mut self, options: Options) -> Result<()> {
        let Editor { id, document, source, window, .. } = self.current()?;
        if document.options == options {
            return Ok(());
        }
        let (id, mut document, window) = (id.clone(), document.clone(), *window);
        if let Some(rule) =
            options.choices()?.rule.filter(|_| options.rule != document.options.rule)
        {
            document.impose_rule(rule, source)?;
        }
        let bytes = self.store.source(&document.source, &document.name)?;
        let source = options.read(&document.name, bytes)?;
        let reread = document.reread(options, &source);
        let reread = reread.context(message!(
            "open-edits-misfit",
            "read this way, the file lacks moves that you have edited"
        ))?;
        self.install(id.clone(), reread, source, Some(document.game))?.window = window;
        self.keep().inspect_err(|_| self.close(&id))
    }

    pub(super) fn create(
        &mut self,
        Origin { name, bytes, options }: Origin,
        game: Option<usize>,
        now: Duration,
    ) -> Result<&mut Editor> {
        let mut id = format!("{:08x}", self.new_name(now));
        while self.store.has(&id) {
            id = format!("{:08x}", self.new_name(now));
        }
        let source = options.read(&name, bytes.clone())?;
        let stored_as = Store::source_name(&bytes);
        let document = Document { name, source: stored_as, options, ..Document::default() };
        self.install(id, document, source, game)?;
        self.store.keep_source(&bytes)?;
        self.current()
    }
}
