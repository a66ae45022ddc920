//! A job as a value: what it needs, what it tells on the way, and what it finds.

use super::audit::types::{AuditFound, AuditJob};
use super::kept::types::{KeptFound, KeptNews};
use super::line::Line;
use super::place::Place;
use super::training::types::{TrainingFound, TrainingJob, TrainingNews};
use crate::engine::Stop;
use crate::game::Point;
use crate::message::Message;
use crate::opening::Opening;
use crate::record::{Move, Record, Variation};
use crate::study::document::{Edit, Goal, MovePath};
use crate::study::play::{Clock, EngineGame, Turn};
use crate::study::portable;
use crate::study::review::{Answer, Trial};
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// It holds copies of all that it needs, so the work can go on while it runs, and it can go to
/// another worker as JSON.
#[derive(Serialize, Deserialize)]
pub struct Job {
    pub(super) place: Place,
    pub(super) kind: JobKind,
}

#[derive(Serialize, Deserialize)]
pub(super) enum JobKind {
    Analyse(Watch),
    Turn {
        game: EngineGame,
        clock: Clock,
    },
    /// The goal at the `start` may have yet to be checked, and a try to be judged.
    Exercise {
        #[serde(with = "portable")]
        start: Variation,
        goal: Goal,
        attempt: Option<Attempt>,
    },
    Hint {
        #[serde(with = "portable")]
        position: Variation,
        is_exercise: bool,
    },
    OpeningHint {
        #[serde(with = "portable")]
        position: Variation,
        #[serde(with = "portable")]
        opening: Opening,
    },
    /// The review has the answer already.
    KnownHint {
        #[serde(with = "portable")]
        position: Variation,
        moves: Vec<Move>,
    },
    Review {
        #[serde(with = "portable")]
        record: Record,
        #[serde(with = "portable")]
        line: Variation,
        end: MovePath,
    },
    Solve(#[serde(with = "portable")] Variation),
    Prove(#[serde(with = "portable")] Variation),
    Audit(AuditJob),
    Training(TrainingJob),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Attempt {
    #[serde(with = "portable")]
    pub before: Variation,
    pub tried: Move,
    /// In a second try, the game's move and the review's.
    pub rivals: Option<[Move; 2]>,
}

/// What a job found that belongs in the work.
#[derive(Serialize, Deserialize)]
pub struct JobResult {
    pub(super) place: Place,
    pub(super) found: Found,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Found {
    Turn {
        turn: Turn,
        spent: Duration,
    },
    Exercise {
        goal: Goal,
        trial: Option<Judgement>,
    },
    Review {
        #[serde(with = "portable")]
        line: Variation,
        end: MovePath,
        verdicts: Edit,
    },
    Proof {
        #[serde(with = "portable")]
        record: Record,
        ply: usize,
    },
    Audit(AuditFound),
    Kept(KeptFound),
    Training(TrainingFound),
}

/// What the engine made of a try in an exercise.
#[derive(Serialize, Deserialize)]
pub struct Judgement {
    /// Unless it was proved neither right nor wrong.
    pub is_right: Option<bool>,
    pub comment: Message,
    pub reply: Option<Move>,
}

impl From<Trial> for Judgement {
    fn from(Trial { answer, comment, reply }: Trial) -> Self {
        let is_right = (answer != Answer::Open).then_some(answer == Answer::Right);
        Self { is_right, comment, reply }
    }
}

/// What a running job gives out.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[allow(clippy::large_enum_variant, reason = "they pass one at a time")]
pub enum Output {
    /// For the window.
    News(News),
    /// For the session to apply, in the order in which they come.
    Found(Box<JobResult>),
}

/// A running job's ties to the world.
pub(super) struct Outlet<'a> {
    pub stop: &'a Stop,
    pub place: Place,
    pub send: &'a (dyn Fn(Output) + Sync),
}

impl Outlet<'_> {
    pub fn tell(&self, news: News) {
        (self.send)(Output::News(news));
    }

    /// Has the session store something now, so that it outlives a job which is cut short.
    pub fn keep(&self, found: Found) {
        (self.send)(Output::Found(JobResult { place: self.place.clone(), found }.into()));
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "news", rename_all = "camelCase")]
pub enum News {
    Threat {
        threat: Line,
    },
    /// The last of them has no speed, which is in nodes a second.
    Lines {
        lines: Vec<Line>,
        speed: Option<u64>,
    },
    Hint(Hint),
    Solution(Solution),
    /// From 0 to 1.
    Progress {
        progress: f64,
    },
    /// The job has made a new document.
    Opened {
        id: String,
    },
    /// The job was not started, since another window has changed the game.
    Stale,
    Error {
        error: Message,
    },
    Kept(KeptNews),
    Training(TrainingNews),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hint {
    pub text: Message,
    pub points: Vec<Move>,
    pub line: Option<Line>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Solution {
    pub text: Message,
    pub line: Option<Line>,
}

/// An analysis whose lines are shown as they come.
#[derive(Serialize, Deserialize)]
pub struct Watch {
    #[serde(with = "portable")]
    pub position: Variation,
    pub count: usize,
    #[serde(with = "portable")]
    pub barred: Vec<Point>,
    /// Whether to show the opponent's threat first.
    pub threat: bool,
    pub time: Option<Duration>,
}
