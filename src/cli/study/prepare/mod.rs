//! `pentad prepare`.

mod journal;
mod report;

use super::input::{Input, check_output, referee, tree_format, write_records};
use super::{Budget, Threads};
use crate::cli::warn;
use crate::engine::Limits;
use crate::files::remark;
use crate::opening::OpeningRule;
use crate::record::{Source, Variation};
use crate::study::{Analyst, Preparation, count_moves};
use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use journal::Log;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

const DEFAULT_RULE: OpeningRule = OpeningRule::Taraguchi(10);
const DEFAULT_PLAYABLE: u8 = 50;
const DEFAULT_TIME_MS: u32 = 2000;

#[derive(Args)]
#[command(
    after_help = "The opening rule is taraguchi-10 unless another is given. Without --nodes \
                        or --time-ms, each fourth move gets 2 seconds, and its even fifth moves as much again."
)]
pub struct Prepare {
    /// Three moves such as h8 h9 j10, a classic opening's name such as Sosei or D3, or a game file.
    /// A fourth move asks for that one alone
    #[arg(value_name = "OPENING", required = true)]
    words: Vec<OsString>,
    /// Take the fourth moves within the central SIDE x SIDE points, or under swap2 within those around the stones
    #[arg(long, value_name = "SIDE", default_value_t = 7, value_parser = value_parser!(u8).range(3..=33))]
    within: u8,
    /// Black's least win chance after a playable fifth move, under a rule of renju [default: 50]
    #[arg(long, value_name = "PERCENT", value_parser = value_parser!(u8).range(1..=99))]
    playable: Option<u8>,
    #[command(flatten)]
    budget: Budget,
    #[command(flatten)]
    threads: Threads,
    /// Also write the moves as a tree, to a .lib or .sgf file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Keep the searches here, so that the same command resumes [default: a file in the current
    /// folder, named after the opening]
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: Input,
}

impl Prepare {
    pub fn run(mut self) -> Result<()> {
        let rule = *self.input.opening_rule.get_or_insert(DEFAULT_RULE);
        ensure!(
            self.playable.is_none() || rule.is_for_renju(),
            "--playable counts offers, and {rule} has none"
        );
        let source = self.input.open_opening(&self.words)?;
        let out =
            self.out.as_deref().map(|path| anyhow::Ok((path, tree_format(path)?))).transpose()?;
        out.map(|(path, _)| check_output(path, &source)).transpose()?;
        let mut loaded = source.chosen_game()?;
        let given = opening_of(referee(&mut loaded)?, &source);
        let playable = f64::from(self.playable.unwrap_or(DEFAULT_PLAYABLE)) / 100.0;
        let mut preparation = Preparation::new(rule, &given, self.within, playable)?;

        let effort = match self.budget.nodes {
            Some(nodes) => format!("{nodes}nodes"),
            None => format!("{}ms", self.budget.time_ms.unwrap_or(DEFAULT_TIME_MS)),
        };
        let moves = given.notation().names(preparation.start.moves()).concat();
        let path = self.log.clone().unwrap_or(format!("{moves}-{rule}-{effort}.jsonl").into());
        let log = Log::open(&path, out.map(|(out, _)| out), &mut preparation, &effort)?;
        remark(&format!("The searches are kept in {}: the same command resumes.", path.display()));
        self.search(&mut preparation, log)?;

        if let Some((path, format)) = out {
            let tree = preparation.to_record();
            // What a library cannot hold is in the first comment, so nothing is lost.
            write_records(path, format, None, |file| file.add(&tree))?;
            remark(&format!("Wrote {}", path.display()));
        }
        if self.json {
            return Ok(writeln!(
                io::stdout(),
                "{}",
                preparation.to_json(loaded.record.rule_source)
            )?);
        }
        Ok(write!(io::stdout(), "{}", report::Text(&preparation))?)
    }

    fn search(&self, preparation: &mut Preparation, mut log: Log) -> Result<()> {
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len} fourth moves, {eta} left")?;
        let (done, all) = preparation.progress();
        let progress = ProgressBar::new(all as u64).with_style(style).with_position(done as u64);
        let progress = progress.with_finish(ProgressFinish::AndClear);
        progress.reset_eta();
        let mut analyst = Analyst::new(self.threads.count);
        while let Some(search) = preparation.next_search() {
            let default_limits = || Limits::turn(Duration::from_millis(DEFAULT_TIME_MS.into()));
            let found =
                search.run(&mut analyst, self.budget.limits().unwrap_or_else(default_limits))?;
            log.add(&found)?;
            preparation.add(found);
            progress.set_position(preparation.progress().0 as u64);
        }
        Ok(())
    }
}

/// A whole game in a file stands for its opening. Typed moves are all meant.
fn opening_of(game: Variation, source: &Source) -> Variation {
    let length = game.moves().len();
    if source.path().is_none() || length <= Preparation::MOST_MOVES {
        return game;
    }
    warn(&format!("the game has {}: its first three are prepared", count_moves(length)));
    game.at(3)
}
