//! The engine's and the records' types as plain data, for a job that goes to another worker.
//!
//! `#[serde(with = "portable")]` serves any field that is [`Portable`]. Both ends are the same
//! build, so this is no stored format, and has no version.

use super::Continuation;
use crate::engine::Score;
use crate::game::{Cell, Color, Point, Rule, Size};
use crate::opening::{Action, Opening};
use crate::record::{
    Choices, Move, Record, Rows, Setup, Source, Tree, Variation, Verdict, parse_size,
};
use anyhow::{Context, Result};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::path::Path;

pub trait Portable: Sized {
    type Data: Serialize + DeserializeOwned;

    fn to_data(&self) -> Self::Data;
    fn from_data(data: Self::Data) -> Result<Self>;
}

pub fn serialize<T: Portable, S: Serializer>(value: &T, to: S) -> Result<S::Ok, S::Error> {
    value.to_data().serialize(to)
}

pub fn deserialize<'a, T: Portable, D: Deserializer<'a>>(from: D) -> Result<T, D::Error> {
    T::from_data(T::Data::deserialize(from)?).map_err(D::Error::custom)
}

impl<T: Portable> Portable for Option<T> {
    type Data = Option<T::Data>;

    fn to_data(&self) -> Self::Data {
        self.as_ref().map(T::to_data)
    }

    fn from_data(data: Self::Data) -> Result<Self> {
        data.map(T::from_data).transpose()
    }
}

impl<T: Portable> Portable for Vec<T> {
    type Data = Vec<T::Data>;

    fn to_data(&self) -> Self::Data {
        self.iter().map(T::to_data).collect()
    }

    fn from_data(data: Self::Data) -> Result<Self> {
        data.into_iter().map(T::from_data).collect()
    }
}

macro_rules! portable {
    ($($own:ty as $data:ty { |$value:ident| $to:expr, |$parts:pat_param| $from:expr })*) => {$(
        impl Portable for $own {
            type Data = $data;

            fn to_data(&self) -> Self::Data {
                let $value = self;
                $to
            }

            fn from_data($parts: Self::Data) -> Result<Self> {
                $from
            }
        }
    )*};
}

portable! {
    Color as usize { |color| *color as usize, |index| Ok(Color::to_move_after(index)) }
    Point as [u8; 2] { |point| [point.x, point.y], |[x, y]| Ok(Point::new(x, y)) }
    Score as i32 { |score| score.value(), |value| Ok(Score(value)) }
    Rule as String { |rule| rule.to_string(), |name| name.parse() }
    Size as String { |size| size.to_string(), |name| parse_size(&name) }
    Action as String {
        |action| Action::format_all(&[*action], |point| point.to_string()),
        |words| Action::parse_all(&words, Point::named)?.pop().context("no decision is named")
    }
    Verdict as (Option<usize>, String) {
        |verdict| (verdict.winner.to_data(), verdict.reason.clone()),
        |(winner, reason)| Ok(Verdict { winner: Portable::from_data(winner)?, reason })
    }
    Continuation as (Vec<Move>, i32, u32, Option<f64>) {
        |line| (line.moves.clone(), line.score.value(), line.depth, line.draw_chance),
        |(moves, score, depth, draw_chance)| {
            Ok(Continuation { moves, score: Score(score), depth, draw_chance })
        }
    }
}

impl Portable for Opening {
    /// The opening rule, the game's rule, the size and what was decided.
    type Data = (String, String, String, Vec<String>);

    fn to_data(&self) -> Self::Data {
        let (game, actions) = (self.game(), self.actions().to_vec().to_data());
        (self.rule().to_string(), game.rule().to_data(), game.size().to_data(), actions)
    }

    fn from_data((opening_rule, rule, size, actions): Self::Data) -> Result<Self> {
        let mut opening = Self::new(opening_rule.parse()?, rule.parse()?, Size::from_data(size)?)?;
        opening.act_all(&Vec::from_data(actions)?)?;
        Ok(opening)
    }
}

/// As SGF, which holds all of a record but the numbering of its rows.
impl Portable for Record {
    type Data = (String, Rows);

    fn to_data(&self) -> Self::Data {
        (self.to_sgf(), self.rows)
    }

    fn from_data((sgf, rows): Self::Data) -> Result<Self> {
        let choices = Choices { rows: Some(rows), ..Choices::default() };
        let source = Source::from_bytes(sgf.into_bytes(), Path::new("job.sgf"), choices)?;
        Ok(source.chosen_game()?.record)
    }
}

#[derive(Serialize, Deserialize)]
pub struct VariationData {
    rule: String,
    size: String,
    rows: Rows,
    /// In their order. One of neither colour is a dead point.
    cells: Vec<([u8; 2], Option<usize>)>,
    to_move: Option<usize>,
    moves: Vec<Move>,
    opening: usize,
}

impl Portable for Variation {
    type Data = VariationData;

    fn to_data(&self) -> VariationData {
        let cell = |&(point, cell): &(Point, Cell)| {
            let color = Color::BOTH.into_iter().find(|&color| cell == Cell::Stone(color));
            (point.to_data(), color.to_data())
        };
        VariationData {
            rule: self.rule().to_data(),
            size: self.size().to_data(),
            rows: self.rows(),
            cells: self.start().cells.iter().map(cell).collect(),
            to_move: self.start().to_move.to_data(),
            moves: self.moves().to_vec(),
            opening: self.opening,
        }
    }

    /// It goes by a tree, since a line may run past a foul that nobody claimed.
    fn from_data(data: VariationData) -> Result<Self> {
        let VariationData { rule, size, rows, cells, to_move, moves, opening } = data;
        let cell = |([x, y], color): ([u8; 2], Option<usize>)| {
            (Point::new(x, y), color.map(Color::to_move_after).map_or(Cell::Dead, Cell::Stone))
        };
        let cells = cells.into_iter().map(cell).collect();
        let start = Setup { cells, to_move: Portable::from_data(to_move)? };
        let (mover, mut tree) = (start.first_mover(), Tree::new(start));
        let node = tree.add_line(Tree::ROOT, mover, &moves);
        let record = Record { rows, tree, ..Record::new(rule.parse()?, Size::from_data(size)?) };
        let mut line = record.line_to(node).0;
        line.opening = opening;
        Ok(line)
    }
}
