//! `pentad analyse`.

use super::input::{Input, SETUP_OPTIONS, referee};
use super::{Budget, Threads};
use crate::engine::Limits;
use crate::protocol::lines::{self, Line};
use crate::record::Record;
use crate::study::{Analysis, Analyst, Selection, error_json};
use anyhow::{Context, Result, anyhow, ensure};
use clap::{Args, Parser};
use serde_json::Value;
use std::ffi::OsString;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::time::Duration;

const DEFAULT_TIME: Duration = Duration::from_secs(2);
const MAX_LINE_KIB: usize = 64;

#[derive(Args)]
#[command(after_help = "Without --nodes or --time-ms, the search takes up to 2 seconds.")]
pub struct Analyse {
    /// A game file, or moves such as h8 i9 g7
    #[arg(value_name = "FILE-or-MOVES", conflicts_with = "batch")]
    #[arg(required_unless_present_any = SETUP_OPTIONS, required_unless_present = "batch")]
    words: Vec<OsString>,
    /// Analyse the position after the first N moves [default: all]
    #[arg(long, value_name = "N")]
    ply: Option<usize>,
    #[command(flatten)]
    budget: Budget,
    #[command(flatten)]
    threads: Threads,
    /// How many of the best moves to show
    #[arg(long, value_name = "N", default_value = "3")]
    lines: NonZeroUsize,
    /// Leave out moves that are mirror images of one shown, as offers of fifth moves must
    #[arg(long)]
    distinct: bool,
    /// Show the moves that leave the position most even, in place of the best
    #[arg(long)]
    balance: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Answer each line of standard input with a line of JSON. A line has moves, and may have
    /// --ply and the options of a position.
    #[arg(long)]
    batch: bool,
    #[command(flatten)]
    input: Input,
}

/// One position: the command's own, or a line of a batch.
#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Question {
    words: Vec<OsString>,
    #[arg(long)]
    ply: Option<usize>,
    #[command(flatten)]
    input: Input,
}

impl Analyse {
    pub fn run(self) -> Result<()> {
        let mut analyst = Analyst::new(self.threads.count);
        if self.batch {
            for line in lines::read(io::stdin().lock(), MAX_LINE_KIB << 10) {
                if !line.text.starts_with('#') {
                    let answer = self.answer_line(&mut analyst, &line);
                    writeln!(
                        io::stdout(),
                        "{}",
                        answer.unwrap_or_else(|error| error_json(&error))
                    )?;
                }
            }
            return Ok(());
        }
        let question =
            Question { words: self.words.clone(), ply: self.ply, input: self.input.clone() };
        let (record, analysis) = self.answer(&mut analyst, question)?;
        if self.json {
            writeln!(io::stdout(), "{}", analysis.to_json(record.rule_source))?;
        } else {
            write!(io::stdout(), "{}\n\n{analysis}", record.rule_notice())?;
        }
        Ok(())
    }

    fn answer_line(&self, analyst: &mut Analyst, line: &Line) -> Result<Value> {
        ensure!(!line.is_cut, "the line is longer than {MAX_LINE_KIB} KiB");
        // Without options there is nothing to unquote, and a Windows path keeps its backslashes.
        let words = match line.text.contains("--") {
            true => shlex::split(&line.text).context("a quote is not closed")?,
            false => vec!["--".to_owned(), line.text.clone()],
        };
        let Question { words, ply, input } =
            Question::try_parse_from(words).map_err(|refusal| {
                let message = refusal.to_string();
                anyhow!(
                    "{}",
                    message.lines().next().unwrap_or_default().trim_start_matches("error: ")
                )
            })?;
        let question =
            Question { words, ply: ply.or(self.ply), input: input.or(self.input.clone()) };
        let (record, analysis) = self.answer(analyst, question)?;
        Ok(analysis.to_json(record.rule_source))
    }

    fn answer(&self, analyst: &mut Analyst, question: Question) -> Result<(Record, Analysis)> {
        let mut loaded = question.input.open(&question.words)?.chosen_game()?;
        let game = referee(&mut loaded)?;
        let limits = self.budget.limits().unwrap_or_else(|| Limits::turn(DEFAULT_TIME));
        let selection = Selection {
            count: self.lines.get(),
            is_distinct: self.distinct,
            is_balancing: self.balance,
        };
        Ok((loaded.record, Analysis::new(analyst, &game, question.ply, limits, selection)?))
    }
}
