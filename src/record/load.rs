//! Reads a game in any format, told apart by content.

use super::draft::Draft;
use super::{Record, move_list, psq, sgf};
use crate::game::{Rule, Size};
use anyhow::{Context, Result, ensure};
use serde::Serialize;
use std::fs::File;
use std::io::Read;
use std::path::Path;

const MAX_MEGABYTES: u64 = 16;

/// What the user says about a game that its file may not.
#[derive(Clone, Copy, Debug, Default)]
pub struct Choices {
    /// Outranks the file's rule.
    pub rule: Option<Rule>,
    /// For formats that hold no size.
    pub size: Option<Size>,
    /// Which game of an SGF collection, counting from 1.
    pub game: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum RuleSource {
    Option,
    File,
    Default,
}

#[derive(Debug)]
pub struct Loaded {
    pub record: Record,
    pub rule_source: RuleSource,
    pub warnings: Vec<String>,
}

impl Loaded {
    /// Reads the file of this name or, if there is none, the text itself as moves.
    pub fn from_argument(argument: &Path, choices: Choices) -> Result<Self> {
        let is_file_name = argument.components().count() > 1
            || argument.extension().and_then(|extension| extension.to_str()).is_some_and(|text| {
                !text.is_empty() && text.chars().all(|c| c.is_ascii_alphabetic())
            });
        if argument.exists() || is_file_name {
            return Self::from_file(argument, choices);
        }
        let moves = move_list::read(&argument.to_string_lossy());
        Self::from_draft(moves.context("no such file, and no list of moves either")?, choices)
    }

    fn from_file(path: &Path, choices: Choices) -> Result<Self> {
        let loaded = read_limited(path).and_then(|bytes| Self::from_bytes(&bytes, choices));
        loaded.with_context(|| format!("cannot read {}", path.display()))
    }

    pub(super) fn from_bytes(bytes: &[u8], choices: Choices) -> Result<Self> {
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        ensure!(!text.trim().is_empty(), "the file is empty");
        let is_psq = psq::recognises(&text);
        let draft = if !is_psq && sgf::recognises(&text) {
            let declared = sgf::charset(&text).map(|charset| charset.decode(bytes).0);
            sgf::read(&declared.unwrap_or(text), choices.game)?
        } else {
            ensure!(choices.game.is_none_or(|game| game == 1), "the file holds only one game");
            if is_psq { psq::read(&text)? } else { move_list::read(&text)? }
        };
        Self::from_draft(draft, choices)
    }

    fn from_draft(mut draft: Draft, choices: Choices) -> Result<Self> {
        let (rule, rule_source) = match (choices.rule, draft.rule) {
            (Some(rule), _) => (rule, RuleSource::Option),
            (None, Some(rule)) => (rule, RuleSource::File),
            (None, None) => (Rule::default(), RuleSource::Default),
        };
        if let (Some(recorded), Some(chosen)) = (draft.size, choices.size) {
            ensure!(recorded == chosen, "the game's board is {recorded}, not {chosen}");
        }
        let size = draft.size.or(choices.size).unwrap_or(Size::STANDARD);
        let warnings = std::mem::take(&mut draft.warnings);
        Ok(Self { record: draft.replay(rule, size)?, rule_source, warnings })
    }

    /// A sentence that names the rule and where it came from.
    pub fn rule_notice(&self) -> String {
        let source = match self.rule_source {
            RuleSource::Option => "from --rule",
            RuleSource::File => "named in the file",
            RuleSource::Default => "assumed; --rule sets another",
        };
        let game = &self.record.game;
        format!("Rule: {} ({source}). Board: {}.", game.rule(), game.size())
    }
}

/// The file's length is not asked, since a pipe has none.
fn read_limited(path: &Path) -> Result<Vec<u8>> {
    let limit = MAX_MEGABYTES << 20;
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit, "the file is over the limit of {MAX_MEGABYTES} MB");
    Ok(bytes)
}
