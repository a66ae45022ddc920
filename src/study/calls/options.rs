//! A call's options. Each is taken out by whoever needs it, and whatever is left is a mistake.

use crate::engine::{Limits, Settings};
use crate::game::Color;
use crate::record::{Choices, Stones, encoding_called, parse_size};
use crate::study::lowercase;
use crate::text::quote;
use anyhow::{Context, Result, bail, ensure};
use encoding_rs::Encoding;
use serde_json::{Map, Value};
use std::fmt;
use std::ops::RangeInclusive;
use std::time::Duration;

/// The largest whole number that JavaScript holds exactly.
const LARGEST: i64 = (1 << 53) - 1;
/// A search of so many nodes, or of so many milliseconds, is over before anyone could stop it.
const BRIEF: [(&str, u64); 2] = [("nodes", 20_000), ("time_ms", 20)];

pub struct Options {
    given: Map<String, Value>,
    /// The names that the call has asked for.
    known: Vec<&'static str>,
}

/// Python has an exception of its own for this.
#[derive(Debug)]
pub struct UnknownOption {
    name: String,
    known: Vec<&'static str>,
}

impl Options {
    /// Reads a JSON object, in which `null` leaves an option to its default.
    pub fn new(json: &str) -> Result<Self> {
        let given = serde_json::from_str(json).context("the options are no JSON object")?;
        Ok(Self { given, known: Vec::new() })
    }

    /// An option as the packages have it, given the command line's name.
    pub(super) fn spell(name: &str) -> String {
        name.replace('-', "_")
    }

    pub(super) fn is_brief(&self) -> bool {
        let limit = |name| self.given.get(name).and_then(Value::as_u64);
        BRIEF.into_iter().any(|(name, most)| limit(name).is_some_and(|limit| limit <= most))
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.given.get(name).is_some_and(|value| !value.is_null())
    }

    /// Refuses the options that nobody took.
    pub(super) fn finish(self) -> Result<()> {
        match self.given.into_iter().next() {
            Some((name, _)) => Err(UnknownOption { name, known: self.known }.into()),
            None => Ok(()),
        }
    }

    fn take(&mut self, name: &'static str) -> Option<Value> {
        self.known.push(name);
        self.given.remove(name).filter(|value| !value.is_null())
    }

    pub(super) fn flag(&mut self, name: &'static str) -> Result<Option<bool>> {
        let read =
            |value: Value| value.as_bool().with_context(|| refusal(name, "a boolean", &value));
        self.take(name).map(read).transpose()
    }

    pub(super) fn number<T: TryFrom<i64>>(
        &mut self,
        name: &'static str,
        range: RangeInclusive<i64>,
    ) -> Result<Option<T>> {
        let Some(value) = self.take(name) else { return Ok(None) };
        // People write a million nodes as 1e6.
        let whole = value.as_f64().filter(|number| number.fract() == 0.0);
        let number = value.as_i64().or(whole.map(|number| number as i64));
        let number = number.filter(|number| range.contains(number));
        let expected = || format!("a whole number from {} to {}", range.start(), range.end());
        let number = number.and_then(|number| number.try_into().ok());
        number.map(Some).with_context(|| refusal(name, &expected(), &value))
    }

    /// A number that counts from 1.
    pub(super) fn count(&mut self, name: &'static str) -> Result<Option<usize>> {
        self.number(name, 1..=u32::MAX.into())
    }

    /// Text, for which a number or a list of words will do too.
    pub(super) fn text(&mut self, name: &'static str) -> Result<Option<String>> {
        let word = |value: &Value| match value {
            Value::String(text) => Ok(text.clone()),
            Value::Number(number) => Ok(number.to_string()),
            _ => bail!(refusal(name, "text", value)),
        };
        let read = |value| match value {
            Value::Array(words) => {
                Ok(words.iter().map(word).collect::<Result<Vec<_>>>()?.join(" "))
            }
            other => word(&other),
        };
        self.take(name).map(read).transpose()
    }

    pub(super) fn parsed<T>(
        &mut self,
        name: &'static str,
        parse: impl FnOnce(&str) -> Result<T>,
    ) -> Result<Option<T>> {
        self.text(name)?.map(|text| parse(&text).context(name)).transpose()
    }

    /// One of `all`, by its name in any case.
    pub(super) fn one_of<T: Copy>(
        &mut self,
        name: &'static str,
        all: &[T],
        name_of: impl Fn(T) -> String,
    ) -> Result<Option<T>> {
        self.parsed(name, |text| {
            let named = all.iter().copied().find(|&it| name_of(it).eq_ignore_ascii_case(text));
            let names = || all.iter().map(|&it| name_of(it)).collect::<Vec<_>>().join(", ");
            named.with_context(|| format!("{} is none of {}", quote(text), names()))
        })
    }

    /// What the user says about a game or a position.
    pub(super) fn choices(&mut self) -> Result<Choices> {
        Ok(Choices {
            rule: self.parsed("rule", str::parse)?,
            opening_rule: self.parsed("opening_rule", str::parse)?,
            size: self.parsed("size", parse_size)?,
            rows: self.parsed("rows", str::parse)?,
            encoding: self.encoding()?,
            game: self.count("game")?,
            variation: self.count("variation")?,
            stones: Stones {
                points: [self.text("black")?, self.text("white")?],
                to_move: self.one_of("to_move", &Color::BOTH, lowercase)?,
            },
            ..Choices::default()
        })
    }

    pub(super) fn encoding(&mut self) -> Result<Option<&'static Encoding>> {
        self.parsed("encoding", |name| {
            encoding_called(name).with_context(|| format!("{} is unknown", quote(name)))
        })
    }

    pub(super) fn ply(&mut self) -> Result<Option<usize>> {
        self.number("ply", 0..=u32::MAX.into())
    }

    pub(super) fn threads(&mut self) -> Result<Option<usize>> {
        self.number("threads", 1..=Settings::MAX_THREADS as i64)
    }

    pub(super) fn hash_bytes(&mut self) -> Result<Option<usize>> {
        let most = i64::from(u16::MAX).min((isize::MAX >> 20) as i64);
        Ok(self.number::<usize>("hash_mb", 1..=most)?.map(|mebibytes| mebibytes << 20))
    }

    pub(super) fn nodes_and_time(&mut self) -> Result<(Option<u64>, Option<Duration>)> {
        let nodes = self.number("nodes", 1..=LARGEST)?;
        Ok((nodes, self.number("time_ms", 1..=u32::MAX.into())?.map(Duration::from_millis)))
    }

    /// For one search, which starts now.
    pub(super) fn limits(&mut self) -> Result<Option<Limits>> {
        let (nodes, time) = self.nodes_and_time()?;
        ensure!(nodes.is_none() || time.is_none(), "give nodes or time_ms, not both");
        Ok(nodes.map(Limits::nodes).or(time.map(Limits::turn)))
    }
}

fn refusal(name: &str, expected: &str, value: &Value) -> String {
    let shown = match value {
        Value::String(text) => quote(text),
        Value::Array(_) => "a list".to_owned(),
        Value::Object(_) => "an object".to_owned(),
        other => other.to_string(),
    };
    format!("{name} must be {expected}, not {shown}")
}

impl std::error::Error for UnknownOption {}

impl fmt::Display for UnknownOption {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "there is no option {}: use {}", quote(&self.name), self.known.join(", "))
    }
}
