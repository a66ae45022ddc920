//! `pentad convert`.

mod diagram;
mod png;

use super::input::{Input, arguments, check_output, encoding_advice, explain, open_argument};
use super::input::{parse_encoding, worded, write_records};
use crate::cli::warn;
use crate::record::{Choices, Export, Format, Loaded, Source, Warning};
use crate::text::printable;
use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use diagram::{Drawing, Picture};
use encoding_rs::Encoding;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// A database may have a doubt about each of its games.
const SHOWN_WARNINGS: usize = 20;

#[derive(Args)]
#[command(override_usage = "pentad convert [OPTIONS] <FILE-or-MOVES> <OUT>")]
pub struct Convert {
    /// Game files or moves, and then the file to write: .sgf, .lib, .db, .pos, .psq, .txt for a
    /// list of moves, or .svg or .png for a diagram
    #[arg(value_name = "FILE-or-MOVES> <OUT", required = true)]
    words: Vec<OsString>,
    /// Leave out the damaged games of a collection, each with a warning
    #[arg(long)]
    skip_damaged: bool,
    /// The input's code page, where --encoding names that of the .lib or .psq to write [default:
    /// the one that it states, or --encoding]
    #[arg(long, value_name = "NAME", value_parser = parse_encoding)]
    input_encoding: Option<&'static Encoding>,
    #[command(flatten)]
    drawing: Drawing,
    #[command(flatten)]
    input: Input,
}

impl Convert {
    pub fn run(self) -> Result<()> {
        let (output, words) = self.words.split_last().context("no file to write is named")?;
        ensure!(!words.is_empty() || self.input.sets_up(), "name what to read and what to write");
        let output = Path::new(output);
        let written = match Picture::for_writing(output) {
            Some(picture) => self.draw(words, picture, output)?,
            None => self.write_games(words, output)?.to_string(),
        };
        Ok(writeln!(io::stdout(), "Wrote {}: {written}", printable(&output.to_string_lossy()))?)
    }

    fn draw(&self, words: &[OsString], picture: Picture, output: &Path) -> Result<String> {
        let [input] = &arguments(words)[..] else {
            bail!("a diagram shows one game: name one file")
        };
        let source = open_argument(input, self.choices(false))?;
        check_output(output, &source)?;
        self.drawing.write(&source, picture, output)
    }

    fn write_games(&self, words: &[OsString], output: &Path) -> Result<Tally> {
        let format = Format::for_writing(output).with_context(|| {
            let (name, known) = (output.display(), Format::WRITABLE);
            format!("cannot write {name}: the name must end in {known}, or in .svg or .png")
        })?;
        ensure!(
            self.drawing == Drawing::default(),
            "--ply, --number-from and --no-numbers are for a diagram: write .svg or .png"
        );
        let inputs = arguments(words);
        if inputs.len() > 1 {
            format.check_takes_many_games()?;
            // In `convert *.sgf` the last input would pass for the output.
            let shown = output.display();
            ensure!(
                !output.is_file(),
                "{shown} exists, and may be an input: name a new file to write"
            );
        }

        let open = |input: &PathBuf| open_argument(input, self.choices(has_code_page(format)));
        let mut only = match &inputs[..] {
            [input] => Some(open(input)?),
            _ => None,
        };
        only.iter().try_for_each(|source| check_output(output, source))?;

        let mut tally = Tally::default();
        let losses = write_records(output, format, self.input.encoding, |file| {
            for input in &inputs {
                tally.file = (inputs.len() > 1).then(|| format!("{}: ", input.display()));
                match only.take().map_or_else(|| open(input), Ok) {
                    Ok(source) => self.copy(&source, format, file, &mut tally)?,
                    Err(error) if self.skip_damaged => tally.skip(&error),
                    Err(error) => return Err(error),
                }
            }
            ensure!(tally.games > 0, "no game is whole");
            Ok(())
        });
        if let Some(unshown @ 1..) = tally.warnings.checked_sub(SHOWN_WARNINGS) {
            warn(&format!("and {unshown} more"));
        }
        losses?.iter().for_each(|loss| warn(loss));
        Ok(tally)
    }

    /// Where `--encoding` names the output's code page, it does not overrule the input's own.
    fn choices(&self, output_has_code_page: bool) -> Choices {
        let chosen = self.input.encoding;
        let encoding = self.input_encoding.or(chosen.filter(|_| !output_has_code_page));
        Choices { encoding, default_encoding: chosen, ..self.input.choices() }
    }

    fn copy(
        &self,
        source: &Source,
        format: Format,
        file: &mut Export,
        tally: &mut Tally,
    ) -> Result<()> {
        let mut games = source.games().enumerate().peekable();
        while let Some((index, game)) = games.next() {
            let is_alone = index == 0 && games.peek().is_none();
            match game.and_then(|game| game.check_tree().map(|()| game)) {
                Ok(mut game) => {
                    game.settle_result();
                    file.add(&game.record)?;
                    tally.count(&game, format, is_alone);
                }
                Err(error) if self.skip_damaged => tally.skip(&error),
                Err(error) if is_alone && tally.file.is_none() => bail!(explain(&error)),
                Err(error) => bail!("{} (--skip-damaged leaves such games out)", explain(&error)),
            }
            if tally.games > 0 && !format.takes_many_games() && games.peek().is_some() {
                warn(&format!("{format} cannot hold more than one game (--game chooses another)"));
                break;
            }
        }
        Ok(())
    }
}

/// Whether the format is written in the code page that `--encoding` names.
fn has_code_page(format: Format) -> bool {
    matches!(format, Format::RenLib | Format::Psq)
}

/// What has been read so far.
#[derive(Default)]
struct Tally {
    /// What starts a warning, if there are several files.
    file: Option<String>,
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
        for warning in game.warnings() {
            let text = match warning {
                Warning::Garbled(garbled) if has_code_page(format) => {
                    encoding_advice(garbled, "--input-encoding")
                }
                other => worded(other),
            };
            let file = self.file.as_deref().unwrap_or_default();
            let said = format!("{file}{text}");
            if said != self.last_warning {
                let game = if is_alone { String::new() } else { format!("game {}: ", game.number) };
                let line = format!("{file}{game}{text}");
                self.warn(&line, matches!(warning, Warning::Doubt(_)));
                self.last_warning = said;
            }
        }
    }

    fn skip(&mut self, error: &anyhow::Error) {
        self.skipped += 1;
        self.warn(&explain(error), true);
    }

    /// Whatever may be about lost moves is always shown.
    fn warn(&mut self, warning: &str, may_be_loss: bool) {
        self.warnings += usize::from(!may_be_loss);
        if may_be_loss || self.warnings <= SHOWN_WARNINGS {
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
