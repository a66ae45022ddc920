//! The work as a file for the browser to download.

use super::desk::{Desk, Place};
use super::edit::Edited;
use crate::record::{Export, Format, Record};
use anyhow::{Context, Result};
use serde::Deserialize;
use std::path::Path;

#[derive(Deserialize)]
pub struct Saving {
    place: Place,
    /// Its extension names the format.
    name: String,
    /// Every game of a collection.
    all: bool,
}

impl Desk {
    /// The file's bytes, and a sentence for each kind of thing that its format cannot hold.
    pub(super) fn export(
        &mut self,
        Saving { place, name, all }: Saving,
    ) -> Result<(Vec<u8>, Vec<String>)> {
        let format =
            Format::for_writing(Path::new(&name)).context("that format cannot be written")?;
        let document = self.at(&place)?.snapshot();
        let mut bytes = Vec::new();
        let mut export = Export::new(&mut bytes, format, document.options.choices()?.encoding);
        let mut add = |record: &Record| match (&record.verdict, record.main_line().verdict()) {
            (None, verdict @ Some(_)) => export.add(&Record { verdict, ..record.clone() }),
            _ => export.add(record),
        };
        let mut damaged = 0;
        if all && format.takes_many_games() {
            let source = document.read(self.store.source(&document.source)?)?;
            for game in source.games() {
                let Ok(game) = game.and_then(|game| game.check_tree().map(|()| game)) else {
                    damaged += 1;
                    continue;
                };
                let edits = document.sheets.get(&game.number).map_or(&[][..], |sheet| &sheet.edits);
                add(&Edited::replay(&game.record, edits)?.record)?;
            }
        } else {
            add(self.at(&place)?.record())?;
        }
        let mut remarks = export.finish()?;
        remarks.extend((damaged > 0).then(|| format!("damaged games are left out: {damaged}")));
        Ok((bytes, remarks))
    }
}
