//! What a trial can change about a side.

use crate::search::Parameters;
use anyhow::{Context, Error, Result, ensure};
use std::fmt;
use std::str::FromStr;

/// All that one side of a game plays with.
#[derive(Clone, Copy)]
pub struct Side {
    pub parameters: Parameters,
    /// Its share of the trial's nodes, which measures what time is worth.
    pub percent_of_nodes: u64,
}

impl Side {
    pub const DEFAULT: Self = Self { parameters: Parameters::DEFAULT, percent_of_nodes: 100 };

    fn set(&mut self, name: &str, value: i32) -> Result<()> {
        if name != "percent_of_nodes" {
            return self.parameters.set(name, value);
        }
        ensure!(value > 0, "expected a percentage above 0");
        self.percent_of_nodes = value as u64;
        Ok(())
    }
}

/// New values for parameters that go together, written `NAME=VALUE,NAME=VALUE`.
#[derive(Clone, Debug)]
pub struct Change(Vec<(String, i32)>);

impl Change {
    pub(super) fn apply(&self, side: &mut Side) -> Result<()> {
        self.0.iter().try_for_each(|(name, value)| side.set(name, *value))
    }
}

impl FromStr for Change {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let setting = |text: &str| {
            let (name, value) = text.split_once('=').context("expected NAME=VALUE")?;
            Ok((name.to_owned(), value.parse().context("expected a whole number")?))
        };
        let change = Self(text.split(',').map(setting).collect::<Result<_>>()?);
        change.apply(&mut { Side::DEFAULT }).map(|()| change)
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let settings: Vec<_> =
            self.0.iter().map(|(name, value)| format!("{name}={value}")).collect();
        f.pad(&settings.join(","))
    }
}
