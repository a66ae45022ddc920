//! `pentad train`.

use super::{create_folder, progress_bar};
use crate::eval::Weights;
use crate::files::{check_writable, replace};
use crate::learn::selfplay::GameFile;
use crate::learn::training::loss_plot;
use crate::learn::training::{Dataset, Epoch, Schedule, train};
use anyhow::{Context, Result, bail, ensure};
use clap::{Args, value_parser};
use std::collections::HashMap;
use std::io::{Write, stdout};
use std::path::PathBuf;

const PROGRESS_TICKS: usize = 1_000;
/// The epochs and the learning rate. At a higher rate, good weights forget as much as they learn.
const FROM_NOTHING: (u16, f32) = (8, 0.01);
const FROM_WEIGHTS: (u16, f32) = (3, 0.0006);

#[derive(Args)]
pub struct Train {
    /// Self-play files, of one rule or of several
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Start from these weights rather than from random ones. A rule with none of its own takes
    /// the first
    #[arg(long, num_args = 1..)]
    from: Vec<PathBuf>,
    /// Train the last layer alone, for which a few thousand games are enough
    #[arg(long, requires = "from")]
    outputs_only: bool,
    /// [default: 3 with --from, else 8]
    #[arg(long, value_parser = value_parser!(u16).range(1..))]
    epochs: Option<u16>,
    /// From 0 to 1 [default: 0.0006 with --from, else 0.01]
    #[arg(long, value_parser = parse_rate)]
    learning_rate: Option<f32>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The folder in which to write RULE.weights for each rule
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Also draw the losses in this SVG file
    #[arg(long)]
    plot: Option<PathBuf>,
}

impl Train {
    pub fn run(self) -> Result<()> {
        let starts: Vec<_> =
            self.from.iter().map(|path| Weights::read(path)).collect::<Result<_>>()?;
        let files = self.read_games()?;
        let datasets = Dataset::by_rule(&files)?;
        create_folder(&self.out)?;
        let path_of = |dataset: &Dataset| self.out.join(format!("{}.weights", dataset.rule));
        let mut outputs = datasets.iter().map(path_of).chain(self.plot.clone());
        outputs.try_for_each(|path| check_writable(&path))?;

        for Dataset { rule, fits, .. } in &datasets {
            for (weights, fit) in fits {
                writeln!(stdout(), "The games of {rule} by weights {weights:016x} {fit}")?;
            }
        }
        writeln!(stdout(), "epoch  {}", Epoch::COLUMNS)?;
        let (epochs, learning_rate) = if starts.is_empty() { FROM_NOTHING } else { FROM_WEIGHTS };
        let schedule = Schedule {
            epochs: self.epochs.unwrap_or(epochs).into(),
            learning_rate: self.learning_rate.unwrap_or(learning_rate),
            seed: self.seed,
            outputs_only: self.outputs_only,
        };
        let (progress, mut epochs) = (progress_bar("steps", PROGRESS_TICKS)?, Vec::new());
        let trained = train(&datasets, &starts, &schedule, |done, epoch| {
            progress.set_position((done * PROGRESS_TICKS as f32) as u64);
            if let Some(epoch) = epoch {
                epochs.push(epoch);
                // A reader that has gone away is no reason to lose the training.
                progress.suspend(|| writeln!(stdout(), "{:>5}  {epoch}", epochs.len())).ok();
            }
        })?;
        for (dataset, weights) in datasets.iter().zip(trained) {
            replace(&path_of(dataset), weights.encode())?;
        }
        self.plot.as_ref().map_or(Ok(()), |path| replace(path, loss_plot(&epochs)))
    }

    /// Refuses a game that would count twice, from one file or from a copy of it.
    fn read_games(&self) -> Result<Vec<GameFile>> {
        let (mut files, mut sources) = (Vec::new(), HashMap::new());
        for path in &self.games {
            let file = GameFile::read(path)?;
            for game in &file.games {
                if let Some(earlier) = sources.insert((file.header, game.number), path) {
                    let (earlier, path) = (earlier.display(), path.display());
                    bail!("{path} repeats games of {earlier}: name each game once");
                }
            }
            files.push(file);
        }
        Ok(files)
    }
}

fn parse_rate(text: &str) -> Result<f32> {
    let rate = text.parse().ok().context("expected a number")?;
    ensure!((0.0..=1.0).contains(&rate), "expected a rate from 0 to 1, such as 0.003");
    Ok(rate)
}
