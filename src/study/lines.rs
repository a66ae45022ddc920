//! The engine's lines, in the form that a person wants them.

use crate::engine::{Engine, Limits, Line, Request, Stop};
use crate::game::{Game, Point};
use anyhow::{Result, ensure};

/// Enough to find the next step of a win that the hash table already knows.
const NODES_PER_STEP: u64 = 2_000;

/// Searches for the `lines` best moves other than the `excluded`. Finds at least one.
pub fn best_lines(
    engine: &mut Engine,
    game: &Game,
    limits: Limits,
    lines: usize,
    excluded: &[Point],
) -> Result<Vec<Line>> {
    let mut request = analysis_request(game, limits);
    request.lines = lines;
    request.excluded = excluded.to_vec();
    let mut lines = engine.think(&request, &Stop::new(), &mut |_| {})?.lines;
    ensure!(!lines.is_empty(), "the search found no move to evaluate");
    for line in lines.iter_mut().filter(|line| line.score.is_win()) {
        line.moves = played_out(engine, game.clone(), &line.moves)?;
    }
    Ok(lines)
}

/// The search ends a line where the win is plain to it. This goes on to the five, for as long as
/// each step is proven.
fn played_out(engine: &mut Engine, mut game: Game, start: &[Point]) -> Result<Vec<Point>> {
    let (root, winner) = (game.moves().len(), game.to_move());
    start.iter().try_for_each(|&point| game.play(point))?;
    while game.outcome().is_none() {
        let request = analysis_request(&game, Limits::nodes(NODES_PER_STEP));
        let decision = engine.think(&request, &Stop::new(), &mut |_| {})?;
        let for_winner =
            |line: &Line| if game.to_move() == winner { line.score } else { -line.score };
        if !decision.lines.first().is_some_and(|line| for_winner(line).is_win()) {
            break;
        }
        game.play(decision.best)?;
    }
    Ok(game.moves()[root..].to_vec())
}

fn analysis_request(game: &Game, limits: Limits) -> Request {
    Request { analysis: true, ..Request::new(game, limits) }
}
