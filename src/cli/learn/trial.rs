//! `pentad trial`.

use super::{create_folder, progress_bar};
use crate::tune::trial::{self, Change, Conditions, Design, Effect, LEAGUES};
use anyhow::Result;
use clap::builder::PossibleValuesParser;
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
    /// Games in each league
    #[arg(long)]
    games: u32,
    /// Nodes for each move
    #[arg(long, default_value_t = 5_000)]
    nodes: u64,
    /// Also a match clock of this many times --nodes. Gomocup's fastgame has 24
    #[arg(long, value_name = "MOVES", value_parser = value_parser!(u32).range(1..=10_000))]
    clock: Option<u32>,
    /// Break a game off once a side's win chance stays above this, and score it by that chance
    #[arg(long, value_name = "PERCENT", value_parser = value_parser!(u8).range(51..100))]
    decided: Option<u8>,
    /// Break a game off at this many stones, and score it likewise [default: 123, or 150 on 20x20]
    #[arg(long)]
    stones: Option<u16>,
    /// The leagues to play [default: all]
    #[arg(long, value_delimiter = ',', hide_default_value = true)]
    #[arg(value_parser = PossibleValuesParser::new(LEAGUES.map(|league| league.0)))]
    #[arg(default_values = LEAGUES.map(|league| league.0))]
    leagues: Vec<String>,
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
        let Self {
            changes,
            common,
            games,
            nodes,
            clock,
            decided,
            stones,
            leagues,
            share,
            seed,
            out,
        } = self;
        create_folder(&out)?;
        let decided = decided.map(|percent| f64::from(percent) / 100.0);
        let conditions = Conditions { nodes, clock, decided, stones };
        let design = Design { common, changes, share: share.into(), conditions, leagues, seed };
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
