//! A match's result, as text and as JSON.

use super::memory::megabytes;
use super::standings::{EngineTotals, PairingTotals, Results, Standings};
use super::statistics::{Elo, Evidence, Pentanomial};
use super::{Ending, Sprt};
use crate::text::printable;
use comfy_table::{Table, presets};
use serde::Serialize;
use std::collections::BTreeMap;
use std::fmt;

/// The version of the JSON form.
const VERSION: u32 = 1;

#[derive(Serialize)]
pub struct Summary {
    version: u32,
    conditions: String,
    pub games: usize,
    adjudicated: usize,
    pub engines: Vec<EngineSummary>,
    pub pairings: Vec<PairingSummary>,
    black: Results,
    pub sprt: Option<Evidence>,
}

/// What one side achieved.
#[derive(Serialize)]
pub struct Performance {
    #[serde(flatten)]
    results: Results,
    score: Option<f64>,
    elo: Option<Elo>,
    pentanomial: Pentanomial,
}

#[derive(Serialize)]
pub struct EngineSummary {
    name: String,
    #[serde(flatten)]
    performance: Performance,
    as_black: Results,
    as_white: Results,
    moves: u64,
    mean_move_ms: Option<f64>,
    longest_move_ms: f64,
    peak_memory_bytes: Option<u64>,
    forfeits: BTreeMap<Ending, u64>,
}

#[derive(Serialize)]
pub struct PairingSummary {
    engine: String,
    opponent: String,
    #[serde(flatten)]
    performance: Performance,
}

impl Summary {
    pub fn new(standings: &Standings, sprt: Option<Sprt>) -> Self {
        let name = |engine| standings.spec.name(engine).to_owned();
        let engine = |(index, totals)| EngineSummary::new(name(index), totals);
        let pairing = |totals: &PairingTotals| PairingSummary {
            engine: name(totals.engines[0]),
            opponent: name(totals.engines[1]),
            performance: Performance::new(totals.results, totals.pairs),
        };
        Self {
            version: VERSION,
            conditions: standings.spec.to_string(),
            games: standings.games().len(),
            adjudicated: standings.adjudicated,
            engines: standings.engines.iter().enumerate().map(engine).collect(),
            pairings: standings.pairings.iter().map(pairing).collect(),
            black: standings.black,
            sprt: sprt.map(|sprt| sprt.weigh(standings.pairings[0].pairs)),
        }
    }

    /// How many games were played, and under what conditions.
    pub fn headline(&self) -> String {
        let Self { games, conditions, .. } = self;
        match self.adjudicated {
            0 => format!("{games} games: {conditions}"),
            count => format!("{games} games, {count} adjudicated: {conditions}"),
        }
    }
}

impl Performance {
    fn new(results: Results, pairs: Pentanomial) -> Self {
        Self { results, score: results.score(), elo: pairs.elo(), pentanomial: pairs }
    }

    fn cells(&self) -> [String; 3] {
        let elo = self.elo.map_or(UNKNOWN.to_owned(), |elo| elo.to_string());
        [self.results.to_string(), percent(self.score), elo]
    }
}

/// The cell of a figure that no game has given yet.
const UNKNOWN: &str = "-";

pub fn percent(share: Option<f64>) -> String {
    share.map_or(UNKNOWN.to_owned(), |share| format!("{:.1}%", 100.0 * share))
}

impl EngineSummary {
    pub const HEADINGS: [&str; 10] = [
        "Engine",
        "Games",
        "Score",
        "Elo [95%]",
        "As Black",
        "As White",
        "ms/move",
        "Longest",
        "Memory",
        "Forfeits",
    ];

    fn new(name: String, totals: &EngineTotals) -> Self {
        let total_ms = totals.time.as_micros() as f64 / 1000.0;
        Self {
            name,
            performance: Performance::new(totals.results, totals.pairs),
            as_black: totals.by_color[0],
            as_white: totals.by_color[1],
            moves: totals.moves,
            mean_move_ms: (totals.moves > 0).then(|| total_ms / totals.moves as f64),
            longest_move_ms: totals.longest_move.as_micros() as f64 / 1000.0,
            peak_memory_bytes: totals.peak_bytes,
            forfeits: totals.forfeits.clone(),
        }
    }

    pub fn cells(&self) -> [String; 10] {
        let [results, score, elo] = self.performance.cells();
        let forfeits: Vec<_> =
            self.forfeits.iter().map(|(ending, count)| format!("{ending}: {count}")).collect();
        [
            printable(&self.name),
            results,
            score,
            elo,
            self.as_black.to_string(),
            self.as_white.to_string(),
            self.mean_move_ms.map_or(UNKNOWN.to_owned(), |mean| format!("{mean:.1}")),
            format!("{:.0}", self.longest_move_ms),
            self.peak_memory_bytes.map_or(UNKNOWN.to_owned(), megabytes),
            if forfeits.is_empty() { "none".to_owned() } else { forfeits.join(", ") },
        ]
    }
}

impl fmt::Display for PairingSummary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { engine, opponent, performance } = self;
        let [engine, opponent] = [engine, opponent].map(|name| printable(name));
        let [results, score, elo] = performance.cells();
        let pairs = performance.pentanomial.0;
        write!(f, "{engine} vs {opponent}: {results}, {score}, Elo {elo}, pairs {pairs:?}")
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut table = Table::new();
        table.load_preset(presets::NOTHING).set_header(EngineSummary::HEADINGS);
        table.add_rows(self.engines.iter().map(EngineSummary::cells));
        table.column_iter_mut().for_each(|column| _ = column.set_padding((0, 2)));
        writeln!(f, "{}\n\n{}\n", self.headline(), table.trim_fmt())?;
        self.pairings.iter().try_for_each(|pairing| writeln!(f, "{pairing}"))?;
        writeln!(f, "Black: {}, {}", self.black, percent(self.black.score()))?;
        self.sprt.map_or(Ok(()), |evidence| writeln!(f, "{evidence}"))
    }
}
