//! The report's tables.

use crate::arena::summary::{EngineSummary, percent};
use crate::arena::{Standings, Summary};
use crate::record::viewer::escape;
use std::iter::once;

pub fn engines(summary: &Summary) -> String {
    let rows = summary.engines.iter().map(|engine| row("td", engine.cells()));
    table(once(row("th", EngineSummary::HEADINGS.map(str::to_owned))).chain(rows))
}

/// Each engine's results, in its row, against each other, in its column.
pub fn cross(standings: &Standings) -> String {
    let count = standings.engines.len();
    let mut cells = vec![vec![String::new(); count]; count];
    for pairing in &standings.pairings {
        let [first, second] = pairing.engines;
        for (engine, opponent, results) in
            [(first, second, pairing.results), (second, first, pairing.results.reversed())]
        {
            cells[engine][opponent] = format!("{} ({results})", percent(results.score()));
        }
    }
    let names = || standings.spec.engines.iter().map(|engine| engine.name.clone());
    let rows = names().zip(cells).map(|(name, cells)| row("td", once(name).chain(cells)));
    table(once(row("th", once("Score against".to_owned()).chain(names()))).chain(rows))
}

fn row(tag: &str, cells: impl IntoIterator<Item = String>) -> String {
    let cell = |text: String| format!("<{tag}>{}</{tag}>", escape(&text));
    format!("<tr>{}</tr>\n", cells.into_iter().map(cell).collect::<String>())
}

fn table(rows: impl Iterator<Item = String>) -> String {
    format!("<div class=\"wide\"><table>{}</table></div>", rows.collect::<String>())
}
