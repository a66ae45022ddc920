//! `pentad calibration`.

use super::progress_bar;
use crate::cli::parse_size;
use crate::eval::Weights;
use crate::game::Size;
use crate::learn::selfplay::{Labels, SelfPlay};
use crate::learn::training::Calibration;
use anyhow::Result;
use clap::{Args, value_parser};
use std::io::{Write, stdout};
use std::path::PathBuf;

#[derive(Args)]
pub struct CalibrationCommand {
    /// The weights, which play themselves under their own rule
    weights: PathBuf,
    #[arg(long, default_value = "15", value_parser = parse_size)]
    size: Size,
    #[arg(long, default_value_t = 1_200, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// Nodes for each move
    #[arg(long, default_value_t = 2_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl CalibrationCommand {
    pub fn run(self) -> Result<()> {
        let Self { weights, size, games, nodes, seed } = self;
        let weights = Weights::read(&weights)?;
        let rule = weights.rule;
        let self_play = SelfPlay::new((rule, size), seed, nodes, weights)?;
        let (mut engine, mut calibration) = (self_play.engine(), Calibration::default());
        for number in progress_bar("games", games as usize)?.wrap_iter(0..games) {
            calibration.add(&self_play.game(number, Labels::All, &mut engine)?);
        }
        Ok(writeln!(stdout(), "The games of {rule} {}", calibration.fit(rule))?)
    }
}
