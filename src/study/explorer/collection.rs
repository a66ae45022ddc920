//! The games of one file, reduced to what the explorer asks of them.

use super::stretch::{Code, Stretch};
use crate::game::{Color, Rule, Size};
use crate::opening::OpeningRule;
use crate::record::Rows;
use crate::study::filter::Date;
use std::collections::HashMap;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Collection {
    /// How its file numbers rows.
    pub(super) rows: Rows,
    pub(super) variants: Vec<Variant>,
    /// Every name and event once, each with a line end, and where each ends.
    pub(super) texts: String,
    pub(super) text_ends: Vec<u32>,
    /// In the order of the file.
    pub(super) entries: Vec<Entry>,
    /// The codes of all stretches, one after another.
    pub(super) codes: Vec<u8>,
}

/// A board with its rules, as far as a file names them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Variant {
    pub size: Size,
    pub rule: Option<Rule>,
    pub opening_rule: Option<OpeningRule>,
}

/// One stretch of a game, with the facts of that game. Texts and the variant are indices.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Entry {
    pub number: u32,
    pub players: [u32; 2],
    pub event: u32,
    pub date: Option<Date>,
    pub variant: u32,
    /// How many codes it has.
    pub length: u32,
    pub set_up: u16,
    pub first_mover: Color,
    pub result: GameResult,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum GameResult {
    Black,
    White,
    Draw,
    Unknown,
}

impl GameResult {
    pub(super) const ALL: [Self; 4] = [Self::Black, Self::White, Self::Draw, Self::Unknown];

    pub(super) fn won_by(winner: Option<Color>) -> Self {
        winner.map_or(Self::Draw, |color| Self::ALL[color as usize])
    }
}

impl Collection {
    pub fn count(&self) -> usize {
        self.entries.chunk_by(|one, next| one.number == next.number).count()
    }

    pub fn rows(&self) -> Rows {
        self.rows
    }

    /// The board that most of the games have, and the rule that most of those name.
    pub fn usual<'a>(all: impl IntoIterator<Item = &'a Self>) -> (Size, Option<Rule>) {
        let mut counts: HashMap<_, usize> = HashMap::new();
        for collection in all {
            let mut own = vec![0; collection.variants.len()];
            collection.entries.iter().for_each(|entry| own[entry.variant as usize] += 1);
            for (variant, count) in collection.variants.iter().zip(own) {
                *counts.entry((variant.size, variant.rule)).or_default() += count;
            }
        }
        let on = |size| counts.iter().filter(move |((other, _), _)| *other == size);
        let weight =
            |size: Size| (on(size).map(|it| it.1).sum::<usize>(), size.area(), size.width());
        let sizes = counts.keys().map(|&(size, _)| size);
        let size = sizes.max_by_key(|&size| weight(size)).unwrap_or(Size::STANDARD);
        let usual = on(size).max_by_key(|&((_, rule), count)| (count, rule.map(Rule::code)));
        (size, usual.and_then(|((_, rule), _)| *rule))
    }

    pub(super) fn text(&self, index: u32) -> &str {
        let start = index.checked_sub(1).map_or(0, |before| self.text_ends[before as usize] + 1);
        &self.texts[start as usize..self.text_ends[index as usize] as usize]
    }

    pub(super) fn stretches(&self) -> impl Iterator<Item = (&Entry, Stretch<'_>)> {
        let mut rest: &[Code] = self.codes.as_chunks().0;
        self.entries.iter().map(move |entry| {
            let codes;
            (codes, rest) = rest.split_at(entry.length as usize);
            (entry, Stretch { codes, set_up: entry.set_up.into(), first_mover: entry.first_mover })
        })
    }
}
