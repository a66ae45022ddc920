//! The session's part in the explorer.

pub mod types;

use super::opening_files::Upload;
use super::place::Place;
use super::state::Session;
use super::view::Reply;
use crate::game::Color;
use crate::message::message;
use crate::record::{Record, RuleSource, Variation};
use crate::study::document::{Origin, Storage};
use crate::study::explorer::{Added, AddedCollections, explore, similar_names, turn_to};
use crate::study::filter::Filter;
use crate::study::lowercase;
use anyhow::{Context, Error, Result, ensure};
use std::str::FromStr;
use std::time::Duration;
use types::{CollectionList, Explored, ExplorerAsk, ExplorerReply, FilterForm, ListedCollection};

/// The most games that one reply lists.
const MOST_LISTED: usize = 2000;

impl Session {
    pub(super) fn ask_explorer(&mut self, ask: ExplorerAsk, now: Duration) -> Result<Reply> {
        let reply = match ask {
            ExplorerAsk::Moves { place, filter, listed } => {
                self.explore(&place, &filter, listed)?
            }
            ExplorerAsk::Game { place, id, number } => {
                return self.open_explored(&place, &id, number, now);
            }
            ExplorerAsk::Collections => self.list_collections(false),
            ExplorerAsk::Remove { id } => {
                let (added, storage) = self.collections();
                added.remove(storage, &id)?;
                self.list_collections(false)
            }
        };
        Ok(Reply::Explorer(reply))
    }

    pub(super) fn add_to_explorer(
        &mut self,
        upload: Upload,
        bytes: Vec<u8>,
        _now: Duration,
    ) -> Result<Reply> {
        let Origin { name, bytes, options } = upload.origin(bytes);
        let (added, storage) = self.collections();
        let is_repeat = added.add(storage, &name, bytes, options.choices()?)?;
        Ok(Reply::Explorer(self.list_collections(is_repeat)))
    }

    fn collections(&mut self) -> (&mut AddedCollections, &mut dyn Storage) {
        let storage = self.store.storage_mut();
        (self.explorer.get_or_insert_with(|| AddedCollections::load(storage)), storage)
    }

    fn list_collections(&mut self, is_repeat: bool) -> ExplorerReply {
        let describe = |Added { id, contents }: &Added| match contents {
            Ok((collection, provenance)) => ListedCollection {
                id: id.clone(),
                name: provenance.name.clone(),
                games: collection.count(),
                damaged: provenance.damaged,
                remarks: provenance.remarks().cloned().collect(),
                is_garbled: provenance.is_garbled,
                failure: None,
            },
            Err(failure) => ListedCollection {
                id: id.clone(),
                failure: Some(failure.clone()),
                ..Default::default()
            },
        };
        let collections = self.collections().0.all().iter().map(describe).collect();
        ExplorerReply::Collections(CollectionList { collections, is_repeat })
    }

    /// In a game or an exercise, other people's moves would be help.
    fn studied_position(&mut self, place: &Place) -> Result<Variation> {
        let editor = self.at(place)?.0;
        ensure!(
            !editor.is_playing() && editor.chapter().exercise.is_none(),
            message!("explorer-not-now", "the explorer is closed during a game or an exercise")
        );
        Ok(editor.position())
    }

    fn explore(
        &mut self,
        place: &Place,
        form: &FilterForm,
        listed: usize,
    ) -> Result<ExplorerReply> {
        let (position, filter) = (self.studied_position(place)?, form.filter()?);
        let all = self.collections().0.all();
        let counted = all.iter().filter(|added| !form.without.contains(&added.id));
        let (ids, collections): (_, Vec<_>) = counted
            .filter_map(|added| Some((added.id.clone(), &added.contents.as_ref().ok()?.0)))
            .unzip();
        let exploration = explore(&collections, &position, &filter, listed.min(MOST_LISTED));
        let is_in_vain = exploration.chosen == 0;
        Ok(ExplorerReply::Moves(Explored {
            exploration,
            ids,
            collections: all.len(),
            unreadable: all.iter().filter(|added| added.contents.is_err()).count(),
            similar_names: if is_in_vain {
                similar_names(&collections, &filter)
            } else {
                Vec::new()
            },
        }))
    }

    /// The stones and their names stay as they are on the board, so the game may be turned.
    fn open_explored(
        &mut self,
        place: &Place,
        id: &str,
        number: usize,
        now: Duration,
    ) -> Result<Reply> {
        let position = self.studied_position(place)?;
        self.keep()?;
        let (added, storage) = self.collections();
        let (mut record, file) = added.record(storage, id, number)?;
        let name = title(&record).unwrap_or_else(|| format!("{file} #{number}"));
        let depth = turn_to(&mut record, &position)
            .context(message!("explorer-elsewhere", "that game does not come to this position"))?;
        record.rows = position.rows();
        if record.rule_source == RuleSource::Default {
            record.rule = position.rule();
        }
        self.begin(&name, &record, depth, now)?;
        self.arrive(now)
    }
}

fn title(record: &Record) -> Option<String> {
    record.players.iter().all(|name| !name.is_empty()).then(|| record.players.join(" – "))
}

impl FilterForm {
    fn filter(&self) -> Result<Filter> {
        fn given<T: FromStr<Err: Into<Error>>>(text: &str) -> Result<Option<T>> {
            let text = Some(text.trim()).filter(|text| !text.is_empty());
            text.map(str::parse).transpose().map_err(Into::into)
        }
        Ok(Filter {
            player: given(&self.player)?,
            color: Color::BOTH.into_iter().find(|&color| lowercase(color) == self.color),
            since: given(&self.since)?,
            until: given(&self.until)?,
            rule: given(&self.rule)?,
            opening_rule: given(&self.opening_rule)?,
        })
    }
}
