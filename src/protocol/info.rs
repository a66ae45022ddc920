//! The settings that `INFO` and `pentad.cfg` share.

use super::text::integers;
use super::variant::RuleCode;
use crate::engine::{Level, Settings};
use crate::eval::Contempt;
use crate::machine::Machine;
use crate::text::quote;
use anyhow::{Result, bail, ensure};
use std::path::PathBuf;
use std::time::Duration;

/// What managers send for "no time limit". No time is taken to be longer.
pub const FOREVER: Duration = Duration::from_millis(i32::MAX as u64);

/// One setting. `None` lifts a limit.
#[derive(Debug, PartialEq, Eq)]
pub enum Info {
    TimeoutTurn(Duration),
    TimeoutMatch(Option<Duration>),
    TimeLeft(Duration),
    TimeIncrement(Duration),
    MaxDepth(Option<u32>),
    MaxNode(Option<u64>),
    MaxMemory(Option<u64>),
    HashSize(Option<u64>),
    Threads(usize),
    Rule(RuleCode),
    Level(Level),
    Strength(u8),
    Contempt(i32),
    Seed(u64),
    Book(bool),
    RandomOpening(bool),
    Pondering(bool),
    /// Whether Yixin-Board can take the `INFO` lines of analysis.
    ShowDetail(bool),
    Weights(PathBuf),
    Vectors(Machine),
    #[cfg(feature = "tuning")]
    SearchParameter(String, i32),
}

impl Info {
    /// Reads the value of a key, or returns `None` for a key that means nothing to the engine.
    pub fn parse(key: &str, value: &str) -> Result<Option<Self>> {
        // Windows' "Copy as path" adds quotes, and so do people used to other settings files.
        let value = value.trim_matches('"');
        let number = || integers(value, "a whole number").map(|[number]| number);
        let time = || number().map(|ms| Duration::from_millis(ms.max(0) as u64).min(FOREVER));
        let limit = || number().map(|limit| (limit > 0).then_some(limit as u64));
        let switch = || match value {
            "0" => Ok(false),
            "1" => Ok(true),
            _ => bail!("expected 0 or 1, got {}", quote(value)),
        };
        Ok(Some(match key.to_ascii_lowercase().as_str() {
            "timeout_turn" => Self::TimeoutTurn(time()?),
            "timeout_match" => Self::TimeoutMatch(Some(time()?).filter(|time| !time.is_zero())),
            "time_left" => Self::TimeLeft(time()?),
            "time_increment" => Self::TimeIncrement(time()?),
            "max_depth" => Self::MaxDepth(limit()?.map(|depth| depth.min(1024) as u32)),
            "max_node" => Self::MaxNode(limit()?),
            "max_memory" => Self::MaxMemory(limit()?),
            "hash_size" => Self::HashSize(limit()?.map(|kib| kib.saturating_mul(1024))),
            "thread_num" => {
                Self::Threads(number()?.clamp(1, Settings::MAX_THREADS as i64) as usize)
            }
            "rule" => Self::Rule(RuleCode::new(number()?)?),
            "level" => Self::Level(Level::new(number()?)?),
            "strength" => match u8::try_from(number()?) {
                Ok(strength @ ..=Settings::FULL_STRENGTH) => Self::Strength(strength),
                _ => bail!("expected 0 to {}, got {}", Settings::FULL_STRENGTH, quote(value)),
            },
            "contempt" => match i32::try_from(number()?) {
                Ok(points) if points.unsigned_abs() <= Contempt::MOST_POINTS.unsigned_abs() => {
                    Self::Contempt(points)
                }
                _ => bail!("expected -{0} to {0}, got {1}", Contempt::MOST_POINTS, quote(value)),
            },
            "seed" => Self::Seed(value.parse().or_else(|_| number().map(i64::cast_unsigned))?),
            "book" => Self::Book(switch()?),
            "random_opening" => Self::RandomOpening(switch()?),
            "pondering" => Self::Pondering(switch()?),
            "show_detail" => Self::ShowDetail(number()? >= 2),
            "vectors" => Self::Vectors(value.parse()?),
            "weights" => {
                ensure!(!value.is_empty(), "expected a file's path");
                Self::Weights(value.into())
            }
            #[cfg(feature = "tuning")]
            key if key.starts_with("search.") => {
                Self::SearchParameter(key["search.".len()..].into(), number()?.try_into()?)
            }
            _ => return Ok(None),
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_have_the_units_and_special_cases_that_managers_use() {
        let cases = [
            ("Time_Left", "-120", Info::TimeLeft(Duration::ZERO)),
            ("timeout_turn", "9223372036854775807", Info::TimeoutTurn(FOREVER)),
            ("timeout_match", "0", Info::TimeoutMatch(None)),
            ("max_node", "-1", Info::MaxNode(None)),
            ("max_memory", "0", Info::MaxMemory(None)),
            ("max_memory", "4293918720", Info::MaxMemory(Some(4095 << 20))),
            ("hash_size", "262144", Info::HashSize(Some(256 << 20))),
            ("thread_num", "0", Info::Threads(1)),
            ("vectors", "Portable", Info::Vectors(Machine::Portable)),
            ("contempt", "-25", Info::Contempt(-25)),
            ("seed", "-1", Info::Seed(u64::MAX)),
            ("seed", "18446744073709551615", Info::Seed(u64::MAX)),
            ("weights", r#""C:\My Nets\a""#, Info::Weights(r"C:\My Nets\a".into())),
        ];
        for (key, value, expected) in cases {
            assert_eq!(Info::parse(key, value).unwrap(), Some(expected), "{key} {value}");
        }
    }
}
