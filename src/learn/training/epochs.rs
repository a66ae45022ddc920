//! A training run: epochs over shuffled games, checked against games held out whole.

use super::calibration::{Calibration, Fit};
use super::losses::Losses;
use super::model::Model;
use super::samples::Samples;
use super::trainer::{Layouts, Trainer};
use crate::eval::Weights;
use crate::game::Rule;
use crate::learn::selfplay::{GameFile, HELD_OUT_EVERY, Header, PackedGame, is_held_out};
use crate::random::Random;
use anyhow::{Result, ensure};
use std::collections::BTreeMap;
use std::fmt;

const BATCH: usize = 1_024;
/// Games whose positions are unpacked and shuffled together.
const GAMES_PER_CHUNK: usize = 4_000;
/// The share of the run over which the learning rate rises; it then falls to zero.
const WARM_UP: f32 = 0.02;

pub struct Schedule {
    pub epochs: usize,
    pub learning_rate: f32,
    pub seed: u64,
    /// Whether the last layer alone learns, for which a few thousand games are enough.
    pub outputs_only: bool,
}

impl Schedule {
    fn rate_at(&self, share_done: f32) -> f32 {
        self.learning_rate * (share_done / WARM_UP).min(1.0 - share_done).max(0.0)
    }
}

#[derive(Clone, Copy)]
pub struct Epoch {
    pub training: Losses,
    pub held_out: Losses,
}

impl Epoch {
    pub const COLUMNS: &str = "positions   value  held out  policy  held out  spread  held out   draws  held out  first move";
}

impl fmt::Display for Epoch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { training, held_out } = self;
        write!(f, "{:>9}", training.samples)?;
        for loss in
            [Losses::mean_value, Losses::mean_policy, Losses::mean_spread, Losses::mean_draws]
        {
            write!(f, "  {:.4}    {:.4}", loss(training), loss(held_out))?;
        }
        write!(f, "  {:>9.1}%", 100.0 * held_out.accuracy())
    }
}

type Games<'a> = Vec<(&'a Header, &'a PackedGame)>;

/// One rule's games.
pub struct Dataset<'a> {
    pub rule: Rule,
    training: Games<'a>,
    held_out: Games<'a>,
    /// By the checksum of the weights that played, since each set has a scale of its own.
    pub fits: BTreeMap<u64, Fit>,
}

impl<'a> Dataset<'a> {
    /// One for each rule among the files.
    pub fn by_rule(files: &'a [GameFile]) -> Result<Vec<Self>> {
        let is_played = |rule: &Rule| files.iter().any(|file| file.header.rule == *rule);
        Rule::ALL.into_iter().filter(is_played).map(|rule| Self::new(rule, files)).collect()
    }

    fn new(rule: Rule, files: &'a [GameFile]) -> Result<Self> {
        let games = files
            .iter()
            .filter(|file| file.header.rule == rule)
            .flat_map(|file| file.games.iter().map(|game| (&file.header, game)));
        let mut calibrations = BTreeMap::<u64, Calibration>::new();
        for (run, game) in games.clone() {
            calibrations.entry(run.weights).or_default().add(&game.unpack());
        }
        let (held_out, training): (Vec<_>, Vec<_>) =
            games.partition(|(_, game)| is_held_out(game.number));
        ensure!(
            !training.is_empty() && !held_out.is_empty(),
            "too few games of {rule}: one in {HELD_OUT_EVERY} is held out, and both parts need some"
        );
        let fits =
            calibrations.iter().map(|(&weights, games)| (weights, games.fit(rule))).collect();
        Ok(Self { rule, training, held_out, fits })
    }

    fn unpack(&self, games: &[(&Header, &PackedGame)], samples: &mut Samples) {
        samples.clear();
        for (run, game) in games {
            samples.add_game(run, &game.unpack(), &self.fits[&run.weights]);
        }
    }

    fn measure(&self, trainer: &mut Trainer, samples: &mut Samples) -> Losses {
        let mut losses = Losses::default();
        for games in self.held_out.chunks(GAMES_PER_CHUNK) {
            self.unpack(games, samples);
            losses += trainer.measure(&samples.samples, &samples.inputs);
        }
        losses
    }
}

/// Some of one dataset's games.
struct Chunk<'a> {
    dataset: usize,
    games: Games<'a>,
}

