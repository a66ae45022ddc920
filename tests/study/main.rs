//! The toolbox's commands for players, run as a player runs them.
#![cfg(feature = "tools")]

mod analyse;
mod audit;
mod board;
mod book;
mod convert;
mod diagram;
mod explore;
mod insights;
mod kept;
mod opening_rules;
mod play;
mod preparation;
mod released;
mod review;
mod solve;
mod terminal;

use serde_json::Value;
use std::fs::{self, File};
use std::process::{Command, Output};
use tempfile::TempDir;

/// White is to move. Of the two points left, d3 is forbidden to Black, and no five can come.
const LAST_POINT_FORBIDDEN: &str = "g1b3e7b7d2d1c4c3g7b2g3e6c6e3b1e1d7a2b4a1a5e2f1f4d4f2a3g2b5a6g6\
                                    c1g5e5c5f6e4b6c7g4f5a4d5d6c2f7f3 --rule renju --size 7";

/// A folder of its own in which to run the toolbox.
struct Workspace(TempDir);

impl Workspace {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn run(&self, arguments: &str, typed: &[u8]) -> Output {
        self.write("typed", typed);
        Command::new(env!("CARGO_BIN_EXE_pentad"))
            .args(arguments.split_whitespace())
            .current_dir(self.0.path())
            .env_remove("CLICOLOR_FORCE")
            .stdin(File::open(self.0.path().join("typed")).unwrap())
            .output()
            .unwrap()
    }

    /// The standard output of a run that must succeed.
    fn dialogue(&self, arguments: &str, typed: impl AsRef<[u8]>) -> String {
        let output = self.run(arguments, typed.as_ref());
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    fn output(&self, arguments: &str) -> String {
        self.dialogue(arguments, "")
    }

    fn json(&self, arguments: &str) -> Value {
        self.output(&format!("{arguments} --json")).parse().unwrap()
    }

    /// The moves that `analyse` finds in a file.
    fn moves(&self, arguments: &str) -> String {
        let moves = self.json(&format!("analyse {arguments} --nodes 1"))["moves"].take();
        serde_json::from_value::<Vec<String>>(moves).unwrap().join(" ")
    }

    /// The standard error of a run that must succeed.
    fn warnings(&self, arguments: &str) -> String {
        let output = self.run(arguments, b"");
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stderr).unwrap()
    }

    /// The standard error of a run that must fail, without a panic.
    fn refusal(&self, arguments: &str) -> String {
        let output = self.run(arguments, b"");
        assert!(matches!(output.status.code(), Some(1 | 2)), "{output:?}");
        String::from_utf8(output.stderr).unwrap()
    }
}

#[track_caller]
fn assert_shows(text: &str, expected: &str) {
    assert!(text.contains(expected), "no {expected:?} in:\n{text}");
}
