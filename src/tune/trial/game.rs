//! One game of a trial, with limits that are all counted in nodes.

use super::change::Side;
use crate::engine::{Engine, Limits, Request, Stop};
use crate::game::{Color, Game};
use crate::learn::selfplay::{PlayedGame, Search};
use anyhow::Result;
use std::num::NonZeroU64;
use std::time::Duration;

/// With a match clock, a move's nodes stand for this time, which is Gomocup's in its fastgame.
const TURN: Duration = Duration::from_secs(5);
/// So many moves in a row must agree that a game is decided.
const AGREEING_MOVES: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Conditions {
    /// The most for one move.
    pub nodes: u64,
    /// The match clock, in multiples of that.
    pub clock: Option<u32>,
    /// A game is broken off once a side's win chance stays above this,
    pub decided: Option<f64>,
    /// or at this many stones.
    pub stones: Option<u16>,
}

impl Conditions {
    /// Plays `game` on. The `sides` and their `engines` are Black's and White's.
    pub fn play(
        self,
        (number, mut game): (u32, Game),
        sides: [Side; 2],
        engines: &mut [Engine; 2],
    ) -> Result<PlayedGame> {
        let opening = game.moves().to_vec();
        let mut played = PlayedGame { number, winner: None, opening, searches: Vec::new() };
        let mut clocks = [self.clock.map(|turns| TURN * turns); 2];
        for (engine, side) in engines.iter_mut().zip(sides) {
            engine.parameters = side.parameters;
            engine.clear_hash();
        }
        while played.winner.is_none() && !self.breaks_off(&played) {
            let mover = game.to_move();
            let clock = &mut clocks[mover as usize];
            let limits = self.limits(sides[mover as usize], *clock);
            // A clock is there to be saved. Without one, a forced move gets a score that means something.
            let request = Request { analysis: clock.is_none(), ..Request::new(&game, limits) };
            let decision = engines[mover as usize].think(&request, &Stop::new(), &mut |_| {})?;
            let Some(line) = decision.lines.first() else { break };
            *clock = clock.map(|left| left.saturating_sub(limits.time_taken(line.nodes)));
            let score = Some(line.score).filter(|score| line.depth > 1 || score.is_proof());
            played.searches.push(Search { best: decision.best, score });
            game.play(decision.best)?;
            played.winner = line.score.is_win().then_some(mover);
            if game.outcome().is_some() {
                break;
            }
        }
        Ok(played)
    }

    fn limits(self, side: Side, time_left: Option<Duration>) -> Limits {
        let nodes = self.nodes.saturating_mul(side.percent_of_nodes) / 100;
        let nodes_per_second = NonZeroU64::new((nodes / TURN.as_secs()).max(1));
        let turn = time_left.map(|_| TURN);
        Limits { turn, time_left, nodes_per_second, ..Limits::nodes(nodes) }
    }

    fn breaks_off(self, played: &PlayedGame) -> bool {
        let is_won_by = |color| {
            let own = |chance: f64| if color == Color::Black { chance } else { 1.0 - chance };
            let clear = played
                .blacks_chances()
                .take_while(|&chance| self.decided.is_some_and(|least| own(chance) > least));
            clear.count() >= AGREEING_MOVES
        };
        self.stones.is_some_and(|most| played.moves().count() >= most.into())
            || Color::BOTH.into_iter().any(is_won_by)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Rule, Size, parse_moves};

    fn play(conditions: Conditions, moves: &str) -> PlayedGame {
        let game = Game::from_moves(Rule::Freestyle, Size::STANDARD, &parse_moves(moves).unwrap());
        let engines = &mut Color::BOTH.map(|_| Engine::new());
        engines.iter_mut().for_each(|engine| engine.settings.book = false);
        conditions.play((0, game.unwrap()), [Side::DEFAULT; 2], engines).unwrap()
    }

    #[test]
    fn a_decided_game_is_broken_off_and_scored_by_its_win_chance() {
        let whole = Conditions { nodes: 300, clock: None, decided: None, stones: None };
        let [whole, short] =
            [whole, Conditions { decided: Some(0.6), ..whole }].map(|it| play(it, "h8 a1"));
        assert_eq!((whole.winner, whole.blacks_score()), (Some(Color::Black), 1.0));
        assert_eq!((short.winner, short.searches.len()), (None, AGREEING_MOVES));
        assert!((0.6..1.0).contains(&short.blacks_score()), "{short:?}");
    }

    #[test]
    fn a_game_with_a_clock_is_repeatable_and_a_short_clock_changes_it() {
        let with = |turns| Conditions {
            nodes: 4_000,
            clock: Some(turns),
            decided: None,
            stones: Some(24),
        };
        let [one, again, long] = [2, 2, 1_000].map(|turns| play(with(turns), "d10e6i9g11j6h11"));
        assert_eq!(one, again);
        assert_ne!(one, long);
    }
}
