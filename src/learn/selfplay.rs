//! Games of the engine against itself, at a fixed number of nodes a move.

use super::games::{GameWriter, Header, PlayedGame};
use super::tune::Tuner;
use crate::arena::Shard;
use crate::engine::{Engine, Limits, Request, Stop};
use crate::eval::Weights;
use crate::game::{Color, Game, Outcome, Rule, Size};
use crate::random::Random;
use crate::search::Parameters;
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
    engines: [Engine; 2],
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
        let engines = [(); 2].map(|()| {
            let mut engine = Engine::new();
            engine.use_weights(Some(weights.clone()));
            engine
        });
        Ok(Self { header, writer, played: games.iter().map(|game| game.number).collect(), engines })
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
            self.play(number, opening, [0, 0])?;
            on_game();
        }
        Ok(())
    }

    /// Each pair of games is a match between two nudged sets of parameters, from one opening.
    pub fn play_and_tune(&mut self, numbers: &[u32], mut on_game: impl FnMut()) -> Result<Tuner> {
        let (mut tuner, mut random) =
            (Tuner::new(Parameters::DEFAULT), Random::new(self.header.seed));
        for pair in numbers.chunk_by(|&a, &b| pair_of(a) == pair_of(b)) {
            let (nudge, rivals) = tuner.propose(&mut random);
            [self.engines[0].parameters, self.engines[1].parameters] = rivals;
            let (opening, mut lead) = (self.opening(pair[0]), 0);
            for (&number, seats) in pair.iter().zip([[0, 1], [1, 0]]) {
                let winner = self.play(number, opening.clone(), seats)?;
                lead += winner.map_or(0, |color| [1, -1][seats[color as usize]]);
                on_game();
            }
            tuner.learn(&nudge, lead);
        }
        Ok(tuner)
    }

    /// A game's opening depends on nothing that the engine did before.
    fn opening(&mut self, number: u32) -> Game {
        let Header { rule, size, seed, nodes, .. } = self.header;
        let mut random = Random::stream(seed, number.into());
        let stones =
            FEWEST_OPENING_STONES + random.below(MOST_OPENING_STONES - FEWEST_OPENING_STONES + 1);
        self.engines[0].clear_hash();
        self.engines[0].balanced_opening(rule, size, stones, nodes / 2, &mut random)
    }

    /// Plays and writes a game. `seats` says which engine has each colour.
    fn play(&mut self, number: u32, mut game: Game, seats: [usize; 2]) -> Result<Option<Color>> {
        let mut played = PlayedGame {
            number,
            winner: None,
            opening: game.moves().to_vec(),
            searched: Vec::new(),
        };
        let draw_at = CALLED_DRAW_STONES.min(game.size().area() * CALLED_DRAW_PERCENT / 100);
        self.engines.iter_mut().for_each(Engine::clear_hash);
        while played.winner.is_none() && game.moves().len() < draw_at {
            let (mover, limits) = (game.to_move(), Limits::nodes(self.header.nodes));
            let request = Request { analysis: true, ..Request::new(&game, limits) };
            let decision =
                self.engines[seats[mover as usize]].think(&request, &Stop::new(), &mut |_| {})?;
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
        Ok(played.winner)
    }
}
