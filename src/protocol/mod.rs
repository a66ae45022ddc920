//! The engine's side of the Gomocup protocol, with Yixin-Board's extensions.
//!
//! A move flows one way: `lines` cuts up the input, `parser` makes each line a `command`,
//! `inbox` hands those over from the reading thread, `session` carries them out, and `reply`
//! writes the answers.

mod clock;
mod command;
mod config;
mod inbox;
mod info;
mod interruption;
pub(crate) mod lines;
mod parser;
mod player;
mod program;
#[cfg(test)]
mod random_streams;
mod reply;
mod session;
mod stones;
pub(crate) mod text;
mod threads;
mod variant;
mod yixin_openings;

pub use program::main;

use player::Player;
use session::Session;
use std::io::{self, BufRead, Write};
use std::path::Path;

/// Plays for a manager until `END` or the end of `input`, starting from the settings in the file
/// `config` if there is one. It fails only when `output` does, or if no thread can be started.
pub fn serve(
    input: impl BufRead + Send + 'static,
    output: impl Write,
    config: Option<&Path>,
) -> io::Result<()> {
    // Reading starts first, so that the rest of start-up runs on the first move's clock.
    let inbox = inbox::open(input)?;
    let mut player = Player::default();
    for setting in config.map(config::read).unwrap_or_default() {
        player.configure(setting);
    }
    let mut session = Session::new(output, player);
    inbox.into_iter().try_for_each(|(command, arrival)| session.handle(command, &arrival))
}
