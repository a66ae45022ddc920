//! `pentad prepare`.

use super::input::{Input, check_output, referee};
use super::{Budget, Threads};
use crate::book::classic_openings;
use crate::engine::Limits;
use crate::files::remark;
use crate::game::{Size, format_moves};
use crate::opening::{OpeningRule, Zone};
use crate::record::{Export, Format};
use crate::study::{Analyst, Preparation};
use anyhow::{Context, Result};
use clap::{Args, value_parser};
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

const DEFAULT_RULE: OpeningRule = OpeningRule::Taraguchi(10);
const DEFAULT_TIME_MS: u32 = 2000;

#[derive(Args)]
#[command(
    after_help = "The opening rule is taraguchi-10 unless another is given. Without --nodes \
                        or --time-ms, each fourth move gets 2 seconds."
)]
pub struct Prepare {
    /// Three moves such as h8 h9 j10, a classic opening's name such as Sosei, or a game file
    #[arg(value_name = "OPENING", required = true)]
    words: Vec<OsString>,
    /// Take the fourth moves within the central SIDE x SIDE points
    #[arg(long, value_name = "SIDE", default_value_t = 7, value_parser = value_parser!(u8).range(3..=33))]
    within: u8,
    /// Black's least win chance after a playable fifth move
    #[arg(long, value_name = "PERCENT", default_value_t = 50, value_parser = value_parser!(u8).range(1..=99))]
    playable: u8,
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
    #[command(flatten)]
    input: Input,
}

impl Prepare {
    pub fn run(mut self) -> Result<()> {
        let rule = *self.input.opening_rule.get_or_insert(DEFAULT_RULE);
        let source = self.input.open(&self.moves())?;
        let out =
            self.out.as_deref().map(|path| anyhow::Ok((path, tree_format(path)?))).transpose()?;
        out.map(|(path, _)| check_output(path, &source)).transpose()?;
        let start = referee(&mut source.chosen_game()?)?.at(3);

        let effort = match self.budget.nodes {
            Some(nodes) => format!("{nodes}nodes"),
            None => format!("{}ms", self.budget.time_ms.unwrap_or(DEFAULT_TIME_MS)),
        };
        let moves = start.notation().names(start.moves()).concat();
        let log = self.log.clone().unwrap_or(format!("{moves}-{rule}-{effort}.jsonl").into());
        let playable = f64::from(self.playable) / 100.0;
        let mut preparation = Preparation::new(rule, start, Zone::Within(self.within), playable)?;
        let default_limits = || Limits::turn(Duration::from_millis(DEFAULT_TIME_MS.into()));
        let limits = || self.budget.limits().unwrap_or_else(default_limits);
        remark(&format!("The searches are kept in {}: the same command resumes.", log.display()));
        preparation.run(&mut Analyst::new(self.threads.count), limits, &effort, &log)?;

        if let Some((path, format)) = out {
            let tree = preparation.to_record();
            Export::to_file(path, format, None, |file| file.add(&tree))?;
            remark(&format!("Wrote {}", path.display()));
        }
        Ok(write!(io::stdout(), "{preparation}")?)
    }

    /// The words as they are, unless they name a classic opening.
    fn moves(&self) -> Vec<OsString> {
        let mut classics = classic_openings(self.input.size.unwrap_or(Size::STANDARD)).into_iter();
        match classics
            .find(|(name, _)| self.words.len() == 1 && self.words[0].eq_ignore_ascii_case(name))
        {
            Some((_, stones)) => vec![format_moves(&stones, "").into()],
            None => self.words.clone(),
        }
    }
}

fn tree_format(path: &Path) -> Result<Format> {
    let format = Format::for_writing(path).filter(|format| format.takes_many_games());
    format.with_context(|| {
        format!("{} cannot hold a tree: end its name in .lib or .sgf", path.display())
    })
}
