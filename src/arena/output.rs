//! What becomes of a match's games, whether they are played or merged from logs.

use super::folder::Folder;
use super::log::Reader;
use super::{MatchSpec, Sprt, Standings, Summary, report};
use crate::files::remark;
use anyhow::{Context, Result, ensure};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

pub struct Output {
    pub folder: Option<PathBuf>,
    pub with_sgf: bool,
    pub sprt: Option<Sprt>,
}

impl Output {
    /// Opens the folder, if there is one, and adds the games it holds to `standings`.
    pub(super) fn open(&self, standings: &mut Standings) -> Result<Option<Folder>> {
        let pairings = standings.pairings.len();
        ensure!(self.sprt.is_none() || pairings == 1, "--sprt compares exactly two engines");
        self.folder.as_deref().map(|path| Folder::open(path, self.with_sgf, standings)).transpose()
    }

    pub(super) fn conclude(
        &self,
        standings: &Standings,
        folder: Option<&Folder>,
    ) -> Result<Summary> {
        let summary = Summary::new(standings, self.sprt);
        if let Some(folder) = folder {
            report::write(folder.path(), standings, &summary)?;
        }
        Ok(summary)
    }
}

/// Joins the folders of one match. A game that is in several counts once.
pub fn merge(sources: &[PathBuf], output: &Output) -> Result<Summary> {
    let (spec, _) = open_log(&sources[0])?;
    for source in sources {
        let differences = open_log(source)?.0.differences(&spec).join(", ");
        let [first, other] = [&sources[0], source].map(|path| path.display());
        ensure!(
            differences.is_empty(),
            "{first} and {other} hold different matches (other {differences})"
        );
    }
    let mut standings = Standings::new(&spec);
    let mut folder = output.open(&mut standings)?;
    let (mut seen, mut repeats) = (HashSet::new(), 0);
    for source in sources {
        let (_, mut reader) = open_log(source)?;
        while let Some(played) = reader.game(&spec)? {
            repeats += usize::from(!seen.insert(played.game));
            if standings.add(&played)
                && let Some(folder) = &mut folder
            {
                folder.save(&spec, &played)?;
            }
        }
    }
    if repeats > 0 {
        remark(&format!(
            "warning: {repeats} games have the number of an earlier one, and are left out"
        ));
    }
    output.conclude(&standings, folder.as_ref())
}

fn open_log(folder: &Path) -> Result<(MatchSpec, Reader)> {
    let mut reader = Reader::open(folder)?;
    let spec = reader.header()?.with_context(|| format!("{} holds no match", folder.display()))?;
    Ok((spec, reader))
}
