//! The session's part in kept analysis.

mod reply;
pub mod types;

use super::job::News;
use super::opening_files::Upload;
use super::place::Place;
use super::state::Session;
use super::view::Reply;
use crate::message::{Message, message};
use crate::record::yixin::Contents;
use crate::study::analysis::barred_moves;
use crate::study::document::Options;
use crate::study::kept::{self, Database, Files, Finding};
use crate::text::cannot_read;
use anyhow::{Context, Result, ensure};
use std::path::Path;
use types::{KeptAsk, KeptFound, KeptNews, KeptReply};

impl Session {
    /// Keeps analysis there, and not among the storage's files.
    pub(crate) fn keep_analysis_in(&mut self, database: impl Database + 'static) {
        self.kept.database = Some(Box::new(database));
    }

    fn with_database<T>(&mut self, work: impl FnOnce(&mut dyn Database) -> T) -> T {
        match &mut self.kept.database {
            Some(database) => work(&mut **database),
            None => work(&mut Files(self.store.storage_mut())),
        }
    }

    pub(super) fn ask_kept(&mut self, ask: KeptAsk) -> Result<Reply> {
        Ok(Reply::Kept(match ask {
            KeptAsk::Position { place } => self.kept_at(&place)?,
            KeptAsk::RemoveImports => {
                self.with_database(kept::remove_imports)?;
                KeptReply::default()
            }
        }))
    }

    /// Trouble with the database is only a notice: the board works without it.
    fn kept_at(&mut self, place: &Place) -> Result<KeptReply> {
        let (editor, is_current) = self.at(place)?;
        if !is_current || editor.is_playing() || editor.chapter().exercise.is_some() {
            return Ok(KeptReply::default());
        }
        let position = editor.position();
        let barred = barred_moves(&editor.record().opening, &position);
        let found = self.with_database(|database| kept::look_up(database, &position));
        let notices = found.as_ref().err().map(Message::of).into_iter().collect();
        let reply = reply::of(self.current()?, found.unwrap_or_default(), &barred);
        Ok(KeptReply { notices, ..reply })
    }

    pub(super) fn add_to_kept(&mut self, upload: Upload, bytes: Vec<u8>) -> Result<Reply> {
        let choices = Options { encoding: upload.encoding, ..Options::default() }.choices()?;
        let read = Contents::read(&bytes, &choices);
        let Contents { table, garbled, damage } =
            read.with_context(|| cannot_read(Path::new(&upload.name)))?;
        // Texts are merged, so garbled ones would stay beside those of a second import.
        ensure!(
            garbled.is_none_or(|garbled| garbled.is_chosen),
            message!(
                "kept-garbled",
                "its texts are not in UTF-8: choose their encoding, and import it again"
            )
        );
        drop(bytes);
        self.with_database(|database| kept::import(database, &table))?;
        let done = message!("kept-imported", "Positions imported: {count}", count = table.count());
        let garbled = garbled.map(|garbled| Message::plain(garbled.to_string()));
        let notices = [done].into_iter().chain(garbled).chain(damage.as_ref().map(Message::of));
        Ok(Reply::Kept(KeptReply { notices: notices.collect(), ..KeptReply::default() }))
    }

    pub(super) fn export_kept(&mut self) -> Result<(Vec<u8>, Vec<Message>)> {
        let ((table, count), mut bytes) = (self.with_database(kept::export)?, Vec::new());
        let left_out = message!(
            "kept-left-out",
            "positions that a .db cannot hold, as in caro or after a pass, are left out: {count}",
            count = count
        );
        let cut = table.write(&mut bytes)?;
        Ok((bytes, (count > 0).then_some(left_out).into_iter().chain(cut).collect()))
    }

    /// A search goes on even if what it finds cannot be kept.
    pub(super) fn apply_kept(&mut self, found: KeptFound) -> Option<News> {
        let KeptFound { position, lines, method } = found;
        let finding = Finding { method, lines };
        match self.with_database(|database| kept::keep(database, &position, finding)) {
            Ok(is_new) => is_new.then_some(News::Kept(KeptNews { trouble: None })),
            Err(error) => Some(News::Kept(KeptNews { trouble: Some(Message::of(&error)) })),
        }
    }
}
