//! `pentad solve`.

mod report;

use super::Threads;
use super::analyse::unfinished_position;
use super::input::{
    Input, SETUP_OPTIONS, check_output, referee, rule_notice, warn_of, write_records,
};
use crate::cli::{on_interrupt, warn};
use crate::engine::{Limits, Stop};
use crate::record::{Export, Format, Record, Source};
use crate::solve::{Budget, Finding, Mode, Solver};
use crate::study::solution::{Claim, Verified};
use crate::study::{Answer, Question, count_moves};
use crate::text::printable;
use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum, value_parser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::ffi::OsString;
use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::time::Duration;

const DEFAULT_TIME: Duration = Duration::from_secs(30);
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
        let output = self.proof.as_deref().map(|path| proof_file(path, &source)).transpose()?;
        let mut loaded = source.chosen_game()?;
        let game = referee(&mut loaded)?;
        let position = unfinished_position(&game, self.ply)?;
        if let Some((_, format)) = output {
            // A board that the format cannot hold is refused before the search.
            Export::new(&mut Vec::new(), format, None).add(&Record::from(&game))?;
        }

        let (stop, spinner) = (Stop::new(), spinner()?);
        let interrupted = stop.clone();
        on_interrupt(move || interrupted.raise())?;
        let show = |nodes| (nodes >= LONG_WORK_NODES).then(|| spinner.set_position(nodes));
        let show = |nodes| _ = show(nodes);
        let budget = Budget::new(self.limits(), &stop).reporting(&show);
        let mut solver = Solver::new(self.threads.count, usize::from(self.hash_mb) << 20);
        let answer = Answer::new(&mut solver, position, (self.question(), self.mode()), &budget)?;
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

    fn question(&self) -> Question {
        match (self.all, self.defend) {
            (true, _) => Question::AllWins,
            (_, true) => Question::Defences,
            _ => Question::Win,
        }
    }

    fn mode(&self) -> Mode {
        match self.mode {
            Means::Vcf => Mode::Vcf,
            Means::Vct => Mode::Vct,
            Means::Any => Mode::Any,
        }
    }

    fn limits(&self) -> Limits {
        let turn = self.time_ms.map(|time| Duration::from_millis(time.into()));
        let turn = turn.or(self.nodes.is_none().then_some(DEFAULT_TIME));
        Limits { turn, nodes: self.nodes, ..Limits::none() }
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
        let Claim { attacker, rule, set_up_foul, .. } = verified.claim;
        if let Some((number, foul)) = set_up_foul {
            warn(&format!(
                "move {number} is taken for a set-up stone: in play it is a forbidden {foul}"
            ));
        }
        if self.json {
            return Ok(writeln!(stdout(), "{}", verified.to_json())?);
        }
        let moves = count_moves(usize::from(verified.plies).div_ceil(2));
        Ok(writeln!(stdout(), "The proof holds: {attacker} wins under {rule} within {moves}.")?)
    }
}

fn proof_file<'a>(path: &'a Path, source: &Source) -> Result<(&'a Path, Format)> {
    let format = Format::for_writing(path).filter(|it| matches!(it, Format::Sgf | Format::RenLib));
    let format = format.with_context(|| {
        format!("cannot write {}: the name must end in .sgf or .lib", path.display())
    })?;
    check_output(path, source).map(|()| (path, format))
}

fn spinner() -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{spinner} {human_pos} nodes in {elapsed}")?;
    Ok(ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear))
}
