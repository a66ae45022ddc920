//! `pentad analyse`.

mod report;

use super::input::{Input, SETUP_OPTIONS, explain, referee, rule_notice};
use super::{Budget, Threads};
use crate::cli::warn;
use crate::engine::Limits;
use crate::protocol::lines::{self, Line};
use crate::record::Record;
use crate::study::analysis::Moment;
use crate::study::{Analysis, Analyst, Selection, error_json};
use anyhow::{Context, Result, anyhow, ensure};
use clap::{Args, Parser};
use serde_json::Value;
use std::ffi::OsString;
use std::io::{self, Write};
use std::num::NonZeroUsize;

const MAX_LINE_KIB: usize = 64;

#[derive(Args)]
#[command(after_help = "Without --nodes or --time-ms, the search takes up to 2 seconds.")]
pub struct Analyse {
    /// A game file, or moves such as h8 i9 g7
    #[arg(value_name = "FILE-or-MOVES", conflicts_with = "batch")]
    #[arg(required_unless_present_any = SETUP_OPTIONS, required_unless_present = "batch")]
    words: Vec<OsString>,
    #[command(flatten)]
    moment: MomentOptions,
    #[command(flatten)]
    budget: Budget,
    #[command(flatten)]
    threads: Threads,
    /// How many of the best moves to show
    #[arg(long, value_name = "N", default_value_t = Analysis::DEFAULT_LINES)]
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
    /// --ply, --swaps, --offers and the options of a position.
    #[arg(long)]
    batch: bool,
    #[command(flatten)]
    input: Input,
}

/// The point of a game at which the question is asked.
#[derive(Args, Clone)]
struct MomentOptions {
    /// Analyse the position after the first N moves [default: all]
    #[arg(long, value_name = "N")]
    ply: Option<usize>,
    /// Under an opening rule, the swaps and the number so far, as in swap,5,stay
    #[arg(long, value_name = "WORDS")]
    swaps: Option<String>,
    /// Likewise, the fifth moves offered so far
    #[arg(long, value_name = "POINTS")]
    offers: Option<String>,
}

/// One position: the command's own, or a line of a batch.
#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Question {
    words: Vec<OsString>,
    #[command(flatten)]
    moment: MomentOptions,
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
                        answer.unwrap_or_else(|error| error_json(&anyhow!(explain(&error))))
                    )?;
                }
            }
            return Ok(());
        }
        let question = Question {
            words: self.words.clone(),
            moment: self.moment.clone(),
            input: self.input.clone(),
        };
        let (record, analysis) = self.answer(&mut analyst, question)?;
        if self.json {
            writeln!(io::stdout(), "{}", analysis.to_json(record.rule_source))?;
        } else {
            write!(io::stdout(), "{}\n\n{}", rule_notice(&record), report::Text(&analysis))?;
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
        let Question { words, moment, input } =
            Question::try_parse_from(words).map_err(|refusal| {
                let message = refusal.to_string();
                anyhow!(
                    "{}",
                    message.lines().next().unwrap_or_default().trim_start_matches("error: ")
                )
            })?;
        let question = Question {
            words,
            moment: moment.or(self.moment.clone()),
            input: input.or(self.input.clone()),
        };
        let (record, analysis) = self.answer(analyst, question)?;
        Ok(analysis.to_json(record.rule_source))
    }

    fn answer(&self, analyst: &mut Analyst, question: Question) -> Result<(Record, Analysis)> {
        let mut loaded = question.input.open(&question.words)?.chosen_game()?;
        let game = referee(&mut loaded)?;
        let MomentOptions { ply, swaps, offers } = question.moment;
        let moment = Moment { ply, swaps, offers, spell: flag };
        let position = moment.position(&game)?;
        let is_chosen = question.input.opening_rule.is_some();
        let notes = loaded.record.opening.clone();
        let opening = moment.opening(notes, &game, is_chosen, |doubt| warn(&doubt))?;
        let limits = self.budget.limits().unwrap_or_else(|| Limits::turn(Analysis::DEFAULT_TIME));
        let selection = Selection {
            count: self.lines.get(),
            is_distinct: self.distinct,
            is_balancing: self.balance,
        };
        Ok((loaded.record, Analysis::new(analyst, position, opening, limits, selection)?))
    }
}

impl MomentOptions {
    /// These options, and the `general` ones where these are silent.
    fn or(self, general: Self) -> Self {
        Self {
            ply: self.ply.or(general.ply),
            swaps: self.swaps.or(general.swaps),
            offers: self.offers.or(general.offers),
        }
    }
}

/// An option as the command line has it.
pub(super) fn flag(name: &str) -> String {
    format!("--{name}")
}
