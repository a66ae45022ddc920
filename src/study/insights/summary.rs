//! What the findings of many games add up to. It is the JSON of `pentad insights`, and what the
//! pages draw.

use super::findings::{Findings, Motif, Outcome};
use super::games::OwnGame;
use super::puzzles::puzzles;
use super::scores::{self, DecisionScore, OpeningScore, Tally};
use crate::message::{Message, message};
use crate::record::Move;
use crate::study::lowercase;
use serde::Serialize;
use serde_json::{Value, json};
use std::borrow::Cow;

/// The losses are counted in stretches of so many moves,
const STRETCH: usize = 10;
/// and the last of these has no end.
const STRETCHES: usize = 6;

pub type Inspected<'a> = (&'a OwnGame, &'a Findings);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Insights {
    pub player: String,
    #[serde(flatten)]
    pub tally: Tally,
    pub black: Tally,
    pub white: Tally,
    /// The most played first.
    pub openings: Vec<OpeningScore>,
    pub decisions: Vec<DecisionScore>,
    pub tactics: [MotifCount; 3],
    /// Where the lost games were lost. Each counts once.
    pub phases: Vec<Phase>,
    /// Every game with a miss or a loss, the one to look at first at the top.
    pub lessons: Vec<Lesson>,
    pub puzzles: usize,
}

/// How the player did at the moves that had this motif.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MotifCount {
    pub motif: Motif,
    pub title: Message,
    pub found: usize,
    pub unproved: usize,
    pub missed: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Phase {
    pub phase: Message,
    pub losses: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lesson {
    /// Its place among the player's games, from 0.
    #[serde(skip)]
    pub index: usize,
    /// Which of the files has it, from 0, and which game it is there, from 1.
    pub file: usize,
    pub game: usize,
    pub opponent: String,
    pub details: String,
    #[cfg_attr(test, ts(type = "'black' | 'white'"))]
    pub color: String,
    #[cfg_attr(test, ts(type = "'won' | 'drawn' | 'lost' | null"))]
    pub result: Option<&'static str>,
    /// In the order of play.
    pub lapses: Vec<Lapse>,
}

/// A miss, or the move that lost, or both.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lapse {
    pub number: usize,
    #[serde(rename = "move")]
    pub played: String,
    pub missed: Option<Motif>,
    pub lost: bool,
    pub verdict: Message,
    pub better: Vec<String>,
    #[serde(skip)]
    pub line: Vec<Move>,
    /// The player's win chance before it and after it.
    pub chances: [f64; 2],
}

impl Insights {
    pub fn new(games: &[Inspected]) -> Self {
        let [black, white] = scores::by_color(games);
        let mut lessons: Vec<_> = games.iter().enumerate().filter_map(Lesson::new).collect();
        lessons.sort_by(|a, b| b.weight().total_cmp(&a.weight()));
        Self {
            player: games.first().map_or("", |(own, _)| own.record.player(own.color)).to_owned(),
            tally: Tally::of(games.iter().copied()),
            black,
            white,
            openings: scores::by_opening(games),
            decisions: scores::by_decision(games),
            tactics: [Motif::Fours, Motif::Threes, Motif::Threat].map(|it| count(it, games)),
            phases: phases(games),
            lessons,
            puzzles: puzzles(games).count(),
        }
    }

    /// For scripts, which get each message as its English. It adds the names of the `files`, and
    /// how many games were `searched` in this run or are `damaged`.
    pub fn to_json(&self, files: &[Cow<str>], searched: usize, damaged: usize) -> Value {
        let mut json = json!(self);
        let english = |message: &Message| Value::from(message.to_string());
        for (index, it) in self.decisions.iter().enumerate() {
            json["decisions"][index]["decision"] = english(&it.decision);
        }
        for (index, it) in self.tactics.iter().enumerate() {
            json["tactics"][index]["title"] = english(&it.title);
        }
        for (index, it) in self.phases.iter().enumerate() {
            json["phases"][index]["phase"] = english(&it.phase);
        }
        for (index, lesson) in self.lessons.iter().enumerate() {
            let json = &mut json["lessons"][index];
            json["file"] = files[lesson.file].as_ref().into();
            for (index, it) in lesson.lapses.iter().enumerate() {
                json["lapses"][index]["verdict"] = english(&it.verdict);
            }
        }
        (json["version"], json["searched"], json["damaged"]) =
            (1.into(), searched.into(), damaged.into());
        json
    }
}

