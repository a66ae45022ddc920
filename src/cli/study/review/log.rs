//! The searches of finished reviews, from which a stopped run goes on: a line of JSON that names
//! the format, and then one for each game.

use crate::engine::Score;
use crate::files::{Entries, Journal};
use crate::game::{Color, Point};
use crate::opening::Action;
use crate::record::{Move, OpeningNotes, Variation};
use crate::solve::Finding;
use crate::study::lines::{Choice, Continuation, Weighed};
use crate::study::review::{Effort, Look, Survey};
use crate::text::{Place, cannot_read, cannot_write};
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::fs::File;
use std::path::{Path, PathBuf};

const HEADER: &str = "{\"format\":\"pentad-review\",\"version\":1}\n";
const MAX_LINE_BYTES: usize = 16 << 20;

pub struct Log {
    path: PathBuf,
    journal: Journal,
    earlier: HashMap<Question, Row>,
}

/// All that the searches depend on, so that a changed game or effort is searched anew.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Question {
    rule: String,
    size: String,
    /// Black's stones, White's, and who moves first.
    setup: [String; 3],
    moves: String,
    /// Its length, rule, swaps and offers.
    opening: (usize, String, String, String),
    effort: String,
}

#[derive(Serialize, Deserialize)]
struct Row {
    question: Question,
    positions: Vec<Position>,
    /// The choice that was taken, and the best.
    decisions: Vec<[StoredChoice; 2]>,
}

#[derive(Serialize, Deserialize)]
struct Position {
    /// The score and the moves of the best other line.
    other: Option<(i16, Vec<Move>)>,
    /// Whether the last move wins by threes and fours, if that is known.
    attack: Option<bool>,
}

#[derive(Serialize, Deserialize)]
struct StoredChoice {
    actions: String,
    worth: i16,
    sequel: String,
}

impl Question {
    pub fn new(game: &Variation, opening: &OpeningNotes, effort: Effort) -> Self {
        let points = |points: &[Point]| points.iter().map(Point::to_string).collect::<String>();
        let [black, white] = Color::BOTH.map(|color| points(&game.start().stones(color)));
        let name = |played: &Move| played.point().map_or("--".into(), |point| point.to_string());
        let OpeningNotes { rule, swaps, offers, .. } = opening.clone();
        Self {
            rule: game.rule().name().to_owned(),
            size: game.size().to_string(),
            setup: [black, white, game.mover(0).to_string()],
            moves: game.moves().iter().map(name).collect(),
            opening: (game.opening, rule, swaps, points(&offers)),
            effort: match effort {
                Effort::Standard => "standard".to_owned(),
                Effort::Nodes(nodes) => format!("{nodes} nodes"),
                Effort::Time(time) => format!("{} ms", time.as_millis()),
            },
        }
    }
}

