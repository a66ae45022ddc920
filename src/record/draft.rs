//! What a reader finds in a file, before the referee has seen it.

use super::{Record, Verdict};
use crate::game::{Game, Point, Rule, Size};
use anyhow::{Result, bail};
use std::time::Duration;

#[derive(Default)]
pub struct Draft {
    pub size: Option<Size>,
    pub rule: Option<Rule>,
    pub players: [String; 2],
    pub moves: Vec<Entry>,
    pub opening: usize,
    pub times: Vec<Duration>,
    pub verdict: Option<Verdict>,
    /// Doubts that the user should hear, though they do not stop the game being read.
    pub warnings: Vec<String>,
}

/// A move and the line of the file that holds it.
#[derive(Clone, Copy)]
pub struct Entry {
    pub point: Point,
    pub line: usize,
}

impl Draft {
    /// Plays the moves. The referee's verdict outranks the file's.
    pub fn replay(self, rule: Rule, size: Size) -> Result<Record> {
        let mut game = Game::new(rule, size);
        for (number, Entry { point, line }) in (1..).zip(self.moves) {
            if let Err(error) = game.play(point) {
                let advice = match game.outcome().map(Verdict::from) {
                    Some(verdict) => format!(" (under {rule}, {verdict}; --rule sets the rule)"),
                    None if self.size.is_none() && !size.contains(point) => {
                        " (--size sets the board)".to_owned()
                    }
                    None => String::new(),
                };
                bail!("line {line}, move {number}: {error}{advice}");
            }
        }
        Ok(Record {
            verdict: game.outcome().map(Verdict::from).or(self.verdict),
            game,
            players: self.players.map(|name| name.replace(char::is_control, " ").trim().to_owned()),
            opening: self.opening,
            times: self.times,
        })
    }
}

/// The rule behind a name, a number or a Gomocup league such as `Freestyle15` or `Fastgame`.
pub fn rule_called(label: &str) -> Option<Rule> {
    let label = label.trim();
    let league = label.split(|c: char| !c.is_ascii_alphabetic()).next()?;
    let fastgame = league.eq_ignore_ascii_case("fastgame").then_some(Rule::Freestyle);
    label.parse().or_else(|_| league.parse()).ok().or(fastgame)
}

/// The start of a piece of the input, quoted for an error message.
pub fn excerpt(text: &str) -> String {
    format!("{:?}", text.chars().take(30).collect::<String>())
}
