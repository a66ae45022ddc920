//! An open document, and the one of its games that is in memory.

use super::place::Place;
use super::view::{Warning, WarningKind};
use crate::message::Message;
use crate::record::{self, Loaded, Move, NodeId, Record, Source, Step, Tree, Variation};
use crate::study::document::{Catalogue, Chapter, Document, Edit, Edited, MovePath, no_game};
use anyhow::{Context, Result};
use std::time::Duration;

/// A tree of more nodes is listed one line at a time.
const MOST_LISTED: usize = 1000;

pub struct Editor {
    pub id: String,
    pub document: Document,
    pub source: Source,
    pub catalogue: Catalogue,
    /// About the stored work, where `game.warnings` are about the file.
    pub notices: Vec<Warning>,
    pub game: OpenGame,
    /// The window being served.
    pub window: u32,
}

pub struct OpenGame {
    /// As the file has it.
    base: Record,
    /// Counted once, since a library has too many to count for each edit.
    pub base_lines: usize,
    pub edited: Edited,
    pub warnings: Vec<Warning>,
    /// The node shown.
    pub node: NodeId,
    /// The end of the line that stepping forward follows.
    pub end: NodeId,
    /// From this revision on, each node has kept its number and its point.
    stable_since: u64,
    /// The window that has made every change since this revision.
    author: Option<(u32, u64)>,
    /// The burst of typing that the last edit belongs to.
    pub burst: Option<String>,
    /// When the person's clock was last known to be running.
    pub clock_seen: Option<Duration>,
}

impl OpenGame {
    pub fn new(mut game: Loaded, document: &mut Document) -> Result<Self> {
        // The board can show a line that breaks the rule, and the rule can then be put right.
        let breach = game.referee().err().map(|error| (WarningKind::Other, Message::of(&error)));
        let classify = |warning: &record::Warning| match warning {
            record::Warning::Garbled(garbled) if !garbled.is_chosen => {
                (WarningKind::Garbled, warning.into())
            }
            _ => (WarningKind::Other, warning.into()),
        };
        let warnings = game.warnings().iter().map(classify).chain(breach);
        let warnings = warnings.map(|(kind, text)| Warning { kind, text }).collect();
        let chapter = document.chapters.entry(game.number).or_default();
        let edited = Edited::replay(&game.record, &chapter.edits)?;
        document.game = game.number;
        Ok(Self {
            base_lines: game.record.tree.leaves().count(),
            base: game.record,
            edited,
            warnings,
            node: Tree::ROOT,
            end: Tree::ROOT,
            stable_since: chapter.revision,
            author: None,
            burst: None,
            clock_seen: None,
        })
    }
}

impl Editor {
    pub fn chapter(&self) -> &Chapter {
        &self.document.chapters[&self.document.game]
    }

    pub fn chapter_mut(&mut self) -> &mut Chapter {
        self.document.chapters.entry(self.document.game).or_default()
    }

    pub fn record(&self) -> &Record {
        &self.game.edited.record
    }

    pub fn tree(&self) -> &Tree {
        &self.record().tree
    }

    pub fn path(&self, node: NodeId) -> MovePath {
        MovePath::of(self.tree(), node)
    }

    pub fn is_large(&self) -> bool {
        self.tree().node_count() > MOST_LISTED
    }

    pub fn place(&self) -> Place {
        let (id, game, revision) = (self.id.clone(), self.document.game, self.chapter().revision);
        Place { id, game, revision, window: self.window, node: self.game.node, end: self.game.end }
    }

    /// Goes to `place`, or as near as is safe. Returns whether no other window has changed the
    /// game since, and its nodes mean what they meant.
    pub fn stand_at(&mut self, place: &Place) -> bool {
        let revision = self.chapter().revision;
        let is_stable = (self.game.stable_since..=revision).contains(&place.revision);
        let is_own = |(window, since)| window == place.window && since <= place.revision;
        let is_there = is_stable && self.tree().holds(place.node);
        self.window = place.window;
        // A window follows a game that has moved on, unless it is studying a finished one.
        let follows = place.node == place.end || self.record().verdict.is_none();
        match self.game_end().filter(|_| follows && place.revision != revision) {
            Some(end) => self.go(end),
            None if is_there => {
                self.game.end = place.end;
                self.go(place.node);
            }
            None => self.go(self.last_node()),
        }
        self.settle();
        is_there && (place.revision == revision || self.game.author.is_some_and(is_own))
    }

    /// Counts a change by the window being served.
    pub fn revise(&mut self) {
        let revision = self.chapter().revision;
        let own = self.game.author.filter(|author| author.0 == self.window);
        self.game.author = own.or(Some((self.window, revision)));
        self.chapter_mut().revision += 1;
    }

    /// Forgets whatever a failed command left half done.
    pub fn roll_back(&mut self, chapter: Chapter) -> Result<()> {
        if chapter.edits != self.chapter().edits {
            self.game.edited = Edited::replay(&self.game.base, &chapter.edits)?;
            self.game.burst = None;
        }
        self.game.stable_since = self.game.stable_since.min(chapter.revision);
        *self.chapter_mut() = chapter;
        self.go(self.last_node());
        Ok(())
    }

