//! Self-play into a file, in shards and with interruptions.

use super::file::GameWriter;
use super::games::{PlayedGame, is_held_out, pair_of};
use super::play::{Labels, SelfPlay};
use crate::shard::Shard;
use anyhow::Result;
use std::collections::BTreeMap;
use std::path::Path;

/// One league's games, and the file that holds them.
pub struct Run {
    pub self_play: SelfPlay,
    writer: GameWriter,
    /// Black's score in each game played, by its number.
    pub scores: BTreeMap<u32, f64>,
}

impl Run {
    /// Starts the run in `path`, or resumes it.
    pub fn open(path: &Path, self_play: SelfPlay) -> Result<Self> {
        let (writer, games) = GameWriter::open(path, self_play.header)?;
        let scores = games.iter().map(|game| (game.number, game.unpack().blacks_score())).collect();
        Ok(Self { self_play, writer, scores })
    }

    /// The numbers below `games` that `shard` has yet to play.
    pub fn unplayed(&self, games: u32, shard: Shard) -> Vec<u32> {
        let is_due = |number: &u32| {
            shard.has_pair(pair_of(*number) as usize) && !self.scores.contains_key(number)
        };
        (0..games).filter(is_due).collect()
    }

    pub fn play_all(&mut self, numbers: &[u32], mut on_game: impl FnMut()) -> Result<()> {
        let mut engine = self.self_play.engine();
        for &number in numbers {
            // The held-out games measure the win chance, which takes real results.
            let labels = if is_held_out(number) { Labels::All } else { Labels::Sparse };
            self.record(&self.self_play.game(number, labels, &mut engine)?)?;
            on_game();
        }
        Ok(())
    }

    pub fn record(&mut self, game: &PlayedGame) -> Result<()> {
        self.writer.append(game)?;
        self.scores.insert(game.number, game.blacks_score());
        Ok(())
    }
}
