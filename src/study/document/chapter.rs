//! A document, and the work on each of its games.

use super::edit::Edit;
use super::edited::Edited;
use super::move_path::MovePath;
use super::options::Options;
use crate::game::{Color, Rule};
use crate::message::Message;
use crate::opening::{Opening, Seat};
use crate::record::{Move, NodeId, Record, Rows, Source, Tree, Variation};
use crate::study::play::{Clock, EngineGame, Opponent};
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Default, PartialEq)]
pub struct Document {
    /// The file's name, or what stands in for one.
    pub name: String,
    /// A few words for the list of recent work.
    pub summary: Message,
    /// What the store calls the file's bytes.
    pub source: String,
    pub options: Options,
    /// Which of the file's games was open last, counting from 1.
    pub game: usize,
    /// Whether each game opens as a puzzle.
    pub is_puzzles: bool,
    pub hides_warnings: bool,
    pub chapters: BTreeMap<usize, Chapter>,
}

impl Document {
    pub fn is_untouched(&self) -> bool {
        self.chapters.values().all(|chapter| {
            let is_plain = chapter.rows.is_none() && chapter.exercise.is_none();
            is_plain && chapter.play.is_none() && chapter.edits.len() + chapter.undone.len() == 0
        })
    }

    pub fn edited_games(&self) -> Vec<usize> {
        let edited = self.chapters.iter().filter(|(_, chapter)| !chapter.edits.is_empty());
        edited.map(|(&game, _)| game).collect()
    }

    /// Prepares for a reading under `rule`. `source` is the present reading.
    pub fn impose_rule(&mut self, rule: Rule, source: &Source) -> Result<()> {
        for (game, base) in records(source, self.edited_games().into_iter()) {
            let chapter = self.chapters.entry(game).or_default();
            if Edited::replay(&base?, &chapter.edits)?.record.rule != rule {
                chapter.impose(rule.name());
            }
        }
        Ok(())
    }

    /// The same work on `source`, which is the file as other `options` read it. It fails if an
    /// edit's move is not there.
    pub fn reread(&self, options: Options, source: &Source) -> Result<Self> {
        let mut document = Self { options, hides_warnings: false, ..self.clone() };
        for (game, base) in records(source, self.chapters.keys().copied()) {
            let Some(chapter) = document.chapters.get_mut(&game) else { continue };
            let (edits, undone) = (chapter.edits.split_off(0), chapter.undone.split_off(0));
            chapter.revision += 1;
            if edits.len() + undone.len() > 0 {
                let find = |path: MovePath, tree: &Tree| path.find_reread(tree);
                chapter.adopt(&base?, edits, undone, find, |_, _| {})?;
            }
        }
        Ok(document)
    }
}

/// The games of these numbers, which must ascend.
pub fn records(
    source: &Source,
    numbers: impl Iterator<Item = usize>,
) -> impl Iterator<Item = (usize, Result<Record>)> {
    let mut games = (1..).zip(source.games());
    numbers.map(move |wanted| {
        let game = games.find(|(number, _)| *number == wanted).map(|(_, game)| game);
        let game = game.with_context(|| format!("there is no game {wanted}")).flatten();
        (wanted, game.and_then(|game| game.check_tree().map(|()| game.record)))
    })
}

/// The work on one game of the file.
#[derive(Clone, Default, PartialEq)]
pub struct Chapter {
    /// Grows with every change, be it an undo. Moving about is none.
    pub revision: u64,
    pub edits: Vec<Edit>,
    /// The last one undone is at the end.
    pub undone: Vec<Edit>,
    /// Where the board stood.
    pub node: Option<MovePath>,
    pub rows: Option<Rows>,
    pub play: Option<Play>,
    pub exercise: Option<Exercise>,
}

