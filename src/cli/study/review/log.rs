//! The searches of finished reviews, from which a stopped run goes on.

use super::row_log::RowLog;
use crate::engine::Score;
use crate::game::{Color, Point};
use crate::opening::Action;
use crate::record::{Move, OpeningNotes, Variation};
use crate::solve::Finding;
use crate::study::lines::{Choice, Continuation, Weighed};
use crate::study::review::{Effort, Look, Survey};
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::path::Path;

pub struct Log {
    rows: RowLog,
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
        let mut earlier = HashMap::new();
        let take = |row: Row| _ = earlier.insert(row.question.clone(), row);
        Ok(Self { rows: RowLog::open(path, "review", take)?, earlier })
    }

    pub fn path(&self) -> &Path {
        self.rows.path()
    }

    /// How many reviews it held when it was opened.
    pub fn earlier_count(&self) -> usize {
        self.earlier.len()
    }

    /// The answer of an earlier run to `question`, which is about `game`.
    pub fn find(&self, question: &Question, game: &Variation) -> Result<Option<Survey>> {
        let survey = self.earlier.get(question).map(|row| row.survey(game)).transpose();
        survey.with_context(|| format!("{} is damaged: delete it", self.path().display()))
    }

    pub fn add(&mut self, question: Question, survey: &Survey) -> Result<()> {
        self.rows.add(&Row::new(question, survey))
    }

    pub fn delete(self) -> Result<()> {
        self.rows.delete()
    }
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
                Ok(Continuation::new(moves.clone(), Score((*score).into()), 0))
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
