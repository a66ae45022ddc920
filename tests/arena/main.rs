//! `pentad match`, `report` and `openings`, run as users run them, against scripted engines.
#![cfg(all(unix, feature = "tools"))]

mod authors;
mod faults;
mod folders;
mod games;
mod lifetimes;
mod opening_rules;
mod openings;
mod terminal;

use serde_json::Value;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// Makes five along the top row.
const WINNER: &str = "./mock 0,0 1,0 2,0 3,0 4,0";
/// Makes five along the second row.
const RIVAL: &str = "./mock 0,1 1,1 2,1 3,1 4,1";
/// Leaves gaps.
const LOSER: &str = "./mock 0,2 2,2 4,2 6,2 8,2";

/// A working directory with `mock` and the openings `two`, of two stones, in it.
struct Venue(TempDir);

impl Venue {
    fn new() -> Self {
        let venue = Self(TempDir::new().unwrap());
        let mock = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/arena/mock-engine.sh");
        std::os::unix::fs::symlink(mock, venue.path("mock")).unwrap();
        venue.write("two", "h8i9\nh9i10\nh10i11\nh11i12\n");
        venue
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    fn pentad(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pentad"));
        command.args(shlex::split(arguments).unwrap()).current_dir(&self.0);
        command
    }

    /// The JSON result of a command that succeeds.
    fn json(&self, arguments: &str) -> Value {
        let output = self.pentad(arguments).arg("--json").output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    }

    /// Checks that a command fails for this `cause`, and prints no result.
    fn refuses(&self, arguments: &str, cause: &str) {
        let Output { status, stdout, stderr } = self.pentad(arguments).output().unwrap();
        let stderr = String::from_utf8_lossy(&stderr);
        assert!(!status.success() && stdout.is_empty() && stderr.contains(cause), "{stderr}");
    }

    /// The games in a folder's log, by number.
    fn games(&self, folder: &str) -> Vec<Value> {
        let log = self.read(&format!("{folder}/results.jsonl"));
        let games = log.lines().skip(1).map(|line| serde_json::from_str(line).unwrap());
        let mut games: Vec<Value> = games.collect();
        games.sort_by_key(|game| game["game"].as_u64());
        games
    }
}

/// The arguments of a match between `engines`.
fn match_of(engines: &[&str], options: &str) -> String {
    let flag = |engine: &&str| format!("--engine {} ", shlex::try_quote(engine).unwrap());
    format!("match {}{options}", engines.iter().map(flag).collect::<String>())
}

/// Wins, draws and losses.
fn results(side: &Value) -> [u64; 3] {
    ["wins", "draws", "losses"].map(|field| side[field].as_u64().unwrap())
}

fn wait_for(what: &str, condition: impl Fn() -> bool) {
    let started = Instant::now();
    while !condition() {
        assert!(started.elapsed() < Duration::from_secs(30), "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}
