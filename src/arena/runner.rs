//! Plays a match's games side by side, and gathers them as they end.

use super::folder::{Folder, transcript_path};
use super::transcript::Transcript;
use super::{Fixture, MatchSpec, Output, Played, Standings, Summary, log, play};
use crate::engine::Stop;
use crate::files::remark;
use crate::shard::Shard;
use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use std::fs;
use std::path::Path;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

/// How much of a match to play, and how fast. None of it changes a game that is logged.
pub struct Plan {
    /// Games for each pairing.
    pub games: usize,
    pub shard: Shard,
    pub concurrency: usize,
    pub startup: Duration,
    /// Whether the output folder keeps each game's dialogue.
    pub with_transcripts: bool,
    /// None were asked for, so a resumed match keeps its own: each release has other built-in ones.
    pub takes_any_openings: bool,
}

/// Plays the games that the output folder lacks. Raising `stop` abandons those in progress.
pub fn run(spec: &MatchSpec, plan: &Plan, output: &Output, stop: &Stop) -> Result<Summary> {
    let (mut spec, rounds) = (spec.clone(), plan.games / 2);
    let folder = output.claim(&spec)?;
    if let Some(folder) = &folder
        && let Some((earlier, last_game)) = log::match_so_far(folder.path())?
    {
        spec.take_over(&earlier, last_game, rounds);
        if plan.takes_any_openings {
            spec.openings = earlier.openings;
        }
    }
    let mut standings = Standings::new(&spec);
    let folder = folder.map(|folder| folder.resume(&mut standings)).transpose()?;
    let finished = standings.games().clone();
    let is_due =
        |fixture: &Fixture| !finished.contains(&fixture.game) && plan.shard.has_pair(fixture.pair);
    let schedule = spec.schedule(rounds).filter(is_due);
    let progress = progress_bar(finished.len(), schedule.clone().count())?;
    let mut running = RunningMatch { standings, folder, output, progress };
    if !running.is_decided() {
        running.play(schedule, plan, stop)?;
    }
    running.progress.finish_and_clear();
    output.conclude(&running.standings, running.folder.as_ref())
}

/// Plays a game, and keeps its dialogue if the plan says so.
fn play_recorded(
    spec: &MatchSpec,
    fixture: Fixture,
    plan: &Plan,
    folder: Option<&Path>,
    stop: &Stop,
) -> Result<Played> {
    let transcript = match folder.map(|folder| transcript_path(folder, fixture.game)) {
        Some(path) if plan.with_transcripts => Transcript::create(&path)?,
        // One that an abandoned attempt has left would pass for this game's.
        Some(path) => {
            fs::remove_file(path).ok();
            Transcript::default()
        }
        None => Transcript::default(),
    };
    let played = play::game(spec, fixture, plan.startup, &transcript, stop);
    transcript.close(&match &played {
        _ if stop.is_raised() => "abandoned".to_owned(),
        Ok(played) => match played.winner {
            Some(winner) => format!("{} wins: {}", spec.name(winner), played.reason()),
            None => format!("drawn: {}", played.reason()),
        },
        Err(error) => format!("{error:#}"),
    })?;
    played
}

fn progress_bar(finished: usize, pending: usize) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{bar:20} {pos}/{len} {eta:>3} {wide_msg}")?;
    let bar = ProgressBar::new((finished + pending) as u64).with_style(style);
    bar.set_position(finished as u64);
    bar.reset_eta();
    Ok(bar)
}

/// The results so far, and where each new one goes.
struct RunningMatch<'a> {
    standings: Standings<'a>,
    folder: Option<Folder>,
    output: &'a Output,
    progress: ProgressBar,
}

impl RunningMatch<'_> {
    fn play(
        &mut self,
        schedule: impl Iterator<Item = Fixture> + Send,
        plan: &Plan,
        stop: &Stop,
    ) -> Result<()> {
        let (spec, folder) = (self.standings.spec, self.output.folder.as_deref());
        let schedule = Mutex::new(schedule);
        let next = || schedule.lock().ok()?.next().filter(|_| !stop.is_raised());
        let (sender, results) = mpsc::sync_channel(0);
        thread::scope(|scope| {
            for sender in std::iter::repeat_n(sender, plan.concurrency) {
                scope.spawn(move || {
                    while let Some(fixture) = next() {
                        let played = play_recorded(spec, fixture, plan, folder, stop);
                        if stop.is_raised() || sender.send(played).is_err() {
                            break;
                        }
                    }
                });
            }
            let gathered = self.gather(results);
            stop.raise();
            gathered
        })
    }

    fn gather(&mut self, results: Receiver<Result<Played>>) -> Result<()> {
        for played in results {
            let played = played?;
            if let Some(folder) = &mut self.folder {
                folder.save(self.standings.spec, &played)?;
            }
            self.standings.add(&played);
            self.announce(&played);
            if self.is_decided() {
                break;
            }
        }
        Ok(())
    }

    fn is_decided(&self) -> bool {
        let pairs = self.standings.pairings[0].pairs;
        self.output.sprt.is_some_and(|sprt| sprt.weigh(pairs).accepted.is_some())
    }

    fn announce(&self, played: &Played) {
        let Standings { spec, engines, .. } = &self.standings;
        if let Some(loser) = played.forfeiter() {
            let (game, name, reason) = (played.game, spec.name(loser), played.reason());
            self.progress.suspend(|| remark(&format!("game {game}: {name} forfeits: {reason}")));
        }
        let pairs = engines[0].pairs;
        let elo = pairs.elo().map(|elo| format!(", Elo {elo}")).unwrap_or_default();
        let llr = self.output.sprt.map(|sprt| format!(", LLR {:.2}", sprt.weigh(pairs).llr));
        self.progress.set_message(format!(
            "{}{elo}{}",
            engines[0].results,
            llr.unwrap_or_default()
        ));
        self.progress.inc(1);
    }
}
