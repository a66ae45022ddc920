//! `pbrain-pentad` as a process: its arguments, its log and its standard streams.

use super::{config, serve};
use log::LevelFilter;
use std::env;
use std::io::{self, BufReader, Write};
use std::process::ExitCode;

const VERSION: &str = concat!("pbrain-pentad ", env!("CARGO_PKG_VERSION"));

const HELP: &str = "\
Pentad, a Gomoku and Renju engine. It speaks the Gomocup protocol on standard input and output:
load it in a manager such as Piskvork or Yixin-Board. To play in a terminal, run `pentad play`.

Usage: pbrain-pentad [OPTIONS]

Options:
  -h, --help     Print this help
  -V, --version  Print the version

A game by hand, with points as x,y from 0:
  START 15       A new game on a 15x15 board
  INFO rule 4    0 freestyle, 1 exactly five, 4 renju, 8 or 9 caro
  INFO level 2   From 1 to 5, the strongest
  BEGIN          The engine moves first
  TURN 8,7       Your move; the engine answers with its own
  END            Exit

A file pentad.cfg beside the program sets the same keys as INFO, as in `level = 2`.
RUST_LOG=debug logs to standard error.";

pub fn main() -> ExitCode {
    // Yixin-Board passes `--force-utf8` to every engine on Windows.
    let Some(argument) = env::args_os().skip(1).find(|argument| argument != "--force-utf8") else {
        return play();
    };
    let text = match argument.to_str() {
        Some("-h" | "--help") => HELP,
        Some("-V" | "--version") => VERSION,
        _ => {
            eprintln!("error: unknown argument {argument:?}: try --help");
            return ExitCode::from(2);
        }
    };
    exit_code(writeln!(io::stdout(), "{text}"))
}

fn play() -> ExitCode {
    start_log();
    let config = env::current_exe().ok().map(|program| program.with_file_name(config::FILE_NAME));
    exit_code(serve(BufReader::new(io::stdin()), io::stdout(), config.as_deref()))
}

/// A reader that has gone away has had all it wanted.
fn exit_code(written: io::Result<()>) -> ExitCode {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("DEBUG cannot talk to the manager: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Piskvork reads standard error too, and loses the game on a line that it does not know. So
/// every line starts with `DEBUG`, and `env_logger` sees no directive that it would complain of.
fn start_log() {
    let mut builder = env_logger::Builder::new();
    builder.filter_level(LevelFilter::Off);
    for directive in env::var("RUST_LOG").unwrap_or_default().split(',') {
        let (module, level) = directive.rsplit_once('=').unwrap_or(("", directive));
        if let Ok(level) = level.trim().parse() {
            builder.filter_module(module.trim(), level);
        }
    }
    builder.format(|log, record| {
        record.args().to_string().lines().try_for_each(|line| writeln!(log, "DEBUG {line}"))
    });
    builder.init();
}
