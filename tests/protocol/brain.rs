//! A running engine.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_pbrain-pentad");

/// Only a hang takes this long, however busy the machine.
const PATIENCE: Duration = Duration::from_secs(60);

/// A quiet position, in which a search has no reason to end.
pub const QUIET: &str = "BOARD\n3,3,1\n4,4,2\n5,3,1\n4,3,2\nDONE\n";

pub struct Brain {
    child: Child,
    lines: Receiver<String>,
}

impl Brain {
    pub fn command() -> Command {
        let mut command = Command::new(PROGRAM);
        command.env_remove("RUST_LOG");
        command
    }

    pub fn start() -> Self {
        Self::spawn(Self::command())
    }

    /// Standard error shares the pipe of standard output, as under Piskvork.
    pub fn spawn(mut command: Command) -> Self {
        let (reader, writer) = std::io::pipe().unwrap();
        command.stdin(Stdio::piped()).stdout(writer.try_clone().unwrap()).stderr(writer);
        let child = command.spawn().unwrap();
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(reader).lines().try_for_each(|line| sender.send(line.unwrap()))
        });
        Self { child, lines }
    }

    #[cfg(unix)]
    pub fn signal(&self, signal: &str) {
        let script = format!("kill -{signal} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
    }

    pub fn send(&mut self, bytes: impl AsRef<[u8]>) {
        self.child.stdin.as_mut().unwrap().write_all(bytes.as_ref()).unwrap();
    }

    pub fn close_input(&mut self) {
        self.child.stdin = None;
    }

    /// The next line, or `None` once the engine has closed its output.
    pub fn line(&mut self) -> Option<String> {
        let line = self.lines.recv_timeout(PATIENCE);
        assert_ne!(line, Err(RecvTimeoutError::Timeout), "the engine hangs");
        line.ok()
    }

    /// The next line that is no `MESSAGE`.
    pub fn answer(&mut self) -> String {
        std::iter::from_fn(|| self.line()).find(|line| !is_message(line)).expect("an answer")
    }

    /// The lines up to and including the first that is `wanted`.
    pub fn lines_until(&mut self, wanted: impl Fn(&str) -> bool) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        while !lines.last().is_some_and(|line| wanted(line)) {
            lines.push(self.line().unwrap_or_else(|| panic!("the engine has exited: {lines:#?}")));
        }
        lines
    }

    /// Waits for the engine to exit with success, and returns its remaining lines.
    pub fn finish(mut self) -> Vec<String> {
        let lines = std::iter::from_fn(|| self.line()).collect();
        assert!(self.child.wait().unwrap().success(), "{lines:#?}");
        lines
    }

    /// Everything that the engine says to `input`.
    pub fn converse(mut self, input: &str) -> Vec<String> {
        self.send(input);
        self.close_input();
        self.finish()
    }
}

impl Drop for Brain {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub fn is_message(line: &str) -> bool {
    line.starts_with("MESSAGE ")
}

pub fn is_move(line: &str) -> bool {
    line.split_once(',').is_some_and(|(x, y)| x.parse::<u8>().is_ok() && y.parse::<u8>().is_ok())
}
