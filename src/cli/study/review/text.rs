//! A review for the terminal.

use crate::cli::terminal::abridged;
use crate::engine::Score;
use crate::study::percent;
use crate::study::review::{Remark, Review};
use crate::text::printable;
use console::{StyledObject, style};

const BAR_CELLS: usize = 20;

/// The players, the opening's decisions, every move, and the [`summary`].
pub fn full(review: &Review) -> String {
    let mut lines = vec![printable(&review.sides().join(" against ")).to_string(), String::new()];
    lines.extend(decisions(review));
    lines.push("Move                  Eval  Black's win chance".to_owned());
    lines.extend((0..review.game().moves().len()).map(|ply| row(review, ply)));
    format!("{}\n\n{}\n", lines.join("\n"), summary(review))
}

/// The mistakes and the result.
pub fn summary(review: &Review) -> String {
    let mut lines = Vec::new();
    for remark in review.remarks() {
        let subject = review.subject(remark);
        let subject = match remark.decision {
            Some(_) => format!("{subject} by {}.", remark.player),
            None => subject,
        };
        lines.push(format!("{} {}", styled(remark, subject).bold(), remark.comment));
        if remark.decision.is_none() {
            let heading = if remark.is_mistake() { "Better" } else { "Or" };
            let line = abridged(&remark.better, review.game().notation());
            lines.push(format!("    {heading}: {line}"));
        }
    }
    if !review.has_mistakes() {
        lines.push("No mistake found.".to_owned());
    }
    lines.push(format!("\n{}", review.ending()));
    lines.extend(review.decisive().map(|remark| {
        let (title, subject) = (remark.title(), review.subject(remark));
        style(format!("{title}: {subject} by {}", remark.player)).bold().to_string()
    }));
    lines.join("\n")
}

fn decisions(review: &Review) -> Vec<String> {
    let rows = review.decisions().map(|row| {
        let [best, taken] = [&row.weighed.best, &row.weighed.taken].map(|it| percent(it.worth));
        let label = row.remark.map(|remark| styled(remark, remark.label).to_string());
        let (player, words, label) = (row.player, row.taken, label.unwrap_or_default());
        format!("      {player}  {best:>4} → {taken:>4}  {words}  {label}").trim_end().to_owned()
    });
    let mut rows: Vec<_> = rows.collect();
    if !rows.is_empty() {
        let heading = "Opening: each player by their final colour, with their own win chance";
        rows.insert(0, heading.to_owned());
        rows.push(String::new());
    }
    rows
}

fn row(review: &Review, ply: usize) -> String {
    let (game, number) = (review.game(), ply + 1);
    let (player, score, remark) =
        (game.mover(ply), review.scores()[number], review.remark_on_move(number));
    let played = review.played(ply) + remark.map_or("", |remark| remark.symbol);
    let label = match remark {
        Some(remark) => styled(remark, remark.label).to_string(),
        None if ply < game.opening => style("opening").dim().to_string(),
        None => String::new(),
    };
    let (eval, chance, bar) = (review.evaluation(number), percent(score), bar(score));
    let row = format!("{number:>4}  {player}  {played:<6} {eval:>6}  {chance:>4} {bar}  {label}");
    row.trim_end().to_owned()
}

fn styled<T>(remark: &Remark, text: T) -> StyledObject<T> {
    if remark.is_mistake() { style(text).red() } else { style(text).yellow() }
}

fn bar(score: Score) -> String {
    let filled = (score.win_chance() * BAR_CELLS as f64).round() as usize;
    "█".repeat(filled) + &"·".repeat(BAR_CELLS - filled)
}
