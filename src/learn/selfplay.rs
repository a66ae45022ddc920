//! Games of the engine against itself, at a fixed number of nodes a move.

use super::games::{GameWriter, Header, PlayedGame};
use crate::arena::Shard;
use crate::engine::{Engine, Limits, Request, Stop};
use crate::eval::Weights;
use crate::game::{Game, Outcome, Rule, Size};
use crate::random::Random;
use anyhow::{Result, ensure};
use std::collections::HashSet;
use std::path::Path;

const FEWEST_OPENING_STONES: usize = 2;
const MOST_OPENING_STONES: usize = 10;
/// A win this near teaches nothing more, so the game is called.
const CALLED_WIN_PLIES: u32 = 5;
/// A game is called drawn at this many stones, or once this share of the board is filled.
const CALLED_DRAW_STONES: usize = 150;
const CALLED_DRAW_PERCENT: usize = 55;

/// Games come in numbered pairs, which shards and the held-out set never split.
pub fn pair_of(number: u32) -> u32 {
    number / 2
}

pub struct Run {
    header: Header,
    writer: GameWriter,
    played: HashSet<u32>,
    engine: Engine,
}

impl Run {
    /// Starts the run in `path`, or resumes it.
    pub fn open(
        path: &Path,
        (rule, size): (Rule, Size),
        seed: u64,
        nodes: u64,
        weights: Option<Weights>,
    ) -> Result<Self> {
        if let Some(weights) = &weights {
            ensure!(weights.suit(rule), "the weights are for {}, not {rule}", weights.rule);
        }
        let weights = weights.unwrap_or_else(|| Weights::built_in(rule));
        let header =
            Header { rule, size, seed, nodes, weights: crate::checksum(&weights.encode()) };
        let (writer, games) = GameWriter::open(path, header)?;
        let mut engine = Engine::new();
        engine.use_weights(Some(weights));
        Ok(Self { header, writer, played: games.iter().map(|game| game.number).collect(), engine })
    }

    pub fn games_held(&self) -> usize {
        self.played.len()
    }

    /// The numbers below `games` that `shard` has yet to play.
    pub fn unplayed(&self, games: u32, shard: Shard) -> Vec<u32> {
        let is_due = |number: &u32| {
            shard.has_pair(pair_of(*number) as usize) && !self.played.contains(number)
        };
        (0..games).filter(is_due).collect()
    }

    /// One engine plays both sides, so each search starts from what the last one found.
    pub fn play_all(&mut self, numbers: &[u32], mut on_game: impl FnMut()) -> Result<()> {
        for &number in numbers {
            let opening = self.opening(number);
            self.play(number, opening)?;
            on_game();
        }
        Ok(())
    }

    /// A game's opening depends on nothing that the engine did before.
    fn opening(&mut self, number: u32) -> Game {
        let Header { rule, size, seed, nodes, .. } = self.header;
        let mut random = Random::stream(seed, number.into());
        let stones =
            FEWEST_OPENING_STONES + random.below(MOST_OPENING_STONES - FEWEST_OPENING_STONES + 1);
        self.engine.clear_hash();
        self.engine.balanced_opening(rule, size, stones, nodes / 2, &mut random)
    }

    fn play(&mut self, number: u32, mut game: Game) -> Result<()> {
        let mut played = PlayedGame {
            number,
            winner: None,
            opening: game.moves().to_vec(),
            searched: Vec::new(),
        };
        let draw_at = CALLED_DRAW_STONES.min(game.size().area() * CALLED_DRAW_PERCENT / 100);
        self.engine.clear_hash();
        while played.winner.is_none() && game.moves().len() < draw_at {
            let (mover, limits) = (game.to_move(), Limits::nodes(self.header.nodes));
            let request = Request { analysis: true, ..Request::new(&game, limits) };
            let decision = self.engine.think(&request, &Stop::new(), &mut |_| {})?;
            game.play(decision.best)?;
            played.winner = game.outcome().and_then(Outcome::winner);
            if let Some(line) = decision.lines.first() {
                played.searched.push((decision.best, line.score));
                if line.score.is_win() && line.score.plies_to_five() <= Some(CALLED_WIN_PLIES) {
                    played.winner = Some(mover);
                }
            }
        }
        self.writer.append(&played)?;
        self.played.insert(number);
        Ok(())
    }
}
