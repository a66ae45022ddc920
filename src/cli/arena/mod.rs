//! The toolbox's arena commands.

mod engines;
mod league;
mod matches;
mod openings;

use crate::arena::{self, Output, Sprt, Summary};
use crate::files::remark;
use crate::game::{Rule, Size};
use crate::opening::OpeningRule;
use anyhow::Result;
use clap::builder::RangedI64ValueParser;
use clap::{Args, Subcommand};
use league::League;
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(Subcommand)]
pub enum Command {
    /// Play Gomocup engines against each other
    #[command(args_override_self = true)]
    Match(Box<matches::Match>),
    /// Sum up the folder of a match, or merge the folders of its shards
    Report(Report),
    /// Print random openings that the engine finds even
    Openings(openings::Openings),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Match(command) => command.run(),
            Self::Report(command) => command.run(),
            Self::Openings(command) => command.run(),
        }
    }
}

/// Reads a whole number within these bounds.
fn count(least: i64, most: i64) -> RangedI64ValueParser<usize> {
    RangedI64ValueParser::new().range(least..=most)
}

#[derive(Args)]
struct BoardOptions {
    /// freestyle, standard, renju, caro or caro-overline [default: freestyle, or renju under one of
    /// its opening rules]
    #[arg(long)]
    rule: Option<Rule>,
    /// Open by taraguchi-10, soosorv-8, yamaguchi, rif, swap2, swap, pro or long-pro
    #[arg(long, value_name = "NAME")]
    opening_rule: Option<OpeningRule>,
    /// The board, as 15 or 20x15 [default: 15]
    #[arg(long, value_parser = super::parse_size)]
    size: Option<Size>,
}

impl BoardOptions {
    /// What the options leave open is the `league`'s.
    fn rule_and_size(&self, league: Option<League>) -> (Rule, Size) {
        let rule = self.rule.or(self.opening_rule.and_then(OpeningRule::game_rule));
        let size = self.size.or(league.map(League::size)).unwrap_or(Size::STANDARD);
        (rule.or(league.map(League::rule)).unwrap_or_default(), size)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Results")]
struct OutputOptions {
    /// Keep the games, the results and report.html here, adding to those of the same match
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Also write each game as SGF
    #[arg(long, requires = "out")]
    sgf: bool,
    /// Test whether the first engine is ELO1 stronger rather than ELO0; a match stops on a verdict
    #[arg(long, value_name = "ELO0,ELO1[,ALPHA,BETA]", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl OutputOptions {
    fn output(&self) -> Output {
        Output { folder: self.out.clone(), with_sgf: self.sgf, sprt: self.sprt }
    }

    fn print(&self, summary: &Summary) -> Result<()> {
        let text =
            if self.json { serde_json::to_string(summary)? + "\n" } else { summary.to_string() };
        io::stdout().write_all(text.as_bytes())?;
        if let Some(folder) = self.out.as_ref().filter(|_| !self.json) {
            remark(&format!("Report: {}", folder.join(arena::REPORT_NAME).display()));
        }
        Ok(())
    }
}

#[derive(Args)]
pub struct Report {
    /// Folders written by `pentad match --out`
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,
    #[command(flatten)]
    results: OutputOptions,
}

impl Report {
    fn run(self) -> Result<()> {
        self.results.print(&arena::merge(&self.folders, &self.results.output())?)
    }
}
