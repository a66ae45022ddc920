//! A training run: epochs over shuffled games, checked against games held out whole.

use super::games::{GameFile, Header, PlayedGame};
use super::gradient::Losses;
use super::samples::{Samples, result_for_mover, sigmoid};
use super::selfplay::pair_of;
use super::student::Student;
use crate::eval::Weights;
use crate::game::Rule;
use crate::random::Random;
use anyhow::{Result, ensure};
use std::fmt;

const BATCH: usize = 512;
/// Games whose positions are unpacked and shuffled together.
const GAMES_PER_CHUNK: usize = 2_000;
/// Every pair of games whose number is a multiple of this is held out.
const HELD_OUT_EVERY: u32 = 32;
/// The share of the run over which the learning rate rises; it then falls to zero.
const WARM_UP: f32 = 0.02;

pub struct Schedule {
    pub epochs: usize,
    pub learning_rate: f32,
    pub seed: u64,
}

#[derive(Clone, Copy)]
pub struct Epoch {
    pub training: Losses,
    pub held_out: Losses,
}

impl fmt::Display for Epoch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { training, held_out } = self;
        write!(
            f,
            "{:>9}  {:.4}    {:.4}",
            training.samples,
            training.mean_value(),
            held_out.mean_value()
        )?;
        write!(f, "  {:.4}    {:.4}", training.mean_policy(), held_out.mean_policy())
    }
}

type Entry<'a> = (&'a Header, &'a PlayedGame);

pub struct Course<'a> {
    pub rule: Rule,
    training: Vec<Entry<'a>>,
    held_out: Vec<Entry<'a>>,
}

impl<'a> Course<'a> {
    pub fn new(files: &'a [GameFile]) -> Result<Self> {
        let games =
            files.iter().flat_map(|file| file.games.iter().map(|game| (&file.header, game)));
        let (held_out, training): (Vec<_>, Vec<_>) =
            games.partition(|(_, game)| pair_of(game.number).is_multiple_of(HELD_OUT_EVERY));
        ensure!(
            !training.is_empty() && !held_out.is_empty(),
            "too few games: one in {HELD_OUT_EVERY} is held out, and both parts need some"
        );
        let rule = files[0].header.rule;
        for other in files.iter().map(|file| file.header.rule) {
            ensure!(other == rule, "the games mix two rules, {rule} and {other}");
        }
        Ok(Self { rule, training, held_out })
    }

    /// Trains, calling `progress` with the share done and with each epoch as it ends.
    pub fn train(
        &mut self,
        start: Option<&Weights>,
        schedule: &Schedule,
        mut progress: impl FnMut(f32, Option<Epoch>),
    ) -> Weights {
        let mut random = Random::new(schedule.seed);
        let mut student = Student::new(self.rule, start, &mut random);
        let (mut chunk, mut done) = (Samples::default(), 0.0);
        for _ in 0..schedule.epochs {
            random.shuffle(&mut self.training);
            let mut training = Losses::default();
            for games in self.training.chunks(GAMES_PER_CHUNK) {
                unpack(games, &mut chunk);
                random.shuffle(&mut chunk.samples);
                let chunk_share =
                    games.len() as f32 / (self.training.len() * schedule.epochs) as f32;
                for batch in chunk.samples.chunks(BATCH) {
                    done += chunk_share * batch.len() as f32 / chunk.samples.len() as f32;
                    let rate = schedule.learning_rate * (done / WARM_UP).min(1.0 - done).max(0.0);
                    training += student.learn(batch, &chunk.inputs, rate);
                }
                progress(done, None);
            }
            let mut held_out = Losses::default();
            for games in self.held_out.chunks(GAMES_PER_CHUNK) {
                unpack(games, &mut chunk);
                chunk
                    .samples
                    .iter()
                    .for_each(|sample| held_out += student.examine(sample, &chunk.inputs).0);
            }
            progress(done, Some(Epoch { training, held_out }));
        }
        student.quantise()
    }

    /// The score points for each logit of win chance that fit the games' results best.
    pub fn fit_win_chance(&self) -> i32 {
        let mut outcomes = Vec::new();
        for (_, game) in &self.held_out {
            let scores = (game.opening.len()..)
                .zip(&game.searched)
                .filter(|(_, (_, score))| !score.is_proof());
            outcomes.extend(
                scores.map(|(stones, (_, score))| (score.0 as f32, result_for_mover(game, stones))),
            );
        }
        let error = |scale: i32| -> f64 {
            let squared = |&(score, result): &(f32, f32)| {
                f64::from(sigmoid(score / scale as f32) - result).powi(2)
            };
            outcomes.iter().map(squared).sum()
        };
        let fits = (50..=600).step_by(10).map(|scale| (error(scale), scale));
        fits.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0, |(_, scale)| scale)
    }
}

fn unpack(games: &[Entry], samples: &mut Samples) {
    samples.clear();
    games.iter().for_each(|(run, game)| samples.add_game(run, game));
}
