//! From a file's records to a collection.

use super::collection::{Collection, Entry, GameResult, Variant};
use super::packing::LIMIT_MIB;
use super::replay::Replay;
use super::stretch::code_of;
use crate::game::{Cell, Color, Outcome};
use crate::message::message;
use crate::record::{Loaded, Move, NodeId, Record, Source, Step, Tree, Warning};
use crate::study::filter::Conditions;
use crate::text::cannot_read;
use anyhow::{Context, Error, Result, anyhow, ensure};
use std::collections::HashMap;

/// What a file is found to hold. Games have their numbers in it.
pub enum Gathered<'a> {
    Game(usize, &'a Record),
    Warning(usize, &'a Warning),
    /// Why a game is left out.
    Damage(Error),
}

#[derive(Default)]
pub struct Gatherer {
    collection: Collection,
    texts: HashMap<String, u32>,
}

impl Collection {
    /// Takes the main line of each game, or each line of a library. An error of `see` ends it.
    pub fn gather(source: &Source, mut see: impl FnMut(Gathered) -> Result<()>) -> Result<Self> {
        let mut gatherer = Gatherer::default();
        for game in source.games() {
            let game = match game.and_then(|game| check(&game).map(|()| game)) {
                Ok(game) => game,
                Err(error) => {
                    see(Gathered::Damage(error))?;
                    continue;
                }
            };
            game.warnings().iter().try_for_each(|it| see(Gathered::Warning(game.number, it)))?;
            let mut add = |number, record: &Record| {
                let origin = || source.path().map(cannot_read).unwrap_or_default();
                gatherer.add(number, record).with_context(origin)?;
                see(Gathered::Game(number, record))
            };
            if source.is_library() {
                let mut leaves = (1..).zip(game.record.tree.leaves());
                leaves.try_for_each(|(number, leaf)| add(number, &line_of(&game.record, leaf)))?;
            } else {
                add(game.number, &game.record)?;
            }
        }
        Ok(gatherer.finish())
    }
}

/// A move out of turn means that one was lost, and all positions after it are false.
fn check(game: &Loaded) -> Result<()> {
    game.check_tree()?;
    let (tree, mut replay) = (&game.record.tree, Replay::new(&game.record));
    for node in tree.main_line() {
        if let Step::Move(color, played @ Move::Stone(_)) = *tree.step(node)
            && color != replay.to_move
        {
            let point = game.record.notation().name(played);
            let cause = message!(
                "move-out-of-turn",
                "{color} plays {point} out of turn",
                color = color,
                point = point
            );
            return Err(game.fault(node, anyhow!(cause)));
        }
        replay.follow(tree.step(node));
    }
    Ok(())
}

/// One line of a library as a game, with the notes at its end, which are its own.
fn line_of(library: &Record, leaf: NodeId) -> Record {
    let (mut tree, mut end) = (Tree::default(), Tree::ROOT);
    for node in library.tree.path(leaf) {
        match library.tree.step(node) {
            Step::SetUp(setup) if node == Tree::ROOT => tree = Tree::new((**setup).clone()),
            step => end = tree.add(end, step.clone()),
        }
    }
    tree.notes_mut(end).clone_from(library.tree.notes(leaf));
    let (rule_source, rows) = (library.rule_source, library.rows);
    Record { rule_source, rows, tree, ..Record::new(library.rule, library.size) }
}

impl Gatherer {
    /// Adds a record whose stones all have an empty point to stand on. Numbers must ascend.
    pub fn add(&mut self, number: usize, record: &Record) -> Result<()> {
        let (tree, mut replay) = (&record.tree, Replay::new(record));
        let (facts, first) = (self.facts_of(number, record), self.collection.entries.len());
        self.collection.rows = record.rows;
        self.collection.entries.push(facts);
        for node in tree.main_line() {
            let mover = replay.to_move;
            match (replay.follow(tree.step(node)), tree.step(node)) {
                (true, &Step::Move(color, played)) if color == mover => {
                    self.extend([(Cell::Stone(color), played)]);
                }
                (true, _) => self.start_anew(facts, &replay),
                (false, _) => {}
            }
            ensure!(
                self.collection.bytes() <= LIMIT_MIB << 20,
                message!(
                    "explorer-too-large",
                    "its games take over {limit} MiB: split it into several files",
                    limit = LIMIT_MIB
                )
            );
        }
        let stated = record.verdict.as_ref().map(|verdict| verdict.winner);
        let winner = stated.or_else(|| last_outcome(record, replay).map(Outcome::winner));
        let result = winner.map_or(GameResult::Unknown, GameResult::won_by);
        self.collection.entries[first..].iter_mut().for_each(|entry| entry.result = result);
        Ok(())
    }

    pub fn finish(mut self) -> Collection {
        self.collection.codes.shrink_to_fit();
        self.collection.entries.shrink_to_fit();
        self.collection
    }

    /// The entry of a game that has no stones yet.
    fn facts_of(&mut self, number: usize, record: &Record) -> Entry {
        let Conditions { date, rule, opening_rule } = Conditions::of(record);
        let variant = Variant { size: record.size, rule, opening_rule };
        let variants = &mut self.collection.variants;
        let known = variants.iter().position(|&known| known == variant).unwrap_or(variants.len());
        variants.extend((known == variants.len()).then_some(variant));
        let details = &record.tree.notes(Tree::ROOT).details;
        let detail = |name| details.iter().find(|detail| detail.0 == name && !detail.1.is_empty());
        let event = ["EV", "PC", "GN"].into_iter().find_map(detail);
        Entry {
            number: number as u32,
            players: record.players.each_ref().map(|name| self.text(name)),
            event: self.text(event.map_or("", |detail| &detail.1)),
            date,
            variant: known as u32,
            length: 0,
            set_up: 0,
            first_mover: Color::Black,
            result: GameResult::Unknown,
        }
    }

    fn text(&mut self, text: &str) -> u32 {
        if let Some(&index) = self.texts.get(text) {
            return index;
        }
        let Collection { texts, text_ends, .. } = &mut self.collection;
        *texts += &text.replace(char::is_control, " ");
        text_ends.push(texts.len() as u32);
        texts.push('\n');
        *self.texts.entry(text.to_owned()).or_insert(text_ends.len() as u32 - 1)
    }

    /// Starts a stretch at a position that was set up, in place of one in which nothing was played.
    fn start_anew(&mut self, facts: Entry, replay: &Replay) {
        let Collection { entries, codes, .. } = &mut self.collection;
        if let Some(idle) = entries.pop_if(|last| last.length == u32::from(last.set_up)) {
            codes.truncate(codes.len() - 2 * idle.length as usize);
        }
        let set_up = replay.board.occupied().count() as u16;
        entries.push(Entry { set_up, first_mover: replay.to_move, ..facts });
        self.extend(replay.board.occupied().map(|(point, cell)| (cell, point.into())));
    }

    fn extend(&mut self, stones: impl IntoIterator<Item = (Cell, Move)>) {
        let Collection { entries, codes, .. } = &mut self.collection;
        for (cell, played) in stones {
            codes.extend(code_of(cell, played));
            entries.last_mut().into_iter().for_each(|entry| entry.length += 1);
        }
    }
}

/// What the referee says of the last stone, which is all that can end a game that went on to it.
fn last_outcome(record: &Record, Replay { mut board, .. }: Replay) -> Option<Outcome> {
    let point = record.tree.main_moves().filter_map(|(_, played)| played.point()).last()?;
    let Cell::Stone(color) = std::mem::replace(&mut board[point], Cell::Empty) else { return None };
    Outcome::after(&board, record.rule, color, point)
}
