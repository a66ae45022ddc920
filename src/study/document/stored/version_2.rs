//! Version 2, and version 3, which only adds to it: a message where there was English, and further
//! edits and goals. Its types are its own, so that renaming a field elsewhere cannot change it.

use super::header::Header;
use crate::engine::Level;
use crate::game::Color;
use crate::message::Message;
use crate::record::Move;
use crate::study::document::chapter::{Chapter, Document, Exercise, Goal, Play, Stage};
use crate::study::document::edit::Edit;
use crate::study::document::move_path::MovePath;
use crate::study::play::{Clock, Opponent};
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::time::Duration;

pub fn encode(document: &Document) -> Result<Vec<u8>> {
    #[derive(Serialize)]
    struct Whole {
        #[serde(flatten)]
        header: Header,
        #[serde(flatten)]
        body: Body,
    }
    let chapters = document.chapters.iter().map(|(&game, chapter)| (game, chapter.into()));
    let (puzzles, hides_warnings) = (document.is_puzzles, document.hides_warnings);
    let body = Body { puzzles, hides_warnings, chapters: chapters.collect() };
    Ok(serde_json::to_vec(&Whole { header: Header::new(3, document), body })?)
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Body {
    puzzles: bool,
    hides_warnings: bool,
    chapters: BTreeMap<usize, StoredChapter>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredChapter {
    revision: u64,
    node: Option<MovePath>,
    rows: Option<String>,
    play: Option<StoredPlay>,
    exercise: Option<StoredExercise>,
    edits: Vec<Edit>,
    undone: Vec<Edit>,
}

/// Times are in milliseconds, and the person's comes first.
#[derive(Serialize, Deserialize)]
struct StoredPlay {
    strength: u8,
    level: Option<u8>,
    color: usize,
    start: usize,
    allowance: u64,
    increment: u64,
    left: [u64; 2],
    spent: u64,
    earlier: Vec<(usize, [u64; 2])>,
    news: Message,
    aside: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredExercise {
    node: MovePath,
    goal: String,
    mistake: Option<MovePath>,
    moves: Vec<Move>,
    stage: String,
    feedback: Message,
}

const GOALS: [(&str, Goal); 4] = [
    ("win", Goal::Win),
    ("defend", Goal::Defend),
    ("unclear", Goal::Unclear),
    ("lost", Goal::Lost),
];

impl Body {
    pub fn fill(self, document: Document) -> Result<Document> {
        let read = |(game, chapter): (usize, StoredChapter)| Ok((game, chapter.read()?));
        let chapters = self.chapters.into_iter().map(read).collect::<Result<_>>()?;
        let (is_puzzles, hides_warnings) = (self.puzzles, self.hides_warnings);
        Ok(Document { is_puzzles, hides_warnings, chapters, ..document })
    }
}

impl From<&Chapter> for StoredChapter {
    fn from(chapter: &Chapter) -> Self {
        let Chapter { revision, edits, undone, node, rows, play, exercise } = chapter.clone();
        let rows = rows.map(|rows| rows.to_string());
        let (play, exercise) = (play.map(Into::into), exercise.map(Into::into));
        Self { revision, node, rows, play, exercise, edits, undone }
    }
}

impl StoredChapter {
    fn read(self) -> Result<Chapter> {
        let Self { revision, node, rows, play, exercise, edits, undone } = self;
        let rows = rows.map(|rows| rows.parse()).transpose()?;
        let play = play.map(StoredPlay::read).transpose()?;
        let exercise = exercise.map(StoredExercise::read).transpose()?;
        Ok(Chapter { revision, edits, undone, node, rows, play, exercise })
    }
}

impl From<Play> for StoredPlay {
    fn from(Play { opponent, color, start, clock, news, is_aside }: Play) -> Self {
        let count = |time: Duration| time.as_millis() as u64;
        Self {
            strength: opponent.strength(),
            level: opponent.level().map(Level::number),
            color: color as usize,
            start,
            allowance: count(clock.allowance),
            increment: count(clock.increment),
            left: clock.left.map(count),
            spent: count(clock.spent),
            earlier: clock.earlier.iter().map(|&(at, left)| (at, left.map(count))).collect(),
            news,
            aside: is_aside,
        }
    }
}

impl StoredPlay {
    fn read(self) -> Result<Play> {
        let time = Duration::from_millis;
        let clock = Clock {
            allowance: time(self.allowance),
            increment: time(self.increment),
            left: self.left.map(time),
            spent: time(self.spent),
            earlier: self.earlier.iter().map(|&(at, left)| (at, left.map(time))).collect(),
        };
        let opponent = Opponent::new(self.level, self.strength)?;
        let color = Color::to_move_after(self.color);
        Ok(Play {
            opponent,
            color,
            start: self.start,
            clock,
            news: self.news,
            is_aside: self.aside,
        })
    }
}

impl From<Exercise> for StoredExercise {
    fn from(Exercise { node, goal, moves, stage, feedback }: Exercise) -> Self {
        let name = GOALS.into_iter().find(|known| known.1 == goal).map_or("", |known| known.0);
        let mistake = if let Goal::Improve(mistake) = goal { Some(mistake) } else { None };
        Self { node, goal: name.into(), mistake, moves, stage: stage.name().into(), feedback }
    }
}

impl StoredExercise {
    fn read(self) -> Result<Exercise> {
        let Self { node, goal, mistake, moves, stage, feedback } = self;
        let named = GOALS.into_iter().find(|known| known.0 == goal).map(|known| known.1);
        let goal = mistake.map(Goal::Improve).or(named).unwrap_or(Goal::Unchecked);
        let stage = Stage::named(&stage).context("a puzzle's stage is unknown")?;
        Ok(Exercise { node, goal, moves, stage, feedback })
    }
}
