//! A review as a web page.

use super::Review;
use super::judgement::Mistake;
use crate::files::replace_with;
use crate::record::forbidden_along;
use crate::study::{evaluation, percent};
use crate::web::{Criticism, Note, Replay, Viewer};
use anyhow::Result;
use askama::Template;
use std::path::Path;

#[derive(Template)]
#[template(path = "study/review/page.html")]
struct Page<'a> {
    title: String,
    reviews: &'a [Review],
    viewer: Viewer<'a>,
}

pub fn write_page(path: &Path, reviews: &[Review]) -> Result<()> {
    let title = match reviews {
        [review] => format!("Review: {}", review.title()),
        _ => format!("Review of {} games", reviews.len()),
    };
    let mut replays = (1..).zip(reviews).map(|(number, review)| {
        Replay::new(&review.record, &review.game).numbered(number).with_notes(review.notes())
    });
    let page = Page { title, reviews, viewer: Viewer::new(&mut replays) };
    replace_with(path, |file| page.write_into(file))
}

impl Review {
    /// A note for each position, the start first.
    pub fn notes(&self) -> Vec<Note> {
        (0..self.scores.len()).map(|ply| self.note(ply)).collect()
    }

    fn better_move(&self, mistake: &Mistake) -> String {
        self.game.notation().name(mistake.better[0])
    }

    fn note(&self, ply: usize) -> Note {
        let score = self.scores[ply];
        let mistake = ply.checked_sub(1).and_then(|last| self.mistake_at(last));
        Note {
            chance: score.win_chance(),
            assessment: format!("Black {} ({})", percent(score), evaluation(score)),
            criticism: mistake.map(|mistake| Criticism {
                symbol: mistake.symbol(),
                label: mistake.label(),
                comment: mistake.explanation(),
                better: mistake.better.clone(),
                forbidden: forbidden_along(&self.game.at(mistake.ply), &mistake.better)
                    .pop()
                    .unwrap_or_default(),
                decisive: mistake.lost_the_game,
            }),
        }
    }
}
