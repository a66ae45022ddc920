//! `pentad openings`.

use super::{BoardOptions, count};
use crate::arena::openings::{Generator, USUAL_STONES};
use crate::game::format_moves;
use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use std::io::{self, Write};

#[derive(Args)]
pub struct Openings {
    #[command(flatten)]
    board: BoardOptions,
    /// How many openings to print
    #[arg(long, value_name = "N", default_value = "100", value_parser = count(1, 100_000))]
    count: usize,
    /// The stones in each [default: from 3 to 8]
    #[arg(long, value_name = "N", value_parser = count(1, 30), conflicts_with = "opening_rule")]
    stones: Option<usize>,
    /// The length of the search that judges an opening, or takes a turn of an opening rule
    #[arg(long, value_name = "N", default_value = "50000")]
    #[arg(value_parser = value_parser!(u64).range(100..))]
    nodes: u64,
    /// The same seed gives the same openings
    #[arg(long, value_name = "N", default_value = "1")]
    seed: u64,
}

impl Openings {
    pub fn run(self) -> Result<()> {
        let (rule, size) = self.board.rule_and_size(None);
        let stones = self.stones.map_or(USUAL_STONES, |stones| stones..=stones);
        ensure!(2 * stones.end() <= size.area(), "an opening may fill half of the board at most");
        let mut generator = Generator::new(rule, size, self.seed);
        for _ in 0..self.count {
            let opening = match self.board.opening_rule {
                Some(opening_rule) => generator.opening_under(opening_rule, self.nodes)?,
                None => generator.opening(&stones, self.nodes)?,
            };
            writeln!(io::stdout(), "{}", format_moves(opening.moves(), ""))?;
        }
        Ok(())
    }
}
