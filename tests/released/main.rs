//! The two promises: what users stored with a release still opens, and a program written against
//! it still works.
//!
//! Each release wrote everything in its folder, apart from `pentad.cfg` and `openings.txt`, which
//! it read. Never write them again with a later version.
#![cfg(feature = "tools")]

mod api;
mod commands;
mod stored_by_0_1;
mod stored_by_0_2;

use serde_json::Value;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use tempfile::TempDir;

/// A working directory with a copy of one release's files.
struct Workspace(TempDir);

impl Workspace {
    fn of(release: &str) -> Self {
        let workspace = Self(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        let files = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released").join(release);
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

    fn json(&self, arguments: &str) -> Value {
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

/// Checks that `weights` load without complaint, and know more than random ones would.
fn assert_plays(workspace: &Workspace, weights: &str) {
    let two_in_the_open = "BOARD\n7,7,1\n0,0,2\n8,7,1\n0,14,2\nDONE\n";
    let input = format!("START 15\nINFO weights {weights}\nINFO max_depth 1\n{two_in_the_open}");
    let lines = workspace.converse(engine(), &input);
    assert!(lines.len() == 3 && lines[1].starts_with("MESSAGE depth 1 eval +"), "{lines:#?}");
    let (x, y) = lines[2].split_once(',').unwrap();
    assert!([x, y].iter().all(|at| (4..=11).contains(&at.parse().unwrap())), "{lines:#?}");
}

/// Checks that every field of `released` is in `today`, with the same value.
fn assert_kept(released: &Value, today: &Value, path: &str) {
    match released {
        Value::Object(fields) => fields.iter().for_each(|(name, value)| {
            let path = format!("{path}.{name}");
            assert_kept(value, today.get(name).unwrap_or_else(|| panic!("{path} is gone")), &path);
        }),
        Value::Array(items) => {
            assert_eq!(today.as_array().map(Vec::len), Some(items.len()), "{path}");
            (0..items.len()).for_each(|at| assert_kept(&items[at], &today[at], path));
        }
        // The last digits of a logarithm depend on the platform.
        Value::Number(number) if number.is_f64() => {
            assert!((today.as_f64().unwrap() - number.as_f64().unwrap()).abs() < 1e-9, "{path}");
        }
        _ => assert_eq!(released, today, "{path}"),
    }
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
