//! The calls that need no engine of the caller's.

use super::files::export;
use super::input::worded;
use super::{Input, Options, Reply, Warnings};
use crate::engine::{Limits, Stop};
use crate::record::{Format, Tree};
use crate::solve::{Budget, Finding, Mode, Solver};
use crate::study::analysis::Moment;
use crate::study::review::{Effort, Review};
use crate::study::solution::{Verified, limits, proof_format};
use crate::study::{Answer, Question};
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use std::path::PathBuf;

/// The bench cannot be stopped, so it stays short.
const MOST_BENCH_NODES: i64 = 2_000_000;

pub fn solve(input: Input, mut options: Options, stop: &Stop, reply: &mut Reply) -> Result<Value> {
    let (choices, moment) = (options.choices()?, Moment::at(options.ply()?, Options::spell));
    let modes = [Mode::Vcf, Mode::Vct, Mode::Any];
    let mode = options.one_of("mode", &modes, |mode| mode.name().to_owned())?.unwrap_or(Mode::Vct);
    let [all, defend] = [options.flag("all")?, options.flag("defend")?].map(|it| it == Some(true));
    ensure!(!(all && defend), "give all or defend, not both");
    let (nodes, time) = options.nodes_and_time()?;
    let (threads, memory) = (options.threads()?, options.hash_bytes()?);
    let proof = options.text("proof")?.map(PathBuf::from);
    options.finish()?;

    let game = input.game(choices, &mut reply.warnings)?;
    let position = moment.position(game.line())?;
    let format = proof.map(|name| proof_format(&name, game.line())).transpose()?;
    let mut solver = Solver::new(threads.unwrap_or(1), memory.unwrap_or(Solver::DEFAULT_MEMORY));
    let (question, budget) = (Question::new(all, defend), Budget::new(limits(nodes, time), stop));
    let answer = Answer::new(&mut solver, position, (question, mode), &budget)?;
    match format {
        Some(format) if answer.solution.finding == Finding::Win => {
            let (record, _) = answer.prove(&mut solver, &Budget::new(Limits::none(), stop))?;
            // What a library cannot hold is in the proof's comment, so nothing is lost.
            reply.file = Some(export([record], format, None)?.0);
        }
        Some(_) => reply.warnings.push("with no win, there is no proof to write".to_owned()),
        None => {}
    }
    Ok(answer.to_json(game.rule_source()))
}

/// Verifies a proof with the plain referee.
pub fn check(input: Input, mut options: Options, warnings: &mut Warnings) -> Result<Value> {
    let choices = options.choices()?;
    options.finish()?;
    let source = input.source(choices)?;
    let loaded = source.chosen_game()?;
    loaded.check_tree()?;
    let verified = Verified::new(&loaded.record, source.is_library()).context("it is no proof")?;
    warnings.extend(worded(&loaded).chain(verified.doubt()));
    Ok(verified.to_json())
}

pub fn review(input: Input, mut options: Options, stop: &Stop, reply: &mut Reply) -> Result<Value> {
    let (choices, limits) = (options.choices()?, options.limits()?);
    let effort = limits.and_then(|it| it.nodes.map(Effort::Nodes).or(it.turn.map(Effort::Time)));
    let (threads, is_for_sgf) = (options.threads()?.unwrap_or(1), options.text("sgf")?.is_some());
    options.finish()?;

    let game = input.game(choices, &mut reply.warnings)?;
    let (record, effort) = (game.record(), effort.unwrap_or(Effort::Standard));
    let annotated = is_for_sgf.then(|| record.clone());
    let review = Review::search(record, game.line().clone(), effort, threads, stop, &|_| {})?;
    let breach = review.breach.as_ref();
    reply.warnings.extend(breach.map(|it| format!("{it:#}, so its opening has no verdicts")));
    if let Some(mut record) = annotated {
        let end = record.tree.end_of(Tree::ROOT);
        review.annotate(&mut record, end);
        reply.file = Some(export([record], Format::Sgf, None)?.0);
    }
    Ok(review.to_json(game.number()))
}

pub fn bench(mut options: Options) -> Result<Value> {
    let nodes = options.number("nodes", 1..=MOST_BENCH_NODES)?;
    options.finish()?;
    let report = crate::bench::run_fastest(nodes.unwrap_or(crate::bench::DEFAULT_NODES))?;
    Ok(json!({
        "nodes": report.nodes,
        "time_ms": report.elapsed.as_micros() as f64 / 1000.0,
        "signature": format!("{:016x}", report.signature),
    }))
}
