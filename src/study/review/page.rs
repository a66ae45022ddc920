//! A review as a web page.

use super::judgement::Mistake;
use super::{Review, position};
use crate::record::viewer::{Criticism, Note, Page, Replay, escape};
use crate::study::{evaluation, forbidden_points, percent};
use anyhow::{Context, Result};
use std::fs::File;
use std::io::BufWriter;
use std::path::Path;

impl Review {
    pub fn write_page(&self, path: &Path, rule_notice: &str) -> Result<()> {
        let page = Page {
            title: &format!("Review: {}", self.title()),
            above: &format!("<p>{} {}</p>", escape(&self.ending()), self.losing_move_html()),
            below: &format!(
                "{}<p class=\"muted\">{}</p>",
                self.mistakes_html(),
                escape(rule_notice)
            ),
            ..Page::default()
        };
        let notes = (0..self.scores.len()).map(|ply| self.note(ply)).collect();
        let replay = Replay::from(&self.record).with_notes(notes);
        let written =
            File::create(path).and_then(|file| page.write(&mut BufWriter::new(file), [replay]));
        written.with_context(|| format!("cannot write {}", path.display()))
    }

    /// The note on the position after `ply` moves.
    fn note(&self, ply: usize) -> Note {
        let score = self.scores[ply];
        let mistake = ply.checked_sub(1).and_then(|last| self.mistake_at(last));
        Note {
            chance: score.win_chance(),
            assessment: format!("Black {} ({})", percent(score), evaluation(score)),
            forbidden: forbidden_points(&position(&self.record.game, ply)),
            criticism: mistake.map(|mistake| Criticism {
                symbol: mistake.symbol(),
                comment: mistake.explanation(),
                better: mistake.better.clone(),
                decisive: mistake.lost_the_game,
            }),
        }
    }

    fn link(&self, mistake: &Mistake) -> String {
        let (number, name) = (mistake.ply + 1, self.move_name(mistake.ply));
        format!("<a href=\"#game=1&amp;move={number}\">{name}</a>")
    }

    fn losing_move_html(&self) -> String {
        let sentence = |mistake: &Mistake| {
            format!(
                "<strong>The move that lost: {} by {}</strong>",
                self.link(mistake),
                mistake.player()
            )
        };
        self.losing_move().map(sentence).unwrap_or_default()
    }

    fn mistakes_html(&self) -> String {
        if self.mistakes.is_empty() {
            return "<p>No mistake found.</p>".to_owned();
        }
        let row = |mistake: &Mistake| {
            let (better, explanation) = (mistake.better[0].to_string(), mistake.explanation());
            let cells = [&self.link(mistake), mistake.label(), &better, &escape(&explanation)];
            format!("<tr><td>{}</td></tr>\n", cells.join("</td><td>"))
        };
        let rows: String = self.mistakes.iter().map(row).collect();
        let head = "<tr><th>Move</th><th>Kind</th><th>Better</th><th>Why</th></tr>";
        format!("<h2>Mistakes</h2>\n<table>\n{head}\n{rows}</table>\n")
    }
}
