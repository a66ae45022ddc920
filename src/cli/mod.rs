//! The command line of the `pentad` toolbox.

mod arena;
mod double_click;
mod interrupt;
mod learn;
mod study;
mod terminal;

use crate::files::remark;
use crate::record::parse_size;
use crate::text::printable;
use anyhow::Error;
use clap::{Parser, Subcommand};
use interrupt::on_interrupt;
use std::ffi::OsString;
use std::io::{self, ErrorKind};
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
    let arguments: Vec<_> = std::env::args_os().collect();
    let clicked = double_click::is_in_own_window().then(|| double_click::board_command(&arguments));
    let Some(command) = clicked.flatten() else { return run(arguments) };
    let status = run(command);
    if status != ExitCode::SUCCESS {
        double_click::wait_for_enter();
    }
    status
}

fn run(arguments: Vec<OsString>) -> ExitCode {
    let result = match Arguments::try_parse_from(arguments).map(|arguments| arguments.command) {
        Ok(Command::Study(command)) => command.run(),
        Ok(Command::Arena(command)) => command.run(),
        Ok(Command::Learn(command)) => command.run(),
        Err(refusal) => return refuse(&refusal),
    };
    match result {
        Err(error) if !is_closed_pipe(&error) => {
            report(&error);
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// The parser repeats a bad argument as it is, so one that could steer the terminal costs the
/// message its colours.
fn refuse(refusal: &clap::Error) -> ExitCode {
    let arguments = std::env::args_os().map(|argument| argument.to_string_lossy().into_owned());
    if !refusal.use_stderr() || arguments.into_iter().all(|text| printable(&text) == text) {
        refusal.exit();
    }
    refusal.to_string().lines().for_each(remark);
    ExitCode::from(refusal.exit_code() as u8)
}

/// Whoever reads the output, as `head` does, has had enough.
fn is_closed_pipe(error: &Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

fn report(error: &Error) {
    remark(&format!("error: {}", study::input::explain(error)));
}

fn warn(warning: &str) {
    remark(&format!("warning: {warning}"));
}
