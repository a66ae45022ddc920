//! The work as a file for the user to keep.

use super::command::{Holdings, Saving};
use super::state::Session;
use crate::message::{Message, message};
use crate::record::{Export, Format, Record, Tree};
use crate::study::document::Edited;
use crate::study::play::ending;
use anyhow::{Context, Result};
use std::path::Path;

impl Session {
    /// The file's bytes, and a sentence for each kind of thing that is left out.
    pub fn export(&mut self, saving: Saving) -> Result<(Vec<u8>, Vec<Message>)> {
        match saving.what {
            None => self.export_work(saving),
            Some(Holdings::Kept) => self.export_kept(),
        }
    }

    fn export_work(
        &mut self,
        Saving { place, name, all, .. }: Saving,
    ) -> Result<(Vec<u8>, Vec<Message>)> {
        let format = Format::for_writing(Path::new(&name))
            .context(message!("save-no-format", "that format cannot be written"))?;
        let (editor, _) = self.at(&place)?;
        let (document, mut bytes) = (&editor.document, Vec::new());
        let choices = document.options.choices()?;
        let mut export =
            Export::new(&mut bytes, format, choices.encoding.or(choices.default_encoding));
        let mut add = |record: &Record| {
            let shown = || ending(&record.line_to(record.tree.end_of(Tree::ROOT)).0);
            match record.verdict.is_none().then(shown).flatten() {
                verdict @ Some(_) => export.add(&Record { verdict, ..record.clone() }),
                None => export.add(record),
            }
        };
        let (mut damaged, mut unsaved) = (0, document.edited_games());
        if all && format.takes_many_games() {
            for game in editor.source.games() {
                let Ok(game) = game.and_then(|game| game.check_tree().map(|()| game)) else {
                    damaged += 1;
                    continue;
                };
                let edits = document.chapters.get(&game.number).map_or(&[][..], |it| &it.edits);
                add(&Edited::replay(&game.record, edits)?.record)?;
                unsaved.retain(|&number| number != game.number);
            }
        } else {
            add(editor.record())?;
            unsaved.retain(|&number| number != document.game);
        }
        let mut remarks = export.finish()?;
        if damaged > 0 {
            remarks.push(message!(
                "save-damaged",
                "damaged games are left out: {count}",
                count = damaged
            ));
        }
        if !unsaved.is_empty() {
            let numbers: Vec<_> = unsaved.iter().map(usize::to_string).collect();
            remarks.push(message!(
                "save-other-edits",
                "your edits to other games are left out: {games}",
                games = numbers.join(", ")
            ));
        }
        Ok((bytes, remarks))
    }
}
