//! The commands that measure and improve the engine itself.

use super::parse_size;
use crate::arena::Shard;
use crate::bench;
use crate::eval::Weights;
use crate::game::{Rule, Size};
use crate::learn::game_file::GameFile;
use crate::learn::train::{Course, Schedule};
use crate::learn::{book, plot, selfplay};
use anyhow::{Context, Result};
use clap::{Args, Subcommand, value_parser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Subcommand)]
pub enum Command {
    /// Search fixed positions under each rule, and print the speed and a signature
    Bench {
        /// Nodes for each position
        #[arg(long, default_value_t = bench::DEFAULT_NODES)]
        nodes: u64,
    },
    /// Play the engine against itself, and write the games for training
    Selfplay(Selfplay),
    /// Train weights on self-play games
    Train(Train),
    /// Measure changes to the search's parameters, all with the same games
    #[cfg(feature = "tuning")]
    Trial(Trial),
    /// Compute the opening book with the engine's own search
    Book {
        /// Nodes for each move
        #[arg(long, default_value_t = 1_000_000)]
        nodes: u64,
        /// The file to write: src/book/lines.tsv is the one that is built in
        #[arg(long)]
        out: PathBuf,
    },
}

#[derive(Args)]
pub struct Selfplay {
    #[arg(long, default_value = "freestyle")]
    rule: Rule,
    #[arg(long, default_value = "15", value_parser = parse_size)]
    size: Size,
    /// Games in the whole run, over all shards
    #[arg(long)]
    games: u32,
    /// Nodes for each move
    #[arg(long, default_value_t = 1_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Play only slice K of N
    #[arg(long, value_name = "K/N", default_value = "1/1")]
    shard: Shard,
    /// Play with these weights rather than the built-in ones
    #[arg(long)]
    weights: Option<PathBuf>,
    /// The file to write. The same command resumes it
    #[arg(long)]
    out: PathBuf,
}

#[derive(Args)]
pub struct Train {
    /// Self-play files, of one rule or of several
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Start from these weights rather than from random ones. A rule with none of its own takes
    /// the first
    #[arg(long, num_args = 1..)]
    from: Vec<PathBuf>,
    #[arg(long, default_value_t = 2, value_parser = value_parser!(u16).range(1..))]
    epochs: u16,
    #[arg(long, default_value_t = 0.003)]
    learning_rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The folder in which to write RULE.weights for each rule
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Also draw the losses in this SVG file
    #[arg(long)]
    plot: Option<PathBuf>,
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Bench { nodes } => {
                let bench::Report { nodes, elapsed, signature } = bench::run(nodes)?;
                println!("nodes      {nodes}");
                println!("nodes/s    {:.0}", nodes as f64 / elapsed.as_secs_f64());
                println!("signature  {signature:016x}");
                Ok(())
            }
            Self::Selfplay(selfplay) => selfplay.run(),
            Self::Train(train) => train.run(),
            #[cfg(feature = "tuning")]
            Self::Trial(trial) => trial.run(),
            Self::Book { nodes, out } => {
                let progress = progress_bar("lines", book::line_count())?;
                write(&out, book::compute(nodes, || progress.inc(1))?)
            }
        }
    }
}

impl Selfplay {
    fn run(self) -> Result<()> {
        let Self { rule, size, games, nodes, seed, shard, weights, out } = self;
        let weights = weights.as_deref().map(Weights::read).transpose()?;
        let mut run = selfplay::Run::open(&out, (rule, size), seed, nodes, weights)?;
        let numbers = run.unplayed(games, shard);
        let progress = progress_bar("games", numbers.len())?;
        run.play_all(&numbers, || progress.inc(1))?;
        progress.finish_and_clear();
        println!("{} holds {} games", out.display(), run.winners.len());
        Ok(())
    }
}

impl Train {
    fn run(self) -> Result<()> {
        const STEPS: usize = 1_000;
        let starts =
            self.from.iter().map(|path| Weights::read(path)).collect::<Result<Vec<_>>>()?;
        let files =
            self.games.iter().map(|path| GameFile::read(path)).collect::<Result<Vec<_>>>()?;
        let mut course = Course::new(&files)?;
        fs::create_dir_all(&self.out)
            .with_context(|| format!("cannot create {}", self.out.display()))?;
        println!(
            "These games fit a win chance of 1 / (1 + exp(-score / {})).",
            course.fit_win_chance()
        );
        println!("epoch  positions   value  held out  policy  held out");

        let schedule = Schedule {
            epochs: self.epochs.into(),
            learning_rate: self.learning_rate,
            seed: self.seed,
        };
        let (progress, mut epochs) = (progress_bar("steps", STEPS)?, Vec::new());
        let trained = course.train(&starts, &schedule, |done, epoch| {
            progress.set_position((done * STEPS as f32) as u64);
            if let Some(epoch) = epoch {
                epochs.push(epoch);
                progress.suspend(|| println!("{:>5}  {epoch}", epochs.len()));
            }
        });
        for weights in trained {
            write(&self.out.join(format!("{}.weights", weights.rule)), weights.encode())?;
        }
        self.plot.map_or(Ok(()), |path| write(&path, plot::loss_plot(&epochs)))
    }
}

#[cfg(feature = "tuning")]
#[derive(Args)]
pub struct Trial {
    /// Each change to measure, as NAME=VALUE, or several of those joined by commas
    #[arg(required = true)]
    changes: Vec<crate::learn::trial::Change>,
    /// A change that both sides play with
    #[arg(long, value_name = "CHANGE")]
    common: Vec<crate::learn::trial::Change>,
    /// Games in each of the five leagues
    #[arg(long)]
    games: u32,
    /// Nodes for each move
    #[arg(long, default_value_t = 5_000)]
    nodes: u64,
    /// The percentage of games that test each change
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u8).range(1..=100))]
    share: u8,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The folder for the games. The same command resumes it
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

#[cfg(feature = "tuning")]
impl Trial {
    fn run(self) -> Result<()> {
        use crate::learn::trial::{Design, Effect, Trial};
        let Self { changes, common, games, nodes, share, seed, out } = self;
        fs::create_dir_all(&out).with_context(|| format!("cannot create {}", out.display()))?;
        let design = Design { common, changes, share: share.into(), nodes, seed };
        let mut trial = Trial::open(&out, design)?;
        trial.play(games, || {})?;
        let (games, effects) = trial.effects();
        println!("Elo with its 95% interval, from {games} games at {nodes} nodes a move:");
        for (change, Effect { elo, margin }) in effects {
            println!("{elo:+7.1} ± {margin:4.1}  {change}");
        }
        Ok(())
    }
}

fn progress_bar(unit: &'static str, length: usize) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} {msg}, {eta} left")?;
    let bar = ProgressBar::new(length as u64).with_style(style).with_message(unit);
    Ok(bar.with_finish(ProgressFinish::AndClear))
}

fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::write(path, contents).with_context(|| format!("cannot write {}", path.display()))
}
