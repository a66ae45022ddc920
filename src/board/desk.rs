//! Opens documents, and stores whatever a request changes.

use super::address::Address;
use super::catalogue::Catalogue;
use super::command::Command;
use super::contest::{Contest, Terms};
use super::document::{Document, Origin, VERSION};
use super::store::Store;
use super::work::Work;
use crate::record::{NodeId, Record, Tree};
use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::time::{SystemTime, UNIX_EPOCH};

/// Where a page stands. Each request says so, and several pages can share a server.
#[derive(Clone, Deserialize)]
pub struct Place {
    id: String,
    game: usize,
    node: NodeId,
    end: NodeId,
}

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "camelCase")]
pub enum Request {
    /// An empty address leads to the work that was open last.
    Visit {
        address: Address,
    },
    /// From the position at `place`, if there is one.
    NewGame {
        terms: Terms,
        place: Option<Place>,
    },
    Command {
        place: Place,
        command: Command,
    },
    /// Stores the place, which stepping through a tree does not.
    Remember {
        place: Place,
    },
    Games {
        place: Place,
        query: String,
        skip: usize,
    },
    NextPuzzle {
        place: Place,
    },
    Reread {
        place: Place,
        encoding: String,
    },
    /// Opens the file again, without the edits.
    Afresh {
        place: Place,
    },
    Recent,
    Forget {
        id: String,
    },
}

pub struct Desk {
    pub(super) store: Store,
    work: Option<Work>,
}

impl Desk {
    pub fn new(store: Store) -> Self {
        Self { store, work: None }
    }

    pub(super) fn answer(&mut self, request: Request) -> Result<Value> {
        match request {
            Request::Visit { address } => self.visit(&address)?,
            Request::NewGame { terms, place } => {
                let position = place.map(|place| self.at(&place).map(|work| work.position()));
                let (contest, origin) = Contest::begin(terms, position.transpose()?)?;
                let work = self.create(origin, None)?;
                work.sheet.contest = Some(contest);
                work.go(work.tree().end_of(Tree::ROOT));
            }
            Request::Command { place, command } => {
                return self.change(&place, |work| work.obey(command))?.view();
            }
            Request::Remember { place } => _ = self.at(&place)?,
            Request::Games { place, query, skip } => {
                return Ok(self.at(&place)?.catalogue.search(&query, skip));
            }
            Request::NextPuzzle { place } => self.next_puzzle(&place)?,
            Request::Reread { place, encoding } => {
                let mut document = self.at(&place)?.snapshot();
                document.options.encoding = encoding;
                self.load(place.id, document, place.game)?;
            }
            Request::Afresh { place } => {
                let Document { name, source, options, .. } = self.at(&place)?.document.clone();
                let bytes = self.store.source(&source)?;
                self.create(Origin { name, bytes, options }, Some(place.game))?;
            }
            Request::Recent => return Ok(self.recent()),
            Request::Forget { id } => return self.store.delete(&id).map(|()| self.recent()),
        }
        self.keep()?.view()
    }

    /// Opens a file, with the edits that it was given before, if any. Goes to `game` and to the
    /// end of `variation`, and returns the document's id.
    pub fn open(
        &mut self,
        origin: Origin,
        game: Option<usize>,
        variation: Option<usize>,
    ) -> Result<String> {
        let work = self.resume_or_create(origin, game, |_| true)?;
        if let Some(number) = variation {
            let (tree, index) = (work.tree(), number.wrapping_sub(1));
            let missing = || {
                format!("there is no variation {number}: the tree has {}", tree.leaves().count())
            };
            let leaf = tree.leaves().nth(index).with_context(missing)?;
            work.go(leaf);
        }
        Ok(self.keep()?.id.clone())
    }

    /// Starts a document after the first `ply` moves of `record`, and returns its id.
    pub fn begin(&mut self, name: &str, record: &Record, ply: usize) -> Result<String> {
        let origin = Origin::of_record(name, record);
        let work = self.resume_or_create(origin, None, Document::is_untouched)?;
        work.go(work.tree().main_line().take(ply.saturating_add(1)).last().unwrap_or(Tree::ROOT));
        Ok(self.keep()?.id.clone())
    }

    /// Likewise at its end, for a position that is in no file.
    pub fn analyse(&mut self, record: &Record) -> Result<String> {
        self.begin("Analysis", record, usize::MAX)
    }

