//! Measures many changes to the search's parameters with one set of games.
//!
//! In each pair of games, every change goes to one side or the other by the toss of a coin. Each
//! change is thus tested by all the games, and a regression tells their effects apart.

mod change;
mod game;
mod regression;

pub use change::Change;
pub use game::Conditions;
pub use regression::Effect;

use crate::arena::openings::{Generator, USUAL_STONES};
use crate::eval::Weights;
use crate::game::{Color, Game, Rule, Size};
use crate::learn::selfplay::{Header, Run, SelfPlay, pair_of};
use crate::random::Random;
use crate::shard::Shard;
use anyhow::Result;
use change::Side;
use regression::{Signs, regress, toss};
use std::path::Path;

pub const LEAGUES: [(&str, Rule, i64); 5] = [
    ("freestyle-15", Rule::Freestyle, 15),
    ("freestyle-20", Rule::Freestyle, 20),
    ("standard-15", Rule::Standard, 15),
    ("renju-15", Rule::Renju, 15),
    ("caro-15", Rule::Caro, 15),
];

pub struct Design {
    /// Changes that both sides play with.
    pub common: Vec<Change>,
    pub changes: Vec<Change>,
    /// The percentage of pairs that test each change. Fewer keep large changes from overlapping.
    pub share: usize,
    pub conditions: Conditions,
    /// Names from [`LEAGUES`].
    pub leagues: Vec<String>,
    pub seed: u64,
}

pub struct Trial {
    design: Design,
    /// Each league's games, and the seed of its coins.
    runs: Vec<(Run, u64)>,
}

impl Trial {
    /// Starts the trial in `folder`, or resumes it. Its games are self-play files like any other.
    pub fn open(folder: &Path, design: Design) -> Result<Self> {
        let Design { common, changes, share, conditions, leagues, seed } = &design;
        let Conditions { nodes, clock, decided, stones } = *conditions;
        // A trial under other conditions gets other seeds, and so cannot be resumed by mistake.
        let limits = [clock.map(f64::from), decided, stones.map(f64::from)];
        let limits: String = limits.iter().flatten().map(|limit| format!(" {limit}")).collect();
        let open = |(name, rule, side)| {
            let name = format!("{name}.games");
            let plan = format!("{common:?} {changes:?} {share} {seed} {name}{limits}");
            let (league, seed) = ((rule, Size::square(side)?), crate::checksum(plan.as_bytes()));
            let self_play = SelfPlay::new(league, seed, nodes, Weights::built_in(rule))?;
            Ok((Run::open(&folder.join(name), self_play)?, !seed))
        };
        let chosen =
            LEAGUES.into_iter().filter(|league| leagues.iter().any(|name| name == league.0));
        Ok(Self { runs: chosen.map(open).collect::<Result<_>>()?, design })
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
            let opening = opening(run.self_play.header, pair_of(number))?;
            let signs = self.design.signs(*seed, pair_of(number));
            let black = if first_side(number) == Color::Black { 1.0 } else { -1.0 };
            let sides = [self.design.side(&signs, black)?, self.design.side(&signs, -black)?];
            let mut conditions = self.design.conditions;
            conditions.stones.get_or_insert(run.self_play.most_stones() as u16);
            run.record(&conditions.play((number, opening), sides, engines)?)?;
            on_game();
        }
        Ok(())
    }

    /// The number of games in whole pairs, and what they say of each change.
    pub fn effects(&self) -> (usize, impl Iterator<Item = (&Change, Effect)>) {
        let mut pairs = Vec::new();
        for (run, seed) in &self.runs {
            let result = |number: u32| {
                let &blacks = run.scores.get(&number)?;
                Some(if first_side(number) == Color::Black { blacks } else { 1.0 - blacks })
            };
            for number in run.scores.keys().copied().filter(|number| number % 2 == 0) {
                if let (Some(one), Some(other)) = (result(number), result(number + 1)) {
                    pairs.push((self.design.signs(*seed, pair_of(number)), one.midpoint(other)));
                }
            }
        }
        let changes = &self.design.changes;
        (2 * pairs.len(), changes.iter().zip(regress(&pairs, changes.len())))
    }
}

/// A game that its opening decides says nothing of the changes.
fn opening(Header { rule, size, seed, nodes, .. }: Header, pair: u32) -> Result<Game> {
    let mut generator = Generator::new(rule, size, Random::stream(seed, pair.into()).bits());
    generator.opening(&USUAL_STONES, nodes / 2)
}

fn first_side(number: u32) -> Color {
    Color::BOTH[number as usize % 2]
}

impl Design {
    fn signs(&self, seed: u64, pair: u32) -> Signs {
        toss(self.changes.len(), self.share, &mut Random::stream(seed, pair.into()))
    }

    /// The side that has the changes with this `sign`.
    fn side(&self, signs: &Signs, sign: f64) -> Result<Side> {
        let mut side = Side::DEFAULT;
        let own = self.changes.iter().zip(signs).filter(|&(_, &given)| given == sign);
        let mut changes = self.common.iter().chain(own.map(|(change, _)| change));
        changes.try_for_each(|change| change.apply(&mut side)).map(|()| side)
    }
}
