//! `--engine`, and the options that belong to the engine before them.

use crate::arena::{Entrant, Info};
use anyhow::{Result, ensure};
use clap::error::ErrorKind;
use clap::{ArgMatches, Args, Command, FromArgMatches};
use std::ops::Range;

const MAX_ENGINES: usize = 100;

#[derive(Args)]
#[command(next_help_heading = "Engines")]
struct Flags {
    /// An engine's command line. Give two or more
    #[arg(long, value_name = "COMMAND", required = true)]
    engine: Vec<String>,
    /// The name of the engine before it
    #[arg(long)]
    name: Vec<String>,
    /// An INFO setting for the engine before it, or for all if it comes before the first
    #[arg(long, value_name = "KEY=VALUE")]
    info: Vec<Info>,
    /// The working folder of the engine before it, or of all if it comes before the first
    #[arg(long, value_name = "DIR")]
    cwd: Vec<String>,
}

pub struct Engines(pub Vec<Entrant>);

impl Engines {
    fn group(matches: &ArgMatches) -> Result<Self> {
        let commands: Vec<String> = values_within(matches, "engine", 0..usize::MAX);
        ensure!(
            (2..=MAX_ENGINES).contains(&commands.len()),
            "a match needs --engine from 2 to {MAX_ENGINES} times"
        );
        let starts: Vec<_> = positions(matches, "engine").chain([usize::MAX]).collect();
        let shared = values_within(matches, "info", 0..starts[0]);
        let shared_cwd = values_within(matches, "cwd", 0..starts[0]).pop();
        let stray: Vec<String> = values_within(matches, "name", 0..starts[0]);
        ensure!(stray.is_empty(), "--name goes after its --engine");
        let mut entrants = Vec::new();
        for (command, span) in commands.iter().zip(starts.windows(2)) {
            let names: Vec<String> = values_within(matches, "name", span[0]..span[1]);
            ensure!(names.len() <= 1, "each --name goes directly after its own --engine");
            let own = values_within(matches, "info", span[0]..span[1]);
            let cwd = values_within(matches, "cwd", span[0]..span[1]).pop();
            let entrant = Entrant::new(command, names.first().map(String::as_str), &shared, &own)?;
            entrants.push(entrant.working_in(cwd.or_else(|| shared_cwd.clone()))?);
        }
        Entrant::tell_apart(&mut entrants);
        Ok(Self(entrants))
    }
}

fn positions(matches: &ArgMatches, flag: &str) -> impl Iterator<Item = usize> {
    matches.indices_of(flag).into_iter().flatten()
}

/// The values that `flag` was given in one stretch of the command line.
fn values_within<T>(matches: &ArgMatches, flag: &str, span: Range<usize>) -> Vec<T>
where
    T: Clone + Send + Sync + 'static,
{
    let values = matches.get_many::<T>(flag).into_iter().flatten().zip(positions(matches, flag));
    values.filter(|(_, position)| span.contains(position)).map(|(value, _)| value.clone()).collect()
}

impl FromArgMatches for Engines {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Self::group(matches).map_err(|error| clap::Error::raw(ErrorKind::InvalidValue, error))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|engines| *self = engines)
    }
}

impl Args for Engines {
    fn augment_args(command: Command) -> Command {
        Flags::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Flags::augment_args_for_update(command)
    }
}
