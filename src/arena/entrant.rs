//! An engine as the command line names it.

use anyhow::{Context, Error, Result, ensure};
use serde::{Deserialize, Serialize};
use std::path::Path;
use std::str::FromStr;

/// With this much at most, a whole game's input fits a pipe, so writing never waits for an engine.
const MAX_INFO_BYTES: usize = 16 << 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub name: String,
    /// The program, then its arguments.
    pub command: Vec<String>,
    pub info: Vec<Info>,
    /// The engine's working folder, if it is not the runner's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cwd: Option<String>,
}

impl Entrant {
    /// Without a `name`, the entrant is called after its program and its `own` settings.
    pub fn new(command: &str, name: Option<&str>, shared: &[Info], own: &[Info]) -> Result<Self> {
        let command = split(command)?;
        let name = name.map_or_else(|| default_name(&command, own), str::to_owned);
        ensure!(
            !name.trim().is_empty() && !name.contains(char::is_control),
            "{name:?} will not do as a name: give --name one line of text"
        );
        let info = [shared, own].concat();
        let bytes: usize = info.iter().map(|info| info.line().len()).sum();
        ensure!(bytes <= MAX_INFO_BYTES, "an engine's --info may total {MAX_INFO_BYTES} bytes");
        Ok(Self { name, command, info, cwd: None })
    }

    pub fn working_in(self, cwd: Option<String>) -> Result<Self> {
        if let Some(folder) = &cwd {
            ensure!(Path::new(folder).is_dir(), "--cwd {folder:?} is not a folder");
        }
        Ok(Self { cwd, ..self })
    }

    /// Numbers the second and later bearers of a name.
    pub fn tell_apart(entrants: &mut [Self]) {
        for index in 1..entrants.len() {
            while entrants[..index].iter().any(|other| other.name == entrants[index].name) {
                entrants[index].name += &format!(" #{}", index + 1);
            }
        }
    }
}

/// Splits a command line as a shell does. The path of a file needs no quotes.
fn split(command: &str) -> Result<Vec<String>> {
    if command.contains(std::path::is_separator) && Path::new(command).is_file() {
        return Ok(vec![command.to_owned()]);
    }
    // On Windows a backslash separates folders and escapes nothing.
    let line = if cfg!(windows) { command.replace('\\', r"\\") } else { command.to_owned() };
    let words = shlex::split(&line).with_context(|| format!("unclosed quote in {command:?}"))?;
    ensure!(!words.is_empty(), "--engine needs a command");
    Ok(words)
}

fn default_name(command: &[String], info: &[Info]) -> String {
    // In `wine x.exe`, the engine is not the first word.
    let program = command.iter().rfind(|word| word.ends_with(".exe")).unwrap_or(&command[0]);
    let stem = Path::new(program).file_stem().unwrap_or(program.as_ref()).to_string_lossy();
    let name = stem.strip_prefix("pbrain-").unwrap_or(&stem).to_owned();
    info.iter().fold(name, |name, Info { key, value }| format!("{name} {key}={value}"))
}

/// One `INFO` setting. It parses from `KEY=VALUE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Info {
    key: String,
    value: String,
}

impl Info {
    pub fn new(key: &str, value: impl ToString) -> Self {
        Self { key: key.to_owned(), value: value.to_string() }
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn line(&self) -> String {
        format!("INFO {} {}\n", self.key, self.value)
    }
}

impl FromStr for Info {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (key, value) = text.split_once('=').unwrap_or_default();
        let one_word = key.split_whitespace().count() == 1;
        ensure!(
            one_word && !value.trim().is_empty() && !text.contains(char::is_control),
            "expected KEY=VALUE on one line, such as level=3"
        );
        Ok(Self::new(key.trim(), value.trim()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entrant_is_named_after_its_program_and_own_settings() {
        let (shared, own) = ([Info::new("thread_num", 1)], ["level = 3".parse().unwrap()]);
        let entrant = Entrant::new("wine \"my engines/pbrain-x.exe\" -v", None, &shared, &own);
        let mut entrants = vec![entrant.unwrap(); 2];
        Entrant::tell_apart(&mut entrants);
        assert_eq!(entrants[0].command, ["wine", "my engines/pbrain-x.exe", "-v"]);
        assert_eq!(entrants[0].info, [Info::new("thread_num", 1), Info::new("level", 3)]);
        assert_eq!([&entrants[0].name, &entrants[1].name], ["x level=3", "x level=3 #2"]);
    }

    #[test]
    fn a_setting_cannot_carry_a_second_command() {
        for bad in ["level", "=3", "level=", "two words=1", "level=3\nEND"] {
            assert!(bad.parse::<Info>().is_err(), "{bad:?}");
        }
    }
}
