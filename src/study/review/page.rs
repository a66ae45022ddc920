//! A review as a web page.

use super::Review;
use super::judgement::Mistake;
use crate::files::replace_with;
use crate::record::viewer::{Criticism, Note, Page, Replay, escape};
use crate::study::{evaluation, percent};
use anyhow::Result;
use std::path::Path;

/// One review has its ending above the board and its mistakes below. Several have both below.
pub fn write_page(path: &Path, reviews: &[Review]) -> Result<()> {
    let (title, above, below) = match reviews {
        [review] => {
            (format!("Review: {}", review.title()), review.ending_html(1), review.details_html(1))
        }
        _ => {
            let section = |(game, review): (usize, &Review)| {
                let title = escape(&review.title());
                let heading = format!("<h2><a href=\"#game={game}\">{game}. {title}</a></h2>");
                heading + &review.ending_html(game) + &review.details_html(game)
            };
            let sections = (1..).zip(reviews).map(section).collect();
            (format!("Review of {} games", reviews.len()), String::new(), sections)
        }
    };
    let page = Page { title: &title, above: &above, below: &below, ..Page::default() };
    replace_with(path, |mut file| page.write(&mut file, reviews.iter().map(Review::replay)))
}

/// In these, `game` is the review's number on its page.
impl Review {
    fn replay(&self) -> Replay {
        let notes = (0..self.scores.len()).map(|ply| self.note(ply)).collect();
        Replay::new(&self.record, &self.game).with_notes(notes)
    }

    fn ending_html(&self, game: usize) -> String {
        let sentence = |mistake: &Mistake| {
            let (link, player) = (self.link(game, mistake), mistake.player);
            format!("<strong>The move that lost: {link} by {player}</strong>")
        };
        let losing_move = self.losing_move().map(sentence).unwrap_or_default();
        format!("<p>{} {losing_move}</p>", escape(&self.ending()))
    }

    fn details_html(&self, game: usize) -> String {
        let notice = escape(&self.record.rule_notice());
        format!("{}<p class=\"muted\">{notice}</p>", self.mistakes_html(game))
    }

    /// The note on the position after `ply` moves.
    fn note(&self, ply: usize) -> Note {
        let score = self.scores[ply];
        let mistake = ply.checked_sub(1).and_then(|last| self.mistake_at(last));
        Note {
            chance: score.win_chance(),
            assessment: format!("Black {} ({})", percent(score), evaluation(score)),
            forbidden: self.game.at(ply).forbidden_points(),
            criticism: mistake.map(|mistake| Criticism {
                symbol: mistake.symbol(),
                comment: mistake.explanation(),
                better: mistake.better.clone(),
                decisive: mistake.lost_the_game,
            }),
        }
    }

    fn link(&self, game: usize, mistake: &Mistake) -> String {
        let (number, name) = (mistake.ply + 1, self.move_name(mistake.ply));
        format!("<a href=\"#game={game}&amp;move={number}\">{name}</a>")
    }

    fn mistakes_html(&self, game: usize) -> String {
        if self.mistakes.is_empty() {
            return "<p>No mistake found.</p>".to_owned();
        }
        let row = |mistake: &Mistake| {
            let (link, explanation) = (self.link(game, mistake), mistake.explanation());
            let better = self.game.notation().name(mistake.better[0]);
            let cells = [&link, mistake.label(), &better, &escape(&explanation)];
            format!("<tr><td>{}</td></tr>\n", cells.join("</td><td>"))
        };
        let rows: String = self.mistakes.iter().map(row).collect();
        let head = "<tr><th>Move</th><th>Kind</th><th>Better</th><th>Why</th></tr>";
        format!("<h2>Mistakes</h2>\n<table>\n{head}\n{rows}</table>\n")
    }
}
