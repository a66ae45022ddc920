//! Which game is played, and for which kind of manager.

use crate::game::Rule;
use anyhow::{Context, Result};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dialect {
    #[default]
    Gomocup,
    /// Yixin-Board, which announces itself with `yxshowinfo`.
    Yixin,
}

/// The value of `INFO rule`. What a bare 2 means depends on the dialect, which may be known later.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RuleCode {
    rule: Rule,
    continuous: bool,
}

impl RuleCode {
    pub fn new(code: i64) -> Result<Self> {
        const CONTINUOUS: i64 = 2;
        const RENJU_AND_EXACTLY_FIVE: i64 = 4 | 1;
        let rule = match code & !CONTINUOUS {
            RENJU_AND_EXACTLY_FIVE => Some(Rule::Renju),
            code => Rule::from_code(code),
        };
        let rule =
            rule.with_context(|| format!("rule {code} does not exist: use 0, 1, 4, 8 or 9"))?;
        Ok(Self { rule, continuous: code & CONTINUOUS != 0 })
    }

    pub fn rule(self, dialect: Dialect) -> Rule {
        match (dialect, self.rule, self.continuous) {
            (Dialect::Yixin, Rule::Freestyle, true) => Rule::Renju,
            _ => self.rule,
        }
    }

    /// Whether play goes on after a five or a foul.
    pub fn is_continuous(self, dialect: Dialect) -> bool {
        self.continuous && dialect == Dialect::Gomocup
    }
}
