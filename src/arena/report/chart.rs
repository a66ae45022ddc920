//! A pairing's Elo and its interval as the games came in, laid out for the page to draw.

use crate::arena::MatchSpec;
use crate::arena::standings::PairingTotals;
use crate::arena::statistics::{Elo, Pentanomial};

const MAX_SAMPLES: usize = 200;
/// The plot's size. Labels lie outside it.
pub const WIDTH: f64 = 440.0;
pub const HEIGHT: f64 = 160.0;
/// Half the Elo that the plot spans is the first of these that shows the later estimates.
const REACHES: [f64; 7] = [10.0, 20.0, 50.0, 100.0, 200.0, 400.0, 800.0];

pub struct Chart<'a> {
    pub engines: [&'a str; 2],
    pub last: Elo,
    pub games: u64,
    /// The Elo and the height of each level line.
    pub grid: [(f64, f64); 5],
    /// The interval's outline and the estimate, as SVG lists points.
    pub band: String,
    pub line: String,
}

impl<'a> Chart<'a> {
    /// `None` before the second pair.
    pub fn new(spec: &'a MatchSpec, pairing: &PairingTotals) -> Option<Self> {
        let samples = sample(&pairing.history);
        let [_, .., (pairs, last)] = samples[..] else { return None };
        let reach = reach(&samples[samples.len() / 2..]);
        let y = |elo: f64| HEIGHT / 2.0 * (1.0 - (elo / reach).clamp(-1.0, 1.0));
        let trace = |value: fn(Elo) -> f64| {
            samples.iter().map(move |&(count, elo)| {
                format!("{:.1},{:.1} ", WIDTH * count as f64 / pairs as f64, y(value(elo)))
            })
        };
        Some(Self {
            engines: pairing.engines.map(|engine| spec.name(engine)),
            last,
            games: 2 * pairs,
            grid: [-1.0, -0.5, 0.0, 0.5, 1.0].map(|share| (share * reach, y(share * reach))),
            band: trace(|elo| elo.high).chain(trace(|elo| elo.low).rev()).collect(),
            line: trace(|elo| elo.value).collect(),
        })
    }
}

/// Evenly spaced estimates, each with its number of pairs. The last is the final one.
fn sample(history: &[u8]) -> Vec<(u64, Elo)> {
    let mut pairs = Pentanomial::default();
    let stretches = history.chunks(history.len().div_ceil(MAX_SAMPLES).max(1));
    let estimate = |stretch: &[u8]| {
        stretch.iter().for_each(|&half_points| pairs.add(half_points));
        Some((pairs.pairs(), pairs.elo()?))
    };
    stretches.filter_map(estimate).collect()
}

fn reach(samples: &[(u64, Elo)]) -> f64 {
    let shows_all = |&reach: &f64| samples.iter().all(|(_, elo)| elo.high.max(-elo.low) <= reach);
    REACHES.into_iter().find(shows_all).unwrap_or(REACHES[REACHES.len() - 1])
}
