//! `pentad selfplay`.

use super::progress_bar;
use crate::cli::parse_size;
use crate::eval::Weights;
use crate::game::{Rule, Size};
use crate::learn::selfplay::Run;
use crate::learn::selfplay::SelfPlay;
use crate::shard::Shard;
use anyhow::Result;
use clap::Args;
use std::io::{Write, stdout};
use std::path::PathBuf;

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

impl Selfplay {
    pub fn run(self) -> Result<()> {
        let Self { rule, size, games, nodes, seed, shard, weights, out } = self;
        let weights = weights.as_deref().map(Weights::read).transpose()?;
        let weights = weights.unwrap_or_else(|| Weights::built_in(rule));
        let mut run = Run::open(&out, SelfPlay::new((rule, size), seed, nodes, weights)?)?;
        let numbers = run.unplayed(games, shard);
        let progress = progress_bar("games", numbers.len())?;
        run.play_all(&numbers, || progress.inc(1))?;
        progress.finish_and_clear();
        writeln!(stdout(), "{} holds {} games", out.display(), run.scores.len())?;
        Ok(())
    }
}
