//! The engine with its clock and rule, as the settings have made them.

use super::clock::Clock;
use super::info::Info;
use super::variant::{Dialect, RuleCode};
use crate::engine::Engine;
use crate::game::Rule;
use anyhow::{Context, Error, Result, anyhow};

/// The most complaints about settings that wait for one move.
const MAX_NOTICES: usize = 10;

const BUILT_IN_WEIGHTS: &str = "INFO weights is ignored, and the built-in weights play";

#[derive(Default)]
pub struct Setup {
    pub engine: Engine,
    pub clock: Clock,
    pub dialect: Dialect,
    rule: RuleCode,
    /// The rule that the user's own weights were trained for.
    weights_rule: Option<Rule>,
    /// The rule and `weights_rule` of the last move, so that a mismatch is reported once.
    last_pairing: Option<(Rule, Rule)>,
    /// Complaints about settings. They wait for a move, because `INFO` is never answered and
    /// c-gomoku-cli takes the very first line for the answer to `ABOUT`.
    notices: Vec<Error>,
}

impl Setup {
    pub fn rule(&self) -> Rule {
        self.rule.rule(self.dialect)
    }

    pub fn is_continuous(&self) -> bool {
        self.rule.is_continuous(self.dialect)
    }

    /// Applies a setting, or keeps the reason why not.
    pub fn configure(&mut self, setting: Result<Info>) {
        if let Err(error) = setting.and_then(|info| self.apply(info))
            && self.notices.len() < MAX_NOTICES
        {
            self.notices.push(error);
        }
    }

    /// What the user should hear with the coming move.
    pub fn take_notices(&mut self) -> Vec<Error> {
        let pairing = self.weights_rule.map(|trained| (self.rule(), trained));
        if std::mem::replace(&mut self.last_pairing, pairing) != pairing
            && let Some((rule, trained)) = pairing
            && !(rule == trained || rule.is_caro() && trained.is_caro())
        {
            let reason = anyhow!("the weights file is for {trained}, and the rule is {rule}");
            self.notices.push(reason.context(BUILT_IN_WEIGHTS));
        }
        std::mem::take(&mut self.notices)
    }

    fn apply(&mut self, info: Info) -> Result<()> {
        let Self { clock, engine, .. } = self;
        match info {
            Info::TimeoutTurn(time) => clock.turn = Some(time),
            Info::TimeoutMatch(time) => clock.set_match(time),
            Info::TimeLeft(time) => clock.set_time_left(time),
            Info::TimeIncrement(time) => clock.increment = time,
            Info::MaxDepth(depth) => clock.depth = depth,
            Info::MaxNode(nodes) => clock.nodes = nodes,
            Info::MaxMemory(bytes) => engine.settings.max_memory = bytes,
            Info::HashSize(bytes) => engine.settings.hash_size = bytes,
            Info::Threads(threads) => engine.settings.threads = threads,
            Info::Level(level) => engine.settings.level = level,
            Info::Seed(seed) => engine.settings.seed = Some(seed),
            Info::Book(book) => engine.settings.book = book,
            #[cfg(feature = "tuning")]
            Info::SearchParameter(name, value) => engine.parameters.set(&name, value)?,
            Info::Rule(rule) => self.rule = rule,
            Info::Weights(path) => {
                self.weights_rule = None;
                self.weights_rule = Some(engine.load_weights(&path).context(BUILT_IN_WEIGHTS)?);
            }
        }
        Ok(())
    }
}
