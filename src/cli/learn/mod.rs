//! The commands that measure and improve the engine itself.

mod book;
mod train;
#[cfg(feature = "tuning")]
mod trial;

use super::parse_size;
use crate::arena::Shard;
use crate::bench;
use crate::eval::Weights;
use crate::game::{Rule, Size};
use crate::learn::selfplay;
use anyhow::{Context, Result};
use clap::{Args, Subcommand};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::fs;
use std::io::{Write, stdout};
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
    Train(train::Train),
    /// Measure changes to the search's parameters, all with the same games
    #[cfg(feature = "tuning")]
    Trial(trial::Trial),
    /// Show, grow or verify the opening book
    Book(book::BookCommand),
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
    /// Nodes for each labelled move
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

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Bench { nodes } => {
                let bench::Report { nodes, elapsed, signature } = bench::run(nodes)?;
                writeln!(stdout(), "nodes      {nodes}")?;
                writeln!(stdout(), "nodes/s    {:.0}", nodes as f64 / elapsed.as_secs_f64())?;
                writeln!(stdout(), "signature  {signature:016x}")?;
                Ok(())
            }
            Self::Selfplay(selfplay) => selfplay.run(),
            Self::Train(train) => train.run(),
            #[cfg(feature = "tuning")]
            Self::Trial(trial) => trial.run(),
            Self::Book(book) => book.run(),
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
        writeln!(stdout(), "{} holds {} games", out.display(), run.winners.len())?;
        Ok(())
    }
}

fn progress_bar(unit: &'static str, length: usize) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} {msg}, {eta} left")?;
    let bar = ProgressBar::new(length as u64).with_style(style).with_message(unit);
    Ok(bar.with_finish(ProgressFinish::AndClear))
}

fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).with_context(|| format!("cannot create {}", path.display()))
}
