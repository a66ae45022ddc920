//! A training run's losses as an SVG picture.

use super::epochs::Epoch;
use super::losses::Losses;

const PANEL_WIDTH: f64 = 300.0;
const PANEL_HEIGHT: f64 = 200.0;
const MARGIN: f64 = 60.0;

pub fn loss_plot(epochs: &[Epoch]) -> String {
    let panels = [
        panel(0.0, "Value", epochs, Losses::mean_value),
        panel(1.0, "Policy", epochs, Losses::mean_policy),
    ];
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" font-family="sans-serif" font-size="12">
<rect width="100%" height="100%" fill="white"/>
{}</svg>
"#,
        2.0 * PANEL_WIDTH + 3.0 * MARGIN,
        PANEL_HEIGHT + 2.0 * MARGIN,
        panels.concat()
    )
}

fn panel(column: f64, name: &str, epochs: &[Epoch], loss: fn(&Losses) -> f64) -> String {
    let training: Vec<f64> = epochs.iter().map(|epoch| loss(&epoch.training)).collect();
    let held_out: Vec<f64> = epochs.iter().map(|epoch| loss(&epoch.held_out)).collect();
    let all = || training.iter().chain(&held_out).copied();
    let (low, high) = (all().fold(f64::MAX, f64::min), all().fold(f64::MIN, f64::max));
    let points = |losses: &[f64]| -> String {
        let point = |(index, loss): (usize, &f64)| {
            let x = PANEL_WIDTH * index as f64 / (losses.len().max(2) - 1) as f64;
            format!("{x:.1},{:.1} ", PANEL_HEIGHT * (high - loss) / (high - low).max(f64::EPSILON))
        };
        losses.iter().enumerate().map(point).collect()
    };
    format!(
        r#"<g transform="translate({left},{MARGIN})">
<text y="-12">{name} loss: <tspan fill="steelblue">training</tspan>, <tspan fill="chocolate">held out</tspan></text>
<rect width="{PANEL_WIDTH}" height="{PANEL_HEIGHT}" fill="none" stroke="silver"/>
<text x="-6" y="4" text-anchor="end">{high:.4}</text><text x="-6" y="{PANEL_HEIGHT}" text-anchor="end">{low:.4}</text>
<text y="{below}">epoch 1</text><text x="{PANEL_WIDTH}" y="{below}" text-anchor="end">{last}</text>
<polyline points="{}" fill="none" stroke="steelblue" stroke-width="2"/>
<polyline points="{}" fill="none" stroke="chocolate" stroke-width="2"/>
</g>
"#,
        points(&training),
        points(&held_out),
        left = MARGIN + column * (PANEL_WIDTH + MARGIN),
        below = PANEL_HEIGHT + 18.0,
        last = epochs.len(),
    )
}
