//! Who plays whom, and under what conditions.

use super::schedule::Addition;
use super::{Adjudication, Control, Entrant, fields};
use crate::game::{Point, Rule, Size};
use crate::opening::OpeningRule;
use serde::{Deserialize, Serialize};
use std::fmt;

/// Everything that makes one match different from another. It fixes each game by its number.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchSpec {
    pub engines: Vec<Entrant>,
    /// The first engine plays each of the others. Otherwise all play all.
    pub gauntlet: bool,
    #[serde(with = "fields::text")]
    pub rule: Rule,
    #[serde(with = "fields::size")]
    pub size: Size,
    /// The engines open by Gomocup's `SWAP2BOARD`.
    pub swap2: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opening_rule: Option<OpeningRule>,
    /// An engine lacks the `OPENING` command, so the runner takes the opening rule's decisions.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub generates_openings: bool,
    /// The number of stones at which a game is drawn.
    pub draw_at: Option<usize>,
    pub limits: Control,
    #[serde(default, skip_serializing_if = "Adjudication::is_off")]
    pub adjudication: Adjudication,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub additions: Vec<Addition>,
    pub openings: Vec<Moves>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moves(#[serde(with = "fields::moves")] pub Vec<Point>);

impl Moves {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl MatchSpec {
    /// The opening rule, by whichever command it is played.
    pub fn rule_of_openings(&self) -> Option<OpeningRule> {
        self.opening_rule.or(self.swap2.then_some(OpeningRule::Swap2))
    }

    pub fn name(&self, engine: usize) -> &str {
        &self.engines[engine].name
    }

    /// A warning, if so many `games` must have had some opening twice.
    pub fn repetition_warning(&self, games: usize) -> Option<String> {
        let count = self.openings.len();
        (self.rule_of_openings().is_none() && games > 2 * count * self.pairings().len()).then(|| {
            format!(
                "openings were repeated (there are {count}); if the engines repeated games too, \
                 the result is less certain than it looks"
            )
        })
    }

    /// What keeps the games of this match from counting in `other`, which may have more engines.
    pub fn differences(&self, other: &Self) -> Vec<&'static str> {
        let fields = [
            ("engines", !other.engines.starts_with(&self.engines)),
            ("gauntlet", self.gauntlet != other.gauntlet && self.engines.len() > 2),
            ("rule", self.rule != other.rule),
            ("size", self.size != other.size),
            ("swap2", self.swap2 != other.swap2),
            ("opening-rule", self.opening_rule != other.opening_rule),
            ("draw-at", self.draw_at != other.draw_at),
            ("limits", self.limits != other.limits),
            ("adjudication", self.adjudication != other.adjudication),
            (
                "openings",
                self.openings != other.openings
                    || self.generates_openings != other.generates_openings,
            ),
        ];
        fields.into_iter().filter_map(|(name, differs)| differs.then_some(name)).collect()
    }
}

/// The conditions of play, in one line.
impl fmt::Display for MatchSpec {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let opening = match self.opening_rule {
            Some(rule) if self.generates_openings => format!(" from generated {rule} openings"),
            Some(rule) => format!(" with {rule}"),
            None if self.swap2 => " with Swap2".to_owned(),
            None => String::new(),
        };
        write!(f, "{} {}{opening}, {}", self.rule, self.size, self.limits)?;
        self.draw_at.map_or(Ok(()), |stones| write!(f, ", drawn at {stones} stones"))?;
        self.adjudication.win.map_or(Ok(()), |call| write!(f, ", {call}"))?;
        self.adjudication.draw.map_or(Ok(()), |call| write!(f, ", {call}"))
    }
}
