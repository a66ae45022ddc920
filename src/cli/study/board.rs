//! `pentad board`.

use super::Threads;
use super::input::Input;
use crate::board::{Desk, Origin, Server, Store};
use crate::cli::warn;
use crate::record::Format;
use anyhow::Result;
use clap::Args;
use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct Board {
    /// A game file, or moves such as h8 i9 g7 [default: the work that was open last]
    #[arg(value_name = "FILE-or-MOVES")]
    words: Vec<OsString>,
    /// Only print the address
    #[arg(long)]
    no_open: bool,
    /// Listen on this port, or with 0 on any [default: 5515, or any if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Keep the work here [default: pentad/board among your application data]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    input: Input,
}

impl Board {
    pub fn run(self) -> Result<()> {
        let mut desk = Desk::new(Store::open(self.data.clone())?);
        let id = self.open(&mut desk)?;
        let server = Server::bind(desk, self.port, self.threads.count)?;
        let address = server.address() + &id.map(|id| format!("#id={id}")).unwrap_or_default();
        writeln!(io::stdout(), "The board is at {address}\nCtrl-C stops it. Your work is kept.")?;
        if !self.no_open
            && let Err(error) = open::that_detached(&address)
        {
            warn(&format!("cannot start a browser ({error}): open the address yourself"));
        }
        server.run()
    }

    /// Opens what the arguments name, if anything, and returns its document's id.
    fn open(&self, desk: &mut Desk) -> Result<Option<String>> {
        let choices = self.input.choices();
        let has_options = choices.rule.is_some()
            || choices.opening_rule.is_some()
            || choices.size.is_some()
            || choices.rows.is_some();
        if self.words.is_empty() && !self.input.sets_up() && !has_options {
            return Ok(None);
        }
        let argument = self.words.join(OsStr::new(" "));
        let path = Path::new(&argument);
        let file = if self.input.sets_up() { None } else { super::input::file_named(path)? };
        let Some(bytes) = file else {
            let game = self.input.open(&self.words)?.chosen_game()?;
            game.check_tree()?;
            return desk.analyse(&game.record).map(Some);
        };
        // A library is one tree, so its "games" are its lines.
        let (game, variation) = match Format::for_writing(path) {
            Some(Format::RenLib) => (None, choices.variation.or(choices.game)),
            _ => (choices.game, choices.variation),
        };
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        desk.open(Origin { name, bytes, options: (&choices).into() }, game, variation).map(Some)
    }
}
