//! A player's insights as a web page, with the games that have something to teach.

use super::{Asset, Criticism, Note, Replay, Viewer, script_json};
use crate::game::Color;
use crate::record::forbidden_along;
use crate::study::insights::{Insights, Inspected, Lapse, Lesson, percent};
use askama::Template;
use std::borrow::Cow;
use std::io::{self, Write};

/// The plots are drawn by the board's own widget, from the board's own English.
const ASSETS: &[Asset] = &[
    ("web/insights.css", include_str!("insights.css")),
    ("web/vendor/fluent-bundle.js", include_str!("vendor/fluent-bundle.js")),
    ("web/fluent.js", include_str!("fluent.js")),
    ("web/insights.js", include_str!("insights.js")),
    ("web/insights-page.js", include_str!("insights-page.js")),
];
const ENGLISH: &str = include_str!("board/messages/en/insights.ftl");

#[derive(Template)]
#[template(path = "web/insights.html")]
struct Page<'a> {
    title: String,
    insights: &'a Insights,
    data: String,
    viewer: Viewer<'a>,
}

pub fn write_page(
    file: &mut dyn Write,
    insights: &Insights,
    games: &[Inspected],
    files: &[Cow<str>],
) -> io::Result<()> {
    let replay = |(number, lesson): (usize, &Lesson)| {
        let inspected @ (own, _) = games[lesson.index];
        Replay::new(&own.record, &own.game).numbered(number).with_notes(notes(inspected, lesson))
    };
    let mut replays = (1..).zip(&insights.lessons).map(replay);
    let title = format!("Insights: {}", insights.player);
    let data = script_json(&(insights, files, ENGLISH))?;
    Page { title, insights, data, viewer: Viewer::new(&mut replays).with(ASSETS) }.write_into(file)
}

/// A note for each position, the start first.
fn notes((own, findings): Inspected, lesson: &Lesson) -> Vec<Note> {
    let criticism = |lapse: &Lapse| {
        let [before, after] = lapse.chances.map(percent);
        let verdict = lapse.verdict.to_string();
        let verdict = verdict[..1].to_uppercase() + &verdict[1..];
        Criticism {
            symbol: if lapse.lost { "??" } else { "?" },
            label: "",
            comment: format!("{verdict}. {}'s chance: {before} → {after}.", own.color),
            better: lapse.line.clone(),
            forbidden: forbidden_along(&own.game.at(lapse.number - 1), &lapse.line)
                .pop()
                .unwrap_or_default(),
            decisive: lapse.number == lesson.lapses[0].number,
        }
    };
    let note = |(position, &own_chance): (usize, &u16)| {
        let chance = if own.color == Color::Black { own_chance } else { 1000 - own_chance };
        let chance = f64::from(chance) / 1000.0;
        let lapse = lesson.lapses.iter().find(|lapse| lapse.number == position);
        Note {
            chance,
            assessment: format!("Black {}", percent(chance)),
            criticism: lapse.map(criticism),
        }
    };
    findings.chances.iter().enumerate().map(note).collect()
}
