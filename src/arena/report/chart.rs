//! A pairing's Elo and its interval as the games came in, drawn in SVG.

use crate::arena::MatchSpec;
use crate::arena::standings::PairingTotals;
use crate::arena::statistics::{Elo, Pentanomial};
use crate::record::viewer::escape;

const MAX_SAMPLES: usize = 200;
/// The plot's size. Labels lie outside it.
const WIDTH: f64 = 440.0;
const HEIGHT: f64 = 160.0;
/// Half the Elo that the plot spans is the first of these that shows the later estimates.
const REACHES: [f64; 7] = [10.0, 20.0, 50.0, 100.0, 200.0, 400.0, 800.0];

/// Empty before the second pair.
pub fn figure(spec: &MatchSpec, pairing: &PairingTotals) -> String {
    let samples = sample(&pairing.history);
    let [_, .., (pairs, last)] = samples[..] else { return String::new() };
    let reach = reach(&samples[samples.len() / 2..]);
    let y = |elo: f64| HEIGHT / 2.0 * (1.0 - (elo / reach).clamp(-1.0, 1.0));
    let trace = |value: fn(Elo) -> f64| {
        samples.iter().map(move |&(count, elo)| {
            format!("{:.1},{:.1} ", WIDTH * count as f64 / pairs as f64, y(value(elo)))
        })
    };
    let band: String = trace(|elo| elo.high).chain(trace(|elo| elo.low).rev()).collect();
    let line: String = trace(|elo| elo.value).collect();
    let grid = [-1.0, -0.5, 0.0, 0.5, 1.0].map(|share| {
        let (elo, y) = (share * reach, y(share * reach));
        format!(r#"<path d="M0 {y}H{WIDTH}"/><text x="-6" y="{y}" dy="4">{elo:+}</text>"#)
    });
    let [first, second] = pairing.engines.map(|engine| escape(spec.name(engine)));
    let (grid, games, foot) = (grid.concat(), 2 * pairs, HEIGHT + 16.0);
    format!(
        r#"<figure><figcaption>{first} vs {second}: {last}</figcaption>
<svg viewBox="-44 -10 490 192" role="img" aria-label="Elo and its 95% interval by games played">
{grid}<polygon points="{band}"/><polyline points="{line}"/>
<text x="{WIDTH}" y="{foot}">{games} games</text></svg></figure>"#
    )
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
