//! The command line of the `pentad` toolbox.

mod arena;
mod learn;
mod study;

use crate::game::Size;
use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use std::process::ExitCode;

/// The toolbox of the Pentad Gomoku and Renju engine. Managers load `pbrain-pentad` instead.
#[derive(Parser)]
#[command(name = "pentad", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Study(study::Command),
    #[command(flatten)]
    Arena(arena::Command),
    #[command(flatten)]
    Learn(learn::Command),
}

pub fn main() -> ExitCode {
    let result = match Arguments::parse().command {
        Command::Study(command) => command.run(),
        Command::Arena(command) => command.run(),
        Command::Learn(command) => command.run(),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// Reads a `--size` of `15` or `20x15`.
fn parse_size(text: &str) -> Result<Size> {
    let (width, height) = text.split_once(['x', 'X']).unwrap_or((text, text));
    let side = |side: &str| side.trim().parse().ok().context("expected a size such as 15 or 20x15");
    Size::new(side(width)?, side(height)?)
}
