//! Dates as records give them: a day, or only a month or a year.

use crate::record::{Record, Tree};
use crate::text::quote;
use anyhow::{Context, Error, Result};
use std::fmt;
use std::str::FromStr;

/// The digits `YYYYMMDD`, with 0 for an unknown month or day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(u32);

const SEPARATORS: [char; 7] = ['-', '.', '/', '年', '月', '년', '월'];

impl Date {
    /// The first date of the record, if it starts with its year.
    pub fn of(record: &Record) -> Option<Self> {
        let stated = record.tree.notes(Tree::ROOT).details.iter().find(|detail| detail.0 == "DT");
        Self::leading(stated?.1.trim()).map(|(date, _)| date)
    }

    /// The date that `text` starts with, and the rest.
    fn leading(text: &str) -> Option<(Self, &str)> {
        fn number(text: &str) -> Option<(u32, usize, &str)> {
            let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
            Some((digits.parse().ok()?, digits.len(), rest))
        }
        fn part(text: &str, most: u32) -> Option<(u32, &str)> {
            let (value, _, rest) = number(text.strip_prefix(SEPARATORS)?.trim_start())?;
            (1..=most).contains(&value).then_some((value, rest))
        }
        let (year, rest) = match number(text)? {
            (digits, 8, rest) => return Some((Self::from_digits(digits)?, rest)),
            (year, 4, rest) => (year, rest),
            _ => return None,
        };
        let (month, rest) = part(rest, 12).unwrap_or((0, rest));
        let (day, rest) = part(rest, 31).filter(|_| month > 0).unwrap_or((0, rest));
        Some((Self::from_digits(year * 10_000 + month * 100 + day)?, rest))
    }

    pub fn from_digits(digits: u32) -> Option<Self> {
        let date = Self(digits);
        let (year, month, day) = date.parts();
        ((1..=9999).contains(&year) && month <= 12 && day <= 31).then_some(date)
    }

    pub fn digits(self) -> u32 {
        self.0
    }

    fn parts(self) -> (u32, u32, u32) {
        (self.0 / 10_000, self.0 / 100 % 100, self.0 % 100)
    }

    /// The first day that it may mean.
    pub(super) fn first_day(self) -> Self {
        let (year, month, day) = self.parts();
        Self(year * 10_000 + month.max(1) * 100 + day.max(1))
    }

    /// No day that it may mean is later than this.
    pub(super) fn last_day(self) -> Self {
        match self.parts() {
            (_, 0, _) => Self(self.0 + 1231),
            (_, _, 0) => Self(self.0 + 31),
            _ => self,
        }
    }
}

impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let whole = Self::leading(text.trim()).filter(|(_, rest)| rest.is_empty());
        let fault = || format!("{} is not a date such as 2021-11-07, 2021-11 or 2021", quote(text));
        whole.map(|(date, _)| date).with_context(fault)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.parts() {
            (year, 0, _) => write!(f, "{year:04}"),
            (year, month, 0) => write!(f, "{year:04}-{month:02}"),
            (year, month, day) => write!(f, "{year:04}-{month:02}-{day:02}"),
        }
    }
}
