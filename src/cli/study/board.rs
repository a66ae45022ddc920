//! `pentad board`.

use super::Threads;
use super::input::{Input, file_named};
use crate::cli::warn;
use crate::record::Format;
use crate::server::{Addresses, Folder, Server, join, now};
use crate::study::document::Options;
use crate::study::session::{Reply, Session, Upload};
use anyhow::{Result, bail};
use clap::Args;
use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Another server that is starting on the same folder is waited for, in so many short pauses.
const PAUSES: u32 = 600;
const PAUSE: Duration = Duration::from_millis(100);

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
        let (folder, file) = (Folder::open(self.data.clone())?, self.file()?);
        for _ in 0..PAUSES {
            if let Some(_claim) = folder.claim()? {
                return self.serve(&folder, file);
            }
            if let Some(port) = folder.port() {
                let (addresses, id) = join(&folder, port, file)?;
                return self.show(
                    addresses,
                    id,
                    "It is served by the pentad board that runs already.",
                );
            }
            std::thread::sleep(PAUSE);
        }
        bail!("another pentad board has this folder, but does not listen: stop it, or give --data")
    }

    fn serve(&self, folder: &Folder, file: Option<(Upload, Vec<u8>)>) -> Result<()> {
        let mut session = Session::new(folder.clone());
        let id = match file.map(|(upload, bytes)| session.open(upload, bytes, now())).transpose()? {
            Some(Reply::View(view)) => Some(view.place.id),
            _ => None,
        };
        let server = Server::bind(session, folder, self.port, self.threads.count)?;
        self.show(server.addresses()?, id, "Ctrl-C stops it. Your work is kept.")?;
        server.run()
    }

    fn show(
        &self,
        Addresses { lasting, launch }: Addresses,
        id: Option<String>,
        note: &str,
    ) -> Result<()> {
        let fragment = id.map(|id| format!("#id={id}")).unwrap_or_default();
        writeln!(io::stdout(), "The board is at {lasting}{fragment}\n{note}")?;
        if !self.no_open
            && let Err(error) = open::that_detached(launch + &fragment)
        {
            warn(&format!("cannot start a browser ({error}): open the address yourself"));
        }
        Ok(())
    }

    /// What the arguments name, if anything.
    fn file(&self) -> Result<Option<(Upload, Vec<u8>)>> {
        let choices = self.input.choices();
        let options = Options::from(&choices);
        let is_plain = Options { encoding: String::new(), ..options.clone() } == Options::default();
        if self.words.is_empty() && !self.input.sets_up() && is_plain {
            return Ok(None);
        }
        let argument = self.words.join(OsStr::new(" "));
        let path = Path::new(&argument);
        let Some(bytes) = (if self.input.sets_up() { None } else { file_named(path)? }) else {
            let game = self.input.open(&self.words)?.chosen_game()?;
            game.check_tree()?;
            let (name, rows) = ("Analysis".to_owned(), game.record.rows.to_string());
            let upload = Upload { name, rows, position: true, ..Upload::default() };
            return Ok(Some((upload, game.record.to_sgf().into_bytes())));
        };
        // A library is one tree, so its "games" are its lines.
        let (game, variation) = match Format::for_writing(path) {
            Some(Format::RenLib) => (None, choices.variation.or(choices.game)),
            _ => (choices.game, choices.variation),
        };
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let Options { rule, opening_rule, size, rows, encoding, .. } = options;
        let plain = Upload::default();
        let upload =
            Upload { name, rule, opening_rule, size, rows, encoding, game, variation, ..plain };
        Ok(Some((upload, bytes)))
    }
}
