//! An engine's process and its pipes. Nothing that the engine does can block the caller.

use super::reply::Reply;
use crate::engine::Stop;
use crate::files::printable;
use crate::protocol;
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::io::{self, BufReader, Read, Write};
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
const MAX_LINE_BYTES: usize = 200;
/// An engine with this many unread replies waits for the runner.
const QUEUED_REPLIES: usize = 16;

/// Why no reply came.
pub enum Silence {
    /// The deadline passed, or the match was stopped.
    Timeout,
    /// The engine exited or closed its output, and this is what is known of it.
    Gone(String),
}

/// Dropping a process ends it, and everything it started.
pub struct Process {
    child: Box<dyn ChildWrapper>,
    input: Option<ChildStdin>,
    /// Each reply with the moment it was read.
    replies: Receiver<(Reply, Instant)>,
    /// The last line on standard error, which often explains a crash.
    complaint: Arc<Mutex<String>>,
    complaints: thread::JoinHandle<()>,
}

impl Process {
    /// On Linux the process is killed with the calling thread, should the runner be killed.
    pub fn spawn(command: &[String]) -> io::Result<Self> {
        let mut child = contained(command)?.spawn()?;
        let output = child.stdout().take().expect("the output is piped");
        let errors = child.stderr().take().expect("the errors are piped");
        let (sender, replies) = mpsc::sync_channel(QUEUED_REPLIES);
        thread::spawn(move || {
            let mut replies = lines(output).filter_map(|line| Reply::parse(&line));
            replies.try_for_each(|reply| sender.send((reply, Instant::now())))
        });
        let complaint = Arc::new(Mutex::new(String::new()));
        let last = Arc::clone(&complaint);
        let complaints = thread::spawn(move || {
            for line in lines(errors).filter(|line| !line.is_empty()) {
                *last.lock().expect("nothing panics with the lock") = line;
            }
        });
        Ok(Self { input: child.stdin().take(), child, replies, complaint, complaints })
    }

    /// A failed write is no error here: the next wait finds out what became of the engine.
    pub fn send(&mut self, text: &str) {
        if let Some(input) = &mut self.input {
            input.write_all(text.as_bytes()).ok();
        }
    }

    /// Waits for the next reply, and tells when it came.
    pub fn receive(&mut self, deadline: Instant, stop: &Stop) -> Result<(Reply, Instant), Silence> {
        let mut exited = false;
        while !stop.is_raised() {
            let left = deadline.checked_duration_since(Instant::now()).ok_or(Silence::Timeout)?;
            match self.replies.recv_timeout(left.min(POLL)) {
                Ok(reply) => return Ok(reply),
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
        wait_until(|| self.complaints.is_finished());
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
    }
}

/// A command whose process can be killed together with its descendants.
fn contained(command: &[String]) -> io::Result<CommandWrap> {
    let mut wrapped = CommandWrap::with_new(&command[0], |process| {
        process.args(&command[1..]);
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

/// A pipe's lines, cut to a length and safe to print.
fn lines(pipe: impl Read) -> impl Iterator<Item = String> {
    let lines = protocol::lines::read(BufReader::new(pipe), MAX_LINE_BYTES);
    lines.map(|line| printable(line.text.replace(char::is_control, " ").trim()))
}