impl Log {
    /// Opens or starts the log. Any other file is refused, and left as it is.
    pub fn open(path: &Path) -> Result<Self> {
        let (mut journal, mut earlier) = (Journal::open(path)?, HashMap::new());
        let mut entries = journal.entries()?;
        let has_header = read_header(&mut entries).with_context(|| cannot_read(path))?;
        for number in (2..).take_while(|_| has_header) {
            let place = || format!("{}, {}", cannot_read(path), Place::Line(number));
            let Some(row) = read_row(&mut entries).with_context(place)? else { break };
            earlier.extend(row.map(|row| (row.question.clone(), row)));
        }
        journal.keep(entries.whole_bytes())?;
        if !has_header {
            journal.append(HEADER.as_bytes()).with_context(|| cannot_write(path))?;
        }
        Ok(Self { path: path.to_owned(), journal, earlier })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// How many reviews it held when it was opened.
    pub fn earlier_count(&self) -> usize {
        self.earlier.len()
    }

    /// The answer of an earlier run to `question`, which is about `game`.
    pub fn find(&self, question: &Question, game: &Variation) -> Result<Option<Survey>> {
        let survey = self.earlier.get(question).map(|row| row.survey(game)).transpose();
        survey.with_context(|| format!("{} is damaged: delete it", self.path.display()))
    }

    pub fn add(&mut self, question: Question, survey: &Survey) -> Result<()> {
        let line = serde_json::to_string(&Row::new(question, survey))? + "\n";
        self.journal.append(line.as_bytes()).with_context(|| cannot_write(&self.path))
    }

    pub fn delete(self) -> Result<()> {
        drop(self.journal);
        std::fs::remove_file(&self.path).with_context(|| cannot_write(&self.path))
    }
}

/// False if the file is empty, or if a kill cut the header short.
fn read_header(entries: &mut Entries<File>) -> Result<bool> {
    let header = entries.next(|entry| {
        let line = entry.line(MAX_LINE_BYTES)?;
        let json = |text: &[u8]| serde_json::from_slice::<serde_json::Value>(text).ok();
        let is_ours = HEADER.as_bytes().starts_with(line) || json(line) == json(HEADER.as_bytes());
        ensure!(is_ours, "it is no version 1 log of pentad review: give another --log");
        Ok(line.ends_with(b"\n").then_some(()))
    });
    Ok(header?.is_some())
}

/// None at the end of the log, and no row for a blank line.
fn read_row(entries: &mut Entries<File>) -> Result<Option<Option<Row>>> {
    entries.next(|entry| {
        let line = entry.line(MAX_LINE_BYTES)?;
        let text = if line.trim_ascii().is_empty() { b"null" } else { line };
        let row = line.ends_with(b"\n").then(|| serde_json::from_slice(text)).transpose();
        row.ok().context("this is no review")
    })
}

impl Row {
    fn new(question: Question, survey: &Survey) -> Self {
        let position = |look: &Look| Position {
            other: look.other.as_ref().map(|line| (line.score.0 as i16, line.moves.clone())),
            attack: (look.attack != Finding::Unknown).then_some(look.attack == Finding::Win),
        };
        let words = |actions: &[Action]| Action::format_all(actions, |point| point.to_string());
        let choice = |Choice { actions, worth, sequel }: &Choice| StoredChoice {
            actions: words(actions),
            worth: worth.0 as i16,
            sequel: words(sequel),
        };
        let decision = |Weighed { taken, best }: &Weighed| [taken, best].map(choice);
        Self {
            question,
            positions: survey.positions.iter().map(position).collect(),
            decisions: survey.decisions.iter().map(decision).collect(),
        }
    }

    fn survey(&self, game: &Variation) -> Result<Survey> {
        let look = |(ply, Position { other, attack }): (usize, &Position)| {
            let line = |(score, moves): &(i16, Vec<Move>)| {
                let first = moves.first().context("a line has no move")?;
                game.at(ply).play(*first)?;
                let is_on_board = |point| game.size().contains(point);
                let fits = moves.iter().filter_map(|played| played.point()).all(is_on_board);
                ensure!(fits, "a line leaves the board");
                Ok(Continuation { moves: moves.clone(), score: Score((*score).into()), depth: 0 })
            };
            let attack = match attack {
                Some(true) => Finding::Win,
                Some(false) => Finding::None,
                None => Finding::Unknown,
            };
            anyhow::Ok(Look { other: other.as_ref().map(line).transpose()?, attack })
        };
        let actions = |words: &str| Action::parse_all(words, |name| name.parse().ok());
        let choice = |stored: &StoredChoice| {
            let (worth, sequel) = (Score(stored.worth.into()), actions(&stored.sequel)?);
            anyhow::Ok(Choice { actions: actions(&stored.actions)?, worth, sequel })
        };
        let decision = |[taken, best]: &[StoredChoice; 2]| {
            anyhow::Ok(Weighed { taken: choice(taken)?, best: choice(best)? })
        };
        Ok(Survey {
            positions: self.positions.iter().enumerate().map(look).collect::<Result<_>>()?,
            decisions: self.decisions.iter().map(decision).collect::<Result<_>>()?,
        })
    }
}
