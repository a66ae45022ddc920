//! The commands that measure and improve the engine itself.

use crate::engine::Engine;
use crate::game::{Rule, Size};
use crate::learn::games::{GameWriter, Header};
use crate::learn::selfplay;
use anyhow::Result;
use clap::Subcommand;
use std::path::PathBuf;

#[derive(Subcommand)]
pub enum Command {
    /// Play the engine against itself and write the games for training
    Selfplay {
        #[arg(long, default_value = "freestyle")]
        rule: Rule,
        #[arg(long, default_value = "15", value_parser = super::parse_size)]
        size: Size,
        #[arg(long)]
        games: u32,
        #[arg(long)]
        nodes: u64,
        #[arg(long)]
        seed: u64,
        #[arg(long)]
        out: PathBuf,
    },
}

impl Command {
    pub fn run(self) -> Result<()> {
        let Self::Selfplay { rule, size, games, nodes, seed, out } = self;
        let header = Header { rule, size, seed, nodes, weights: 0 };
        let (mut writer, done) = GameWriter::open(&out, header)?;
        let mut engine = [Engine::new()];
        for number in done.len() as u32..games {
            let opening = selfplay::opening(&mut engine[0], &header, number);
            writer.append(&selfplay::play(&mut engine, opening, &header, number)?)?;
        }
        Ok(())
    }
}
