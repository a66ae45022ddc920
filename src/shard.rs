//! One machine's share of a long run.

use anyhow::{Context, Error, Result, ensure};
use std::str::FromStr;

/// Every Nth pair of games, or other piece of work, from the Kth. It parses from `K/N`.
#[derive(Clone, Copy, Debug)]
pub struct Shard {
    index: usize,
    count: usize,
}

impl Shard {
    pub const WHOLE: Self = Self { index: 0, count: 1 };

    pub fn has_pair(self, pair: usize) -> bool {
        pair % self.count == self.index
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let numbers = |(k, n): (&str, &str)| Some((k.parse().ok()?, n.parse().ok()?));
        let (number, count): (usize, usize) =
            text.split_once('/').and_then(numbers).context("expected K/N, such as 1/4")?;
        ensure!((1..=count).contains(&number), "in K/N, K runs from 1 to N");
        Ok(Self { index: number - 1, count })
    }
}
