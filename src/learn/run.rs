//! Self-play into a file, in shards and with interruptions.

use super::game_file::GameWriter;
use super::games::{PlayedGame, is_held_out, pair_of};
use super::selfplay::{Labels, SelfPlay};
use crate::arena::Shard;
use crate::game::Color;
use anyhow::Result;
use std::collections::BTreeMap;
use std::path::Path;

/// One league's games, and the file that holds them.
pub struct Run {
    pub self_play: SelfPlay,
    writer: GameWriter,
    /// The winner of each game played, by its number.
    pub winners: BTreeMap<u32, Option<Color>>,
}

impl Run {
    /// Starts the run in `path`, or resumes it.
    pub fn open(path: &Path, self_play: SelfPlay) -> Result<Self> {
        let (writer, games) = GameWriter::open(path, self_play.header)?;
        let winners = games.iter().map(|game| (game.number, game.unpack().winner)).collect();
        Ok(Self { self_play, writer, winners })
    }

    /// The numbers below `games` that `shard` has yet to play.
    pub fn unplayed(&self, games: u32, shard: Shard) -> Vec<u32> {
        let is_due = |number: &u32| {
            shard.has_pair(pair_of(*number) as usize) && !self.winners.contains_key(number)
        };
        (0..games).filter(is_due).collect()
    }

    pub fn play_all(&mut self, numbers: &[u32], mut on_game: impl FnMut()) -> Result<()> {
        let mut engine = self.self_play.engine();
        for &number in numbers {
            // The held-out games measure the win chance, which takes real results.
            let is_sparse = self.writer.takes_quick_moves() && !is_held_out(number);
            let labels = if is_sparse { Labels::Sparse } else { Labels::All };
            self.record(&self.self_play.game(number, labels, &mut engine)?)?;
            on_game();
        }
        Ok(())
    }

    pub fn record(&mut self, game: &PlayedGame) -> Result<()> {
        self.writer.append(game)?;
        self.winners.insert(game.number, game.winner);
        Ok(())
    }
}
