//! Games of the engine against itself, at a fixed number of nodes a move.

use super::games::{Header, PlayedGame};
use crate::engine::{Engine, Limits, Request, Stop};
use crate::game::{Game, Outcome};
use crate::random::Random;
use anyhow::Result;

const FEWEST_OPENING_STONES: usize = 2;
const MOST_OPENING_STONES: usize = 10;
/// A win this near teaches nothing more, so the game is called.
const CALLED_WIN_PLIES: u32 = 5;
/// A game is called drawn once this share of the board is filled, in percent.
const CALLED_DRAW_FILL: usize = 55;

/// The opening of a run's game. It depends on nothing that the engine did before.
pub fn opening(engine: &mut Engine, run: &Header, number: u32) -> Game {
    let mut random = Random::stream(run.seed, number.into());
    let stones =
        FEWEST_OPENING_STONES + random.below(MOST_OPENING_STONES - FEWEST_OPENING_STONES + 1);
    engine.clear_hash();
    engine.balanced_opening(run.rule, run.size, stones, run.nodes / 2, &mut random)
}

/// Plays a game on from its opening. The engines are Black's and White's, or one for both.
pub fn play(
    engines: &mut [Engine],
    mut game: Game,
    run: &Header,
    number: u32,
) -> Result<PlayedGame> {
    let mut played =
        PlayedGame { number, winner: None, opening: game.moves().to_vec(), searched: Vec::new() };
    for engine in engines.iter_mut() {
        engine.settings.book = false;
        engine.clear_hash();
    }
    while game.outcome().is_none() && game.moves().len() * 100 < run.size.area() * CALLED_DRAW_FILL
    {
        let (mover, request) = (game.to_move(), Request::new(&game, Limits::nodes(run.nodes)));
        let engine = &mut engines[mover as usize % engines.len()];
        let decision =
            engine.think(&Request { analysis: true, ..request }, &Stop::new(), &mut |_| {})?;
        game.play(decision.best)?;
        played.winner = game.outcome().and_then(Outcome::winner);
        let Some(line) = decision.lines.first() else { break };
        played.searched.push((decision.best, line.score));
        if line.score.is_win() && line.score.plies_to_five() <= Some(CALLED_WIN_PLIES) {
            played.winner = Some(mover);
            break;
        }
    }
    Ok(played)
}
