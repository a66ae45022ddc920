//! `pentad solve`.

mod report;

use super::Threads;
use super::analyse::flag;
use super::input::{
    Input, SETUP_OPTIONS, check_output, referee, rule_notice, warn_of, write_records,
};
use crate::cli::{on_interrupt, warn};
use crate::engine::{Limits, Stop};
use crate::record::{Format, Record};
use crate::solve::{Budget, Finding, Mode, Solver};
use crate::study::analysis::Moment;
use crate::study::solution::{Claim, Verified, limits, proof_format};
use crate::study::{Answer, Question, count_moves};
use crate::text::printable;
use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum, value_parser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::ffi::OsString;
use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A search shows its progress from here on.
const LONG_WORK_NODES: u64 = 200_000;
const NOT_WITH_CHECK: [&str; 9] =
    ["words", "ply", "all", "defend", "proof", "nodes", "time_ms", "black", "white"];

#[derive(Args)]
#[command(after_help = "Without --nodes or --time-ms, the search takes up to 30 seconds.")]
pub struct Solve {
    /// A game file, or moves such as h8 i9 g7
    #[arg(value_name = "FILE-or-MOVES")]
    #[arg(required_unless_present_any = SETUP_OPTIONS, required_unless_present = "check")]
    words: Vec<OsString>,
    /// Solve the position after the first N moves [default: all]
    #[arg(long, value_name = "N")]
    ply: Option<usize>,
    /// The moves with which to win
    #[arg(long, default_value = "vct", ignore_case = true)]
    mode: Means,
    /// List every winning first move
    #[arg(long, conflicts_with = "defend")]
    all: bool,
    /// List the moves that stop the opponent's win
    #[arg(long)]
    defend: bool,
    /// Give up after N nodes, which on one thread gives the same result on every run
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Give up after N milliseconds
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    time_ms: Option<u32>,
    #[command(flatten)]
    threads: Threads,
    /// Let the search's tables grow to N MiB
    #[arg(long, value_name = "N", default_value_t = (Solver::DEFAULT_MEMORY >> 20) as u16)]
    #[arg(value_parser = value_parser!(u16).range(1..))]
    hash_mb: u16,
    /// Write a win's whole tree to an .sgf or .lib file
    #[arg(long, value_name = "FILE")]
    proof: Option<PathBuf>,
    /// Verify the proof in a file, with the plain referee alone
    #[arg(long, value_name = "FILE", conflicts_with_all = NOT_WITH_CHECK)]
    check: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: Input,
}

#[derive(Clone, Copy, ValueEnum)]
enum Means {
    /// Fours alone
    Vcf,
    /// Fours, threes and other moves that threaten a win by fours
    Vct,
    /// Any moves
    Any,
}

impl Solve {
    pub fn run(self) -> Result<()> {
        if let Some(path) = &self.check {
            return self.check_proof(path);
        }
        let source = self.input.open(&self.words)?;
        self.proof.iter().try_for_each(|path| check_output(path, &source))?;
        let mut loaded = source.chosen_game()?;
        let game = referee(&mut loaded)?;
        let position = Moment::at(self.ply, flag).position(&game)?;
        let format = self.proof.as_deref().map(|path| proof_format(path, &game)).transpose()?;
        let output = self.proof.as_deref().zip(format);

        let (stop, spinner) = (Stop::new(), spinner()?);
        let interrupted = stop.clone();
        on_interrupt(move || interrupted.raise())?;
        let show = |nodes| (nodes >= LONG_WORK_NODES).then(|| spinner.set_position(nodes));
        let show = |nodes| _ = show(nodes);
        let time = self.time_ms.map(|time| Duration::from_millis(time.into()));
        let budget = Budget::new(limits(self.nodes, time), &stop).reporting(&show);
        let mut solver = Solver::new(self.threads.count, usize::from(self.hash_mb) << 20);
        let question = (Question::new(self.all, self.defend), self.mode());
        let answer = Answer::new(&mut solver, position, question, &budget)?;
        spinner.finish_and_clear();
        if self.json {
            writeln!(stdout(), "{}", answer.to_json(loaded.record.rule_source))?;
        } else {
            write!(stdout(), "{}\n\n{}", rule_notice(&loaded.record), report::Text(&answer))?;
        }
        match output {
            Some(file) if answer.solution.finding == Finding::Win => {
                let budget = Budget::new(Limits::none(), &stop);
                self.write_proof(answer.prove(&mut solver, &budget)?, file)
            }
            Some((path, _)) => {
                warn(&format!("with no win, {} is not written", path.display()));
                Ok(())
            }
            None => Ok(()),
        }
    }

    fn mode(&self) -> Mode {
        match self.mode {
            Means::Vcf => Mode::Vcf,
            Means::Vct => Mode::Vct,
            Means::Any => Mode::Any,
        }
    }

    fn write_proof(
        &self,
        (record, moves): (Record, usize),
        (path, format): (&Path, Format),
    ) -> Result<()> {
        // What a library cannot hold is in the proof's comment, so nothing is lost.
        write_records(path, format, None, |file| file.add(&record))?;
        if !self.json {
            let moves = count_moves(moves);
            writeln!(
                stdout(),
                "{:<10} {moves} in {}",
                "Proof",
                printable(&path.to_string_lossy())
            )?;
        }
        Ok(())
    }

    fn check_proof(&self, path: &Path) -> Result<()> {
        let name = printable(&path.to_string_lossy());
        ensure!(path.exists(), "cannot read {name}: there is no such file");
        let source = self.input.open(&[path.into()])?;
        let loaded = source.chosen_game()?;
        warn_of(&loaded);
        loaded.check_tree()?;
        let verified = Verified::new(&loaded.record, source.is_library())
            .with_context(|| format!("{name} is no proof"))?;
        verified.doubt().iter().for_each(|doubt| warn(doubt));
        if self.json {
            return Ok(writeln!(stdout(), "{}", verified.to_json())?);
        }
        let Claim { attacker, rule, .. } = verified.claim;
        let moves = count_moves(usize::from(verified.plies).div_ceil(2));
        Ok(writeln!(stdout(), "The proof holds: {attacker} wins under {rule} within {moves}.")?)
    }
}

fn spinner() -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{spinner} {human_pos} nodes in {elapsed}")?;
    Ok(ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear))
}
