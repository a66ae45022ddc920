//! One game's dialogue with both engines, written as it happens.

use crate::text::{cannot_write, printable};
use anyhow::{Context, Result};
use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Instant;

/// An engine that prints in a loop must not fill the disk.
const MAX_BYTES: usize = 64 << 20;

/// Which way a line went.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stream {
    Input,
    Output,
    Errors,
}

/// Its clones write to the same file. The default one keeps nothing.
#[derive(Clone, Default)]
pub struct Transcript(Option<Arc<Mutex<Writer>>>);

struct Writer {
    path: PathBuf,
    file: File,
    started: Instant,
    room: usize,
    /// The first failure, which waits for the game's end.
    written: io::Result<()>,
}

impl Transcript {
    pub fn create(path: &Path) -> Result<Self> {
        let file = File::create(path).with_context(|| cannot_write(path))?;
        let (path, started) = (path.to_owned(), Instant::now());
        let writer = Writer { path, file, started, room: MAX_BYTES, written: Ok(()) };
        Ok(Self(Some(Arc::new(Mutex::new(writer)))))
    }

    pub fn is_kept(&self) -> bool {
        self.0.is_some()
    }

    fn writer(&self) -> Option<MutexGuard<'_, Writer>> {
        Some(self.0.as_ref()?.lock().expect("nothing panics with the lock"))
    }

    pub fn add(&self, engine: &str, stream: Stream, line: &str) {
        let Some(mut writer) = self.writer() else { return };
        let sign = match stream {
            Stream::Input => '>',
            _ if writer.room == 0 => return,
            Stream::Output => '<',
            Stream::Errors => '!',
        };
        let (had_room, length) =
            (writer.room > 0, writer.write(&format!("{engine} {sign} {line}")));
        writer.room = writer.room.saturating_sub(length);
        if had_room && writer.room == 0 {
            let limit = MAX_BYTES >> 20;
            writer.write(&format!("# past {limit} MiB, what the engines print is left out"));
        }
    }

    /// Adds how the game ended, and tells whether all was written.
    pub fn close(&self, ending: &str) -> Result<()> {
        let Some(mut writer) = self.writer() else { return Ok(()) };
        writer.write(&format!("# {ending}"));
        std::mem::replace(&mut writer.written, Ok(())).with_context(|| cannot_write(&writer.path))
    }
}

impl Writer {
    /// Tells the length of the line.
    fn write(&mut self, text: &str) -> usize {
        let line = format!("{:8.3} {}\n", self.started.elapsed().as_secs_f64(), printable(text));
        if self.written.is_ok() {
            self.written = self.file.write_all(line.as_bytes());
        }
        line.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_transcript_says_so_and_keeps_the_commands() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let transcript = Transcript::create(file.path()).unwrap();
        transcript.writer().unwrap().room = 10;
        transcript.add("a", Stream::Output, "kept");
        transcript.add("a", Stream::Errors, "dropped");
        transcript.add("a", Stream::Input, "END");
        transcript.close("over").unwrap();
        let text = std::fs::read_to_string(file.path()).unwrap();
        let lines: Vec<_> = text.lines().map(|line| &line[9..]).collect();
        let notice = "# past 64 MiB, what the engines print is left out";
        assert_eq!(lines, ["a < kept", notice, "a > END", "# over"]);
    }
}
