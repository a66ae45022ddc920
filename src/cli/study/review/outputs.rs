//! The files that a review writes.

use crate::files::{check_writable, replace, replace_with};
use crate::record::Record;
use crate::web::review::{Section, write_page};
use anyhow::{Result, ensure};
use clap::Args;
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct Outputs {
    /// Also write a web page with the board, a graph and the better lines
    #[arg(long, value_name = "PAGE", num_args = 0..=1, default_missing_value = "review.html")]
    pub html: Option<PathBuf>,
    /// Also write the game as SGF, with the verdicts as comments and the better lines as variations
    #[arg(long, value_name = "FILE")]
    pub sgf: Option<PathBuf>,
    /// Keep the searches in FILE, from which a later run takes them [default: with several games
    /// and --sgf or --html, beside that file until it is complete]
    #[arg(long, value_name = "FILE")]
    pub log: Option<PathBuf>,
}

/// What the files are to hold.
#[derive(Default)]
pub struct Contents {
    pub sections: Vec<Section>,
    sgf: String,
}

impl Contents {
    pub fn add_tree(&mut self, annotated: &Record) {
        self.sgf += &annotated.to_sgf();
    }
}

impl Outputs {
    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.sgf.iter().chain(&self.html)
    }

    /// Where a run of several games keeps its searches unasked. A device or a pipe gets none.
    pub fn default_log(&self) -> Option<PathBuf> {
        let output = self.paths().find(|path| path.is_file() || !path.exists())?;
        Some(output.with_added_extension("unfinished"))
    }

    /// Fails before any work is done if a file cannot be written, or would replace another.
    pub fn check(&self, inputs: &[PathBuf]) -> Result<()> {
        let is_resumed = self.default_log().is_some_and(|log| log.is_file());
        for (option, path, kind) in
            [("html", &self.html, Kind::Page), ("sgf", &self.sgf, Kind::Sgf)]
        {
            let Some(path) = path else { continue };
            if !is_resumed {
                check_kind(path, option, kind)?;
            }
            check_writable(path)?;
        }
        check_apart(inputs, self.paths().chain(&self.log))
    }

    pub fn write(&self, contents: &Contents) -> Result<()> {
        if let Some(path) = &self.html {
            replace_with(path, |file| write_page(file, &contents.sections))?;
        }
        self.sgf.iter().try_for_each(|path| replace(path, &contents.sgf))
    }
}

#[derive(Clone, Copy)]
pub enum Kind {
    Page,
    Sgf,
}

/// Fails if the `option` names a file that is there, and by its name is of another kind.
pub fn check_kind(path: &Path, option: &str, kind: Kind) -> Result<()> {
    let (name, extensions) = match kind {
        Kind::Page => ("web page", &["html", "htm"][..]),
        Kind::Sgf => ("SGF", &["sgf"][..]),
    };
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_harmless = extensions.contains(&extension.as_str()) || !path.is_file();
    ensure!(is_harmless, "--{option} would replace {}, which is no {name}", path.display());
    Ok(())
}

/// Fails if an output is an input, or another output.
pub fn check_apart<'a>(
    inputs: &[PathBuf],
    outputs: impl Iterator<Item = &'a PathBuf>,
) -> Result<()> {
    let inputs: Vec<_> = inputs.iter().filter_map(|input| input.canonicalize().ok()).collect();
    let mut taken = Vec::new();
    for path in outputs {
        let (place, shown) = (place_of(path), path.display());
        let is_input = inputs.contains(&place);
        ensure!(!is_input, "writing {shown} would replace the input: choose another name");
        ensure!(!taken.contains(&place), "{shown} is named for two files: choose another name");
        taken.push(place);
    }
    Ok(())
}

/// The same for every name of a file, even of one that is yet to be made.
fn place_of(path: &Path) -> PathBuf {
    let in_folder = || {
        let folder = std::path::absolute(path).ok()?.parent()?.canonicalize().ok()?;
        Some(folder.join(path.file_name()?))
    };
    path.canonicalize().ok().or_else(in_folder).unwrap_or_else(|| path.to_owned())
}