    /// Brings the rows and the node shown into line with the chapter.
    pub fn settle(&mut self) {
        self.game.edited.record.rows = self.chapter().rows.unwrap_or(self.game.base.rows);
        let posed = self.chapter().exercise.as_ref().and_then(|own| own.node.find(self.tree()));
        if posed.is_none() {
            self.chapter_mut().exercise = None;
        }
        let shown = Some(self.game.node).filter(|&node| self.tree().holds(node));
        self.go(posed.or(shown).unwrap_or_else(|| self.last_node()));
    }

    /// Where the board stood when the work was last stored.
    pub fn last_node(&self) -> NodeId {
        let stored = self.chapter().node.as_ref();
        stored.map_or_else(|| self.landing(), |path| path.nearest(self.tree()))
    }

    /// Where a game opens: at its set-up stones, or else at its first fork or its end.
    pub fn landing(&self) -> NodeId {
        let tree = self.tree();
        let is_stop = |&node: &NodeId| self.has_set_up(node) || tree.children(node).count() != 1;
        tree.main_line().find(is_stop).unwrap_or(Tree::ROOT)
    }

    pub fn has_set_up(&self, node: NodeId) -> bool {
        matches!(self.tree().step(node), Step::SetUp(setup) if !setup.cells.is_empty())
    }

    /// The end of the game against the engine, unless there is none or it is set aside.
    pub fn game_end(&self) -> Option<NodeId> {
        let play = self.chapter().play.as_ref().filter(|play| !play.is_aside)?;
        Some(self.game.edited.game_end(play.start))
    }

    /// The position shown.
    pub fn position(&self) -> Variation {
        let mut position = self.record().line_to(self.game.node).0;
        for &played in self.chapter().exercise.iter().flat_map(|exercise| &exercise.moves) {
            position.play(played).ok();
        }
        position
    }

    pub fn go(&mut self, node: NodeId) {
        let (tree, end) = (self.tree(), self.game.end);
        let leads_to = |&end: &NodeId| tree.holds(end) && tree.path(end).contains(&node);
        // A large tree shows one line at a time, which must not change under the pointer.
        let along = if self.is_large() && leads_to(&end) { end } else { node };
        let end = self.game_end().filter(leads_to).unwrap_or(tree.end_of(along));
        (self.game.node, self.game.end) = (node, end);
    }

    pub fn edit(&mut self, edit: Edit) -> Result<()> {
        self.game.burst = None;
        self.chapter_mut().undone.clear();
        self.push(edit)
    }

    fn push(&mut self, edit: Edit) -> Result<()> {
        let path = matches!(edit, Edit::Restore { .. }).then(|| self.path(self.game.node));
        if matches!(edit, Edit::Restore { .. } | Edit::Turn { .. }) {
            self.unsettle_nodes();
        }
        self.chapter_mut().edits.push(edit);
        let edits = &self.document.chapters[&self.document.game].edits;
        self.game.edited.advance(&self.game.base, edits)?;
        path.into_iter().for_each(|path| self.go(path.nearest(self.tree())));
        Ok(())
    }

    /// No place from before the change under way names its node any longer.
    fn unsettle_nodes(&mut self) {
        self.game.stable_since = self.chapter().revision + 1;
    }

    /// Plays from the node shown, adding the moves that are new.
    pub fn play(&mut self, moves: &[Move]) -> Result<()> {
        self.go(self.game.edited.before_stop(self.game.node));
        for (index, &played) in moves.iter().enumerate() {
            let (mut position, node) = (self.position(), self.game.node);
            let color = position.to_move();
            let step = Step::Move(color, played);
            let known = |tree: &Tree| tree.children(node).find(|&child| *tree.step(child) == step);
            if known(self.tree()).is_none() {
                let (node, moves) = (self.path(node), moves[index..].to_vec());
                moves.iter().try_for_each(|&played| position.play(played))?;
                self.edit(Edit::Line { node, color: color as usize, moves, spares_result: true })?;
            }
            self.go(known(self.tree()).unwrap_or(node));
        }
        Ok(())
    }

    pub fn undo(&mut self) -> Result<()> {
        let Some(edit) = self.chapter_mut().edits.pop() else { return Ok(()) };
        let shown = self.path(self.game.node);
        self.game.edited = Edited::replay(&self.game.base, &self.chapter().edits)?;
        self.game.burst = None;
        self.unsettle_nodes();
        self.go(match &edit {
            Edit::Delete { node, .. }
            | Edit::Comment { node, .. }
            | Edit::Label { node, .. }
            | Edit::Mark { node, .. } => node.nearest(self.tree()),
            Edit::Turn { .. } => self.game.node,
            _ => shown.nearest(self.tree()),
        });
        self.chapter_mut().undone.push(edit);
        Ok(())
    }

    pub fn redo(&mut self) -> Result<()> {
        let Some(edit) = self.chapter_mut().undone.pop() else { return Ok(()) };
        let shown = self.path(self.game.node);
        self.push(edit.clone())?;
        match edit {
            Edit::Line { node, moves, .. } | Edit::Game { node, moves, .. } => {
                self.go(node.nearest(self.tree()));
                self.play(&moves)?;
            }
            Edit::Turn { .. } => {}
            _ => self.go(shown.nearest(self.tree())),
        }
        Ok(())
    }

    /// Loads another of the file's games.
    pub fn turn_to(&mut self, game: usize) -> Result<()> {
        let missing = || no_game(game, self.catalogue.count());
        let loaded = self.source.games().nth(game.wrapping_sub(1)).with_context(missing)??;
        loaded.check_tree()?;
        self.game = OpenGame::new(loaded, &mut self.document)?;
        Ok(())
    }
}
