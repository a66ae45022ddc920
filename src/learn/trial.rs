//! Measures many changes to the search's parameters with one set of games.
//!
//! In each pair of games, every change goes to one side or the other by the toss of a coin. Each
//! change is thus tested by all the games, and a regression tells their effects apart.

use super::games::pair_of;
use super::run::Run;
use super::selfplay::{Labels, SelfPlay};
use crate::arena::Shard;
use crate::eval::Weights;
use crate::game::{Color, Rule, Size};
use crate::random::Random;
use crate::search::Parameters;
use anyhow::{Context, Error, Result};
use std::fmt;
use std::path::Path;
use std::str::FromStr;

const LEAGUES: [(Rule, i64); 5] = [
    (Rule::Freestyle, 15),
    (Rule::Freestyle, 20),
    (Rule::Standard, 15),
    (Rule::Renju, 15),
    (Rule::Caro, 15),
];
const ELO_PER_LOGIT: f64 = 400.0 / std::f64::consts::LN_10;

/// New values for parameters that go together, written `NAME=VALUE,NAME=VALUE`.
#[derive(Clone, Debug)]
pub struct Change(Vec<(String, i32)>);

impl Change {
    fn apply(&self, parameters: &mut Parameters) -> Result<()> {
        self.0.iter().try_for_each(|(name, value)| parameters.set(name, *value))
    }
}

impl FromStr for Change {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let setting = |text: &str| {
            let (name, value) = text.split_once('=').context("expected NAME=VALUE")?;
            Ok((name.to_owned(), value.parse().context("expected a whole number")?))
        };
        let change = Self(text.split(',').map(setting).collect::<Result<_>>()?);
        change.apply(&mut { Parameters::DEFAULT }).map(|()| change)
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let settings: Vec<_> =
            self.0.iter().map(|(name, value)| format!("{name}={value}")).collect();
        f.pad(&settings.join(","))
    }
}

pub struct Design {
    /// Changes that both sides play with.
    pub common: Vec<Change>,
    pub changes: Vec<Change>,
    /// The percentage of pairs that test each change. Fewer keep large changes from overlapping.
    pub share: usize,
    pub nodes: u64,
    pub seed: u64,
}

/// For each change: 1 if the first side has it, -1 if the second has, and otherwise 0.
type Signs = Vec<f64>;

/// A change's Elo, and half the width of its 95% interval.
#[derive(Clone, Copy, Debug)]
pub struct Effect {
    pub elo: f64,
    pub margin: f64,
}

pub struct Trial {
    design: Design,
    /// Each league's games, and the seed of its coins.
    runs: Vec<(Run, u64)>,
}

impl Trial {
    /// Starts the trial in `folder`, or resumes it. Its games are self-play files like any other.
    pub fn open(folder: &Path, design: Design) -> Result<Self> {
        let Design { common, changes, share, nodes, seed } = &design;
        let open = |(rule, side)| {
            let name = format!("{rule}-{side}.games");
            let seed =
                crate::checksum(format!("{common:?} {changes:?} {share} {seed} {name}").as_bytes());
            let league = (rule, Size::square(side)?);
            let self_play = SelfPlay::new(league, seed, *nodes, Weights::built_in(rule))?;
            Ok((Run::open(&folder.join(name), self_play)?, !seed))
        };
        Ok(Self { runs: LEAGUES.into_iter().map(open).collect::<Result<_>>()?, design })
    }

    /// The number and league of what is missing from each league's first `games` games, a pair of
    /// each league in turn.
    pub fn unplayed(&self, games: u32) -> Result<Vec<(u32, usize)>> {
        let shard: Shard = "1/1".parse()?;
        let mut due: Vec<(u32, usize)> = Vec::new();
        for (league, (run, _)) in self.runs.iter().enumerate() {
            due.extend(run.unplayed(games, shard).into_iter().map(|number| (number, league)));
        }
        due.sort_by_key(|&(number, league)| (pair_of(number), league));
        Ok(due)
    }

    pub fn play(&mut self, due: &[(u32, usize)], mut on_game: impl FnMut()) -> Result<()> {
        let mut engines: Vec<_> =
            self.runs.iter().map(|(run, _)| Color::BOTH.map(|_| run.self_play.engine())).collect();
        for &(number, league) in due {
            let ((run, seed), engines) = (&mut self.runs[league], &mut engines[league]);
            engines[0].parameters = Parameters::DEFAULT;
            let opening = run.self_play.opening(pair_of(number), Labels::All, &mut engines[0])?;
            let signs = self.design.signs(*seed, pair_of(number));
            let black = if first_side(number) == Color::Black { 1.0 } else { -1.0 };
            engines[0].parameters = self.design.parameters(&signs, black)?;
            engines[1].parameters = self.design.parameters(&signs, -black)?;
            run.record(&run.self_play.play(number, Labels::All, opening, engines)?)?;
            on_game();
        }
        Ok(())
    }

