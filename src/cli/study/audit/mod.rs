//! `pentad audit`.

mod journal;
mod report;

use super::input::{
    Input, check_output, explain, open_argument, rule_notice, tree_format, worded, write_records,
};
use crate::cli::{on_interrupt, warn};
use crate::engine::{Settings, Stop};
use crate::files::{Journal, remark};
use crate::record::{Choices, Export, Format, Record, Source, Warning};
use crate::study::audit::log::Log;
use crate::study::audit::{Audit, DEFAULT_NODES};
use crate::text::{cannot_write, printable};
use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::builder::RangedU64ValueParser;
use clap::{Args, value_parser};
use encoding_rs::{Encoding, X_USER_DEFINED};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use report::Report;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, thread};

/// How often the progress gets a line, where there is no terminal for a bar.
const PROGRESS_PAUSE: Duration = Duration::from_secs(10);
const PROGRESS_STEPS: u64 = 10_000;

#[derive(Args)]
pub struct AuditLibrary {
    /// A library, or any file of games
    file: PathBuf,
    /// Write the marked library here, as .lib, .sgf or .db
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Search each position for N nodes, and ten times as long where a mark rests on it
    #[arg(long, value_name = "N", default_value_t = DEFAULT_NODES)]
    #[arg(value_parser = value_parser!(u64).range(1..))]
    nodes: u64,
    /// Search N positions at a time, which does not change the result [default: all cores]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=Settings::MAX_THREADS as u64))]
    threads: Option<usize>,
    /// Leave out the values of the variations and of the lines' ends
    #[arg(long)]
    marks_only: bool,
    /// Keep the searches in FILE, so that a later audit searches only what has changed [default:
    /// beside the output until it is complete]
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Print one JSON object, with every mark
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: Input,
}

impl AuditLibrary {
    pub fn run(self) -> Result<()> {
        let format = tree_format(&self.out)?;
        let (source, encoding) = self.open(format)?;
        check_output(&self.out, &source)?;
        let (numbers, records) = read(&source)?;
        drop(source);
        // A format that cannot hold the library should say so before hours of work.
        let mut nowhere = io::sink();
        let mut trial = Export::new(&mut nowhere, format, encoding);
        records.iter().try_for_each(|record| trial.add(record))?;
        drop(trial);
        remark(&rule_notice(&records[0]));

        let stop = Stop::new();
        let interrupted = stop.clone();
        on_interrupt(move || interrupted.raise())?;
        let log_path = self.log_path()?;
        let (journal, log) = journal::open(&log_path)?;
        let mut audit = Audit::new(records, self.nodes);
        let searched = self.search(&mut audit, &log, (journal, &log_path), &stop);
        let (positions, is_complete) = (audit.position_count(), matches!(searched, Ok(true)));

        let records = audit.into_records(!self.marks_only);
        let fill = |file: &mut Export| records.iter().try_for_each(|record| file.add(record));
        let resumes = || format!("the same command goes on from {}", shown(&log_path));
        let losses = searched.and_then(|_| write_records(&self.out, format, encoding, fill));
        for loss in losses.map_err(|error| anyhow!("{error:#} ({})", resumes()))? {
            warn(&loss.to_string());
        }
        if is_complete && self.log.is_none() {
            fs::remove_file(&log_path).with_context(|| cannot_write(&log_path))?;
        }
        let report = Report::new(&records, &numbers, positions, is_complete);
        match self.json {
            true => writeln!(io::stdout(), "{}", report.to_json())?,
            false => writeln!(io::stdout(), "{report}Wrote {}", shown(&self.out))?,
        }
        ensure!(is_complete, "stopped: {}", resumes());
        Ok(())
    }

    /// The library, and the code page of the output. From one RenLib file to another the texts
    /// pass as bytes, so nobody need know their code page.
    fn open(&self, output: Format) -> Result<(Source, Option<&'static Encoding>)> {
        let is_renlib = output == Format::RenLib && Format::for_writing(&self.file) == Some(output);
        let encoding = self.input.encoding.or(is_renlib.then_some(X_USER_DEFINED));
        let choices = Choices { encoding, ..self.input.choices() };
        Ok((open_argument(&self.file, choices)?, encoding))
    }

    fn log_path(&self) -> Result<PathBuf> {
        let path = self.log.clone().unwrap_or_else(|| self.out.with_added_extension("unfinished"));
        let place = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
        ensure!(place(&path) != place(&self.out), "--log and --out name the same file");
        Ok(path)
    }

    fn search(
        &self,
        audit: &mut Audit,
        log: &Log,
        (mut journal, path): (Journal, &Path),
        stop: &Stop,
    ) -> Result<bool> {
        let count = audit.position_count();
        remark(&format!("Positions to audit: {count}. Ctrl-C writes what has been found so far."));
        let style = ProgressStyle::with_template("Auditing {bar:40} {percent}%, {elapsed}")?;
        let bar = ProgressBar::new(PROGRESS_STEPS).with_style(style);
        let (bar, mut told) = (bar.with_finish(ProgressFinish::AndClear), Instant::now());
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        audit.run(log, self.threads.unwrap_or_else(cores), stop, &mut |row, progress| {
            bar.set_position((progress * PROGRESS_STEPS as f64) as u64);
            if bar.is_hidden() && told.elapsed() >= PROGRESS_PAUSE {
                remark(&format!("Audited {:.0}%", (progress * 100.0).floor()));
                told = Instant::now();
            }
            journal.append(row.as_bytes()).with_context(|| cannot_write(path))
        })
    }
}

/// The games that are whole, with their numbers.
fn read(source: &Source) -> Result<(Vec<usize>, Vec<Record>)> {
    let (mut numbers, mut records, mut damage) = (Vec::new(), Vec::new(), Vec::new());
    for game in source.games() {
        match game.and_then(|game| game.check_tree().map(|()| game)) {
            Ok(game) => {
                for warning in game.warnings() {
                    let is_loss = matches!(warning, Warning::Garbled(text) if !text.is_chosen);
                    ensure!(!is_loss, "the copy would lose letters: {}", worded(warning));
                    warn(&worded(warning));
                }
                numbers.push(game.number);
                records.push(game.record);
            }
            Err(error) => damage.push(explain(&error)),
        }
    }
    if records.is_empty() {
        bail!(damage.into_iter().next().unwrap_or_else(|| "the file holds no game".to_owned()));
    }
    damage.iter().for_each(|cause| warn(&format!("{cause} (that game is left out)")));
    Ok((numbers, records))
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