impl Chapter {
    /// Makes a rule that the options have chosen outrank earlier edits, and what rested on them.
    fn impose(&mut self, rule: &str) {
        let rests_on_rule = |edit: &Edit| {
            matches!(edit, Edit::Rule { .. } | Edit::Verdicts { .. } | Edit::Review { .. })
        };
        if self.edits.iter().any(rests_on_rule) {
            self.undone.clear();
            self.edits.push(Edit::Rule { rule: rule.to_owned(), drops_reviews: true });
        }
    }

    /// Takes over edits whose nodes `find` finds. `visit` sees the record after each number of
    /// those that stand.
    pub(super) fn adopt<N>(
        &mut self,
        base: &Record,
        edits: Vec<Edit<N>>,
        undone: Vec<Edit<N>>,
        find: impl Fn(N, &Tree) -> Option<NodeId>,
        mut visit: impl FnMut(usize, &Edited),
    ) -> Result<()> {
        let (mut edited, standing) = (Edited::replay(base, &[])?, edits.len());
        visit(0, &edited);
        for edit in edits {
            edited.adopt(base, &mut self.edits, edit, &find)?;
            visit(self.edits.len(), &edited);
        }
        for edit in undone.into_iter().rev() {
            edited.adopt(base, &mut self.edits, edit, &find)?;
        }
        self.undone = self.edits.drain(standing..).rev().collect();
        Ok(())
    }
}

/// What the tree does not say about a game against the engine.
#[derive(Clone, PartialEq)]
pub struct Play {
    pub opponent: Opponent,
    /// The person's colour before any swap.
    pub color: Color,
    /// How many nodes down the main line the game stood when it was taken up.
    pub start: usize,
    pub clock: Clock,
    /// What has happened since the person's last turn.
    pub news: Message,
    /// Whether the person has left it, to study the tree.
    pub is_aside: bool,
}

impl Play {
    pub fn game(&self, edited: &Edited) -> EngineGame {
        let (record, end) = (&edited.record, edited.game_end(self.start));
        let line = record.line_to(end).0;
        let opening = opening_of(record, &line);
        let seat = if self.color == Color::Black { Seat::First } else { Seat::Second };
        let person = opening.as_ref().map_or(self.color, |opening| opening.color_of(seat));
        let mut game = EngineGame::new(line, opening, person, self.opponent);
        game.declared = edited.result_at(end).cloned();
        game
    }
}

/// The opening of `line`, if the record names a rule and the line follows it.
pub fn opening_of(record: &Record, line: &Variation) -> Option<Opening> {
    record.opening.replay(record.opening.known_rule()?, line).ok()
}

/// A puzzle, or a second try at a review's mistake. The moves tried stay out of the tree.
#[derive(Clone, PartialEq)]
pub struct Exercise {
    /// The position to solve.
    pub node: MovePath,
    pub goal: Goal,
    /// The person's moves and the engine's answers.
    pub moves: Vec<Move>,
    pub stage: Stage,
    pub feedback: Message,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Goal {
    /// A puzzle that the engine has yet to look at.
    Unchecked,
    Win,
    /// Leave the opponent no win by threes and fours, as the file asks.
    Defend,
    /// No win is proved, for either side.
    Unclear,
    /// The opponent wins whatever is played.
    Lost,
    /// A better move than this one.
    Improve(MovePath),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Asking,
    /// The engine is to answer.
    Waiting,
    /// The win is still proven.
    Winning,
    /// No win was found, but play may go on, since one by quiet moves is not ruled out.
    Doubtful,
    Solved,
    Failed,
    /// A second try that is proved neither right nor wrong.
    Open,
}

impl Stage {
    pub const ALL: [Self; 7] = [
        Self::Asking,
        Self::Waiting,
        Self::Winning,
        Self::Doubtful,
        Self::Solved,
        Self::Failed,
        Self::Open,
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|stage| stage.name() == name)
    }

    /// As the page and the stored formats have it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Asking => "asking",
            Self::Waiting => "waiting",
            Self::Winning => "winning",
            Self::Doubtful => "doubtful",
            Self::Solved => "solved",
            Self::Failed => "failed",
            Self::Open => "open",
        }
    }
}
