//! The engine's jobs. Each runs without holding the desk, tells the page as it goes, and stops
//! when the page no longer listens.

use super::contest::Turn;
use super::desk::{Desk, Place};
use super::drill::Stage;
use super::edit::{Assessment, Edit, Mistake};
use super::lock;
use super::solving::Solving;
use super::view::line_view;
use super::work::Work;
use crate::engine::{Engine, Limits, Line, Score, Stop};
use crate::record::{Move, Record, Tree, Variation};
use crate::solve::Finding;
use crate::study::{Analyst, Continuation, Effort, Review, describe_turn, engines_move, percent};
use crate::web::Note;
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::{Value, json};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

const HASH_BYTES: u64 = 128 << 20;
const MOST_LINES: usize = 8;
/// The look at the opponent's threat comes before the first line, so it must be brief.
const THREAT_NODES: u64 = 30_000;
const HINT_TIME: Duration = Duration::from_secs(1);
const DEFENCE_TIME: Duration = Duration::from_secs(1);

#[derive(Deserialize)]
#[serde(tag = "job", rename_all = "camelCase")]
pub enum Job {
    /// Without `seconds`, until the position is solved.
    Analyse {
        lines: usize,
        threat: bool,
        seconds: Option<u32>,
    },
    /// The engine's turn in a game or a drill.
    Answer,
    Hint,
    Review,
    Solve,
    Prove,
}

/// A job's link to its page.
pub struct Listener<'a> {
    pub place: Place,
    pub stop: Stop,
    pub tell: &'a (dyn Fn(Value) + Sync),
}

pub struct Thinkers {
    threads: usize,
    /// One serves all pages, so that its table carries over from move to move.
    analyst: Mutex<Analyst>,
    /// Ends the job that has the analyst, or waits for it.
    latest: Mutex<Stop>,
    opponent: Mutex<Engine>,
}

impl Thinkers {
    pub fn new(threads: usize) -> Self {
        let mut opponent = Engine::new();
        opponent.settings.threads = threads;
        let analyst = Analyst::new(threads).with_hash_bytes(HASH_BYTES);
        Self {
            threads,
            analyst: analyst.into(),
            latest: Mutex::default(),
            opponent: opponent.into(),
        }
    }

    pub fn run(&self, job: Job, desk: &Mutex<Desk>, page: &Listener) -> Result<()> {
        let position = lock(desk).at(&page.place)?.position();
        let solving = || Solving::new(&position, self.threads);
        match job {
            Job::Analyse { lines, threat, seconds } => {
                self.analyse(&position, lines.clamp(1, MOST_LINES), threat, seconds, page)
            }
            Job::Answer => self.answer(desk, page),
            Job::Hint => self.hint(desk, page),
            Job::Review => self.review(desk, page),
            Job::Solve => solving().map(|mut solving| solving.solve(page)),
            Job::Prove => solving()?.prove(desk, page),
        }
    }

