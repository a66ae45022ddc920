//! A renju opening's fourth moves, each with the fifth moves that Black has against it.

mod log;
mod table;

use super::Analyst;
use crate::engine::{Limits, Score};
use crate::game::Point;
use crate::opening::{Action, OpeningRule, Zone, distinct_moves};
use crate::record::{OpeningNotes, Variation};
use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use log::Log;
use std::path::Path;

/// Yamaguchi allows any number of offers, but players name no more than this.
const MOST_UNDER_YAMAGUCHI: usize = 12;

pub struct Preparation {
    rule: OpeningRule,
    /// The three stones.
    start: Variation,
    /// The strongest for White first, once all are searched.
    fourths: Vec<Fourth>,
    unsearched: Vec<Point>,
    /// The least win chance of a playable fifth move.
    playable_chance: f64,
}

struct Fourth {
    point: Point,
    /// Black's best distinct moves with their scores, best first. Never empty.
    fifths: Vec<(Point, Score)>,
}

impl Preparation {
    /// Takes the distinct fourth moves that `rule` allows within `zone`.
    pub fn new(
        rule: OpeningRule,
        start: Variation,
        zone: Zone,
        playable_chance: f64,
    ) -> Result<Self> {
        ensure!(rule.is_for_renju(), "{rule} has no fifth moves to offer: use a rule of renju");
        let stones = start.moves().len();
        ensure!(stones == 3, "an opening has 3 moves, not {stones}");
        let mut opening = OpeningNotes::default().replay(rule, &start)?;
        // Neither swaps nor a number change where move 4 may go.
        while opening.act(Action::Stay).or_else(|_| opening.act(Action::Name(1))).is_ok() {}
        let allowed = opening.legal_actions().into_iter().filter_map(Action::point);
        let unsearched =
            distinct_moves(opening.game(), allowed.filter(|&at| zone.contains(at, start.size())));
        Ok(Self { rule, start, fourths: Vec::new(), unsearched, playable_chance })
    }

    /// Searches the fourth moves that the log at `path` lacks, and adds each to it. `effort`
    /// says in words what `limits` gives, so that a log holds searches of one length.
    pub fn run(
        &mut self,
        analyst: &mut Analyst,
        limits: impl Fn() -> Limits,
        effort: &str,
        path: &Path,
    ) -> Result<()> {
        let (mut log, logged) = Log::open(path, self.rule, &self.start, effort)?;
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len} fourth moves, {eta} left")?;
        let progress = ProgressBar::new(self.unsearched.len() as u64).with_style(style);
        for fourth in logged {
            if let Some(index) = self.unsearched.iter().position(|&at| at == fourth.point) {
                self.unsearched.remove(index);
                self.fourths.push(fourth);
            }
        }
        progress.set_position(self.fourths.len() as u64);
        progress.reset_eta();
        for point in std::mem::take(&mut self.unsearched) {
            let fourth = self.search(analyst, point, limits())?;
            log.add(&fourth)?;
            self.fourths.push(fourth);
            progress.inc(1);
        }
        progress.finish_and_clear();
        let mut fourths = std::mem::take(&mut self.fourths);
        fourths.sort_by_key(|fourth| (self.playable(fourth), fourth.fifths[0].1, fourth.point));
        self.fourths = fourths;
        Ok(())
    }

    fn search(&self, analyst: &mut Analyst, point: Point, limits: Limits) -> Result<Fourth> {
        let mut position = self.start.clone();
        position.play(point.into())?;
        // A resumed run must give what an unbroken one would.
        analyst.forget();
        let lines = analyst.distinct_lines(&position, limits, self.most_offers())?;
        let fifths = lines.iter().filter_map(|line| Some((line.moves[0].point()?, line.score)));
        Ok(Fourth { point, fifths: fifths.collect() })
    }

    fn most_offers(&self) -> usize {
        match self.rule {
            OpeningRule::Yamaguchi => MOST_UNDER_YAMAGUCHI,
            rule => *rule.offer_counts().end(),
        }
    }

    fn playable(&self, fourth: &Fourth) -> usize {
        let is_playable = |(_, score): &&(Point, Score)| score.win_chance() >= self.playable_chance;
        fourth.fifths.iter().filter(is_playable).count()
    }
}
