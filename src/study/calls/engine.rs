//! What answers the calls that search.

use super::evaluation::{Evaluations, Networks};
use super::{Input, Options, Warnings, questions};
use crate::engine::{Limits, Request, Settings, Stop};
use crate::eval::Contempt;
use crate::record::Move;
use crate::study::analysis::Moment;
use crate::study::lines::request;
use crate::study::{Analysis, Analyst, Selection};
use anyhow::{Result, bail};
use serde_json::{Value, json};

pub struct Call {
    /// `analyse`, `move`, `solve`, `check`, `review`, `clear` or `bench`.
    pub name: String,
    pub input: Input,
    pub options: Options,
}

#[derive(Default)]
pub struct Reply {
    pub json: Value,
    pub warnings: Warnings,
    /// The contents of the file that an option asked for.
    pub file: Option<Vec<u8>>,
}

pub struct Engine {
    analyst: Analyst,
    threads: usize,
    networks: Networks,
}

impl Call {
    /// Whether it is sure to end so soon that nobody need watch for a wish to stop it.
    pub fn is_brief(&self) -> bool {
        matches!(&*self.name, "analyse" | "move" | "solve")
            && !matches!(self.input, Input::File { .. })
            && self.options.is_brief()
            && !["proof", "opening_rule"].iter().any(|name| self.options.has(name))
    }
}

impl Engine {
    /// It answers each call as a run of the toolbox would.
    pub fn forgetful() -> Self {
        Self { analyst: Analyst::new(1), threads: 1, networks: Networks::default() }
    }

    /// A player, which keeps its table from call to call.
    pub fn player(mut options: Options) -> Result<Self> {
        let mut player = Self { threads: options.threads()?.unwrap_or(1), ..Self::forgetful() };
        player.analyst.keeps_table = true;
        let settings = &mut player.analyst.engine().settings;
        let full = Settings::FULL_STRENGTH;
        settings.strength = options.number("strength", 0..=full.into())?.unwrap_or(full);
        settings.seed = options.number("seed", 0..=i64::MAX)?;
        let most = i64::from(Contempt::MOST_POINTS);
        settings.contempt = options.number("contempt", -most..=most)?.unwrap_or(settings.contempt);
        settings.book = options.flag("book")?.unwrap_or(true);
        settings.hash_size = options.hash_bytes()?.map(|bytes| bytes as u64);
        options.finish().map(|()| player)
    }

    /// What a stopped call returns is not to be used.
    pub fn run(&mut self, call: Call, stop: &Stop) -> Result<Reply> {
        let (is_brief, Call { name, input, options }) = (call.is_brief(), call);
        let mut reply = Reply::default();
        self.analyst.stop = stop.clone();
        let json = match &*name {
            "analyse" => self.analyse(input, options, &mut reply.warnings),
            "move" => self.choose(input, options, &mut reply.warnings),
            "solve" => questions::solve(input, options, stop, &mut reply),
            "check" => questions::check(input, options, &mut reply.warnings),
            "review" => questions::review(input, options, stop, &mut reply),
            "bench" => questions::bench(options),
            "clear" => {
                self.analyst.engine().clear_hash();
                Ok(Value::Null)
            }
            _ => bail!("there is no call {name}"),
        };
        if !is_brief {
            // A long search has a large table, which an idle program should not hold.
            self.analyst.forget();
        }
        Ok(Reply { json: json?, ..reply })
    }

    /// The network's view of each position.
    pub fn evaluate(
        &mut self,
        inputs: Vec<Input>,
        options: Options,
        stop: &Stop,
    ) -> Result<(Evaluations, Warnings)> {
        Evaluations::new(&mut self.networks, inputs, options, stop)
    }

    fn limits(&mut self, options: &mut Options) -> Result<Limits> {
        let limits = options.limits()?;
        self.analyst.engine().settings.threads = options.threads()?.unwrap_or(self.threads);
        Ok(limits.unwrap_or_else(|| Limits::turn(Analysis::DEFAULT_TIME)))
    }

    fn analyse(
        &mut self,
        input: Input,
        mut options: Options,
        warnings: &mut Warnings,
    ) -> Result<Value> {
        let (choices, ply) = (options.choices()?, options.ply()?);
        let (swaps, offers) = (options.text("swaps")?, options.text("offers")?);
        let moment = Moment { ply, swaps, offers, spell: Options::spell };
        let selection = Selection {
            count: options.count("lines")?.unwrap_or(Analysis::DEFAULT_LINES.get()),
            is_distinct: options.flag("distinct")? == Some(true),
            is_balancing: options.flag("balance")? == Some(true),
        };
        let is_chosen = choices.opening_rule.is_some();
        let game = input.game(choices, warnings)?;
        let limits = self.limits(&mut options)?;
        options.finish()?;
        let (line, position) = (game.line(), moment.position(game.line())?);
        let opening = moment.opening(game.opening(), line, is_chosen, |it| warnings.push(it))?;
        let analysis = Analysis::new(&mut self.analyst, position, opening, limits, selection)?;
        Ok(analysis.to_json(game.rule_source()))
    }

    /// The move that it plays, at its strength.
    fn choose(
        &mut self,
        input: Input,
        mut options: Options,
        warnings: &mut Warnings,
    ) -> Result<Value> {
        let game = input.game(options.choices()?, warnings)?;
        let limits = self.limits(&mut options)?;
        options.finish()?;
        game.ensure_unfinished()?;
        let (line, stop) = (game.line(), self.analyst.stop.clone());
        let played = if line.must_pass() {
            Move::Pass
        } else {
            let request = Request { excluded: game.ruled_out(), ..request(line, limits) };
            self.analyst.engine().think(&request, &stop, &mut |_| {})?.best.into()
        };
        Ok(json!(line.notation().name(played)))
    }
}
