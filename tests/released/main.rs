//! The two promises: what users stored with release 0.1.0 still opens, and a program written
//! against it still works.
//!
//! That release wrote everything in `files/`, apart from `pentad.cfg` and `openings.txt`, which
//! it read. Never write them again with a later version.
#![cfg(feature = "tools")]

mod api;
mod commands;
mod stored;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use tempfile::TempDir;

/// A working directory with a copy of the released files.
struct Workspace(TempDir);

impl Workspace {
    fn new() -> Self {
        let workspace = Self(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        let files = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/files");
        copy_folder(&files, workspace.0.path());
        workspace
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// What a `pentad` command prints. It must succeed, and finds the engine on its `PATH`.
    fn pentad(&self, arguments: &str) -> String {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pentad"));
        command.args(arguments.split_whitespace()).current_dir(&self.0);
        let output = command.env("PATH", engine().parent().unwrap()).output().unwrap();
        assert!(
            output.status.success(),
            "{arguments}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    fn json(&self, arguments: &str) -> serde_json::Value {
        serde_json::from_str(&self.pentad(&format!("{arguments} --json"))).unwrap()
    }

    /// The lines that the engine at `program` says to `input`.
    fn converse(&self, program: &Path, input: &str) -> Vec<String> {
        let mut command = Command::new(program);
        command.current_dir(&self.0).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
        output.lines().map(String::from).collect()
    }
}

fn engine() -> &'static Path {
    Path::new(env!("CARGO_BIN_EXE_pbrain-pentad"))
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let copy = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &copy);
        } else {
            fs::copy(entry.path(), copy).unwrap();
        }
    }
}
