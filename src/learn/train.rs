//! A training run: epochs over shuffled games, checked against games held out whole.

use super::game_file::{GameFile, Header, PackedGame};
use super::games::pair_of;
use super::gradient::Losses;
use super::samples::{Samples, result_for_mover, sigmoid};
use super::student::Student;
use crate::eval::Weights;
use crate::game::Rule;
use crate::random::Random;
use anyhow::{Result, ensure};
use std::fmt;

const BATCH: usize = 512;
/// Games whose positions are unpacked and shuffled together.
const GAMES_PER_CHUNK: usize = 1_000;
/// Every pair of games whose number is a multiple of this is held out.
const HELD_OUT_EVERY: u32 = 32;
/// The share of the run over which the learning rate rises; it then falls to zero.
const WARM_UP: f32 = 0.02;

pub struct Schedule {
    pub epochs: usize,
    pub learning_rate: f32,
    pub seed: u64,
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

type Entry<'a> = (&'a Header, &'a PackedGame);

/// One rule's games.
struct Subject<'a> {
    rule: Rule,
    training: Vec<Entry<'a>>,
    held_out: Vec<Entry<'a>>,
}

impl<'a> Subject<'a> {
    fn new(rule: Rule, files: &'a [GameFile]) -> Result<Self> {
        let games = files
            .iter()
            .filter(|file| file.header.rule == rule)
            .flat_map(|file| file.games.iter().map(|game| (&file.header, game)));
        let (held_out, training): (Vec<_>, Vec<_>) =
            games.partition(|(_, game)| pair_of(game.number).is_multiple_of(HELD_OUT_EVERY));
        ensure!(
            !training.is_empty() && !held_out.is_empty(),
            "too few games of {rule}: one in {HELD_OUT_EVERY} is held out, and both parts need some"
        );
        Ok(Self { rule, training, held_out })
    }

    fn examine(&self, student: &mut Student) -> Losses {
        let (mut losses, mut chunk) = (Losses::default(), Samples::default());
        for games in self.held_out.chunks(GAMES_PER_CHUNK) {
            unpack(games, &mut chunk);
            for sample in &chunk.samples {
                losses += student.examine(sample, &chunk.inputs).0;
            }
        }
        losses
    }
}

/// Each rule has a student of its own. They take turns, and hand on the layouts: those are most
/// of the weights, and mean the same under every rule, so each rule learns from all the games.
pub struct Course<'a> {
    subjects: Vec<Subject<'a>>,
}

impl<'a> Course<'a> {
    pub fn new(files: &'a [GameFile]) -> Result<Self> {
        let is_played = |rule: &Rule| files.iter().any(|file| file.header.rule == *rule);
        let rules = Rule::ALL.into_iter().filter(is_played);
        Ok(Self { subjects: rules.map(|rule| Subject::new(rule, files)).collect::<Result<_>>()? })
    }

    /// Trains weights for each rule, calling `progress` with the share done and with each epoch
    /// as it ends. A rule starts from its own weights among `starts`, or else from the first.
    pub fn train(
        &mut self,
        starts: &[Weights],
        schedule: &Schedule,
        mut progress: impl FnMut(f32, Option<Epoch>),
    ) -> Vec<Weights> {
        let mut random = Random::new(schedule.seed);
        let enrol = |&Subject { rule, .. }: &Subject| {
            let start = starts.iter().find(|weights| weights.suit(rule)).or(starts.first());
            Student::new(rule, start, &mut random)
        };
        let mut students: Vec<Student> = self.subjects.iter().map(enrol).collect();
        let mut layouts = students[0].layouts();
        let games_in_all: usize = self.subjects.iter().map(|subject| subject.training.len()).sum();
        let (mut chunk, mut done) = (Samples::default(), 0.0);
        for _ in 0..schedule.epochs {
            let mut training = Losses::default();
            for (subject, games) in self.timetable(&mut random) {
                unpack(games, &mut chunk);
                random.shuffle(&mut chunk.samples);
                let chunk_share = games.len() as f32 / (games_in_all * schedule.epochs) as f32;
                let student = &mut students[subject];
                student.adopt(&layouts);
                for batch in chunk.samples.chunks(BATCH) {
                    done += chunk_share * batch.len() as f32 / chunk.samples.len() as f32;
                    training += student.learn(batch, &chunk.inputs, schedule.rate_at(done));
                }
                layouts = student.layouts();
                progress(done, None);
            }
            let mut held_out = Losses::default();
            for (subject, student) in self.subjects.iter().zip(&mut students) {
                student.adopt(&layouts);
                held_out += subject.examine(student);
            }
            progress(done, Some(Epoch { training, held_out }));
        }
        students.iter().map(Student::quantise).collect()
    }

    /// An epoch's shuffled chunks, each with its subject. Every subject is spread over the epoch.
    fn timetable(&mut self, random: &mut Random) -> Vec<(usize, &[Entry<'a>])> {
        let mut lessons = Vec::new();
        for (subject, Subject { training, .. }) in self.subjects.iter_mut().enumerate() {
            random.shuffle(training);
            let chunks = training.chunks(GAMES_PER_CHUNK);
            let count = chunks.len() as f32;
            let due = |number: usize| (number as f32 + 0.5) / count;
            lessons.extend(chunks.enumerate().map(|(number, games)| (due(number), subject, games)));
        }
        lessons.sort_by(|a, b| a.0.total_cmp(&b.0));
        lessons.into_iter().map(|(_, subject, games)| (subject, games)).collect()
    }

    /// The score points for each logit of win chance that fit the games' results best.
    pub fn fit_win_chance(&self) -> i32 {
        let mut outcomes = Vec::new();
        for (_, game) in self.subjects.iter().flat_map(|subject| &subject.held_out) {
            let game = &game.unpack();
            let scores = (game.opening.len()..)
                .zip(game.searches.iter().map(|search| (search.best, search.score)))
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
    games.iter().for_each(|(run, game)| samples.add_game(run, &game.unpack()));
}
