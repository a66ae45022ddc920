//! An engine's process and its pipes. Nothing that the engine does can block the caller.

use super::estimate::Estimate;
use super::reply::Reply;
use super::transcript::{Stream, Transcript};
use super::{Entrant, memory};
use crate::engine::Stop;
use crate::protocol;
use crate::text::printable;
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::io::{self, BufReader, Read, Write};
use std::path::{self, PathBuf};
use std::process::{ChildStdin, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

/// How often a wait looks for an interruption or a dead engine.
const POLL: Duration = Duration::from_millis(50);
/// How long an engine has to exit after `END`.
const EXIT_LIMIT: Duration = Duration::from_millis(500);
/// The rest of a longer line is skipped.
const MAX_LINE_BYTES: usize = 64 << 10;
/// How much of a line is read as a reply, or repeated as the cause of a forfeit.
const MAX_REPLY_CHARS: usize = 200;
/// An engine with this many unread replies waits for the runner.
const QUEUED_REPLIES: usize = 16;

/// Why no reply came.
pub enum Silence {
    /// The deadline passed, or the match was stopped.
    Timeout,
    /// The engine exited or closed its output, and this is what is known of it.
    Gone(String),
}

pub struct Answer {
    pub reply: Reply,
    pub arrived: Instant,
    /// For a move, what the engine has said of it.
    pub estimate: Estimate,
}

/// Dropping a process ends it, and everything it started.
pub struct Process {
    child: Box<dyn ChildWrapper>,
    input: Option<ChildStdin>,
    answers: Receiver<Answer>,
    /// The last line on standard error, which often explains a crash.
    complaint: Arc<Mutex<String>>,
    output_reader: thread::JoinHandle<()>,
    error_reader: thread::JoinHandle<()>,
    name: String,
    transcript: Transcript,
}

impl Process {
    /// On Linux the process is killed with the calling thread, should the runner be killed.
    pub fn spawn(engine: &Entrant, transcript: &Transcript) -> io::Result<Self> {
        let mut child = contained(engine)?.spawn()?;
        let (name, transcript) = (engine.name.clone(), transcript.clone());
        let output = child.stdout().take().expect("the output is piped");
        let output = lines(output, Stream::Output, name.clone(), transcript.clone());
        let errors = child.stderr().take().expect("the errors are piped");
        let errors = lines(errors, Stream::Errors, name.clone(), transcript.clone());
        let (sender, answers) = mpsc::sync_channel(QUEUED_REPLIES);
        let output_reader = thread::spawn(move || {
            _ = answers_in(output).try_for_each(|answer| sender.send(answer));
        });
        let complaint = Arc::new(Mutex::new(String::new()));
        let last = Arc::clone(&complaint);
        let error_reader = thread::spawn(move || {
            for line in errors.filter(|line| !line.is_empty()) {
                *last.lock().expect("nothing panics with the lock") = line;
            }
        });
        let input = child.stdin().take();
        Ok(Self { child, input, answers, complaint, output_reader, error_reader, name, transcript })
    }

    /// A failed write is no error here: the next wait finds out what became of the engine.
    pub fn send(&mut self, text: &str) {
        if let Some(input) = &mut self.input {
            text.lines().for_each(|line| self.transcript.add(&self.name, Stream::Input, line));
            input.write_all(text.as_bytes()).ok();
        }
    }

    pub fn resident_bytes(&self) -> Option<u64> {
        memory::resident_bytes(self.child.id())
    }

    pub fn receive(&mut self, deadline: Instant, stop: &Stop) -> Result<Answer, Silence> {
        let mut exited = false;
        while !stop.is_raised() {
            let left = deadline.checked_duration_since(Instant::now()).ok_or(Silence::Timeout)?;
            match self.answers.recv_timeout(left.min(POLL)) {
                Ok(answer) => return Ok(answer),
                // A child of the engine can hold the pipe open after the engine's death.
                Err(RecvTimeoutError::Timeout) if !exited => exited = self.has_exited(),
                Err(_) => return Err(Silence::Gone(self.obituary())),
            }
        }
        Err(Silence::Timeout)
    }

    fn has_exited(&mut self) -> bool {
        self.child.try_wait().is_ok_and(|status| status.is_some())
    }

    fn obituary(&mut self) -> String {
        wait_until(|| self.has_exited());
        let status = self.child.try_wait().ok().flatten();
        self.child.start_kill().ok();
        wait_until(|| self.error_reader.is_finished());
        let fate = status.map_or("output closed".to_owned(), |status| status.to_string());
        match self.complaint.lock().expect("nothing panics with the lock").as_str() {
            "" => fate,
            complaint => format!("{fate}; {complaint}"),
        }
    }

    /// Asks the engine to exit, without waiting for it.
    pub fn dismiss(&mut self) {
        self.send("END\n");
        self.input = None;
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.dismiss();
        wait_until(|| self.has_exited());
        self.child.kill().ok();
        if self.transcript.is_kept() {
            wait_until(|| self.output_reader.is_finished() && self.error_reader.is_finished());
        }
    }
}

/// A command whose process can be killed together with its descendants.
fn contained(Entrant { command, cwd, .. }: &Entrant) -> io::Result<CommandWrap> {
    // Systems differ on where a relative path starts once the working folder changes.
    let is_path = cwd.is_some() && command[0].contains(path::is_separator);
    let program = if is_path { path::absolute(&command[0])? } else { PathBuf::from(&command[0]) };
    let mut wrapped = CommandWrap::with_new(program, |process| {
        process.args(&command[1..]);
        if let Some(folder) = cwd {
            process.current_dir(folder);
        }
        process.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    });
    #[cfg(unix)]
    wrapped.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(target_os = "linux")]
    {
        const SIGKILL: i32 = 9;
        wrapped.wrap(process_wrap::std::PropagateThreadDeath::new(SIGKILL)?);
    }
    #[cfg(windows)]
    wrapped.wrap(process_wrap::std::JobObject).wrap(process_wrap::std::KillOnDrop);
    Ok(wrapped)
}

/// Waits for `done`, or for [`EXIT_LIMIT`]. Most waits are very short.
fn wait_until(mut done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !done() && started.elapsed() < EXIT_LIMIT {
        thread::sleep(Duration::from_micros(50) + started.elapsed() / 4);
    }
}

/// A pipe's lines, cut to a length and safe to print. The transcript has them first.
fn lines(
    pipe: impl Read,
    stream: Stream,
    engine: String,
    transcript: Transcript,
) -> impl Iterator<Item = String> {
    protocol::lines::read(BufReader::new(pipe), MAX_LINE_BYTES).map(move |line| {
        let text = if line.is_cut { line.text + " [cut]" } else { line.text };
        transcript.add(&engine, stream, &text);
        let start: String = text.chars().take(MAX_REPLY_CHARS).collect();
        printable(start.replace(char::is_control, " ").trim())
    })
}

fn answers_in(lines: impl Iterator<Item = String>) -> impl Iterator<Item = Answer> {
    let mut latest = Estimate::default();
    lines.filter_map(move |line| {
        let Some(reply) = Reply::parse(&line) else {
            latest.update(&line);
            return None;
        };
        // A suggested move is answered a second time.
        let is_final = !matches!(reply, Reply::Suggest(_));
        let estimate = if is_final { std::mem::take(&mut latest) } else { latest };
        Some(Answer { reply, arrived: Instant::now(), estimate })
    })
}
