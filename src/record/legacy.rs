//! What callers use until they have moved to `cli/study/input.rs`.

use super::*;
use crate::files::replace_with;
use anyhow::Result;
use encoding_rs::Encoding;
use std::path::Path;

pub fn worded(warning: &Warning) -> String {
    match warning {
        Warning::Garbled(garbled) => format!("{garbled}: --encoding names the code page"),
        other => other.to_string(),
    }
}

impl Record {
    /// A sentence that names the rule and where it came from.
    pub fn rule_notice(&self) -> String {
        let source = match self.rule_source {
            RuleSource::Option => "from --rule",
            RuleSource::File => "named in the file",
            RuleSource::Default => "assumed; --rule sets another",
        };
        let rows = if self.rows == Rows::Bottom { ", with row 1 at the bottom" } else { "" };
        format!("Rule: {} ({source}). Board: {}{rows}.", self.rule, self.size)
    }
}

impl Export<'_> {
    /// Replaces the file at `path` with the records that `fill` adds, unless it fails. Returns a
    /// sentence for each kind of thing that was left out or changed.
    pub fn to_file(
        path: &Path,
        format: Format,
        encoding: Option<&'static Encoding>,
        fill: impl FnOnce(&mut Export) -> Result<()>,
    ) -> Result<Vec<String>> {
        let mut remarks = Vec::new();
        replace_with(path, |out| {
            let mut export = Export::new(out, format, encoding);
            fill(&mut export)?;
            export.finish().map(|said| remarks = said)
        })?;
        Ok(remarks)
    }
}