/// Trains weights for each dataset, calling `progress` with the share done and with each epoch as
/// it ends. A rule starts from its own weights among `starts`, or else from the first.
///
/// Each rule has a trainer of its own. They take turns, and share the layouts: those are most of
/// the weights, and mean the same under every rule, so each rule learns from all the games. The
/// shared layouts start as those of the first dataset's rule.
pub fn train(
    datasets: &[Dataset],
    starts: &[Weights],
    schedule: &Schedule,
    mut progress: impl FnMut(f32, Option<Epoch>),
) -> Result<Vec<Weights>> {
    let mut random = Random::new(schedule.seed);
    let trainer_for = |&Dataset { rule, .. }: &Dataset| {
        let start = starts.iter().find(|weights| weights.suit(rule)).or(starts.first());
        Trainer::new(
            Model::new(rule, start, &mut Random::new(schedule.seed)),
            schedule.outputs_only,
        )
    };
    let mut trainers: Vec<Trainer> = datasets.iter().map(trainer_for).collect();
    let mut layouts = Layouts::of(&trainers[0].model);
    let games: usize = datasets.iter().map(|dataset| dataset.training.len()).sum();
    let (mut samples, mut done) = (Samples::default(), 0.0);
    for _ in 0..schedule.epochs {
        let mut epoch = Epoch { training: Losses::default(), held_out: Losses::default() };
        for chunk in shuffled_chunks(datasets, &mut random) {
            datasets[chunk.dataset].unpack(&chunk.games, &mut samples);
            random.shuffle(&mut samples.samples);
            let share = chunk.games.len() as f32 / (games * schedule.epochs) as f32;
            let trainer = &mut trainers[chunk.dataset];
            trainer.adopt(&layouts);
            for (number, batch) in samples.samples.chunks(BATCH).enumerate() {
                let within =
                    (number * BATCH + batch.len() / 2) as f32 / samples.samples.len() as f32;
                let rate = schedule.rate_at(done + share * within);
                epoch.training += trainer.learn(batch, &samples.inputs, &mut layouts, rate);
            }
            let is_sound = trainer.model.numbers.0.iter().all(|number| number.is_finite());
            ensure!(is_sound, "the weights grew without bound: lower the learning rate");
            done += share;
            progress(done, None);
        }
        for (dataset, trainer) in datasets.iter().zip(&mut trainers) {
            trainer.adopt(&layouts);
            epoch.held_out += dataset.measure(trainer, &mut samples);
        }
        progress(done, Some(epoch));
    }
    Ok(trainers.iter().map(|trainer| trainer.model.quantise()).collect())
}

/// An epoch's chunks. Every dataset is spread evenly over the epoch.
fn shuffled_chunks<'a>(datasets: &[Dataset<'a>], random: &mut Random) -> Vec<Chunk<'a>> {
    let mut chunks = Vec::new();
    for (dataset, Dataset { training, .. }) in datasets.iter().enumerate() {
        let (mut games, count) = (training.clone(), training.len().div_ceil(GAMES_PER_CHUNK));
        random.shuffle(&mut games);
        for (number, games) in games.chunks(training.len().div_ceil(count)).enumerate() {
            let due = (number as f32 + 0.5) / count as f32;
            chunks.push((due, Chunk { dataset, games: games.to_vec() }));
        }
    }
    chunks.sort_by(|a, b| a.0.total_cmp(&b.0));
    chunks.into_iter().map(|(_, chunk)| chunk).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Score;
    use crate::game::{Color, Point, Size};
    use crate::learn::selfplay::{GameWriter, PlayedGame, Search};
    use tempfile::NamedTempFile;

    /// Games in which Black has `score`, and wins three in four.
    fn games_by(weights: u64, score: i32) -> GameFile {
        let file = NamedTempFile::new().unwrap();
        let header =
            Header { rule: Rule::Freestyle, size: Size::STANDARD, seed: 1, nodes: 1, weights };
        let (mut writer, _) = GameWriter::open(file.path(), header).unwrap();
        for number in 0..40 {
            let winner = Some(if number % 4 == 0 { Color::White } else { Color::Black });
            // Stones this far apart make no threat.
            let search = |stone: u8| Search {
                best: Point::new(stone % 8 * 2, stone / 8 * 2),
                score: Some(Score(if stone.is_multiple_of(2) { score } else { -score })),
            };
            let searches = (0..64).map(search).collect();
            writer.append(&PlayedGame { number, winner, opening: Vec::new(), searches }).unwrap();
        }
        GameFile::read(file.path()).unwrap()
    }

    #[test]
    fn the_scores_of_different_weights_are_read_by_their_own_scales() {
        let files = [games_by(1, 180), games_by(2, 360)];
        let (datasets, mut samples) = (Dataset::by_rule(&files).unwrap(), Samples::default());
        let [modest, bold] = files.each_ref().map(|file| {
            datasets[0].unpack(&[(&file.header, &file.games[0])], &mut samples);
            samples.samples[0].score
        });
        assert!((modest / bold - 1.0).abs() < 0.25, "{modest} and {bold}");
    }
}
