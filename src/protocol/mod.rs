//! The engine's side of the Gomocup protocol, with Yixin-Board's extensions.
//!
//! A move flows one way: `text` cuts the input into lines, `parser` makes each a `command`,
//! `inbox` hands those over from the reading thread, `session` carries them out, and `reply`
//! writes the answers.

mod clock;
mod command;
mod config;
mod inbox;
mod info;
mod parser;
mod program;
#[cfg(test)]
mod random_streams;
mod reply;
mod session;
mod setup;
mod stones;
mod text;
mod variant;

pub use program::main;

use session::Session;
use setup::Setup;
use std::io::{self, BufRead, Write};
use std::path::Path;

/// Plays for a manager until `END` or the end of `input`, starting from the settings in the file
/// `config` if there is one. It fails only when `output` does.
pub fn serve(
    input: impl BufRead + Send + 'static,
    output: impl Write,
    config: Option<&Path>,
) -> io::Result<()> {
    // Reading starts first, so that the rest of start-up runs on the first move's clock.
    let inbox = inbox::open(input);
    let mut setup = Setup::default();
    for setting in config.map(config::read).unwrap_or_default() {
        setup.configure(setting);
    }
    let mut session = Session::new(output, setup);
    inbox.into_iter().try_for_each(|letter| session.handle(letter))
}