fn count(motif: Motif, games: &[Inspected]) -> MotifCount {
    let title = match motif {
        Motif::Fours => message!("insights-fours", "A win by fours"),
        Motif::Threes => message!("insights-threes", "A win by threes and fours"),
        Motif::Threat => message!("insights-threat", "A threat to stop"),
    };
    let mut count = MotifCount { motif, title, found: 0, unproved: 0, missed: 0 };
    let moments = games.iter().flat_map(|(_, findings)| &findings.moments);
    for moment in moments.filter(|moment| moment.motif == motif) {
        match moment.outcome {
            Outcome::Found => count.found += 1,
            Outcome::Unproved => count.unproved += 1,
            Outcome::Missed(_) => count.missed += 1,
        }
    }
    count
}

fn phases(games: &[Inspected]) -> Vec<Phase> {
    let stretch = |index: usize| match (index * STRETCH + 1, (index + 1) * STRETCH) {
        (first, _) if index + 1 == STRETCHES => {
            message!("insights-late", "From move {first}", first = first)
        }
        (first, last) => {
            message!("insights-moves", "Moves {first}–{last}", first = first, last = last)
        }
    };
    let names = [message!("insights-in-opening", "In the opening")].into_iter();
    let names = names.chain((0..STRETCHES).map(stretch));
    let names = names.chain([message!("insights-off-board", "Not on the board")]);
    let mut phases: Vec<_> = names.map(|phase| Phase { phase, losses: 0 }).collect();
    for (own, findings) in games.iter().filter(|(own, _)| own.is_lost()) {
        let index = match &findings.fall {
            Some(fall) if fall.ply < own.opening_length().max(1) => 0,
            Some(fall) => STRETCHES.min(1 + fall.ply / STRETCH),
            None => STRETCHES + 1,
        };
        phases[index].losses += 1;
    }
    phases
}

impl Lesson {
    fn new((index, &(own, findings)): (usize, &Inspected)) -> Option<Self> {
        let blamed = findings.fall.as_ref().filter(|fall| !fall.better.is_empty());
        let lapse = |ply: usize, missed, line: &[Move]| {
            let (notation, lost) = (own.game.notation(), blamed.is_some_and(|it| it.ply == ply));
            Lapse {
                number: ply + 1,
                played: notation.name(own.game.moves()[ply]),
                missed,
                lost,
                verdict: verdict(missed, lost),
                better: notation.names(line),
                line: line.to_vec(),
                chances: [ply, ply + 1].map(|ply| f64::from(findings.chances[ply]) / 1000.0),
            }
        };
        let misses =
            findings.misses().map(|(it, miss)| lapse(it.ply, Some(it.motif), &miss.better));
        let mut lapses: Vec<_> =
            misses.chain(blamed.map(|it| lapse(it.ply, None, &it.better))).collect();
        lapses.sort_by_key(|lapse| lapse.number);
        lapses.dedup_by_key(|lapse| lapse.number);
        let result = own.result().map(|winner| match winner {
            Some(winner) if winner == own.color => "won",
            Some(_) => "lost",
            None => "drawn",
        });
        (own.is_lost() || !lapses.is_empty()).then(|| Self {
            index,
            file: own.file,
            game: own.number,
            opponent: own.record.player(!own.color).to_owned(),
            details: own.details.clone(),
            color: lowercase(own.color),
            result,
            lapses,
        })
    }

    /// The win chance that its lapses gave away. What cost points counts for more.
    fn weight(&self) -> f64 {
        let cost: f64 = self.lapses.iter().map(|it| it.chances[0] - it.chances[1]).sum();
        cost * match self.result {
            Some("lost") => 4.0,
            Some("drawn") => 2.0,
            _ => 1.0,
        }
    }
}

fn verdict(missed: Option<Motif>, lost: bool) -> Message {
    let missed = missed.map(|motif| match motif {
        Motif::Fours => message!("insights-missed-fours", "missed win by fours"),
        Motif::Threes => message!("insights-missed-threes", "missed win by threes and fours"),
        Motif::Threat => message!("insights-missed-threat", "missed threat"),
    });
    let lost = lost.then(|| message!("insights-losing", "the move that lost"));
    Message::sequence(missed.into_iter().chain(lost), " · ")
}
