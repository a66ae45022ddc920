//! Version 1, which named a node by its number in the order of reading and editing.

use crate::game::Color;
use crate::record::{Move, NodeId, Record, Source, Tree, without_strays};
use crate::study::document::chapter::{Chapter, Document, Exercise, Goal, Play, Stage, records};
use crate::study::document::edit::Edit;
use crate::study::document::edited::Edited;
use crate::study::document::move_path::MovePath;
use crate::study::document::options::Options;
use crate::study::play::{Clock, Opponent};
use anyhow::Result;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::time::Duration;

#[derive(Deserialize)]
pub struct Body {
    #[serde(default, rename = "sheets")]
    chapters: BTreeMap<usize, StoredChapter>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct StoredChapter {
    edits: Vec<Edit<NodeId>>,
    undone: Vec<Edit<NodeId>>,
    node: Option<NodeId>,
    rows: Option<String>,
    #[serde(rename = "contest")]
    play: Option<StoredPlay>,
    #[serde(rename = "drill")]
    exercise: Option<StoredExercise>,
}

#[derive(Deserialize)]
struct StoredPlay {
    terms: Terms,
    clocks: [u64; 2],
    /// For each of the person's turns, the number of edits and the clocks before it.
    turns: Vec<(usize, [u64; 2])>,
    news: String,
}

#[derive(Deserialize)]
struct Terms {
    color: usize,
    strength: u8,
    seconds: u64,
    increment: u64,
}

#[derive(Deserialize)]
struct StoredExercise {
    node: NodeId,
    mistake: Option<NodeId>,
    moves: Vec<Move>,
    stage: String,
    feedback: String,
}

impl Body {
    /// Those numbers come from a reader that took every `\]` for an escape, even where the `\` was
    /// half a letter of an unknown code page. Reading byte by byte gives the same nodes. It also
    /// passed over moves outside the trees, which now count as damage or as games.
    pub fn open(self, mut document: Document, bytes: Vec<u8>) -> Result<(Document, Source)> {
        let is_edited =
            self.chapters.values().any(|it| !it.edits.is_empty() || !it.undone.is_empty());
        document.options.skips_strays = is_edited && without_strays(&bytes).is_some();
        let (name, options) = (document.name.clone(), document.options.clone());
        let is_ambiguous = options.chosen_encoding().is_empty()
            && bytes.windows(3).any(|run| !run[0].is_ascii() && run[1..] == *br"\]");
        let source = options.read(&name, bytes.clone());
        if !is_ambiguous {
            let source = source?;
            return Ok((self.migrate(document, &source)?, source));
        }
        let bytewise = Options { default_encoding: "windows-1252".into(), ..options.clone() };
        let old_source = bytewise.read(&name, bytes)?;
        let old = self.migrate(Document { options: bytewise, ..document }, &old_source)?;
        let reread = source.and_then(|source| Ok((old.reread(options, &source)?, source)));
        Ok(reread.unwrap_or((old, old_source)))
    }

    fn migrate(mut self, mut document: Document, source: &Source) -> Result<Document> {
        let games: Vec<_> = self.chapters.keys().copied().collect();
        for (game, base) in records(source, games.into_iter()) {
            let stored = self.chapters.remove(&game).unwrap_or_default();
            // A game that was only looked at must not keep the others from opening.
            if base.is_ok() || !stored.edits.is_empty() {
                document.chapters.insert(game, stored.migrate(&base?)?);
            }
        }
        let exercise =
            document.chapters.get(&document.game).and_then(|open| open.exercise.as_ref());
        document.is_puzzles = exercise.is_some_and(|exercise| exercise.goal == Goal::Unchecked);
        Ok(document)
    }
}

impl StoredChapter {
    fn migrate(self, base: &Record) -> Result<Chapter> {
        let rows = self.rows.map(|rows| rows.parse()).transpose()?;
        let mut chapter = Chapter { rows, ..Chapter::default() };
        let mut play = self.play.as_ref().map(StoredPlay::migrate).transpose()?;
        let turns = self.play.map(|stored| stored.turns).unwrap_or_default();
        // The game was always the whole main line.
        let follow_game = |count: usize, edited: &Edited| {
            let Some(play) = &mut play else { return };
            play.start = edited.record.tree.main_line().count() - 1;
            for (_, left) in turns.iter().filter(|turn| turn.0 == count) {
                let progress = play.game(edited).progress();
                play.clock.earlier.push((progress, left.map(Duration::from_millis)));
            }
        };
        let find = |node, tree: &Tree| tree.holds(node).then_some(node);
        chapter.adopt(base, self.edits, self.undone, find, follow_game)?;

        let tree = Edited::replay(base, &chapter.edits)?.record.tree;
        let path = |node| tree.holds(node).then(|| MovePath::of(&tree, node));
        let exercise = self.exercise.and_then(|stored| {
            let goal = match stored.mistake {
                Some(mistake) => Goal::Improve(path(mistake)?),
                None => Goal::Unchecked,
            };
            let (node, stage) = (path(stored.node)?, Stage::named(&stored.stage)?);
            Some(Exercise {
                node,
                goal,
                moves: stored.moves,
                stage,
                feedback: stored.feedback.into(),
            })
        });
        Ok(Chapter { node: self.node.and_then(path), play, exercise, ..chapter })
    }
}

impl StoredPlay {
    fn migrate(&self) -> Result<Play> {
        let Terms { color, strength, seconds, increment } = self.terms;
        let clock = Clock::new(Duration::from_secs(seconds), Duration::from_secs(increment));
        Ok(Play {
            opponent: Opponent::of_strength(strength.into())?,
            color: Color::to_move_after(color),
            start: 0,
            clock: Clock { left: self.clocks.map(Duration::from_millis), ..clock },
            news: self.news.as_str().into(),
            is_aside: false,
        })
    }
}
