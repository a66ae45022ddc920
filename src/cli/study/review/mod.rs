//! `pentad review`.

mod games;
mod log;
mod outputs;
mod row_log;
mod run;
mod text;

pub(super) use outputs::{Kind, check_apart, check_kind};
pub(super) use row_log::RowLog;

use super::input::{Input, SETUP_OPTIONS, arguments};
use super::{Budget, Threads};
use crate::engine::Stop;
use crate::record::{Record, Variation};
use crate::study::review::{Effort, Review};
use anyhow::Result;
use clap::Args;
use games::Extent;
use outputs::Outputs;
use run::{Plan, survey};
use std::ffi::OsString;

#[derive(Args)]
#[command(after_help = "Without --nodes or --time-ms, a game gets about 25 million nodes at most.")]
pub struct ReviewGames {
    /// Game files, a match's folder, or moves such as h8 i9 g7
    #[arg(value_name = "FILE-or-MOVES", required_unless_present_any = SETUP_OPTIONS)]
    words: Vec<OsString>,
    /// Review every game of a collection, or every line of a library
    #[arg(long, conflicts_with = "game")]
    all: bool,
    /// Also review each side line of a game
    #[arg(long, conflicts_with = "variation")]
    variations: bool,
    #[command(flatten)]
    budget: Budget,
    #[command(flatten)]
    threads: Threads,
    /// Print one line of JSON for each game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    outputs: Outputs,
    #[command(flatten)]
    input: Input,
}

impl ReviewGames {
    pub fn run(self) -> Result<()> {
        let time = self.budget.limits().and_then(|limits| limits.turn);
        let effort = self.budget.nodes.map(Effort::Nodes).or(time.map(Effort::Time));
        let plan = Plan {
            arguments: arguments(&self.words),
            choices: self.input.choices(),
            extent: Extent { all_games: self.all, side_lines: self.variations },
            effort: effort.unwrap_or(Effort::Standard),
            threads: self.threads.count,
            is_json: self.json,
            outputs: self.outputs,
        };
        plan.run()
    }
}

/// Reviews a game with the standard effort, and words its mistakes and its result.
pub fn summary(record: Record, game: Variation, threads: usize) -> Result<String> {
    let survey = survey(&record, &game, Effort::Standard, threads, &Stop::new())?;
    Ok(text::summary(&Review::new(record, game, survey)?))
}
