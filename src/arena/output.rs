//! What becomes of a match's games, whether they are played or merged from logs.

use super::folder::{Folder, transcript_path};
use super::log::Reader;
use super::{MatchSpec, Sprt, Standings, Summary, pgn, report};
use crate::files::{self, remark};
use crate::record::Record;
use crate::text::cannot_read;
use anyhow::{Context, Result, ensure};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Output {
    pub folder: Option<PathBuf>,
    pub with_sgf: bool,
    pub sprt: Option<Sprt>,
}

impl Output {
    /// Takes the folder, if there is one, for the match of `spec`.
    pub(super) fn claim(&self, spec: &MatchSpec) -> Result<Option<Folder>> {
        let is_duel = spec.engines.len() == 2;
        ensure!(self.sprt.is_none() || is_duel, "--sprt compares exactly two engines");
        self.folder.as_deref().map(|path| Folder::claim(path, self.with_sgf)).transpose()
    }

    pub(super) fn conclude(
        &self,
        standings: &Standings,
        folder: Option<&Folder>,
    ) -> Result<Summary> {
        let summary = Summary::new(standings, self.sprt);
        if let Some(folder) = folder {
            let (folder, spec) = (folder.path(), standings.spec);
            let (_, mut reader) = open_log(folder)?;
            let offsets = reader.locate_games(spec)?;
            report::write(folder, &mut reader, &offsets, standings, &summary)?;
            files::replace_with(&folder.join(pgn::FILE_NAME), |file| {
                offsets.values().try_for_each(|&offset| {
                    anyhow::Ok(pgn::write_game(file, spec, &reader.game_at(offset, spec)?)?)
                })
            })?;
        }
        Ok(summary)
    }
}

/// Joins the folders of one match. A game that is in several counts once.
pub fn merge(sources: &[PathBuf], output: &Output) -> Result<Summary> {
    let specs = sources.iter().map(|source| Ok((open_log(source)?.0, source)));
    let specs: Vec<_> = specs.collect::<Result<_>>()?;
    // Engines may have been added to some of the folders only.
    let fullest = specs.iter().rev().max_by_key(|(spec, _)| spec.engines.len());
    let (spec, fullest) = fullest.context("there is no folder to report")?;
    for (logged, source) in &specs {
        let differences = logged.differences(spec).join(", ");
        let [first, other] = [fullest, source].map(|path| path.display());
        ensure!(
            differences.is_empty(),
            "{first} and {other} hold different matches (other {differences})"
        );
    }
    let mut standings = Standings::new(spec);
    let mut folder = output.claim(spec)?.map(|folder| folder.resume(&mut standings)).transpose()?;
    let (mut seen, mut repeats) = (HashSet::new(), 0);
    for (logged, source) in &specs {
        let (_, mut reader) = open_log(source)?;
        while let Some(played) = reader.game_within(logged, spec)? {
            repeats += usize::from(!seen.insert(played.game));
            if standings.add(&played)
                && let Some(folder) = &mut folder
            {
                copy_transcript(source, folder.path(), played.game)?;
                folder.save(spec, &played)?;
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

/// The games of a match's folder with their numbers, in order. The match may still be running.
pub fn recorded_games(
    folder: &Path,
) -> Result<impl Iterator<Item = Result<(usize, Record)>> + use<>> {
    let (spec, mut reader) = open_log(folder)?;
    let offsets = reader.locate_games(&spec)?.into_iter();
    Ok(offsets.map(move |(game, offset)| Ok((game, reader.game_at(offset, &spec)?.record(&spec)?))))
}

fn copy_transcript(from: &Path, to: &Path, game: usize) -> Result<()> {
    let original = transcript_path(from, game);
    if !original.exists() {
        return Ok(());
    }
    let text = fs::read(&original).with_context(|| cannot_read(&original))?;
    files::replace(&transcript_path(to, game), text)
}

fn open_log(folder: &Path) -> Result<(MatchSpec, Reader)> {
    let mut reader = Reader::open(folder)?;
    let spec = reader.header()?.with_context(|| format!("{} holds no match", folder.display()))?;
    Ok((spec, reader))
}
