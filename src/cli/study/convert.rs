//! `pentad convert`.

use super::input::{Input, check_output};
use crate::cli::warn;
use crate::files::printable;
use crate::record::{Export, Format, Loaded, Source};
use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;

/// A database may have a doubt about each of its games.
const SHOWN_WARNINGS: usize = 20;

#[derive(Args)]
#[command(override_usage = "pentad convert [OPTIONS] <FILE-or-MOVES> <OUT>")]
pub struct Convert {
    /// A game file or moves, and then the file to write: .sgf, .lib, .pos, .psq, or .txt for a
    /// list of moves
    #[arg(value_name = "FILE-or-MOVES> <OUT", required = true)]
    words: Vec<OsString>,
    /// Leave out the damaged games of a collection, each with a warning
    #[arg(long)]
    skip_damaged: bool,
    #[command(flatten)]
    input: Input,
}

impl Convert {
    pub fn run(self) -> Result<()> {
        let (output, words) = self.words.split_last().context("no file to write is named")?;
        ensure!(!words.is_empty() || self.input.sets_up(), "name what to read and what to write");
        let output = Path::new(output);
        let format = Format::for_writing(output).with_context(|| {
            let known = ".sgf, .lib, .pos, .psq or .txt";
            format!("cannot write {}: the name must end in {known}", output.display())
        })?;
        let source = self.input.open(words)?;
        check_output(output, &source)?;

        let mut tally = Tally::default();
        let encoding = self.input.encoding;
        let losses = Export::to_file(output, format, encoding, |file| {
            self.copy(&source, format, file, &mut tally)
        });
        if let Some(unshown @ 1..) = tally.warnings.checked_sub(SHOWN_WARNINGS) {
            warn(&format!("and {unshown} more"));
        }
        losses?.iter().for_each(|loss| warn(loss));
        Ok(writeln!(io::stdout(), "Wrote {}: {tally}", printable(&output.to_string_lossy()))?)
    }

    fn copy(
        &self,
        source: &Source,
        format: Format,
        file: &mut Export,
        tally: &mut Tally,
    ) -> Result<()> {
        let mut games = source.games().peekable();
        while let Some(game) = games.next() {
            let is_alone = tally.games + tally.skipped == 0 && games.peek().is_none();
            match game.and_then(|game| game.check_tree().map(|()| game)) {
                Ok(mut game) => {
                    game.settle_result();
                    file.add(&game.record)?;
                    tally.count(&game, format, is_alone);
                }
                Err(error) if self.skip_damaged => tally.skip(&error),
                Err(error) if is_alone => return Err(error),
                Err(error) => {
                    return Err(anyhow!("{error:#} (--skip-damaged leaves such games out)"));
                }
            }
            if tally.games > 0 && !format.takes_many_games() && games.peek().is_some() {
                warn(&format!("{format} cannot hold more than one game (--game chooses another)"));
                break;
            }
        }
        ensure!(tally.games > 0, "no game is whole");
        Ok(())
    }
}

/// What has been read so far.
#[derive(Default)]
struct Tally {
    games: usize,
    lines: usize,
    skipped: usize,
    warnings: usize,
    last_warning: String,
}

impl Tally {
    fn count(&mut self, game: &Loaded, format: Format, is_alone: bool) {
        self.games += 1;
        self.lines += if format.takes_many_games() { game.record.tree.leaves().count() } else { 1 };
        for warning in &game.warnings {
            if *warning != self.last_warning {
                let game = if is_alone { String::new() } else { format!("game {}: ", game.number) };
                self.warn(&format!("{game}{warning}"));
                self.last_warning.clone_from(warning);
            }
        }
    }

    fn skip(&mut self, error: &anyhow::Error) {
        self.skipped += 1;
        self.warn(&format!("{error:#}"));
    }

    fn warn(&mut self, warning: &str) {
        self.warnings += 1;
        if self.warnings <= SHOWN_WARNINGS {
            warn(warning);
        }
    }
}

impl std::fmt::Display for Tally {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} game{}", self.games, if self.games == 1 { "" } else { "s" })?;
        if self.lines > self.games {
            write!(f, ", {} lines", self.lines)?;
        }
        if self.skipped > 0 {
            write!(f, ", {} left out", self.skipped)?;
        }
        Ok(())
    }
}
