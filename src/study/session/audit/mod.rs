//! The board's audit. Like the command, it leaves the library alone and makes a marked copy.

mod log;
pub mod types;

use super::job::{Found, News, Outlet};
use super::state::Session;
use super::view::{Reply, WarningKind};
use crate::engine::Stop;
use crate::limits::Instant;
use crate::message::message;
use crate::record::Record;
use crate::study::audit::log::Log;
use crate::study::audit::{Audit, Mark, marks};
use anyhow::{Result, ensure};
use std::path::Path;
use std::time::Duration;
use types::{AuditAsk, AuditFound, AuditJob, AuditMark, AuditOrder, AuditReply};

const SUFFIX: &str = "-audited";
/// How often the searches are stored, and the progress is told.
const PAUSE: Duration = Duration::from_millis(500);

impl Session {
    pub(super) fn ask_audit(&mut self, AuditAsk { place, most }: AuditAsk) -> Result<Reply> {
        let record = self.at(&place)?.0.record();
        let all = marks(&record.tree);
        let show = |mark: &Mark| AuditMark {
            node: mark.node,
            is_missing: mark.is_missing,
            color: mark.rivals.player as usize,
            line: mark.line(record),
            chances: [mark.rivals.chance, mark.rivals.other],
        };
        let missing = all.iter().filter(|mark| mark.is_missing).count();
        let marks = all.iter().take(most).map(show).collect();
        Ok(Reply::Audit(AuditReply { refuted: all.len() - missing, missing, marks }))
    }

    pub(super) fn plan_audit(&mut self, order: AuditOrder) -> Result<AuditJob> {
        let editor = self.current()?;
        editor.ensure_not_playing()?;
        ensure!(
            editor.game.warnings.iter().all(|warning| warning.kind != WarningKind::Garbled),
            message!(
                "audit-garbled",
                "choose the file's encoding first, or the audited copy would lose letters of its comments"
            )
        );
        let stem = Path::new(&editor.document.name).file_stem().unwrap_or_default();
        let name = format!("{}{SUFFIX}.sgf", stem.to_string_lossy().trim_end_matches(SUFFIX));
        let record = editor.record().clone();
        let rows = log::rows(self.store.storage_mut(), record.tree.node_count())?;
        Ok(AuditJob { order, name, record, rows })
    }

    pub(super) fn apply_audit(&mut self, found: AuditFound, now: Duration) -> Result<Option<News>> {
        match found {
            AuditFound::Rows(rows) => log::add(self.store.storage_mut(), &rows).map(|()| None),
            AuditFound::Copy { name, record } => {
                let id = self.begin(&name, &record, first_fork(&record), now)?;
                Ok(Some(News::Opened { id }))
            }
        }
    }
}

fn first_fork(Record { tree, .. }: &Record) -> usize {
    tree.main_line().position(|node| tree.children(node).count() != 1).unwrap_or(0)
}

impl AuditJob {
    pub(super) fn run(self, threads: usize, outlet: &Outlet) -> Result<()> {
        let Self { order, name, record, rows } = self;
        let (mut audit, mut log) = (Audit::new(vec![record], order.nodes.into()), Log::default());
        log.read(&rows);
        drop(rows);
        let stopped = Stop::new();
        stopped.raise();
        let stop = if order.searches { outlet.stop } else { &stopped };
        let keep = |found| outlet.keep(Found::Audit(found));
        let (mut unkept, mut told) = (String::new(), Instant::now());
        let done = audit.run(&log, threads, stop, &mut |row, progress| {
            unkept += row;
            if told.elapsed() >= PAUSE {
                keep(AuditFound::Rows(std::mem::take(&mut unkept)));
                outlet.tell(News::Progress { progress });
                told = Instant::now();
            }
            Ok(())
        });
        if !unkept.is_empty() {
            keep(AuditFound::Rows(unkept));
        }
        done?;
        if !outlet.stop.is_raised() {
            keep(AuditFound::Copy { name, record: audit.into_records(true).remove(0) });
        }
        Ok(())
    }
}
