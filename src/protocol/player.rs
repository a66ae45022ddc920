//! The engine with its clock and rule, as the settings have made them.

use super::clock::Clock;
use super::info::Info;
use super::interruption::Interruption;
use super::reply::ProgressStyle;
use super::threads;
use super::variant::{Dialect, RuleCode};
use crate::engine::{Engine, Level, Limits};
use crate::game::Rule;
use anyhow::{Context, Error, Result, anyhow, ensure};

/// The most complaints about settings that wait for one move.
const MAX_NOTICES: usize = 10;

/// Managers ask for this depth or more when they mean no limit: Yixin-Board sends the board's area.
const UNREACHABLE_DEPTH: u32 = 100;

const BUILT_IN_WEIGHTS: &str = "INFO weights is ignored, and the built-in weights play";

#[derive(Default)]
pub struct Player {
    pub engine: Engine,
    pub clock: Clock,
    pub dialect: Dialect,
    /// Whether to think on the opponent's time.
    pub ponders: bool,
    /// Whether Yixin-Board has asked to be spared the `INFO` lines of analysis.
    is_brief: bool,
    rule: RuleCode,
    /// The rule that the user's own weights were trained for.
    weights_rule: Option<Rule>,
    /// The rule and `weights_rule` of the last move, so that a mismatch is reported once.
    last_pairing: Option<(Rule, Rule)>,
    /// Complaints about settings. Except in Yixin-Board they wait for a move, because `INFO` is
    /// never answered and c-gomoku-cli takes the very first line for the answer to `ABOUT`.
    notices: Vec<Error>,
}

impl Player {
    pub fn rule(&self) -> Rule {
        self.rule.rule(self.dialect)
    }

    pub fn is_continuous(&self) -> bool {
        self.rule.is_continuous(self.dialect)
    }

    pub fn progress_style(&self) -> ProgressStyle {
        match self.dialect {
            Dialect::Gomocup => ProgressStyle::Summary,
            Dialect::Yixin if self.is_brief => ProgressStyle::BestMove,
            Dialect::Yixin => ProgressStyle::Analysis,
        }
    }

    /// Whether a search within `limits` ends after a set amount of work.
    pub fn is_bounded(&self, limits: &Limits) -> bool {
        limits.nodes.is_some()
            || limits.depth.is_some_and(|depth| depth < UNREACHABLE_DEPTH)
            || self.engine.settings.level == Level::WEAKEST
    }

    /// The mildest interruption that ends a search within `limits`. A script has sent all its
    /// positions, and closed the pipe, long before their turn comes. Unlike Yixin-Board, it has
    /// no use for a clock.
    pub fn yields_to(&self, limits: &Limits) -> Interruption {
        let is_timed = limits.turn.is_some() || limits.time_left.is_some();
        match (self.is_bounded(limits), is_timed) {
            (false, _) => Interruption::EndOfInput,
            (true, true) => Interruption::NewPosition,
            (true, false) => Interruption::Exit,
        }
    }

    /// Applies a setting, or keeps the reason why not.
    pub fn configure(&mut self, setting: Result<Info>) {
        if let Err(error) = setting.and_then(|info| self.apply(info))
            && self.notices.len() < MAX_NOTICES
        {
            self.notify(error);
        }
    }

    pub fn notify(&mut self, notice: Error) {
        self.notices.push(notice);
    }

    /// What the user has yet to hear.
    pub fn take_notices(&mut self) -> Vec<Error> {
        std::mem::take(&mut self.notices)
    }

    /// Notes if the user's weights are for another rule. Only a move shows which rule is meant.
    pub fn check_weights(&mut self) {
        let pairing = self.weights_rule.map(|trained| (self.rule(), trained));
        if std::mem::replace(&mut self.last_pairing, pairing) != pairing
            && let Some((rule, trained)) = pairing
            && !(rule == trained || rule.is_caro() && trained.is_caro())
        {
            let reason = anyhow!("the weights file is for {trained}, and the rule is {rule}");
            self.notify(reason.context(BUILT_IN_WEIGHTS));
        }
    }

    /// Notes if a search has had to do with a smaller table than the settings allow.
    pub fn check_memory(&mut self) {
        if let Some(bytes) = self.engine.take_memory_shortfall() {
            let kib = bytes >> 10;
            self.notify(anyhow!("memory is short, so the hash table has only {kib} KiB"));
        }
    }

    fn set_threads(&mut self, wanted: usize) -> Result<()> {
        let current = self.engine.settings.threads;
        let count = if wanted > current { threads::try_out(wanted).max(current) } else { wanted };
        self.engine.settings.threads = count;
        ensure!(count == wanted, "memory is short, so only {count} of {wanted} threads search");
        Ok(())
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
            Info::Threads(wanted) => self.set_threads(wanted)?,
            Info::Level(level) => engine.settings.level = level,
            Info::Strength(strength) => engine.settings.strength = strength,
            Info::Contempt(points) => engine.settings.contempt = points,
            Info::Seed(seed) => engine.settings.seed = Some(seed),
            Info::RandomOpening(random) => engine.settings.random_opening = random,
            Info::Vectors(machine) => engine.settings.machine = machine,
            Info::Book(book) => engine.settings.book = book,
            #[cfg(feature = "tuning")]
            Info::SearchParameter(name, value) => engine.parameters.set(&name, value)?,
            Info::Pondering(ponders) => self.ponders = ponders,
            Info::ShowDetail(in_full) => self.is_brief = !in_full,
            Info::Rule(rule) => self.rule = rule,
            Info::Weights(path) => {
                self.weights_rule = None;
                self.weights_rule = Some(engine.load_weights(&path).context(BUILT_IN_WEIGHTS)?);
            }
        }
        Ok(())
    }
}
