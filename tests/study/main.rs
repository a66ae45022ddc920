//! `pentad play`, `analyse` and `review`, run as a player runs them.
#![cfg(feature = "tools")]

mod analyse;
mod play;
mod review;

use std::fs::{self, File};
use std::process::{Command, Output};
use tempfile::TempDir;

/// A folder of its own in which to run the toolbox.
struct Desk(TempDir);

impl Desk {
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
