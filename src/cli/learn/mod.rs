//! The commands that measure and improve the engine itself.

mod book;
mod calibration;
mod selfplay;
mod train;
#[cfg(feature = "tuning")]
mod trial;

use crate::bench;
use crate::machine::Machine;
use anyhow::{Context, Result};
use clap::Subcommand;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::fs;
use std::io::{Write, stdout};
use std::path::Path;

#[derive(Subcommand)]
pub enum Command {
    /// Search fixed positions under each rule, and print the speed and a signature
    Bench {
        /// Nodes for each position
        #[arg(long, default_value_t = bench::DEFAULT_NODES)]
        nodes: u64,
        /// portable, avx2 or avx512
        #[arg(long, default_value = Machine::fastest().name())]
        vectors: Machine,
    },
    /// Play the engine against itself, and write the games for training
    Selfplay(selfplay::Selfplay),
    /// Train weights on self-play games
    Train(train::Train),
    /// Measure how well the win chance of weights fits the results of their own games
    Calibration(calibration::CalibrationCommand),
    /// Measure changes to the search's parameters, all with the same games
    #[cfg(feature = "tuning")]
    Trial(trial::Trial),
    /// Show, grow or verify the opening book
    Book(book::BookCommand),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Bench { nodes, vectors } => {
                let bench::Report { nodes, elapsed, signature } = bench::run(nodes, vectors)?;
                writeln!(stdout(), "nodes      {nodes}")?;
                writeln!(stdout(), "nodes/s    {:.0}", nodes as f64 / elapsed.as_secs_f64())?;
                writeln!(stdout(), "signature  {signature:016x}")?;
                Ok(())
            }
            Self::Selfplay(selfplay) => selfplay.run(),
            Self::Train(train) => train.run(),
            Self::Calibration(calibration) => calibration.run(),
            #[cfg(feature = "tuning")]
            Self::Trial(trial) => trial.run(),
            Self::Book(book) => book.run(),
        }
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
