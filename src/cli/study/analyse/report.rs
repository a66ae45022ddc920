//! An analysis for people.

use crate::cli::terminal::{abridged, bare_diagram};
use crate::opening::{Action, Task};
use crate::record::Notation;
use crate::study::analysis::Advice;
use crate::study::{Analysis, Continuation, count_moves, percent};
use std::fmt;

pub struct Text<'a>(pub &'a Analysis);

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Analysis { position, lines, advice } = self.0;
        let notation = position.notation();
        let points = lines.iter().filter_map(|line| line.moves[0].point());
        let ranks: Vec<_> = points.zip("1234567890".chars()).collect();
        writeln!(f, "{}", bare_diagram(position, &ranks))?;
        if let Some(advice) = advice {
            write_advice(f, advice, notation)?;
        }
        let when = match (position.moves().len(), position.start().to_move) {
            (0, Some(_)) => String::new(),
            (moves, _) => format!(" after {}", count_moves(moves)),
        };
        let caveat = if advice.is_some() { ", as if no decision followed" } else { "" };
        writeln!(f, "{0} to move{when}. Figures are for {0}{caveat}.\n", position.to_move())?;
        let knows_draws = lines.iter().any(|line| line.draw_chance.is_some());
        let draw_column = if knows_draws { "  Draw" } else { "" };
        writeln!(f, "    Move    Eval   Win{draw_column}  Depth  Line")?;
        for (rank, Continuation { moves, score, depth, draw_chance }) in (1..).zip(lines) {
            let (first, line) = (notation.name(moves[0]), abridged(moves, notation));
            let chance = percent(*score);
            let draw = draw_chance.map(|it| format!("{:.0}%", it * 100.0)).unwrap_or_default();
            let width = draw_column.len();
            write!(f, "{rank:>2}  {first:<4}  {score:>6}  {chance:>4}{draw:>width$}")?;
            writeln!(f, "  {depth:>5}  {line}")?;
        }
        Ok(())
    }
}

fn write_advice(f: &mut fmt::Formatter, advice: &Advice, notation: Notation) -> fmt::Result {
    let Advice { opening, task, choices } = advice;
    let question = match task {
        Task::Place(_) if choices[0].actions.len() > 1 => "where to place the stones".to_owned(),
        Task::Place(zone) => {
            format!("where to place move {}, {zone}", opening.game().moves().len() + 1)
        }
        Task::MaySwap => "whether to swap".to_owned(),
        Task::SwapOrAdd => "whether to swap, stay or add two stones".to_owned(),
        Task::SwapOrOffer => {
            format!("whether to swap, stay or offer {}", count_moves(opening.offer_count()))
        }
        Task::Name => "how many fifth moves to ask for".to_owned(),
        Task::Offer => {
            format!("on {} to offer", count_moves(opening.offer_count() - opening.offers().len()))
        }
        Task::Keep => "which offer to keep".to_owned(),
    };
    writeln!(f, "Under {}, {} decides {question}.", opening.rule(), opening.acting_color())?;
    writeln!(
        f,
        "Chances are that player's, with either colour.\n\n Win  Choice, and what follows"
    )?;
    for choice in choices {
        let (chance, actions) = (percent(choice.worth), words(&choice.actions, notation));
        match &choice.sequel[..] {
            [] => writeln!(f, "{chance:>4}  {actions}")?,
            sequel => writeln!(f, "{chance:>4}  {actions}, then {}", words(sequel, notation))?,
        }
    }
    writeln!(f)
}

/// Actions as they are typed in a game, with one `offer` for all the offers.
fn words(actions: &[Action], notation: Notation) -> String {
    let phrase = |alike: &[Action]| {
        let others = alike[1..].iter().filter_map(|action| Some(notation.name(action.point()?)));
        let first = Action::format_all(&alike[..1], |point| notation.name(point));
        [first].into_iter().chain(others).collect::<Vec<_>>().join(" ")
    };
    let is_run = |a: &Action, b: &Action| a.is_like(*b) && a.point().is_some();
    actions.chunk_by(is_run).map(phrase).collect::<Vec<_>>().join(", ")
}
