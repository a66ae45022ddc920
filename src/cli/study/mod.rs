//! The toolbox's commands for players.

mod analyse;
mod audit;
mod board;
mod convert;
mod explore;
mod filter;
pub(super) mod input;
mod insights;
mod play;
mod prepare;
mod review;
mod solve;

use crate::engine::{Limits, Settings};
use anyhow::Result;
use clap::builder::RangedU64ValueParser;
use clap::{Args, Subcommand, value_parser};
use std::time::Duration;

#[derive(Subcommand)]
pub enum Command {
    /// Play, analyse and study in the browser
    Board(board::Board),
    /// Play against the engine in the terminal
    Play(play::Play),
    /// Find the best moves in a position
    #[command(alias = "analyze")]
    Analyse(analyse::Analyse),
    /// Prove a forced win, or that there is none
    Solve(solve::Solve),
    /// Evaluate every move of a game, and name the mistakes
    Review(review::ReviewGames),
    /// Review all of a player's games, and chart what they teach
    Insights(insights::Insights),
    /// List what was played in a position, across collections of games
    Explore(explore::Explore),
    /// Mark a library's refuted moves, and the strong replies that it lacks
    Audit(audit::AuditLibrary),
    /// Tabulate a renju opening's fourth moves, with the fifth moves and the side to take
    Prepare(prepare::Prepare),
    /// Write a game, a collection or a library in another format
    Convert(convert::Convert),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Board(board) => board.run(),
            Self::Play(play) => play.run(),
            Self::Analyse(analyse) => analyse.run(),
            Self::Solve(solve) => solve.run(),
            Self::Review(review) => review.run(),
            Self::Insights(insights) => insights.run(),
            Self::Explore(explore) => explore.run(),
            Self::Audit(audit) => audit.run(),
            Self::Prepare(prepare) => prepare.run(),
            Self::Convert(convert) => convert.run(),
        }
    }
}

#[derive(Args)]
#[group(multiple = false)]
struct Budget {
    /// Search each position for N nodes, which on one thread gives the same result on every run
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Search each position for N milliseconds
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    time_ms: Option<u32>,
}

impl Budget {
    /// The limits of a search that starts now.
    fn limits(&self) -> Option<Limits> {
        let turn = self.time_ms.map(|time| Limits::turn(Duration::from_millis(time.into())));
        self.nodes.map(Limits::nodes).or(turn)
    }
}

#[derive(Args)]
struct Threads {
    /// Search on N threads
    #[arg(long = "threads", value_name = "N", default_value_t = 1)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=Settings::MAX_THREADS as u64))]
    count: usize,
}