    fn visit(&mut self, address: &Address) -> Result<()> {
        let is_blank = address.id.is_empty() && !address.has_position();
        let latest = if is_blank { self.store.documents().next() } else { None };
        let id = latest.map_or(address.id.clone(), |(id, ..)| id);
        if self.store.has(&id) {
            let work = self.resume(&id, address.game.parse().ok())?;
            let node = match &work.sheet.drill {
                Some(drill) => Some(drill.node),
                None if work.is_playing() => Some(work.tree().end_of(Tree::ROOT)),
                None if address.has_position() => address.find(work)?,
                None => work.sheet.node.filter(|&node| work.tree().holds(node)).or(Some(work.node)),
            };
            if let Some(node) = node {
                work.go(node);
                return Ok(());
            }
        }
        self.analyse(&address.record()?).map(drop)
    }

    fn next_puzzle(&mut self, place: &Place) -> Result<()> {
        let work = self.at(place)?;
        if let Some(node) = work.next_puzzle() {
            return work.pose(node);
        }
        let game = work.catalogue.after(place.game).context("that was the last puzzle")?;
        self.change(place, |work| work.obey(Command::Leave))?;
        let work = self.resume(&place.id, Some(game))?;
        // A game that holds no puzzle is shown as it is.
        if work.pose(work.landing()).is_err() {
            work.go(work.landing());
        }
        Ok(())
    }

    fn recent(&self) -> Value {
        let describe = |(id, time, Document { name, summary, .. }): (String, SystemTime, _)| {
            let seconds = time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
            json!({ "id": id, "name": name, "summary": summary, "seconds": seconds })
        };
        self.store.documents().map(describe).collect()
    }

    pub(super) fn at(&mut self, place: &Place) -> Result<&mut Work> {
        let work = self.resume(&place.id, Some(place.game))?;
        (work.node, work.end) = (place.node, place.end);
        work.settle();
        Ok(work)
    }

    /// Stores the work if `change` does more than move about in it.
    pub(super) fn change(
        &mut self,
        place: &Place,
        change: impl FnOnce(&mut Work) -> Result<()>,
    ) -> Result<&Work> {
        let work = self.at(place)?;
        let before = work.sheet.clone();
        change(work)?;
        if work.sheet == before { self.current() } else { self.keep() }
    }

    pub(super) fn current(&self) -> Result<&Work> {
        self.work.as_ref().context("nothing is open")
    }

    fn keep(&self) -> Result<&Work> {
        let work = self.current()?;
        self.store.keep(&work.id, &work.snapshot()).map(|()| work)
    }

    /// Takes up a document of the same origin, if one `will_do`.
    fn resume_or_create(
        &mut self,
        origin: Origin,
        game: Option<usize>,
        will_do: fn(&Document) -> bool,
    ) -> Result<&mut Work> {
        let source = Store::source_name(&origin.bytes);
        let is_same = |old: &Document| {
            (&old.source, &old.name, &old.options) == (&source, &origin.name, &origin.options)
        };
        let earlier = self.store.documents().find(|(.., old)| is_same(old) && will_do(old));
        match earlier {
            Some((id, ..)) => self.resume(&id, game),
            None => self.create(origin, game),
        }
    }

    fn create(
        &mut self,
        Origin { name, bytes, options }: Origin,
        game: Option<usize>,
    ) -> Result<&mut Work> {
        let (source, summary, sheets) =
            (Store::source_name(&bytes), String::new(), BTreeMap::new());
        let document =
            Document { version: VERSION, name, summary, source, options, game: 1, sheets };
        let (catalogue, loaded) = Catalogue::read(&document.read(bytes.clone())?, game)?;
        self.store.keep_source(&document.source, &bytes)?;
        Ok(self.work.insert(Work::new(self.store.unused_id()?, document, catalogue, loaded)?))
    }

    /// Without a `game`, the one that was open last.
    fn resume(&mut self, id: &str, game: Option<usize>) -> Result<&mut Work> {
        let stored = self.store.document(id)?;
        let game = game.unwrap_or(stored.game);
        let is_loaded = |work: &mut Work| {
            work.id == id && work.document.game == game && work.document.options == stored.options
        };
        match self.work.take_if(is_loaded) {
            Some(mut work) => work.refresh(stored).map(|()| self.work.insert(work)),
            None => self.load(id.to_owned(), stored, game),
        }
    }

    fn load(&mut self, id: String, document: Document, game: usize) -> Result<&mut Work> {
        let source = document.read(self.store.source(&document.source)?)?;
        let listed =
            self.work.take_if(|work| work.id == id && work.document.options == document.options);
        let (catalogue, loaded) = match listed {
            Some(work) if game <= work.catalogue.count() => {
                let loaded =
                    source.games().nth(game.wrapping_sub(1)).context("games count from 1")??;
                loaded.check_tree()?;
                (work.catalogue, loaded)
            }
            _ => Catalogue::read(&source, Some(game))?,
        };
        Ok(self.work.insert(Work::new(id, document, catalogue, loaded)?))
    }
}
