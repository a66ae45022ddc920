//! A review as a web page.

use super::{Criticism, Note, Replay, Viewer};
use crate::record::forbidden_along;
use crate::study::lines::Choice;
use crate::study::review::{Remark, Review};
use crate::study::{fraction, percent};
use askama::Template;
use std::io::{self, Write};

/// A review on a page that may hold several.
pub struct Section {
    pub review: Review,
    /// Where its game and its rule came from.
    pub source: String,
}

#[derive(Template)]
#[template(path = "web/review.html")]
struct Page<'a> {
    title: String,
    sections: &'a [Section],
    viewer: Viewer<'a>,
}

pub fn write_page(file: &mut dyn Write, sections: &[Section]) -> io::Result<()> {
    let title = match sections {
        [only] => format!("Review: {}", only.review.sides().join(" against ")),
        _ => format!("Review of {} games", sections.len()),
    };
    let mut replays = (1..).zip(sections).map(|(number, Section { review, .. })| {
        Replay::new(review.record(), review.game()).numbered(number).with_notes(notes(review))
    });
    Page { title, sections, viewer: Viewer::new(&mut replays) }.write_into(file)
}

fn better_move(review: &Review, remark: &Remark) -> String {
    let first = remark.better.first().filter(|_| remark.is_mistake());
    first.map(|&first| review.game().notation().name(first)).unwrap_or_default()
}

fn chance(choice: &Choice) -> String {
    percent(choice.worth)
}

/// A note for each position, the start first.
fn notes(review: &Review) -> Vec<Note> {
    let note = |(position, &score)| Note {
        chance: fraction(score),
        assessment: format!("Black {} ({})", percent(score), review.evaluation(position)),
        criticism: criticism(review, position),
    };
    review.scores().iter().enumerate().map(note).collect()
}

/// A stone and the swap after it share a position, and so their criticism.
fn criticism(review: &Review, position: usize) -> Option<Criticism> {
    let remarks: Vec<_> = review.remarks().iter().filter(|it| it.position() == position).collect();
    let Remark { ply, symbol, label, better, .. } = remarks.first()?;
    let comments: Vec<_> = remarks.iter().map(|remark| remark.comment.as_str()).collect();
    Some(Criticism {
        symbol,
        label,
        comment: comments.join("\n"),
        better: better.clone(),
        forbidden: forbidden_along(&review.game().at(*ply), better).pop().unwrap_or_default(),
        decisive: remarks.iter().any(|remark| remark.is_decisive),
    })
}
