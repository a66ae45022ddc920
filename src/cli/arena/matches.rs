//! `pentad match`.

use super::engines::Engines;
use super::league::League;
use super::{BoardOptions, OutputOptions, count};
use crate::arena::{
    self, Adjudication, Control, DrawCall, MatchSpec, Moves, Plan, WinCall, openings,
};
use crate::cli::on_interrupt;
use crate::engine::Stop;
use crate::files::remark;
use crate::game::Size;
use crate::opening::OpeningRule;
use crate::shard::Shard;
use anyhow::{Result, ensure};
use clap::builder::RangedI64ValueParser;
use clap::{Args, value_parser};
use std::path::PathBuf;
use std::time::Duration;

const DEFAULT_GAMES: usize = 100;
/// Where a sequential test gives up, unless told otherwise.
const DEFAULT_SPRT_GAMES: usize = 20_000;
const DEFAULT_TURN_MS: u32 = 200;
/// Under a node or depth limit, the turn limit only serves to catch a hang.
const UNTIMED_TURN_MS: u32 = 60_000;
/// Engines read times as 32-bit integers.
const MAX_MS: i64 = i32::MAX as i64;

#[derive(Args)]
pub struct Match {
    #[command(flatten)]
    engines: Engines,
    /// Play the first engine against each other, instead of all against all
    #[arg(long)]
    gauntlet: bool,

    #[command(flatten, next_help_heading = "Games")]
    board: BoardOptions,
    /// Take the rule, size, clocks and memory limit of a Gomocup league, where no option sets them
    #[arg(long, value_name = "LEAGUE", ignore_case = true)]
    gomocup: Option<League>,
    /// Games for each two engines, an even number [default: 100, or 20000 with --sprt]
    #[arg(long, value_name = "N", value_parser = count(2, 1_000_000))]
    games: Option<usize>,
    /// A file of openings as offsets or as moves, `classic`, or `none` for an empty board
    /// [default: a built-in balanced set]
    #[arg(long, value_name = "FILE", conflicts_with = "opening_rule")]
    openings: Option<PathBuf>,
    /// Let the engines open by Gomocup's SWAP2BOARD
    #[arg(long, conflicts_with_all = ["openings", "opening_rule"])]
    swap2: bool,
    /// Call a draw when this many stones are on the board
    #[arg(long, value_name = "STONES", value_parser = count(1, 1024))]
    draw_at: Option<usize>,
    /// Call a win once both engines report a lead of SCORE, or a `proof`, for MOVES each [default
    /// MOVES: 3, or 1 for a proof]
    #[arg(long, value_name = "SCORE[,MOVES]")]
    adjudicate_win: Option<WinCall>,
    /// Call a draw once both report no more than SCORE for MOVES each, with STONES on the board
    /// [default MOVES: 10, STONES: 80]
    #[arg(long, value_name = "SCORE[,MOVES[,STONES]]")]
    adjudicate_draw: Option<DrawCall>,
    /// Games to play at once
    #[arg(long, value_name = "N", default_value = "1", value_parser = count(1, 1024))]
    concurrency: usize,
    /// Play only every Nth pair of games, from the Kth
    #[arg(long, value_name = "K/N", conflicts_with = "sprt")]
    shard: Option<Shard>,