    /// The newest job takes the analyst from any other, unless it is called off already.
    fn analyst(&self, stop: &Stop) -> MutexGuard<'_, Analyst> {
        if !stop.is_raised() {
            std::mem::replace(&mut *lock(&self.latest), stop.clone()).raise();
        }
        let mut analyst = lock(&self.analyst);
        analyst.stop = stop.clone();
        analyst
    }

    fn analyse(
        &self,
        position: &Variation,
        count: usize,
        with_threat: bool,
        seconds: Option<u32>,
        page: &Listener,
    ) -> Result<()> {
        ensure!(!position.is_over(), "the game is over");
        let mut analyst = self.analyst(&page.stop);
        let mut passed = position.clone();
        if with_threat && passed.play(Move::Pass).is_ok() && !passed.is_over() {
            let threat = &analyst.best_lines(&passed, Limits::nodes(THREAT_NODES), 1, &[])?[0];
            (page.tell)(json!({ "threat": line_view(&passed, threat) }));
        }
        let views = |lines: &[Continuation]| -> Vec<_> {
            lines.iter().map(|line| line_view(position, line)).collect()
        };
        let mut latest = Vec::new();
        let mut report = |line: &Line| {
            latest.truncate(line.rank);
            latest.push(Continuation::from(line));
            if latest.len() == count {
                (page.tell)(json!({ "lines": views(&latest), "speed": line.nodes_per_second() }));
            }
        };
        let limits =
            seconds.map_or(Limits::none(), |time| Limits::turn(Duration::from_secs(time.into())));
        let lines = analyst.watch_lines(position, limits, count, &[], &mut report)?;
        (page.tell)(json!({ "lines": views(&lines) }));
        Ok(())
    }

    fn answer(&self, desk: &Mutex<Desk>, page: &Listener) -> Result<()> {
        let (sheet, position, table) = {
            let mut desk = lock(desk);
            let work = desk.at(&page.place)?;
            let table = work.sheet.contest.as_ref().map(|contest| contest.table(work.record()));
            (work.sheet.clone(), work.position(), table.transpose()?)
        };
        // An answer is dropped if its page has gone, or if another page has moved the game on.
        let deliver = |apply: &dyn Fn(&mut Work) -> Result<()>| {
            let is_awaited = |work: &Work| {
                let now = &work.sheet;
                !page.stop.is_raised()
                    && now.edits == sheet.edits
                    && now.drill == sheet.drill
                    && now.contest == sheet.contest
            };
            let apply = |work: &mut Work| if is_awaited(work) { apply(work) } else { Ok(()) };
            lock(desk)
                .change(&page.place, apply)
                .map(|work| (page.tell)(json!({ "node": work.node })))
        };
        if let Some((contest, table)) =
            sheet.contest.as_ref().zip(table.filter(|table| table.is_engines_turn()))
        {
            let mut engine = lock(&self.opponent);
            engine.settings.strength = contest.terms.strength;
            let limits = contest.limits();
            let turn = match &table.opening {
                Some(opening) => Turn::Decisions(engine.decide(opening, limits, &page.stop)),
                None => Turn::Move(engines_move(&mut engine, &table.game, limits, &page.stop)?),
            };
            deliver(&|work| work.engines_turn(turn.clone(), limits.started.elapsed()))?;
        } else if sheet.drill.as_ref().is_some_and(|drill| drill.stage == Stage::Waiting) {
            let limits = Limits::turn(DEFENCE_TIME);
            let best =
                self.analyst(&page.stop).best_lines(&position, limits, 1, &[])?.swap_remove(0);
            let is_puzzle = sheet.drill.as_ref().is_some_and(|drill| drill.mistake.is_none());
            let (finding, reply) = match is_puzzle && best.score.plies_to_five().is_none() {
                true => Solving::new(&position, self.threads)?.defend(best.moves[0], &page.stop),
                false => (Finding::Unknown, best.moves[0]),
            };
            deliver(&|work| work.drill_answer(reply, best.score, finding))?;
        }
        Ok(())
    }

    fn hint(&self, desk: &Mutex<Desk>, page: &Listener) -> Result<()> {
        let (position, opening, better, is_drill) = {
            let mut desk = lock(desk);
            let work = desk.at(&page.place)?;
            let table = work.sheet.contest.as_ref().map(|contest| contest.table(work.record()));
            let mistake = work
                .sheet
                .drill
                .as_ref()
                .filter(|drill| drill.moves.is_empty())
                .and_then(|drill| drill.mistake);
            let better = mistake.and_then(|node| work.assessment(node)).map(|(_, better)| better);
            (
                work.position(),
                table.transpose()?.and_then(|table| table.opening),
                better,
                work.sheet.drill.is_some(),
            )
        };
        ensure!(!position.is_over(), "the game is over");
        let (mut analyst, notation) = (self.analyst(&page.stop), position.notation());
        if let Some(opening) = opening {
            let turn = analyst.decide(&opening, Limits::turn(HINT_TIME));
            let points: Vec<_> =
                turn.iter().filter_map(|action| action.point()).map(Move::Stone).collect();
            let text =
                format!("In your place, Pentad {}.", describe_turn(&turn, notation, str::to_owned));
            (page.tell)(json!({ "text": text, "points": points }));
            return Ok(());
        }
        let (line, worth) = match better {
            Some(moves) => (Continuation { moves, score: Score::EVEN, depth: 0 }, String::new()),
            None => {
                let limits = Limits::turn(HINT_TIME);
                let mut line = analyst.best_lines(&position, limits, 1, &[])?.swap_remove(0);
                if is_drill && !line.score.is_win() {
                    line = Solving::new(&position, self.threads)?.hint(&page.stop).unwrap_or(line);
                }
                let worth = format!(": your chance is {}", percent(line.score));
                (line, worth)
            }
        };
        let best = *line.moves.first().context("the better line has been deleted")?;
        let text = format!("Try {}{worth}.", notation.name(best));
        (page.tell)(json!({ "text": text, "points": [best], "line": line_view(&position, &line) }));
        Ok(())
    }

    /// Reviews the line shown, and writes the findings into the tree.
    fn review(&self, desk: &Mutex<Desk>, page: &Listener) -> Result<()> {
        let (record, (game, nodes), end) = {
            let mut desk = lock(desk);
            let work = desk.at(&page.place)?;
            ensure!(!work.is_playing(), "finish the game first, or leave it");
            let (whole, line) = (work.record(), work.record().line_to(work.end));
            let verdict =
                whole.verdict.clone().filter(|_| whole.tree.end_of(Tree::ROOT) == work.end);
            (
                Record { verdict, opening: whole.opening.clone(), ..Record::from(&line.0) },
                line,
                work.end,
            )
        };
        let progress =
            |done: usize| (page.tell)(json!({ "progress": done as f64 / nodes.len() as f64 }));
        let review = Review::search(
            record,
            game.clone(),
            Effort::Standard,
            self.threads,
            &page.stop,
            &progress,
        )?;
        let assess = |(&node, Note { chance, criticism, .. })| {
            let thousandths = (chance * 1000.0).round();
            let is_proof = chance == 0.0 || chance == 1.0;
            let mistake = criticism.filter(|found| !found.symbol.is_empty()).map(|found| Mistake {
                symbol: found.symbol.to_owned(),
                label: found.label.to_owned(),
                comment: found.comment,
                better: found.better,
            });
            Assessment {
                node,
                chance: if is_proof { thousandths } else { thousandths.clamp(1.0, 999.0) } as u16,
                mistake,
            }
        };
        let positions = nodes.iter().zip(crate::web::review::notes(&review)).map(assess).collect();
        let enter = |work: &mut Work| {
            let is_same =
                work.tree().holds(end) && work.record().line_to(end).0.board() == game.board();
            ensure!(is_same, "the game changed during its review");
            work.sheet.contest = None;
            work.edit(Edit::Review { positions })
        };
        lock(desk).change(&page.place, enter).map(drop)
    }
}
