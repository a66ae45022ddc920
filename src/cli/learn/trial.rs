//! `pentad trial`.

use super::{create_folder, progress_bar};
use crate::learn::trial::{self, Change, Design, Effect};
use anyhow::Result;
use clap::{Args, value_parser};
use std::io::{Write, stdout};
use std::path::PathBuf;

#[derive(Args)]
pub struct Trial {
    /// Each change to measure, as NAME=VALUE, or several of those joined by commas
    #[arg(required = true)]
    changes: Vec<Change>,
    /// A change that both sides play with
    #[arg(long, value_name = "CHANGE")]
    common: Vec<Change>,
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

impl Trial {
    pub fn run(self) -> Result<()> {
        let Self { changes, common, games, nodes, share, seed, out } = self;
        create_folder(&out)?;
        let design = Design { common, changes, share: share.into(), nodes, seed };
        let mut trial = trial::Trial::open(&out, design)?;
        let unplayed = trial.unplayed(games)?;
        let progress = progress_bar("games", unplayed.len())?;
        trial.play(&unplayed, || progress.inc(1))?;
        progress.finish_and_clear();
        let (games, effects) = trial.effects();
        writeln!(
            stdout(),
            "Elo with its 95% interval, from {games} games at {nodes} nodes a move:"
        )?;
        for (change, Effect { elo, margin }) in effects {
            writeln!(stdout(), "{elo:+7.1} ± {margin:4.1}  {change}")?;
        }
        Ok(())
    }
}