    /// The number of games in whole pairs, and what they say of each change.
    pub fn effects(&self) -> (usize, impl Iterator<Item = (&Change, Effect)>) {
        let mut pairs = Vec::new();
        for (run, seed) in &self.runs {
            let result = |number: u32| {
                let winner = run.winners.get(&number)?;
                Some(winner.map_or(0.5, |winner| f64::from(winner == first_side(number))))
            };
            for number in run.winners.keys().copied().filter(|number| number % 2 == 0) {
                if let (Some(one), Some(other)) = (result(number), result(number + 1)) {
                    pairs.push((self.design.signs(*seed, pair_of(number)), one.midpoint(other)));
                }
            }
        }
        let changes = &self.design.changes;
        (2 * pairs.len(), changes.iter().zip(regress(&pairs, changes.len())))
    }
}

fn first_side(number: u32) -> Color {
    Color::BOTH[number as usize % 2]
}

impl Design {
    fn signs(&self, seed: u64, pair: u32) -> Signs {
        let mut random = Random::stream(seed, pair.into());
        let mut toss = |_| f64::from(random.below(100) < self.share) * [1.0, -1.0][random.below(2)];
        self.changes.iter().map(&mut toss).collect()
    }

    fn parameters(&self, signs: &Signs, side: f64) -> Result<Parameters> {
        let mut parameters = Parameters::DEFAULT;
        let own = self.changes.iter().zip(signs).filter(|&(_, &sign)| sign == side);
        let mut changes = self.common.iter().chain(own.map(|(change, _)| change));
        changes.try_for_each(|change| change.apply(&mut parameters)).map(|()| parameters)
    }
}

/// Logistic regression of the first side's score in each pair on the signs. These are independent
/// of each other, so one change can be fitted at a time.
fn regress(pairs: &[(Signs, f64)], changes: usize) -> Vec<Effect> {
    const SWEEPS: usize = 20;
    let (mut logits, mut errors) = (vec![0.0; changes], vec![0.0; changes]);
    for change in (0..changes).cycle().take(SWEEPS * changes) {
        let (mut slope, mut curvature, mut scatter) = (0.0, f64::EPSILON, 0.0);
        for (signs, score) in pairs.iter().filter(|(signs, _)| signs[change] != 0.0) {
            let lead: f64 = signs.iter().zip(&logits).map(|(sign, logit)| sign * logit).sum();
            let expected = 1.0 / (1.0 + (-lead).exp());
            slope += signs[change] * (score - expected);
            curvature += expected * (1.0 - expected);
            scatter += (score - expected).powi(2);
        }
        logits[change] += slope / curvature;
        errors[change] = f64::sqrt(scatter) / curvature;
    }
    let effect = |(logit, error): (f64, f64)| Effect {
        elo: ELO_PER_LOGIT * logit,
        margin: ELO_PER_LOGIT * 1.96 * error,
    };
    logits.into_iter().zip(errors).map(effect).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_regression_recovers_the_effects_that_made_the_results() {
        let (truths, mut random) = ([120.0, 0.0, -40.0], Random::new(1));
        let changes = vec!["aspiration=1".parse().unwrap(); truths.len()];
        let design = Design { common: Vec::new(), changes, share: 70, nodes: 0, seed: 0 };
        let play = |pair| {
            let signs = design.signs(7, pair);
            let lead: f64 = signs.iter().zip(truths).map(|(sign, elo)| sign * elo).sum();
            let chance = 1.0 / (1.0 + 10f64.powf(-lead / 400.0));
            let mut game = || f64::from((random.below(10_000) as f64) < 10_000.0 * chance);
            (signs, game().midpoint(game()))
        };
        let pairs: Vec<_> = (0..4_000).map(play).collect();
        for (effect, truth) in regress(&pairs, truths.len()).into_iter().zip(truths) {
            assert!((effect.elo - truth).abs() < 1.5 * effect.margin, "{effect:?}");
            assert!((8.0..12.0).contains(&effect.margin), "{effect:?}");
        }
    }
}