    #[command(flatten)]
    limits: LimitOptions,
    #[command(flatten)]
    results: OutputOptions,
    /// Also keep each game's dialogue and the engines' standard error
    #[arg(long, requires = "out", help_heading = "Results")]
    log: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Limits")]
struct LimitOptions {
    /// The most a move may take [default: 200 if there is no other limit]
    #[arg(long, value_name = "MS", value_parser = milliseconds(0))]
    turn_ms: Option<u32>,
    /// Each engine's clock for a game
    #[arg(long, value_name = "MS", value_parser = milliseconds(1))]
    match_ms: Option<u32>,
    /// What that clock gains with each move
    #[arg(long, value_name = "MS", value_parser = milliseconds(0))]
    increment_ms: Option<u32>,
    /// Nodes for each move, sent as INFO max_node
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Depth for each move, sent as INFO max_depth
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    depth: Option<u32>,
    /// The most memory that an engine may hold, sent as INFO max_memory
    #[arg(long, value_name = "MB", value_parser = value_parser!(u32).range(1..))]
    memory_mb: Option<u32>,
    /// How far an engine may overrun a time limit before it loses
    #[arg(long, value_name = "MS", default_value = "1000", value_parser = milliseconds(0))]
    margin_ms: u32,
    /// How long an engine may take to answer START
    #[arg(long, value_name = "MS", default_value = "10000", value_parser = milliseconds(1))]
    startup_ms: u32,
}

fn milliseconds(least: i64) -> RangedI64ValueParser<u32> {
    value_parser!(u32).range(least..=MAX_MS)
}

impl LimitOptions {
    fn control(&self, league: Option<League>) -> Result<Control> {
        let &Self { nodes, depth, margin_ms, .. } = self;
        let turn_ms = self.turn_ms.or(league.and_then(League::turn_ms));
        let match_ms = self.match_ms.or(league.map(League::match_ms));
        let memory_mb = self.memory_mb.or(league.and_then(League::memory_mb));
        ensure!(
            match_ms.is_some() || self.increment_ms.is_none(),
            "--increment-ms needs --match-ms"
        );
        let increment_ms = self.increment_ms.unwrap_or(0);
        let whole_clock = match_ms.map(|clock| (clock + increment_ms).min(MAX_MS as u32));
        let untimed = (nodes.is_some() || depth.is_some()).then_some(UNTIMED_TURN_MS);
        let turn_ms = turn_ms.or(whole_clock).or(untimed).unwrap_or(DEFAULT_TURN_MS);
        Ok(Control { turn_ms, match_ms, increment_ms, margin_ms, nodes, depth, memory_mb })
    }
}

impl Match {
    pub fn run(self) -> Result<()> {
        let plan = self.plan()?;
        let (stop, interrupted) = (Stop::new(), Stop::new());
        let signals = [interrupted.clone(), stop.clone()];
        on_interrupt(move || signals.iter().for_each(Stop::raise))?;
        let spec = self.spec(plan.startup, &stop)?;
        let summary = arena::run(&spec, &plan, &self.results.output(), &stop)?;
        self.results.print(&summary)?;
        if let Some(warning) = spec.repetition_warning(summary.games) {
            remark(&format!("warning: {warning}"));
        }
        let advice = if self.results.out.is_some() { "; the same command resumes" } else { "" };
        ensure!(!interrupted.is_raised(), "interrupted{advice}");
        Ok(())
    }

    fn opens_by_swap2(&self) -> bool {
        let is_open = self.openings.is_none() && self.board.opening_rule.is_none();
        self.swap2 || is_open && self.gomocup.is_some_and(League::opens_by_swap2)
    }

    fn spec(&self, startup: Duration, stop: &Stop) -> Result<MatchSpec> {
        let (rule, size) = self.board.rule_and_size(self.gomocup);
        let swap2 = self.opens_by_swap2();
        let openings = match &self.openings {
            Some(name) if name.as_os_str() == "classic" => openings::classic(size),
            Some(name) if name.as_os_str() == "none" => vec![Moves::default()],
            Some(path) => openings::read(path, rule, size)?,
            None if swap2 || self.board.opening_rule.is_some() => vec![Moves::default()],
            None => openings::balanced(rule, size),
        };
        Ok(MatchSpec {
            engines: self.engines.0.clone(),
            gauntlet: self.gauntlet,
            rule,
            size,
            swap2,
            opening_rule: self.board.opening_rule,
            generates_openings: self.must_generate_openings(size, startup, stop)?,
            draw_at: self.draw_at.or(self.gomocup.and_then(League::draw_at)),
            limits: self.limits.control(self.gomocup)?,
            adjudication: Adjudication { win: self.adjudicate_win, draw: self.adjudicate_draw },
            additions: Vec::new(),
            openings,
        })
    }

    /// All play from generated openings if one must, so that all results can be compared.
    fn must_generate_openings(&self, size: Size, startup: Duration, stop: &Stop) -> Result<bool> {
        let Some(rule) = self.board.opening_rule else { return Ok(false) };
        rule.check_board(size)?;
        let mut engines = self.engines.0.iter();
        let lacking =
            engines.find(|engine| !arena::knows_opening_rule(engine, rule, size, startup, stop));
        ensure!(!stop.is_raised(), "interrupted");
        if let Some(engine) = lacking {
            let advice = if rule == OpeningRule::Swap2 { "; --swap2 uses SWAP2BOARD" } else { "" };
            remark(&format!(
                "note: {} does not know OPENINGRULE {rule}, so the games start from generated \
                 openings{advice}",
                engine.name
            ));
        }
        Ok(lacking.is_some())
    }

    fn plan(&self) -> Result<Plan> {
        let default = if self.results.sprt.is_some() { DEFAULT_SPRT_GAMES } else { DEFAULT_GAMES };
        let games = self.games.unwrap_or(default);
        ensure!(games.is_multiple_of(2), "--games must be even: each opening is played twice");
        Ok(Plan {
            games,
            shard: self.shard.unwrap_or(Shard::WHOLE),
            concurrency: self.concurrency,
            startup: Duration::from_millis(self.limits.startup_ms.into()),
            with_transcripts: self.log,
            takes_any_openings: self.openings.is_none(),
        })
    }
}
