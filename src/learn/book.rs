//! Computing the opening book: each classic opening, played on by the engine under each rule.

use crate::book::{self, classic_openings};
use crate::engine::{Engine, Limits, Request, Stop};
use crate::game::{Game, Rule, Size, format_moves};
use anyhow::Result;
use std::fmt::Write;
use std::time::Instant;

/// The length of a main line, the opening's three stones included.
const PLIES: usize = 8;
/// Scores are capped here: beyond it the game is decided, and a proof is no plain number.
const DECIDED: i32 = 600;

pub fn line_count() -> usize {
    Rule::ALL.len() * classic_openings(Size::STANDARD).len()
}

/// The text of the book, searching each move within `limits`.
pub fn compute(limits: Limits, mut on_line: impl FnMut()) -> Result<String> {
    let (mut engine, mut text) = (Engine::new(), format!("{}\n", book::HEADER));
    for rule in Rule::ALL {
        for (_, stones) in classic_openings(Size::STANDARD) {
            let mut game = Game::from_moves(rule, Size::STANDARD, &stones)?;
            let mut black_score = 0;
            while game.moves().len() < PLIES {
                let limits = Limits { started: Instant::now(), ..limits };
                let request = Request { analysis: true, ..Request::new(&game, limits) };
                let decision = engine.think(&request, &Stop::new(), &mut |_| {})?;
                // White moves last, and has by then seen furthest.
                black_score = -decision.lines[0].score.value().clamp(-DECIDED, DECIDED);
                game.play(decision.best)?;
            }
            writeln!(text, "{rule}\t{black_score}\t{}", format_moves(game.moves(), ""))?;
            on_line();
        }
    }
    Ok(text)
}
